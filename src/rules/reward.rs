//! What a game knows of the reward that it is played for.

use serde::{Deserialize, Serialize};

use super::ids::RewardId;
use crate::input::name::Name;

/// A reward as a game remembers it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RewardLabel {
    pub id: RewardId,
    pub name: Name,
}
