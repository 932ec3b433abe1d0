//! The game in which a host types the players and calls the events. Its one seat is the host's.

use std::fmt;
use std::str::FromStr;

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::roster::Entry;
use super::stashes::{CANDY, CandyEvent, EventKind, Stash, Stashes};
use crate::input::name;
use crate::input::name::NotFound;
use crate::rules::dice::Dice;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::range::OutOfRange;
use crate::rules::turns::TableRules;

/// A game that has been idle for this long can be replaced by a new one.
pub const IDLE: SignedDuration = SignedDuration::from_hours(1);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostedGame {
    /// The players' names as they are shown, in the roster's order.
    pub names: Vec<String>,
    pub standings: Stashes,
    /// The last event, and the standings before it.
    pub last: Option<(CandyEvent, Stashes)>,
    pub events: u32,
    #[serde(default)]
    pub undos: u32,
    #[serde(default)]
    is_finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Call(CandyEvent),
    Undo,
    Finish,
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
        let standings = Stashes::new(stashes);
        Self {
            names: roster.into_iter().map(|entry| entry.name).collect(),
            standings,
            last: None,
            events: 0,
            undos: 0,
            is_finished: false,
        }
    }

    pub fn names_still_in(&self) -> impl Iterator<Item = &str> {
        self.standings.players().map(|player| self.names[player].as_str())
    }

    /// Builds a Struck Gold event from a typed name and an amount.
    pub fn gold(&self, typed: &str, amount: i64) -> Result<CandyEvent, BadGold> {
        if amount <= 0 {
            return Err(BadGold::NotPositive);
        }
        CANDY.check("amount", amount).map_err(BadGold::TooMuch)?;
        let shown = name::split_at_capitals(&name::tidy(typed));
        let place = name::look_up(&shown, self.names_still_in()).map_err(BadGold::Player)?;
        Ok(CandyEvent::Gold { player: self.standings.stashes()[place].player, amount })
    }

    pub fn is_empty(&self) -> bool {
        self.standings.stashes().is_empty()
    }

    pub fn is_ranked(&self) -> bool {
        self.names.len() >= 2 && self.events >= 1
    }
}

impl TableRules for HostedGame {
    type Move = Move;
    type MoveEvent = std::convert::Infallible;

    /// An event and its undo each count as a turn, so that an old button never becomes valid again.
    fn turn(&self) -> u32 {
        self.events + 2 * self.undos + 1
    }

    fn waiting_for(&self) -> Vec<Seat> {
        if self.outcome().is_some() { Vec::new() } else { vec![0] }
    }

    /// Lists every move but Struck Gold, which can take any player and amount.
    fn legal_moves(&self, _: Seat) -> Vec<Move> {
        [CandyEvent::Rain, CandyEvent::Theft, CandyEvent::ToughLuck]
            .map(Move::Call)
            .into_iter()
            .chain(self.last.is_some().then_some(Move::Undo))
            .chain([Move::Finish])
            .collect()
    }

    fn is_legal(&self, _: Seat, play: &Move) -> bool {
        match *play {
            Move::Call(CandyEvent::Gold { player, amount }) => {
                self.standings.candy(player) > 0 && CANDY.contains(amount)
            }
            Move::Undo => self.last.is_some(),
            _ => true,
        }
    }

    fn play(&mut self, _: Seat, play: Move, _: &mut dyn Dice) -> Vec<Self::MoveEvent> {
        match play {
            Move::Call(event) => {
                self.last = Some((event, self.standings.clone()));
                self.standings.apply_event(event, &[]);
                self.events += 1;
            }
            Move::Undo => {
                if let Some((_, before)) = self.last.take() {
                    self.standings = before;
                    self.events -= 1;
                    self.undos += 1;
                }
            }
            Move::Finish => self.is_finished = true,
        }
        Vec::new()
    }

    fn default_move(&self, _: Seat, _: &mut dyn Dice) -> Move {
        Move::Finish
    }

    fn forfeit(&mut self, _: &[Seat], dice: &mut dyn Dice) -> Vec<Self::MoveEvent> {
        self.play(0, Move::Finish, dice)
    }

    /// The winners are typed names without seats, so the outcome has no winner.
    fn outcome(&self) -> Option<Outcome> {
        (self.is_finished || self.is_empty()).then(|| Outcome { places: vec![1], winners: Vec::new() })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Call(CandyEvent::Gold { player, amount }) => {
                write!(f, "{}:{player}:{amount}", EventKind::Gold)
            }
            Self::Call(event) => event.omen().fmt(f),
            Self::Undo => f.write_str("undo"),
            Self::Finish => f.write_str("finish"),
        }
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.split(':').collect::<Vec<_>>()[..] {
            ["undo"] => Ok(Self::Undo),
            ["finish"] => Ok(Self::Finish),
            ["gold", player, amount] => Ok(Self::Call(CandyEvent::Gold {
                player: player.parse().or(Err(()))?,
                amount: amount.parse().or(Err(()))?,
            })),
            _ => text.parse().ok().and_then(EventKind::without_details).map(Self::Call).ok_or(()),
        }
    }
}
