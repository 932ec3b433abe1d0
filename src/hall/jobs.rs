//! What a stored job does when it is due.

use async_trait::async_trait;
use jiff::Timestamp;

use super::context::Context;
use super::error::Result;
use crate::chat::api_call::{ApiAnswer, ApiCall};
use crate::chat::handle::MessageHandle;
use crate::chat::outbox::Delivery;
use crate::chat::reply::Message;

#[async_trait]
pub trait RunJob: Send + Sync {
    /// Does anything that a request could, in one transaction.
    ///
    /// A job that returns a message stays stored until that has gone out, and runs again for every try.
    /// So it must change nothing that may not be changed twice.
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>>;

    /// Runs once its message or errand has gone out, or been given up. Settings are loaded only after an errand.
    async fn after_sending(&self, _cx: &mut Context, _receipt: Receipt<'_>) -> Result<()> {
        Ok(())
    }
}

pub enum OutboxItem {
    Message(Box<OutgoingMessage>),
    ApiCall(ApiCall),
}

pub struct OutgoingMessage {
    pub handle: MessageHandle,
    pub message: Message,
    /// Whether to post a new message when there is none to edit.
    pub may_post: bool,
    /// Of the turn that it shows. The nearest is sent first.
    pub deadline: Option<Timestamp>,
}

impl OutboxItem {
    pub fn edit(handle: MessageHandle, message: Message) -> Self {
        Self::Message(Box::new(OutgoingMessage { handle, message, may_post: false, deadline: None }))
    }

    pub fn edit_or_post(handle: MessageHandle, message: Message) -> Self {
        Self::Message(Box::new(OutgoingMessage { handle, message, may_post: true, deadline: None }))
    }
}

pub struct Receipt<'a> {
    /// None for an errand.
    pub delivery: Option<&'a Delivery>,
    /// Where the message or the thread is now, unless it was given up.
    pub reached: Option<MessageHandle>,
    pub report: Option<ApiAnswer>,
    /// False if the job was scheduled anew or cancelled meanwhile.
    pub is_complete: bool,
}
