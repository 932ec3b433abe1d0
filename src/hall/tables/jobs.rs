//! The jobs that send a table's messages.

use serde::{Deserialize, Serialize};

use crate::chat::handle::MessageHandle;
use crate::rules::ids::GameId;
use crate::rules::outcome::Seat;
use crate::store::Job;

/// Shows a game as it is now.
#[derive(Serialize, Deserialize)]
pub struct Redraw {
    pub game: GameId,
}

impl Job for Redraw {
    const TAG: &'static str = "Redraw";

    fn name(&self) -> String {
        format!("redraw:{}", self.game)
    }
}

/// Makes the last edit of a message that a game has left for a new one.
#[derive(Serialize, Deserialize)]
pub struct CloseMessage {
    pub game: GameId,
    /// The round whose summary the message is to show, or 0 for none.
    pub round: u32,
    pub message_number: u32,
    pub handle: MessageHandle,
}

impl Job for CloseMessage {
    const TAG: &'static str = "CloseMessage";

    fn name(&self) -> String {
        format!("close-message:{}:{}", self.game, self.message_number)
    }
}

/// Tells members that they missed a turn.
#[derive(Serialize, Deserialize)]
pub struct Nudge {
    pub game: GameId,
    pub seats: Vec<Seat>,
}

impl Job for Nudge {
    const TAG: &'static str = "Nudge";

    fn name(&self) -> String {
        format!("nudge:{}", self.game)
    }
}

/// Tells members that their turn has come.
#[derive(Serialize, Deserialize)]
pub struct CallPlayers {
    pub game: GameId,
    pub mover: Option<Seat>,
}

impl Job for CallPlayers {
    const TAG: &'static str = "CallPlayers";

    fn name(&self) -> String {
        format!("call:{}", self.game)
    }
}
