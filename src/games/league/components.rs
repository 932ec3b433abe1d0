//! The league's buttons and menu.

use crate::chat::component::Component;
use crate::chat::reply::Button;
use crate::games::arena::rules::stance::Stance;
use crate::i18n::Locale;
use crate::rules::ids::{GameId, InteractionId};
use crate::{components, say};

components! {
    "league" League {},
    /// Attacks one of the rivals who were drawn for `day`.
    "league-attack" Attack { day: i64, slot: usize },
    /// Attacks the member who won the fight `game` against the caller's gladiator.
    "revenge" Revenge { game: GameId },
    "league-move" LeagueMove { fight: InteractionId, round: usize, stance: Stance },
    "defence" ShowDefence {},
    "habit" PickHabit {},
}

pub fn league_button(locale: &Locale) -> Button {
    League {}.button("🏅", say!(locale, "league-button"))
}
