//! The typed names of recent picks.

use jiff::SignedDuration;

use crate::rules::ids::{GameId, MemberKey};
use crate::sql;
use crate::store::sql::{Json, SqlRow};
use crate::store::{Result, Storage, Tx};

const KEPT: SignedDuration = SignedDuration::from_hours(7 * 24);

pub fn save(tx: &mut Tx, game: GameId, picker: MemberKey, names: &[String]) {
    let text = "INSERT INTO picks (server, game, member, names, expires) VALUES ($1, $2, $3, $4, $5)
                ON CONFLICT (server, game) DO UPDATE SET names = $4";
    tx.queue([sql!(text, tx.server, game, picker, Json(names.to_vec()), tx.now + KEPT)]);
}

pub async fn load(tx: &mut Tx, game: GameId) -> Result<Option<(MemberKey, Vec<String>)>> {
    let row = tx.first(sql!("SELECT * FROM picks WHERE server = $1 AND game = $2", tx.server, game)).await?;
    Ok(row.as_ref().map(read).transpose()?.map(|(_, picker, names)| (picker, names)))
}

pub async fn all(tx: &mut Tx) -> Result<Vec<(GameId, MemberKey, Vec<String>)>> {
    tx.all(sql!("SELECT * FROM picks WHERE server = $1", tx.server)).await?.iter().map(read).collect()
}

/// Deletes a member's wheels, except those whose result has yet to be shown.
pub fn delete_shown(tx: &mut Tx, picker: MemberKey) {
    let text = "DELETE FROM picks WHERE server = $1 AND member = $2
                AND NOT EXISTS (SELECT 1 FROM jobs WHERE server = $1 AND name = 'pick:' || picks.game)";
    tx.queue([sql!(text, tx.server, picker)]);
}

fn read(row: &SqlRow) -> Result<(GameId, MemberKey, Vec<String>)> {
    Ok((row.get("game")?, row.get("member")?, row.get::<Json<_>>("names")?.0))
}

pub fn storage() -> Storage {
    Storage {
        server_tables: vec!["picks"],
        expiring: vec![("picks", "server, game")],
        exports: vec![("wheels_of_names", "SELECT game, names FROM picks WHERE server = $1 AND member = $2")],
        ..Storage::default()
    }
}
