//! The career's buttons, menus and modal.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::rules::opponents::{City, Opponent};
use crate::chat::component::Component;
use crate::chat::reply::Button;
use crate::games::arena::rules::skills::Skill;
use crate::games::arena::rules::stance::Stance;
use crate::games::arena::rules::{FighterId, Look, WeaponId};
use crate::i18n::Locale;
use crate::rules::ids::InteractionId;
use crate::rules::wallet::Item;
use crate::{components, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum BoutKind {
    Paid,
    Practice,
}

components! {
    "home" Home {},
    /// Pays for a new gladiator, once the first is gone.
    "new-gladiator" NewGladiator {},
    /// Starts a bout, or brings back the one that is open.
    "bout" StartBout { kind: BoutKind, opponent: Opponent },
    /// `bout` is the interaction that began the bout.
    "bout-move" BoutMove { kind: BoutKind, bout: InteractionId, round: usize, stance: Stance },
    /// Spends a shield or a life.
    "bout-aid" UseAid { bout: InteractionId, item: Item },
    "ask-give-up" AskToGiveUp { bout: InteractionId },
    "give-up" GiveUp { bout: InteractionId },
    /// `feat` names a champion who was beaten, or a weapon that was found.
    "share" Share { feat: String },
    "road" Road { city: City },
    "opponent" PickOpponent {},
    "gear" Gear { page: usize },
    "pick-weapon" PickWeapon {},
    "weapon" ShowWeapon { weapon: WeaponId },
    "wield" Wield { weapon: WeaponId },
    /// `power` is what the weapon has before, so that the button works once.
    "temper" Temper { weapon: WeaponId, power: i64 },
    "ask-melt" AskToMelt { weapon: WeaponId },
    "melt" Melt { weapon: WeaponId },
    "collection" Collection {},
    "skills" Skills {},
    "learn" Learn { skill: Skill },
    "use-skill" UseSkill {},
    "appearance" Appearance {},
    "ask-name" AskForName { fighter: FighterId },
    "rename" Rename { fighter: FighterId },
    "look" SetLook { fighter: FighterId, look: Look },
    "build" SetBuild { fighter: FighterId, strength: i64 },
    "pick-gladiator" PickGladiator {},
}

pub fn home_button(locale: &Locale) -> Button {
    Home {}.button("🏠", say!(locale, "career-button-home"))
}

pub fn gear_button(locale: &Locale) -> Button {
    Gear { page: 0 }.button("🎒", say!(locale, "career-button-gear"))
}

pub fn skills_button(locale: &Locale) -> Button {
    Skills {}.button("✨", say!(locale, "career-button-skills"))
}

pub fn road_button(locale: &Locale, city: City) -> Button {
    Road { city }.button("🗺️", say!(locale, "career-button-road"))
}

pub fn fight_button(locale: &Locale, opponent: Opponent) -> Button {
    StartBout { kind: BoutKind::Paid, opponent }.button("⚔️", say!(locale, "career-button-fight")).primary()
}

pub fn practice_button(locale: &Locale, opponent: Opponent) -> Button {
    StartBout { kind: BoutKind::Practice, opponent }.button("🎯", say!(locale, "career-button-practice"))
}
