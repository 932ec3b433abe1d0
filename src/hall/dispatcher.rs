//! Combines the games and features into one registry, one router and one table of jobs.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::command::Command;
use super::components::Run;
use super::context::{EventListener, RequestHook};
use super::error::{Error, Result};
use super::feature::{Feature, JobRoute};
use super::registry::Registry;
use super::router::Router;
use super::tables::routes;
use crate::chat::component::Component;
use crate::i18n::{Languages, Locale, Respelling};
use crate::rules::proof::Proof;
use crate::rules::table::Table;
use crate::store::{Auditor, CallerCheck, Invariant, StoredJob, table_invariants};

pub struct Dispatcher {
    pub registry: Arc<Registry>,
    pub router: Router,
    /// The English locale. The registry has every language.
    pub locale: Locale,
    pub(super) listeners: Arc<[EventListener]>,
    pub(super) request_hooks: Vec<(CallerCheck, RequestHook)>,
    jobs: HashMap<&'static str, JobRoute>,
}

impl Dispatcher {
    /// Fails if a catalogue can't be read, if two features claim one name, or if one names a command that none has.
    pub fn new(features: impl IntoIterator<Item = Feature>) -> Result<Self, String> {
        Self::respelled(features, None)
    }

    pub fn respelled(
        features: impl IntoIterator<Item = Feature>,
        how: Option<Respelling>,
    ) -> Result<Self, String> {
        let mut features: Vec<Feature> = [routes::feature()].into_iter().chain(features).collect();
        ensure_distinct("feature", features.iter().map(|feature| feature.id.as_str()))?;
        if features.iter().filter(|feature| feature.registry.reward_stock.is_some()).count() > 1 {
            return Err("two features keep rewards".to_owned());
        }
        let english: Vec<_> = features.iter().flat_map(|feature| feature.english.clone()).collect();
        let locale = Locale::english(&english, how)?;
        let mut registry = Registry { languages: Languages::new(&locale)?, ..Registry::default() };
        for feature in &mut features {
            registry.absorb(std::mem::take(&mut feature.registry));
        }
        registry.storage.invariants.extend(table_invariants(registry.tables.timed()));
        let commands = gather_commands(&mut features, &registry)?;

        let mut components = Vec::new();
        let mut jobs = Vec::new();
        let mut listeners = Vec::new();
        let mut request_hooks = Vec::new();
        for feature in features {
            components.extend(feature.components.into_iter().map(|route| (feature.id.clone(), route)));
            jobs.extend(feature.jobs);
            listeners.extend(feature.listeners);
            request_hooks.extend(feature.request_hooks);
        }
        ensure_distinct(
            "component",
            components.iter().map(|(_, route)| route.id_prefix).chain([Run::ID_PREFIX]),
        )?;
        ensure_distinct("job", jobs.iter().map(|job| job.tag))?;
        ensure_distinct("table", registry.tables.iter().map(|kind| kind.spec.kind.as_str()))?;
        ensure_distinct("proof", registry.proofs.iter().map(|proof| proof.kind.as_str()))?;
        ensure_distinct("leaderboard", registry.leaderboards.iter().map(|it| it.name.as_str()))?;
        ensure_distinct("help page", registry.help_pages.all().map(|page| &*page.name))?;

        let logged_as: Vec<&str> = components.iter().filter_map(|(_, route)| route.logged_as).collect();
        let router = Router::new(commands, components);
        if let Some(path) = registry.command_paths().chain(logged_as).find(|path| !router.has_command(path)) {
            return Err(format!("the command /{path} is named, but no feature declares it"));
        }
        Ok(Self {
            registry: Arc::new(registry),
            router,
            locale,
            listeners: listeners.into(),
            request_hooks,
            jobs: jobs.into_iter().map(|job| (job.tag, job)).collect(),
        })
    }

    pub(super) fn job_route(&self, job: &StoredJob) -> Result<&JobRoute> {
        self.jobs.get(&*job.tag).ok_or_else(|| Error::Bug(format!("no feature runs the job {:?}", job.tag)))
    }
}

fn gather_commands(features: &mut [Feature], registry: &Registry) -> Result<Vec<Command>, String> {
    let mut commands = Vec::new();
    for feature in features.iter_mut() {
        for mut command in feature.commands.drain(..) {
            command.complete(&feature.id, registry);
            commands.push(command);
        }
    }
    for feature in features {
        for (name, mut subcommand) in feature.subcommands.drain(..) {
            let group = commands.iter_mut().find(|command| command.name == name && command.handler.is_none());
            let group = group.ok_or_else(|| format!("no feature declares the group /{name}"))?;
            subcommand.complete(&feature.id, registry);
            group.subcommands.push(subcommand);
        }
    }
    ensure_distinct("command", commands.iter().map(|command| &*command.name))?;
    for command in &commands {
        ensure_distinct("subcommand", command.subcommands.iter().map(|leaf| &*leaf.name))?;
    }
    Ok(commands)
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
        self.job_route(&job).is_ok_and(|route| (route.read)(job.fields).is_ok())
    }

    fn accepts_proof(&self, proof: &Proof) -> bool {
        self.registry.replay(proof).is_ok()
    }
}
