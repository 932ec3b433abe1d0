//! The end of a season: wallets and loadouts' wins, which keep changing, are copied into standings.

use crate::rules::ids::MemberKey;
use crate::rules::tags::LeaderboardName;
use crate::sql;
use crate::store::{LoadoutRows, Result, Storage, Tx, band};

/// Wallets copied in one step: few enough that no other request waits long.
const WALLETS_AT_ONCE: i64 = 500;

/// Starts to copy the season's wallets. A trigger copies any wallet that is about to change, and
/// [`freeze_more_wallets`] copies the rest.
pub fn begin_freezing_wallets(tx: &mut Tx, leaderboard: &LeaderboardName) {
    tx.write_accounts();
    let text = "INSERT INTO freezes (server, season, board, done_up_to, last_member)
                SELECT $1, $2, $3, 0, COALESCE(MAX(member), 0) FROM members WHERE server = $1";
    tx.queue([sql!(text, tx.server, tx.settings.season, *leaderboard)]);
}

/// Copies the next batch of wallets into standings. Returns whether any are left.
pub async fn freeze_more_wallets(tx: &mut Tx) -> Result<bool> {
    // The padded key keeps equal balances in the order that they had.
    let copy = "INSERT INTO standings
            (server, board, season, channel, entrant, member, name, score, tiebreak, band, wins, games, rating)
                SELECT m.server, board, season, 0, CAST(1000000000 + member AS TEXT), member, NULL, coins, 0, band, 0, 0, NULL
                FROM freezes f CROSS JOIN members m
                WHERE f.server = $1 AND m.server = $1 AND member > done_up_to AND member <= done_up_to + $2
                  AND member + 0 <= last_member AND user_id + 0 IS NOT NULL
                ON CONFLICT DO NOTHING";
    tx.queue([
        sql!(copy, tx.server, WALLETS_AT_ONCE),
        sql!("UPDATE freezes SET done_up_to = done_up_to + $2 WHERE server = $1", tx.server, WALLETS_AT_ONCE),
        sql!("DELETE FROM freezes WHERE server = $1 AND done_up_to >= last_member", tx.server),
    ]);
    Ok(!tx.all(sql!("SELECT season FROM freezes WHERE server = $1", tx.server)).await?.is_empty())
}

/// Copies this season's loadouts into standings, and resets their wins to zero.
pub async fn freeze_loadouts(tx: &mut Tx, leaderboard: &LeaderboardName, rows: LoadoutRows) -> Result<()> {
    let server = tx.server;
    let season = tx.settings.season;
    let LoadoutRows { table, id, tiebreak } = rows;
    for row in tx.all(sql!(format!("SELECT DISTINCT wins FROM {table} WHERE server = $1"), server)).await? {
        let wins: i64 = row.get("wins")?;
        let text = format!(
            "INSERT INTO standings
            (server, board, season, channel, entrant, member, name, score, tiebreak, band, wins, games, rating)
             SELECT server, $5, $2, channel * scope.kept, channel || ':' || {id}, CAST(NULL AS BIGINT), name,
                    wins, {tiebreak}, $4, wins, wins, NULL
             FROM {table}, (SELECT 0 AS kept UNION ALL SELECT 1) scope WHERE server = $1 AND wins = $3"
        );
        tx.queue([sql!(text, server, season, wins, band(wins).start, *leaderboard)]);
    }
    tx.queue([sql!(format!("UPDATE {table} SET wins = 0 WHERE server = $1"), server)]);
    Ok(())
}

/// Copies one wallet now if it has not been copied yet, so that the member's place can be made anonymous.
pub fn freeze_wallet(tx: &mut Tx, member: MemberKey) {
    let text = "INSERT INTO standings (server, board, season, channel, entrant, member, score, tiebreak, band, wins, games)
                      SELECT m.server, board, season, 0, CAST(1000000000 + member AS TEXT), member, coins, 0, band, 0, 0
                      FROM freezes f JOIN members m ON m.server = f.server
                      WHERE f.server = $1 AND member = $2 AND member > done_up_to AND member <= last_member
                      ON CONFLICT DO NOTHING";
    tx.queue([sql!(text, tx.server, member)]);
}

pub fn stop_freezing(tx: &mut Tx) {
    tx.queue([sql!("DELETE FROM freezes WHERE server = $1", tx.server)]);
}

pub fn storage() -> Storage {
    Storage { server_tables: vec!["freezes"], ..Storage::default() }
}
