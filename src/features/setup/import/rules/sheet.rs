//! A CSV file, as spreadsheets save it.

use csv::{ReaderBuilder, StringRecord};

use super::figure::{DecimalMark, Figure, other_mark};
use super::source::{BadSource, EntryFault, Origin, Source, SourceEntry, SourceFormat, read_id};
use crate::rules::ids::{ServerId, UserId};
use crate::rules::typed::vocabulary::Vocabulary;

const DELIMITERS: [u8; 4] = [b'|', b'\t', b';', b','];
/// The delimiter and the columns are judged by this many rows.
const SAMPLE: usize = 200;
const WIDEST: usize = 200;
/// A spreadsheet keeps this many digits of a number.
const DIGITS_KEPT: usize = 15;

struct SheetRow {
    number: usize,
    cells: StringRecord,
}

impl SheetRow {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default().trim()
    }

    fn fault(&self, fault: EntryFault, column: usize) -> BadSource {
        fault.at(Origin::Row(self.number), self.cell(column))
    }

    fn has_an_id(&self) -> bool {
        self.cells.iter().any(is_meant_as_id)
    }
}

pub fn read(text: &str, server: ServerId, headings: &Vocabulary) -> Result<Source, BadSource> {
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    let fit = |delimiter: &u8| rows(text, *delimiter).take(SAMPLE).filter(SheetRow::has_an_id).count();
    let delimiter = DELIMITERS.into_iter().max_by_key(fit).unwrap_or(b',');
    let all: Vec<SheetRow> = rows(text, delimiter).collect();
    all.iter().try_for_each(ensure_quotes_closed)?;

    let sheet = Sheet::new(&all, headings).ok_or(BadSource::NoIds)?;
    let servers = sheet.headed("server").next();
    let ids = sheet.id_column(servers)?;
    let balances = sheet.balance_column(&[ids, servers.unwrap_or(ids)])?;
    let server_of = |row: &SheetRow| read_id(row.cell(servers?)).filter(|&id| id != server.0);
    let (own, others): (Vec<_>, Vec<_>) = sheet.body.iter().partition(|row| server_of(row).is_none());
    ensure_ids_whole(&own, ids)?;

    let marks: Vec<DecimalMark> = own.iter().map(|row| DecimalMark::of(row.cell(balances))).collect();
    let [point, comma] = ['.', ','].map(|mark| marks.contains(&DecimalMark::Is(mark)));
    // Spreadsheets turn to semicolons where the comma parts decimals.
    let usual = if delimiter == b';' { ',' } else { '.' };
    let entry = |(row, mark): (&&SheetRow, DecimalMark)| {
        let mark = match mark {
            DecimalMark::Is(mark) => mark,
            _ if point != comma => {
                if point {
                    '.'
                } else {
                    ','
                }
            }
            DecimalMark::Unclear(mark) if point || mark != other_mark(usual) => {
                return Err(row.fault(EntryFault::Ambiguous, balances));
            }
            _ => usual,
        };
        sheet.entry(row, ids, balances, mark)
    };
    let entries = own.iter().zip(marks).map(entry).collect::<Result<_, _>>()?;
    let format = SourceFormat::Csv { ids: sheet.name(ids), balances: sheet.name(balances) };
    let others: std::collections::HashSet<_> = others.into_iter().map(server_of).collect();
    Ok(Source { other_servers: others.len(), ..Source::new(format, entries) })
}

/// Without the empty ones.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = SheetRow> {
    let reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    // Text in memory, with rows of any width, gives the reader nothing to fail at.
    reader.into_records().flatten().filter(|cells| !cells.as_slice().trim().is_empty()).filter_map(|cells| {
        let start = cells.position()?;
        let skipped = text.bytes().skip(start.byte() as usize).take_while(|&b| b == b'\n').count();
        Some(SheetRow { number: start.line() as usize + skipped, cells })
    })
}

/// With an exponent or with decimals, it has been a float.
fn is_rounded_id(cell: &str) -> bool {
    let has_decimals =
        |(id, decimals): (&str, &str)| read_id(id).is_some() && decimals.trim().parse() == Ok(0);
    cell.split_once(['.', ',']).is_some_and(has_decimals)
        || cell.trim().to_ascii_lowercase().split_once("e+").is_some_and(|(size, power)| {
            size.replace(',', ".").parse::<f64>().is_ok() && matches!(power.parse(), Ok(16..=18))
        })
}

fn is_meant_as_id(cell: &str) -> bool {
    read_id(cell).is_some() || is_rounded_id(cell)
}

fn ensure_quotes_closed(row: &SheetRow) -> Result<(), BadSource> {
    let holds_an_id = |text: &str| text.split(|c: char| !c.is_ascii_digit()).any(is_meant_as_id);
    match row.cells.iter().filter_map(|cell| cell.split_once('\n')).find(|(_, rest)| holds_an_id(rest)) {
        Some((first_line, _)) => Err(EntryFault::OpenQuote.at(Origin::Row(row.number), first_line)),
        None => Ok(()),
    }
}

/// A spreadsheet that shows a rounded id in full ends it with zeros. One or two may do so by chance.
fn ensure_ids_whole(rows: &[&SheetRow], ids: usize) -> Result<(), BadSource> {
    let mut with_ids = rows.iter().filter_map(|row| Some((row, read_id(row.cell(ids))?.to_string())));
    let is_round = |id: &str| id.bytes().skip(DIGITS_KEPT).all(|digit| digit == b'0');
    let are_rounded = with_ids.clone().all(|(_, id)| is_round(&id)) && with_ids.clone().count() > 2;
    with_ids
        .next()
        .filter(|_| are_rounded)
        .map_or(Ok(()), |(row, _)| Err(row.fault(EntryFault::RoundedId, ids)))
}

struct Sheet<'a> {
    header: Option<&'a SheetRow>,
    body: &'a [SheetRow],
    headings: &'a Vocabulary,
}

impl<'a> Sheet<'a> {
    /// Whatever stands above the header is a title.
    fn new(rows: &'a [SheetRow], headings: &'a Vocabulary) -> Option<Self> {
        let is_header = |row: &SheetRow| {
            let mut meanings = row.cells.iter().filter_map(|cell| meaning(headings, cell));
            !row.has_an_id() && meanings.clone().any(|it| it == "id") && meanings.any(|it| it != "id")
        };
        let start = match rows.iter().take(SAMPLE).position(is_header) {
            Some(header) if rows[..header].iter().filter(|row| row.has_an_id()).count() < 2 => header + 1,
            _ => rows.iter().position(SheetRow::has_an_id)?,
        };
        let (above, body) = rows.split_at(start);
        let header =
            above.last().filter(|row| row.cells.iter().filter(|it| !it.trim().is_empty()).count() > 1);
        Some(Self { header, body, headings })
    }

    fn headed(&self, wanted: &str) -> impl Iterator<Item = usize> {
        let cells = self.header.into_iter().flat_map(|header| header.cells.iter().enumerate());
        cells.filter(move |(_, cell)| meaning(self.headings, cell) == Some(wanted)).map(|(column, _)| column)
    }

    /// Those in which at least half of what is filled in fits.
    fn holding(&self, fits: impl Fn(&str) -> bool, but: &[usize]) -> Vec<usize> {
        let holds = |column: &usize| {
            let filled =
                self.body.iter().take(SAMPLE).map(|row| row.cell(*column)).filter(|it| !it.is_empty());
            !but.contains(column)
                && 2 * filled.clone().filter(|cell| fits(cell)).count() >= filled.count().max(1)
        };
        (0..WIDEST).filter(holds).collect()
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
        let is_figure = |cell: &str| ['.', ','].into_iter().any(|mark| Figure::read(cell, mark).is_some());
        let ways: [Vec<usize>; 3] =
            [self.headed("total").collect(), self.headed("part").collect(), self.holding(is_figure, taken)];
        match &ways.into_iter().find(|columns| !columns.is_empty()).ok_or(BadSource::NoBalances)?[..] {
            [only] => Ok(*only),
            several => {
                Err(BadSource::SeveralBalances { row: self.first_row(), columns: self.names(several) })
            }
        }
    }

    fn entry(
        &self,
        row: &SheetRow,
        ids: usize,
        balances: usize,
        mark: char,
    ) -> Result<SourceEntry, BadSource> {
        let (id, origin) = (row.cell(ids), Origin::Row(row.number));
        let user = match read_id(id) {
            Some(id) => UserId(id),
            None if is_rounded_id(id) => return Err(row.fault(EntryFault::RoundedId, ids)),
            None if id.chars().filter(char::is_ascii_digit).count() > 9 => {
                return Err(row.fault(EntryFault::BadId, ids));
            }
            None => return Ok(SourceEntry { origin, user: None, balance: None }),
        };
        let is_too_wide = self.header.is_some_and(|header| row.cells.len() > header.cells.len());
        let next = row.cell(balances + 1).split('.').next().unwrap_or_default();
        if is_too_wide && next.len() <= 3 && next.parse::<u16>().is_ok() {
            return Err(row.fault(EntryFault::Split, balances));
        }
        let read = |cell| Figure::read(cell, mark).ok_or_else(|| row.fault(EntryFault::BadBalance, balances));
        let balance = Some(row.cell(balances)).filter(|cell| !cell.is_empty()).map(read).transpose()?;
        Ok(SourceEntry { origin, user: Some(user), balance })
    }

    fn first_row(&self) -> usize {
        self.header.or(self.body.first()).map_or(1, |row| row.number)
    }

    /// Its heading, or else its number.
    fn name(&self, column: usize) -> String {
        let heading = self.header.map(|header| header.cell(column)).filter(|heading| !heading.is_empty());
        heading.map_or_else(|| (column + 1).to_string(), str::to_owned)
    }

    fn names(&self, columns: &[usize]) -> Vec<String> {
        columns.iter().map(|&column| self.name(column)).collect()
    }
}

/// A unit in brackets, as in `Balance (gems)`, says nothing more.
fn meaning<'a>(headings: &'a Vocabulary, cell: &str) -> Option<&'a str> {
    headings.meaning(cell.split(['(', ':']).next()?)
}
