//! What is counted, and over which days.

use jiff::ToSpan;
use jiff::civil::{Date, date};
use strum::{Display, EnumString};

/// The lengths of the periods that can be shown, in days.
pub const PERIODS: [i64; 3] = [7, 30, 90];
/// A member's days of play are kept this long. One who returns after that counts as new.
pub const DAYS_KEPT: i64 = 90;
pub const WEEK: i64 = 7;

/// What a daily total counts. The names are stored, so a released one never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Metric {
    Players,
    New,
    /// Of the members who were new on that day, those who played on the next.
    BackNextDay,
    /// Of the same members, those who played in their second week.
    BackNextWeek,
    /// The percentage of all coins that the richest tenth held when the day's first member played.
    RichestTenth,
    /// Finished games. The key is their kind.
    Games,
    /// Game nights that took place. The key is the night's number and kind.
    Nights,
    /// The members at those nights, under the same key.
    Turnout,
    /// The coins that were created less those that were spent. The key is the ledger's reason.
    Coins,
    /// Commands and clicks of play. The key is the hour.
    Hour,
}

/// Days by their numbers, up to and with `last`.
#[derive(Clone, Copy)]
pub struct Period {
    pub last: i64,
    pub days: i64,
}

impl Period {
    pub fn first(self) -> i64 {
        self.last - self.days + 1
    }

    /// The period of the same length just before this one.
    pub fn previous(self) -> Self {
        Self { last: self.first() - 1, ..self }
    }
}

pub fn date_of(day: i64) -> Date {
    date(1970, 1, 1).saturating_add(day.days())
}

/// What a member's play adds, each with its day. `known` is the first and the last day on which they played before.
pub fn counts_of_play(today: i64, known: Option<(i64, i64)>) -> Vec<(i64, Metric)> {
    let mut counts = vec![(today, Metric::Players)];
    match known {
        None => counts.push((today, Metric::New)),
        Some((_, last)) if last >= today => counts.clear(),
        Some((first, _)) if today == first + 1 => counts.push((first, Metric::BackNextDay)),
        Some((first, last)) if (today - first) / WEEK == 1 && last - first < WEEK => {
            counts.push((first, Metric::BackNextWeek));
        }
        Some(_) => {}
    }
    counts
}

/// The percentage of all coins that the richest tenth hold. Each group is a balance and how many have it, richest first.
pub fn share_of_richest_tenth(groups: &[(i64, i64)]) -> i64 {
    let mut places = (groups.iter().map(|(_, members)| members).sum::<i64>() + 9) / 10;
    let (mut theirs, mut all) = (0, 0);
    for &(balance, members) in groups {
        theirs += i128::from(balance) * i128::from(members.min(places));
        all += i128::from(balance) * i128::from(members);
        places -= members.min(places);
    }
    ((100 * theirs + all / 2) / all.max(1)) as i64
}
