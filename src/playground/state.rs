//! All that the stand-in knows, behind one lock that is never held across an await.

use super::calendar::Calendar;
use super::roles::Roles;
use super::threads::Threads;
use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::body::Bytes;
use serde_json::Value;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::cast;
use super::commands::Commands;
use super::conditions::{ConditionState, Conditions};
use super::directory::Directory;
use super::interactions::Interactions;
use super::messages::Messages;
use super::people::{Channel, permissions};
use super::recent::Log;
use super::seating::Seating;
use super::sessions::Sessions;
use super::suggestion::Suggestion;
use super::trouble::{Call, Plans};

const FORUM: u8 = 15;

/// What the file host answers in place of a member's usual avatar.
#[derive(Clone, Default)]
pub struct AvatarFile {
    /// None answers 404.
    pub bytes: Option<Bytes>,
    pub delay: Duration,
}

pub struct State {
    pub address: SocketAddr,
    pub commands: Commands,
    pub directory: Directory,
    pub interactions: Interactions,
    pub messages: Messages,
    pub sessions: Sessions,
    pub threads: Threads,
    pub roles: Roles,
    pub plans: Plans,
    pub weather: ConditionState,
    pub calls: Log<Call>,
    pub faults: Log<String>,
    pub suggestions: Vec<Suggestion>,
    pub seating: Option<Arc<dyn Seating>>,
    pub next_of_the_crowd: usize,
    pub calendar: Option<Arc<dyn Calendar>>,
    pub days_skipped: i64,
    /// Each is a command, and parts of the ids of the buttons to press after it.
    pub routines: Vec<(&'static str, &'static [&'static str])>,
    /// The value of `days_skipped` when the routines were last played.
    pub routines_played_on: Option<i64>,
    pub app_permissions: u64,
    pub avatar_files: HashMap<u64, AvatarFile>,
    pub avatars_fetched: usize,
}

impl State {
    pub fn is_ready(&self) -> bool {
        self.commands.registered.is_some() && self.sessions.cover_every_shard()
    }

    /// The cast's channels, each followed by the threads that the bot has opened in it, and whether they are archived.
    pub fn shown_channels(&self) -> Vec<(Channel, bool)> {
        let threads = self.threads.all();
        let with_threads = |channel: Channel| {
            let id = channel.id;
            [(channel, false)]
                .into_iter()
                .chain(threads.iter().filter(move |(it, _)| it.parent == Some(id)).cloned())
        };
        cast::channels().into_iter().flat_map(with_threads).collect()
    }

    /// The shown channels, and then a member's direct messages.
    pub fn channels_of(&self, member: u64) -> Vec<(Channel, bool)> {
        let direct = self.directory.direct_messages(member).map(|channel| (channel, false));
        self.shown_channels().into_iter().chain(direct).collect()
    }

    /// A channel as Discord describes it now.
    pub fn channel_json(&self, channel: &Channel) -> Value {
        let mut json = channel.json();
        if self.directory.forums.contains(&channel.id) {
            json["type"] = FORUM.into();
        }
        if self.directory.locked_threads.contains(&channel.id) {
            json["thread_metadata"]["locked"] = true.into();
            json["thread_metadata"]["archived"] = true.into();
        }
        json
    }

    pub fn fault(&mut self, fault: String) {
        tracing::warn!(?fault, "the bot broke a rule of Discord's");
        self.faults.push(fault);
    }
}

pub struct Shared {
    pub address: SocketAddr,
    pub stopped: CancellationToken,
    state: Mutex<State>,
    changed: watch::Sender<()>,
}

impl Shared {
    pub fn new(address: SocketAddr) -> Self {
        let state = State {
            address,
            commands: Commands::default(),
            directory: Directory::new(),
            interactions: Interactions::new(),
            messages: Messages::new(),
            sessions: Sessions::new(),
            threads: Threads::new(),
            roles: Roles::new(),
            plans: Plans::default(),
            weather: ConditionState::new(Conditions::default()),
            calls: Log::default(),
            faults: Log::default(),
            suggestions: Vec::new(),
            seating: None,
            next_of_the_crowd: 0,
            calendar: None,
            days_skipped: 0,
            routines: Vec::new(),
            routines_played_on: None,
            app_permissions: permissions::USUAL,
            avatar_files: HashMap::new(),
            avatars_fetched: 0,
        };
        Self {
            address,
            stopped: CancellationToken::new(),
            state: Mutex::new(state),
            changed: watch::Sender::new(()),
        }
    }

    pub fn resume_url(&self) -> String {
        format!("ws://{}/resume", self.address)
    }

    pub fn gateway_url(&self) -> String {
        format!("ws://{}/gateway", self.address)
    }

    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the sessions, commands, threads, roles or suggestions, and wakes those who watch them.
    pub fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.lock());
        self.changed.send_replace(());
        result
    }

    pub fn watch(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    pub async fn until(&self, holds: impl Fn(&State) -> bool) {
        let mut changes = self.watch();
        while !holds(&self.lock()) {
            changes.changed().await.ok();
        }
    }
}
