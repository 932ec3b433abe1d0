//! Runs jobs when they are due, through the same rules and views as requests.
//!
//! A job that sends a message stays stored, leased, until the message has gone out. So a crash repeats a
//! send, which is harmless, and never a move.

use jiff::{SignedDuration, Timestamp};

use super::{Hall, conclude, guarded};
use crate::chat::anchor::{Anchor, Delivered, Delivery};
use crate::chat::limits;
use crate::chat::reply::{Message, Revision};
use crate::commands::context::{Error, Result};
use crate::commands::tables::{self, play};
use crate::commands::{caesar, wheel};
use crate::rules::ids::ServerId;
use crate::store::{Claim, Due, Job, Spun, StoreError, Tx, patience};
use crate::views;

const LEASE: SignedDuration = SignedDuration::from_secs(10);
const FIRST_PAUSE: SignedDuration = SignedDuration::from_millis(250);
const LONGEST_PAUSE: SignedDuration = SignedDuration::from_secs(30);
/// With the pauses above, this outlasts an interaction's token.
const MOST_ATTEMPTS: u32 = 40;
const AFTER_A_FAILURE: SignedDuration = SignedDuration::from_mins(5);

/// A message to send, after which [`Hall::finish_job`] must be told how it went.
#[derive(Debug)]
pub struct Errand {
    pub delivery: Delivery,
    server: ServerId,
    claim: Claim,
}

impl Hall {
    /// Fails only while the database is unavailable. A job that fails by itself is logged and left for later.
    pub async fn run_job(&self, due: &Due, now: Timestamp) -> Result<Option<Errand>, StoreError> {
        let mut tx = self.store.write(due.server, now, patience()).await?;
        let result = guarded(take_up(&mut tx, &due.name)).await;
        match conclude(tx, result).await {
            Ok(errand) => Ok(errand),
            Err(Error::Store(error @ StoreError::Unavailable(_))) => Err(error),
            Err(error) => {
                tracing::error!(
                    job = due.name,
                    server = due.server.0,
                    ?error,
                    "a job failed and was rolled back"
                );
                let mut tx = self.store.write(due.server, now, patience()).await?;
                tx.shelve(&due.name, now + AFTER_A_FAILURE);
                tx.commit().await.map(|()| None)
            }
        }
    }

    pub async fn finish_job(
        &self,
        errand: &Errand,
        delivered: Delivered,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let mut tx = self.store.write(errand.server, now, patience()).await?;
        let finished = finish(&mut tx, errand, delivered).await;
        tx.conclude(finished).await
    }
}

async fn take_up(tx: &mut Tx, name: &str) -> Result<Option<Errand>> {
    let Some(claim) = tx.claim(name).await? else { return Ok(None) };
    tx.load_settings().await?;
    let Some((anchor, mut message, may_post)) = Box::pin(perform(tx, &claim.job)).await? else {
        tx.complete(&claim).await?;
        return Ok(None);
    };
    if !(tx.settings.pictures && anchor.may_attach) {
        message.picture = None;
    }
    limits::check_message(&message)?;
    tx.postpone(&claim, tx.now + LEASE);
    let nonce = format!("{name} {} {}", claim.serial, anchor.channel);
    Ok(Some(Errand { delivery: Delivery { anchor, message, may_post, nonce }, server: tx.server, claim }))
}

/// Returns the message that the job owes: where it goes, and whether it may be posted anew.
async fn perform(tx: &mut Tx, job: &Job) -> Result<Option<(Anchor, Message, bool)>> {
    Ok(match job {
        Job::Deadline { game } => play::time_out(tx, *game).await.map(|()| None)?,
        Job::Mercy { home, fighter } => caesar::spare_unjudged(tx, *home, *fighter).await.map(|()| None)?,
        Job::Erase => tx.erase_server().await.map(|()| None)?,
        Job::Redraw { game } => tx.table(*game).await?.map(|table| {
            let board = if table.anchor.is_unposted() {
                views::table::posted(&table)
            } else {
                views::table::board(&table)
            };
            let is_news = !table.is_over() || table.settlement().is_some();
            (table.anchor.clone(), tables::in_order(board, tx.server, &table, table.sheet), is_news)
        }),
        Job::CloseSheet { game, round, sheet, anchor } => tx.table(*game).await?.map(|table| {
            (
                anchor.clone(),
                tables::in_order(views::table::left_behind(&table, *round), tx.server, &table, *sheet),
                false,
            )
        }),
        Job::Nudge { game, seats } => tx
            .table(*game)
            .await?
            .and_then(|table| Some((table.anchor.unposted(), views::table::nudge(&table, seats)?, true))),
        Job::Spin(spun) => wheel::frame(tx, spun)
            .await?
            .map(|frame| (spun.anchor.clone(), frame, spun.frame == views::spin::LAST_FRAME)),
    })
}

async fn finish(
    tx: &mut Tx,
    Errand { delivery, claim, .. }: &Errand,
    delivered: Delivered,
) -> Result<(), StoreError> {
    match (&delivered, delivery.message.revision, &claim.job) {
        (Delivered::TryAgain(told), ..) if claim.attempts < MOST_ATTEMPTS => {
            let back_off = (FIRST_PAUSE * (1 << claim.attempts.min(10))).min(LONGEST_PAUSE);
            tx.postpone(
                claim,
                tx.now + back_off.max(SignedDuration::try_from(*told).unwrap_or(LONGEST_PAUSE)),
            );
            return Ok(());
        }
        (Delivered::At(anchor), Some(Revision { lane, .. }), Job::Redraw { game })
            if *anchor != delivery.anchor =>
        {
            tx.move_anchor(*game, lane.sheet, &delivery.anchor, anchor);
        }
        _ => {}
    }
    if tx.complete(claim).await?
        && let Job::Spin(spun) = &claim.job
    {
        let anchor = if let Delivered::At(anchor) = delivered { anchor } else { spun.anchor.clone() };
        wheel::schedule_next_frame(tx, Spun { anchor, ..spun.clone() }, false);
    }
    Ok(())
}
