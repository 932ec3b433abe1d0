//! The rules alone: every worked case, and seeded properties.

mod arena;
mod balance_files;
mod beast;
mod blocklist;
mod candy;
mod career;
mod chat;
mod choices;
mod dialects;
mod dice;
#[path = "../support/dispatcher.rs"]
mod dispatcher;
mod economy;
mod names;
mod payday;
mod roster;
mod royale;
mod scene_files;
mod tables;
mod times;
mod winnings;

use ludus::rules::dice::Dice;
use ludus::rules::outcome::Seat;
use ludus::rules::tags::Purpose;
use ludus::rules::turns::TableRules;
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// Dice that give these values, and then zeros.
struct Loaded<'a>(&'a [usize]);

impl Dice for Loaded<'_> {
    fn below(&mut self, _: usize, _: Purpose) -> usize {
        self.0.split_off_first().copied().unwrap_or(0)
    }
}

#[track_caller]
fn play<R: TableRules>(game: &mut R, seat: Seat, play: R::Move, dice: &mut dyn Dice) -> Vec<R::MoveEvent> {
    assert!(game.is_legal(seat, &play), "seat {seat} may not {play}");
    game.play(seat, play, dice)
}
