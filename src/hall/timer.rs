//! Runs jobs when they are due, through the same rules and views as requests.
//!
//! A job that sends a message stays stored, leased, until the message has gone out. So a crash repeats a
//! send, which is harmless, and never a move.

use jiff::{SignedDuration, Timestamp};

use super::context::Context;
use super::error::{Error, Result};
use super::jobs::{OutboxItem, OutgoingMessage, Receipt, RunJob};
use super::service::{Hall, conclude, guarded};
use crate::chat::api_call::ApiCall;
use crate::chat::limits;
use crate::chat::outbox::{Delivery, SendResult};
use crate::rules::ids::ServerId;
use crate::store::{DueJob, LeasedJob, StoreError, default_deadline};

const LEASE: SignedDuration = SignedDuration::from_secs(10);
const FIRST_PAUSE: SignedDuration = SignedDuration::from_millis(250);
const MAX_PAUSE: SignedDuration = SignedDuration::from_secs(10);
/// With the pauses above, a send is given up after a day.
const MAX_FAILURES: u32 = 8_640;
const AFTER_A_FAILURE: SignedDuration = SignedDuration::from_mins(5);

/// What a job sends, after which [`Hall::finish_job`] must be told how it went.
pub struct RunningJob {
    pub parcel: Parcel,
    server: ServerId,
    lease: LeasedJob,
    job: Box<dyn RunJob>,
}

pub enum Parcel {
    Message(Box<Delivery>),
    ApiCall(ApiCall),
}

impl Hall {
    /// Fails only while the database is unavailable. A job that fails by itself is logged and left for later.
    pub async fn run_job(&self, due: &DueJob, now: Timestamp) -> Result<Option<RunningJob>, StoreError> {
        let mut cx = self.context(self.store.write(due.server, now, default_deadline()).await?);
        let result = guarded(self.take_up(&mut cx, &due.name)).await;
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
                tx.shelve(job, now + AFTER_A_FAILURE);
                tx.commit().await.map(|()| T::default())
            }
        }
    }

    async fn take_up(&self, cx: &mut Context, name: &str) -> Result<Option<RunningJob>> {
        let Some(lease) = cx.tx.lease(name).await? else { return Ok(None) };
        cx.tx.load_settings().await?;
        cx.use_servers_locale();
        let job = self.dispatcher.read_job(lease.job.clone())?;
        let parcel = match job.run(cx).await? {
            Some(OutboxItem::Message(message)) => Parcel::Message(Box::new(delivery(cx, &lease, *message)?)),
            Some(OutboxItem::ApiCall(call)) => Parcel::ApiCall(call),
            None => return Ok(cx.tx.complete(&lease).await.map(|_| None)?),
        };
        cx.tx.postpone(&lease, cx.tx.now + LEASE, lease.failures);
        Ok(Some(RunningJob { parcel, server: cx.tx.server, lease, job }))
    }
}

fn delivery(cx: &Context, lease: &LeasedJob, outgoing: OutgoingMessage) -> Result<Delivery> {
    let OutgoingMessage { handle, mut message, may_post, deadline } = outgoing;
    if !cx.shows_pictures(handle.may_attach) {
        message.picture = None;
    }
    limits::check_message(&message)?;
    let nonce = format!("{} {} {}", lease.name, lease.serial, handle.channel);
    Ok(Delivery { server: cx.tx.server, handle, message, may_post, deadline, nonce })
}

async fn finish(cx: &mut Context, sent: &RunningJob, how: SendResult) -> Result<()> {
    let RunningJob { parcel, lease, job, .. } = sent;
    let tx = &mut cx.tx;
    let delivery = if let Parcel::Message(delivery) = parcel { Some(&**delivery) } else { None };
    let (reached, report) = match how {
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
        SendResult::Reported(report) => (None, Some(report)),
        SendResult::TryAgain(_) | SendResult::Dropped | SendResult::ThreadLocked => (None, None),
    };
    let is_complete = tx.complete(lease).await?;
    if delivery.is_none() {
        tx.load_settings().await?;
    }
    job.after_sending(cx, Receipt { delivery, reached, report, is_complete }).await
}
