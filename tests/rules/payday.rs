use ludus::games::payday::rules::party::{self, PayDayParty, Worker};
use ludus::games::payday::rules::squares::{SquareKind, Squares};
use ludus::games::payday::rules::{Move, PayDay, Square};
use ludus::rules::dice::SealedDice;
use ludus::rules::turns::TableRules;
use proptest::prelude::*;

use crate::{Loaded, play, seeded};

#[test]
fn the_board_has_its_squares_in_a_drawn_order() {
    let [one, other] =
        [1, 2].map(|seed| PayDay::new(&Squares::default(), &mut SealedDice::seeded(seed)).board);
    let count = |square| one.iter().filter(|&&other| other == square).count();
    let squares = [Square::Payday, Square::Gift, Square::Lottery, Square::Bill, Square::Dog, Square::Wreck];
    assert_eq!(squares.map(count), [5, 3, 1, 7, 5, 3]);
    assert_ne!(one, other);
}

#[test]
fn a_one_lands_on_the_first_square_and_debt_is_allowed() {
    let mut game =
        PayDay { board: vec![Square::Wreck; 24], ..PayDay::new(&Squares::default(), &mut Loaded(&[])) };
    game.board[0] = Square::Gift;
    play(&mut game, 0, Move::Roll, &mut Loaded(&[0]));
    assert_eq!((game.players[0].position, game.players[0].money), (1, 1_100));
    for seat in [1, 0, 1, 0, 1] {
        play(&mut game, seat, Move::Roll, &mut Loaded(&[5]));
    }
    assert_eq!((game.players[1].position, game.players[1].money), (18, -200));
}

#[test]
fn the_game_ends_past_the_last_square_and_not_on_it() {
    let mut game =
        PayDay { board: vec![Square::Dog; 24], ..PayDay::new(&Squares::default(), &mut Loaded(&[])) };
    game.players[0].position = 23;
    play(&mut game, 0, Move::Roll, &mut Loaded(&[0]));
    assert_eq!(game.outcome(), None);
    let mut level = game.clone();
    for (game, reply, winners) in [(&mut game, Move::Pass, vec![1]), (&mut level, Move::Roll, vec![])] {
        play(game, 1, reply, &mut Loaded(&[]));
        play(game, 0, Move::Roll, &mut Loaded(&[0]));
        assert_eq!(game.outcome().unwrap().winners, winners);
    }
}

#[test]
fn each_player_has_three_passes_and_moves_in_turn() {
    let dice = &mut Loaded(&[]);
    let mut game = PayDay::new(&Squares::default(), dice);
    assert_eq!(game.legal_moves(1), []);
    (0..6).for_each(|turn| drop(play(&mut game, turn % 2, Move::Pass, dice)));
    assert_eq!(game.legal_moves(0), [Move::Roll]);
}

#[test]
#[ignore = "takes long"]
fn the_computer_wins_at_least_54_in_100_against_a_player_who_always_rolls() {
    let computer_wins = |&seed: &u64| {
        let dice = &mut SealedDice::seeded(seed);
        let mut game = PayDay::new(&Squares::default(), dice);
        while let Some(&seat) = game.waiting_for().first() {
            let choice = if seat == 0 { game.computer_move(0, dice) } else { Move::Roll };
            play(&mut game, seat, choice, dice);
        }
        game.outcome().unwrap().winners == [0]
    };
    let wins = (0..3_000).filter(computer_wins).count();
    assert!(wins >= 54 * 30, "{wins} of 3,000");
}

#[test]
fn in_a_party_the_poorest_picks_first_and_the_last_round_is_played_out() {
    let dice = &mut Loaded(&[]);
    let mut party = PayDayParty::new(3, &Squares::default(), dice);
    party.board = [Square::Gift, Square::Bill, Square::Gift, Square::Payday].repeat(6);
    party.order = vec![2, 0, 1];
    party.dice = vec![1, 2, 3, 4];
    for (seat, die) in [(2, 2), (0, 0), (1, 0)] {
        play(&mut party, seat, party::Move(die), dice);
    }
    // Seats 2 and 0 are level, and keep their order.
    assert_eq!((party.round, &party.order[..], party.dice.len()), (2, &[1, 2, 0][..], 4));
    party.workers[1].position = 24;
    play(&mut party, 1, party::Move(0), dice);
    assert_eq!((party.outcome(), party.workers[1].money), (None, 800));
    play(&mut party, 2, party::Move(0), dice);
    play(&mut party, 0, party::Move(0), dice);
    assert_eq!(party.outcome().unwrap().places, [2, 3, 1]);
}

#[test]
fn the_partys_computer_ends_the_month_while_it_is_ahead() {
    let mut party = PayDayParty::new(2, &Squares::default(), &mut Loaded(&[]));
    party.board = [vec![Square::Lottery; 20], vec![Square::Gift; 4]].concat();
    party.order = vec![1, 0];
    party.picked = 1;
    party.dice = vec![1, 6];
    party.workers = vec![Worker { position: 20, money: 1_200 }, Worker { position: 3, money: 1_000 }];
    assert_eq!(
        (party.greediest(0), party.computer_move(0, &mut Loaded(&[]))),
        (party::Move(0), party::Move(1))
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_shares_fill_the_board_and_every_kind_appears(shares in prop::collection::vec(1..=100_i64, 1..=10)) {
        let kind = |(letter, &share)| SquareKind { letter, name: None, money: 1, share, story: None };
        let counts: Vec<usize> = Squares(('Q'..).zip(&shares).map(kind).collect()).counted().into_iter().map(|(_, count)| count).collect();
        prop_assert_eq!(counts.iter().sum::<usize>(), 24);
        prop_assert!(!counts.contains(&0));
    }
}
