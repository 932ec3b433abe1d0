//! What a job sends to Discord, and how that went.

use std::time::Duration;

use jiff::Timestamp;

use super::api_call::{ApiAnswer, ApiCall};
use super::handle::MessageHandle;
use super::reply::Message;

pub enum OutboxItem {
    Message(Box<OutgoingMessage>),
    ApiCall(ApiCall),
}

#[derive(Clone, Debug)]
pub struct OutgoingMessage {
    pub handle: MessageHandle,
    pub message: Message,
    /// Whether to post a new message when there is none to edit.
    pub may_post: bool,
    /// The deadline of the turn that the message shows. The nearest is sent first.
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SendResult {
    /// The message or thread arrived, and this handle reaches it from now on.
    At(MessageHandle),
    Reported(ApiAnswer),
    /// The item is waiting under Discord's rate limits, which is not a failure.
    Waiting,
    /// It failed in a way that may pass. Discord asks for at least this pause.
    TryAgain(Duration),
    /// A moderator has locked its thread, so nothing can be shown there.
    ThreadLocked,
    /// Superseded by a newer revision, or refused for good.
    Dropped,
}
