//! What the bot owes Discord besides messages.

use crate::rules::ids::ChannelId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    OpenThread { parent: ChannelId, name: String },
    ArchiveThread(ChannelId),
}
