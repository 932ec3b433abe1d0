//! What goes in and out of a chat: requests, replies, declarations and Discord's limits. No game is known here.

pub mod anchor;
pub mod control;
pub mod declare;
pub mod limits;
pub mod reply;
pub mod request;
pub mod text;
