//! The wheel with names on it in place of prizes.

use super::picture::{RestingWheel, SpinningWheel};
use crate::chat::picture::Picture;
use crate::i18n::Locale;
use crate::input::name::Name;
use crate::rules::sector::{Pays, Sector};
use crate::say;

pub fn spinning(locale: &Locale, names: &[String], winner: usize) -> Picture {
    Picture::new(SpinningWheel { sectors: sectors(names), prize: winner }, locale, &say!(locale, "spin-alt"))
}

pub fn resting(locale: &Locale, names: &[String], winner: usize) -> Picture {
    let alt = say!(locale, "pick-alt", name = &names[winner]);
    Picture::new(RestingWheel { sectors: sectors(names), prize: Some(winner) }, locale, &alt)
}

fn sectors(names: &[String]) -> Vec<Sector> {
    names
        .iter()
        .map(|name| Sector { label: Name::trusted(name), value: 1, width: 1, pays: Some(Pays::Name) })
        .collect()
}
