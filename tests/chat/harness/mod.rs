//! A server in a test: a hall, a clock that the test moves, seeded secrets, and the messages that members see.

mod career;
mod member;
mod roles;
mod seen;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use jiff::{SignedDuration, Timestamp};
use ludus::chat::api_call::ApiCall;
use ludus::chat::handle::MessageHandle;
use ludus::chat::outbox::{OutgoingMessage, SendResult};
use ludus::chat::reply::{Message, Reply, Revision};
use ludus::chat::request::{Input, Request, Venue};
use ludus::hall::{Dispatcher, Hall, Handled, OutboxItem, ReplyFate};
use ludus::rules::dice::SealedDice;
use ludus::rules::ids::{ChannelId, InteractionId, MessageId, ServerId};
use ludus::store::{Access, DueJob, Priority, Shard, Store, StoreError};
use tokio::sync::OnceCell;

use crate::database::Database;
use crate::dispatcher::DISPATCHER;

pub use self::member::{Member, file, person, role};
pub use self::roles::{HIGH, MODERATORS, VIP};
pub use self::seen::Seen;

pub const SERVER: ServerId = ServerId(1_300_000_000_000_000_001);
pub const HALL: Venue = Venue { channel: ChannelId(100), parent_channel: ChannelId(100) };
pub const THREAD: Venue = Venue { channel: ChannelId(101), parent_channel: ChannelId(100) };
pub const ELSEWHERE: Venue = Venue { channel: ChannelId(200), parent_channel: ChannelId(200) };
pub const FIRST_NEW_THREAD: i64 = 5_000;
pub const HOUR: i64 = 3_600;
pub const DAY: i64 = 24 * HOUR;

pub fn channel(id: i64) -> Venue {
    Venue { channel: ChannelId(id), parent_channel: ChannelId(id) }
}

pub struct Chat {
    hall: RefCell<Rc<Hall>>,
    pub dispatcher: Arc<Dispatcher>,
    pub database: Database,
    pub now: Cell<Timestamp>,
    secrets: Arc<AtomicU64>,
    count: Cell<i64>,
    /// Oldest first. A message's id is its index.
    messages: RefCell<Vec<Posted>>,
    /// Oldest first.
    pub api_calls: RefCell<Vec<ApiCall>>,
    pub roles: roles::Roles,
    pub refuses_api_calls: Cell<bool>,
    pub servers_locale_code: Cell<&'static str>,
    /// Of members who have none of their own.
    pub members_locale: Cell<&'static str>,
    /// Sees every reply, and every message that a job sends.
    pub inspector: Option<Inspector>,
}

/// It is also told whether only one member sees it.
pub type Inspector = Box<dyn Fn(&Reply, bool)>;

struct Posted {
    seen: Seen,
    /// Of the interactions that created or updated it.
    tokens: Vec<String>,
}

async fn open(database: &Database, dispatcher: &Arc<Dispatcher>, secrets: &Arc<AtomicU64>) -> Rc<Hall> {
    let store = Store::open(&database.url.parse().unwrap(), Access::Own).await.unwrap();
    store.migrate_features(&dispatcher.registry.storage).await.unwrap();
    let secrets = secrets.clone();
    Rc::new(
        Hall::new(store, dispatcher.clone())
            .with_secrets(move || SealedDice::seeded(secrets.fetch_add(1, Ordering::Relaxed)).secret),
    )
}

/// A database with no data. On SQLite it is a copy, since migrating takes longer than most tests do.
async fn empty_database() -> Database {
    static MIGRATED: OnceCell<Vec<u8>> = OnceCell::const_new();
    if let Some(database) = Database::postgres().await {
        return database;
    }
    let migrate = async || {
        let first = Database::sqlite();
        Store::open(&first.url.parse().unwrap(), Access::Own).await.unwrap().close().await;
        std::fs::read(first.folder.path().join("ludus.db")).unwrap()
    };
    let database = Database::sqlite();
    std::fs::write(database.folder.path().join("ludus.db"), MIGRATED.get_or_init(migrate).await).unwrap();
    database
}

fn edited(old: &Message, new: &Message) -> Message {
    if new.is_amendment {
        Message { content: new.content.clone(), rows: new.rows.clone(), ..old.clone() }
    } else {
        new.clone()
    }
}

fn revision_of(handled: &Handled) -> Option<Revision> {
    handled.reply.as_ref()?.message()?.revision
}

impl Chat {
    /// It is noon UTC.
    pub async fn new() -> Self {
        Self::on(empty_database().await, 0).await
    }

    pub async fn on(database: Database, seed: u64) -> Self {
        Self::of(DISPATCHER.clone(), database, seed).await
    }

    pub async fn of(dispatcher: Arc<Dispatcher>, database: Database, seed: u64) -> Self {
        let secrets = Arc::new(AtomicU64::new(seed << 32));
        let hall = open(&database, &dispatcher, &secrets).await.into();
        let now = Cell::new("2027-01-04T12:00Z".parse().unwrap());
        Self {
            hall,
            dispatcher,
            database,
            now,
            secrets,
            count: Cell::new(0),
            messages: RefCell::default(),
            api_calls: RefCell::default(),
            roles: roles::Roles::default(),
            refuses_api_calls: Cell::new(false),
            servers_locale_code: Cell::new("en-US"),
            members_locale: Cell::new("en-US"),
            inspector: None,
        }
    }

    pub fn hall(&self) -> Rc<Hall> {
        self.hall.borrow().clone()
    }

    /// The bot is away for this many seconds, and comes back with nothing but its database.
    pub async fn restart_after(&self, seconds: i64) {
        let _ = self.hall().store().heartbeat(Shard::ONLY, self.now.get()).await;
        self.hall().store().close().await;
        // The old hall must let go of the file before the new one opens it.
        let stand_by = Store::open(&self.database.url.parse().unwrap(), Access::Inspect).await.unwrap();
        self.hall.replace(Rc::new(Hall::new(stand_by, self.dispatcher.clone())));
        self.hall.replace(open(&self.database, &self.dispatcher, &self.secrets).await);
        self.jump(seconds);
        self.hall().give_back_time(Shard::ONLY, self.now.get()).await.unwrap();
        self.wait(0).await;
    }

    /// Moves the clock, and runs no job.
    pub fn jump(&self, seconds: i64) {
        self.now.set(self.now.get() + SignedDuration::from_secs(seconds));
    }

    pub fn jump_millis(&self, millis: i64) {
        self.now.set(self.now.get() + SignedDuration::from_millis(millis));
    }

    /// Lets time pass, with each job run when it is due.
    pub async fn wait(&self, seconds: i64) {
        self.wait_with(seconds, |delivery| self.deliver(delivery)).await.unwrap();
    }

    pub async fn wait_with(
        &self,
        seconds: i64,
        mut deliver: impl FnMut(&OutgoingMessage) -> SendResult,
    ) -> Result<(), StoreError> {
        let hall = self.hall();
        let until = self.now.get() + SignedDuration::from_secs(seconds);
        while let Some((job, due)) = self.next_job(until).await? {
            self.now.set(self.now.get().max(due));
            if let Some(pending) = hall.run_job(&job, self.now.get()).await? {
                let delivered = match &pending.item {
                    OutboxItem::Message(delivery) => deliver(delivery),
                    OutboxItem::ApiCall(call) => self.run_api_call(call),
                };
                hall.finish_job(&pending, delivered, self.now.get()).await?;
            }
        }
        self.now.set(until);
        Ok(())
    }

    /// The one that is due first, of either priority.
    pub async fn next_job(&self, until: Timestamp) -> Result<Option<(DueJob, Timestamp)>, StoreError> {
        let mut jobs = Vec::new();
        for priority in [Priority::Urgent, Priority::Background] {
            jobs.extend(self.hall().store().next_jobs(Shard::ONLY, priority, until, 1).await?);
        }
        Ok(jobs.into_iter().min_by_key(|(_, due)| *due))
    }

    fn run_api_call(&self, call: &ApiCall) -> SendResult {
        let mut api_calls = self.api_calls.borrow_mut();
        api_calls.push(call.clone());
        match call {
            _ if self.refuses_api_calls.get() => SendResult::Dropped,
            ApiCall::OpenThread { .. } => {
                SendResult::At(MessageHandle::new_in(ChannelId(FIRST_NEW_THREAD + api_calls.len() as i64)))
            }
            ApiCall::OpenDirectMessages(user) => SendResult::At(MessageHandle::new_in(ChannelId(user.0))),
            ApiCall::ArchiveThread(thread) => SendResult::At(MessageHandle::new_in(*thread)),
            _ => SendResult::Reported(self.roles.run(call)),
        }
    }

    pub fn deliver(&self, OutgoingMessage { handle, message, may_post, .. }: &OutgoingMessage) -> SendResult {
        let opened_here =
            |call: &ApiCall| matches!(call, ApiCall::OpenDirectMessages(user) if user.0 == handle.channel.0);
        let is_direct = self.api_calls.borrow().iter().any(opened_here);
        self.inspector.iter().for_each(|inspect| inspect(&Reply::Update(message.clone()), is_direct));
        let token = handle.token.as_ref().filter(|_| handle.is_original).map(|ticket| &ticket.token.0);
        let by_token = || {
            self.messages
                .borrow()
                .iter()
                .rev()
                .find(|m| token.is_some_and(|t| m.tokens.contains(t)))
                .map(|m| m.seen.id)
        };
        match handle
            .message
            .or_else(by_token)
            .filter(|id| self.find(*id).is_some_and(|seen| !seen.is_deleted))
        {
            Some(id) => {
                let shown = &mut self.messages.borrow_mut()[id.0 as usize].seen.message;
                *shown = edited(shown, message);
                SendResult::At(MessageHandle { message: Some(id), ..handle.clone() })
            }
            None if *may_post => SendResult::At(MessageHandle {
                message: Some(self.post(handle.channel, message, is_direct).id),
                ..handle.unposted()
            }),
            None => SendResult::Dropped,
        }
    }

    /// Handles a request, and shows its reply as Discord would. No job runs.
    pub async fn handle(&self, request: &Request) -> Seen {
        self.show(request, self.hall().handle(request).await, ReplyFate::Shown).await
    }

    async fn show(&self, request: &Request, handled: Handled, fate: ReplyFate) -> Seen {
        if let Some(revision) = revision_of(&handled) {
            // Storage that fails here leaves the board to its job.
            self.hall().finish_reply(request, revision, fate, self.now.get()).await.ok();
        }
        let is_private = match handled.reply {
            Some(Reply::Public(_)) => false,
            Some(Reply::Update(_)) => request.source_is_private,
            _ => true,
        };
        self.inspector.iter().zip(&handled.reply).for_each(|(inspect, reply)| inspect(reply, is_private));
        let source = request.source.and_then(|id| self.find(id));
        let shown = match (&handled.reply, source) {
            (Some(Reply::Public(message)), _) => Some(self.post(request.venue.channel, message, false)),
            (Some(Reply::Private(message)), _) => Some(self.post(request.venue.channel, message, true)),
            (Some(Reply::Update(new)), Some(old)) => Some(Seen { message: edited(&old.message, new), ..old }),
            (Some(Reply::Update(_)), None) => {
                panic!("an update with no message to update: {request:?}")
            }
            _ => None,
        };
        if let Some(shown) = &shown {
            let posted = &mut self.messages.borrow_mut()[shown.id.0 as usize];
            posted.seen = shown.clone();
            posted.tokens.push(request.token.0.clone());
        }
        let unshown = || {
            Seen::of(
                request.source.unwrap_or(MessageId(-1)),
                request.venue.channel,
                Message::default(),
                false,
            )
        };
        Seen { status: handled.status, reply: handled.reply, ..shown.unwrap_or_else(unshown) }
    }

    /// Handles a request, and runs the jobs that it leaves for at once.
    pub async fn send(&self, request: &Request) -> Seen {
        let seen = self.handle(request).await;
        if !matches!(request.input, Input::Autocomplete { .. }) {
            self.wait(0).await;
        }
        seen
    }

    /// The requests race for the database. Their boards then go out in order, as one process sends them.
    pub async fn at_once(&self, requests: &[Request]) -> Vec<Seen> {
        let hall = self.hall();
        let handled = futures_util::future::join_all(requests.iter().map(|it| hall.handle(it))).await;
        let revisions: Vec<Revision> = handled.iter().filter_map(revision_of).collect();
        let mut in_order: Vec<_> = handled.into_iter().enumerate().collect();
        in_order.sort_by_key(|(_, handled)| revision_of(handled).map(|revision| revision.number));
        let mut seen = BTreeMap::new();
        for (index, handled) in in_order {
            let is_followed = revision_of(&handled).is_some_and(|own| {
                revisions.iter().any(|it| it.board == own.board && it.number > own.number)
            });
            let fate = if is_followed { ReplyFate::ShownAndFollowed } else { ReplyFate::Shown };
            seen.insert(index, self.show(&requests[index], handled, fate).await);
        }
        self.wait(0).await;
        seen.into_values().collect()
    }

    pub fn post(&self, channel: ChannelId, message: &Message, is_private: bool) -> Seen {
        let mut messages = self.messages.borrow_mut();
        let seen = Seen::of(MessageId(messages.len() as i64), channel, message.clone(), is_private);
        messages.push(Posted { seen: seen.clone(), tokens: Vec::new() });
        seen
    }

    /// The skipped ids are those of deleted messages.
    pub fn skip_message_ids(&self, count: usize) {
        (0..count).for_each(|_| self.delete(&self.post(HALL.channel, &Message::default(), true)));
    }

    fn find(&self, id: MessageId) -> Option<Seen> {
        self.messages.borrow().get(id.0 as usize).map(|posted| posted.seen.clone())
    }

    /// A message as it is now.
    pub fn current(&self, seen: &Seen) -> Seen {
        self.find(seen.id).unwrap()
    }

    pub fn delete(&self, seen: &Seen) {
        self.messages.borrow_mut()[seen.id.0 as usize].seen.is_deleted = true;
    }

    /// Newest first.
    pub fn recent(&self, count: usize, wanted: impl Fn(&Seen) -> bool) -> Vec<Seen> {
        let messages = self.messages.borrow();
        messages
            .iter()
            .rev()
            .map(|posted| &posted.seen)
            .filter(|seen| !seen.is_deleted && wanted(seen))
            .take(count)
            .cloned()
            .collect()
    }

    /// What everyone sees, oldest first.
    pub fn public(&self) -> Vec<Seen> {
        self.recent(usize::MAX, |seen| !seen.is_private).into_iter().rev().collect()
    }

    pub fn newest(&self) -> Seen {
        self.recent(1, |seen| !seen.is_private).remove(0)
    }

    /// An id that holds the time, as Discord's do.
    fn next_id(&self) -> InteractionId {
        self.count.set(self.count.get() + 1);
        InteractionId(InteractionId::first_at(self.now.get()).0 | self.count.get())
    }

    pub async fn audit(&self) {
        let findings = self.hall().store().audit(&*self.dispatcher).await.unwrap();
        let broken: Vec<_> = findings.iter().filter(|finding| !finding.breaches.is_empty()).collect();
        assert!(broken.is_empty(), "{broken:#?}");
    }
}
