//! The party's computer player. It sees the board and the coming event, never anyone's choice.

use super::round::{FREE_CHOICES, Move, resolve};
use super::stashes::{EventKind, Stashes};
use crate::rules::dice::{Dice, SimulationRng};
use crate::rules::outcome::Seat;
use crate::rules::tags::Purpose;

/// The rounds simulated for each choice. They are few, so that the computer stays hard to predict.
const SIMULATIONS: usize = 12;

/// Simulates the round against random rivals, and returns the choice that leaves `me` furthest ahead.
pub fn choose(standings: &Stashes, omen: EventKind, me: Seat, dice: &mut dyn Dice) -> Move {
    let mut rng = SimulationRng::seeded_by(dice);
    let mut leads = [0; FREE_CHOICES.len()];
    for _ in 0..SIMULATIONS {
        let guesses: Vec<Move> = standings
            .players()
            .map(|_| FREE_CHOICES[rng.below(FREE_CHOICES.len(), Purpose::COMPUTER)])
            .collect();
        for (lead, mine) in leads.iter_mut().zip(FREE_CHOICES) {
            let choices: Vec<Move> = standings
                .players()
                .zip(&guesses)
                .map(|(seat, &guess)| if seat == me { mine } else { guess })
                .collect();
            let (after, _) = resolve(standings, &choices, omen, 0, &mut rng);
            let best_rival =
                after.stashes().iter().find(|stash| stash.player != me).map_or(0, |stash| stash.candy);
            *lead += 2 * after.candy(me) - best_rival;
        }
    }
    leads
        .into_iter()
        .zip(FREE_CHOICES)
        .max_by_key(|(lead, _)| *lead)
        .map_or(Move::Forage, |(_, choice)| choice)
}
