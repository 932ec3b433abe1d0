//! Numbers in any script's digits.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// Reads a whole number with a sign, with commas between thousands, or as `2k` or `1.5m`.
///
/// A number too large for any range saturates, so that it is refused as out of range.
pub fn whole_number(text: &str) -> Option<i64> {
    let text = in_ascii(text.trim());
    let (digits, zeros) = split_suffix(text.strip_prefix(['+', '-']).unwrap_or(&text));
    let (whole, fraction) = digits.split_once('.').filter(|_| zeros > 0).unwrap_or((digits, ""));
    let groups: Vec<&str> = whole.split(',').collect();
    let is_digits = |part: &str| part.bytes().all(|b| b.is_ascii_digit());
    let all_digits = groups.iter().all(|group| !group.is_empty() && is_digits(group)) && is_digits(fraction);
    let well_grouped =
        groups.len() == 1 || (groups[0].len() <= 3 && groups[1..].iter().all(|g| g.len() == 3));
    if !(all_digits && well_grouped && fraction.len() <= zeros) {
        return None;
    }
    let size = format!("{}{fraction:0<zeros$}", groups.concat()).parse().unwrap_or(i64::MAX);
    Some(if text.starts_with('-') { -size } else { size })
}

/// Whether a word looks like a number in digits, even a malformed one such as `1,00`.
pub fn is_figure(word: &str) -> bool {
    let word = in_ascii(word);
    let digits = word.strip_prefix(['+', '-']).unwrap_or(&word);
    digits.starts_with(|c: char| c.is_ascii_digit())
        && digits.chars().all(|c| matches!(c, '0'..='9' | '.' | ','))
}

/// Whether a word is a figure with a suffix, such as `2k`.
pub fn is_abbreviated_figure(word: &str) -> bool {
    matches!(split_suffix(&in_ascii(word)), (digits, 1..) if is_figure(digits))
}

/// Gives digits, signs and separators their ASCII forms.
pub fn in_ascii(text: &str) -> String {
    let ascii = |c: char| match c {
        _ if c.is_ascii() => c,
        '−' => '-',
        '٫' => '.',
        '٬' => ',',
        // The rest are full-width forms. Raised and circled figures stay what they are.
        _ => digit(c)
            .or_else(|| c.nfkc().next().filter(|plain| plain.is_ascii() && !c.is_numeric()))
            .unwrap_or(c),
    };
    text.chars().map(ascii).collect()
}

/// The ASCII form of a digit of any script. Unicode keeps each script's ten digits in a row, from zero.
fn digit(c: char) -> Option<char> {
    let run = ('\0'..=c).rev().take_while(|c| c.general_category() == GeneralCategory::DecimalNumber).count();
    char::from_digit(run.checked_sub(1)? as u32 % 10, 10)
}

/// Strips a `k` or `m` suffix, and returns how many zeros it stands for.
fn split_suffix(text: &str) -> (&str, usize) {
    let without = |letters: [char; 2], zeros| Some((text.strip_suffix(letters)?, zeros));
    without(['k', 'K'], 3).or(without(['m', 'M'], 6)).unwrap_or((text, 0))
}
