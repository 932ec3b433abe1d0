//! Fills a SQLite database in bulk, with books that `ludus audit` accepts.

use std::time::Instant;

use ludus::store::{Access, Location, Store};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode};
use sqlx::{ConnectOptions, Connection};

use crate::Result;
use crate::world::{SERVER_SPACING, World};

/// Each statement may use `$1` servers, `$2` members in each, `$3` ledger rows for each, and the `$4`
/// between two servers' ids.
const STATEMENTS: [&str; 3] = [
    "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < $1)
     INSERT INTO servers (server) SELECT n * $4 FROM numbers",
    // A ledger row is worth from 100 to 1,600,000 coins, evenly on a logarithmic scale.
    // A band keeps a balance's six highest bits, as the store's do.
    "WITH RECURSIVE
         numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < $2),
         widths (width) AS (SELECT 1 UNION ALL SELECT width * 2 FROM widths WHERE width < 1 << 40),
         draws AS (SELECT server, n, (n * 2654435761 + server) % 1000003 AS draw FROM servers CROSS JOIN numbers),
         wallets AS (SELECT server, n, ((10000 + draw % 10000) << (draw / 10000 % 14)) / 100 * $3 AS coins FROM draws)
     INSERT INTO members (server, member, user_id, name, coins, lives, keys, shields, band, entries)
     SELECT server, n, n, 'Member ' || n, coins, 0, 0, 0,
            coins - coins % (SELECT MAX(width) FROM widths WHERE width * 32 <= coins), $3
     FROM wallets",
    "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < $3)
     INSERT INTO ledger (server, member, entry, item, amount, reason, at)
     SELECT server, member, n, 'coins', coins / entries, 'grant', unixepoch() * 1000
     FROM members CROSS JOIN numbers",
];

/// Gives every member of the world a wallet. A database that was filled so before is left as it is.
pub async fn fill(database: &str, world: &World, rows_each: u32) -> Result<()> {
    let location: Location = database.parse()?;
    let Location::Sqlite(path) = &location else {
        return Err("only SQLite can be filled; `ludus move` then copies it to PostgreSQL".into());
    };
    Store::open(&location, Access::Own).await?.close().await;
    let options = SqliteConnectOptions::new().filename(path).disable_statement_logging();

    let mut connection = options.connect().await?;
    let (held, is_filled): (i64, bool) = sqlx::query_as(
        "SELECT COUNT(*), EXISTS (SELECT 1 FROM members WHERE server = $1 AND user_id = $2) FROM members",
    )
    .bind(i64::from(world.servers) * i64::from(SERVER_SPACING))
    .bind(world.members)
    .fetch_one(&mut connection)
    .await?;
    connection.close().await?;
    if is_filled {
        println!("{:<24}{held} wallets from earlier runs", "database");
        return Ok(());
    } else if held > 0 {
        return Err("that database was not filled with these --wallets and --servers; name a new one".into());
    }

    let started = Instant::now();
    // A write-ahead log would write every page twice.
    let mut connection = options.journal_mode(SqliteJournalMode::Delete).connect().await?;
    let mut transaction = connection.begin().await?;
    for statement in STATEMENTS {
        let query = sqlx::query(statement).bind(world.servers).bind(world.members);
        query.bind(rows_each).bind(SERVER_SPACING).execute(&mut *transaction).await?;
    }
    transaction.commit().await?;
    sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&mut connection).await?;
    connection.close().await?;

    let wallets = u64::from(world.servers) * u64::from(world.members);
    let rows = wallets * u64::from(rows_each);
    let took = started.elapsed();
    println!("{:<24}{wallets} wallets and {rows} ledger rows, filled in {took:.1?}", "database");
    Ok(())
}

/// Gives each server daily totals for this many days, about as many a day as a busy server has.
pub async fn fill_history(database: &str, days: u32) -> Result<()> {
    let history = "WITH RECURSIVE
             days (day) AS (SELECT unixepoch() / 86400 UNION ALL SELECT day - 1 FROM days LIMIT $1),
             hours (hour) AS (SELECT 0 UNION ALL SELECT hour + 1 FROM hours LIMIT 24),
             keys (metric, key) AS (
                 SELECT 'hour', printf('%02d', hour) FROM hours
                 UNION ALL SELECT value, '' FROM json_each('[\"players\", \"new\", \"back-next-day\", \"back-next-week\", \"richest-tenth\"]')
                 UNION ALL SELECT 'games', value FROM json_each('[\"royale\", \"party\", \"payday\", \"duel\", \"bout\", \"spin\"]')
                 UNION ALL SELECT 'coins', value
                 FROM json_each('[\"daily\", \"quest\", \"spin\", \"prize\", \"stake\", \"pot\", \"bout\", \"shop\", \"temper\"]'))
         INSERT OR IGNORE INTO daily_totals (server, day, metric, key, value, expires)
         SELECT server, day, metric, key, CASE metric WHEN 'players' THEN 40 ELSE 1 END + day % 9, (day + 999) * 86400000
         FROM servers, days, keys";
    let mut connection = database.parse::<SqliteConnectOptions>()?.connect().await?;
    sqlx::query(history).bind(days).execute(&mut connection).await?;
    Ok(connection.close().await?)
}
