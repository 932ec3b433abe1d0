//! What every Candy game has in common.

use crate::hall::tables::{Limit, Spec};
use crate::i18n::LocalisedText;

/// The exclusive group that limits a channel to one Candy game at a time.
pub const GROUP: &str = "candy";

pub const COLOUR: u32 = 0xff5fa2;

pub fn candy_spec(kind: &'static str, title: LocalisedText, start_command: &str) -> Spec {
    Spec {
        colour: COLOUR,
        limit: Limit::OnePerChannel { group: GROUP },

        start_command: start_command.to_owned(),
        board_command: "candy board".to_owned(),
        ..Spec::new(kind, "🍬", title)
    }
}
