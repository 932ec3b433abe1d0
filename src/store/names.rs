//! The names in the shared tables, for striking one.

use std::collections::BTreeSet;

use super::error::Result;
use super::leaderboards::LoadoutRows;
use super::tx::Tx;
use crate::input::blocklist::{Block, Blocklist};
use crate::input::name::numbered;
use crate::rules::ids::{GameId, MemberKey};
use crate::sql;

/// A name at a seat, and the column that holds it.
struct SeatName {
    game: GameId,
    seat: i64,
    column: &'static str,
}

impl Tx {
    /// Every typed name and every piece's name on a leaderboard of any season.
    pub async fn ranked_names(&mut self, living: Vec<LoadoutRows>) -> Result<Vec<String>> {
        let frozen =
            "SELECT DISTINCT name FROM standings WHERE server = $1 AND channel = 0 AND name <> ''".to_owned();
        let text = living.iter().fold(frozen, |text, rows| {
            format!("{text} UNION SELECT name FROM {} WHERE server = $1", rows.table)
        });
        let rows = self.all(sql!(format!("{text} ORDER BY name"), self.server)).await?;
        rows.iter().map(|row| row.get("name")).collect()
    }

    /// The names of members, on leaderboards and at seats.
    pub async fn shared_names(&mut self) -> Result<Vec<String>> {
        let text = "SELECT name FROM members WHERE server = $1 AND name <> ''
                    UNION SELECT name FROM standings WHERE server = $1 AND name <> ''
                    UNION SELECT fighter_name FROM seats WHERE server = $1 AND fighter_name <> ''
                    UNION SELECT weapon_name FROM seats WHERE server = $1 AND weapon_name <> ''";
        self.all(sql!(text, self.server)).await?.iter().map(|row| row.get("name")).collect()
    }

    /// Gives a number to each member whose name is ruled out.
    pub async fn hide_members_names(&mut self, blocklist: &Blocklist) -> Result<()> {
        let server = self.server;
        for row in self.all(sql!("SELECT member, name FROM members WHERE server = $1", server)).await? {
            if blocklist.rules_out(&row.get::<String>("name")?) {
                let member: MemberKey = row.get("member")?;
                let text = "UPDATE members SET name = $3 WHERE server = $1 AND member = $2";
                self.queue([sql!(text, server, member, numbered(member))]);
            }
        }
        Ok(())
    }

    pub async fn games_with_seat_named(&mut self, block: &Block) -> Result<BTreeSet<GameId>> {
        Ok(self.seat_names(block).await?.iter().map(|name| name.game).collect())
    }

    /// Takes a name off the leaderboards and the seats.
    pub async fn strike(&mut self, block: &Block) -> Result<()> {
        let server = self.server;
        for name in self.ranked_names(Vec::new()).await?.into_iter().filter(|name| block.rules_out(name)) {
            self.unrank(None, &name);
        }
        for SeatName { game, seat, column } in self.seat_names(block).await? {
            let text =
                format!("UPDATE seats SET {column} = $4 WHERE server = $1 AND game = $2 AND seat = $3");
            self.queue([sql!(text, server, game, seat, numbered(seat + 1))]);
        }
        Ok(())
    }

    async fn seat_names(&mut self, block: &Block) -> Result<Vec<SeatName>> {
        let mut found = Vec::new();
        for column in ["fighter_name", "weapon_name"] {
            let text = format!(
                "SELECT game, seat, {column} AS name FROM seats WHERE server = $1 AND {column} <> ''"
            );
            for row in self.all(sql!(text, self.server)).await? {
                if block.rules_out(&row.get::<String>("name")?) {
                    found.push(SeatName { game: row.get("game")?, seat: row.get("seat")?, column });
                }
            }
        }
        Ok(found)
    }
}
