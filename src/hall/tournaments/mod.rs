//! A knockout of any game for two.

pub mod entry;
pub(super) mod matches;
pub mod picture;
pub mod spec;
pub(super) mod threads;
pub(super) mod view;
