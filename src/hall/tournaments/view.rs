//! The board of a tournament: its bracket, as text and as a picture.

use super::picture::{BracketChart, Pairing};
use super::spec::FIT_A_CHANNEL;
use crate::chat::picture::Picture;
use crate::chat::reply::Message;
use crate::chat::text::{aside, channel, escape, lines, paragraphs, sentences, shorten};
use crate::hall::components::{Shortcut, verify_button};
use crate::hall::tables::view::View;
use crate::rules::bracket::{Bracket, Match};
use crate::rules::outcome::Seat;
use crate::say;

/// The characters that all of a bracket's names share, so that a round of 32 matches fits one message.
const ROOM_FOR_NAMES: usize = 900;

pub fn board(view: &View<'_>, bracket: &Bracket) -> Message {
    let table = view.table;
    let locale = view.locale;
    let card = |text| view.card(text).picture(chart(view, bracket));
    let Some(outcome) = bracket.outcome().filter(|_| table.is_over()) else {
        let playing = 2 * bracket.rounds.iter().flatten().filter(|pairing| pairing.playing).count();
        let waiting = table.seats().filter(|&seat| bracket.is_in(seat)).count().saturating_sub(playing);
        let lacks_threads = table.players.len() > FIT_A_CHANNEL && !table.state.may_open_threads;
        let status = lines([
            say!(locale, "bracket-calls", waiting = waiting),
            view.stakes(),
            if lacks_threads { aside(say!(locale, "bracket-no-threads")) } else { String::new() },
        ]);
        return card(current_rounds(view, bracket)).field(say!(locale, "bracket-under-way"), status);
    };
    let verdict = match outcome.first_winner() {
        Some(champion) => say!(locale, "bracket-champion", champion = view.name(champion)),
        None => say!(locale, "bracket-no-champion"),
    };
    card(paragraphs([lines([verdict, view.settlement()]), current_rounds(view, bracket)]))
        .buttons([Shortcut::help().button(locale).primary(), verify_button(locale, table.id)])
}

/// Lists the first undecided round, or else the final, and any later match under way. The picture has the rest.
fn current_rounds(view: &View<'_>, bracket: &Bracket) -> String {
    let is_open = |round: &Vec<Match>| round.iter().any(|pairing| pairing.winner.is_none());
    let current = bracket.rounds.iter().position(is_open).unwrap_or(bracket.rounds.len() - 1);
    paragraphs(bracket.rounds.iter().enumerate().skip(current).map(|(index, round)| {
        let shown = round.iter().filter(|pairing| index == current || pairing.playing);
        match lines(shown.filter_map(|pairing| line(view, pairing))) {
            listed if listed.is_empty() => listed,
            listed => {
                format!("__{}__\n{listed}", say!(view.locale, "bracket-round", entrants = 2 * round.len()))
            }
        }
    }))
}

/// One match as a line of text. None for a bye.
fn line(view: &View<'_>, pairing: &Match) -> Option<String> {
    let locale = view.locale;
    let room = (ROOM_FOR_NAMES / view.table.players.len()).min(64);
    let short = |seat: Seat| escape(&shorten(&view.raw_name(seat), room));
    let (first, second) = pairing.sides[0].zip(pairing.sides[1])?;
    Some(match pairing.winner {
        Some(winner) => {
            let loser = if winner == first { second } else { first };
            say!(
                locale,
                "bracket-won",
                winner = short(winner),
                loser = short(loser),
                by_lot = pairing.by_lot()
            )
        }
        None => {
            let playing = say!(
                locale,
                "bracket-playing",
                first = short(first),
                second = short(second),
                replay = pairing.draws > 0
            );
            sentences([playing, pairing.thread.map(channel).unwrap_or_default()])
        }
    })
}

fn chart(view: &View<'_>, bracket: &Bracket) -> Picture {
    let pairing = |played: &Match| Pairing { sides: played.sides, winner: played.winner };
    let chart = BracketChart {
        caption: view.title(),
        entrants: view.table.seats().map(|seat| view.portrait(seat)).collect(),
        rounds: bracket.rounds.iter().map(|round| round.iter().map(pairing).collect()).collect(),
    };
    Picture::new(chart, view.locale, &say!(view.locale, "bracket-alt", entrants = view.table.players.len()))
}
