//! A bout on the road, paid or for practice.

mod play;
mod result;
mod state;
mod view;

pub use self::play::{AID_USED, BOUT_WON, ask_to_give_up, give_up, make_move, reopen, start, use_aid};
