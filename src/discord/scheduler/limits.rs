//! All that can hold a call back: its bucket, the global limit, a ban, and the sockets in use.

use std::collections::HashMap;
use std::time::Duration;

use jiff::Timestamp;
use tokio::time::Instant;

use super::bucket::{Allowance, Bucket};
use crate::rules::ids::ServerId;
use crate::store::Priority;

/// The gap between calls under the global limit: 40 a second. Discord allows 50, but calls can bunch up on the way.
const GLOBAL_GAP: Duration = Duration::from_millis(25);
const GLOBAL_BURST: u32 = 4;
/// The most calls in flight, each holding a socket. First responses are counted apart, so that slow edits
/// can't make them late.
const MAX_IN_FLIGHT: usize = 192;
/// How many of a window's calls background work leaves unused, since the log may share a channel with boards.
const KEPT_FROM_BACKGROUND: u32 = 2;
/// Past this many invalid answers in `INVALID_WINDOW`, only calls that a member waits for are sent. Discord
/// bans an IP address for 10,000 answers of 401, 403 or 429 in ten minutes.
const MAX_INVALID: u32 = 2_000;
const INVALID_WINDOW: Duration = Duration::from_secs(300);

/// What the scheduler needs to know about a call.
#[derive(Clone, Debug)]
pub struct Ticket {
    pub bucket: String,
    pub is_global: bool,
    pub server: Option<ServerId>,
    pub urgency: Urgency,
}

/// How urgent a call is. The variants are ordered from the most urgent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    FirstResponse,
    /// Something waits for the result, such as a member who is looking at "thinking".
    Awaited,
    Deadline(Timestamp),
    Other,
    /// Goes after every server's other calls, and leaves room for them in its bucket.
    Background,
}

impl From<Priority> for Urgency {
    fn from(priority: Priority) -> Self {
        match priority {
            Priority::Urgent => Self::Other,
            Priority::Background => Self::Background,
        }
    }
}

impl Ticket {
    /// How many of a window's calls this one must leave to others.
    fn reserve(&self) -> u32 {
        if self.urgency == Urgency::Background { KEPT_FROM_BACKGROUND } else { 0 }
    }
}

/// What an answer says about the limits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Feedback {
    pub allowance: Option<Allowance>,
    /// Whether the answer counts towards a ban.
    pub is_invalid: bool,
    pub global_wait: Option<Duration>,
    pub ban: Option<Duration>,
}

pub struct Limits {
    buckets: HashMap<String, Bucket>,
    /// This process's gap between calls that count towards the global limit.
    global_gap: Duration,
    /// When the calls so far would have ended, had they gone `global_gap` apart.
    global_clock: Instant,
    /// The number of first responses in flight, and of other calls.
    in_flight: [usize; 2],
    /// The number of invalid answers, and when that count resets.
    invalid: (u32, Instant),
    /// When the ban is due to end. After that, calls go one at a time until one gets through.
    banned_until: Option<Instant>,
}

impl Limits {
    pub fn new(now: Instant) -> Self {
        Self {
            buckets: HashMap::new(),
            global_gap: GLOBAL_GAP,
            global_clock: now,
            in_flight: [0, 0],
            invalid: (0, now),
            banned_until: None,
        }
    }

    /// Limits this process to a share of the global limit, in proportion to its shards.
    pub fn take_share(&mut self, own_shards: u32, all_shards: u32) {
        self.global_gap = GLOBAL_GAP * all_shards / own_shards.max(1);
    }

    pub fn is_banned(&self) -> bool {
        self.banned_until.is_some()
    }

    pub fn allow(&self, ticket: &Ticket, now: Instant) -> bool {
        self.in_flight[pool(ticket)] < MAX_IN_FLIGHT
            && self.shared_wait(ticket).is_none_or(|until| until <= now)
            && (!self.is_banned() || self.in_flight == [0, 0])
            && self.buckets.get(&ticket.bucket).is_none_or(|bucket| bucket.has_room(ticket.reserve(), now))
    }

    /// The next moment at which time alone may let the call through.
    pub fn next_chance(&self, ticket: &Ticket, now: Instant) -> Option<Instant> {
        let full_bucket =
            self.buckets.get(&ticket.bucket).filter(|bucket| !bucket.has_room(ticket.reserve(), now));
        self.shared_wait(ticket)
            .max(full_bucket.and_then(|bucket| bucket.resets_at(now)))
            .filter(|at| now < *at)
    }

    fn shared_wait(&self, ticket: &Ticket) -> Option<Instant> {
        let global =
            self.global_clock.checked_sub(self.global_gap * GLOBAL_BURST).filter(|_| ticket.is_global);
        let (invalid, recount) = self.invalid;
        let caution = (invalid >= MAX_INVALID && ticket.urgency > Urgency::Awaited).then_some(recount);
        global.max(caution).max(self.banned_until)
    }

    pub fn depart(&mut self, ticket: &Ticket, now: Instant) {
        self.in_flight[pool(ticket)] += 1;
        self.buckets.entry(ticket.bucket.clone()).or_default().in_flight += 1;
        if ticket.is_global {
            self.global_clock = self.global_clock.max(now) + self.global_gap;
        }
    }

    /// Records the end of a call. `feedback` is `None` if the call was not made, or got no answer.
    pub fn arrive(&mut self, ticket: &Ticket, feedback: Option<Feedback>, now: Instant) {
        self.in_flight[pool(ticket)] -= 1;
        if let Some(bucket) = self.buckets.get_mut(&ticket.bucket) {
            bucket.in_flight -= 1;
            feedback.inspect(|feedback| bucket.learn(feedback.allowance, now));
            if !bucket.is_worth_keeping(now) {
                self.buckets.remove(&ticket.bucket);
            }
        }
        let Some(Feedback { is_invalid, global_wait, ban, .. }) = feedback else { return };
        if now >= self.invalid.1 {
            self.invalid = (0, now + INVALID_WINDOW);
            self.buckets.retain(|_, bucket| bucket.is_worth_keeping(now));
        }
        self.invalid.0 += u32::from(is_invalid);
        if let Some(wait) = global_wait {
            self.global_clock = self.global_clock.max(now + wait + self.global_gap * GLOBAL_BURST);
        }
        // An answer that was on its way before a ban began does not lift it.
        self.banned_until = ban.map(|wait| now + wait).max(self.banned_until.filter(|until| now < *until));
    }
}

fn pool(ticket: &Ticket) -> usize {
    usize::from(ticket.urgency != Urgency::FirstResponse)
}
