//! Imported balances that wait for their owner's wallet, and the total that was imported for each member.
//!
//! A balance waits as its file gave it. Only when it is paid is it compared with its owner's total.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use crate::rules::ids::{MemberKey, UserId};
use crate::rules::tags::Reason;
use crate::rules::wallet::{Item, TOP, Wallet};
use crate::store::sql::{Query, Value};
use crate::store::{Result, Tx, digest};
use crate::{row, sql};

pub const IMPORTED: Reason = Reason::new("import");

#[derive(Serialize)]
pub struct WaitingBalance {
    pub coins: i64,
    /// Whether it is paid in full, whatever was imported before.
    pub adds: bool,
}

impl WaitingBalance {
    /// Adds this balance to its owner's imported `total`, and returns the coins that they get.
    fn raise(&self, total: &mut i64) -> i64 {
        let rise = if self.adds { self.coins } else { (self.coins - *total).max(0) };
        *total = (*total + rise).min(TOP);
        rise
    }
}

/// The coins that each of the user's waiting balances will bring.
pub async fn waiting_coins(tx: &mut Tx, user: UserId) -> Result<Vec<i64>> {
    let balances = waiting_balances_of(tx, user).await?;
    if balances.is_empty() {
        return Ok(Vec::new());
    }
    let mut total = imported_totals(tx, &[user]).await?.remove(&user).unwrap_or(0);
    Ok(balances.iter().map(|balance| balance.raise(&mut total)).collect())
}

/// The wallet that a user who was looked up and not found would start with.
pub async fn opening_wallet(tx: &mut Tx, user: UserId) -> Result<Wallet> {
    let mut wallet = tx.welcome_wallet(user);
    for coins in waiting_coins(tx, user).await? {
        wallet.gain(Item::Coins, coins);
    }
    Ok(wallet)
}

/// Whether imported coins wait for anyone in the server.
pub async fn has_waiting_coins(tx: &mut Tx) -> Result<bool> {
    let text = "SELECT coins FROM waiting_coins WHERE server = $1 AND expires > $2 LIMIT 1";
    Ok(tx.first(sql!(text, tx.server, tx.now)).await?.is_some())
}

/// For each of these users, what has been imported so far, whether it was paid or still waits.
pub async fn imported_so_far(tx: &mut Tx, users: &[UserId]) -> Result<Vec<i64>> {
    let totals = imported_totals(tx, users).await?;
    let digests: Vec<String> = users.iter().map(|&user| digest(tx.server, user)).collect();
    let waiting = waiting_balances(tx, &digests).await?;
    let so_far = |(user, digest)| {
        let mut total = totals.get(user).copied().unwrap_or(0);
        for balance in waiting.get(digest).into_iter().flatten() {
            balance.raise(&mut total);
        }
        total
    };
    Ok(users.iter().zip(&digests).map(so_far).collect())
}

/// Gives these members whatever waits for them.
pub(super) async fn pay_waiting_coins(tx: &mut Tx, owners: &[(UserId, MemberKey)]) -> Result<()> {
    let digests: Vec<String> = owners.iter().map(|&(user, _)| digest(tx.server, user)).collect();
    let waiting = take_waiting_balances(tx, &digests).await?;
    if waiting.is_empty() {
        return Ok(());
    }
    let users: Vec<UserId> = owners.iter().map(|&(user, _)| user).collect();
    let totals = imported_totals(tx, &users).await?;
    let mut raised = Vec::new();
    for (&(user, member), digest) in owners.iter().zip(&digests) {
        let Some(balances) = waiting.get(digest) else { continue };
        let since_entry = tx.account(member).await?.ledger_length();
        let mut total = totals.get(&user).copied().unwrap_or(0);
        for balance in balances {
            tx.gain(member, Item::Coins, balance.raise(&mut total), IMPORTED, None).await?;
        }
        raised.push(row![tx.server, member, total, since_entry]);
    }
    save_imported_totals(tx, &raised);
    Ok(())
}

/// Counts the member's waiting balances and the `later` ones as imported, and pays none of them.
pub(super) async fn withhold_waiting_coins(
    tx: &mut Tx,
    user: UserId,
    member: MemberKey,
    later: Vec<WaitingBalance>,
) -> Result<()> {
    let waiting = take_waiting_balances(tx, &[digest(tx.server, user)]).await?;
    let mut total = imported_totals(tx, &[user]).await?.remove(&user).unwrap_or(0);
    for balance in waiting.into_values().flatten().chain(later) {
        balance.raise(&mut total);
    }
    if total > 0 {
        let since_entry = tx.account(member).await?.ledger_length();
        save_imported_totals(tx, &[row![tx.server, member, total, since_entry]]);
    }
    Ok(())
}

pub async fn waiting_balances_of(tx: &mut Tx, user: UserId) -> Result<Vec<WaitingBalance>> {
    let waiting = waiting_balances(tx, &[digest(tx.server, user)]).await?;
    Ok(waiting.into_values().flatten().collect())
}

/// Unexpired waiting balances by their owner's digest, in the order in which their imports were confirmed.
async fn waiting_balances(tx: &mut Tx, digests: &[String]) -> Result<BTreeMap<String, Vec<WaitingBalance>>> {
    let text = "SELECT digest, w.coins, adds FROM waiting_coins w
                JOIN imports i ON i.server = w.server AND i.import = w.import
                WHERE w.server = $1 AND expires > $2 AND digest";
    let query = among(sql!(text, tx.server, tx.now), digests.iter().flat_map(|digest| row![*digest]));
    let mut waiting = BTreeMap::<String, Vec<_>>::new();
    for row in tx.all(query.followed_by("ORDER BY confirmed_at, w.import")).await? {
        let balance = WaitingBalance { coins: row.get("coins")?, adds: row.get("adds")? };
        waiting.entry(row.get("digest")?).or_default().push(balance);
    }
    Ok(waiting)
}

async fn take_waiting_balances(
    tx: &mut Tx,
    digests: &[String],
) -> Result<BTreeMap<String, Vec<WaitingBalance>>> {
    let waiting = waiting_balances(tx, digests).await?;
    if !waiting.is_empty() {
        let delete = sql!("DELETE FROM waiting_coins WHERE server = $1 AND digest", tx.server);
        tx.queue([among(delete, digests.iter().flat_map(|digest| row![*digest]))]);
    }
    Ok(waiting)
}

async fn imported_totals(tx: &mut Tx, users: &[UserId]) -> Result<HashMap<UserId, i64>> {
    let text = "SELECT user_id,
                       (SELECT t.coins FROM imported_totals t WHERE t.server = $1 AND t.member = m.member) AS total
                FROM members m WHERE server = $1 AND user_id";
    let rows = tx.all(among(sql!(text, tx.server), users.iter().flat_map(|user| row![*user]))).await?;
    rows.iter().map(|row| Ok((row.get("user_id")?, row.get::<Option<i64>>("total")?.unwrap_or(0)))).collect()
}

fn save_imported_totals(tx: &mut Tx, rows: &[Vec<Value>]) {
    let on_conflict = "ON CONFLICT (server, member) DO UPDATE SET coins = excluded.coins";
    tx.queue(Query::insert_all("imported_totals (server, member, coins, since_entry)", rows, on_conflict));
}

/// Ends the query with `IN` and the values, of which there must be at least one.
fn among(mut query: Query, values: impl Iterator<Item = Value>) -> Query {
    let first = query.arguments.len() + 1;
    query.arguments.extend(values);
    let places: Vec<String> = (first..=query.arguments.len()).map(|place| format!("${place}")).collect();
    query.followed_by(&format!("IN ({})", places.join(",")))
}
