//! Red's bank and UnbelievaBoat's leaderboard.

use serde_json::{Map, Value};

use super::figure::Figure;
use super::source::{BadSource, EntryFault, Origin, Source, SourceEntry, SourceFormat, read_id};
use crate::rules::ids::{ServerId, UserId};

/// Red keeps each part's settings under a number of its own.
const REDS_BANK: &str = "384734293238749";

/// A spreadsheet's title may start with a bracket too.
pub fn starts(text: &str) -> bool {
    let mut signs = text.chars().filter(|c| !c.is_whitespace());
    matches!((signs.next(), signs.next()), (Some('{'), _) | (Some('['), Some('{' | ']')))
}

pub fn read(text: &str, server: ServerId) -> Result<Source, BadSource> {
    let file: Value =
        serde_json::from_str(text).map_err(|error| BadSource::BrokenJson { line: error.line() })?;
    match (&file[REDS_BANK], file.as_array().or(file["users"].as_array())) {
        (bank @ Value::Object(_), _) => red(bank, server),
        (_, Some(users)) if users.iter().all(|user| user.get("user_id").is_some()) => {
            let entries =
                (1..).zip(users).map(|(row, user)| entry(row, &text_of(&user["user_id"]), &user["total"]));
            let source = Source::new(SourceFormat::Unbelievaboat, entries.collect::<Result<_, _>>()?);
            Ok(Source { pages: file["total_pages"].as_u64().unwrap_or(1), ..source })
        }
        _ => Err(BadSource::UnknownJson),
    }
}

fn red(bank: &Value, server: ServerId) -> Result<Source, BadSource> {
    let (format, accounts, other_servers) = if bank["GLOBAL"]["is_global"] == true {
        (SourceFormat::RedGlobal, &bank["USER"], 0)
    } else {
        let accounts = bank["MEMBER"].get(server.to_string()).ok_or(BadSource::NotThisServer)?;
        (SourceFormat::RedServer, accounts, bank["MEMBER"].as_object().map_or(1, Map::len) - 1)
    };
    let accounts = (1..).zip(accounts.as_object().into_iter().flatten());
    let entries = accounts.map(|(row, (id, account))| entry(row, id, &account["balance"]));
    Ok(Source { other_servers, ..Source::new(format, entries.collect::<Result<_, _>>()?) })
}

fn entry(row: usize, id: &str, balance: &Value) -> Result<SourceEntry, BadSource> {
    let user = UserId(read_id(id).ok_or_else(|| EntryFault::BadId.at(Origin::Row(row), id))?);
    let read = |text: String| {
        Figure::read(&text, '.').ok_or_else(|| EntryFault::BadBalance.at(Origin::Id(user), &text))
    };
    Ok(SourceEntry::of(user, (!balance.is_null()).then(|| read(text_of(balance))).transpose()?))
}

fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
