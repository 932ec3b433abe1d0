//! Giveaways and their entrants. Each entrant is a row, so entering costs the same however many have entered.

use std::ops::RangeInclusive;

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::rules::{Giveaway, GiveawayEntry, GiveawayStage};
use crate::chat::handle::MessageHandle;
use crate::rules::ids::{ChannelId, GameId, MemberKey};
use crate::sql;
use crate::store::sql::{Json, SqlRow};
use crate::store::{Invariant, Result, Storage, Tx};

/// How long a giveaway is kept after its end, for rerolls.
const KEPT: SignedDuration = SignedDuration::from_hours(30 * 24);

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredGiveaway {
    pub giveaway: Giveaway,
    pub parent_channel: ChannelId,
    pub handle: MessageHandle,
    /// The places whose spin of the wheel has yet to be shown.
    pub unspun: Vec<usize>,
    /// The places whose winners have yet to be mentioned.
    pub uncalled: Vec<usize>,
}

pub fn save(tx: &mut Tx, stored: &StoredGiveaway) {
    let Giveaway { id, stage, ends, .. } = stored.giveaway;
    let text = "INSERT INTO giveaways (server, game, channel, parent_channel, running, state, expires)
                VALUES ($1, $2, $3, $4, $5, $6, $7)
                ON CONFLICT (server, game) DO UPDATE SET running = $5, state = $6, expires = $7";
    let is_open = stage == GiveawayStage::Open;
    let channel = stored.handle.channel;
    tx.queue([sql!(
        text,
        tx.server,
        id,
        channel,
        stored.parent_channel,
        is_open,
        Json(stored.clone()),
        (!is_open).then(|| ends + KEPT)
    )]);
}

pub async fn load(tx: &mut Tx, game: GameId) -> Result<Option<StoredGiveaway>> {
    let row = tx
        .first(sql!("SELECT state FROM giveaways WHERE server = $1 AND game = $2", tx.server, game))
        .await?;
    row.as_ref().map(state).transpose()
}

/// The first 200 giveaways in the order of [`page`], which is as many as a manager could want to name.
pub async fn all(tx: &mut Tx) -> Result<Vec<StoredGiveaway>> {
    page(tx, 0, 200).await
}

/// A page of giveaways: the running ones and then the others, each newest first.
pub async fn page(tx: &mut Tx, skip: usize, count: usize) -> Result<Vec<StoredGiveaway>> {
    let text =
        "SELECT state FROM giveaways WHERE server = $1 ORDER BY running DESC, game DESC LIMIT $2 OFFSET $3";
    tx.all(sql!(text, tx.server, count, skip)).await?.iter().map(state).collect()
}

pub async fn count(tx: &mut Tx) -> Result<usize> {
    tx.one(sql!("SELECT COUNT(*) AS count FROM giveaways WHERE server = $1", tx.server)).await?.get("count")
}

pub async fn running(tx: &mut Tx) -> Result<Vec<StoredGiveaway>> {
    let text = "SELECT state FROM giveaways WHERE server = $1 AND running = 1 ORDER BY game";
    tx.all(sql!(text, tx.server)).await?.iter().map(state).collect()
}

fn state(row: &SqlRow) -> Result<StoredGiveaway> {
    Ok(row.get::<Json<_>>("state")?.0)
}

pub async fn entry_of(tx: &mut Tx, game: GameId, member: MemberKey) -> Result<Option<GiveawayEntry>> {
    let text = "SELECT * FROM entrants WHERE server = $1 AND game = $2 AND member = $3";
    tx.first(sql!(text, tx.server, game, member)).await?.as_ref().map(entry).transpose()
}

/// Counts the entrants who have not left.
pub async fn count_entrants(tx: &mut Tx, game: GameId) -> Result<usize> {
    let text = "SELECT COUNT(*) AS count FROM entrants WHERE server = $1 AND game = $2 AND is_out = 0";
    tx.one(sql!(text, tx.server, game)).await?.get("count")
}

pub fn enter(tx: &mut Tx, game: GameId, member: MemberKey, number: usize) {
    let text = "INSERT INTO entrants (server, game, member, number, is_out) VALUES ($1, $2, $3, $4, 0)
                ON CONFLICT (server, game, member) DO UPDATE SET is_out = 0";
    tx.queue([sql!(text, tx.server, game, member, number)]);
}

/// Takes an entrant out. They keep their number, and can't win unless they enter again.
pub fn withdraw(tx: &mut Tx, game: GameId, member: MemberKey) {
    let text = "UPDATE entrants SET is_out = 1 WHERE server = $1 AND game = $2 AND member = $3";
    tx.queue([sql!(text, tx.server, game, member)]);
}

pub fn withdraw_from_all(tx: &mut Tx, member: MemberKey) {
    tx.queue([sql!("UPDATE entrants SET is_out = 1 WHERE server = $1 AND member = $2", tx.server, member)]);
}

/// The entrants with these numbers, in the order of entering.
pub async fn entries(
    tx: &mut Tx,
    game: GameId,
    numbers: RangeInclusive<usize>,
) -> Result<Vec<GiveawayEntry>> {
    let text =
        "SELECT * FROM entrants WHERE server = $1 AND game = $2 AND number BETWEEN $3 AND $4 ORDER BY number";

    tx.all(sql!(text, tx.server, game, *numbers.start(), *numbers.end())).await?.iter().map(entry).collect()
}

fn entry(row: &SqlRow) -> Result<GiveawayEntry> {
    Ok(GiveawayEntry { number: row.get("number")?, member: row.get("member")?, is_out: row.get("is_out")? })
}

pub fn storage() -> Storage {
    Storage {
        server_tables: vec!["giveaways", "entrants"],
        expiring: vec![("giveaways", "server, game")],
        invariants: vec![
            Invariant::new(
                "every giveaway that is open or being drawn has a job that will draw it",
                "game",
                "SELECT g.server, game AS id FROM giveaways g
                 LEFT JOIN jobs j ON j.server = g.server AND j.name = 'giveaway:' || game 
                 WHERE (running = 1 OR state LIKE '%\"drawing\":{%') AND j.name IS NULL",
            ),
            Invariant::new(
                "a giveaway's entrants are numbered without a gap",
                "game",
                "SELECT server, game AS id FROM entrants GROUP BY server, game HAVING MAX(number) <> COUNT(*)",
            ),
        ],
        exports: vec![("giveaways", "SELECT game, number FROM entrants WHERE server = $1 AND member = $2")],
        ..Storage::default()
    }
}
