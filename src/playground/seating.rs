//! What the crowd must know about games. The stand-in knows none, so whoever runs the bot tells it.

use async_trait::async_trait;

/// Answers questions about a component on one of the bot's messages, which is given by its `custom_id`.
#[async_trait]
pub trait Seating: Send + Sync {
    /// How many more members could take a seat by pressing the component.
    async fn free_seats(&self, server: u64, control: &str) -> usize;

    /// The members who have yet to move, if the component makes a move in the current turn.
    async fn waiting_for(&self, server: u64, control: &str) -> Vec<u64>;
}
