//! The Arena's buttons.

use super::rules::{FighterId, fights, show};
use crate::components;
use crate::rules::ids::{ChannelId, GameId, InteractionId};

components! {
    /// Caesar's verdict on a fighter. `since` tells it from a later verdict on the same fighter.
    "verdict" Verdict { fighter: FighterId, since: i64, verdict: fights::Verdict },
    /// A verdict under a game that has dice. It names the game so that its Verify button stays.
    "game-verdict" GameVerdict { game: GameId, fighter: FighterId, since: i64, verdict: fights::Verdict },
    "fighters" Fighters { page: usize },
    "armory" Armory { page: usize },
    /// Confirms copying an arena. `offer` is the interaction that showed the button, which works once.
    "copy" Copy { to: ChannelId, offer: InteractionId },
    "ask-swap" AskToSwap { game: GameId },
    "swap" SwapWeapon { game: GameId },
    "ask-bet" AskToBet { game: GameId, side: show::Move },
    "bet" Bet { game: GameId, side: show::Move },
    "thumb" Thumb { game: GameId, verdict: fights::Verdict },
}
