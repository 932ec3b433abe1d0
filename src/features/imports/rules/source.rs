//! What a file says, whatever its format.

use strum::Display;

use super::figure::Figure;
use super::remarks::{Origin, Remark, Remarks};
use crate::rules::ids::UserId;

pub const MAX_ENTRIES: usize = 1_000_000;

pub struct Source {
    pub summary: SourceSummary,
    pub entries: Vec<SourceEntry>,
    /// Counts the entries that were left out while reading, which are not kept.
    pub remarks: Remarks,
    entries_read: usize,
}

pub struct SourceSummary {
    pub format: SourceFormat,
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
    pub user: UserId,
    pub balance: Figure,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadSource {
    Unreadable {
        cause: String,
    },
    Database,
    Workbook,
    BrokenJson {
        line: usize,
    },
    UnknownJson,
    NotThisServer,
    NoIds,
    NoBalances,
    /// The manager named a column of balances that the file lacks.
    NoSuchColumn {
        typed: String,
        columns: Vec<String>,
    },
    /// The manager named a column, and the file is no CSV file.
    NoColumns,
    SeveralIds {
        row: usize,
        columns: Vec<String>,
    },
    SeveralBalances {
        row: usize,
        columns: Vec<String>,
    },
    Entry {
        origin: Origin,
        fault: EntryFault,
        text: String,
    },
    TooMany,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum EntryFault {
    RoundedId,
    BadId,
    BadServerId,
    BadBalance,
    /// Such as `1.250`, where nothing says what the mark is.
    Ambiguous,
    /// An unquoted `1,250` between commas.
    Split,
    /// A row has more cells than the header, so some of them are in the wrong column.
    TooWide,
    /// A row is past the limit of its length or of its columns.
    TooLong,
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
    pub fn new(format: SourceFormat) -> Self {
        let summary = SourceSummary { format, other_servers: 0, pages: 1 };
        Self { summary, entries: Vec::new(), remarks: Remarks::default(), entries_read: 0 }
    }

    pub fn add(&mut self, origin: Origin, user: UserId, balance: Figure) -> Result<(), BadSource> {
        self.count_entry()?;
        self.entries.push(SourceEntry { origin, user, balance });
        Ok(())
    }

    pub fn leave_out(&mut self, origin: Origin, why: Remark) -> Result<(), BadSource> {
        self.count_entry()?;
        self.remarks.note(why, origin);
        Ok(())
    }

    fn count_entry(&mut self) -> Result<(), BadSource> {
        self.entries_read += 1;
        if self.entries_read > MAX_ENTRIES { Err(BadSource::TooMany) } else { Ok(()) }
    }
}
