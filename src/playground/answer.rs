//! What comes of an interaction.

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

/// What the member saw.
#[derive(Clone, Debug)]
pub struct Answer {
    /// The interaction's id.
    pub id: u64,
    pub callback: Callback,
    /// The reply, or the updated message. It is blank for choices and forms.
    pub message: Arc<Message>,
    /// From delivery to the first response.
    pub latency: Duration,
    /// The form or the choices, as the bot sent them.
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
    /// Discord's client would not have offered it: an unknown command, say, or a missing button.
    #[error("{0}")]
    Impossible(String),
    #[error("The bot did not answer.")]
    NoAnswer,
}
