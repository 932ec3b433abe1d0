use ludus::rules::arena::combat::{Bout, Combatant};
use ludus::rules::arena::duel::Duel;
use ludus::rules::bracket::Bracket;
use ludus::rules::candy::party::Party;
use ludus::rules::dice::{Dice, Purpose, SealedDice};
use ludus::rules::payday::PayDay;
use ludus::rules::sitting::{Game, Sitting};
use ludus::rules::table::Move;
use proptest::prelude::*;

use crate::seeded;

fn duel() -> Game {
    Game::Duel(Duel::new(Bout::new([Combatant { strength: 1, health: 250, weapon: None }; 2], 0)))
}

#[test]
fn only_three_misses_in_a_row_forfeit() {
    let dice = &mut SealedDice::seeded(1);
    let mut sitting = Sitting::begin(duel(), vec![false, true], dice);
    (0..2).for_each(|_| sitting.time_out(dice));
    sitting.play(0, Move::Strike, dice).unwrap();
    (0..2).for_each(|_| sitting.time_out(dice));
    assert_eq!(sitting.table().outcome(), None);
    sitting.time_out(dice);
    assert_eq!(sitting.table().outcome().unwrap().winners, [1]);
}

#[test]
fn a_drawn_match_is_replayed_twice_and_then_decided_by_lot() {
    let dice = &mut SealedDice::seeded(1);
    let mut bracket = Bracket::draw(3, dice);
    for _ in 0..3 {
        let [(slot, _)] = bracket.call_matches()[..] else { panic!("three entrants have one first match") };
        assert_eq!(slot.round, 0);
        bracket.record(slot, None, dice);
    }
    assert!(bracket.rounds[0][0].by_lot());
    assert_eq!(dice.draws.last().unwrap().purpose, Purpose::Lot);
    assert_eq!(bracket.call_matches()[0].0.round, 1);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_game_ends_with_a_place_for_every_seat(seed: u64, kind in 0..3, guests in 2..=20usize, rounds in 3..=12u32) {
        let dice = &mut SealedDice::seeded(seed);
        let (game, seats) = match kind {
            0 => (Game::PayDay(PayDay::new(dice)), 2),
            1 => (duel(), 2),
            _ => (Game::Party(Party::new(guests, rounds, dice)), guests),
        };
        let mut sitting = Sitting::begin(game, (0..seats).map(|seat| seat == 1 && seed % 2 == 0).collect(), dice);
        for _ in 0..1_000 {
            let Some(&seat) = sitting.table().waiting_for().first() else { break };
            let moves = sitting.table().legal_moves(seat);
            match dice.below(60, Purpose::Lot) {
                0 => sitting.resign(seat, dice),
                1..8 => sitting.time_out(dice),
                pick => sitting.play(seat, moves[pick % moves.len()], dice).unwrap(),
            }
        }
        let outcome = sitting.table().outcome().unwrap();
        prop_assert_eq!(outcome.places.len(), seats);
        prop_assert!(outcome.winners.iter().all(|&winner| outcome.places[winner] == 1));
    }

    #[test]
    fn a_bracket_knocks_out_all_but_one(seed: u64, entrants in 3..=64usize) {
        let dice = &mut SealedDice::seeded(seed);
        let (mut bracket, mut played) = (Bracket::draw(entrants, dice), 0);
        for _ in 0..6 {
            for (slot, [first, second]) in bracket.call_matches() {
                prop_assert!(first != second && bracket.is_in(first) && bracket.is_in(second));
                bracket.record(slot, Some(dice.below(2, Purpose::Lot)), dice);
                played += 1;
            }
        }
        prop_assert_eq!(played, entrants - 1);
        prop_assert_eq!(bracket.outcome().unwrap().winners, (0..entrants).filter(|&seat| bracket.is_in(seat)).collect::<Vec<_>>());
    }
}
