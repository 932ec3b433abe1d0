//! The end of a season: living scores are kept as standings.

use super::band::band;
use super::error::Result;
use super::leaderboards::LoadoutRows;
use super::tx::Tx;
use crate::rules::tags::LeaderboardName;
use crate::sql;

/// Few enough that no other request waits long behind them.
const WALLETS_AT_ONCE: i64 = 500;

impl Tx {
    /// From now on a trigger keeps any wallet as it is before it changes. The rest are for [`Self::freeze_more_wallets`].
    pub fn begin_freezing_wallets(&mut self, leaderboard: &LeaderboardName) {
        self.write_accounts();
        let text = "INSERT INTO freezes SELECT $1, $2, $3, 0, COALESCE(MAX(member), 0) FROM members WHERE server = $1";
        self.queue([sql!(text, self.server, self.settings.season, *leaderboard)]);
    }

    /// Says whether any are left.
    pub async fn freeze_more_wallets(&mut self) -> Result<bool> {
        // The padded key keeps equal balances in the order that they had.
        let copy = "INSERT INTO standings
                    SELECT m.server, board, season, 0, CAST(1000000000 + member AS TEXT), member, NULL, coins, 0, band, 0, 0, NULL
                    FROM freezes f CROSS JOIN members m
                    WHERE f.server = $1 AND m.server = $1 AND member > done_up_to AND member <= done_up_to + $2
                      AND member + 0 <= last_member AND user_id + 0 IS NOT NULL
                    ON CONFLICT DO NOTHING";
        self.queue([
            sql!(copy, self.server, WALLETS_AT_ONCE),
            sql!(
                "UPDATE freezes SET done_up_to = done_up_to + $2 WHERE server = $1",
                self.server,
                WALLETS_AT_ONCE
            ),
            sql!("DELETE FROM freezes WHERE server = $1 AND done_up_to >= last_member", self.server),
        ]);
        Ok(!self.all(sql!("SELECT season FROM freezes WHERE server = $1", self.server)).await?.is_empty())
    }

    /// Keeps this season's pieces as standings, and takes their wins back to zero.
    pub async fn freeze_loadouts(&mut self, leaderboard: &LeaderboardName, rows: LoadoutRows) -> Result<()> {
        let server = self.server;
        let season = self.settings.season;
        let LoadoutRows { table, id, tiebreak } = rows;
        for row in
            self.all(sql!(format!("SELECT DISTINCT wins FROM {table} WHERE server = $1"), server)).await?
        {
            let wins: i64 = row.get("wins")?;
            let text = format!(
                "INSERT INTO standings
                 SELECT server, $5, $2, channel * scope.kept, channel || ':' || {id}, owner, name,
                        wins, {tiebreak}, $4, wins, wins, NULL
                 FROM {table}, (SELECT 0 AS kept UNION ALL SELECT 1) scope WHERE server = $1 AND wins = $3"
            );
            self.queue([sql!(text, server, season, wins, band(wins).start, *leaderboard)]);
        }
        self.queue([sql!(format!("UPDATE {table} SET wins = 0 WHERE server = $1"), server)]);
        Ok(())
    }
}
