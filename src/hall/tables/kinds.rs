//! The kinds of table that a hall has.

use std::sync::Arc;

use super::any_game::{AnyGame, Progress, Typed};
use super::extensions::Extensions;
use super::game::Game;
use super::spec::{Clock, Spec};
use super::view::View;
use crate::hall::error::{Error, Result};
use crate::i18n::Locale;
use crate::rules::dice::SealedDice;
use crate::rules::ids::GameId;
use crate::rules::settings::Policy;
use crate::rules::table::{Phase, Table, TableOptions};
use crate::rules::tags::{FeatureId, Kind};

pub const TOURNAMENTS: FeatureId = FeatureId::new("tournaments");

pub struct TableKind {
    pub spec: Spec,
    pub feature: FeatureId,
    /// For a tournament, the kind of its matches.
    pub matches: Option<Kind>,
    /// For a tournament, the game of its matches.
    pub(in crate::hall) game: Arc<dyn AnyGame>,
}

impl TableKind {
    pub(in crate::hall) fn of<G: Game>(feature: FeatureId, extensions: Extensions<G>) -> Self {
        Self {
            spec: G::spec(),
            feature,
            matches: None,
            game: Arc::new(Typed { spec: G::spec(), extensions }),
        }
    }

    pub(in crate::hall) fn new_table(&self, id: GameId, options: TableOptions, dice: SealedDice) -> Table {
        Table::new(id, self.spec.kind.clone(), self.game.format(), options, dice)
    }

    /// The features that must all be on for such a table to open.
    pub fn needed_features(&self) -> Vec<FeatureId> {
        [self.feature.clone()].into_iter().chain(self.is_tournament().then_some(TOURNAMENTS)).collect()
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

    /// The kinds that can be opened somewhere in a server.
    pub fn on(&self, policy: &Policy) -> Self {
        Self(
            self.iter()
                .filter(|kind| kind.needed_features().iter().all(|it| policy.is_on(it)))
                .cloned()
                .collect(),
        )
    }

    pub(in crate::hall) fn timed(&self) -> impl Iterator<Item = &Kind> {
        let is_timed = |kind: &&Arc<TableKind>| {
            !kind.is_tournament() && !matches!(kind.spec.clock, Clock::Untimed { .. })
        };
        self.iter().filter(is_timed).map(|kind| &kind.spec.kind)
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
