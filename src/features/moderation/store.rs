//! What striking a name and resetting a server change in the shared tables.

use std::collections::BTreeSet;

use crate::input::blocklist::{Block, Blocklist};
use crate::input::name::numbered;
use crate::rules::ids::{GameId, MemberKey};
use crate::sql;
use crate::store::{Invariant, LoadoutRows, Result, Storage, Tx};

/// A name at a seat, and the column that holds it.
struct SeatName {
    game: GameId,
    seat: i64,
    column: &'static str,
}

/// Every typed name and loadout name on a leaderboard of any season.
pub async fn ranked_names(tx: &mut Tx) -> Result<Vec<String>> {
    let text = "SELECT DISTINCT name FROM standings WHERE server = $1 AND channel = 0 AND name <> ''";
    tx.all(sql!(text, tx.server)).await?.iter().map(|row| row.get("name")).collect()
}

/// The names in the shared tables: those of members, and those on leaderboards and at seats.
pub async fn shared_names(tx: &mut Tx) -> Result<Vec<String>> {
    let text = "SELECT name FROM members WHERE server = $1 AND name <> ''
                UNION SELECT name FROM standings WHERE server = $1 AND name <> ''
                UNION SELECT loadout_name FROM seats WHERE server = $1 AND loadout_name <> ''
                UNION SELECT equipment_name FROM seats WHERE server = $1 AND equipment_name <> ''";
    tx.all(sql!(text, tx.server)).await?.iter().map(|row| row.get("name")).collect()
}

/// Replaces the name of each member that the blocklist rules out with a number.
pub async fn hide_members_names(tx: &mut Tx, blocklist: &Blocklist) -> Result<()> {
    let server = tx.server;
    for row in tx.all(sql!("SELECT member, name FROM members WHERE server = $1", server)).await? {
        if blocklist.rules_out(&row.get::<String>("name")?) {
            let member: MemberKey = row.get("member")?;
            let text = "UPDATE members SET name = $3 WHERE server = $1 AND member = $2";
            tx.queue([sql!(text, server, member, numbered(member))]);
        }
    }
    Ok(())
}

pub async fn games_with_seat_named(tx: &mut Tx, block: &Block) -> Result<BTreeSet<GameId>> {
    Ok(seat_names(tx, block).await?.iter().map(|name| name.game).collect())
}

/// Takes a name off the leaderboards and the seats.
pub async fn strike(tx: &mut Tx, block: &Block) -> Result<()> {
    let server = tx.server;
    for name in ranked_names(tx).await?.into_iter().filter(|name| block.rules_out(name)) {
        tx.unrank(None, &name);
    }
    for SeatName { game, seat, column } in seat_names(tx, block).await? {
        let text = format!("UPDATE seats SET {column} = $4 WHERE server = $1 AND game = $2 AND seat = $3");
        tx.queue([sql!(text, server, game, seat, numbered(seat + 1))]);
    }
    Ok(())
}

async fn seat_names(tx: &mut Tx, block: &Block) -> Result<Vec<SeatName>> {
    let mut found = Vec::new();
    for column in ["loadout_name", "equipment_name"] {
        let text =
            format!("SELECT game, seat, {column} AS name FROM seats WHERE server = $1 AND {column} <> ''");
        for row in tx.all(sql!(text, tx.server)).await? {
            if block.rules_out(&row.get::<String>("name")?) {
                found.push(SeatName { game: row.get("game")?, seat: row.get("seat")?, column });
            }
        }
    }
    Ok(found)
}

pub async fn count_members(tx: &mut Tx) -> Result<i64> {
    let text = "SELECT COUNT(*) AS count FROM members WHERE server = $1 AND user_id IS NOT NULL";
    tx.one(sql!(text, tx.server)).await?.get("count")
}

/// Resets the scores that belong to no member: those of typed names, and the wins of loadouts.
pub fn reset_ownerless(tx: &mut Tx, loadouts: impl IntoIterator<Item = LoadoutRows>) {
    let server = tx.server;
    tx.queue([sql!("DELETE FROM standings WHERE server = $1 AND member IS NULL", server)]);
    let no_wins =
        |rows: LoadoutRows| sql!(format!("UPDATE {} SET wins = 0 WHERE server = $1", rows.table), server);
    tx.queue(loadouts.into_iter().map(no_wins));
}

pub fn storage() -> Storage {
    Storage {
        invariants: vec![
            Invariant::new(
                "a server's members wait for its reset exactly as long as that is under way",
                "server",
                "SELECT server, server AS id FROM servers s
                 WHERE is_resetting <> (SELECT COUNT(*) FROM jobs j WHERE j.server = s.server AND name = 'reset-members')",
            ),
        ],
        ..Storage::default()
    }
}
