use ludus::games::candy::rules::hosted::{self, BadGold, HostedGame};
use ludus::games::candy::rules::party::{Party, ShieldRaised};
use ludus::games::candy::rules::round::{ChoiceResult, Move};
use ludus::games::candy::rules::{CandyEvent, EventKind, Stash, Stashes, roster};
use ludus::rules::turns::TableRules;
use proptest::prelude::*;

use crate::{Loaded, play, seeded};

fn game(typed: &str) -> HostedGame {
    HostedGame::new(roster::parse(typed).unwrap())
}

fn after(typed: &str, event: CandyEvent) -> String {
    let mut game = game(typed);
    play(&mut game, 0, hosted::Move::Call(event), &mut Loaded(&[]));
    let line = |stash: &Stash| format!("{} {}", game.names[stash.player], stash.candy);
    game.standings.stashes().iter().map(line).collect::<Vec<_>>().join(", ")
}

fn standings(candy: &[i64]) -> Stashes {
    Stashes::new(candy.iter().enumerate().map(|(player, &candy)| Stash { player, candy }))
}

#[test]
fn the_worked_cases() {
    let four = "Batman 5, Katniss 4, Peter 2, Clark 1";
    assert_eq!(after(four, CandyEvent::Theft), "Katniss 4, Batman 2, Peter 1, Clark 1");
    assert_eq!(after(four, CandyEvent::ToughLuck), "Katniss 5, Peter 3, Batman 2, Clark 2");
    assert_eq!(after(four, CandyEvent::Rain), "Batman 7, Katniss 6, Peter 4, Clark 3");
    assert_eq!(after("A 2, B 1, C 1, D 1", CandyEvent::ToughLuck), "C 2, D 2, B 1");
    assert_eq!(after("A 1", CandyEvent::Theft), "");
    let five = "Batman 8, Spiderman 7, Trever 6, Katniss 4, Peter 2";
    assert_eq!(
        after(five, game(five).gold("Peter", 3).unwrap()),
        "Batman 8, Spiderman 7, Trever 6, Peter 5, Katniss 4"
    );
}

#[test]
fn gold_needs_candy_and_a_player_who_is_still_in() {
    let mut game = game("A 1, KatnissEverdeen 1");
    assert_eq!(game.gold("A", 0), Err(BadGold::NotPositive));
    assert!(matches!(game.gold("A", i64::MAX), Err(BadGold::TooMuch(_))));
    play(&mut game, 0, hosted::Move::Call(CandyEvent::Theft), &mut Loaded(&[]));
    assert!(matches!(game.gold("A", 1), Err(BadGold::Player(_))));
    assert_eq!(game.gold(" katnisseverdeen ", 1), Ok(CandyEvent::Gold { player: 1, amount: 1 }));
}

/// Plays one round, and returns each seat's candy.
fn round(candy: &[i64], omen: EventKind, choices: &[Move], draws: &[usize]) -> (Vec<i64>, Party) {
    let mut party =
        Party { standings: standings(candy), omen, ..Party::new(candy.len(), 6, &mut Loaded(&[])) };
    let mut dice = Loaded(draws);
    choices.iter().enumerate().for_each(|(seat, &choice)| drop(play(&mut party, seat, choice, &mut dice)));
    ((0..candy.len()).map(|seat| party.standings.candy(seat)).collect(), party)
}

#[test]
fn gains_come_before_the_event() {
    let choices = [Move::Forage, Move::Dig, Move::Dig, Move::Guard];
    assert_eq!(round(&[10; 4], EventKind::Rain, &choices, &[0, 1]).0, [14, 17, 12, 13]);
}

#[test]
fn swipes_go_from_the_top_down_and_take_no_more_than_there_is() {
    // The leader takes 2nd's two. Then 2nd takes three back, and 3rd takes those.
    assert_eq!(round(&[9, 2, 1], EventKind::Rain, &[Move::Swipe; 3], &[]).0, [10, 2, 6]);
}

#[test]
fn a_swipe_at_a_guard_hands_over_two() {
    let (candy, party) = round(&[10, 8], EventKind::Rain, &[Move::Guard, Move::Swipe], &[]);
    assert_eq!(candy, [15, 8]);
    assert_eq!(party.last.unwrap().antics[1], ChoiceResult::Caught { guard: 0, paid: 2 });
}

#[test]
fn a_shield_stops_swipes_and_events_once_a_game() {
    let choices = [Move::Shield, Move::Swipe, Move::Forage];
    assert_eq!(round(&[10, 8, 4], EventKind::ToughLuck, &choices, &[]).0, [10, 8, 6]);
    let (candy, party) = round(&[10, 8, 4], EventKind::Theft, &choices, &[]);
    assert_eq!(candy, [10, 8, 3]);
    assert!(!party.is_legal(0, &Move::Shield) && party.is_legal(1, &Move::Shield));
}

#[test]
fn a_shield_is_raised_only_when_its_round_closes() {
    let dice = &mut Loaded(&[]);
    let mut party = Party::new(2, 6, dice);
    assert!(play(&mut party, 1, Move::Shield, dice).is_empty());
    assert!(matches!(play(&mut party, 0, Move::Forage, dice)[..], [ShieldRaised(1)]));
}

#[test]
fn a_hosts_move_is_read_as_it_was_written() {
    let gold = hosted::Move::Call(CandyEvent::Gold { player: 1, amount: 30 });
    for written in game("A, B").legal_moves(0).into_iter().chain([gold]) {
        assert_eq!(written.to_string().parse(), Ok(written));
    }
}

#[test]
fn the_event_meets_the_order_after_the_swipes() {
    assert_eq!(round(&[10, 9], EventKind::Theft, &[Move::Forage, Move::Swipe], &[]).0, [9, 6]);
}

#[test]
fn a_party_ends_early_with_one_player_left() {
    let (_, party) = round(&[10, 1], EventKind::Theft, &[Move::Swipe, Move::Dig], &[1]);
    assert_eq!(party.outcome().map(|outcome| (outcome.winners, outcome.places)), Some((vec![0], vec![1, 2])));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn tough_luck_conserves_candy(candy in prop::collection::vec(1..30i64, 1..=20)) {
        let mut board = standings(&candy);
        board.apply_event(CandyEvent::ToughLuck, &[]);
        prop_assert_eq!(board.stashes().iter().map(|stash| stash.candy).sum::<i64>(), candy.iter().sum::<i64>());
    }

    #[test]
    fn every_event_leaves_a_sorted_board_with_nobody_empty_handed(
        candy in prop::collection::vec(1..9i64, 1..=20),
        events in prop::collection::vec(prop::sample::select(&[CandyEvent::Rain, CandyEvent::Theft, CandyEvent::ToughLuck][..]), 1..12),
    ) {
        let mut board = standings(&candy);
        for event in events {
            board.apply_event(event, &[]);
            prop_assert!(board.stashes().is_sorted_by(|a, b| a.candy >= b.candy));
            prop_assert!(board.stashes().iter().all(|stash| stash.candy > 0));
        }
    }
}
