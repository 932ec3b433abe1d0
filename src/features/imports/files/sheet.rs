//! A CSV file, as spreadsheets save it.

use std::collections::{BTreeMap, BTreeSet};
use std::io::BufRead;

use super::layout::{ColumnHints, SheetLayout};
use super::rows::{SAMPLE_ROWS, SheetRow, SheetRows};
use crate::features::imports::rules::figure::{DecimalMark, Figure, other_mark};
use crate::features::imports::rules::id::{ends_as_if_rounded, is_float_id, is_rounding_of, read_id};
use crate::features::imports::rules::remarks::{Origin, Remark};
use crate::features::imports::rules::source::{
    BadSource, EntryFault, MAX_ENTRIES, Source, SourceEntry, SourceFormat,
};
use crate::rules::ids::{ServerId, UserId};

/// With this many digits, a cell was meant to be an id.
const MIN_ID_DIGITS: usize = 10;
/// The fewest ids from which rounding is inferred. A single id could end with zeros by chance.
const MIN_ROUNDED_IDS: usize = 2;

pub fn read(
    text: impl BufRead,
    delimiter: u8,
    server: ServerId,
    hints: &ColumnHints,
) -> Result<Source, BadSource> {
    let mut rows = SheetRows::new(text, delimiter);
    let sample: Vec<SheetRow> = rows.by_ref().take(SAMPLE_ROWS).collect::<Result<_, _>>()?;
    let layout = SheetLayout::find(&sample, hints)?;
    let format = SourceFormat::Csv { ids: layout.name(layout.ids), balances: layout.name(layout.balances) };
    let mut sheet = Sheet {
        layout: &layout,
        hints,
        server,
        source: Source::new(format),
        other_servers: BTreeSet::new(),
        marks: DecimalMarks::default(),
    };
    for row in sample.into_iter().skip(layout.rows_above).map(Ok).chain(rows) {
        sheet.read_row(&row?)?;
    }
    sheet.finish(delimiter)
}

struct Sheet<'a> {
    layout: &'a SheetLayout,
    hints: &'a ColumnHints,
    server: ServerId,
    source: Source,
    other_servers: BTreeSet<i64>,
    marks: DecimalMarks,
}

impl Sheet<'_> {
    fn read_row(&mut self, row: &SheetRow) -> Result<(), BadSource> {
        let origin = Origin::Row(row.number);
        if row.has_an_id() {
            self.layout.ensure_fits(row)?;
        }
        let Some(user) = self.user(row)? else { return self.source.leave_out(origin, Remark::NoId) };
        if let Some(other) = self.other_server(row)? {
            self.other_servers.insert(other);
            return if self.other_servers.len() > MAX_ENTRIES { Err(BadSource::TooMany) } else { Ok(()) };
        }
        let text = self.layout.balance_text(row, self.hints);
        if text.is_empty() {
            return self.source.leave_out(origin, Remark::NoBalance);
        }
        let mark = self.marks.note(text, origin, self.source.entries.len());
        let balance = Figure::read(text, mark);
        let balance = balance.ok_or_else(|| row.fault(EntryFault::BadBalance, self.layout.balances))?;
        self.source.add(origin, user, balance)
    }

    /// The row's user. None for a row that has no id, such as a sum.
    fn user(&self, row: &SheetRow) -> Result<Option<UserId>, BadSource> {
        let cell = row.cell(self.layout.ids);
        match read_id(cell) {
            Some(id) => Ok(Some(UserId(id))),
            None if is_float_id(cell) => Err(row.fault(EntryFault::RoundedId, self.layout.ids)),
            None if cell.chars().filter(char::is_ascii_digit).count() >= MIN_ID_DIGITS => {
                Err(row.fault(EntryFault::BadId, self.layout.ids))
            }
            None => Ok(None),
        }
    }

    /// The id of the server that the row belongs to. None if it is this server.
    fn other_server(&self, row: &SheetRow) -> Result<Option<i64>, BadSource> {
        let Some(column) = self.layout.servers else { return Ok(None) };
        let cell = row.cell(column);
        match read_id(cell) {
            Some(id) if is_rounding_of(id, self.server.0) => Err(row.fault(EntryFault::RoundedId, column)),
            Some(id) => Ok((id != self.server.0).then_some(id)),
            None if is_float_id(cell) => Err(row.fault(EntryFault::RoundedId, column)),
            None => Err(row.fault(EntryFault::BadServerId, column)),
        }
    }

    fn finish(mut self, delimiter: u8) -> Result<Source, BadSource> {
        let entries = &mut self.source.entries;
        if entries.is_empty() && !self.other_servers.is_empty() {
            return Err(BadSource::NotThisServer);
        }
        if entries.len() >= MIN_ROUNDED_IDS && entries.iter().all(|entry| ends_as_if_rounded(entry.user.0)) {
            return Err(EntryFault::RoundedId.at(entries[0].origin, &entries[0].user.to_string()));
        }
        // Spreadsheets use semicolons in locales whose decimal mark is a comma.
        self.marks.settle(entries, if delimiter == b';' { ',' } else { '.' })?;
        self.source.summary.other_servers = self.other_servers.len();
        Ok(self.source)
    }
}

/// Works out a column's decimal mark. Only the whole column says what `1.250` means, so until the column's end
/// such a figure is read as thousands.
#[derive(Default)]
struct DecimalMarks {
    /// The marks that are clearly decimal marks in at least one figure.
    certain: BTreeSet<char>,
    unclear: BTreeMap<char, UnclearFigures>,
}

struct UnclearFigures {
    /// The error if these figures stay ambiguous. It names the first of them.
    refusal: BadSource,
    entries: Vec<usize>,
}

impl DecimalMarks {
    /// Records a figure's mark, and returns the decimal mark with which to read it for now.
    fn note(&mut self, figure: &str, origin: Origin, entry: usize) -> char {
        match DecimalMark::of(figure) {
            DecimalMark::Unneeded => '.',
            DecimalMark::Is(mark) => {
                self.certain.insert(mark);
                mark
            }
            DecimalMark::Unclear(mark) => {
                let first = || UnclearFigures {
                    refusal: EntryFault::Ambiguous.at(origin, figure),
                    entries: Vec::new(),
                };
                self.unclear.entry(mark).or_insert_with(first).entries.push(entry);
                other_mark(mark)
            }
        }
    }

    fn settle(self, entries: &mut [SourceEntry], usual_mark: char) -> Result<(), BadSource> {
        for (mark, figures) in self.unclear {
            match (self.certain.contains(&mark), self.certain.contains(&other_mark(mark))) {
                (true, false) => figures.entries.into_iter().for_each(|it| entries[it].balance.0 /= 1_000),
                (false, true) => {}
                (false, false) if mark != usual_mark => {}
                _ => return Err(figures.refusal),
            }
        }
        Ok(())
    }
}
