use ludus::games::arena::rules::combat::{Bout, Combatant};
use ludus::games::arena::rules::duel::Duel;
use ludus::games::arena::rules::stance::Stance;
use ludus::games::candy::rules::party::Party;
use ludus::games::payday::rules::PayDay;
use ludus::games::payday::rules::squares::Squares;
use ludus::rules::bracket::Bracket;
use ludus::rules::dice::{Dice, SealedDice};
use ludus::rules::outcome::Outcome;
use ludus::rules::tags::Purpose;
use ludus::rules::timeouts::Timeouts;
use ludus::rules::turns::TableRules;
use proptest::prelude::*;

use crate::seeded;

fn duel() -> Duel {
    Duel::new(Bout::new([Combatant { strength: 1, health: 250, weapon: None }; 2], 0), None)
}

/// With random moves, resignations and time-outs.
fn play_out(mut game: impl TableRules, computers: Vec<bool>, dice: &mut SealedDice) -> Outcome {
    let mut timeouts = Timeouts::new(computers);
    timeouts.let_computers_play(&mut game, dice);
    for _ in 0..1_000 {
        let Some(&seat) = game.waiting_for().first() else { break };
        let moves = game.legal_moves(seat);
        match dice.below(60, Purpose::LOT) {
            0 => timeouts.resign(&mut game, seat, dice),
            1..8 => timeouts.time_out(&mut game, dice),
            pick => timeouts.play(&mut game, seat, moves[pick % moves.len()].clone(), dice),
        };
    }
    game.outcome().unwrap()
}

#[test]
fn only_three_misses_in_a_row_forfeit() {
    let dice = &mut SealedDice::seeded(1);
    let duel = &mut duel();
    let mut timeouts = Timeouts::new(vec![false, true]);
    (0..2).for_each(|_| drop(timeouts.time_out(duel, dice)));
    timeouts.play(duel, 0, Stance::Strike, dice);
    (0..2).for_each(|_| drop(timeouts.time_out(duel, dice)));
    assert_eq!(duel.outcome(), None);
    timeouts.time_out(duel, dice);
    assert_eq!(duel.outcome().unwrap().winners, [1]);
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
    assert_eq!(dice.draws.last().unwrap().purpose, Purpose::LOT);
    assert_eq!(bracket.call_matches()[0].0.round, 1);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_game_ends_with_a_place_for_every_seat(seed: u64, kind in 0..3, guests in 2..=20usize, rounds in 3..=12u32) {
        let dice = &mut SealedDice::seeded(seed);
        let seats = if kind < 2 { 2 } else { guests };
        let computers = (0..seats).map(|seat| seat == 1 && seed % 2 == 0).collect();
        let outcome = match kind {
            0 => play_out(PayDay::new(&Squares::default(), dice), computers, dice),
            1 => play_out(duel(), computers, dice),
            _ => play_out(Party::new(guests, rounds, dice), computers, dice),
        };
        prop_assert_eq!(outcome.places.len(), seats);
        prop_assert!(outcome.winners.iter().all(|&winner| outcome.places[winner] == 1));
    }

    #[test]
    fn a_bracket_knocks_out_all_but_one(seed: u64, entrants in 3..=64usize) {
        let dice = &mut SealedDice::seeded(seed);
let mut bracket = Bracket::draw(entrants, dice); let mut played = 0;
        for _ in 0..6 {
            for (slot, [first, second]) in bracket.call_matches() {
                prop_assert!(first != second && bracket.is_in(first) && bracket.is_in(second));
                bracket.record(slot, Some(dice.below(2, Purpose::LOT)), dice);
                played += 1;
            }
        }
        prop_assert_eq!(played, entrants - 1);
        prop_assert_eq!(bracket.outcome().unwrap().winners, (0..entrants).filter(|&seat| bracket.is_in(seat)).collect::<Vec<_>>());
    }
}
