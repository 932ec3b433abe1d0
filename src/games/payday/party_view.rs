//! A Pay Day party's board, in text and for its picture.

use super::legend::{Legend, dollars};
use super::picture::{PartyBoard, PartyCounter};
use super::rules::Square;
use super::rules::party::PayDayParty;
use crate::chat::picture::Picture;
use crate::chat::text::{escape, joined, lines, paragraphs};
use crate::hall::tables::GameView;
use crate::rules::outcome::Seat;
use crate::rules::turns::TableRules;
use crate::say;

/// How many of the latest picks are told. With this many, a round of six fits on a phone's screen.
const PICKS_TOLD: usize = 3;

pub fn position(party: &PayDayParty, view: &GameView<'_, PayDayParty>) -> String {
    let locale = view.locale;
    let legend = Legend::of(view);
    let narrate = |(number, &(seat, die, square)): (usize, &(Seat, u8, Option<Square>))| match square {
        Some(square) => {
            let story = legend.story(square, view.wording(number));
            say!(locale, "payday-picked", player = view.name(seat), die = die, story = story)
        }
        None => say!(locale, "payday-picked-last", player = view.name(seat), die = die),
    };
    let skipped = party.picks.len().saturating_sub(PICKS_TOLD.min(party.workers.len()));
    let news = match party.picks.len() {
        0 => say!(locale, "payday-party-opening"),
        _ => lines(party.picks.iter().enumerate().skip(skipped).map(narrate)),
    };
    let purse = |seat: Seat| {
        let worker = party.workers[seat];
        let place = match party.gone.contains(&seat) {
            true => say!(locale, "payday-party-left"),
            false => say!(
                locale,
                "payday-party-square",
                square = worker.position,
                is_past = worker.position > party.board.len()
            ),
        };
        format!(
            "**{}.** {} **{}** · {place}",
            seat + 1,
            escape(&view.raw_name(seat)),
            dollars(locale, worker.money)
        )
    };
    paragraphs([news, lines(view.table.seats().map(purse)), draft(party, view)])
}

/// The squares as letters, with the players on them.
pub fn grid(party: &PayDayParty, view: &GameView<'_, PayDayParty>) -> String {
    let token = |position| match party
        .order
        .iter()
        .filter(|&&seat| party.workers[seat].position == position)
        .collect::<Vec<_>>()[..]
    {
        [] => None,
        [&seat] => char::from_digit(seat as u32 + 1, 10),
        _ => Some('+'),
    };
    Legend::of(view).grid(&party.board, token)
}

fn draft(party: &PayDayParty, view: &GameView<'_, PayDayParty>) -> String {
    if party.picker().is_none() {
        return String::new();
    }
    let dice = joined(party.dice.iter().map(|die| format!("**{die}**")), " ");
    let order = joined(party.order[party.picked..].iter().map(|&seat| escape(&view.raw_name(seat))), " → ");
    let is_last = party.workers.iter().any(|worker| worker.position > party.board.len());
    say!(
        view.locale,
        "payday-party-draft",
        round = party.round,
        is_last = is_last,
        dice = dice,
        order = order
    )
}

pub fn picture(party: &PayDayParty, view: &GameView<'_, PayDayParty>) -> Picture {
    let locale = view.locale;
    let legend = Legend::of(view);
    let token = |seat: Seat| PartyCounter {
        portrait: view.portrait(seat),
        money: party.workers[seat].money,
        position: (!party.gone.contains(&seat)).then_some(party.workers[seat].position),
    };
    let told = |seat: Seat| {
        let worker = party.workers[seat];
        say!(
            locale,
            "payday-alt-player",
            player = view.raw_name(seat),
            square = worker.position,
            money = dollars(locale, worker.money)
        )
    };
    let board = PartyBoard {
        squares: party.board.iter().map(|&square| legend.tile(square)).collect(),
        players: view.table.seats().map(token).collect(),
        dice: party.dice.clone(),
        picker: party.picker(),
        winners: party.outcome().map(|outcome| outcome.winners).unwrap_or_default(),
    };
    Picture::new(
        board,
        locale,
        &say!(locale, "payday-party-alt", players = joined(view.table.seats().map(told), "; ")),
    )
}
