//! The kinds of table that a hall has.

use std::marker::PhantomData;
use std::sync::Arc;

use super::any_game::{AnyGame, Progress, Typed};
use super::game::Game;
use super::spec::Spec;
use super::view::View;
use crate::hall::error::{Error, Result};
use crate::i18n::Locale;
use crate::rules::table::{Phase, Table};
use crate::rules::tags::Kind;

pub struct TableKind {
    pub spec: Spec,
    /// For a tournament, the kind of its matches.
    pub matches: Option<Kind>,
    /// For a tournament, the game of its matches.
    pub(in crate::hall) game: Arc<dyn AnyGame>,
}

impl TableKind {
    pub fn of<G: Game>() -> Self {
        Self {
            spec: G::spec(),
            matches: None,
            game: Arc::new(Typed::<G> { spec: G::spec(), game: PhantomData }),
        }
    }

    pub fn is_tournament(&self) -> bool {
        self.matches.is_some()
    }

    pub fn view<'a>(&'a self, table: &'a Table, locale: &'a Locale) -> View<'a> {
        View { table, spec: &self.spec, locale }
    }

    pub fn progress(&self, table: &Table) -> Result<Progress> {
        match &table.state.phase {
            Phase::Lobby => Ok(Progress::default()),
            Phase::Playing { .. } => self.game.progress(table),
            Phase::Knockout(bracket) => Ok(Progress { outcome: bracket.outcome(), ..Progress::default() }),
        }
    }
}

#[derive(Default)]
pub struct TableKinds(Vec<Arc<TableKind>>);

impl TableKinds {
    pub fn iter(&self) -> impl Iterator<Item = &Arc<TableKind>> {
        self.0.iter()
    }

    pub fn get(&self, kind: &Kind) -> Result<Arc<TableKind>> {
        let found = self.iter().find(|known| known.spec.kind == *kind);
        found.cloned().ok_or_else(|| Error::Bug(format!("no game is of the kind {kind}")))
    }

    pub(in crate::hall) fn add(&mut self, kind: TableKind) {
        self.0.push(Arc::new(kind));
    }

    pub(in crate::hall) fn absorb(&mut self, other: Self) {
        self.0.extend(other.0);
    }
}
