//! What a duel or a show is opened with.

use serde::{Deserialize, Serialize};

use super::rules::combat::{Bout, Combatant};

/// The fighters and the arena's rules as they were at the challenge. A tournament's match has none of them.
#[derive(Default, Serialize, Deserialize)]
pub struct BoutOptions {
    pub builds: Option<[Combatant; 2]>,
    pub reward: Option<i64>,
    pub round_limit: Option<i64>,
    pub swaps: Option<bool>,
}

impl BoutOptions {
    pub fn bout(&self) -> Option<Bout> {
        Some(Bout::new(self.builds?, self.round_limit?))
    }
}
