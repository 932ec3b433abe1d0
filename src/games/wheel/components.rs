//! The wheel's buttons.

use crate::components;
use crate::rules::ids::{GameId, MemberKey};

components! {
    "again" SpinAgain { member: MemberKey, after: GameId },
    "odds" Odds { page: usize },
}
