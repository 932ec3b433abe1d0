//! What a table needs from the feature that keeps rewards.

use async_trait::async_trait;

use super::error::Result;
use crate::chat::handle::MessageHandle;
use crate::rules::ids::{GameId, RewardId};
use crate::rules::member::Member;
use crate::store::Tx;

#[async_trait]
pub trait RewardStock: Send + Sync {
    /// Sets one of a reward aside for a game, or refuses if none is left.
    async fn hold(&self, tx: &mut Tx, reward: RewardId, game: GameId) -> Result<()>;

    /// Gives a winner what their game holds. If that fails later, they are told at `handle`.
    async fn grant(&self, tx: &mut Tx, game: GameId, winner: &Member, handle: &MessageHandle) -> Result<()>;

    /// Puts back whatever a game still holds.
    async fn release(&self, tx: &mut Tx, game: GameId) -> Result<()>;
}
