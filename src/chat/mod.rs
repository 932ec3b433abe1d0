//! What goes in and out of a chat: requests, replies, controls and Discord's limits. No game is known here.

pub mod address;
pub mod attachment;
pub mod colour;
pub mod control;
pub mod delivery;
pub mod errand;
pub mod limits;
pub mod markup;
pub mod paging;
pub mod picture;
pub mod reply;
pub mod request;
pub mod text;
