//! The range of every number that a member can type.

/// An inclusive range. The same value declares a command's option and checks what arrives.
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
