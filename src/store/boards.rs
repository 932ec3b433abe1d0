//! A board's revision and turn clock, read and written without loading the game.

use jiff::Timestamp;

use super::error::Result;
use super::jobs::{Deadline, Job};
use super::tx::Tx;
use crate::rules::ids::GameId;
use crate::rules::turn_clock::TurnClock;
use crate::sql;

pub struct BoardState {
    pub revision: i64,
    pub message_number: u32,
    /// None for a game with no deadline.
    pub clock: Option<TurnClock>,
}

impl Tx {
    pub async fn board_state(&mut self, game: GameId) -> Result<Option<BoardState>> {
        let text = "SELECT revision, message_number, deadline, clock_from, redraw_pending_since FROM tables WHERE server = $1 AND game = $2";
        let Some(row) = self.first(sql!(text, self.server, game)).await? else { return Ok(None) };
        let counted_from = row.get("clock_from")?;
        let redraw_pending_since = row.get("redraw_pending_since")?;
        let clock = row.get::<Option<Timestamp>>("deadline")?.map(|deadline| TurnClock {
            deadline,
            counted_from,
            redraw_pending_since,
        });
        Ok(Some(BoardState {
            revision: row.get("revision")?,
            message_number: row.get("message_number")?,
            clock,
        }))
    }

    /// Stores a turn's clock. A redraw counts as pending only while the `redraw` job is stored.
    pub fn save_clock(&mut self, game: GameId, before: TurnClock, clock: TurnClock, redraw: &impl Job) {
        self.queue([sql!(
            "UPDATE tables SET deadline = $3, clock_from = $4,
                 redraw_pending_since = (SELECT $5 FROM jobs WHERE server = $1 AND name = $6)
             WHERE server = $1 AND game = $2",
            self.server,
            game,
            clock.deadline,
            clock.counted_from,
            clock.redraw_pending_since,
            redraw.name(),
        )]);
        if clock.deadline != before.deadline {
            self.schedule(&Deadline { game }, clock.deadline);
        }
    }
}
