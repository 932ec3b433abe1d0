//! Who has how much candy, and the four events, which the hosted game and the party share.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use crate::rules::outcome::Seat;
use crate::rules::range::Range;

pub const MAX_PLAYERS: usize = 20;
pub const CANDY: Range = Range::new(1, 1_000_000);
pub const DEFAULT_CANDY: i64 = 10;
pub const RAIN: i64 = 2;

/// A kind of event, announced before its details are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum EventKind {
    Gold,
    Rain,
    Theft,
    ToughLuck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CandyEvent {
    Gold { player: Seat, amount: i64 },
    Rain,
    Theft,
    ToughLuck,
}

impl EventKind {
    /// The event of this kind. `None` for Struck Gold, which needs a player and an amount.
    pub fn without_details(self) -> Option<CandyEvent> {
        [CandyEvent::Rain, CandyEvent::Theft, CandyEvent::ToughLuck]
            .into_iter()
            .find(|event| event.omen() == self)
    }
}

impl CandyEvent {
    pub fn omen(self) -> EventKind {
        match self {
            Self::Gold { .. } => EventKind::Gold,
            Self::Rain => EventKind::Rain,
            Self::Theft => EventKind::Theft,
            Self::ToughLuck => EventKind::ToughLuck,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stash {
    pub player: Seat,
    pub candy: i64,
}

/// The players who are still in, from most candy to least.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stashes(Vec<Stash>);

impl Stashes {
    pub fn new(stashes: impl IntoIterator<Item = Stash>) -> Self {
        let mut standings = Self(stashes.into_iter().collect());
        standings.sort();
        standings
    }

    pub fn stashes(&self) -> &[Stash] {
        &self.0
    }

    pub fn players(&self) -> impl Iterator<Item = Seat> {
        self.0.iter().map(|stash| stash.player)
    }

    /// A player's candy, which is zero if they are out.
    pub fn candy(&self, player: Seat) -> i64 {
        self.0.iter().find(|stash| stash.player == player).map_or(0, |stash| stash.candy)
    }

    pub fn leaders(&self) -> Vec<Seat> {
        self.0.iter().take_while(|stash| stash.candy == self.0[0].candy).map(|stash| stash.player).collect()
    }

    /// Applies an event, from which the `shielded` lose nothing. Players left without candy drop out.
    pub fn apply_event(&mut self, event: CandyEvent, shielded: &[Seat]) {
        let exposed = |stash: &&mut Stash| !shielded.contains(&stash.player);
        match event {
            CandyEvent::Gold { player, amount } => {
                self.0
                    .iter_mut()
                    .filter(|stash| stash.player == player)
                    .for_each(|stash| stash.candy += amount);
            }
            CandyEvent::Rain => self.0.iter_mut().for_each(|stash| stash.candy += RAIN),
            CandyEvent::Theft => {
                self.0.iter_mut().step_by(2).filter(exposed).for_each(|stash| stash.candy /= 2)
            }
            CandyEvent::ToughLuck => {
                if let Some((leader, others)) = self.0.split_first_mut().filter(|(leader, _)| exposed(leader))
                {
                    for other in others.iter_mut().rev().take(leader.candy as usize) {
                        leader.candy -= 1;
                        other.candy += 1;
                    }
                }
            }
        }
        self.0.retain(|stash| stash.candy > 0);
        self.sort();
    }

    pub fn remove(&mut self, players: &[Seat]) {
        self.0.retain(|stash| !players.contains(&stash.player));
    }

    /// The sort is stable, so tied players keep their earlier order.
    fn sort(&mut self) {
        self.0.sort_by_key(|stash| std::cmp::Reverse(stash.candy));
    }
}
