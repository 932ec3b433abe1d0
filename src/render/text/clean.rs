//! Removes from a name whatever would spill over nearby text or reverse its direction.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_script::{Script, UnicodeScript};

use crate::input::name::STRUCK;

/// Text is truncated to this many characters, which is more than fits on any line.
const MAX_CHARS: usize = 160;
const MAX_ACCENTS: usize = 2;
/// Scripts such as Tibetan and Burmese spell with more marks on a letter.
const MAX_NATIVE_MARKS: usize = 4;

/// Cleans text for drawing. Compatibility forms become plain letters, so a name in 𝓯𝓪𝓷𝓬𝔂 mathematical script
/// needs no special font.
pub fn clean(text: &str) -> String {
    let mut marks = 0;
    let keep = |&c: &char| match c.general_category() {
        _ if is_joiner(c) => true,
        _ if is_filler(c) => false,
        GeneralCategory::Control | GeneralCategory::Format => false,
        GeneralCategory::NonspacingMark | GeneralCategory::EnclosingMark => {
            marks += 1;
            marks <= if c.script() == Script::Inherited { MAX_ACCENTS } else { MAX_NATIVE_MARKS }
        }
        _ => {
            marks = 0;
            true
        }
    };
    let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    // Decompose first, since composed letters would hide their accents from the count.
    let plain = spaced.flat_map(|c| {
        // Keep the sign of a struck name. It would decompose to "No", and differ from the message's text.
        let kept = (c == STRUCK).then_some(c);
        kept.into_iter().chain(c.nfkd().filter(move |_| kept.is_none()))
    });
    plain.filter(keep).take(MAX_CHARS).nfc().collect()
}

/// Joiners have no glyph, but they change how their neighbours are shaped.
pub fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}')
}

/// Variation selectors, and the blank Hangul letters that make a name look empty.
fn is_filler(c: char) -> bool {
    matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' | '\u{115f}' | '\u{1160}')
}
