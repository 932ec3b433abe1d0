//! How a message is reached after its interaction has been answered.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::rules::ids::{ChannelId, MessageId};

/// How long an interaction's token is used. It lives for 15 minutes, and the last is a margin for delays.
pub const TOKEN_LIFE: SignedDuration = SignedDuration::from_mins(14);

/// What lets the bot answer an interaction. It stays out of logs.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Token(pub String);

impl std::fmt::Debug for Token {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Token(..)")
    }
}

/// An interaction's token with its time of issue. For a while it can edit and post without any permission.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IssuedToken {
    pub token: Token,
    pub issued: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MessageHandle {
    pub channel: ChannelId,
    pub token: Option<IssuedToken>,
    /// Whether the message is the one that the token's interaction was answered with.
    pub is_original: bool,
    pub message: Option<MessageId>,
    pub may_attach: bool,
    /// The message is to be posted in a thread that has yet to be opened.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub awaits_thread: bool,
}

impl MessageHandle {
    /// A handle for a message that no interaction asked for. A picture that Discord refuses is left out.
    pub fn new_in(channel: ChannelId) -> Self {
        Self {
            channel,
            token: None,
            is_original: false,
            message: None,
            may_attach: true,
            awaits_thread: false,
        }
    }

    pub fn live_token(&self, now: Timestamp) -> Option<&Token> {
        self.token.as_ref().filter(|it| now.duration_since(it.issued) < TOKEN_LIFE).map(|it| &it.token)
    }

    /// The same channel and token, for a message that has yet to be posted.
    pub fn unposted(&self) -> Self {
        Self { is_original: false, message: None, ..self.clone() }
    }

    pub fn is_unposted(&self) -> bool {
        !self.is_original && self.message.is_none()
    }
}
