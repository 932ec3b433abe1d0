//! The wheel's buttons.

use crate::controls;
use crate::rules::ids::{GameId, MemberKey};

controls! {
    "again" SpinAgain { member: MemberKey, after: GameId },
    "odds" Odds { page: usize },
}
