//! A duel's board.

use super::action::Action;
use super::fight::Card;
use super::table::{self, look, name, names};
use super::{colour, help};
use crate::chat::reply::Message;
use crate::chat::text::{bold, escape, lines, paragraphs};
use crate::rules::arena::combat::Bout;
use crate::rules::arena::duel::{Duel, beats};
use crate::rules::gathering::Gathering;
use crate::rules::sitting::Sitting;
use crate::rules::table::Seat;

const BAR: i64 = 10;

fn fighter(game: &Gathering, seat: Seat) -> &str {
    let champion = game.chairs[seat].champion.as_ref();
    champion
        .map(|champion| champion.name.as_str())
        .filter(|name| !name.is_empty())
        .unwrap_or("A nameless fighter")
}

/// The fighter, and who plays them.
fn contender(game: &Gathering, seat: Seat) -> String {
    format!("{} ({})", bold(fighter(game, seat)), escape(name(game, seat)))
}

/// So that nobody accepts a challenge blind.
pub(super) fn line_up(game: &Gathering) -> String {
    let Some(builds) = game.state.terms.builds else { return String::new() };
    let card = Card { bout: &Bout::new(builds, 0), fighters: [""; 2], weapons: [None; 2] };
    lines([0, 1].map(|seat| format!("{}\n-# {}", contender(game, seat), card.build(seat))))
}

pub(super) fn board(game: &Gathering, sitting: &Sitting, duel: &Duel) -> Message {
    let weapons = [0, 1]
        .map(|seat| game.chairs[seat].champion.as_ref().and_then(|champion| champion.weapon.as_deref()));
    let card = Card { bout: &duel.bout, fighters: [0, 1].map(|seat| fighter(game, seat)), weapons };
    let corners = lines([0, 1].map(|seat| {
        let (left, full) = (duel.bout.health()[seat], duel.bout.sides[seat].health);
        let filled = ((left.max(0) * BAR + full - 1) / full) as usize;
        let bar = "▰".repeat(filled) + &"▱".repeat(BAR as usize - filled);
        let chosen = if duel.chosen[seat].is_some() && !game.is_over() { " ✅ has chosen" } else { "" };
        format!("{}{chosen}\n{bar} **{left}**\n-# {}", contender(game, seat), card.build(seat))
    }));
    let winner = game.outcome().and_then(|outcome| outcome.winners.first().copied());
    let drawing = card.drawing(winner, game.is_over());
    if !game.is_over() {
        let status = lines([
            format!("Choose in secret. {}", help::stances()),
            table::deadline(game),
            table::stakes(game),
        ]);
        let title = format!("⚔️ Duel · Round {}", game.turn());
        let resign = Action::Resign { game: game.id }.button("🏳️", "Resign");
        return Message::card(colour::ARENA, title, paragraphs([last_round(&card, duel), corners, status]))
            .picture(drawing)
            .buttons(table::buttons(game, sitting).into_iter().chain([resign]));
    }

    let quitters = names(game, duel.resigned.clone(), 2);
    let verdict = match winner {
        _ if duel.resigned.is_empty() => card.verdict(winner),
        Some(winner) if sitting.missed.is_empty() => {
            format!("🏳️ {quitters} resigns. 🏆 {} wins!", bold(card.fighters[winner]))
        }
        Some(winner) => format!(
            "⏰ {quitters} forfeits after three missed turns. 🏆 {} wins!",
            bold(card.fighters[winner])
        ),
        None => format!("⏰ {quitters} both forfeit, so it is a draw."),
    };
    let spoils = game.settlement().and_then(|settlement| settlement.spoils.as_ref());
    let purses = winner.zip(spoils).map(|(winner, spoils)| card.purses(winner, spoils)).unwrap_or_default();
    let text =
        paragraphs([last_round(&card, duel), corners, lines([verdict, purses, table::settlement(game)])]);
    let message = Message::card(colour::GOLD, "🏁 Duel: game over", text).picture(drawing);
    card.with_plea(message, winner, spoils).buttons(table::buttons(game, sitting))
}

fn last_round(card: &Card<'_>, duel: &Duel) -> String {
    let Some((stances, round)) = duel.stances.last().zip(duel.bout.rounds.last()) else {
        return "The gates rise, and the crowd falls silent.".to_owned();
    };
    let blows = [0, 1].map(|seat| {
        let (mine, theirs) = (stances[seat], stances[1 - seat]);
        let (emoji, stance) = look(mine);
        let edge = match (beats(mine, theirs), beats(theirs, mine)) {
            (true, _) => ", a double blow!",
            (_, true) => ", only half.",
            _ => ".",
        };
        format!(
            "{emoji} {} chose {stance} and dealt **{}**{edge}",
            bold(card.fighters[seat]),
            round.dealt[seat]
        )
    });
    format!("**In round {}**\n{}", duel.stances.len(), lines(blows))
}
