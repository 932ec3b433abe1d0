//! The rows of a CSV file, one at a time and in buffers of a fixed size.

use std::io::BufRead;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::features::imports::rules::id::is_meant_as_id;
use crate::features::imports::rules::remarks::Origin;
use crate::features::imports::rules::source::{BadSource, EntryFault};

const DELIMITERS: [u8; 4] = [b'|', b'\t', b';', b','];
/// The delimiter and the columns are judged by this many rows.
pub const SAMPLE_ROWS: usize = 200;
const MAX_ROW_BYTES: usize = 64 * 1024;
const MAX_COLUMNS: usize = 1_000;

pub struct SheetRow {
    /// The line of the file on which the row starts.
    pub number: usize,
    pub cells: Vec<String>,
}

impl SheetRow {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn fault(&self, fault: EntryFault, column: usize) -> BadSource {
        fault.at(Origin::Row(self.number), self.cell(column))
    }

    pub fn has_an_id(&self) -> bool {
        self.cells.iter().any(|cell| is_meant_as_id(cell))
    }

    /// The number of cells, not counting the empty ones at the row's end.
    pub fn filled_width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    /// Refuses a cell with an id after a line break: an unclosed quote has made it swallow the rows below.
    fn ensure_quotes_closed(&self) -> Result<(), BadSource> {
        let holds_an_id = |text: &str| text.split(|c: char| !c.is_ascii_digit()).any(is_meant_as_id);
        let mut broken_cells = self.cells.iter().filter_map(|cell| cell.split_once(['\r', '\n']));
        match broken_cells.find(|(_, rest)| holds_an_id(rest)) {
            Some((first_line, _)) => Err(EntryFault::OpenQuote.at(Origin::Row(self.number), first_line)),
            None => Ok(()),
        }
    }
}

/// Guesses the delimiter: the one that gives the most rows with an id.
pub fn delimiter(sample: &[u8]) -> u8 {
    let fit = |delimiter: &u8| {
        let rows = SheetRows::new(sample, *delimiter).take(SAMPLE_ROWS).map_while(Result::ok);
        rows.filter(SheetRow::has_an_id).count()
    };
    DELIMITERS.into_iter().max_by_key(fit).unwrap_or(b',')
}

/// Iterates over the rows that are not empty. `csv::Reader` is not used, as it lets a row grow without a limit.
pub struct SheetRows<R> {
    text: R,
    parser: Reader,
    bytes: Vec<u8>,
    cell_ends: Vec<usize>,
    line: usize,
    last_byte: u8,
}

impl<R: BufRead> SheetRows<R> {
    pub fn new(text: R, delimiter: u8) -> Self {
        Self {
            text,
            parser: ReaderBuilder::new().delimiter(delimiter).build(),
            bytes: vec![0; MAX_ROW_BYTES],
            cell_ends: vec![0; MAX_COLUMNS + 1],
            line: 1,
            last_byte: 0,
        }
    }

    fn read_row(&mut self) -> Result<Option<SheetRow>, BadSource> {
        let mut first_line = None;
        let mut length = 0;
        let mut width = 0;
        let result = loop {
            let input = self.text.fill_buf()?;
            let (result, read, written, ended) =
                self.parser.read_record(input, &mut self.bytes[length..], &mut self.cell_ends[width..]);
            // Lines are counted here, since the parser misses those that end with a carriage return alone.
            for &byte in &input[..read] {
                match byte {
                    b'\n' if self.last_byte == b'\r' => {}
                    b'\r' | b'\n' => self.line += 1,
                    _ => first_line = first_line.or(Some(self.line)),
                }
                self.last_byte = byte;
            }
            self.text.consume(read);
            length += written;
            width += ended;
            match result {
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::End => return Ok(None),
                result => break result,
            }
        };
        let is_whole = result == ReadRecordResult::Record && width <= MAX_COLUMNS;
        let ends = self.cell_ends[..width].iter().copied().chain((!is_whole).then_some(length));
        let starts = [0].into_iter().chain(ends.clone());
        let cell = |(start, end)| String::from_utf8_lossy(&self.bytes[start..end]).trim().to_owned();
        let cells = starts.zip(ends).map(cell).collect();
        let row = SheetRow { number: first_line.unwrap_or(self.line), cells };
        row.ensure_quotes_closed()?;
        if is_whole { Ok(Some(row)) } else { Err(row.fault(EntryFault::TooLong, 0)) }
    }
}

impl<R: BufRead> Iterator for SheetRows<R> {
    type Item = Result<SheetRow, BadSource>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.read_row() {
                Ok(Some(row)) if row.filled_width() == 0 => {}
                row => return row.transpose(),
            }
        }
    }
}
