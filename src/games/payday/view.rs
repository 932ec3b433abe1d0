//! Pay Day's board, in text and for its picture.

use strum::IntoEnumIterator;

use super::picture::{Counter, PayDayBoard, Tile};
use super::rules::{COLUMNS, FIRST_MONEY, PASSES, PayDay, Square, TurnTaken};
use crate::chat::picture::Picture;
use crate::chat::text::{aside, escape, joined, lines, paragraphs};
use crate::hall::tables::View;
use crate::rules::outcome::Seat;
use crate::rules::turns::TableRules;
use crate::say;
use crate::words::Words;

/// It stands for the square in every language.
fn letter(square: Square) -> char {
    match square {
        Square::Payday => 'P',
        Square::Gift => 'G',
        Square::Lottery => 'L',
        Square::Bill => 'B',
        Square::Dog => 'F',
        Square::Wreck => 'C',
    }
}

fn tile(words: &Words, square: Square) -> Tile {
    Tile {
        letter: letter(square),
        name: say!(words, "payday-square", square = square.to_string()),
        money: square.money(),
    }
}

pub fn dollars(words: &Words, money: i64) -> String {
    format!("{}{}", if money < 0 { "-" } else { "" }, say!(words, "payday-dollars", money = money.abs()))
}

fn change(words: &Words, money: i64) -> String {
    format!("{}{}", if money > 0 { "+" } else { "" }, dollars(words, money))
}

pub fn summary(words: &Words) -> String {
    say!(words, "payday-summary", money = dollars(words, FIRST_MONEY), passes = PASSES)
}

/// The space after each letter does not break, so a narrow screen keeps the letter with its square.
pub fn legend(words: &Words) -> String {
    let entry = |Tile { letter, name, money }| format!("**{letter}**\u{a0}{name} {}", change(words, money));
    joined(Square::iter().map(|square| entry(tile(words, square))), " · ")
}

pub fn position(game: &PayDay, view: &View<'_>) -> String {
    let words = view.words;
    let news = match &game.steps[..] {
        [] => lines([summary(words), say!(words, "payday-starts", player = view.name(game.to_move))]),
        turns => lines(turns[turns.len().saturating_sub(2)..].iter().map(|turn| narrate(view, turn))),
    };
    let purses = game.players.iter().enumerate().map(|(seat, pawn)| {
        let passes = say!(words, "payday-passes-left", passes = pawn.passes);
        format!(
            "**{}.** {} **{}** · {passes}",
            seat + 1,
            escape(&view.raw_name(seat)),
            dollars(words, pawn.money)
        )
    });
    paragraphs([news, lines([grid(game), aside(legend(words))]), lines(purses)])
}

/// A player's number hides the square's letter, and 3 is both players.
fn grid(game: &PayDay) -> String {
    let cell = |(position, square): (usize, &Square)| match game.players.map(|pawn| pawn.position == position)
    {
        [true, true] => '3',
        [true, false] => '1',
        [false, true] => '2',
        [false, false] => letter(*square),
    };
    let cells: Vec<String> = (1..).zip(&game.board).map(cell).map(String::from).collect();
    format!("```\n{}\n```", lines(cells.chunks(COLUMNS).map(|row| row.join("  "))))
}

fn narrate(view: &View<'_>, &(seat, turn): &(Seat, TurnTaken)) -> String {
    let (words, player) = (view.words, view.name(seat));
    match turn {
        TurnTaken::Passed => say!(words, "payday-passed", player = player),
        TurnTaken::Finished { die } => say!(words, "payday-finished", player = player, die = die),
        TurnTaken::Landed { die, square } => {
            let money = change(words, square.money());
            say!(
                words,
                "payday-landed",
                player = player,
                die = die,
                square = square.to_string(),
                money = money
            )
        }
    }
}

pub fn picture(game: &PayDay, view: &View<'_>) -> Picture {
    let words = view.words;
    let players = [0, 1].map(|seat| {
        let pawn = game.players[seat];
        Counter { name: view.raw_name(seat), money: pawn.money, position: pawn.position, passes: pawn.passes }
    });
    let last_roll = game.steps.iter().rev().find_map(|&(seat, turn)| match turn {
        TurnTaken::Landed { die, .. } | TurnTaken::Finished { die } => Some((seat, die)),
        TurnTaken::Passed => None,
    });
    let [first, second] = players.each_ref().map(|it| {
        say!(
            words,
            "payday-alt-player",
            player = &it.name,
            square = it.position,
            money = dollars(words, it.money)
        )
    });
    let board = PayDayBoard {
        squares: game.board.iter().map(|&square| tile(words, square)).collect(),
        players,
        last_roll,
        to_move: game.waiting_for().first().copied(),
        winner: game.outcome().and_then(|outcome| outcome.first_winner()),
    };
    Picture::new(board, words, &say!(words, "payday-alt", first = first, second = second))
}
