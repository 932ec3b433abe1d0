//! The components that any game or feature may put on a message.

use crate::chat::component::Component;
use crate::chat::reply::{Button, Style};
use crate::i18n::{Locale, LocalisedText};
use crate::rules::ids::GameId;
use crate::{components, localised, say};

components! {
    /// Runs a slash command with no options.
    "run" Run { path: String },
    "cancel" Cancel {},
    /// Reopens a modal whose input was refused.
    "correct" Correct { modal: String },

    "join" Join { game: GameId },
    "pick" PickLoadout { game: GameId },
    "leave" Leave { game: GameId },
    "start" Start { game: GameId },
    "computer" Computer { game: GameId },
    /// Makes a move. `play` is the move as its game writes it.
    "play" Play { game: GameId, turn: u32, play: String },
    /// Asks for the game's private view.
    "peek" Peek { game: GameId },
    /// Shows a game as it is now. It answers in place of a button that this release does not have.
    "refresh" Refresh { game: GameId },
    "ask-resign" AskToResign { game: GameId },
    /// Confirms a resignation. The button is on a private message, not on the board.
    "confirm-resign" ConfirmResign { game: GameId },
    "rematch" Rematch { game: GameId },
    "verify" Verify { game: GameId },
}

/// A button that runs a slash command.
#[derive(Clone)]
pub struct Shortcut {
    pub path: String,
    pub emoji: &'static str,
    pub label: LocalisedText,
}

impl Shortcut {
    pub fn new(path: &str, emoji: &'static str, label: LocalisedText) -> Self {
        Self { path: path.to_owned(), emoji, label }
    }

    pub fn help() -> Self {
        Self::new("help", "🎲", localised!("button-play"))
    }

    pub fn daily_gift() -> Self {
        Self::new("daily", "🎁", localised!("button-daily"))
    }

    pub fn button(&self, locale: &Locale) -> Button {
        Run { path: self.path.clone() }.button(self.emoji, locale.say(&self.label))
    }
}

pub fn verify_button(locale: &Locale, game: GameId) -> Button {
    Verify { game }.button("🔍", say!(locale, "button-verify"))
}

pub fn cancel_button(locale: &Locale, cancel: &impl Component) -> Button {
    cancel.button("✖️", say!(locale, "button-cancel"))
}

pub fn confirmation(locale: &Locale, confirm: &impl Component, cancel: &impl Component) -> [Button; 2] {
    [confirm.button("✅", say!(locale, "button-confirm")).style(Style::Danger), cancel_button(locale, cancel)]
}
