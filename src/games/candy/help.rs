//! The Candy games in `/help`.

use super::rules::party::Party;
use super::rules::royale::{CHEER, MAX_RUNNERS, Royale};
use super::rules::{MAX_PLAYERS, RAIN};
use crate::chat::reply::Style;
use crate::chat::text::{aside, paragraphs};
use crate::hall::components::Shortcut;
use crate::hall::tables::Game;
use crate::hall::tables::defaults::time_limit_note;
use crate::hall::{HelpBlurb, HelpPage};
use crate::{localised, say};

pub fn hosted_help() -> HelpPage {
    HelpPage {
        name: "candy".to_owned(),
        emoji: "🍬",
        title: localised!("hosted-topic"),
        lesson: |locale, _| say!(locale, "hosted-lesson", rain = RAIN),
        starter: Some(Shortcut::new("candy host", "🍬", localised!("hosted-starter"))),
        on_first_page: Some(Style::Secondary),
    }
}

pub fn party_help() -> HelpPage {
    HelpPage {
        name: "party".to_owned(),
        emoji: "🎉",
        title: localised!("party"),
        lesson: |locale, _| {
            paragraphs([
                say!(locale, "party-lesson", seats = MAX_PLAYERS),
                Party::how_to_play(locale),
                time_limit_note(locale),
            ])
        },
        starter: Some(Shortcut::new("candy party", "🎉", localised!("party"))),
        on_first_page: Some(Style::Primary),
    }
}

pub fn royale_help() -> HelpPage {
    HelpPage {
        name: "royale".to_owned(),
        emoji: "👑",
        title: localised!("royale"),
        lesson: |locale, _| {
            paragraphs([
                say!(locale, "royale-lesson", seats = MAX_RUNNERS),
                Royale::how_to_play(locale),
                say!(locale, "royale-crowd", cheer = CHEER),
                aside(say!(locale, "royale-own-scenes")),
            ])
        },
        starter: Some(Shortcut::new("candy royale", "👑", localised!("royale"))),
        on_first_page: Some(Style::Primary),
    }
}

pub fn royale_blurb() -> HelpBlurb {
    let command = "candy royale".to_owned();
    HelpBlurb {
        emoji: "👑",
        title: localised!("royale"),
        command,
        tagline: |locale, _| say!(locale, "royale-tagline"),
        is_for_company: true,
    }
}

pub fn hosted_blurb() -> HelpBlurb {
    let command = "candy host".to_owned();
    HelpBlurb {
        emoji: "🍬",
        title: localised!("candy"),
        command,
        tagline: |locale, _| say!(locale, "hosted-tagline"),
        is_for_company: true,
    }
}

pub fn party_blurb() -> HelpBlurb {
    let command = "candy party".to_owned();
    HelpBlurb {
        emoji: "🎉",
        title: localised!("party"),
        command,
        tagline: |locale, _| say!(locale, "party-tagline"),
        is_for_company: true,
    }
}
