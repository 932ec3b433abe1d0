//! Red's bank and UnbelievaBoat's leaderboard. Whatever else they hold is skipped without being kept.

use std::fmt;
use std::io::{self, BufReader, Read};

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::error::Category;

use crate::features::imports::rules::figure::Figure;
use crate::features::imports::rules::id::{is_float_id, read_id};
use crate::features::imports::rules::remarks::{Origin, Remark};
use crate::features::imports::rules::source::{BadSource, EntryFault, Source, SourceFormat};
use crate::rules::ids::{ServerId, UserId};

/// The key under which Red keeps its bank's settings.
const REDS_BANK: &str = "384734293238749";
const MAX_STRING_BYTES: usize = 1024 * 1024;

/// Whether the text starts like JSON. A bracket alone is not enough, since a sheet's title may start with one.
pub fn starts(text: &[u8]) -> bool {
    let mut signs = text.iter().filter(|byte| !byte.is_ascii_whitespace());
    matches!((signs.next(), signs.next()), (Some(b'{'), _) | (Some(b'['), Some(b'{' | b'[' | b']' | b'"')))
}

pub fn read(text: impl Read, server: ServerId) -> Result<Source, BadSource> {
    let text = ShortStrings { text, since_quote: 0, is_escaped: false };
    let mut parser = serde_json::Deserializer::from_reader(BufReader::new(text));
    let mut export = Export { server: server.to_string(), ..Export::default() };
    Walker { section: Section::Root, export: &mut export }.deserialize(&mut parser).map_err(bad_json)?;
    let source = export.into_source()?;
    parser.end().map_err(bad_json)?;
    Ok(source)
}

fn bad_json(error: serde_json::Error) -> BadSource {
    match error.classify() {
        Category::Io if error.io_error_kind() != Some(io::ErrorKind::InvalidData) => {
            io::Error::from(error).into()
        }
        Category::Io | Category::Data => BadSource::UnknownJson,
        Category::Syntax | Category::Eof => BadSource::BrokenJson { line: error.line() },
    }
}

/// What has been found so far. Red's file may say only at its end which of its two lists is in use.
#[derive(Default)]
struct Export {
    server: String,
    is_red: bool,
    is_global: bool,
    global_accounts: Option<Balances>,
    servers_accounts: Option<Balances>,
    other_servers: usize,
    leaderboard: Option<Balances>,
    pages: Option<u64>,
}

/// A list's balances, or its first fault.
type Balances = Result<Source, BadSource>;

impl Export {
    fn into_source(self) -> Result<Source, BadSource> {
        if !self.is_red {
            let mut source = self.leaderboard.ok_or(BadSource::UnknownJson)??;
            source.summary.pages = self.pages.unwrap_or(1);
            Ok(source)
        } else if self.is_global {
            self.global_accounts.unwrap_or_else(|| Ok(Source::new(SourceFormat::RedGlobal)))
        } else {
            let mut source = self.servers_accounts.ok_or(BadSource::NotThisServer)??;
            source.summary.other_servers = self.other_servers;
            Ok(source)
        }
    }
}

#[derive(Clone, Copy)]
enum Section {
    Root,
    Bank,
    GlobalAccounts,
    Servers,
    ServersAccounts,
    Leaderboard,
}

#[derive(Deserialize)]
struct BankSettings {
    #[serde(default)]
    is_global: bool,
}

#[derive(Deserialize)]
struct RedAccount {
    balance: Option<Scalar>,
}

#[derive(Deserialize)]
struct RankedUser {
    user_id: Scalar,
    total: Option<Scalar>,
}

/// Reads one section of the file into the export.
struct Walker<'a> {
    section: Section,
    export: &'a mut Export,
}

impl<'de> DeserializeSeed<'de> for Walker<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        match self.section {
            Section::Root => parser.deserialize_any(self),
            Section::Leaderboard => parser.deserialize_seq(self),
            _ => parser.deserialize_map(self),
        }
    }
}

impl<'de> Visitor<'de> for Walker<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a bank or a leaderboard")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<(), M::Error> {
        let export = self.export;
        match self.section {
            Section::GlobalAccounts => {
                export.global_accounts = Some(accounts(&mut map, SourceFormat::RedGlobal)?)
            }
            Section::ServersAccounts => {
                export.servers_accounts = Some(accounts(&mut map, SourceFormat::RedServer)?)
            }
            section => {
                while let Some(key) = map.next_key::<String>()? {
                    read_field(section, &key, &mut map, export)?;
                }
            }
        }
        Ok(())
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut users: S) -> Result<(), S::Error> {
        let mut balances = Ok(Source::new(SourceFormat::Unbelievaboat));
        let mut row = 0;
        while let Some(RankedUser { user_id, total }) = users.next_element()? {
            row += 1;
            balances = balances.and_then(|source| with_entry(source, row, &user_id.0, total));
        }
        self.export.leaderboard = Some(balances);
        Ok(())
    }
}

fn read_field<'de, M: MapAccess<'de>>(
    section: Section,
    key: &str,
    map: &mut M,
    export: &mut Export,
) -> Result<(), M::Error> {
    let inner = match (section, key) {
        (Section::Root, REDS_BANK) => {
            export.is_red = true;
            Section::Bank
        }
        (Section::Root, "users") => Section::Leaderboard,
        (Section::Root, "total_pages") => return map.next_value().map(|pages| export.pages = pages),
        (Section::Bank, "GLOBAL") => {
            return map.next_value().map(|settings: BankSettings| export.is_global = settings.is_global);
        }
        (Section::Bank, "USER") => Section::GlobalAccounts,
        (Section::Bank, "MEMBER") => Section::Servers,
        (Section::Servers, server) if server == export.server => Section::ServersAccounts,
        (Section::Servers, _) => return map.next_value().map(|IgnoredAny| export.other_servers += 1),
        _ => return map.next_value().map(|IgnoredAny| ()),
    };
    map.next_value_seed(Walker { section: inner, export })
}

fn accounts<'de, M: MapAccess<'de>>(map: &mut M, format: SourceFormat) -> Result<Balances, M::Error> {
    let mut balances = Ok(Source::new(format));
    let mut row = 0;
    while let Some((id, RedAccount { balance })) = map.next_entry::<String, _>()? {
        row += 1;
        balances = balances.and_then(|source| with_entry(source, row, &id, balance));
    }
    Ok(balances)
}

fn with_entry(mut source: Source, row: usize, id: &str, balance: Option<Scalar>) -> Balances {
    let bad_id = || if is_float_id(id) { EntryFault::RoundedId } else { EntryFault::BadId };
    let user = UserId(read_id(id).ok_or_else(|| bad_id().at(Origin::Row(row), id))?);
    let origin = Origin::Id(user);
    match balance {
        Some(Scalar(text)) => {
            let balance = Figure::read(&text, '.').ok_or_else(|| EntryFault::BadBalance.at(origin, &text))?;
            source.add(origin, user, balance)?;
        }
        None => source.leave_out(origin, Remark::NoBalance)?,
    }
    Ok(source)
}

/// A string or a number, as text. Unlike `serde_json::Value`, it refuses a list without reading it.
struct Scalar(String);

impl<'de> Deserialize<'de> for Scalar {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        parser.deserialize_any(ScalarVisitor).map(Self)
    }
}

struct ScalarVisitor;

impl Visitor<'_> for ScalarVisitor {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string or a number")
    }

    fn visit_str<E>(self, text: &str) -> Result<String, E> {
        Ok(text.to_owned())
    }

    fn visit_i64<E>(self, number: i64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_u64<E>(self, number: u64) -> Result<String, E> {
        Ok(number.to_string())
    }

    /// Debug formatting keeps the exponent, so that a rounded id can't pass for a whole one.
    fn visit_f64<E>(self, number: f64) -> Result<String, E> {
        Ok(format!("{number:?}"))
    }
}

/// A reader that fails if two quotation marks are too far apart, since the parser would keep a string of any length.
struct ShortStrings<R> {
    text: R,
    since_quote: usize,
    is_escaped: bool,
}

impl<R: Read> Read for ShortStrings<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.text.read(buffer)?;
        for &byte in &buffer[..count] {
            self.since_quote = if byte == b'"' && !self.is_escaped { 0 } else { self.since_quote + 1 };
            self.is_escaped = byte == b'\\' && !self.is_escaped;
        }
        if self.since_quote > MAX_STRING_BYTES { Err(io::ErrorKind::InvalidData.into()) } else { Ok(count) }
    }
}
