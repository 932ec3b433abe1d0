//! A knockout tournament's bracket.

use serde::{Deserialize, Serialize};

use super::dice::{Dice, shuffle};
use super::ids::ChannelId;
use super::outcome::{Outcome, Seat};
use super::tags::Purpose;

pub const MIN_ENTRANTS: usize = 3;
pub const MAX_ENTRANTS: usize = 64;
/// How often a drawn match is replayed before lots decide it.
pub const REPLAYS: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    pub round: usize,
    pub index: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub sides: [Option<Seat>; 2],
    pub winner: Option<Seat>,
    pub draws: u8,
    pub playing: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thread: Option<ChannelId>,
}

impl Match {
    pub fn by_lot(&self) -> bool {
        self.draws > REPLAYS
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bracket {
    pub rounds: Vec<Vec<Match>>,
    entrants: usize,
    withdrawn: Vec<Seat>,
}

impl Bracket {
    pub fn draw(entrants: usize, dice: &mut dyn Dice) -> Self {
        let mut order: Vec<Seat> = (0..entrants).collect();
        shuffle(&mut order, dice);
        let opening = entrants.next_power_of_two() / 2;
        let sizes = std::iter::successors(Some(opening), |&size| (size > 1).then_some(size / 2));
        let rounds = sizes.map(|size| vec![Match::default(); size]).collect();
        let mut bracket = Self { rounds, entrants, withdrawn: Vec::new() };
        for index in 0..opening {
            let rival = order.get(opening + index).copied();
            bracket.rounds[0][index].sides = [Some(order[index]), rival];
            if rival.is_none() {
                bracket.advance(Slot { round: 0, index }, order[index]);
            }
        }
        bracket
    }

    /// Marks as playing, and returns, each match whose two sides have become known.
    pub fn call_matches(&mut self) -> Vec<(Slot, [Seat; 2])> {
        let mut called = Vec::new();
        for round in 0..self.rounds.len() {
            for index in 0..self.rounds[round].len() {
                let slot = Slot { round, index };
                let pairing = &mut self.rounds[round][index];
                let Match { sides: [Some(first), Some(second)], winner: None, playing: false, .. } = *pairing
                else {
                    continue;
                };
                if self.withdrawn.contains(&first) {
                    self.advance(slot, second);
                } else if self.withdrawn.contains(&second) {
                    self.advance(slot, first);
                } else {
                    pairing.playing = true;
                    called.push((slot, [first, second]));
                }
            }
        }
        called
    }

    /// Records the side that won a match. A draw leaves it to be called again, until lots decide.
    pub fn record(&mut self, slot: Slot, winning_side: Option<usize>, dice: &mut dyn Dice) {
        let pairing = &mut self.rounds[slot.round][slot.index];
        pairing.playing = false;
        pairing.draws += u8::from(winning_side.is_none());
        let side = winning_side.or_else(|| pairing.by_lot().then(|| dice.below(2, Purpose::LOT)));
        if let Some(winner) = side.and_then(|side| pairing.sides[side]) {
            self.advance(slot, winner);
        }
    }

    /// Skips the replays of a match that both sides stayed away from, so that a lot decides it at once.
    pub fn forgo_replays(&mut self, slot: Slot) {
        self.rounds[slot.round][slot.index].draws = REPLAYS;
    }

    /// Gives a walkover to whoever meets this entrant from now on.
    pub fn withdraw(&mut self, seat: Seat) {
        self.withdrawn.push(seat);
    }

    pub fn is_in(&self, seat: Seat) -> bool {
        !self.withdrawn.contains(&seat) && self.lost_in(seat).is_none()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let champion = self.rounds.last()?.first()?.winner?;
        let place = |seat| self.lost_in(seat).map_or(1, |round| self.rounds[round].len() + 1);
        let winners = self.is_in(champion).then_some(champion).into_iter().collect();
        Some(Outcome { places: (0..self.entrants).map(place).collect(), winners })
    }

    fn lost_in(&self, seat: Seat) -> Option<usize> {
        let lost = |m: &Match| m.sides.contains(&Some(seat)) && m.winner.is_some_and(|winner| winner != seat);
        self.rounds.iter().position(|round| round.iter().any(lost))
    }

    fn advance(&mut self, slot: Slot, winner: Seat) {
        self.rounds[slot.round][slot.index].winner = Some(winner);
        if let Some(next) = self.rounds.get_mut(slot.round + 1) {
            next[slot.index / 2].sides[slot.index % 2] = Some(winner);
        }
    }
}
