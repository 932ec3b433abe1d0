//! The range of every number that a member can type.

/// The same value declares a command's option and checks what arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub min: i64,
    pub max: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfRange {
    /// The option's name.
    pub what: &'static str,
    pub given: i64,
    pub range: Range,
}

impl Range {
    pub const fn new(min: i64, max: i64) -> Self {
        Self { min, max }
    }

    pub fn contains(self, value: i64) -> bool {
        (self.min..=self.max).contains(&value)
    }

    pub fn check(self, what: &'static str, given: i64) -> Result<i64, OutOfRange> {
        if self.contains(given) { Ok(given) } else { Err(OutOfRange { what, given, range: self }) }
    }
}

/// Reads a whole number as people type it: with a sign, and with commas between thousands.
///
/// A number too large for any range saturates, so that it is refused as out of range.
pub fn whole_number(text: &str) -> Option<i64> {
    let text = text.trim();
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let groups: Vec<&str> = digits.split(',').collect();
    let all_digits =
        groups.iter().all(|group| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit()));
    let well_grouped =
        groups.len() == 1 || (groups[0].len() <= 3 && groups[1..].iter().all(|g| g.len() == 3));
    if !(all_digits && well_grouped) {
        return None;
    }
    let size = groups.concat().parse().unwrap_or(i64::MAX);
    Some(if text.starts_with('-') { -size } else { size })
}
