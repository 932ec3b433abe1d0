//! The games and features of one hall, gathered.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::context::EventListener;
use super::error::{Error, Result};
use super::feature::{Feature, JobReader};
use super::jobs::RunJob;
use super::registry::Registry;
use super::router::Router;
use super::tables::{invariants, routes};
use crate::i18n::{Languages, Locale, Respelling};
use crate::rules::proof::Proof;
use crate::rules::table::Table;
use crate::store::{Auditor, Invariant, StoredJob};

pub struct Dispatcher {
    pub registry: Arc<Registry>,
    pub router: Router,
    /// English. The directory has every language.
    pub locale: Locale,
    pub(super) listeners: Arc<[EventListener]>,
    jobs: HashMap<&'static str, JobReader>,
}

impl Dispatcher {
    /// Fails if a catalogue can't be read, or if two features claim one name.
    pub fn new(features: impl IntoIterator<Item = Feature>) -> Result<Self, String> {
        Self::respelled(features, None)
    }

    pub fn respelled(
        features: impl IntoIterator<Item = Feature>,
        how: Option<Respelling>,
    ) -> Result<Self, String> {
        let mut all = routes::feature();
        for feature in features {
            all.registry.absorb(feature.registry);
            all.commands.extend(feature.commands);
            all.components.extend(feature.components);
            all.jobs.extend(feature.jobs);
            all.listeners.extend(feature.listeners);
            all.english.extend(feature.english);
        }
        let Feature { mut registry, commands, components, jobs, listeners, mut english } = all;
        registry.storage.invariants.extend(invariants::of(&registry.tables));
        // A game that is listed twice is named below, which says more than its messages would.
        english.sort_unstable();
        english.dedup();
        let locale = Locale::english(&english, how)?;
        registry.languages = Languages::new(&locale)?;
        let commands: Vec<_> = commands.into_iter().map(|declare| declare(&registry)).collect();

        ensure_distinct("command", commands.iter().map(|command| &*command.name))?;
        ensure_distinct("control", components.iter().map(|component| component.id_prefix))?;
        ensure_distinct("job", jobs.iter().map(|(tag, _)| *tag))?;
        ensure_distinct("table", registry.tables.iter().map(|kind| kind.spec.kind.as_str()))?;
        ensure_distinct("proof", registry.proofs.iter().map(|proof| proof.kind.as_str()))?;
        ensure_distinct("leaderboard", registry.leaderboards.iter().map(|it| it.name.as_str()))?;
        ensure_distinct("help topic", registry.help_pages.iter().map(|help_page| &*help_page.name))?;
        Ok(Self {
            registry: Arc::new(registry),
            router: Router::new(commands, components),
            locale,
            listeners: listeners.into(),
            jobs: jobs.into_iter().collect(),
        })
    }

    pub(super) fn read_job(&self, StoredJob { tag, fields }: StoredJob) -> Result<Box<dyn RunJob>> {
        let read =
            self.jobs.get(&*tag).ok_or_else(|| Error::Bug(format!("no feature runs the job {tag:?}")))?;
        Ok(read(fields)?)
    }
}

fn ensure_distinct<'a>(what: &str, mut names: impl Iterator<Item = &'a str>) -> Result<(), String> {
    let mut seen = HashSet::new();
    names
        .find(|name| !seen.insert(*name))
        .map_or(Ok(()), |name| Err(format!("the {what} {name:?} is declared twice")))
}

impl Auditor for Dispatcher {
    fn invariants(&self) -> &[Invariant] {
        &self.registry.storage.invariants
    }

    fn can_read_table(&self, table: &Table) -> bool {
        self.registry.tables.get(&table.kind).and_then(|kind| kind.progress(table)).is_ok()
    }

    fn can_read_job(&self, job: StoredJob) -> bool {
        self.read_job(job).is_ok()
    }

    fn accepts_proof(&self, proof: &Proof) -> bool {
        self.registry.replay(proof).is_ok()
    }
}
