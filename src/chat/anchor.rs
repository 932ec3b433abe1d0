//! How a message is reached after its interaction has been answered.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::limits::TOKEN_LIFE;
use super::reply::Message;
use super::request::Token;
use crate::rules::ids::{ChannelId, MessageId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Anchor {
    pub channel: ChannelId,
    pub ticket: Option<Ticket>,
    /// Whether the message is the one that the ticket's interaction was answered with.
    pub is_original: bool,
    pub message: Option<MessageId>,
    pub may_attach: bool,
}

/// An interaction's token, which edits and posts for a while without any permission.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub token: Token,
    pub issued: Timestamp,
}

impl Anchor {
    pub fn live_token(&self, now: Timestamp) -> Option<&Token> {
        self.ticket.as_ref().filter(|ticket| now.duration_since(ticket.issued) < TOKEN_LIFE).map(|t| &t.token)
    }

    /// The same channel and ticket, for a message that has yet to be posted.
    pub fn unposted(&self) -> Self {
        Self { is_original: false, message: None, ..self.clone() }
    }

    pub fn is_unposted(&self) -> bool {
        !self.is_original && self.message.is_none()
    }
}

/// A message that the bot owes outside any first response.
#[derive(Clone, Debug)]
pub struct Delivery {
    pub anchor: Anchor,
    pub message: Message,
    /// Whether to post a new message when there is none to edit.
    pub may_post: bool,
    /// The same for every try at one post, so that Discord can drop a repeat.
    pub nonce: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivered {
    /// With the way to reach the message from now on.
    At(Anchor),
    TryAgain(std::time::Duration),
    /// Superseded by a newer revision, or refused for good.
    Dropped,
}
