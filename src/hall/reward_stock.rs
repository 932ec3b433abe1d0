//! What a table needs from the feature that keeps rewards.

use async_trait::async_trait;

use super::error::Result;
use crate::chat::handle::MessageHandle;
use crate::rules::ids::{GameId, RewardId};
use crate::rules::member::Member;
use crate::store::Tx;

#[async_trait]
pub trait RewardStock: Send + Sync {
    /// Reserves one unit of a reward for a game, or refuses if none is left.
    async fn hold(&self, tx: &mut Tx, reward: RewardId, game: GameId) -> Result<()>;

    /// Gives a winner the reward that their game reserved. If that fails later, they are told at `handle`.
    async fn grant(&self, tx: &mut Tx, game: GameId, winner: &Member, handle: &MessageHandle) -> Result<()>;

    /// Returns to stock any reward that a game still has reserved.
    async fn release(&self, tx: &mut Tx, game: GameId) -> Result<()>;
}
