//! A game at a table: its rules, with how it looks and what it touches beyond the table.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::spec::Spec;
use super::view::View;
use crate::chat::reply::{Button, Message, Style};
use crate::hall::error::Result;
use crate::i18n::{Locale, LocalisedText};
use crate::rules::ids::ChannelId;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::table::{Player, Terms};
use crate::rules::turns::TableRules;
use crate::store::{StoredTable, Tx};

/// The type is the game's state, which the hall stores as JSON. Hooks run inside the move's transaction.
pub trait Game: TableRules + Serialize + DeserializeOwned + Send + Sync + 'static {
    fn spec() -> Spec;

    /// In a few lines, for its lobby and its help.
    fn how_to_play(locale: &Locale) -> String;

    /// The first state, from the table's players, terms and dice.
    fn begin(tx: &mut Tx, table: &mut StoredTable) -> impl Future<Output = Result<Self>> + Send;

    /// While it is played and once it has been. The hall adds the footer.
    fn board(&self, view: &View<'_>) -> Message;

    fn button(&self, view: &View<'_>, play: &Self::Move) -> MoveButton;

    /// The first lines of a lobby or challenge that a member opened.
    fn invitation(view: &View<'_>) -> String {
        view.default_invitation()
    }

    /// What a lobby says below the rules, about its own terms.
    fn small_print(_view: &View<'_>) -> String {
        String::new()
    }

    /// Who won, where the game was played to its end.
    fn verdict(&self, view: &View<'_>, outcome: &Outcome) -> LocalisedText {
        view.default_verdict(outcome)
    }

    /// Why a move is not legal, where there is more to say than whose turn it is.
    fn objection(&self, _seat: Seat, _play: &Self::Move) -> Option<LocalisedText> {
        None
    }

    /// What a `Peek` button shows to a player, or with no seat, to one of the crowd.
    fn private_view(&self, _view: &View<'_>, _seat: Option<Seat>) -> Option<Message> {
        None
    }

    /// For a move that the board does not show: what its maker is told instead, in private.
    fn acknowledgement(&self, _view: &View<'_>, _play: &Self::Move) -> Option<LocalisedText> {
        None
    }

    /// With a message for each round: what stays of this round's once the next has its own.
    fn closed_round(&self, _view: &View<'_>, _round: u32) -> Option<Message> {
        None
    }

    /// Replaces the hall's notice that a game under way was called off.
    fn called_off(&self, _view: &View<'_>) -> Option<Message> {
        None
    }

    /// Copies what a channel has decided into the terms of a new game, or of a tournament for all its matches.
    fn fix_house_rules(
        _tx: &mut Tx,
        _parent_channel: ChannelId,
        _terms: &mut Terms,
    ) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }

    /// Checks and completes an offer before it gets a table, a rematch's too.
    fn prepare(
        _tx: &mut Tx,
        _parent_channel: ChannelId,
        _offer: &mut Offer,
    ) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }

    /// Before a member's legal move, or with none, before a resignation or a time-out.
    fn before_move(
        &mut self,
        _tx: &mut Tx,
        _table: &StoredTable,
        _play: Option<(Seat, &Self::Move)>,
    ) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }

    /// The place to touch wallets, and to publish events.
    fn after_move(
        _tx: &mut Tx,
        _table: &mut StoredTable,
        _events: Self::MoveEvent,
    ) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }

    /// After the pot has been paid. What it returns is kept as the settlement's spoils.
    fn at_end(
        &self,
        _tx: &mut Tx,
        _table: &StoredTable,
        _outcome: &Outcome,
    ) -> impl Future<Output = Result<Value>> + Send {
        async { Ok(Value::Null) }
    }

    /// Brings a finished game's spoils up to date before it is shown again.
    fn refresh_spoils(
        _tx: &mut Tx,
        _parent_channel: ChannelId,
        _spoils: &mut Value,
    ) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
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

/// A game that someone wants opened.
pub struct Offer {
    pub terms: Terms,
    /// The host comes first. With nobody, the lobby has no host.
    pub players: Vec<Player>,
}
