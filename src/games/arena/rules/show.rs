//! The show: a fight between two of the house's fighters, with drawn stances, on which the crowd bets.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::combat::Bout;
use super::duel::{Duel, STANCE_DRAW, STANCES, blows};
use crate::rules::dice::{Dice, SimulationRng};
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::shares::apportion;
use crate::rules::stakes::Payout;
use crate::rules::turns::{Payouts, TableRules, TimedRounds};

pub const BETTING_TIME: SignedDuration = SignedDuration::from_secs(45);
pub const MAX_BETTORS: usize = 500;
/// Of the losers' bets, in a hundred.
pub const FEE: i64 = 5;
/// Enough for a published chance to be within a point or so of the true one.
const REHEARSALS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Show {
    pub duel: Duel,
    /// In a hundred: the first fighter wins, the second does, or it is a draw.
    pub chances: [i64; 3],
    /// The side that each seat has backed, if it has.
    pub sides: Vec<Option<usize>>,
}

/// Backs a side with the seat's stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Move {
    First,
    Second,
}

pub const SIDES: [Move; 2] = [Move::First, Move::Second];

/// The same two fighters always get the same figures.
pub fn chances(bout: &Bout) -> [i64; 3] {
    let dream = &mut SimulationRng::seeded(0);
    let usual = bout.usual_damage();
    let mut results = [0; 3];
    let mut fight = bout.clone();
    for _ in 0..REHEARSALS {
        fight.rounds.clear();
        while !fight.is_over() {
            let both = dream.below(STANCES.len() * STANCES.len(), STANCE_DRAW);
            fight.exchange(blows(usual, [STANCES[both / STANCES.len()], STANCES[both % STANCES.len()]]));
        }
        results[fight.winner().unwrap_or(2)] += 1;
    }
    let shares = apportion(100, &results);
    std::array::from_fn(|result| shares[result])
}

impl Show {
    /// Nobody in the first `seats` may bet.
    pub fn new(bout: Bout, seats: usize) -> Self {
        Self { chances: chances(&bout), duel: Duel::new(bout), sides: vec![None; seats] }
    }

    pub fn backers(&self, side: usize) -> Vec<Seat> {
        (0..self.sides.len()).filter(|&seat| self.sides[seat] == Some(side)).collect()
    }
}

impl TableRules for Show {
    type Move = Move;
    type MoveEvent = std::convert::Infallible;

    fn turn(&self) -> u32 {
        1 + u32::from(self.duel.bout.is_over())
    }

    fn waiting_for(&self) -> Vec<Seat> {
        Vec::new()
    }

    /// Only for a seat that has just been taken.
    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        if seat == self.sides.len() { SIDES.into() } else { Vec::new() }
    }

    fn play(&mut self, _: Seat, play: Move, _: &mut dyn Dice) -> Vec<Self::MoveEvent> {
        self.sides.push(Some(play as usize));
        Vec::new()
    }

    fn default_move(&self, _: Seat, _: &mut dyn Dice) -> Move {
        Move::First
    }

    /// A bet stands, whoever leaves.
    fn forfeit(&mut self, _: &[Seat], _: &mut dyn Dice) -> Vec<Self::MoveEvent> {
        Vec::new()
    }

    fn outcome(&self) -> Option<Outcome> {
        let winners = self.duel.outcome()?.first_winner().map(|side| self.backers(side)).unwrap_or_default();
        let places = (0..self.sides.len()).map(|seat| 2 - usize::from(winners.contains(&seat))).collect();
        Some(Outcome { places, winners })
    }
}

impl TimedRounds for Show {
    fn close_round(&mut self, dice: &mut dyn Dice) -> Vec<Self::MoveEvent> {
        while let Some(&side) = self.duel.waiting_for().first() {
            let stance = self.duel.default_move(side, dice);
            self.duel.play(side, stance, dice);
        }
        Vec::new()
    }
}

impl Payouts for Show {
    /// The winners share the losers' bets by stake, less the fee. With no loser, every bet goes back.
    fn payouts(&self, stakes: &[i64]) -> Vec<Payout> {
        let winners = self.outcome().map(|outcome| outcome.winners).unwrap_or_default();
        let backed: Vec<i64> = winners.iter().map(|&seat| stakes[seat]).collect();
        let lost = stakes.iter().sum::<i64>() - backed.iter().sum::<i64>();
        let fee = lost * FEE / 100;
        let shares = apportion(lost - fee, &backed).into_iter().zip(apportion(fee, &backed));
        let payout =
            |(seat, (won, fee)): (Seat, (i64, i64))| Payout { seat, coins: stakes[seat] + won + fee, fee };
        winners.into_iter().zip(shares).filter(|_| lost > 0).map(payout).collect()
    }
}
