//! A game under way: who is a computer, who has missed turns, and what happens when time runs out.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::arena::duel::Duel;
use super::candy::party::Party;
use super::dice::Dice;
use super::payday::PayDay;
use super::settings::Attraction;
use super::table::{IllegalMove, Move, Seat, Table};

pub const MISSES_TO_FORFEIT: u8 = 3;

/// Everything that members can sit down to. These names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    HostedCandy,
    Party,
    #[strum(serialize = "payday")]
    PayDay,
    Duel,
    #[strum(serialize = "payday-tournament")]
    PayDayTournament,
    DuelTournament,
}

impl Kind {
    pub fn most_seats(self) -> usize {
        match self {
            Self::HostedCandy => 1,
            Self::PayDay | Self::Duel => 2,
            Self::Party => super::candy::MOST_PLAYERS,
            Self::PayDayTournament | Self::DuelTournament => super::bracket::MOST_ENTRANTS,
        }
    }

    /// For a tournament, what its matches are.
    pub fn matches(self) -> Option<Self> {
        match self {
            Self::PayDayTournament => Some(Self::PayDay),
            Self::DuelTournament => Some(Self::Duel),
            _ => None,
        }
    }

    /// How long a lobby or challenge stays open.
    pub fn patience(self) -> SignedDuration {
        SignedDuration::from_mins(if self.matches().is_some() { 15 } else { 5 })
    }

    pub fn attraction(self) -> Attraction {
        match self {
            Self::HostedCandy | Self::Party => Attraction::Candy,
            Self::PayDay | Self::PayDayTournament => Attraction::PayDay,
            Self::Duel | Self::DuelTournament => Attraction::Arena,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Game {
    Party(Party),
    PayDay(PayDay),
    Duel(Duel),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitting {
    pub game: Game,
    computers: Vec<bool>,
    /// Each seat's misses in a row.
    pub misses: Vec<u8>,
    /// Who ran out of time in the turn that resolved last.
    pub missed: Vec<Seat>,
}

impl Sitting {
    pub fn begin(game: Game, computers: Vec<bool>, dice: &mut dyn Dice) -> Self {
        let mut sitting = Self { game, misses: vec![0; computers.len()], computers, missed: Vec::new() };
        sitting.let_computers_play(dice);
        sitting
    }

    pub fn table(&self) -> &dyn Table {
        match &self.game {
            Game::Party(party) => party,
            Game::PayDay(payday) => payday,
            Game::Duel(duel) => duel,
        }
    }

    fn table_mut(&mut self) -> &mut dyn Table {
        match &mut self.game {
            Game::Party(party) => party,
            Game::PayDay(payday) => payday,
            Game::Duel(duel) => duel,
        }
    }

    pub fn play(&mut self, seat: Seat, play: Move, dice: &mut dyn Dice) -> Result<(), IllegalMove> {
        let turn = self.table().turn();
        self.table_mut().play(seat, play, dice)?;
        self.misses[seat] = 0;
        self.let_computers_play(dice);
        if self.table().turn() != turn {
            self.missed.clear();
        }
        Ok(())
    }

    pub fn resign(&mut self, seat: Seat, dice: &mut dyn Dice) {
        self.missed.clear();
        self.table_mut().forfeit(&[seat], dice);
        self.let_computers_play(dice);
    }

    /// Plays the default move for each member still awaited, or forfeits them at their third miss.
    pub fn time_out(&mut self, dice: &mut dyn Dice) {
        self.missed = self.table().waiting_for().into_iter().filter(|&seat| !self.computers[seat]).collect();
        let mut gone = Vec::new();
        // Forfeits come last: one could close the round, and later defaults would fall into the next.
        for seat in self.missed.clone() {
            self.misses[seat] += 1;
            if self.misses[seat] >= MISSES_TO_FORFEIT {
                gone.push(seat);
            } else {
                let play = self.table().default_move(dice);
                self.table_mut().apply(seat, play, dice);
            }
        }
        if !gone.is_empty() {
            self.table_mut().forfeit(&gone, dice);
        }
        self.let_computers_play(dice);
    }

    /// Computers choose only once every member has, so their draws can't be known any earlier.
    fn let_computers_play(&mut self, dice: &mut dyn Dice) {
        loop {
            let waiting = self.table().waiting_for();
            let Some(&seat) = waiting.first().filter(|_| waiting.iter().all(|&seat| self.computers[seat]))
            else {
                return;
            };
            let play = self.table().computer_move(seat, dice);
            self.table_mut().apply(seat, play, dice);
        }
    }
}
