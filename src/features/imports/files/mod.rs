//! Reads another bot's file as a stream. Only its balances are kept, and every limit is checked on the way.

mod json;
mod layout;
mod rows;
mod sheet;

use std::io::{self, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

pub use self::layout::ColumnHints;
use crate::features::imports::rules::source::{BadSource, Source};
use crate::rules::ids::ServerId;

/// How an SQLite file starts.
const SQLITE: &[u8] = b"SQLite format 3\0";
/// The format and the delimiter are judged by this many bytes at the file's start.
const SAMPLE_BYTES: usize = 256 * 1024;

pub fn read(mut file: impl Read, server: ServerId, hints: &ColumnHints) -> Result<Source, BadSource> {
    let signature = read_up_to(SQLITE.len(), &mut file)?;
    match signature[..] {
        _ if signature == SQLITE => return Err(BadSource::Database),
        // The signatures of a zip archive (.xlsx and .ods) and of an .xls file.
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(BadSource::Workbook),
        _ => {}
    }
    let mut text = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .strip_bom(true)
        .build(signature.as_slice().chain(file));
    let sample = read_up_to(SAMPLE_BYTES, &mut text)?;
    let text = sample.as_slice().chain(text);
    match (json::starts(&sample), &hints.column) {
        (true, None) => json::read(text, server),
        (true, Some(_)) => Err(BadSource::NoColumns),
        (false, _) => sheet::read(BufReader::new(text), rows::delimiter(&sample), server, hints),
    }
}

fn read_up_to(count: usize, from: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    from.take(count as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl From<io::Error> for BadSource {
    fn from(error: io::Error) -> Self {
        Self::Unreadable { cause: error.to_string() }
    }
}
