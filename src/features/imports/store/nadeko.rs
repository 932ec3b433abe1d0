//! The balances in a database of NadekoBot, versions 4 to 6.

use std::collections::BTreeMap;
use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::{ConnectOptions, Connection, Row, SqliteConnection};

use crate::rules::ids::UserId;
use crate::store::foreign_file_options;

/// The account of the Nadeko that its makers host.
const PUBLIC_NADEKO: UserId = UserId(116_275_390_695_079_945);

pub struct NadekoBalance {
    pub user: UserId,
    /// The cash and the bank together.
    pub coins: i128,
    pub is_bot: bool,
}

/// Reads the balances, stopping at the first user past `max_users`. The file is not changed.
pub async fn read_nadeko(path: &Path, max_users: usize) -> Result<Vec<NadekoBalance>, sqlx::Error> {
    let mut database = foreign_file_options(path).connect().await?;
    let has_a_bank = "SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'BankUsers')";
    let query = if sqlx::query_scalar(has_a_bank).fetch_one(&mut database).await? {
        "SELECT UserId, CurrencyAmount FROM DiscordUser UNION ALL SELECT UserId, Balance FROM BankUsers"
    } else {
        "SELECT UserId, CurrencyAmount FROM DiscordUser"
    };
    let mut balances = BTreeMap::new();
    let mut rows = sqlx::query_as::<_, (i64, i64)>(query).fetch(&mut database);
    while balances.len() <= max_users
        && let Some((user, coins)) = rows.try_next().await?
    {
        *balances.entry(UserId(user)).or_default() += i128::from(coins);
    }
    drop(rows);
    let own = own_account(&mut database).await?;
    database.close().await?;
    let balance =
        |(user, coins)| NadekoBalance { user, coins, is_bot: user == PUBLIC_NADEKO || Some(user) == own };
    Ok(balances.into_iter().map(balance).collect())
}

/// Finds Nadeko's own account, which it stores first and does not mark. A member may be first in a database from
/// an early version, so the first account must also have Nadeko's name, or lack the experience points that
/// members earn by chatting.
async fn own_account(database: &mut SqliteConnection) -> Result<Option<UserId>, sqlx::Error> {
    let first = sqlx::query("SELECT * FROM DiscordUser ORDER BY rowid LIMIT 1");
    let Some(first) = first.fetch_optional(&mut *database).await? else { return Ok(None) };
    // The columns differ between versions, so either of these may be missing.
    let has_its_name =
        first.try_get("Username").is_ok_and(|name: &str| name.to_lowercase().contains("nadeko"));
    let has_no_experience = first.try_get("TotalXp").is_ok_and(|points: i64| points == 0);
    let others_have_some = "SELECT EXISTS (SELECT 1 FROM DiscordUser WHERE TotalXp > 0)";
    let is_own = has_its_name
        || (has_no_experience && sqlx::query_scalar(others_have_some).fetch_one(database).await?);
    Ok(is_own.then_some(UserId(first.try_get("UserId")?)))
}
