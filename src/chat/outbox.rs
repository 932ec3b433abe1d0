//! A message that the bot owes outside any first response.

use std::time::Duration;

use jiff::Timestamp;

use super::api_call::ApiAnswer;
use super::handle::MessageHandle;
use super::reply::Message;
use crate::rules::ids::ServerId;

#[derive(Clone, Debug)]
pub struct Delivery {
    pub server: ServerId,
    pub handle: MessageHandle,
    pub message: Message,
    /// Whether to post a new message when there is none to edit.
    pub may_post: bool,
    /// Of the turn that it shows.
    pub deadline: Option<Timestamp>,
    /// The same for every try at one post, so that Discord can drop a repeat.
    pub nonce: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SendResult {
    /// With the way to reach the message from now on.
    At(MessageHandle),
    Reported(ApiAnswer),
    /// Its turn under Discord's limits has not come yet, which is no failure.
    Waiting,
    /// It failed in a way that may pass. Discord asks for at least this pause.
    TryAgain(Duration),
    /// A moderator has locked its thread, so nothing can be shown there.
    ThreadLocked,
    /// Superseded by a newer revision, or refused for good.
    Dropped,
}
