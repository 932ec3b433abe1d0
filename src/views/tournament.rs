//! A tournament's bracket.

use super::action::Action;
use super::pictures::{BracketChart, Pairing, Scene};
use super::refusal::{Refusal, because};
use super::table::{self, name, names};
use super::{colour, picture};
use crate::chat::reply::{Choice, Menu, Message};
use crate::chat::text::{bold, escape, lines, paragraphs, shorten};
use crate::rules::arena::Fighter;
use crate::rules::bracket::{Bracket, Match};
use crate::rules::gathering::Gathering;
use crate::rules::ids::GameId;
use crate::rules::table::Seat;

/// The characters that all of a bracket's names share, so that 63 matches fit one message.
const ROOM_FOR_NAMES: usize = 1_100;

fn round_name(matches: usize) -> String {
    match matches {
        1 => "Final".to_owned(),
        2 => "Semi-finals".to_owned(),
        4 => "Quarter-finals".to_owned(),
        _ => format!("Round of {}", 2 * matches),
    }
}

pub(super) fn board(game: &Gathering, bracket: &Bracket) -> Message {
    let room = (ROOM_FOR_NAMES / (2 * game.chairs.len())).min(64);
    let short = |seat: Seat| escape(&shorten(name(game, seat), room));
    let line = |pairing: &Match| match (pairing.sides, pairing.winner) {
        ([Some(first), Some(second)], Some(winner)) => {
            let loser = if winner == first { second } else { first };
            format!(
                "**{}** beat {}{}",
                short(winner),
                short(loser),
                if pairing.by_lot() { " by lot" } else { "" }
            )
        }
        ([Some(first), Some(second)], None) => {
            format!(
                "⚔️ {} v {}{}",
                short(first),
                short(second),
                if pairing.draws > 0 { " (replay)" } else { "" }
            )
        }
        (_, Some(lucky)) => format!("{} has a bye", short(lucky)),
        ([Some(waiting), None] | [None, Some(waiting)], None) => format!("{} waits", short(waiting)),
        ([None, None], None) => String::new(),
    };
    let rounds = bracket.rounds.iter().map(|round| match lines(round.iter().map(line)) {
        listed if listed.is_empty() => listed,
        listed => format!("__{}__\n{listed}", round_name(round.len())),
    });
    let status = match game.outcome().filter(|_| game.is_over()) {
        Some(outcome) if outcome.winners.is_empty() => {
            lines(["Nobody is left to take the title.".to_owned(), table::settlement(game)])
        }
        Some(outcome) => lines([
            format!("👑 {} wins the tournament!", names(game, outcome.winners, 1)),
            table::settlement(game),
        ]),
        None => lines([
            "Each match gets its own message, which calls its players.".to_owned(),
            table::stakes(game),
        ]),
    };

    let title = table::title(game.kind);
    let chart = BracketChart {
        caption: title.to_owned(),
        entrants: (0..game.chairs.len()).map(|seat| name(game, seat).to_owned()).collect(),
        rounds: bracket
            .rounds
            .iter()
            .map(|round| round.iter().map(|m| Pairing { sides: m.sides, winner: m.winner }).collect())
            .collect(),
    };
    let alt = format!("The bracket of a knockout for {} members.", game.chairs.len());
    let heading = if game.is_over() { format!("🏁 {title}: game over") } else { format!("🏆 {title}") };
    let next_steps = [
        Action::run("help").button("🎲", "Play").primary(),
        Action::Verify { game: game.id }.button("🔍", "Verify"),
    ];
    Message::card(colour::GOLD, heading, paragraphs(rounds))
        .field(if game.is_over() { "The result" } else { "Under way" }, status)
        .picture(picture(Scene::Bracket(chart), &alt))
        .buttons(next_steps.into_iter().filter(|_| game.is_over()))
}

pub(super) fn closed(game: &Gathering) -> Message {
    Message::plain(format!(
        "-# 🏁 The {} that began here is over. Its bracket is below. 👇",
        table::title(game.kind)
    ))
}

pub fn pick_fighter(game: GameId, fighters: &[&Fighter]) -> Message {
    let choice = |fighter: &&Fighter| Choice {
        label: format!("{} ({}/{})", &*fighter.name, fighter.strength, fighter.health),
        value: fighter.id.to_string(),
    };
    let choices = fighters.iter().map(choice).collect();
    Message::plain("Which of your fighters enters? They stay as they are until they are knocked out.").menu(
        Menu { id: Action::PickFighter { game }.id(), placeholder: "Pick a fighter".to_owned(), choices },
    )
}

pub fn entered(fighter: &str) -> Message {
    Message::plain(format!(
        "✅ You are in, with {}. I will call you when your match is ready.",
        bold(fighter)
    ))
}

pub fn no_fighter() -> Refusal {
    because("You need a fighter of your own who is free to fight in this arena. `/arena recruit` brings one.")
}

pub fn none_running() -> Refusal {
    because("No tournament is running in this channel. Open one with `/tournament start`.")
}

pub fn too_late_to_cancel() -> Refusal {
    because("This tournament has begun and has a pot, so only a manager can cancel it.")
}
