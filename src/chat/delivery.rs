//! A message that the bot owes outside any first response.

use super::address::Address;
use super::reply::Message;

#[derive(Clone, Debug)]
pub struct Delivery {
    pub address: Address,
    pub message: Message,
    /// Whether to post a new message when there is none to edit.
    pub may_post: bool,
    /// The same for every try at one post, so that Discord can drop a repeat.
    pub nonce: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivered {
    /// With the way to reach the message from now on.
    At(Address),
    TryAgain(std::time::Duration),
    /// Superseded by a newer revision, or refused for good.
    Dropped,
}
