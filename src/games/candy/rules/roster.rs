//! Reads a roster as people type it, and refuses one that could be read in two ways.

use serde::{Deserialize, Serialize};

use super::stashes::{CANDY, DEFAULT_CANDY, MAX_PLAYERS};
use crate::input::entries::{Listed, Unreadable};
use crate::input::likeness::fold_invisible;
use crate::input::name::{BadName, Name};
use crate::input::{entries, name};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The name as it is shown, split at capitals.
    pub name: String,
    pub candy: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRoster {
    Empty,
    TooMany,
    Entry { typed: String, fault: Fault },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Ambiguous,
    Candy,
    Name(BadName),
    Repeated,
}

pub fn parse(text: &str) -> Result<Vec<Entry>, BadRoster> {
    let mut roster: Vec<Entry> = Vec::new();
    for typed in entries::pieces(text) {
        let at_fault = |fault| BadRoster::Entry { typed: typed.clone(), fault };
        for listed in entries::read(&typed).map_err(|why| at_fault(why.into()))? {
            let entry = entry(listed).map_err(at_fault)?;
            if roster.iter().any(|earlier| fold_invisible(&earlier.name) == fold_invisible(&entry.name)) {
                return Err(BadRoster::Entry { typed: entry.name, fault: Fault::Repeated });
            }
            if roster.len() == MAX_PLAYERS {
                return Err(BadRoster::TooMany);
            }
            roster.push(entry);
        }
    }
    if roster.is_empty() { Err(BadRoster::Empty) } else { Ok(roster) }
}

fn entry(Listed { name, amount }: Listed) -> Result<Entry, Fault> {
    let candy =
        Some(amount.unwrap_or(DEFAULT_CANDY)).filter(|&candy| CANDY.contains(candy)).ok_or(Fault::Candy)?;
    Ok(Entry { name: name::split_at_capitals(&Name::new(&name).map_err(Fault::Name)?), candy })
}

impl From<Unreadable> for Fault {
    fn from(why: Unreadable) -> Self {
        match why {
            Unreadable::Ambiguous => Self::Ambiguous,
            Unreadable::Amount => Self::Candy,
        }
    }
}
