//! Runs jobs when they are due, through the same rules and views as requests.
//!
//! A job that sends a message stays stored, leased, until the message has gone out. So a crash repeats a
//! send, which is harmless, and never a move.

use jiff::{SignedDuration, Timestamp};

use super::context::Context;
use super::error::{Error, Result};
use super::jobs::{Outgoing, OutgoingMessage, Receipt, RunJob};
use super::service::{Hall, conclude, guarded};
use crate::chat::delivery::{Delivered, Delivery};
use crate::chat::errand::Errand;
use crate::chat::limits;
use crate::rules::ids::ServerId;
use crate::store::{ClaimedJob, DueJob, StoreError, patience};

const LEASE: SignedDuration = SignedDuration::from_secs(10);
const FIRST_PAUSE: SignedDuration = SignedDuration::from_millis(250);
const LONGEST_PAUSE: SignedDuration = SignedDuration::from_secs(10);
/// With the pauses above, a send is given up after a day.
const MAX_FAILURES: u32 = 8_640;
const AFTER_A_FAILURE: SignedDuration = SignedDuration::from_mins(5);

/// What a job sends, after which [`Hall::finish_job`] must be told how it went.
pub struct PendingSend {
    pub parcel: Parcel,
    server: ServerId,
    claim: ClaimedJob,
    job: Box<dyn RunJob>,
}

pub enum Parcel {
    Message(Box<Delivery>),
    Errand(Errand),
}

impl Hall {
    /// Fails only while the database is unavailable. A job that fails by itself is logged and left for later.
    pub async fn run_job(&self, due: &DueJob, now: Timestamp) -> Result<Option<PendingSend>, StoreError> {
        let mut cx = self.context(self.store.write(due.server, now, patience()).await?);
        let result = guarded(self.take_up(&mut cx, &due.name)).await;
        self.conclude_job(cx, &due.name, result).await
    }

    pub async fn finish_job(
        &self,
        sent: &PendingSend,
        how: Delivered,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let mut cx = self.context(self.store.write(sent.server, now, patience()).await?);
        let result = guarded(Box::pin(finish(&mut cx, sent, how))).await;
        self.conclude_job(cx, &sent.claim.name, result).await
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
                let mut tx = self.store.write(server, now, patience()).await?;
                tx.shelve(job, now + AFTER_A_FAILURE);
                tx.commit().await.map(|()| T::default())
            }
        }
    }

    async fn take_up(&self, cx: &mut Context, name: &str) -> Result<Option<PendingSend>> {
        let Some(claim) = cx.tx.claim(name).await? else { return Ok(None) };
        cx.tx.load_settings().await?;
        cx.use_servers_words();
        let job = self.lineup.read_job(claim.job.clone())?;
        let parcel = match job.run(cx).await? {
            Some(Outgoing::Message(message)) => Parcel::Message(Box::new(delivery(cx, &claim, *message)?)),
            Some(Outgoing::Errand(errand)) => Parcel::Errand(errand),
            None => return Ok(cx.tx.complete(&claim).await.map(|_| None)?),
        };
        cx.tx.postpone(&claim, cx.tx.now + LEASE, claim.failures);
        Ok(Some(PendingSend { parcel, server: cx.tx.server, claim, job }))
    }
}

fn delivery(cx: &Context, claim: &ClaimedJob, outgoing: OutgoingMessage) -> Result<Delivery> {
    let OutgoingMessage { address, mut message, may_post, deadline } = outgoing;
    if !cx.shows_pictures(address.may_attach) {
        message.picture = None;
    }
    limits::check_message(&message)?;
    let nonce = format!("{} {} {}", claim.name, claim.serial, address.channel);
    Ok(Delivery { server: cx.tx.server, address, message, may_post, deadline, nonce })
}

async fn finish(cx: &mut Context, sent: &PendingSend, how: Delivered) -> Result<()> {
    let PendingSend { parcel, claim, job, .. } = sent;
    let tx = &mut cx.tx;
    let delivery = if let Parcel::Message(delivery) = parcel { Some(&**delivery) } else { None };
    let (reached, report) = match how {
        Delivered::Waiting => {
            tx.postpone(claim, tx.now, claim.failures);
            return Ok(());
        }
        Delivered::TryAgain(told) if claim.failures < MAX_FAILURES => {
            let back_off = (FIRST_PAUSE * (1 << claim.failures.min(10))).min(LONGEST_PAUSE);
            let pause = back_off.max(SignedDuration::try_from(told).unwrap_or(LONGEST_PAUSE));
            tx.postpone(claim, tx.now + pause, claim.failures + 1);
            return Ok(());
        }
        Delivered::At(address) => (Some(address), None),
        Delivered::Reported(report) => (None, Some(report)),
        Delivered::TryAgain(_) | Delivered::Dropped | Delivered::ThreadLocked => (None, None),
    };
    let is_complete = tx.complete(claim).await?;
    if delivery.is_none() {
        tx.load_settings().await?;
    }
    job.after_sending(cx, Receipt { delivery, reached, report, is_complete }).await
}
