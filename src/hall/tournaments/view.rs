//! A tournament's invitation and bracket.

use super::picture::{BracketChart, Pairing};
use crate::chat::picture::Picture;
use crate::chat::reply::Message;
use crate::chat::text::{aside, escape, lines, paragraphs, shorten};
use crate::hall::controls::{Shortcut, verify_button};
use crate::hall::tables::view::View;
use crate::rules::bracket::{Bracket, FEWEST_ENTRANTS, Match};
use crate::rules::outcome::Seat;
use crate::say;

/// The characters that all of a bracket's names share, so that 63 matches fit one message.
const ROOM_FOR_NAMES: usize = 1_100;

pub fn invitation(view: &View<'_>) -> String {
    lines([
        say!(view.words, "tournament-invitation", host = view.name(0)),
        view.guests(),
        aside(say!(view.words, "tournament-fewest", fewest = FEWEST_ENTRANTS)),
    ])
}

pub fn board(view: &View<'_>, bracket: &Bracket) -> Message {
    let (table, words) = (view.table, view.words);
    let rounds =
        bracket.rounds.iter().map(|round| match lines(round.iter().map(|pairing| line(view, pairing))) {
            listed if listed.is_empty() => listed,
            listed => format!("__{}__\n{listed}", say!(words, "bracket-round", entrants = 2 * round.len())),
        });
    let card = view.card(paragraphs(rounds)).picture(chart(view, bracket));
    let Some(outcome) = bracket.outcome().filter(|_| table.is_over()) else {
        return card
            .field(say!(words, "bracket-under-way"), lines([say!(words, "bracket-calls"), view.stakes()]));
    };
    let verdict = match outcome.first_winner() {
        Some(champion) => say!(words, "bracket-champion", champion = view.name(champion)),
        None => say!(words, "bracket-no-champion"),
    };
    card.field(say!(words, "heading-result"), lines([verdict, view.settlement()]))
        .buttons([Shortcut::help().button(words).primary(), verify_button(words, table.id)])
}

fn line(view: &View<'_>, pairing: &Match) -> String {
    let (words, room) = (view.words, (ROOM_FOR_NAMES / (2 * view.table.players.len())).min(64));
    let short = |seat: Seat| escape(&shorten(&view.raw_name(seat), room));
    match (pairing.sides, pairing.winner) {
        ([Some(first), Some(second)], Some(winner)) => {
            let loser = if winner == first { second } else { first };
            say!(
                words,
                "bracket-won",
                winner = short(winner),
                loser = short(loser),
                by_lot = pairing.by_lot()
            )
        }
        ([Some(first), Some(second)], None) => {
            say!(
                words,
                "bracket-playing",
                first = short(first),
                second = short(second),
                replay = pairing.draws > 0
            )
        }
        (_, Some(lucky)) => say!(words, "bracket-bye", player = short(lucky)),
        ([Some(waiting), None] | [None, Some(waiting)], None) => {
            say!(words, "bracket-waits", player = short(waiting))
        }
        ([None, None], None) => String::new(),
    }
}

fn chart(view: &View<'_>, bracket: &Bracket) -> Picture {
    let pairing = |played: &Match| Pairing { sides: played.sides, winner: played.winner };
    let chart = BracketChart {
        caption: view.title(),
        entrants: view.raw_names(),
        rounds: bracket.rounds.iter().map(|round| round.iter().map(pairing).collect()).collect(),
    };
    Picture::new(chart, view.words, &say!(view.words, "bracket-alt", entrants = view.table.players.len()))
}
