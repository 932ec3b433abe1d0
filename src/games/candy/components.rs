//! The buttons and modals of the hosted game and of `/story`.

use super::rules::EventKind;
use crate::components;
use crate::rules::ids::{GameId, InteractionId};

components! {
    "roster" Roster {},
    "event" Event { game: GameId, turn: u32, omen: EventKind },
    "gold" Gold { game: GameId },
    "finish" Finish { game: GameId, turn: u32 },
    "undo" Undo { game: GameId, turn: u32 },
    "scenes" ScenePage { page: usize },
    /// Clears the server's scenes. Those after `up_to` were added after the question was asked, and stay.
    "clear-scenes" ClearScenes { up_to: i64 },
    "import-scenes" ImportScenes { import: InteractionId },
    "drop-scenes" CancelImport { import: InteractionId },
}
