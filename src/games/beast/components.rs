//! The beast's buttons.

use crate::chat::component::Component;
use crate::chat::reply::Button;
use crate::games::arena::rules::stance::Stance;
use crate::i18n::Locale;
use crate::rules::ids::InteractionId;
use crate::{components, say};

components! {
    "beast" ShowBeast {},
    /// Starts an attack in a private message, or brings back the one that is open.
    "beast-attack" Attack {},
    "beast-move" BeastMove { fight: InteractionId, round: usize, stance: Stance },
    "celebrate" Celebrate {},
}

pub fn beast_button(locale: &Locale) -> Button {
    ShowBeast {}.button("🐲", say!(locale, "beast-button"))
}

pub fn attack_button(locale: &Locale) -> Button {
    Attack {}.button("⚔️", say!(locale, "beast-button-attack")).primary()
}
