//! Skipping a day, so that a visitor can see a week in a few minutes. Only the bot's clock moves.

use async_trait::async_trait;

/// The clock of the bot, which whoever runs the bot lends to the stand-in.
#[async_trait]
pub trait Calendar: Send + Sync {
    /// Moves the clock a day on, and returns how many days it is ahead now.
    async fn skip_a_day(&self) -> Result<i64, String>;
}
