//! Tells the playground's crowd where it can sit and when it must move, from the bot's own database.

use std::sync::Arc;

use async_trait::async_trait;
use jiff::Timestamp;

use crate::chat::component::Component;
use crate::hall::components::{Join, Play};
use crate::hall::tables::TableKind;
use crate::hall::{Dispatcher, Result};
use crate::playground::Seating;
use crate::rules::ids::{GameId, ServerId};
use crate::store::{Store, StoredTable, default_deadline};

pub struct StoredSeating {
    pub store: Store,
    pub dispatcher: Arc<Dispatcher>,
}

impl StoredSeating {
    /// Answers a question about a table. If its game is over or can't be read, the answer is the default, so
    /// the crowd leaves that game alone.
    async fn ask<T: Default>(
        &self,
        server: u64,
        game: GameId,
        question: impl FnOnce(&StoredTable, &TableKind) -> Result<T>,
    ) -> T {
        let answer = async {
            let mut tx =
                self.store.read(ServerId(server.cast_signed()), Timestamp::now(), default_deadline()).await?;
            match tx.table(game).await?.filter(|table| !table.is_over()) {
                Some(table) => question(&table, &*self.dispatcher.registry.tables.get(&table.kind)?),
                None => Ok(T::default()),
            }
        };
        answer
            .await
            .inspect_err(|error| tracing::warn!(?error, "the crowd can't read a game"))
            .unwrap_or_default()
    }
}

#[async_trait]
impl Seating for StoredSeating {
    async fn free_seats(&self, server: u64, component: &str) -> usize {
        let Some(Join { game }) = Join::parse(component) else { return 0 };
        self.ask(server, game, |table, kind| {
            // A challenge is for one member, and the crowd owns no loadouts to enter with.
            let is_open = table.is_lobby() && table.challenged().is_none() && kind.spec.loadouts.is_none();
            Ok(if is_open { kind.spec.max_seats().saturating_sub(table.players.len()) } else { 0 })
        })
        .await
    }

    async fn waiting_for(&self, server: u64, component: &str) -> Vec<u64> {
        let Some(Play { game, turn, .. }) = Play::parse(component) else { return Vec::new() };
        self.ask(server, game, |table, kind| {
            let progress = kind.progress(table)?;
            let seats = if progress.turn == turn { progress.waiting_for } else { Vec::new() };
            let users = seats.into_iter().filter_map(|seat| table.players.get(seat)?.user());
            Ok(users.map(|user| user.0.cast_unsigned()).collect())
        })
        .await
    }
}
