//! The Arena in `/help`.

use super::rules::duel::Duel;
use super::rules::property::{BUDGET, FIGHTER_PRICE, POINTS_PER_STRENGTH, weapon_price};
use crate::chat::reply::Style;
use crate::chat::text::paragraphs;
use crate::hall::balances::coins;
use crate::hall::controls::Shortcut;
use crate::hall::tables::Game;
use crate::hall::tables::usual::time_limit_note;
use crate::hall::{Pitch, Topic};
use crate::{phrase, say};

pub fn arena_topic() -> Topic {
    Topic {
        name: "arena".to_owned(),
        emoji: "🏛️",
        title: phrase!("arena"),
        lesson: |words, _| say!(words, "arena-lesson"),
        starter: Some(Shortcut::new("arena fighters", "🏛️", phrase!("arena-short"))),
        on_first_page: Some(Style::Secondary),
    }
}

pub fn duels_topic() -> Topic {
    Topic {
        name: "duels".to_owned(),
        emoji: "⚔️",
        title: phrase!("duels"),
        lesson: |words, _| {
            let (fighter, weapon) = (coins(FIGHTER_PRICE), coins(weapon_price(5)));
            let way_in = say!(
                words,
                "duels-lesson",
                fighter = fighter,
                weapon = weapon,
                points = POINTS_PER_STRENGTH,
                budget = BUDGET
            );
            paragraphs([way_in, Duel::how_to_play(words), time_limit_note(words)])
        },
        on_first_page: None,
        ..arena_topic()
    }
}

pub fn pitch() -> Pitch {
    let command = "arena recruit".to_owned();
    Pitch {
        emoji: "🏛️", title: phrase!("arena"), command, tagline: |words, _| say!(words, "arena-tagline")
    }
}
