//! A server's game nights.

use jiff::SignedDuration;
use jiff::civil::DateTime;

use super::rules::Night;
use crate::input::moment::{Moment, Repeat};
use crate::store::sql::SqlRow;
use crate::store::{Invariant, Result, Storage, Tx};
use crate::{columns, sql};

columns!(Text for DateTime: ToString::to_string, |text| text.parse().ok());
columns!(Text for Repeat: write_repeat, |text| read_repeat(&text));

fn write_repeat(repeat: &Repeat) -> String {
    match repeat {
        Repeat::Daily => "daily".to_owned(),
        Repeat::Weekly => "weekly".to_owned(),
        Repeat::OnDays(days) => {
            format!("days {}", String::from_iter(days.map(|is_on| if is_on { '1' } else { '0' })))
        }
        Repeat::Every(interval) => format!("minutes {}", interval.as_mins()),
    }
}

fn read_repeat(text: &str) -> Option<Repeat> {
    match text.split_once(' ').unwrap_or((text, "")) {
        ("daily", _) => Some(Repeat::Daily),
        ("weekly", _) => Some(Repeat::Weekly),
        ("days", days) => Some(Repeat::OnDays(std::array::from_fn(|day| days.get(day..=day) == Some("1")))),
        ("minutes", minutes) => Some(Repeat::Every(SignedDuration::from_mins(minutes.parse().ok()?))),
        _ => None,
    }
}

/// The server's game nights, soonest first.
pub async fn nights(tx: &mut Tx) -> Result<Vec<Night>> {
    tx.all(sql!("SELECT * FROM nights WHERE server = $1 ORDER BY due, night", tx.server))
        .await?
        .iter()
        .map(night)
        .collect()
}

pub fn save(tx: &mut Tx, night: &Night) {
    tx.queue([sql!(
        "INSERT INTO nights (server, night, channel, parent_channel, kind, wall_time, due, repeats, lobby_seconds, ping,
                             skipped, reward, coins, theme)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
         ON CONFLICT (server, night) DO UPDATE SET wall_time = $6, due = $7, skipped = $11",
        tx.server,
        night.number,
        night.channel,
        night.parent_channel,
        night.kind,
        night.next.wall_time,
        night.next.at,
        night.repeat,
        night.lobby_time.map(|time| time.as_secs()),
        night.ping,
        night.skipped,
        night.reward,
        night.coins,
        night.theme.clone(),
    )]);
}

pub fn remove(tx: &mut Tx, number: i64) {
    tx.queue([sql!("DELETE FROM nights WHERE server = $1 AND night = $2", tx.server, number)]);
}

fn night(row: &SqlRow) -> Result<Night> {
    Ok(Night {
        number: row.get("night")?,
        channel: row.get("channel")?,
        parent_channel: row.get("parent_channel")?,
        kind: row.get("kind")?,
        next: Moment { wall_time: row.get("wall_time")?, at: row.get("due")? },
        repeat: row.get("repeats")?,
        lobby_time: row.get::<Option<i64>>("lobby_seconds")?.map(SignedDuration::from_secs),
        ping: row.get("ping")?,
        reward: row.get("reward")?,
        coins: row.get("coins")?,
        theme: row.get("theme")?,
        skipped: row.get("skipped")?,
    })
}

pub fn storage() -> Storage {
    let opening = Invariant {
        description: "every game night has a job that will open it",
        subject: "night",
        query: "SELECT n.server, night AS id FROM nights n
                LEFT JOIN jobs j ON j.server = n.server AND j.name = 'night:' || night WHERE j.name IS NULL"
            .to_owned(),
    };
    Storage { server_tables: vec!["nights"], invariants: vec![opening], ..Storage::default() }
}
