//! Rewards, their awards, and the roles that the bot has given.

use jiff::SignedDuration;

use super::rules::{Award, AwardState, Holding, Reward};
use crate::chat::handle::MessageHandle;
use crate::rules::ids::{AwardId, GameId, MemberKey, RewardId, RoleId};
use crate::rules::reward::RewardLabel;
use crate::store::sql::{Json, Query, SqlRow};
use crate::store::{CallerCheck, Invariant, Result, Storage, Tx};
use crate::{columns, sql};

columns!(Integer for RewardId, AwardId: |id| id.0, |n| Some(Self(n)));
columns!(Text for AwardState: ToString::to_string, |text| text.parse().ok());

pub const HAS_HOLDINGS: CallerCheck = CallerCheck {
    name: "has_holdings",
    select: "COUNT(*) FROM holdings WHERE server = $1 AND member = m.member",
};
const AWARDS: &str =
    "SELECT a.*, name FROM awards a JOIN rewards r ON r.server = a.server AND r.reward = a.reward
                      WHERE a.server = $1";

/// The server's rewards, oldest first, without those that were removed.
pub async fn rewards(tx: &mut Tx) -> Result<Vec<Reward>> {
    let text = "SELECT * FROM rewards WHERE server = $1 AND is_removed = 0 ORDER BY reward";
    tx.all(sql!(text, tx.server)).await?.iter().map(read_reward).collect()
}

pub async fn reward(tx: &mut Tx, id: RewardId) -> Result<Option<Reward>> {
    let text = "SELECT * FROM rewards WHERE server = $1 AND reward = $2 AND is_removed = 0";
    tx.first(sql!(text, tx.server, id)).await?.as_ref().map(read_reward).transpose()
}

pub fn save_reward(tx: &mut Tx, Reward { id, name, role, days, price, stock }: &Reward) {
    let text = "INSERT INTO rewards (server, reward, name, role, days, price, stock, supplied, is_removed)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $7, 0)
                ON CONFLICT (server, reward) DO UPDATE SET name = $3, role = $4, days = $5, price = $6, stock = $7,
                    supplied = $7 + (SELECT COUNT(*) FROM awards WHERE server = $1 AND reward = $2)";
    tx.queue([sql!(text, tx.server, *id, *name, *role, *days, *price, *stock)]);
}

/// Marks a reward as removed. Its row stays, for the awards that name it.
pub fn remove_reward(tx: &mut Tx, id: RewardId) {
    tx.queue([sql!("UPDATE rewards SET is_removed = 1 WHERE server = $1 AND reward = $2", tx.server, id)]);
}

/// Makes an award of a reward, which must not be sold out. The award is held until it is saved with a member.
pub async fn take_from_stock(tx: &mut Tx, reward: &Reward, game: Option<GameId>, paid: i64) -> Result<Award> {
    let award = Award {
        id: AwardId(tx.next_number("award").await?),
        reward: reward.label(),
        state: AwardState::Held,
        member: None,
        role: reward.role,
        lasts: reward.days.map(|days| SignedDuration::from_hours(24 * days)),
        until: None,
        paid,
        at: tx.now,
    };
    let insert = "INSERT INTO awards (server, award, reward, state, game, role, seconds, paid, at)
                  VALUES ($1, $2, $3, 'held', $4, $5, $6, $7, $8)";
    tx.queue([
        sql!("UPDATE rewards SET stock = stock - 1 WHERE server = $1 AND reward = $2", tx.server, reward.id),
        sql!(insert, tx.server, award.id, reward.id, game, award.role, award.lasts, paid, award.at),
    ]);
    Ok(award)
}

pub fn return_to_stock(tx: &mut Tx, award: &Award) {
    tx.queue([
        sql!(
            "UPDATE rewards SET stock = stock + 1 WHERE server = $1 AND reward = $2",
            tx.server,
            award.reward.id
        ),
        sql!("DELETE FROM awards WHERE server = $1 AND award = $2", tx.server, award.id),
    ]);
}

/// Updates an award. `handle` is where to tell its member if the role can't be given.
pub fn save_award(tx: &mut Tx, award: &Award, handle: Option<MessageHandle>) {
    let text = "UPDATE awards SET state = $3, member = $4, handle = $5, at = $6, seconds = $7, until = $8
                WHERE server = $1 AND award = $2";
    tx.queue([sql!(
        text,
        tx.server,
        award.id,
        award.state,
        award.member,
        handle.map(Json),
        award.at,
        award.lasts,
        award.until
    )]);
}

pub async fn handle_for(tx: &mut Tx, award: AwardId) -> Result<Option<MessageHandle>> {
    let row = tx.one(sql!("SELECT handle FROM awards WHERE server = $1 AND award = $2", tx.server, award));
    Ok(row.await?.get::<Option<Json<MessageHandle>>>("handle")?.map(|handle| handle.0))
}

pub async fn awards_of_game(tx: &mut Tx, game: GameId) -> Result<Vec<Award>> {
    awards(tx, sql!(format!("{AWARDS} AND game = $2"), tx.server, game)).await
}

pub async fn awards_of_member(tx: &mut Tx, member: MemberKey) -> Result<Vec<Award>> {
    awards(tx, sql!(format!("{AWARDS} AND member = $2"), tx.server, member)).await
}

pub async fn awards_of_role(tx: &mut Tx, member: MemberKey, role: RoleId) -> Result<Vec<Award>> {
    awards(tx, sql!(format!("{AWARDS} AND member = $2 AND a.role = $3"), tx.server, member, role)).await
}

pub async fn awards_in(tx: &mut Tx, state: AwardState) -> Result<Vec<Award>> {
    awards(tx, sql!(format!("{AWARDS} AND state = $2"), tx.server, state)).await
}

/// Whether a reward gives this role, or did so and a member still has it from the bot.
pub async fn is_a_rewards_role(tx: &mut Tx, role: RoleId) -> Result<bool> {
    let text = "SELECT role FROM rewards WHERE server = $1 AND role = $2 AND is_removed = 0
                UNION ALL SELECT role FROM holdings WHERE server = $1 AND role = $2 LIMIT 1";
    Ok(tx.first(sql!(text, tx.server, role)).await?.is_some())
}

pub async fn holdings(tx: &mut Tx, member: MemberKey) -> Result<Vec<Holding>> {
    let text = "SELECT role, is_given, retry_at FROM holdings WHERE server = $1 AND member = $2";
    let rows = tx.all(sql!(text, tx.server, member)).await?;
    rows.iter().map(read_holding).collect()
}

pub async fn holding(tx: &mut Tx, member: MemberKey, role: RoleId) -> Result<Option<Holding>> {
    Ok(holdings(tx, member).await?.into_iter().find(|holding| holding.role == role))
}

pub fn save_holding(tx: &mut Tx, member: MemberKey, holding: Holding) {
    let text = "INSERT INTO holdings (server, member, role, is_given, retry_at) VALUES ($1, $2, $3, $4, $5)
                ON CONFLICT (server, member, role) DO UPDATE SET is_given = $4, retry_at = $5";
    tx.queue([sql!(text, tx.server, member, holding.role, holding.is_given, holding.retry_at)]);
}

/// Deletes a member's holding of a role, or everyone's if `member` is None.
pub fn drop_holding(tx: &mut Tx, member: Option<MemberKey>, role: RoleId) {
    let text = "DELETE FROM holdings WHERE server = $1 AND ($2 IS NULL OR member = $2) AND role = $3";
    tx.queue([sql!(text, tx.server, member, role)]);
}

/// Runs a query for awards, and returns them oldest first.
async fn awards(tx: &mut Tx, query: Query) -> Result<Vec<Award>> {
    let mut awards = tx.all(query).await?.iter().map(read_award).collect::<Result<Vec<_>>>()?;
    awards.sort_by_key(|award| award.id);
    Ok(awards)
}

fn read_reward(row: &SqlRow) -> Result<Reward> {
    Ok(Reward {
        id: row.get("reward")?,
        name: row.get("name")?,
        role: row.get("role")?,
        days: row.get("days")?,
        price: row.get("price")?,
        stock: row.get("stock")?,
    })
}

fn read_holding(row: &SqlRow) -> Result<Holding> {
    Ok(Holding { role: row.get("role")?, is_given: row.get("is_given")?, retry_at: row.get("retry_at")? })
}

fn read_award(row: &SqlRow) -> Result<Award> {
    Ok(Award {
        id: row.get("award")?,
        reward: RewardLabel { id: row.get("reward")?, name: row.get("name")? },
        state: row.get("state")?,
        member: row.get("member")?,
        role: row.get("role")?,
        lasts: row.get("seconds")?,
        until: row.get("until")?,
        paid: row.get("paid")?,
        at: row.get("at")?,
    })
}

pub fn storage() -> Storage {
    Storage {
        server_tables: vec!["rewards", "awards", "holdings"],
        exports: vec![
            (
                "rewards",
                "SELECT name, state, paid, at, until FROM awards a
                 JOIN rewards r ON r.server = a.server AND r.reward = a.reward WHERE a.server = $1 AND member = $2",
            ),
            ("roles", "SELECT CAST(role AS TEXT) AS role FROM holdings WHERE server = $1 AND member = $2"),
        ],
        invariants: vec![
            Invariant::new(
                "no member has been paid a game's prize twice",
                "game",
                "SELECT server, game AS id FROM ledger WHERE reason = 'event-prize' AND amount > 0 AND game IS NOT NULL
                 GROUP BY server, game, member HAVING COUNT(*) > 1",
            ),
            Invariant::new(
                "every reward's stock and awards add up to what was supplied",
                "reward",
                "SELECT r.server, r.reward AS id FROM rewards r LEFT JOIN awards a ON a.server = r.server AND a.reward = r.reward
                 GROUP BY r.server, r.reward, stock, supplied HAVING stock + COUNT(award) <> supplied",
            ),
            Invariant::new(
                "what members paid for rewards, less refunds, is in their awards",
                "member",
                "SELECT server, member AS id FROM (
                     SELECT server, member, amount FROM ledger WHERE reason IN ('reward', 'reward-refund')
                     UNION ALL SELECT server, member, paid FROM awards WHERE paid > 0) both_sides
                 GROUP BY server, member HAVING SUM(amount) <> 0",
            ),
            Invariant::new(
                "every role that is to be given or taken back has its job",
                "member",
                "SELECT due.server, member AS id FROM (
                     SELECT server, member, role FROM awards WHERE state = 'giving'
                     UNION SELECT server, member, role FROM holdings h WHERE retry_at IS NULL AND NOT EXISTS (
                         SELECT 1 FROM awards a WHERE a.server = h.server AND a.member = h.member AND a.role = h.role
                                                  AND state = 'given' AND until IS NULL)) due
                 LEFT JOIN jobs j ON j.server = due.server AND j.name = 'role:' || member || ':' || role WHERE j.name IS NULL",
            ),
            Invariant::new(
                "an award has an end only while its timed role is given",
                "award",
                "SELECT server, award AS id FROM awards WHERE (until IS NOT NULL) <> (state = 'given' AND seconds IS NOT NULL)",
            ),
            Invariant::new(
                "no finished game holds a reward, and no forgotten member has a claim",
                "award",
                "SELECT a.server, award AS id FROM awards a
                 LEFT JOIN proofs p ON p.server = a.server AND p.game = a.game
                 LEFT JOIN members m ON m.server = a.server AND m.member = a.member
                 WHERE (state = 'held' AND p.game IS NOT NULL) OR (state IN ('giving', 'owed') AND user_id IS NULL)",
            ),
        ],
        ..Storage::default()
    }
}
