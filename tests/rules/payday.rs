use ludus::games::payday::rules::{Move, PayDay, Square};
use ludus::rules::dice::SealedDice;
use ludus::rules::turns::TableRules;

use crate::{Loaded, play};

#[test]
fn the_board_has_its_squares_in_a_drawn_order() {
    let [one, other] = [1, 2].map(|seed| PayDay::new(&mut SealedDice::seeded(seed)).board);
    let count = |square| one.iter().filter(|&&other| other == square).count();
    let squares = [Square::Payday, Square::Gift, Square::Lottery, Square::Bill, Square::Dog, Square::Wreck];
    assert_eq!(squares.map(count), [5, 3, 1, 7, 5, 3]);
    assert_ne!(one, other);
}

#[test]
fn a_one_lands_on_the_first_square_and_debt_is_allowed() {
    let mut game = PayDay { board: vec![Square::Wreck; 24], ..PayDay::new(&mut Loaded(&[])) };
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
    let mut game = PayDay { board: vec![Square::Dog; 24], ..PayDay::new(&mut Loaded(&[])) };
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
    let mut game = PayDay::new(dice);
    assert_eq!(game.legal_moves(1), []);
    (0..6).for_each(|turn| drop(play(&mut game, turn % 2, Move::Pass, dice)));
    assert_eq!(game.legal_moves(0), [Move::Roll]);
}

#[test]
fn the_computer_wins_at_least_54_in_100_against_a_player_who_always_rolls() {
    let computer_wins = |&seed: &u64| {
        let dice = &mut SealedDice::seeded(seed);
        let mut game = PayDay::new(dice);
        while let Some(&seat) = game.waiting_for().first() {
            let choice = if seat == 0 { game.computer_move(0, dice) } else { Move::Roll };
            play(&mut game, seat, choice, dice);
        }
        game.outcome().unwrap().winners == [0]
    };
    let wins = (0..3_000).filter(computer_wins).count();
    assert!(wins >= 54 * 30, "{wins} of 3,000");
}
