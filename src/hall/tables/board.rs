//! The parts of a board that come from a game's rules: its buttons, and whose turn it is.

use super::game::{Game, GameView, MoveButton};
use crate::chat::component::Component;
use crate::chat::reply::{Button, Choice, Menu, Message};
use crate::chat::text::{lines, paragraphs};
use crate::hall::components::{Play, Rematch, Shortcut, verify_button};
use crate::i18n::LocalisedText;
use crate::rules::outcome::{Outcome, Seat};
use crate::{localised, say};

/// The usual board: `position` under the game's title, then whose turn it is or who won, then the buttons.
///
/// `gone` are the seats that have resigned or forfeited.
pub fn standard<G: Game>(game: &G, view: &GameView<'_, G>, position: String, gone: &[Seat]) -> Message {
    with_verdict(game, view, position, gone, |outcome| view.default_verdict(outcome))
}

/// Like [`standard`], with the game's own sentence about who won.
pub fn with_verdict<G: Game>(
    game: &G,
    view: &GameView<'_, G>,
    position: String,
    gone: &[Seat],
    verdict: impl FnOnce(&Outcome) -> LocalisedText,
) -> Message {
    let status = match game.outcome() {
        None => {
            let waiting = game.waiting_for();
            let turn = (!waiting.is_empty()).then(|| {
                say!(view.locale, "whose-turn", count = waiting.len(), players = view.names(waiting, 4))
            });
            lines([turn.unwrap_or_default(), view.deadline(), view.stakes()])
        }
        Some(outcome) => {
            let verdict = match outcome.first_winner() {
                Some(winner) if view.spec.is_for_two() && !gone.is_empty() => {
                    view.forfeit_verdict(gone, winner)
                }
                _ => verdict(&outcome),
            };
            lines([view.locale.say(&verdict), view.settlement()])
        }
    };
    view.card(paragraphs([position, status])).button_rows(&buttons(game, view))
}

/// A button for each move that a player could make, or for the next steps once the game is over.
pub fn buttons<G: Game>(game: &G, view: &GameView<'_, G>) -> Vec<Button> {
    let table = view.table;
    let locale = view.locale;
    if table.is_over() {
        let next = match table.state.parent {
            Some(_) => Shortcut::new("tournament bracket", "🏆", localised!("button-bracket")).button(locale),
            None => Rematch { game: table.id }
                .button("🔁", view.staking(say!(locale, "button-rematch")))
                .primary(),
        };
        return vec![next, verify_button(locale, table.id)];
    }
    let by_players = table.members().into_iter().flat_map(|(seat, _)| game.legal_moves(seat));
    let mut moves = Vec::new();
    for play in by_players {
        if !moves.contains(&play) {
            moves.push(play);
        }
    }
    moves.iter().map(|play| button(game, view, play)).collect()
}

pub fn button<G: Game>(game: &G, view: &GameView<'_, G>, play: &G::Move) -> Button {
    let id = Play { game: view.table.id, turn: game.turn(), play: play.to_string() }.id();
    game.button(view, play).with_id(view.locale, id)
}

/// A menu with an entry for each of these moves.
pub fn menu<G: Game>(game: &G, view: &GameView<'_, G>, placeholder: String, moves: &[G::Move]) -> Menu {
    let choice = |play: &G::Move| {
        let MoveButton { emoji, label, .. } = game.button(view, play);
        Choice { label: format!("{emoji} {}", view.locale.say(&label)), value: play.to_string() }
    };
    let id = Play { game: view.table.id, turn: game.turn(), play: String::new() }.id();
    Menu { id, placeholder, choices: moves.iter().map(choice).collect() }
}
