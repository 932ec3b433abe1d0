//! Which row of a sheet is its header, and which columns hold the ids and the balances.

use super::rows::SheetRow;
use crate::features::imports::rules::figure::Figure;
use crate::features::imports::rules::id::is_meant_as_id;
use crate::features::imports::rules::source::{BadSource, EntryFault};
use crate::input::likeness::fold_accents;
use crate::input::vocabulary::Vocabulary;

/// The shortest word after a figure that can name the currency. A shorter one may be a multiplier, as `k` is.
const MIN_UNIT_LENGTH: usize = 3;

/// What helps to find the columns of a sheet.
pub struct ColumnHints {
    /// The usual column headings, with their meanings.
    pub headings: Vocabulary,
    /// The server's name for its coins.
    pub currency: Option<String>,
    /// The heading or the number of the column of balances, if the manager has named one.
    pub column: Option<String>,
}

impl ColumnHints {
    /// What a heading stands for. A unit in brackets, as in `Balance (gems)`, is ignored.
    fn meaning(&self, cell: &str) -> Option<&str> {
        let heading = cell.split(['(', ':']).next()?;
        let is_currency =
            self.currency.as_ref().is_some_and(|name| fold_accents(name) == fold_accents(heading));
        self.headings.meaning(heading).or(is_currency.then_some("part"))
    }
}

pub struct SheetLayout {
    /// How many of the rows that were sampled are the header or titles above it.
    pub rows_above: usize,
    pub ids: usize,
    pub balances: usize,
    pub servers: Option<usize>,
    headings: Vec<String>,
    /// The number of cells in the header, or in the narrowest row if there is no header.
    width: usize,
    /// `width` plus the empty cells that some programs put at the end of every row.
    padded_width: usize,
}

impl SheetLayout {
    pub fn find(rows: &[SheetRow], hints: &ColumnHints) -> Result<Self, BadSource> {
        let sample = SheetSample::new(rows, hints).ok_or(BadSource::NoIds)?;
        let servers = sample.headed("server").next();
        let ids = sample.id_column(servers)?;
        let balances = sample.balance_column(&[ids, servers.unwrap_or(ids)])?;
        let entries = sample.body.iter().filter(|row| row.has_an_id() && row.cells.len() > ids.max(balances));
        let narrowest = entries.map(|row| row.cells.len()).min().unwrap_or(ids.max(balances) + 1);
        let width = sample.header.map_or(narrowest, |header| header.cells.len());
        Ok(Self {
            rows_above: rows.len() - sample.body.len(),
            ids,
            balances,
            servers,
            headings: sample.header.map(|header| header.cells.clone()).unwrap_or_default(),
            width,
            padded_width: width.max(narrowest),
        })
    }

    pub fn name(&self, column: usize) -> String {
        column_name(&self.headings, column)
    }

    /// Refuses a row with extra cells: a delimiter in an unquoted cell moves every later cell into the wrong column.
    pub fn ensure_fits(&self, row: &SheetRow) -> Result<(), BadSource> {
        let next = row.cell(self.balances + 1).split('.').next().unwrap_or_default();
        let is_digit_group = next.len() == 3 && next.bytes().all(|b| b.is_ascii_digit());
        let lacks_heading = self.headings.get(self.balances + 1).is_some_and(String::is_empty);
        if is_digit_group && (row.cells.len() > self.width || lacks_heading) {
            Err(row.fault(EntryFault::Split, self.balances))
        } else if row.cells.len() > self.padded_width || row.filled_width() > self.width {
            Err(row.fault(EntryFault::TooWide, 0))
        } else {
            Ok(())
        }
    }

    /// The balance's cell without a name for the coins at its end, as in `1200 gems`.
    pub fn balance_text<'a>(&self, row: &'a SheetRow, hints: &ColumnHints) -> &'a str {
        let cell = row.cell(self.balances);
        let figure = cell.trim_end_matches(|c: char| !c.is_numeric());
        let unit = cell[figure.len()..].trim();
        if figure.is_empty() || unit.chars().count() < MIN_UNIT_LENGTH {
            return cell;
        }
        let is_called = |unit: &str| {
            hints.meaning(unit) == Some("part")
                || fold_accents(unit) == fold_accents(&self.name(self.balances))
        };
        if is_called(unit) || is_called(&format!("{unit}s")) { figure } else { cell }
    }
}

/// The first rows of a sheet.
struct SheetSample<'a> {
    header: Option<&'a SheetRow>,
    body: &'a [SheetRow],
    hints: &'a ColumnHints,
}

impl<'a> SheetSample<'a> {
    /// Splits the rows into header and body. Rows above the header are titles, and are skipped.
    fn new(rows: &'a [SheetRow], hints: &'a ColumnHints) -> Option<Self> {
        let is_header = |row: &SheetRow| {
            let mut meanings = row.cells.iter().filter_map(|cell| hints.meaning(cell));
            !row.has_an_id() && meanings.clone().any(|it| it == "id") && meanings.any(|it| it != "id")
        };
        let start = match rows.iter().position(is_header) {
            Some(header) if rows[..header].iter().filter(|row| row.has_an_id()).count() < 2 => header + 1,
            _ => rows.iter().position(SheetRow::has_an_id)?,
        };
        let (above, body) = rows.split_at(start);
        let header = above.last().filter(|row| row.cells.iter().filter(|it| !it.is_empty()).count() > 1);
        Some(Self { header, body, hints })
    }

    fn headings(&self) -> &[String] {
        self.header.map_or(&[], |header| &header.cells)
    }

    fn headed(&self, wanted: &str) -> impl Iterator<Item = usize> {
        self.columns().filter(move |&column| {
            self.headings().get(column).and_then(|cell| self.hints.meaning(cell)) == Some(wanted)
        })
    }

    fn columns(&self) -> std::ops::Range<usize> {
        let widest = self.body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        0..self.header.map_or(widest, |header| header.cells.len())
    }

    /// The columns, except those in `but`, in which at least half of the filled cells satisfy `fits`.
    fn holding(&self, fits: impl Fn(&str) -> bool, but: &[usize]) -> Vec<usize> {
        let holds = |column: &usize| {
            let filled = self.body.iter().map(|row| row.cell(*column)).filter(|it| !it.is_empty());
            !but.contains(column)
                && 2 * filled.clone().filter(|cell| fits(cell)).count() >= filled.count().max(1)
        };
        self.columns().filter(holds).collect()
    }

    fn id_column(&self, servers: Option<usize>) -> Result<usize, BadSource> {
        let taken: Vec<usize> = self.headed("total").chain(self.headed("part")).chain(servers).collect();
        let found = self.holding(is_meant_as_id, &taken);
        let headed: Vec<usize> = self.headed("id").filter(|column| found.contains(column)).collect();
        match (&headed[..], &found[..]) {
            ([only], _) | (_, [only]) => Ok(*only),
            (_, []) => Err(BadSource::NoIds),
            _ => Err(BadSource::SeveralIds { row: self.first_row(), columns: self.names(&found) }),
        }
    }

    fn balance_column(&self, taken: &[usize]) -> Result<usize, BadSource> {
        let candidates = match &self.hints.column {
            Some(typed) => self.named(typed, taken)?,
            None => {
                let totals = self.headed("total").collect();
                let parts = self.headed("part").collect();
                let ways: [Vec<usize>; 3] = [totals, parts, self.holding(may_be_an_amount, taken)];
                ways.into_iter().find(|columns| !columns.is_empty()).ok_or(BadSource::NoBalances)?
            }
        };
        match candidates[..] {
            [only] => Ok(only),
            _ => Err(BadSource::SeveralBalances { row: self.first_row(), columns: self.names(&candidates) }),
        }
    }

    /// The columns with this heading, or else the one with this number.
    fn named(&self, typed: &str, taken: &[usize]) -> Result<Vec<usize>, BadSource> {
        let free: Vec<usize> = self.columns().filter(|column| !taken.contains(column)).collect();
        let key = |name: &str| fold_accents(name).trim_matches('\'').replace(['_', '-'], "");
        let wanted = key(typed);
        let has_heading = |column: &usize| key(&column_name(self.headings(), *column)) == wanted;
        let mut found: Vec<usize> = free.iter().copied().filter(has_heading).collect();
        if found.is_empty() {
            found.extend(free.iter().find(|&column| wanted.parse() == Ok(column + 1)));
        }
        if found.is_empty() {
            return Err(BadSource::NoSuchColumn { typed: typed.to_owned(), columns: self.names(&free) });
        }
        Ok(found)
    }

    fn first_row(&self) -> usize {
        self.header.or(self.body.first()).map_or(1, |row| row.number)
    }

    fn names(&self, columns: &[usize]) -> Vec<String> {
        columns.iter().map(|&column| column_name(self.headings(), column)).collect()
    }
}

/// Whether a cell looks like an amount. An unreadable one counts too, or another column would be taken instead.
fn may_be_an_amount(cell: &str) -> bool {
    let starts_with_a_digit =
        |word: &str| word.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_numeric);
    cell.split_whitespace().any(starts_with_a_digit) || Figure::read(cell, '.').is_some()
}

/// A column's heading, or its number if it has none.
fn column_name(headings: &[String], column: usize) -> String {
    let heading = headings.get(column).filter(|heading| !heading.is_empty());
    heading.cloned().unwrap_or_else(|| (column + 1).to_string())
}
