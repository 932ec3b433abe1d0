//! Discord's ids as files hold them, and the ways in which spreadsheets spoil them.

/// A spreadsheet keeps this many digits of a number.
const DIGITS_KEPT: u32 = 15;

/// Also as a mention, and as a spreadsheet is told to keep it whole: `'123` or `="123"`.
pub fn read_id(text: &str) -> Option<i64> {
    let digits = text.trim_matches(|c: char| c.is_whitespace() || "<@!>'=\"".contains(c));
    let is_id = (17..=19).contains(&digits.len()) && digits.bytes().all(|b| b.is_ascii_digit());
    digits.parse().ok().filter(|_| is_id)
}

/// An id with an exponent or with decimals has been a float, and has lost its last digits.
pub fn is_float_id(text: &str) -> bool {
    let has_decimals =
        |(id, decimals): (&str, &str)| read_id(id).is_some() && decimals.trim().parse() == Ok(0);
    let has_exponent = |(size, power): (&str, &str)| {
        matches!(power.parse(), Ok(16..=18)) && size.replace(',', ".").parse::<f64>().is_ok()
    };
    text.split_once(['.', ',']).is_some_and(has_decimals)
        || text.trim().split_once(['e', 'E']).is_some_and(has_exponent)
}

pub fn is_meant_as_id(text: &str) -> bool {
    read_id(text).is_some() || is_float_id(text)
}

/// A spreadsheet that shows a rounded id in full ends it with zeros. A true id may do so by chance.
pub fn ends_as_if_rounded(id: i64) -> bool {
    id % rounding_step(id) == 0
}

pub fn is_rounding_of(id: i64, original: i64) -> bool {
    id != original && ends_as_if_rounded(id) && (id - original).abs() < rounding_step(id)
}

fn rounding_step(id: i64) -> i64 {
    let digits = id.checked_ilog10().unwrap_or(0) + 1;
    10_i64.pow(digits.saturating_sub(DIGITS_KEPT))
}
