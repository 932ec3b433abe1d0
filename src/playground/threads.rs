//! The threads that the bot has opened.

use serde_json::Value;

use super::limits::require;
use super::message::text;
use super::people::Channel;
use super::recent::Recent;
use super::refusal::Refusal;
use super::snowflake;

const REMEMBERED: usize = 10_000;
const PUBLIC_THREAD: u64 = 11;

pub struct Threads(Recent<u64, (Channel, bool)>);

impl Threads {
    pub fn new() -> Self {
        Self(Recent::new(REMEMBERED))
    }

    pub fn open(&mut self, parent: &Channel, asked: &Value) -> Result<Channel, Refusal> {
        let name = text(&asked["name"]);
        require(parent.parent.is_none(), || "a thread can't hold a thread".into())?;
        require(asked["type"] == PUBLIC_THREAD, || "the thread is not public".into())?;
        require((1..=100).contains(&name.chars().count()), || {
            "a thread's name has 1 to 100 characters".into()
        })?;
        let thread = parent.thread(snowflake::next()).named(name);
        self.0.insert(thread.id, (thread.clone(), false));
        Ok(thread)
    }

    pub fn set_archived(&mut self, id: u64, archived: bool) -> Result<Channel, Refusal> {
        let (thread, is_archived) = self.0.get_mut(&id).ok_or(Refusal::UnknownChannel)?;
        *is_archived = archived;
        Ok(thread.clone())
    }

    pub fn is_archived(&self, id: u64) -> bool {
        self.0.get(&id).is_some_and(|(_, is_archived)| *is_archived)
    }

    /// Every thread, oldest first, each with whether it is archived.
    pub fn all(&self) -> Vec<(Channel, bool)> {
        let mut threads: Vec<_> = self.0.values().cloned().collect();
        threads.sort_by_key(|(thread, _)| thread.id);
        threads
    }
}
