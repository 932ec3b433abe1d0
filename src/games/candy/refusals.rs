//! What is wrong with a typed roster, or with a call of Struck Gold.

use super::rules::hosted::BadGold;
use super::rules::roster::{BadRoster, Fault};
use super::rules::{CANDY, MOST_PLAYERS};
use crate::chat::text::quote;
use crate::hall::{name_fault, not_found};
use crate::phrase;
use crate::rules::name::LONGEST;
use crate::words::Phrase;

impl From<BadGold> for Phrase {
    fn from(error: BadGold) -> Self {
        match error {
            BadGold::NotPositive | BadGold::TooMuch(_) => phrase!("gold-bad-amount", most = CANDY.max),
            BadGold::Player(miss) => not_found(&miss, |case, typed, names| {
                phrase!("gold-no-player", case = case, typed = typed, names = names)
            }),
        }
    }
}

impl From<BadRoster> for Phrase {
    fn from(error: BadRoster) -> Self {
        match error {
            BadRoster::Empty => phrase!("roster-empty", most = MOST_PLAYERS),
            BadRoster::TooMany => phrase!("roster-too-many", most = MOST_PLAYERS),
            BadRoster::Entry { typed, fault } => match (fault, quote(&typed)) {
                (Fault::Ambiguous, entry) => phrase!("roster-ambiguous", entry = entry),
                (Fault::Candy, entry) => phrase!("roster-bad-candy", entry = entry, most = CANDY.max),
                (Fault::Repeated, entry) => phrase!("roster-repeated", entry = entry),
                (Fault::Name(fault), entry) => {
                    phrase!("roster-bad-name", entry = entry, fault = name_fault(fault), longest = LONGEST)
                }
            },
        }
    }
}
