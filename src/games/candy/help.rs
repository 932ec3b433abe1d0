//! The Candy games in `/help`.

use super::rules::party::Party;
use super::rules::royale::{CHEER, MOST_RUNNERS, Royale};
use super::rules::{MOST_PLAYERS, RAIN};
use crate::chat::reply::Style;
use crate::chat::text::{aside, paragraphs};
use crate::hall::controls::Shortcut;
use crate::hall::tables::Game;
use crate::hall::tables::usual::time_limit_note;
use crate::hall::{Pitch, Topic};
use crate::{phrase, say};

pub fn hosted_topic() -> Topic {
    Topic {
        name: "candy".to_owned(),
        emoji: "🍬",
        title: phrase!("hosted-topic"),
        lesson: |words, _| say!(words, "hosted-lesson", rain = RAIN),
        starter: Some(Shortcut::new("candy host", "🍬", phrase!("hosted-starter"))),
        on_first_page: Some(Style::Secondary),
    }
}

pub fn party_topic() -> Topic {
    Topic {
        name: "party".to_owned(),
        emoji: "🎉",
        title: phrase!("party"),
        lesson: |words, _| {
            paragraphs([
                say!(words, "party-lesson", seats = MOST_PLAYERS),
                Party::how_to_play(words),
                time_limit_note(words),
            ])
        },
        starter: Some(Shortcut::new("candy party", "🎉", phrase!("party"))),
        on_first_page: Some(Style::Primary),
    }
}

pub fn royale_topic() -> Topic {
    Topic {
        name: "royale".to_owned(),
        emoji: "👑",
        title: phrase!("royale"),
        lesson: |words, _| {
            paragraphs([
                say!(words, "royale-lesson", seats = MOST_RUNNERS),
                Royale::how_to_play(words),
                say!(words, "royale-crowd", cheer = CHEER),
                aside(say!(words, "royale-own-scenes")),
            ])
        },
        starter: Some(Shortcut::new("candy royale", "👑", phrase!("royale"))),
        on_first_page: Some(Style::Primary),
    }
}

pub fn royale_pitch() -> Pitch {
    let command = "candy royale".to_owned();
    Pitch {
        emoji: "👑",
        title: phrase!("royale"),
        command,
        tagline: |words, _| say!(words, "royale-tagline"),
    }
}

pub fn hosted_pitch() -> Pitch {
    let command = "candy host".to_owned();
    Pitch {
        emoji: "🍬", title: phrase!("candy"), command, tagline: |words, _| say!(words, "hosted-tagline")
    }
}

pub fn party_pitch() -> Pitch {
    let command = "candy party".to_owned();
    Pitch {
        emoji: "🎉", title: phrase!("party"), command, tagline: |words, _| say!(words, "party-tagline")
    }
}
