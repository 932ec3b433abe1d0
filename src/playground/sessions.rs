//! The bot's gateway sessions: which events each gets, and what a resume replays.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::mpsc;

use super::recent::Log;
use super::snowflake;

/// Of a shard's sessions that have lost their connection, this many of the newest can be resumed.
const RESUMABLE_PER_SHARD: usize = 2;

/// A record of the identify that started a session.
#[derive(Clone, Copy, Debug)]
pub struct Identify {
    pub shard: u32,
    pub shards: u32,
    pub at: Instant,
}

#[derive(Clone)]
pub enum Outgoing {
    Event {
        sequence: u64,
        name: Arc<str>,
        data: Arc<str>,
    },
    Frame(&'static str),
    Close(u16),
    /// Ends the connection without a close frame.
    Cut,
}

/// The sender that queues frames for one connection.
pub type Link = mpsc::Sender<Outgoing>;

struct Session {
    identify: Identify,
    sequence: u64,
    backlog: Log<Outgoing>,
    link: Option<Link>,
}

pub struct Sessions {
    by_id: BTreeMap<u64, Session>,
    pub identifies: Log<Identify>,
    pub identifies_a_day: usize,
    pub resumes: usize,
    pub recommended_shards: u32,
    pub max_concurrency: u32,
    pub heartbeat_interval: Duration,
    pub acknowledges_heartbeats: bool,
    pub is_up: bool,
    pub is_resume_address_up: bool,
}

impl Sessions {
    pub fn new() -> Self {
        Self {
            by_id: BTreeMap::new(),
            identifies: Log::default(),
            identifies_a_day: 1_000,
            resumes: 0,
            recommended_shards: 1,
            max_concurrency: 1,
            heartbeat_interval: Duration::from_millis(41_250),
            acknowledges_heartbeats: true,
            is_up: true,
            is_resume_address_up: true,
        }
    }

    pub fn start(&mut self, shard: u32, shards: u32, link: Link) -> u64 {
        let orphans =
            self.by_id.iter().filter(|(_, each)| each.link.is_none() && each.identify.shard == shard);
        for id in orphans.map(|(&id, _)| id).rev().skip(RESUMABLE_PER_SHARD).collect::<Vec<_>>() {
            self.end(id);
        }
        let id = snowflake::next();
        let identify = Identify { shard, shards, at: Instant::now() };
        self.identifies.push(identify);
        self.by_id.insert(id, Session { identify, sequence: 0, backlog: Log::default(), link: Some(link) });
        id
    }

    /// Replays the events after `seen`. It fails if the session has ended or some of them are forgotten.
    pub fn resume(&mut self, id: u64, seen: u64, link: &Link) -> Option<()> {
        let session = self.by_id.get_mut(&id)?;
        let missed = usize::try_from(session.sequence.checked_sub(seen)?).ok()?;
        let already_seen = session.backlog.iter().len().checked_sub(missed)?;
        session.backlog.iter().skip(already_seen).try_for_each(|event| link.try_send(event.clone()).ok())?;
        session.link = Some(link.clone());
        session.send("RESUMED", "{}".into());
        self.resumes += 1;
        Some(())
    }

    /// Notes that a connection is gone, unless the session has moved on to another.
    pub fn detach(&mut self, id: u64, link: &Link) {
        if let Some(session) = self.by_id.get_mut(&id) {
            session.link.take_if(|held| held.same_channel(link));
        }
    }

    pub fn end(&mut self, id: u64) {
        self.by_id.remove(&id);
    }

    pub fn end_all(&mut self) {
        self.by_id.clear();
    }

    /// Sends each connection a last frame, and detaches it. Later events wait for a resume.
    pub fn disconnect(&mut self, last: &Outgoing) {
        for link in self.by_id.values_mut().filter_map(|session| session.link.take()) {
            link.try_send(last.clone()).ok();
        }
    }

    pub fn send(&mut self, id: u64, name: &str, data: Arc<str>) {
        if let Some(session) = self.by_id.get_mut(&id) {
            session.send(name, data);
        }
    }

    /// Sends an event to every session that holds the server's shard. Returns how many of them are connected.
    pub fn dispatch(&mut self, server: u64, name: &str, data: &Arc<str>) -> usize {
        let mut reached = 0;
        for session in self.by_id.values_mut() {
            if snowflake::shard_of(server, session.identify.shards) == u64::from(session.identify.shard) {
                session.send(name, data.clone());
                reached += usize::from(session.link.is_some());
            }
        }
        reached
    }

    pub fn connected(&self) -> impl Iterator<Item = Identify> {
        self.by_id.values().filter(|session| session.link.is_some()).map(|session| session.identify)
    }

    pub fn cover_every_shard(&self) -> bool {
        let held: HashSet<_> = self.connected().map(|each| (each.shard, each.shards)).collect();
        held.iter().any(|&(_, shards)| (0..shards).all(|shard| held.contains(&(shard, shards))))
    }
}

impl Session {
    fn send(&mut self, name: &str, data: Arc<str>) {
        self.sequence += 1;
        let event = Outgoing::Event { sequence: self.sequence, name: name.into(), data };
        // A bot that has stopped reading loses events, rather than fill our memory with them.
        if let Some(link) = &self.link {
            link.try_send(event.clone()).ok();
        }
        self.backlog.push(event);
    }
}
