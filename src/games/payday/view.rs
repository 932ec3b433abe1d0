//! Pay Day's board, in text and for its picture.

use super::legend::{Legend, dollars};
use crate::hall::tables::GameView;

use super::picture::{Counter, PayDayBoard};
use super::rules::{FIRST_MONEY, PASSES, PayDay, TurnTaken};
use crate::chat::picture::Picture;
use crate::chat::text::{escape, lines, paragraphs};
use crate::i18n::Locale;
use crate::rules::outcome::Seat;
use crate::rules::turns::TableRules;
use crate::say;

pub fn summary(locale: &Locale) -> String {
    say!(locale, "payday-summary", money = dollars(locale, FIRST_MONEY), passes = PASSES)
}

pub fn position(game: &PayDay, view: &GameView<'_, PayDay>) -> String {
    let locale = view.locale;
    let news = match &game.steps[..] {
        [] => lines([summary(locale), say!(locale, "payday-starts", player = view.name(game.to_move))]),
        turns => lines(
            turns
                .iter()
                .enumerate()
                .skip(turns.len().saturating_sub(2))
                .map(|(number, turn)| narrate(view, number, turn)),
        ),
    };
    let purses = game.players.iter().enumerate().map(|(seat, pawn)| {
        let passes = say!(locale, "payday-passes-left", passes = pawn.passes);
        format!(
            "**{}.** {} **{}** · {passes}",
            seat + 1,
            escape(&view.raw_name(seat)),
            dollars(locale, pawn.money)
        )
    });
    paragraphs([news, lines(purses)])
}

/// The squares as letters, with the players on them.
pub fn grid(game: &PayDay, view: &GameView<'_, PayDay>) -> String {
    // A 3 marks a square that both players are on.
    let token = |position| match game.players.map(|pawn| pawn.position == position) {
        [true, true] => Some('3'),
        [true, false] => Some('1'),
        [false, true] => Some('2'),
        [false, false] => None,
    };
    Legend::of(view).grid(&game.board, token)
}

fn narrate(view: &GameView<'_, PayDay>, number: usize, &(seat, turn): &(Seat, TurnTaken)) -> String {
    let locale = view.locale;
    let player = view.name(seat);
    match turn {
        TurnTaken::Passed => say!(locale, "payday-passed", player = player),
        TurnTaken::Finished { die } => say!(locale, "payday-finished", player = player, die = die),
        TurnTaken::Landed { die, square } => {
            let story = Legend::of(view).story(square, view.wording(number));
            say!(locale, "payday-landed", player = player, die = die, story = story)
        }
    }
}

pub fn picture(game: &PayDay, view: &GameView<'_, PayDay>) -> Picture {
    let locale = view.locale;
    let legend = Legend::of(view);
    let players = [0, 1].map(|seat| {
        let pawn = game.players[seat];
        Counter {
            portrait: view.portrait(seat),
            money: pawn.money,
            position: pawn.position,
            passes: pawn.passes,
        }
    });
    let last_roll = game.steps.iter().rev().find_map(|&(seat, turn)| match turn {
        TurnTaken::Landed { die, .. } | TurnTaken::Finished { die } => Some((seat, die)),
        TurnTaken::Passed => None,
    });
    let [first, second] = players.each_ref().map(|it| {
        say!(
            locale,
            "payday-alt-player",
            player = &it.portrait.name,
            square = it.position,
            money = dollars(locale, it.money)
        )
    });
    let board = PayDayBoard {
        squares: game.board.iter().map(|&square| legend.tile(square)).collect(),
        players,
        last_roll,
        to_move: game.waiting_for().first().copied(),
        winner: game.outcome().and_then(|outcome| outcome.first_winner()),
    };
    Picture::new(board, locale, &say!(locale, "payday-alt", first = first, second = second))
}
