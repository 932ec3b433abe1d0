//! The controls that any game or feature may put on a message.

use crate::chat::control::Control;
use crate::chat::reply::{Button, Style};
use crate::rules::ids::GameId;
use crate::words::{Phrase, Words};
use crate::{controls, phrase, say};

controls! {
    /// Runs a slash command with no options.
    "run" Run { path: String },
    "cancel" Cancel {},
    /// Opens a refused form again.
    "correct" Correct { form: String },

    "join" Join { game: GameId },
    "pick" PickPiece { game: GameId },
    "leave" Leave { game: GameId },
    "start" Start { game: GameId },
    "computer" Computer { game: GameId },
    /// `play` is the move as its game writes it.
    "play" Play { game: GameId, turn: u32, play: String },
    /// Asks for the game's private view.
    "peek" Peek { game: GameId },
    /// Resigns at once. Only old messages have it.
    "resign" Resign { game: GameId },
    "ask-resign" AskToResign { game: GameId },
    /// On a private question, away from the board.
    "confirm-resign" ConfirmResign { game: GameId },
    "rematch" Rematch { game: GameId },
    "verify" Verify { game: GameId },
}

/// A button that runs a slash command.
#[derive(Clone)]
pub struct Shortcut {
    pub path: String,
    pub emoji: &'static str,
    pub label: Phrase,
}

impl Shortcut {
    pub fn new(path: &str, emoji: &'static str, label: Phrase) -> Self {
        Self { path: path.to_owned(), emoji, label }
    }

    pub fn help() -> Self {
        Self::new("help", "🎲", phrase!("button-play"))
    }

    pub fn daily_gift() -> Self {
        Self::new("daily", "🎁", phrase!("button-daily"))
    }

    pub fn button(&self, words: &Words) -> Button {
        Run { path: self.path.clone() }.button(self.emoji, words.say(&self.label))
    }
}

pub fn verify_button(words: &Words, game: GameId) -> Button {
    Verify { game }.button("🔍", say!(words, "button-verify"))
}

pub fn cancel_button(words: &Words, cancel: &impl Control) -> Button {
    cancel.button("✖️", say!(words, "button-cancel"))
}

pub fn confirmation(words: &Words, confirm: &impl Control, cancel: &impl Control) -> [Button; 2] {
    [confirm.button("✅", say!(words, "button-confirm")).style(Style::Danger), cancel_button(words, cancel)]
}
