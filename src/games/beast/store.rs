//! Beasts, what each member has done to them, and Caesar's settings.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::rules::{BEASTS_REMEMBERED, Beast};
use crate::chat::handle::MessageHandle;
use crate::input::name::Name;
use crate::rules::allowance::Allowance;
use crate::rules::dice::Secret;
use crate::rules::ids::{ChannelId, GameId, MemberKey};
use crate::rules::member::Member;
use crate::rules::tags::LeaderboardName;
use crate::sql;
use crate::store::sql::{Json, SqlRow};
use crate::store::{Invariant, MemberTable, Result, ServerSetting, Storage, Tx, member};

pub const BEAST: LeaderboardName = LeaderboardName::new("beast");
const HUNTERS_KEPT: SignedDuration = SignedDuration::from_hours(21 * 24);
const BEASTS_KEPT: SignedDuration = SignedDuration::from_hours(60 * 24);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct BeastSettings {
    /// Where the beast is posted.
    pub channel: Option<ChannelId>,
    /// The reward that is drawn when a beast next falls.
    pub prize: Option<Prize>,
}

impl ServerSetting for BeastSettings {
    const NAME: &'static str = "beast";
}

/// A reward or coins, or both, held for a draw. `game` is the draw's number.
#[derive(Clone, Serialize, Deserialize)]
pub struct Prize {
    pub name: Option<Name>,
    pub coins: Option<i64>,
    pub game: GameId,
    pub secret: Secret,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredBeast {
    pub beast: Beast,
    /// Its number on the ledger.
    pub game: GameId,
    /// Its message in the channel that a manager has named.
    pub handle: Option<MessageHandle>,
    /// The message that announced its fall.
    pub announcement: Option<MessageHandle>,
    /// The reward that was drawn at its fall, and who got it.
    pub drawn: Option<(Prize, MemberKey)>,
}

/// What a member has done to one beast.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// The beast's attack that was the member's first. It stands for the member in a reward's draw.
    pub number: i64,
    pub attacks: i64,
    pub damage: i64,
    /// None until the beast has ended, and the member has been paid for the first time.
    pub paid: Option<i64>,
}

fn tally_in(row: &SqlRow) -> Result<Tally> {
    Ok(Tally {
        number: row.get("number")?,
        attacks: row.get("attacks")?,
        damage: row.get("damage")?,
        paid: row.get("paid")?,
    })
}

pub async fn load(tx: &mut Tx, week: i64) -> Result<Option<StoredBeast>> {
    let row =
        tx.first(sql!("SELECT state FROM beasts WHERE server = $1 AND week = $2", tx.server, week)).await?;
    row.map(|row| Ok(row.get::<Json<_>>("state")?.0)).transpose()
}

/// A week's beast as it is stored, or as it would be if it were attacked now.
pub async fn current(tx: &mut Tx, week: i64) -> Result<Beast> {
    match load(tx, week).await? {
        Some(stored) => Ok(stored.beast),
        None => unhunted(tx, week).await,
    }
}

/// The beast that a week gets.
pub async fn unhunted(tx: &mut Tx, week: i64) -> Result<Beast> {
    let text =
        "SELECT state FROM beasts WHERE server = $1 AND week < $2 AND damage > 0 ORDER BY week DESC LIMIT $3";
    let rows = tx.all(sql!(text, tx.server, week, BEASTS_REMEMBERED)).await?;
    let earlier = rows.iter().map(|row| Ok(row.get::<Json<StoredBeast>>("state")?.0.beast));
    let mut earlier: Vec<Beast> = earlier.collect::<Result<_>>()?;
    // Last week's may have escaped so lately that its job has not yet run.
    earlier.iter_mut().for_each(|beast| beast.escape(0));
    Ok(Beast::after(&earlier, week))
}

pub fn save(tx: &mut Tx, stored: &StoredBeast) {
    let text =
        "INSERT INTO beasts (server, week, game, damage, has_ended, state) VALUES ($1, $2, $3, $4, $5, $6)
                ON CONFLICT (server, week) DO UPDATE SET damage = $4, has_ended = $5, state = $6";
    let Beast { week, damage, ending, .. } = stored.beast;
    tx.queue([sql!(text, tx.server, week, stored.game, damage, ending.is_some(), Json(stored.clone()))]);
}

/// Marks a beast's week as over, so that it is deleted once no later beast needs it.
pub fn close(tx: &mut Tx, week: i64) {
    tx.queue([sql!(
        "UPDATE beasts SET expires = $3 WHERE server = $1 AND week = $2",
        tx.server,
        week,
        tx.now + BEASTS_KEPT
    )]);
}

pub async fn allowance(tx: &mut Tx, member: MemberKey) -> Result<Allowance> {
    let text = "SELECT state FROM beast_allowances WHERE server = $1 AND member = $2";
    let row = tx.first(sql!(text, tx.server, member)).await?;
    row.map_or(Ok(Allowance::default()), |row| Ok(row.get::<Json<_>>("state")?.0))
}

pub fn save_allowance(tx: &mut Tx, member: MemberKey, allowance: Allowance) {
    let text = "INSERT INTO beast_allowances (server, member, state) VALUES ($1, $2, $3)
                ON CONFLICT (server, member) DO UPDATE SET state = $3";
    tx.queue([sql!(text, tx.server, member, Json(allowance))]);
}

pub async fn tally(tx: &mut Tx, member: MemberKey, week: i64) -> Result<Option<Tally>> {
    let text = "SELECT * FROM beast_hunters WHERE server = $1 AND member = $2 AND week = $3";
    tx.first(sql!(text, tx.server, member, week)).await?.as_ref().map(tally_in).transpose()
}

/// Adds a round to a member's tally, and marks them as one who may be owed coins.
pub fn add_round(tx: &mut Tx, member: MemberKey, beast: &Beast, is_new_attack: bool, damage: i64) {
    let text = "INSERT INTO beast_hunters (server, member, week, number, attacks, damage) VALUES ($1, $2, $3, $4, $5, $6)
                ON CONFLICT (server, member, week) DO UPDATE
                SET attacks = beast_hunters.attacks + $5, damage = beast_hunters.damage + $6, expires = NULL";
    tx.queue([sql!(text, tx.server, member, beast.week, beast.attacks, is_new_attack, damage)]);
}

/// Some of the members who may be owed coins for a week.
pub async fn unpaid(tx: &mut Tx, week: i64, count: usize) -> Result<Vec<(MemberKey, Tally)>> {
    let text = "SELECT * FROM beast_hunters WHERE server = $1 AND week = $2 AND expires IS NULL ORDER BY member LIMIT $3";
    let rows = tx.all(sql!(text, tx.server, week, count)).await?;
    rows.iter().map(|row| Ok((row.get("member")?, tally_in(row)?))).collect()
}

pub fn mark_paid(tx: &mut Tx, member: MemberKey, week: i64, paid: i64) {
    let text =
        "UPDATE beast_hunters SET paid = $4, expires = $5 WHERE server = $1 AND member = $2 AND week = $3";
    tx.queue([sql!(text, tx.server, member, week, paid, tx.now + HUNTERS_KEPT)]);
}

/// The members who have dealt most damage, with that damage.
pub async fn leaders(tx: &mut Tx, week: i64, count: usize) -> Result<Vec<(Member, i64)>> {
    let text = "SELECT m.member, user_id, name, avatar, damage FROM beast_hunters h
                JOIN members m ON m.server = h.server AND m.member = h.member
                WHERE h.server = $1 AND week = $2 ORDER BY damage DESC, number LIMIT $3";
    let mut leaders = Vec::new();
    for row in tx.all(sql!(text, tx.server, week, count)).await? {
        leaders.extend(member(&row)?.zip(row.get("damage")?));
    }
    Ok(leaders)
}

/// The hunters who are no newcomers, each with their number.
pub async fn candidates(tx: &mut Tx, week: i64) -> Result<Vec<(i64, MemberKey)>> {
    let text = "SELECT number, h.member FROM beast_hunters h JOIN members m ON m.server = h.server AND m.member = h.member
                WHERE h.server = $1 AND week = $2 AND ($3 = 0 OR COALESCE(arrived_at, 0) <= $4) ORDER BY number";
    let days = tx.settings.policy.newcomer_days();
    let rows =
        tx.all(sql!(text, tx.server, week, days, tx.now - SignedDuration::from_hours(24 * days))).await?;
    rows.iter().map(|row| Ok((row.get("number")?, row.get("member")?))).collect()
}

pub fn storage() -> Storage {
    Storage {
        server_tables: vec!["beasts"],
        member_tables: vec![
            MemberTable::new("beast_allowances").exported_as("beast_attacks_left", "state"),
            MemberTable::new("beast_hunters").exported_as("beast_hunts", "week, number, attacks, damage, paid"),
        ],
        expiring: vec![("beasts", "server, week"), ("beast_hunters", "server, member, week")],
        invariants: vec![
            Invariant::new(
                "no beast has taken less damage than its hunters have dealt",
                "week",
                "SELECT b.server, b.week AS id FROM beasts b JOIN beast_hunters h ON h.server = b.server AND h.week = b.week
                 GROUP BY b.server, b.week, b.damage HAVING SUM(h.damage) > b.damage",
            ),
            Invariant::new(
                "what a beast has paid each hunter is on their ledger, once",
                "member",
                "SELECT h.server, h.member AS id FROM beast_hunters h JOIN beasts b ON b.server = h.server AND b.week = h.week
                 WHERE COALESCE(paid, 0) <> (SELECT COALESCE(SUM(amount), 0) FROM ledger l
                                WHERE l.server = h.server AND l.member = h.member AND reason = 'beast' AND l.game = b.game)",
            ),
            Invariant::new(
                "every hunter who is owed coins has a job that pays them",
                "member",
                "SELECT h.server, member AS id FROM beast_hunters h JOIN beasts b ON b.server = h.server AND b.week = h.week
                 LEFT JOIN jobs j ON j.server = h.server AND j.name = 'beast-pay:' || h.week
                 WHERE has_ended = 1 AND h.expires IS NULL AND j.name IS NULL",
            ),
            Invariant::new(
                "every beast has a job that ends its week",
                "week",
                "SELECT b.server, week AS id FROM beasts b LEFT JOIN jobs j ON j.server = b.server AND j.name = 'beast-week:' || week
                 WHERE expires IS NULL AND j.name IS NULL",
            ),
        ],
        ..Storage::default()
    }
}
