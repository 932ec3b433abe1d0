//! The traits that a game implements only if it needs them. Those that are pure rules are in `rules/turns.rs`.
//!
//! Every async method runs inside the transaction of the request or job that caused it.

use super::game::{Game, GameView};
use crate::chat::reply::Message;
use crate::hall::error::Result;
use crate::i18n::LocalisedText;
use crate::rules::ids::ChannelId;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::table::Player;
use crate::store::{StoredTable, Tx};

/// A game that replaces some of the hall's own sentences.
pub trait CustomText: Game {
    /// The first lines of a lobby or a challenge that a member opened.
    fn invitation(view: &GameView<'_, Self>) -> String {
        view.default_invitation()
    }

    /// What a lobby says about this table's options, below the rules.
    fn small_print(_view: &GameView<'_, Self>) -> String {
        String::new()
    }

    /// Why a move is not legal, where there is more to say than whose turn it is.
    fn objection(&self, _seat: Seat, _play: &Self::Move) -> Option<LocalisedText> {
        None
    }

    /// The message of a game that was called off while it was under way.
    fn called_off(&self, _view: &GameView<'_, Self>) -> Option<Message> {
        None
    }

    /// What stays in a round's message once the next round has a message of its own.
    fn closed_round(&self, _view: &GameView<'_, Self>, _round: u32) -> Option<Message> {
        None
    }
}

/// A game in which members see things that the board does not show.
pub trait PrivateViews: Game {
    /// What a `Peek` button shows to a player. `seat` is None for a member who is not playing.
    fn private_view(&self, view: &GameView<'_, Self>, seat: Option<Seat>) -> Option<Message>;

    /// What a member is told in private after a move that the board does not show.
    fn acknowledgement(&self, _view: &GameView<'_, Self>, _play: &Self::Move) -> Option<LocalisedText> {
        None
    }
}

/// A game whose managers can change its rules in a channel.
pub trait HouseRules: Game {
    /// Copies the channel's rules into the options of a new game, or of a tournament for all its matches.
    ///
    /// Returns the rules that are needed to read the game's draws, one line each. The proof keeps them.
    fn apply_house_rules(
        tx: &mut Tx,
        parent_channel: ChannelId,
        options: &mut Self::Options,
    ) -> impl Future<Output = Result<Vec<String>>> + Send;
}

/// A game that checks who sits at a new table.
pub trait CheckedOffers: Game {
    /// Refuses or completes the players and the options before they get a table. It also runs for a rematch.
    fn check_offer(
        tx: &mut Tx,
        parent_channel: ChannelId,
        options: &mut Self::Options,
        players: &mut [Player],
    ) -> impl Future<Output = Result<()>> + Send;
}

/// A game whose moves touch wallets or other stored data, or publish events.
pub trait MoveEffects: Game {
    /// Runs before a member's legal move. `play` is None before a resignation or a time-out.
    fn before_move(
        &mut self,
        _tx: &mut Tx,
        _table: &StoredTable,
        _play: Option<(Seat, &Self::Move)>,
    ) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }

    /// Runs once for each event that a move caused.
    fn after_move(
        tx: &mut Tx,
        table: &mut StoredTable,
        event: Self::MoveEvent,
    ) -> impl Future<Output = Result<()>> + Send;
}

/// A game that does more at its end than the hall does.
pub trait Results: Game {
    /// Runs after the pot has been paid. What it returns is stored, and comes back in [`GameView::result`].
    fn at_end(
        &self,
        tx: &mut Tx,
        table: &StoredTable,
        options: Self::Options,
        outcome: &Outcome,
    ) -> impl Future<Output = Result<Self::Result>> + Send;

    /// Brings a stored result up to date before the finished game is shown again.
    fn refresh(
        _tx: &mut Tx,
        _parent_channel: ChannelId,
        result: Self::Result,
    ) -> impl Future<Output = Result<Self::Result>> + Send {
        async { Ok(result) }
    }
}
