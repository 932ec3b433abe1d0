//! A [`Game`] with its type hidden: the one place where a table's JSON becomes a game, and goes back.

use std::marker::PhantomData;

use async_trait::async_trait;
use serde_json::{Value, json};

use super::game::{Game, Offer};
use super::spec::Spec;
use super::view::View;
use crate::chat::reply::Message;
use crate::hall::error::{Error, Result};
use crate::i18n::{Locale, LocalisedText};
use crate::localised;
use crate::rules::ids::{ChannelId, MemberKey};
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::stakes::Payout;
use crate::rules::table::{Phase, Table, Terms};
use crate::rules::timeouts::Timeouts;
use crate::store::{StoredTable, Tx};

/// What moves a game on.
pub enum TableInput {
    /// By a player, or by one of the crowd. The move is as its game writes it.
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
    /// What a button must carry in order not to be stale.
    pub turn: u32,
    pub waiting_for: Vec<Seat>,
    pub is_open_to_crowd: bool,
    pub outcome: Option<Outcome>,
}

#[async_trait]
pub trait AnyGame: Send + Sync {
    fn progress(&self, table: &Table) -> Result<Progress>;
    fn how_to_play(&self, locale: &Locale) -> String;
    fn invitation(&self, view: &View<'_>) -> String;
    fn small_print(&self, view: &View<'_>) -> String;
    fn board(&self, view: &View<'_>) -> Result<Message>;
    fn private_view(&self, view: &View<'_>, seat: Option<Seat>) -> Result<Option<Message>>;
    fn closed_round(&self, view: &View<'_>, round: u32) -> Result<Option<Message>>;
    fn called_off(&self, view: &View<'_>) -> Result<Option<Message>>;
    fn acknowledgement(&self, view: &View<'_>, play: &str) -> Result<Option<LocalisedText>>;
    fn payouts(&self, table: &Table) -> Result<Vec<Payout>>;
    async fn fix_house_rules(&self, tx: &mut Tx, parent_channel: ChannelId, terms: &mut Terms) -> Result<()>;
    async fn prepare(&self, tx: &mut Tx, parent_channel: ChannelId, offer: &mut Offer) -> Result<()>;
    async fn begin(&self, tx: &mut Tx, table: &mut StoredTable) -> Result<()>;
    async fn apply(
        &self,
        tx: &mut Tx,
        locale: &Locale,
        table: &mut StoredTable,
        input: TableInput,
    ) -> Result<()>;
    async fn at_end(&self, tx: &mut Tx, table: &StoredTable, outcome: &Outcome) -> Result<Value>;
    async fn refresh_spoils(&self, tx: &mut Tx, parent_channel: ChannelId, spoils: &mut Value) -> Result<()>;
}

pub struct Typed<G> {
    pub spec: Spec,
    pub game: PhantomData<fn() -> G>,
}

impl<G: Game> Typed<G> {
    pub fn read(&self, table: &Table) -> Result<G> {
        read_state(table, self.spec.state_tag)
    }

    async fn save(
        &self,
        tx: &mut Tx,
        table: &mut StoredTable,
        game: &G,
        timeouts: Timeouts,
        events: Vec<G::MoveEvent>,
    ) -> Result<()> {
        table.state.phase =
            Phase::Playing { game: json!({ self.spec.state_tag: serde_json::to_value(game)? }), timeouts };
        for event in events {
            G::after_move(tx, table, event).await?;
        }
        Ok(())
    }
}

pub fn read_state<G: Game>(table: &Table, state_tag: &str) -> Result<G> {
    match &table.state.phase {
        Phase::Playing { game, .. } => Ok(G::deserialize(&game[state_tag])?),
        _ => Err(localised!("not-begun").into()),
    }
}

pub fn write_state<G: Game>(table: &mut Table, state: &G) -> Result<()> {
    if let Phase::Playing { game, .. } = &mut table.state.phase {
        game[G::spec().state_tag] = serde_json::to_value(state)?;
    }
    Ok(())
}

#[async_trait]
impl<G: Game> AnyGame for Typed<G> {
    fn progress(&self, table: &Table) -> Result<Progress> {
        let game = self.read(table)?;
        let is_open_to_crowd = !game.crowd_moves(None).is_empty();
        Ok(Progress {
            turn: game.turn(),
            waiting_for: game.waiting_for(),
            is_open_to_crowd,
            outcome: game.outcome(),
        })
    }

    fn how_to_play(&self, locale: &Locale) -> String {
        G::how_to_play(locale)
    }

    fn invitation(&self, view: &View<'_>) -> String {
        G::invitation(view)
    }

    fn small_print(&self, view: &View<'_>) -> String {
        G::small_print(view)
    }

    fn board(&self, view: &View<'_>) -> Result<Message> {
        Ok(self.read(view.table)?.board(view))
    }

    fn private_view(&self, view: &View<'_>, seat: Option<Seat>) -> Result<Option<Message>> {
        Ok(self.read(view.table)?.private_view(view, seat))
    }

    fn closed_round(&self, view: &View<'_>, round: u32) -> Result<Option<Message>> {
        Ok(self.read(view.table)?.closed_round(view, round))
    }

    fn called_off(&self, view: &View<'_>) -> Result<Option<Message>> {
        Ok(self.read(view.table)?.called_off(view))
    }

    fn acknowledgement(&self, view: &View<'_>, play: &str) -> Result<Option<LocalisedText>> {
        let game = self.read(view.table)?;
        Ok(play.parse().ok().and_then(|play| game.acknowledgement(view, &play)))
    }

    fn payouts(&self, table: &Table) -> Result<Vec<Payout>> {
        Ok(self.read(table)?.payouts(&table.players.iter().map(|player| player.stake).collect::<Vec<_>>()))
    }

    async fn fix_house_rules(&self, tx: &mut Tx, parent_channel: ChannelId, terms: &mut Terms) -> Result<()> {
        G::fix_house_rules(tx, parent_channel, terms).await
    }

    async fn prepare(&self, tx: &mut Tx, parent_channel: ChannelId, offer: &mut Offer) -> Result<()> {
        G::prepare(tx, parent_channel, offer).await
    }

    async fn begin(&self, tx: &mut Tx, table: &mut StoredTable) -> Result<()> {
        let mut game = G::begin(tx, table).await?;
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
        let mut game = self.read(table)?;
        let mut timeouts = table.timeouts().cloned().ok_or_else(|| Error::Bug("no attendance".into()))?;
        let events = match input {
            TableInput::Move { member, seat, text } => {
                let play: G::Move = text.parse().or(Err(localised!("wrong-move")))?;
                match seat {
                    Some(seat) if game.outcome().is_none() && game.is_legal(seat, &play) => {
                        game.before_move(tx, table, Some((seat, &play))).await?;
                        timeouts.play(&mut game, seat, play, &mut table.state.dice)
                    }
                    _ if game.crowd_moves(seat).contains(&play) => game.play_from_crowd(member, play),
                    _ => {
                        return Err(
                            why_not(&game, &View { table, spec: &self.spec, locale }, seat, &play).into()
                        );
                    }
                }
            }
            TableInput::Resign(seat) => {
                game.before_move(tx, table, None).await?;
                timeouts.resign(&mut game, seat, &mut table.state.dice)
            }
            TableInput::TimeOut => {
                game.before_move(tx, table, None).await?;
                timeouts.time_out(&mut game, &mut table.state.dice)
            }
        };
        self.save(tx, table, &game, timeouts, events).await
    }

    async fn at_end(&self, tx: &mut Tx, table: &StoredTable, outcome: &Outcome) -> Result<Value> {
        self.read(table)?.at_end(tx, table, outcome).await
    }

    async fn refresh_spoils(&self, tx: &mut Tx, parent_channel: ChannelId, spoils: &mut Value) -> Result<()> {
        G::refresh_spoils(tx, parent_channel, spoils).await
    }
}

fn why_not<G: Game>(game: &G, view: &View<'_>, seat: Option<Seat>, play: &G::Move) -> LocalisedText {
    let Some(seat) = seat else {
        return if game.crowd_moves(None).is_empty() { view.bystander() } else { localised!("crowd-only") };
    };
    let waiting = game.waiting_for();
    match game.objection(seat, play) {
        _ if game.outcome().is_some() => localised!("game-is-over"),
        Some(objection) => objection,
        None if waiting.is_empty() || waiting.contains(&seat) => localised!("wrong-move"),
        None => localised!("not-your-turn", players = view.names(waiting, 2)),
    }
}
