//! What royales keep beside their tables: cheers, who has been paid today, and what the server has seen.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use crate::games::candy::rules::royale::District;
use crate::games::candy::rules::theme::History;
use crate::rules::ids::{GameId, MemberKey};
use crate::store::sql::{Json, Query};
use crate::store::{MemberTable, Result, ServerSetting, Storage, Tx};
use crate::{row, sql};

const KEPT: SignedDuration = SignedDuration::from_hours(48);

impl ServerSetting for History {
    const NAME: &'static str = "royale-history";
}

/// What a cheer needs to know of a royale's current round.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredRound {
    pub number: u32,
    pub still_in: Vec<MemberKey>,
    pub districts: Vec<District>,
}

pub fn save_round(tx: &mut Tx, game: GameId, round: StoredRound) {
    let text = "INSERT INTO royale_rounds (server, game, state, expires) VALUES ($1, $2, $3, $4)
                ON CONFLICT (server, game) DO UPDATE SET state = $3, expires = $4";
    tx.queue([sql!(text, tx.server, game, Json(round), tx.now + KEPT)]);
}

/// None once the game is over.
pub async fn round(tx: &mut Tx, game: GameId) -> Result<Option<StoredRound>> {
    let text = "SELECT r.state FROM royale_rounds r JOIN tables t ON t.server = r.server AND t.game = r.game
                WHERE r.server = $1 AND r.game = $2 AND running = 1";
    tx.first(sql!(text, tx.server, game)).await?.map(|row| Ok(row.get::<Json<_>>("state")?.0)).transpose()
}

pub fn save_cheer(tx: &mut Tx, game: GameId, member: MemberKey, district: District) {
    let text = "INSERT INTO cheers (server, game, member, district, expires) VALUES ($1, $2, $3, $4, $5)
                ON CONFLICT (server, game, member) DO UPDATE SET district = $4";
    tx.queue([sql!(text, tx.server, game, member, district, tx.now + KEPT)]);
}

/// Deletes a game's cheers, and returns them.
pub async fn take_cheers(tx: &mut Tx, game: GameId) -> Result<Vec<(MemberKey, District)>> {
    let rows = tx
        .all(sql!("SELECT member, district FROM cheers WHERE server = $1 AND game = $2", tx.server, game))
        .await?;
    tx.queue([sql!("DELETE FROM cheers WHERE server = $1 AND game = $2", tx.server, game)]);
    rows.iter().map(|row| Ok((row.get("member")?, row.get("district")?))).collect()
}

/// The members whom at least this many royales have paid on a day.
pub async fn paid_often(tx: &mut Tx, day: i64, games: i64) -> Result<Vec<MemberKey>> {
    let text = "SELECT member FROM paid_royales WHERE server = $1 AND day = $2 AND games >= $3";
    tx.all(sql!(text, tx.server, day, games)).await?.iter().map(|row| row.get("member")).collect()
}

pub fn count_paid(tx: &mut Tx, day: i64, members: &[MemberKey]) {
    let rows: Vec<_> =
        members.iter().map(|member| row![tx.server, day, *member, 1_i64, tx.now + KEPT]).collect();
    let add_up = "ON CONFLICT (server, day, member) DO UPDATE SET games = paid_royales.games + 1";
    tx.queue(Query::insert_all("paid_royales (server, day, member, games, expires)", &rows, add_up));
}

pub fn storage() -> Storage {
    Storage {
        server_tables: vec!["royale_rounds"],
        member_tables: vec![
            MemberTable::new("cheers").exported_as("cheers", "game, district"),
            MemberTable::new("paid_royales").exported_as("paid_royales", "day, games"),
        ],
        expiring: vec![
            ("royale_rounds", "server, game"),
            ("cheers", "server, game, member"),
            ("paid_royales", "server, day, member"),
        ],
        ..Storage::default()
    }
}
