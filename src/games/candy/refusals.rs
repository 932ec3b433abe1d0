//! Messages that say what is wrong with a typed roster or a Struck Gold event.

use super::rules::hosted::BadGold;
use super::rules::roster::{BadRoster, Fault};
use super::rules::{CANDY, MAX_PLAYERS};
use crate::chat::text::quote;
use crate::hall::{name_fault, not_found};
use crate::i18n::LocalisedText;
use crate::input::name::MAX_NAME_LEN;
use crate::localised;

impl From<BadGold> for LocalisedText {
    fn from(error: BadGold) -> Self {
        match error {
            BadGold::NotPositive | BadGold::TooMuch(_) => localised!("gold-bad-amount", most = CANDY.max),
            BadGold::Player(miss) => not_found(&miss, |case, typed, names| {
                localised!("gold-no-player", case = case, typed = typed, names = names)
            }),
        }
    }
}

impl From<BadRoster> for LocalisedText {
    fn from(error: BadRoster) -> Self {
        match error {
            BadRoster::Empty => localised!("roster-empty", most = MAX_PLAYERS),
            BadRoster::TooMany => localised!("roster-too-many", most = MAX_PLAYERS),
            BadRoster::Entry { typed, fault } => match (fault, quote(&typed)) {
                (Fault::Ambiguous, entry) => localised!("roster-ambiguous", entry = entry),
                (Fault::Candy, entry) => localised!("roster-bad-candy", entry = entry, most = CANDY.max),
                (Fault::Repeated, entry) => localised!("roster-repeated", entry = entry),
                (Fault::Name(fault), entry) => {
                    localised!(
                        "roster-bad-name",
                        entry = entry,
                        fault = name_fault(fault),
                        longest = MAX_NAME_LEN
                    )
                }
            },
        }
    }
}
