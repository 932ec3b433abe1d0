//! The hosted game's buttons and forms.

use super::rules::Omen;
use crate::controls;
use crate::rules::ids::GameId;

controls! {
    "roster" Roster {},
    "event" Event { game: GameId, turn: u32, omen: Omen },
    "gold" Gold { game: GameId },
    "finish" Finish { game: GameId, turn: u32 },
}
