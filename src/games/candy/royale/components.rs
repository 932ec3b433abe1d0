//! The royale's own menu and button.

use crate::components;
use crate::rules::ids::GameId;

components! {
    "cheer" Cheer { game: GameId, round: u32 },
    /// Names everyone who went out in a round.
    "out" ShowOut { game: GameId, round: usize },
}
