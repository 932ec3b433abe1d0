//! From another bot's file to the coins that each member gets.

pub mod figure;
mod json;
pub mod plan;
mod sheet;
pub mod source;

use self::source::{BadSource, Source};
use crate::rules::ids::ServerId;
use crate::rules::typed::vocabulary::Vocabulary;

pub const MOST_UPLOADED: usize = 10 * 1024 * 1024;
/// How an SQLite file starts.
pub const SQLITE: &[u8] = b"SQLite format 3\0";

/// `headings` says what the columns of a spreadsheet may be called.
pub fn read(file: &[u8], server: ServerId, headings: &Vocabulary) -> Result<Source, BadSource> {
    match file {
        _ if file.starts_with(SQLITE) => Err(BadSource::Database),
        // A zip archive, as .xlsx and .ods are, and the container of .xls.
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(BadSource::Workbook),
        _ => match encoding_rs::UTF_8.decode(file).0 {
            text if json::starts(&text) => json::read(&text, server),
            text => sheet::read(&text, server, headings),
        },
    }
}
