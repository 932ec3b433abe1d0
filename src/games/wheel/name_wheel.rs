//! The wheel with names on it in place of prizes.

use super::picture::{RestingWheel, SpinningWheel};
use crate::chat::picture::Picture;
use crate::rules::name::Name;
use crate::rules::sector::{Pays, Sector};
use crate::say;
use crate::words::Words;

pub fn spinning(words: &Words, names: &[String], winner: usize) -> Picture {
    Picture::new(SpinningWheel { sectors: sectors(names), prize: winner }, words, &say!(words, "spin-alt"))
}

pub fn resting(words: &Words, names: &[String], winner: usize) -> Picture {
    let alt = say!(words, "pick-alt", name = &names[winner]);
    Picture::new(RestingWheel { sectors: sectors(names), prize: Some(winner) }, words, &alt)
}

fn sectors(names: &[String]) -> Vec<Sector> {
    names
        .iter()
        .map(|name| Sector { label: Name::trusted(name), value: 1, width: 1, pays: Some(Pays::Name) })
        .collect()
}
