//! The balances in a database of NadekoBot, versions 4 to 6.

use std::collections::BTreeMap;
use std::path::Path;

use sqlx::{ConnectOptions, Connection};

use super::sqlite_file::{sqlite_options, with_suffix};
use crate::rules::ids::UserId;

/// Each user's cash and bank together. The file is only read.
pub async fn read_nadeko(path: &Path) -> Result<Vec<(UserId, i128)>, sqlx::Error> {
    // Without a log to read, nothing need be made beside the file either.
    let options = sqlite_options(path).read_only(true).immutable(!with_suffix(path, "-wal").exists());
    let mut database = options.connect().await?;
    let has_a_bank = "SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'BankUsers')";
    let query = if sqlx::query_scalar(has_a_bank).fetch_one(&mut database).await? {
        "SELECT UserId, CurrencyAmount FROM DiscordUser UNION ALL SELECT UserId, Balance FROM BankUsers"
    } else {
        "SELECT UserId, CurrencyAmount FROM DiscordUser"
    };
    let rows: Vec<(i64, i64)> = sqlx::query_as(query).fetch_all(&mut database).await?;
    database.close().await?;
    let mut balances = BTreeMap::new();
    for (user, coins) in rows {
        *balances.entry(UserId(user)).or_default() += i128::from(coins);
    }
    Ok(balances.into_iter().collect())
}
