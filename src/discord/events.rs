//! What the bot does about each gateway event.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use serde::Deserialize;
use serenity::all as model;
use tokio::sync::{mpsc, watch};
use tokio::time::Instant;

use super::bot::Bot;
use super::clock::now;
use super::freshness::{Freshness, RemoteTime};
use super::interaction::{Envelope, ThreadMetadata};
use super::{respond, translate};
use crate::rules::ids::{ChannelId, InteractionId, RoleId, ServerId};
use crate::store::{Shard, StoreError};

/// Interactions are dropped past this many unsent answers: Discord is not taking them, and more would fill memory.
const MAX_TASKS: usize = 4_096;
const REMEMBERED: usize = 2_048;

pub struct Listener {
    pub bot: Arc<Bot>,
    pub shard: Shard,
    online: watch::Sender<bool>,
    freshness: Freshness,
    changes: mpsc::UnboundedSender<Change>,
    /// The latest interaction ids, to ignore repeats. The database remembers only those that changed something.
    seen: (HashSet<InteractionId>, VecDeque<InteractionId>),
}

enum Change {
    Listed(Vec<ServerId>),
    Joined(ServerId),
    Removed(ServerId),
    ChannelDeleted(ServerId, ChannelId),
    ThreadLocked(ServerId, ChannelId),
    RoleDeleted(ServerId, RoleId),
}

#[derive(Deserialize)]
struct Guild {
    id: model::GuildId,
    #[serde(default)]
    unavailable: bool,
}

#[derive(Deserialize)]
struct Ready {
    guilds: Vec<Guild>,
}

#[derive(Deserialize)]
struct Channel {
    id: model::ChannelId,
    guild_id: model::GuildId,
    thread_metadata: Option<ThreadMetadata>,
}

#[derive(Deserialize)]
struct Role {
    role_id: model::RoleId,
    guild_id: model::GuildId,
}

impl Listener {
    pub fn new(bot: Arc<Bot>, shard: Shard, online: watch::Sender<bool>) -> Self {
        let (changes, queue) = mpsc::unbounded_channel();
        tokio::spawn(apply_in_order(bot.clone(), shard, queue));
        Self { bot, shard, online, freshness: Freshness::default(), changes, seen: Default::default() }
    }

    pub fn set_online(&self, online: bool) {
        if self.online.send_replace(online) != online {
            self.bot.metrics.shards_online.inc_by(if online { 1 } else { -1 });
        }
    }

    pub fn hear(&mut self, event: &str, data: &str) {
        // The parser's message could quote a member's text or a token, so only its position is logged.
        if let Err(error) = self.dispatch(event, data) {
            tracing::warn!(event, column = error.column(), "ignored an event that could not be read");
        }
    }

    fn dispatch(&mut self, event: &str, data: &str) -> serde_json::Result<()> {
        let server = |id: model::GuildId| ServerId(id.get() as i64);
        if matches!(event, "READY" | "RESUMED") {
            tracing::info!(shard = %self.shard, "connected");
            self.set_online(true);
        }
        let change = match event {
            "INTERACTION_CREATE" => return self.take(data),
            "READY" => Change::Listed(
                serde_json::from_str::<Ready>(data)?.guilds.iter().map(|guild| server(guild.id)).collect(),
            ),
            "GUILD_CREATE" => Change::Joined(server(serde_json::from_str::<Guild>(data)?.id)),
            "GUILD_DELETE" => match serde_json::from_str(data)? {
                Guild { unavailable: true, .. } => return Ok(()),
                Guild { id, .. } => Change::Removed(server(id)),
            },
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                let Channel { id, guild_id, .. } = serde_json::from_str(data)?;
                Change::ChannelDeleted(server(guild_id), ChannelId(id.get() as i64))
            }
            "THREAD_UPDATE" => match serde_json::from_str(data)? {
                Channel { id, guild_id, thread_metadata: Some(ThreadMetadata { locked: true, .. }) } => {
                    Change::ThreadLocked(server(guild_id), ChannelId(id.get() as i64))
                }
                _ => return Ok(()),
            },
            "GUILD_ROLE_DELETE" => {
                let Role { role_id, guild_id } = serde_json::from_str(data)?;
                Change::RoleDeleted(server(guild_id), RoleId(role_id.get() as i64))
            }
            _ => return Ok(()),
        };
        // The receiver lives as long as this listener.
        let _ = self.changes.send(change);
        Ok(())
    }

    fn take(&mut self, data: &str) -> serde_json::Result<()> {
        let bot = self.bot.clone();
        let arrived = Instant::now();
        // Drop what can't be answered, so that nobody pays for something that they never see.
        if bot.tasks.len() >= MAX_TASKS || *bot.api.scheduler.ban().borrow() {
            bot.metrics.dropped.inc();
            return Ok(());
        }
        match serde_json::from_str(data).map(|interaction| translate::request(interaction, now())) {
            Ok(Some(request)) => {
                if self.is_new(request.id) && self.is_fresh(request.id) {
                    self.bot.tasks.spawn(respond::serve(bot, request, arrived));
                }
            }
            unreadable => {
                let envelope: Envelope = serde_json::from_str(data)?;
                let column = unreadable.err().map(|error| error.column());
                tracing::warn!(column, "apologised for an interaction that could not be read");
                if self.is_new(envelope.id()) && self.is_fresh(envelope.id()) {
                    self.bot.tasks.spawn(respond::apologise(bot, envelope, arrived));
                }
            }
        }
        Ok(())
    }

    /// False for an interaction that is too old to be answered.
    fn is_fresh(&mut self, id: InteractionId) -> bool {
        let interaction =
            RemoteTime::seen_now(Timestamp::from_millisecond(id.millisecond()).unwrap_or_default());
        // Missed events are replayed before the shard is told that it has resumed.
        let is_fresh = if *self.online.borrow() {
            self.freshness.accept_live(interaction)
        } else {
            self.freshness.accept_replayed(interaction, self.bot.api.first_date.get().copied())
        };
        if !is_fresh {
            tracing::warn!(shard = %self.shard, "dropped an interaction that was too old to answer");
            self.bot.metrics.dropped.inc();
        }
        is_fresh
    }

    fn is_new(&mut self, id: InteractionId) -> bool {
        let (set, order) = &mut self.seen;
        if !set.insert(id) {
            return false;
        }
        order.push_back(id);
        if order.len() > REMEMBERED {
            order.pop_front().map(|oldest| set.remove(&oldest));
        }
        true
    }
}

/// Stores changes to servers one at a time, so that a removal can't overtake the rejoin that followed it.
async fn apply_in_order(bot: Arc<Bot>, shard: Shard, mut queue: mpsc::UnboundedReceiver<Change>) {
    while let Some(change) = queue.recv().await {
        while let Err(error) = apply(&bot, shard, &change).await {
            tracing::warn!(%error, "could not store a change to a server");
            if matches!(error, StoreError::Failed(_)) {
                break;
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
}

async fn apply(bot: &Bot, shard: Shard, change: &Change) -> Result<(), StoreError> {
    match *change {
        Change::Listed(ref servers) => bot.hall.servers_listed(shard, servers, now()).await,
        Change::Joined(server) => bot.hall.server_joined(server, now()).await,
        Change::Removed(server) => bot.hall.server_removed(server, now()).await,
        Change::ThreadLocked(server, thread) => bot.hall.thread_locked(server, thread, now()).await,
        Change::RoleDeleted(server, role) => bot.hall.role_deleted(server, role, now()).await,
        Change::ChannelDeleted(server, channel) => bot.hall.channel_deleted(server, channel, now()).await,
    }
}
