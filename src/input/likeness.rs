//! Three ever looser forms in which two texts count as the same.

use icu_properties::props::{BinaryProperty, Dash, DefaultIgnorableCodePoint, QuotationMark};
use unicode_normalization::UnicodeNormalization;

/// Equal where only invisible characters differ.
pub fn as_it_looks(text: &str) -> String {
    if text.bytes().all(|b| b.is_ascii_graphic()) {
        return text.to_owned();
    }
    // Unicode counts the empty Braille cell as a symbol.
    let shown: String =
        text.chars().filter(|&c| !DefaultIgnorableCodePoint::for_char(c) && c != '\u{2800}').collect();
    shown.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// And where case, spaces or the width of letters differ.
pub fn without_case(text: &str) -> String {
    if text.is_ascii() {
        return text.split_whitespace().collect::<String>().to_ascii_lowercase();
    }
    // Through upper case, so that ß meets SS and both small sigmas meet.
    let letters = as_it_looks(text).nfkc().filter(|c| !c.is_whitespace()).collect::<String>();
    letters.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}

/// And where accents differ, or the kind of apostrophe or dash, which keyboards choose for their users.
pub fn loosely(text: &str) -> String {
    if text.bytes().all(|b| b.is_ascii_alphanumeric() || b == b' ') {
        return without_case(text);
    }
    // Only the accents that many alphabets share: other marks make a different letter.
    let is_accent = |c: &char| matches!(c, '\u{300}'..='\u{36f}');
    without_case(&text.replace('´', "'")).nfd().filter(|c| !is_accent(c)).map(plain_punctuation).collect()
}

/// Every kind of quote becomes `'`, and every kind of dash `-`.
pub fn plain_punctuation(c: char) -> char {
    match c {
        _ if QuotationMark::for_char(c) || matches!(c, '`' | '\u{2bb}' | '\u{2bc}') => '\'',
        _ if Dash::for_char(c) => '-',
        _ => c,
    }
}
