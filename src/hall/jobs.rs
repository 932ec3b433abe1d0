//! What a stored job does when it is due.

use async_trait::async_trait;

use super::context::Context;
use super::error::Result;
use crate::chat::api_call::ApiAnswer;
use crate::chat::handle::MessageHandle;
use crate::chat::outbox::{OutboxItem, OutgoingMessage};

#[async_trait]
pub trait RunJob: Send + Sync {
    /// Does anything that a request could, in one transaction.
    ///
    /// A job that returns a message stays stored until that has gone out, and runs again for every try.
    /// So it must change nothing that may not be changed twice.
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>>;

    /// Runs once the outbox item has been sent or given up. Settings are loaded only after an API call.
    async fn after_sending(&self, _cx: &mut Context, _receipt: Receipt<'_>) -> Result<()> {
        Ok(())
    }
}

/// What became of a job's outbox item.
pub struct Receipt<'a> {
    /// The message that was sent. None for an API call.
    pub sent: Option<&'a OutgoingMessage>,
    /// Where the message or the thread is now, unless it was given up.
    pub reached: Option<MessageHandle>,
    pub answer: Option<ApiAnswer>,
    /// False if the job was scheduled anew or cancelled meanwhile.
    pub is_complete: bool,
}
