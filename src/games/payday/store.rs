//! A channel's own squares.

use super::rules::squares::{SquareKind, Squares};
use crate::rules::ids::ChannelId;
use crate::store::sql::{Query, SqlRow};
use crate::store::{Result, Storage, Tx};
use crate::{row, sql};

pub async fn load(tx: &mut Tx, parent_channel: ChannelId) -> Result<Squares> {
    let rows = tx
        .all(sql!(
            "SELECT * FROM squares WHERE server = $1 AND channel = $2 ORDER BY position",
            tx.server,
            parent_channel
        ))
        .await?;
    if rows.is_empty() {
        Ok(Squares::default())
    } else {
        rows.iter().map(kind).collect::<Result<_>>().map(Squares)
    }
}

pub fn save(tx: &mut Tx, parent_channel: ChannelId, squares: &Squares) {
    let server = tx.server;
    tx.queue([sql!("DELETE FROM squares WHERE server = $1 AND channel = $2", server, parent_channel)]);
    if *squares != Squares::default() {
        let row = |(position, it): (i64, &SquareKind)| {
            row![
                server,
                parent_channel,
                position,
                it.letter.to_string(),
                it.name,
                it.money,
                it.share,
                it.story
            ]
        };
        tx.queue([Query::insert(
            "squares (server, channel, position, letter, name, money, share, story)",
            (1..).zip(&squares.0).map(row).collect(),
        )]);
    }
}

fn kind(row: &SqlRow) -> Result<SquareKind> {
    Ok(SquareKind {
        letter: row.get::<String>("letter")?.chars().next().unwrap_or('?'),
        name: row.get("name")?,
        money: row.get("money")?,
        share: row.get("share")?,
        story: row.get("story")?,
    })
}

pub fn storage() -> Storage {
    Storage { channel_tables: vec!["squares"], ..Storage::default() }
}
