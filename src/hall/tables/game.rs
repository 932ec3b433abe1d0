//! A game at a table: the small core that every game implements.

use std::ops::Deref;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::spec::Spec;
use super::view::View;
use crate::chat::reply::{Button, Message, Style};
use crate::hall::error::Result;
use crate::i18n::{Locale, LocalisedText};
use crate::rules::turns::TableRules;
use crate::store::{StoredTable, Tx};

/// The implementing type is the game's state, which the hall stores as JSON between moves.
///
/// A game that needs more implements the traits in `optional.rs`, and lists them in its `Extensions`.
pub trait Game: TableRules + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// What a table of this game is opened with, beside its stake: a struct, or `()` for nothing.
    type Options: Serialize + DeserializeOwned + Default + Send + Sync;
    /// What a finished game keeps beside its outcome, or `()` for nothing. See [`Results`](super::Results).
    type Result: Serialize + DeserializeOwned + Send + Sync;

    /// The version of the stored state, options and result. Raise it with a migration that rewrites them.
    const FORMAT: u32 = 1;

    fn spec() -> Spec;

    /// The rules in a few lines, for the lobby and the help page.
    fn how_to_play(locale: &Locale) -> String;

    /// Makes the first state, from the table's players and dice.
    fn begin(
        tx: &mut Tx,
        table: &mut StoredTable,
        options: Self::Options,
    ) -> impl Future<Output = Result<Self>> + Send;

    /// The game's message, while it is played and afterwards. The hall adds the footer.
    fn board(&self, view: &GameView<'_, Self>) -> Message;

    fn button(&self, view: &GameView<'_, Self>, play: &Self::Move) -> MoveButton;
}

/// A [`View`] of a table, with the game's own options and result.
pub struct GameView<'a, G: Game> {
    pub(super) view: View<'a>,
    pub options: G::Options,
    /// None unless the game has been played to its end.
    pub result: Option<G::Result>,
}

impl<'a, G: Game> Deref for GameView<'a, G> {
    type Target = View<'a>;

    fn deref(&self) -> &View<'a> {
        &self.view
    }
}

pub struct MoveButton {
    pub emoji: &'static str,
    pub label: LocalisedText,
    pub style: Style,
}

impl MoveButton {
    pub fn new(emoji: &'static str, label: LocalisedText) -> Self {
        Self { emoji, label, style: Style::Primary }
    }

    pub fn with_id(self, locale: &Locale, id: String) -> Button {
        Button {
            id,
            label: locale.say(&self.label),
            emoji: Some(self.emoji),
            style: self.style,
            disabled: false,
        }
    }

    pub fn secondary(self) -> Self {
        Self { style: Style::Secondary, ..self }
    }
}
