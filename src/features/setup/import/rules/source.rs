//! What a file says, whatever its format.

use strum::Display;

use super::figure::Figure;
use crate::rules::ids::UserId;

pub struct Source {
    pub format: SourceFormat,
    pub entries: Vec<SourceEntry>,
    pub other_servers: usize,
    /// Of a leaderboard, of which the file is one.
    pub pages: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum SourceFormat {
    RedServer,
    RedGlobal,
    Unbelievaboat,
    Nadeko,
    /// With the columns that were read.
    Csv {
        ids: String,
        balances: String,
    },
}

pub struct SourceEntry {
    pub origin: Origin,
    pub user: Option<UserId>,
    pub balance: Option<Figure>,
}

/// Where to look for an entry in its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Row(usize),
    Id(UserId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadSource {
    Database,
    Workbook,
    BrokenJson { line: usize },
    UnknownJson,
    NotThisServer,
    NoIds,
    NoBalances,
    SeveralIds { row: usize, columns: Vec<String> },
    SeveralBalances { row: usize, columns: Vec<String> },
    Entry { origin: Origin, fault: EntryFault, text: String },
    TooMany,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum EntryFault {
    RoundedId,
    BadId,
    BadBalance,
    /// Such as `1.250`, where nothing says what the mark is.
    Ambiguous,
    /// An unquoted `1,250` between commas.
    Split,
    /// A quotation mark that is never closed swallows the rows after it.
    OpenQuote,
    /// A second, different balance for one id.
    Conflict,
}

impl EntryFault {
    pub fn at(self, origin: Origin, text: &str) -> BadSource {
        BadSource::Entry { origin, fault: self, text: text.to_owned() }
    }
}

impl Source {
    pub fn new(format: SourceFormat, entries: Vec<SourceEntry>) -> Self {
        Self { format, entries, other_servers: 0, pages: 1 }
    }

    pub fn of_nadeko(balances: Vec<(UserId, i128)>) -> Self {
        let entry = |(user, balance)| SourceEntry::of(user, Some(Figure::whole(balance)));
        Self::new(SourceFormat::Nadeko, balances.into_iter().map(entry).collect())
    }
}

impl SourceEntry {
    pub fn of(user: UserId, balance: Option<Figure>) -> Self {
        Self { origin: Origin::Id(user), user: Some(user), balance }
    }
}

/// Also as a mention, and as a spreadsheet is told to keep it whole: `'123` or `="123"`.
pub fn read_id(text: &str) -> Option<i64> {
    let digits = text.trim_matches(|c: char| c.is_whitespace() || "<@!>'=\"".contains(c));
    let is_id = (17..=19).contains(&digits.len()) && digits.bytes().all(|b| b.is_ascii_digit());
    digits.parse().ok().filter(|_| is_id)
}
