//! Balances and rates as other programs write them. They are exact, since a float would change a large one.

use icu_properties::props::{BinaryProperty, Dash};

use crate::input::number::in_ascii;

const DECIMALS: usize = 6;
const ONE: i128 = 1_000_000;
const HIGHEST_RATE: Figure = Figure::whole(1_000_000);

/// In millionths. One that is too large saturates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Figure(pub i128);

/// What a figure says of the mark that parts decimals in its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    Unneeded,
    Is(char),
    /// This mark could part decimals or thousands, as in `1.250`.
    Unclear(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadRate {
    Unreadable,
    Ambiguous,
}

pub fn other_mark(mark: char) -> char {
    if mark == '.' { ',' } else { '.' }
}

impl DecimalMark {
    pub fn of(text: &str) -> Self {
        let text = bare(text);
        let Some((index, mark)) = text.char_indices().rfind(|(_, c)| matches!(c, '.' | ',')) else {
            return Self::Unneeded;
        };
        let before = text[..index].trim_start_matches('-');
        let after = &text[index + 1..];
        let is_group = |digits: &str| digits.len() <= 3 && digits.bytes().all(|b| b.is_ascii_digit());
        match () {
            () if before.contains(mark) => Self::Is(other_mark(mark)),
            () if after.len() == 3 && is_group(after) && is_group(before) && before > "0" => {
                Self::Unclear(mark)
            }
            () => Self::Is(mark),
        }
    }
}

impl Figure {
    pub const INFINITE: Self = Self(i128::MAX);

    pub const fn whole(number: i128) -> Self {
        Self(number.saturating_mul(ONE))
    }

    pub fn read(text: &str, decimal_mark: char) -> Option<Self> {
        let text = bare(text).to_ascii_lowercase();
        let (sign, size) = text.strip_prefix('-').map_or((1, &*text), |size| (-1, size));
        if size.contains(|c: char| c.is_alphabetic()) {
            // With an exponent, or infinite.
            let size: f64 = size.replace(decimal_mark, ".").parse().ok().filter(|size: &f64| *size >= 0.0)?;
            return Some(Self(sign * (size * ONE as f64).round() as i128));
        }
        let (whole, fraction) = size.split_once(decimal_mark).unwrap_or((size, ""));
        let groups: Vec<&str> = whole.split([other_mark(decimal_mark), ' ', '\'', '’']).collect();
        // India groups by two, but for the last three digits.
        let is_grouped = match &groups[..] {
            [first, middle @ .., last] => {
                (1..=3).contains(&first.len())
                    && middle.iter().all(|it| matches!(it.len(), 2 | 3))
                    && last.len() == 3
            }
            _ => true,
        };
        let digits = groups.concat();
        let is_digits = |part: &str| part.bytes().all(|b| b.is_ascii_digit());
        (is_grouped && is_digits(&digits) && is_digits(fraction) && digits.len() + fraction.len() > 0).then(
            || {
                Self(
                    sign * format!("{digits}{fraction:0<DECIMALS$.DECIMALS$}")
                        .parse()
                        .unwrap_or(i128::MAX - 1),
                )
            },
        )
    }

    pub fn read_rate(typed: &str) -> Result<Self, BadRate> {
        let mark = match DecimalMark::of(typed) {
            DecimalMark::Unclear(_) => return Err(BadRate::Ambiguous),
            DecimalMark::Is(mark) => mark,
            DecimalMark::Unneeded => '.',
        };
        let is_exact = typed.trim().split_once(mark).is_none_or(|(_, decimals)| decimals.len() <= DECIMALS);
        let is_plain = typed.trim().chars().all(char::is_alphanumeric) || !typed.contains(['%', '/', ':']);
        let rate = Self::read(typed, mark).filter(|rate| (Self(1)..=HIGHEST_RATE).contains(rate));
        rate.filter(|_| is_exact && is_plain).ok_or(BadRate::Unreadable)
    }

    /// In whole coins, and whether a part of one is left over.
    pub fn times(self, rate: Self) -> (i128, bool) {
        self.0.checked_mul(rate.0).map_or((i128::MAX, false), |it| (it / (ONE * ONE), it % (ONE * ONE) != 0))
    }

    pub fn written(self, decimal_mark: char) -> String {
        let text = format!("{}{decimal_mark}{:0DECIMALS$}", self.0 / ONE, self.0 % ONE);
        text.trim_end_matches('0').trim_end_matches(decimal_mark).to_owned()
    }
}

/// Without a currency's sign. A dash of any kind on either side, or an accountant's brackets, become a minus.
fn bare(text: &str) -> String {
    let text = in_ascii(text).replace('∞', "inf");
    let is_sign = |c: char| !c.is_alphanumeric() && !matches!(c, '.' | ',');
    let size = text.trim_matches(is_sign);
    let before = text.split(char::is_alphanumeric).next().unwrap_or_default();
    let after = &text[text.trim_end_matches(is_sign).len()..];
    // In `100,-` the dash stands for the decimals.
    let ends_with_minus = after.contains(Dash::for_char) && !size.ends_with(['.', ',']);
    let is_debt = before.contains(|c| c == '(' || Dash::for_char(c)) || ends_with_minus;
    if is_debt { format!("-{size}") } else { size.to_owned() }
}
