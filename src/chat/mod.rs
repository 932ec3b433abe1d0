//! What goes in and out of a chat: requests, replies, components and Discord's limits. No game is known here.

pub mod api_call;
pub mod attachment;
pub mod colour;
pub mod component;
pub mod handle;
pub mod limits;
pub mod markup;
pub mod outbox;
pub mod paging;
pub mod picture;
pub mod reply;
pub mod request;
pub mod roles;
pub mod text;
