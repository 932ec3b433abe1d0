//! A [`Game`] with its type hidden, so that the hall can keep every game in one list.

use async_trait::async_trait;
use serde_json::Value;

use super::extensions::Extensions;
use super::game::{Game, GameView};
use super::spec::Spec;
use super::stored;
use super::view::View;
use crate::chat::reply::Message;
use crate::hall::error::{Error, Result};
use crate::i18n::{Locale, LocalisedText};
use crate::localised;
use crate::rules::dice::Dice;
use crate::rules::ids::{ChannelId, MemberKey};
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::stakes::Payout;
use crate::rules::table::{Offer, Phase, Table, TableOptions};
use crate::rules::timeouts::Timeouts;
use crate::store::{StoredTable, Tx};

/// What moves a game on.
pub enum TableInput {
    /// A move by a player or by one of the crowd. `text` is the move as its game writes it.
    Move {
        member: MemberKey,
        seat: Option<Seat>,
        text: String,
    },
    Resign(Seat),
    TimeOut,
}

#[derive(Default)]
pub struct Progress {
    /// The current turn. A button that carries another is stale.
    pub turn: u32,
    pub waiting_for: Vec<Seat>,
    pub is_open_to_crowd: bool,
    pub outcome: Option<Outcome>,
}

#[async_trait]
pub trait AnyGame: Send + Sync {
    fn format(&self) -> u32;
    fn progress(&self, table: &Table) -> Result<Progress>;
    fn how_to_play(&self, locale: &Locale) -> String;
    fn invitation(&self, view: &View<'_>) -> Result<String>;
    fn small_print(&self, view: &View<'_>) -> Result<String>;
    fn board(&self, view: &View<'_>) -> Result<Message>;
    fn private_view(&self, view: &View<'_>, seat: Option<Seat>) -> Result<Option<Message>>;
    fn closed_round(&self, view: &View<'_>, round: u32) -> Result<Option<Message>>;
    fn called_off(&self, view: &View<'_>) -> Result<Option<Message>>;
    fn acknowledgement(&self, view: &View<'_>, play: &str) -> Result<Option<LocalisedText>>;
    fn payouts(&self, table: &Table) -> Result<Vec<Payout>>;

    async fn apply_house_rules(
        &self,
        tx: &mut Tx,
        parent_channel: ChannelId,
        options: &mut TableOptions,
    ) -> Result<()>;
    async fn check_offer(&self, tx: &mut Tx, parent_channel: ChannelId, offer: &mut Offer) -> Result<()>;
    async fn begin(&self, tx: &mut Tx, table: &mut StoredTable) -> Result<()>;
    async fn apply(
        &self,
        tx: &mut Tx,
        locale: &Locale,
        table: &mut StoredTable,
        input: TableInput,
    ) -> Result<()>;
    async fn at_end(&self, tx: &mut Tx, table: &StoredTable, outcome: &Outcome) -> Result<Value>;
    async fn refresh_result(&self, tx: &mut Tx, table: &mut StoredTable) -> Result<()>;
}

pub struct Typed<G: Game> {
    pub spec: Spec,
    pub extensions: Extensions<G>,
}

impl<G: Game> Typed<G> {
    async fn save(
        &self,
        tx: &mut Tx,
        table: &mut StoredTable,
        game: &G,
        timeouts: Timeouts,
        events: Vec<G::MoveEvent>,
    ) -> Result<()> {
        table.state.phase = Phase::Playing { game: stored::tagged(table, game)?, timeouts };
        for event in events {
            (self.extensions.after_move)(tx, table, event).await?;
        }
        Ok(())
    }

    /// Plays for the members who ran out of time. If that does not end the turn, the clock closes the round.
    fn time_out(&self, game: &mut G, timeouts: &mut Timeouts, dice: &mut dyn Dice) -> Vec<G::MoveEvent> {
        let turn = game.turn();
        let mut events = timeouts.time_out(game, dice);
        if game.turn() == turn && game.outcome().is_none() {
            events.extend((self.extensions.close_round)(game, dice));
            events.extend(timeouts.let_computers_play(game, dice));
        }
        events
    }

    fn is_open_to_crowd(&self, game: &G) -> bool {
        !(self.extensions.crowd_moves)(game, None).is_empty()
    }

    fn why_not(&self, game: &G, view: &View<'_>, seat: Option<Seat>, play: &G::Move) -> LocalisedText {
        let Some(seat) = seat else {
            return if self.is_open_to_crowd(game) { localised!("crowd-only") } else { view.not_a_player() };
        };
        let waiting = game.waiting_for();
        match (self.extensions.objection)(game, seat, play) {
            _ if game.outcome().is_some() => localised!("game-is-over"),
            Some(objection) => objection,
            None if waiting.is_empty() || waiting.contains(&seat) => localised!("wrong-move"),
            None => localised!("not-your-turn", players = view.names(waiting, 2)),
        }
    }
}

fn game_view<'a, G: Game>(view: &View<'a>) -> Result<GameView<'a, G>> {
    Ok(GameView {
        view: *view,
        options: stored::options::<G>(view.table)?,
        result: stored::result::<G>(view.table)?,
    })
}

#[async_trait]
impl<G: Game> AnyGame for Typed<G> {
    fn format(&self) -> u32 {
        G::FORMAT
    }

    fn progress(&self, table: &Table) -> Result<Progress> {
        let game = stored::state::<G>(table)?;
        Ok(Progress {
            turn: game.turn(),
            waiting_for: game.waiting_for(),
            is_open_to_crowd: self.is_open_to_crowd(&game),
            outcome: game.outcome(),
        })
    }

    fn how_to_play(&self, locale: &Locale) -> String {
        G::how_to_play(locale)
    }

    fn invitation(&self, view: &View<'_>) -> Result<String> {
        Ok((self.extensions.invitation)(&game_view(view)?))
    }

    fn small_print(&self, view: &View<'_>) -> Result<String> {
        Ok((self.extensions.small_print)(&game_view(view)?))
    }

    fn board(&self, view: &View<'_>) -> Result<Message> {
        Ok(stored::state::<G>(view.table)?.board(&game_view(view)?))
    }

    fn private_view(&self, view: &View<'_>, seat: Option<Seat>) -> Result<Option<Message>> {
        Ok((self.extensions.private_view)(&stored::state(view.table)?, &game_view(view)?, seat))
    }

    fn closed_round(&self, view: &View<'_>, round: u32) -> Result<Option<Message>> {
        Ok((self.extensions.closed_round)(&stored::state(view.table)?, &game_view(view)?, round))
    }

    fn called_off(&self, view: &View<'_>) -> Result<Option<Message>> {
        Ok((self.extensions.called_off)(&stored::state(view.table)?, &game_view(view)?))
    }

    fn acknowledgement(&self, view: &View<'_>, play: &str) -> Result<Option<LocalisedText>> {
        let game = stored::state(view.table)?;
        let view = game_view(view)?;
        Ok(play.parse().ok().and_then(|play| (self.extensions.acknowledgement)(&game, &view, &play)))
    }

    fn payouts(&self, table: &Table) -> Result<Vec<Payout>> {
        let stakes: Vec<i64> = table.players.iter().map(|player| player.stake).collect();
        Ok((self.extensions.payouts)(&stored::state(table)?, &stakes))
    }

    async fn apply_house_rules(
        &self,
        tx: &mut Tx,
        parent_channel: ChannelId,
        options: &mut TableOptions,
    ) -> Result<()> {
        let mut own = options.own()?;
        options.setting = (self.extensions.apply_house_rules)(tx, parent_channel, &mut own).await?;
        Ok(options.set_own(&own)?)
    }

    async fn check_offer(&self, tx: &mut Tx, parent_channel: ChannelId, offer: &mut Offer) -> Result<()> {
        let mut own = offer.options.own()?;
        (self.extensions.check_offer)(tx, parent_channel, &mut own, &mut offer.players).await?;
        Ok(offer.options.set_own(&own)?)
    }

    async fn begin(&self, tx: &mut Tx, table: &mut StoredTable) -> Result<()> {
        let options = stored::options::<G>(table)?;
        let mut game = G::begin(tx, table, options).await?;
        let timeouts = Timeouts::new(table.players.iter().map(|player| player.member.is_none()).collect());
        let events = timeouts.let_computers_play(&mut game, &mut table.state.dice);
        self.save(tx, table, &game, timeouts, events).await
    }

    async fn apply(
        &self,
        tx: &mut Tx,
        locale: &Locale,
        table: &mut StoredTable,
        input: TableInput,
    ) -> Result<()> {
        let Extensions { before_move, crowd_moves, play_from_crowd, .. } = self.extensions;
        let mut game = stored::state::<G>(table)?;
        let mut timeouts =
            table.timeouts().cloned().ok_or_else(|| Error::Bug("the game has not begun".into()))?;
        let events = match input {
            TableInput::Move { member, seat, text } => {
                let play: G::Move = text.parse().or(Err(localised!("wrong-move")))?;
                match seat {
                    Some(seat) if game.outcome().is_none() && game.is_legal(seat, &play) => {
                        before_move(&mut game, tx, table, Some((seat, &play))).await?;
                        timeouts.play(&mut game, seat, play, &mut table.state.dice)
                    }
                    _ if crowd_moves(&game, seat).contains(&play) => play_from_crowd(&mut game, member, play),
                    _ => {
                        let view = View { table, spec: &self.spec, locale };
                        return Err(self.why_not(&game, &view, seat, &play).into());
                    }
                }
            }
            TableInput::Resign(seat) => {
                before_move(&mut game, tx, table, None).await?;
                timeouts.resign(&mut game, seat, &mut table.state.dice)
            }
            TableInput::TimeOut => {
                before_move(&mut game, tx, table, None).await?;
                self.time_out(&mut game, &mut timeouts, &mut table.state.dice)
            }
        };
        self.save(tx, table, &game, timeouts, events).await
    }

    async fn at_end(&self, tx: &mut Tx, table: &StoredTable, outcome: &Outcome) -> Result<Value> {
        let Some(at_end) = self.extensions.at_end else { return Ok(Value::Null) };
        let result = at_end(&stored::state(table)?, tx, table, stored::options::<G>(table)?, outcome).await?;
        Ok(serde_json::to_value(result)?)
    }

    async fn refresh_result(&self, tx: &mut Tx, table: &mut StoredTable) -> Result<()> {
        let Some(result) = stored::result::<G>(table)? else { return Ok(()) };
        let result = (self.extensions.refresh)(tx, table.venue.parent_channel, result).await?;
        stored::set_result::<G>(table, &result)
    }
}
