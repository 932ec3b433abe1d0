//! Which of the waiting calls goes next.

use std::collections::{BTreeMap, HashMap};

use tokio::time::Instant;

use super::limits::{Limits, Ticket, Urgency};
use crate::rules::ids::ServerId;

/// The calls that wait for a permit. `T` is the means of telling a call that its turn has come.
pub struct Queue<T> {
    pub limits: Limits,
    /// The waiting calls, in order of arrival.
    waiting: BTreeMap<u64, (Ticket, T)>,
    /// When each server last had a turn. It is cleared whenever the queue empties.
    served: HashMap<Option<ServerId>, u64>,
    count: u64,
}

impl<T> Queue<T> {
    pub fn new(now: Instant) -> Self {
        Self { limits: Limits::new(now), waiting: BTreeMap::new(), served: HashMap::new(), count: 0 }
    }

    /// Queues a call, and returns the number to pass to `leave`.
    pub fn join(&mut self, ticket: Ticket, caller: T) -> u64 {
        self.count += 1;
        self.waiting.insert(self.count, (ticket, caller));
        self.count
    }

    /// Removes a waiting call. Returns false if its turn has already come.
    pub fn leave(&mut self, number: u64) -> bool {
        self.waiting.remove(&number).is_some()
    }

    /// Takes the next call that may go. Servers take turns, so that a busy one can't hold up a quiet one;
    /// then the most urgent goes first. Background calls come after all others.
    pub fn next(&mut self, now: Instant) -> Option<T> {
        let allowed = self.waiting.iter().filter(|(_, (ticket, _))| self.limits.allow(ticket, now));
        let (&number, _) = allowed.min_by_key(|(_, (ticket, _))| {
            (ticket.urgency == Urgency::Background, self.served.get(&ticket.server), ticket.urgency)
        })?;
        let (ticket, caller) = self.waiting.remove(&number)?;
        self.limits.depart(&ticket, now);
        self.count += 1;
        self.served.insert(ticket.server, self.count);
        if self.waiting.is_empty() {
            self.served.clear();
        }
        Some(caller)
    }

    pub fn next_chance(&self, now: Instant) -> Option<Instant> {
        self.waiting.values().filter_map(|(ticket, _)| self.limits.next_chance(ticket, now)).min()
    }
}
