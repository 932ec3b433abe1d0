//! Pay Day's board.

use strum::IntoEnumIterator;

use super::pictures::{PayDayBoard, Scene, Tile, Token};
use super::table::{self, name, names};
use super::{colour, help, picture};
use crate::chat::reply::{Message, Picture};
use crate::chat::text::{bold, counted, escape, figure, joined, lines, paragraphs};
use crate::rules::gathering::Gathering;
use crate::rules::payday::{COLUMNS, PayDay, Square, Step};
use crate::rules::sitting::Sitting;
use crate::rules::table::Seat;

fn tile(square: Square) -> Tile {
    let (letter, name) = match square {
        Square::Payday => ('P', "Payday"),
        Square::Gift => ('G', "Grandma's gift"),
        Square::Lottery => ('L', "Lottery"),
        Square::Bill => ('B', "Bill"),
        Square::Dog => ('F', "Feed the dog"),
        Square::Wreck => ('C', "Car wreck"),
    };
    Tile { letter, name, money: square.money() }
}

pub(super) fn dollars(money: i64) -> String {
    format!("{}${}", if money < 0 { "-" } else { "" }, figure(money.abs()))
}

fn change(money: i64) -> String {
    format!("{}{}", if money > 0 { "+" } else { "" }, dollars(money))
}

/// The space after each letter does not break, so a narrow screen keeps the letter with its square.
pub(super) fn legend() -> String {
    joined(
        Square::iter()
            .map(tile)
            .map(|tile| format!("**{}**\u{a0}{} {}", tile.letter, tile.name, change(tile.money))),
        " · ",
    )
}

/// A player's number hides the square's letter, and 3 is both players.
fn grid(payday: &PayDay) -> String {
    let cell =
        |(position, square): (usize, &Square)| match payday.players.map(|player| player.position == position)
        {
            [true, true] => '3',
            [true, false] => '1',
            [false, true] => '2',
            [false, false] => tile(*square).letter,
        };
    let cells: Vec<String> = (1..).zip(&payday.board).map(cell).map(String::from).collect();
    format!("```\n{}\n```", lines(cells.chunks(COLUMNS).map(|row| row.join("  "))))
}

fn step(game: &Gathering, &(seat, step): &(Seat, Step)) -> String {
    let player = bold(name(game, seat));
    match step {
        Step::Passed => format!("✋ {player} passes."),
        Step::Finished { die } => format!("🎲 {player} rolls a {die} and moves past the end of the month."),
        Step::Landed { die, square } => {
            let event = match square {
                Square::Payday => "Payday! The cheque clears",
                Square::Gift => "Grandma's gift arrives in the post",
                Square::Lottery => "Lottery! Every number comes up",
                Square::Bill => "A Bill lands on the mat",
                Square::Dog => "Feed the dog, who is always hungry",
                Square::Wreck => "Car wreck! Nobody is hurt but the wallet",
            };
            format!("🎲 {player} rolls a {die}. {event}: **{}**.", change(square.money()))
        }
    }
}

pub(super) fn board(game: &Gathering, sitting: &Sitting, payday: &PayDay) -> Message {
    let news = match &payday.steps[..] {
        [] => format!(
            "{}\nThe draw says that {} starts.",
            help::payday_summary(),
            bold(name(game, payday.to_move))
        ),
        steps => lines(steps[steps.len().saturating_sub(2)..].iter().map(|last| step(game, last))),
    };
    let purses = lines(payday.players.iter().enumerate().map(|(seat, player)| {
        let passes = counted(player.passes.into(), "pass", "passes");
        format!(
            "**{}.** {} **{}** · {passes} left",
            seat + 1,
            escape(name(game, seat)),
            dollars(player.money)
        )
    }));
    let winner = game.outcome().and_then(|outcome| outcome.winners.first().copied());
    let (title, colour, status) = if game.is_over() {
        (
            "🏁 Pay Day: game over",
            colour::GOLD,
            lines([verdict(game, sitting, payday, winner), table::settlement(game)]),
        )
    } else {
        let turn = format!("👉 It is {}'s turn.", bold(name(game, payday.to_move)));
        ("💵 Pay Day", colour::PAYDAY, lines([turn, table::deadline(game), table::stakes(game)]))
    };
    let text = paragraphs([news, format!("{}\n-# {}", grid(payday), legend()), purses, status]);
    Message::card(colour, title, text)
        .picture(drawing(game, payday, winner))
        .buttons(table::buttons(game, sitting))
}

fn verdict(game: &Gathering, sitting: &Sitting, payday: &PayDay, winner: Option<Seat>) -> String {
    let Some(winner) = winner else { return "🤝 It is a draw: neither is a dollar richer.".to_owned() };
    let (champion, quitter) = (bold(name(game, winner)), names(game, payday.resigned.clone(), 2));
    if payday.resigned.is_empty() {
        format!(
            "👑 {champion} wins, {} to {}!",
            dollars(payday.players[winner].money),
            dollars(payday.players[1 - winner].money)
        )
    } else if sitting.missed.is_empty() {
        format!("🏳️ {quitter} resigns. 👑 {champion} wins!")
    } else {
        format!("⏰ {quitter} forfeits after three missed turns. 👑 {champion} wins!")
    }
}

fn drawing(game: &Gathering, payday: &PayDay, winner: Option<Seat>) -> Picture {
    let players = [0, 1].map(|seat| {
        let player = payday.players[seat];
        Token {
            name: name(game, seat).to_owned(),
            money: player.money,
            position: player.position,
            passes: player.passes,
        }
    });
    let last_roll = payday.steps.iter().rev().find_map(|&(seat, step)| match step {
        Step::Landed { die, .. } | Step::Finished { die } => Some((seat, die)),
        Step::Passed => None,
    });
    let alt = players
        .each_ref()
        .map(|token| format!("{} is on square {} with {}", token.name, token.position, dollars(token.money)));
    let squares = payday.board.iter().copied().map(tile).collect();
    let to_move = (!game.is_over()).then_some(payday.to_move);
    picture(
        Scene::PayDay(PayDayBoard { squares, players, last_roll, to_move, winner }),
        &format!("The Pay Day board. {}.", alt.join("; ")),
    )
}
