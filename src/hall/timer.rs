//! Runs jobs when they are due, through the same rules and views as requests.
//!
//! A job that sends a message stays stored, leased, until the message has gone out. So a crash repeats a
//! send, which is harmless, and never a move.

use jiff::{SignedDuration, Timestamp};

use super::context::Context;
use super::error::{Error, Result};
use super::jobs::{Receipt, RunJob};
use super::service::{Hall, conclude, guarded};
use crate::chat::limits;
use crate::chat::outbox::{OutboxItem, OutgoingMessage, SendResult};
use crate::rules::ids::{ChannelId, ServerId};
use crate::store::{DueJob, LeasedJob, StoreError, default_deadline};

const LEASE: SignedDuration = SignedDuration::from_secs(10);
const FIRST_PAUSE: SignedDuration = SignedDuration::from_millis(250);
const MAX_PAUSE: SignedDuration = SignedDuration::from_secs(10);
/// With the pauses above, this many failures take a day. The send is then given up.
const MAX_FAILURES: u32 = 8_640;
/// A job whose feature is switched off looks again after this time.
const WHILE_OFF: SignedDuration = SignedDuration::from_mins(10);
const AFTER_A_FAILURE: SignedDuration = SignedDuration::from_mins(5);

/// A job whose outbox item is being sent. [`Hall::finish_job`] must be told the result.
pub struct RunningJob {
    pub item: OutboxItem,
    pub server: ServerId,
    lease: LeasedJob,
    job: Box<dyn RunJob>,
}

impl RunningJob {
    /// A text that is the same for every try at one post, so that Discord can drop a repeat.
    pub fn nonce(&self, channel: ChannelId) -> String {
        format!("{} {} {channel}", self.lease.name, self.lease.serial)
    }
}

impl Hall {
    /// Runs a due job. Fails only while the database is unavailable: a job's own failure is logged and retried later.
    pub async fn run_job(&self, due: &DueJob, now: Timestamp) -> Result<Option<RunningJob>, StoreError> {
        let mut cx = self.context(self.store.write(due.server, now, default_deadline()).await?);
        let result = guarded(self.start_job(&mut cx, &due.name)).await;
        self.conclude_job(cx, &due.name, result).await
    }

    pub async fn finish_job(
        &self,
        sent: &RunningJob,
        how: SendResult,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let mut cx = self.context(self.store.write(sent.server, now, default_deadline()).await?);
        let result = guarded(Box::pin(finish(&mut cx, sent, how))).await;
        self.conclude_job(cx, &sent.lease.name, result).await
    }

    async fn conclude_job<T: Default>(
        &self,
        cx: Context,
        job: &str,
        work: Result<T>,
    ) -> Result<T, StoreError> {
        let server = cx.tx.server;
        let now = cx.tx.now;
        match conclude(cx, work).await {
            Ok(done) => Ok(done),
            Err(Error::Store(error @ StoreError::Unavailable(_))) => Err(error),
            Err(error) => {
                tracing::error!(job, server = server.0, ?error, "a job failed and was rolled back");
                let mut tx = self.store.write(server, now, default_deadline()).await?;
                tx.retry_later(job, now + AFTER_A_FAILURE);
                tx.commit().await.map(|()| T::default())
            }
        }
    }

    async fn start_job(&self, cx: &mut Context, name: &str) -> Result<Option<RunningJob>> {
        let Some(lease) = cx.tx.lease(name).await? else { return Ok(None) };
        cx.tx.load_settings().await?;
        cx.use_servers_locale();
        let route = self.dispatcher.job_route(&lease.job)?;
        if !route.runs_while_off && !cx.tx.settings.policy.is_on(&route.feature) {
            cx.tx.postpone(&lease, cx.tx.now + WHILE_OFF, lease.failures);
            return Ok(None);
        }
        let job = (route.read)(lease.job.fields.clone())?;
        let Some(mut item) = job.run(cx).await? else {
            cx.tx.complete(&lease).await?;
            return Ok(None);
        };
        if let OutboxItem::Message(outgoing) = &mut item {
            let OutgoingMessage { handle, message, .. } = &mut **outgoing;
            if !cx.shows_pictures(handle.may_attach) {
                message.remove_picture();
            }
            self.dispatcher.router.remove_dead_buttons(message, &cx.tx.settings.policy);
            limits::check_message(message)?;
        }
        cx.tx.postpone(&lease, cx.tx.now + LEASE, lease.failures);
        Ok(Some(RunningJob { item, server: cx.tx.server, lease, job }))
    }
}

async fn finish(cx: &mut Context, running: &RunningJob, how: SendResult) -> Result<()> {
    let RunningJob { item, lease, job, .. } = running;
    let tx = &mut cx.tx;
    let sent = if let OutboxItem::Message(outgoing) = item { Some(&**outgoing) } else { None };
    let (reached, answer) = match how {
        SendResult::Waiting => {
            tx.postpone(lease, tx.now, lease.failures);
            return Ok(());
        }
        SendResult::TryAgain(told) if lease.failures < MAX_FAILURES => {
            let back_off = (FIRST_PAUSE * (1 << lease.failures.min(10))).min(MAX_PAUSE);
            let pause = back_off.max(SignedDuration::try_from(told).unwrap_or(MAX_PAUSE));
            tx.postpone(lease, tx.now + pause, lease.failures + 1);
            return Ok(());
        }
        SendResult::At(handle) => (Some(handle), None),
        SendResult::Reported(answer) => (None, Some(answer)),
        SendResult::TryAgain(_) | SendResult::Dropped | SendResult::ThreadLocked => (None, None),
    };
    let is_complete = tx.complete(lease).await?;
    if sent.is_none() {
        tx.load_settings().await?;
    }
    job.after_sending(cx, Receipt { sent, reached, answer, is_complete }).await
}
