//! The Arena in `/help`.

use super::rules::duel::{Duel, EVEN_POWER};
use super::rules::property::{FIGHTER_PRICE, weapon_price};
use super::rules::round::KIND_BONUS;
use crate::chat::reply::Style;
use crate::chat::text::paragraphs;
use crate::hall::balances::coins;
use crate::hall::components::Shortcut;
use crate::hall::tables::Game;
use crate::hall::tables::defaults::time_limit_note;
use crate::hall::{HelpBlurb, HelpPage};
use crate::{localised, say};

pub fn arena_help() -> HelpPage {
    HelpPage {
        name: "arena".to_owned(),
        emoji: "🏛️",
        title: localised!("arena"),
        lesson: |locale, _| {
            let (fighter, weapon) = (coins(FIGHTER_PRICE), coins(weapon_price(5)));
            say!(locale, "arena-lesson", fighter = fighter, weapon = weapon)
        },
        starter: Some(Shortcut::new("arena fighters", "🏛️", localised!("arena-short"))),
        on_first_page: Some(Style::Secondary),
    }
}

pub fn duels_help() -> HelpPage {
    HelpPage {
        name: "duels".to_owned(),
        emoji: "⚔️",
        title: localised!("duels"),
        lesson: |locale, _| {
            let basics = say!(locale, "duels-lesson", power = EVEN_POWER, percent = KIND_BONUS);
            paragraphs([basics, Duel::how_to_play(locale), time_limit_note(locale)])
        },
        on_first_page: None,
        ..arena_help()
    }
}

pub fn help_blurb() -> HelpBlurb {
    let command = "arena duel".to_owned();
    HelpBlurb {
        emoji: "🏛️",
        title: localised!("arena"),
        command,
        tagline: |locale, _| say!(locale, "arena-tagline"),
        is_for_company: true,
    }
}
