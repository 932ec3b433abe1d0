//! The show: the crowd bets on a fight between two of the house's fighters, whose stances are random.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::combat::Bout;
use super::duel::{Duel, blows};
use super::stance::{STANCE_DRAW, STANCES};
use crate::rules::dice::{Dice, SimulationRng};
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::shares::apportion;
use crate::rules::stakes::Payout;
use crate::rules::turns::{Payouts, TableRules, TimedRounds};

pub const BETTING_TIME: SignedDuration = SignedDuration::from_secs(45);
pub const MAX_BETTORS: usize = 500;
/// The house's fee, as a percentage of the losing bets.
pub const FEE: i64 = 5;
/// The number of fights simulated. It puts a published chance within about a point of the true one.
const SIMULATIONS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Show {
    pub duel: Duel,
    /// The chances in percent that the first fighter wins, that the second does, and of a draw.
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

/// Estimates the chances of each result by simulation. The seed is fixed, so a pairing always gets the same figures.
pub fn chances(bout: &Bout) -> [i64; 3] {
    let rng = &mut SimulationRng::seeded(0);
    let usual = bout.usual_damage();
    let mut results = [0; 3];
    let mut fight = bout.clone();
    for _ in 0..SIMULATIONS {
        fight.rounds.clear();
        while !fight.is_over() {
            let both = rng.below(STANCES.len() * STANCES.len(), STANCE_DRAW);
            fight.exchange(blows(usual, [STANCES[both / STANCES.len()], STANCES[both % STANCES.len()]]));
        }
        results[fight.winner().unwrap_or(2)] += 1;
    }
    let shares = apportion(100, &results);
    std::array::from_fn(|result| shares[result])
}

impl Show {
    /// Opens a show. The first `seats` seats are already taken and cannot bet.
    pub fn new(bout: Bout, seats: usize) -> Self {
        Self { chances: chances(&bout), duel: Duel::new(bout, None), sides: vec![None; seats] }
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

    /// Only the seat that has just been taken may back a side.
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

    /// Does nothing: a bet stands even if the bettor leaves.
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
