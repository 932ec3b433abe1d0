//! Typed names in the shared tables, for striking one.

use super::error::Result;
use super::leaderboards::PieceRows;
use super::tx::Tx;
use crate::rules::blocklist::Block;
use crate::rules::ids::GameId;
use crate::rules::name::STRUCK;
use crate::sql;

impl Tx {
    /// Every typed name and every piece's name on a leaderboard of any season.
    pub async fn ranked_names(&mut self, living: Vec<PieceRows>) -> Result<Vec<String>> {
        let frozen =
            "SELECT DISTINCT name FROM standings WHERE server = $1 AND channel = 0 AND name IS NOT NULL"
                .to_owned();
        let text = living.iter().fold(frozen, |text, rows| {
            format!("{text} UNION SELECT name FROM {} WHERE server = $1", rows.table)
        });
        let rows = self.all(sql!(format!("{text} ORDER BY name"), self.server)).await?;
        rows.iter().map(|row| row.get("name")).collect()
    }

    /// Off the leaderboards and the seats. Returns the games that had it at a seat.
    pub async fn strike(&mut self, block: &Block) -> Result<Vec<GameId>> {
        let (server, mut games) = (self.server, Vec::new());
        for name in self.ranked_names(Vec::new()).await?.into_iter().filter(|name| block.rules_out(name)) {
            self.queue([sql!("DELETE FROM standings WHERE server = $1 AND name = $2", server, name)]);
        }
        for column in ["fighter_name", "weapon_name"] {
            let text = format!(
                "SELECT game, seat, {column} AS name FROM seats WHERE server = $1 AND {column} <> ''
                 ORDER BY game, seat"
            );
            for row in self.all(sql!(text, server)).await? {
                if block.rules_out(&row.get::<String>("name")?) {
                    let (game, seat): (GameId, i64) = (row.get("game")?, row.get("seat")?);
                    let text = format!(
                        "UPDATE seats SET {column} = $4 WHERE server = $1 AND game = $2 AND seat = $3"
                    );
                    self.queue([sql!(text, server, game, seat, format!("{STRUCK}{}", seat + 1))]);
                    games.push(game);
                }
            }
        }
        Ok(games)
    }
}
