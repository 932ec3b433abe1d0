//! The game in which a host types the players and calls the events.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::roster::Entry;
use super::{CANDY, Event, Standings, Stash};
use crate::rules::name::{self, NotFound};
use crate::rules::range::OutOfRange;

/// A game idle for this long gives way to a new one.
pub const IDLE: SignedDuration = SignedDuration::from_hours(1);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostedGame {
    /// As they are shown, in the roster's order.
    pub names: Vec<String>,
    pub standings: Standings,
    /// The last event, and the standings before it.
    pub last: Option<(Event, Standings)>,
    pub events: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadGold {
    NotPositive,
    TooMuch(OutOfRange),
    Player(NotFound),
}

impl HostedGame {
    pub fn new(roster: Vec<Entry>) -> Self {
        let stashes = roster.iter().enumerate().map(|(player, entry)| Stash { player, candy: entry.candy });
        let standings = Standings::new(stashes);
        Self { names: roster.into_iter().map(|entry| entry.name).collect(), standings, last: None, events: 0 }
    }

    pub fn names_still_in(&self) -> impl Iterator<Item = &str> {
        self.standings.players().map(|player| self.names[player].as_str())
    }

    /// The event for a typed player and amount.
    pub fn gold(&self, typed: &str, amount: i64) -> Result<Event, BadGold> {
        if amount <= 0 {
            return Err(BadGold::NotPositive);
        }
        CANDY.check("amount", amount).map_err(BadGold::TooMuch)?;
        let shown = name::split_at_capitals(&name::tidy(typed));
        let place = name::look_up(&shown, self.names_still_in()).map_err(BadGold::Player)?;
        Ok(Event::Gold { player: self.standings.stashes()[place].player, amount })
    }

    pub fn play(&mut self, event: Event) {
        self.last = Some((event, self.standings.clone()));
        self.standings.suffer(event, &[]);
        self.events += 1;
    }

    pub fn is_empty(&self) -> bool {
        self.standings.stashes().is_empty()
    }

    pub fn is_ranked(&self) -> bool {
        self.names.len() >= 2 && self.events >= 1
    }
}
