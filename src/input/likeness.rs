//! Three normal forms for comparing texts, each looser than the one before.

use icu_properties::props::{BinaryProperty, Dash, DefaultIgnorableCodePoint, QuotationMark};
use unicode_normalization::UnicodeNormalization;

/// Normalises a text so that differences in invisible characters are ignored.
pub fn fold_invisible(text: &str) -> String {
    if text.bytes().all(|b| b.is_ascii_graphic()) {
        return text.to_owned();
    }
    // The empty Braille cell is invisible too, but Unicode counts it as a symbol.
    let shown: String =
        text.chars().filter(|&c| !DefaultIgnorableCodePoint::for_char(c) && c != '\u{2800}').collect();
    shown.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Like [`as_it_looks`], but also ignores case, spaces and the width of letters.
pub fn fold_case(text: &str) -> String {
    if text.is_ascii() {
        return text.split_whitespace().collect::<String>().to_ascii_lowercase();
    }
    // Going through upper case makes ß equal to SS, and the two small sigmas equal to each other.
    let letters = fold_invisible(text).nfkc().filter(|c| !c.is_whitespace()).collect::<String>();
    letters.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}

/// Like [`without_case`], but also ignores accents, and the kind of apostrophe or dash, which varies by keyboard.
pub fn fold_accents(text: &str) -> String {
    if text.bytes().all(|b| b.is_ascii_alphanumeric() || b == b' ') {
        return fold_case(text);
    }
    // Only accents that many alphabets share are dropped. Other marks make a different letter.
    let is_accent = |c: &char| matches!(c, '\u{300}'..='\u{36f}');
    fold_case(&text.replace('´', "'")).nfd().filter(|c| !is_accent(c)).map(plain_punctuation).collect()
}

/// Every kind of quote becomes `'`, and every kind of dash `-`.
pub fn plain_punctuation(c: char) -> char {
    match c {
        _ if QuotationMark::for_char(c) || matches!(c, '`' | '\u{2bb}' | '\u{2bc}') => '\'',
        _ if Dash::for_char(c) => '-',
        _ => c,
    }
}
