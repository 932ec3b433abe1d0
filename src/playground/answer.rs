//! The outcome of an interaction: the bot's answer, or why there is none.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use super::message::{Message, items, text};

/// The type of the bot's first response.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub enum Callback {
    Reply = 4,
    DeferredReply = 5,
    DeferredUpdate = 6,
    Update = 7,
    Choices = 8,
    Form = 9,
}

/// The bot's answer to an interaction, as the member saw it.
#[derive(Clone, Debug)]
pub struct Answer {
    /// The interaction's id.
    pub id: u64,
    pub callback: Callback,
    /// The reply, or the updated message. It is blank for choices and modals.
    pub message: Arc<Message>,
    /// The time from sending the interaction to its first response.
    pub latency: Duration,
    /// The modal or the choices, as the bot sent them.
    pub data: Value,
}

impl Answer {
    pub fn text(&self) -> String {
        self.message.text()
    }

    pub fn is_private(&self) -> bool {
        self.message.private_to.is_some()
    }

    /// The names that autocomplete offered.
    pub fn choices(&self) -> Vec<&str> {
        items(&self.data["choices"]).iter().map(|choice| text(&choice["name"])).collect()
    }
}

/// Why there is no [`Answer`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// Discord's client would not have offered the action, such as an unknown command or a missing button.
    #[error("{0}")]
    Impossible(String),
    #[error("The bot did not answer.")]
    NoAnswer,
}
