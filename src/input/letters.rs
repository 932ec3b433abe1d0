//! Splits a text into letters, noting what each looks like and where words start.

use decancer::{Options, Translation};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

use super::likeness::{fold_invisible, plain_punctuation};

/// A letter in lower case, a digit, an accent or a sign.
#[derive(Clone, Copy, Debug)]
pub struct Letter {
    own: char,
    /// The Latin letter that this one can be mistaken for, as `ᴘ` and the Cyrillic `р` can for `p`.
    latin: Option<char>,
    pub starts_word: bool,
}

impl Letter {
    pub fn is_alphanumeric(&self) -> bool {
        self.own.is_alphanumeric()
    }

    /// Whether this letter passes for `wanted`. Two of one alphabet never do, even if both resemble one Latin letter.
    pub fn looks_like(&self, wanted: &Self) -> bool {
        self.own == wanted.own
            || self.latin == Some(wanted.own)
            || (wanted.latin == Some(self.own) && wanted.own.is_lowercase())
    }
}

/// The letters of a text, with each accent after its letter. Spaces and invisible characters are left out.
pub fn letters(text: &str) -> Vec<Letter> {
    let mut letters = Vec::new();
    let mut previous = ' ';
    for c in fold_invisible(text).chars() {
        let is_accent = is_combining_mark(c) && !c.is_alphanumeric();
        let mut starts_word = !is_accent && is_word_boundary(previous, c);
        let mut latin = latin(c);
        // Going through upper case makes ß equal to SS.
        let parts = c.nfkd().flat_map(char::to_uppercase).flat_map(char::to_lowercase);
        for own in parts.filter(|part| !part.is_whitespace()).map(plain_punctuation) {
            letters.push(Letter { own, latin: latin.take(), starts_word: std::mem::take(&mut starts_word) });
        }
        if !is_accent {
            previous = c;
        }
    }
    letters
}

fn latin(c: char) -> Option<char> {
    match decancer::cure_char(c, Options::default()) {
        Translation::Character(latin) => Some(latin).filter(char::is_ascii_alphanumeric),
        Translation::String(_) | Translation::None => None,
    }
}

/// Whether a word starts between two characters. `BigPear` and `pear2` have two words each.
fn is_word_boundary(before: char, after: char) -> bool {
    [before, after].into_iter().any(|c| !c.is_alphanumeric() || is_written_without_spaces(c))
        || (before.is_lowercase() && after.is_uppercase())
        || before.is_numeric() != after.is_numeric()
}

fn is_written_without_spaces(c: char) -> bool {
    use Script::{Han, Hiragana, Katakana, Khmer, Lao, Myanmar, Thai};
    !c.is_ascii() && matches!(c.script(), Han | Hiragana | Katakana | Khmer | Lao | Myanmar | Thai)
}
