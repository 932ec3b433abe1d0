//! The Arena's buttons.

use super::rules::{FighterId, WeaponId, purses, show};
use crate::components;
use crate::rules::ids::{ChannelId, GameId, InteractionId, MemberKey};

components! {
    /// Caesar's verdict on a fighter. `since` tells it from a later verdict on the same fighter.
    "verdict" Verdict { fighter: FighterId, since: i64, verdict: purses::Verdict },
    /// A verdict under a game that has dice. It names the game so that its Verify button stays.
    "game-verdict" GameVerdict { game: GameId, fighter: FighterId, since: i64, verdict: purses::Verdict },
    "fighters" Fighters { page: usize },
    "armory" Armory { page: usize },
    /// Confirms copying an arena. `offer` is the interaction that showed the button, which works once.
    "copy" Copy { to: ChannelId, offer: InteractionId },
    "dismiss-fighter" ConfirmDismiss { owner: MemberKey, fighter: FighterId },
    "destroy-weapon" ConfirmDestroy { owner: MemberKey, weapon: WeaponId },
    "duel-skill" PickDuelSkill {},
    "ask-bet" AskToBet { game: GameId, side: show::Move },
    "bet" Bet { game: GameId, side: show::Move },
    "thumb" Thumb { game: GameId, verdict: purses::Verdict },
}
