//! Leaderboards.

use strum::IntoEnumIterator;

use super::action::Action;
use super::pictures::{Podium, Scene, Step};
use super::refusal::{Refusal, because};
use super::wallet::coins;
use super::{Paging, colour, picture};
use crate::chat::reply::{Choice, Menu, Message};
use crate::chat::text::{bold, counted, escape, figure, joined, lines, list, paragraphs};
use crate::rules::standing::{Board, BoardPage, Leaderboard, Placing, Scope};

pub(super) fn title(board: Board) -> &'static str {
    match board {
        Board::Coins => "Coins",
        Board::Wheel => "Wheel",
        Board::PayDay => "Pay Day",
        Board::Candy => "Candy party",
        Board::Duels => "Duels",
        Board::CandyHosted => "Hosted Candy",
        Board::Arena => "Arena",
    }
}

fn way_in(board: Board) -> &'static str {
    match board {
        Board::Coins => "`/daily` opens a wallet.",
        Board::Wheel => "`/wheel spin` puts you on it.",
        Board::PayDay => "Play another member with `/payday start`.",
        Board::Candy => "Play other members with `/candy party`.",
        Board::Duels => "Fight another member with `/arena duel`.",
        Board::CandyHosted => "Finish a `/candy host` game with two players and an event.",
        Board::Arena => "`/arena recruit` brings a fighter.",
    }
}

/// What follows the score on a line.
fn details(board: Board, line: &Placing) -> String {
    let (wins, games) = (counted(line.wins, "win", "wins"), counted(line.games, "game", "games"));
    let won = if line.score == 1 { "win" } else { "wins" };
    match board {
        Board::Coins => "🪙".to_owned(),
        Board::Wheel => format!("🪙 won in {}", counted(line.games, "spin", "spins")),
        Board::PayDay | Board::Candy | Board::Duels => format!("· {wins} in {games}"),
        Board::CandyHosted => format!("{won} · best candy {}", figure(line.tiebreak)),
        Board::Arena => format!("{won} · purse {}", figure(line.tiebreak)),
    }
}

fn line(board: Board, line: &Placing) -> String {
    let medal =
        ["🥇", "🥈", "🥉"].get(line.place as usize - 1).map(|medal| format!(" {medal}")).unwrap_or_default();
    format!(
        "**{}.** {} **{}** {}{medal}",
        figure(line.place),
        escape(&line.name),
        figure(line.score),
        details(board, line)
    )
}

pub fn page(leaderboard: &Leaderboard, asker: &str, this_season: i64) -> Message {
    let BoardPage { board, scope, season, page } = leaderboard.shown;
    let is_frozen = season < this_season;
    let advice = if is_frozen { "" } else { way_in(board) };
    let own = match &leaderboard.asker {
        _ if leaderboard.lines.is_empty() => {
            format!("Nobody is on this board{}. {advice}", if is_frozen { "" } else { " yet" })
        }
        Some(own) => {
            let with =
                if board == Board::Arena { format!(" with {}", escape(&own.name)) } else { String::new() };
            let place = format!("place **{}** of {}{with}", figure(own.place), figure(leaderboard.entrants));
            format!("📍 {} is in {place}: **{}** {}", bold(asker), figure(own.score), details(board, own))
        }
        None if board == Board::CandyHosted => String::new(),
        None => format!("📍 {} is not on this board. {advice}", bold(asker)),
    };
    let reach = if scope == Scope::Server || board == Board::Coins { "whole server" } else { "this channel" };
    let paging = Paging::new(page as usize, leaderboard.entrants as usize);
    let text = paragraphs([lines(leaderboard.lines.iter().map(|entry| line(board, entry))), own]);
    let footer =
        joined([format!("Season {season}{}", if is_frozen { ", final" } else { "" }), paging.label()], " · ");

    let choices = Board::iter()
        .map(|board| Choice { label: title(board).to_owned(), value: board.to_string() })
        .collect();
    let (other, label) = if scope == Scope::Server {
        (Scope::Channel, "This channel")
    } else {
        (Scope::Server, "Whole server")
    };
    let switch = (board != Board::Coins)
        .then(|| Action::Leaderboard { board, scope: other, season, page: 0 }.button("🔭", label));
    let mut message = Message::card(colour::HALL, format!("🏆 {} · {reach}", title(board)), text)
        .footer(footer)
        .menu(Menu {
            id: Action::PickBoard { scope, season }.id(),
            placeholder: "Another board…".to_owned(),
            choices,
        })
        .buttons(
            paging
                .buttons(|page| Action::Leaderboard { board, scope, season, page })
                .into_iter()
                .chain(switch),
        );
    if page == 0 && !leaderboard.lines.is_empty() {
        let steps: Vec<Step> = leaderboard.lines.iter().take(3).map(|entry| step(board, entry)).collect();
        let alt = format!(
            "The podium: {}.",
            list(steps.iter().map(|step| format!("{} with {}", step.name, step.figure)), 3)
        );
        message =
            message.picture(picture(Scene::Podium(Podium { caption: title(board).to_owned(), steps }), &alt));
    }
    message
}

fn step(board: Board, line: &Placing) -> Step {
    let figure = match board {
        Board::Coins | Board::Wheel => coins(line.score),
        Board::PayDay | Board::Candy | Board::Duels => format!("rated {}", figure(line.score)),
        Board::CandyHosted | Board::Arena => counted(line.score, "win", "wins"),
    };
    Step { place: line.place, name: line.name.clone(), figure }
}

pub fn no_such_season(this_season: i64) -> Refusal {
    because(format!("This server is in season {this_season}. Pick a season from 1 to {this_season}."))
}
