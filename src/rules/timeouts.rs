//! Who at a table is a computer, who has missed turns, and what happens when time runs out.

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::outcome::Seat;
use super::turns::TableRules;

pub const MISSES_TO_FORFEIT: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timeouts {
    computers: Vec<bool>,
    /// Each seat's misses in a row.
    pub misses: Vec<u8>,
    /// Who ran out of time in the turn that resolved last.
    pub missed: Vec<Seat>,
}

impl Timeouts {
    pub fn new(computers: Vec<bool>) -> Self {
        Self { misses: vec![0; computers.len()], computers, missed: Vec::new() }
    }

    /// Adds a seat for a member who sits down after the start.
    pub fn add_member(&mut self) {
        self.computers.push(false);
        self.misses.push(0);
    }

    /// Makes a legal move.
    pub fn play<R: TableRules>(
        &mut self,
        game: &mut R,
        seat: Seat,
        play: R::Move,
        dice: &mut dyn Dice,
    ) -> Vec<R::MoveEvent> {
        let turn = game.turn();
        let mut events = game.play(seat, play, dice);
        self.misses[seat] = 0;
        events.extend(self.let_computers_play(game, dice));
        if game.turn() != turn {
            self.missed.clear();
        }
        events
    }

    pub fn resign<R: TableRules>(
        &mut self,
        game: &mut R,
        seat: Seat,
        dice: &mut dyn Dice,
    ) -> Vec<R::MoveEvent> {
        self.missed.clear();
        let mut events = game.forfeit(&[seat], dice);
        events.extend(self.let_computers_play(game, dice));
        events
    }

    /// Plays the default move for each member still awaited, or forfeits them at their third miss.
    pub fn time_out<R: TableRules>(&mut self, game: &mut R, dice: &mut dyn Dice) -> Vec<R::MoveEvent> {
        self.missed = game.waiting_for().into_iter().filter(|&seat| !self.computers[seat]).collect();
        let mut events = Vec::new();
        let mut gone = Vec::new();
        // Forfeits come last: one could close the round, and later defaults would fall into the next.
        for &seat in &self.missed {
            self.misses[seat] += 1;
            if self.misses[seat] >= MISSES_TO_FORFEIT {
                gone.push(seat);
            } else {
                let play = game.default_move(seat, dice);
                events.extend(game.play(seat, play, dice));
            }
        }
        if !gone.is_empty() {
            events.extend(game.forfeit(&gone, dice));
        }
        events.extend(self.let_computers_play(game, dice));

        events
    }

    /// Moves for the computers, but only once every member has, so that their draws can't be known any earlier.
    pub fn let_computers_play<R: TableRules>(&self, game: &mut R, dice: &mut dyn Dice) -> Vec<R::MoveEvent> {
        let mut events = Vec::new();
        loop {
            let waiting = game.waiting_for();
            let Some(&seat) = waiting.first().filter(|_| waiting.iter().all(|&seat| self.computers[seat]))
            else {
                return events;
            };
            let play = game.computer_move(seat, dice);
            events.extend(game.play(seat, play, dice));
        }
    }

    pub fn has_forfeited_by_absence(&self, seat: Seat) -> bool {
        self.misses.get(seat).is_some_and(|&misses| misses >= MISSES_TO_FORFEIT)
    }
}
