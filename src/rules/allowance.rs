//! Something that a member gets a few of each day, and can save up for a while.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::calendar::Day;

/// The length of a day on which the clocks go forward.
const SHORTEST_DAY_HOURS: i64 = 23;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate {
    pub a_day: i64,
    /// The most that can be held at once.
    pub most: i64,
}

/// The default is that of a member who has had none yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Allowance {
    pub left: i64,
    /// The number and the end of the day on which it was last filled.
    filled: Option<(i64, Timestamp)>,
}

impl Allowance {
    /// Adds the days that have begun since it was last filled, and returns whether there were any.
    ///
    /// That day must be over both in the time zone that it had and in the current one, so changing zones earns nothing.
    pub fn fill(&mut self, rate: Rate, now: Timestamp, today: Day) -> bool {
        let days = match self.filled {
            None => 1,
            Some((_, end)) if now < end => 0,
            Some((day, end)) => {
                (today.number - day).min(1 + now.duration_since(end).as_hours() / SHORTEST_DAY_HOURS)
            }
        };
        if days > 0 {
            self.left += days * rate.a_day;
            self.filled = Some((today.number, today.end));
        }
        self.left = self.left.min(rate.most);
        days > 0
    }

    /// Uses one up. Returns false if none was left.
    pub fn take(&mut self) -> bool {
        let has_one = self.left > 0;
        self.left -= i64::from(has_one);
        has_one
    }

    /// When the next ones come.
    pub fn next_fill(&self, today: Day) -> Timestamp {
        match self.filled {
            Some((day, end)) if day < today.number => end,
            Some((_, end)) => end.max(today.end),
            None => today.end,
        }
    }
}
