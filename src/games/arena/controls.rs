//! The Arena's buttons.

use super::rules::{FighterId, fights};
use crate::controls;
use crate::rules::ids::{ChannelId, InteractionId};

controls! {
    /// `since` tells this verdict from a later one on the same fighter.
    "verdict" Verdict { fighter: FighterId, since: i64, verdict: fights::Verdict },
    "fighters" Fighters { page: usize },
    "armory" Armory { page: usize },
    /// `offer` is the interaction that showed the button, which works once.
    "copy" Copy { to: ChannelId, offer: InteractionId },
}
