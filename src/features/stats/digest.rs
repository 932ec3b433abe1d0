//! The weekly digest. Each week's first play schedules it, so a quiet server has no job.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::rules::{Metric, Period, WEEK};
use super::{report, view};
use crate::chat::handle::MessageHandle;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::hall::{Context, OutboxItem, Result, RunJob, ensure};
use crate::store::{Job, Priority, Tx};
use crate::{localised, options, say};

options! {
    pub struct SetDigest { on: bool }
}

pub async fn set(cx: &mut Context, _: &Request, SetDigest { on }: SetDigest) -> Result<Reply> {
    let policy = &mut cx.tx.settings.policy;
    ensure(!on || policy.log_channel.is_some(), || localised!("settings-digest-needs-log"))?;
    cx.audit_entry.before("on", std::mem::replace(&mut policy.has_digest, on));
    cx.tx.save_settings();
    schedule(&mut cx.tx);
    Ok(Reply::Private(Message::plain(say!(cx.locale, "settings-new-digest", on = on))))
}

/// Schedules this week's digest, if the server wants one.
pub fn schedule(tx: &mut Tx) {
    if tx.settings.policy.has_digest {
        let week = tx.settings.this_week(tx.now);
        let sunday = tx.settings.today(tx.now).number - week.days_gone + WEEK - 1;
        tx.schedule(&PostDigest { sunday }, week.end);
    }
}

#[derive(Serialize, Deserialize)]
pub struct PostDigest {
    /// The number of the week's last day.
    sunday: i64,
}

impl Job for PostDigest {
    const TAG: &'static str = "PostDigest";
    const PRIORITY: Priority = Priority::Background;

    fn name(&self) -> String {
        format!("digest:{}", self.sunday)
    }
}

#[async_trait]
impl RunJob for PostDigest {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let policy = &cx.tx.settings.policy;
        let Some(channel) = policy.log_channel.filter(|_| policy.has_digest) else { return Ok(None) };
        let report = report::read(&mut cx.tx, Period { last: self.sunday, days: WEEK }).await?;
        if report.total(Metric::Players).now == 0 {
            return Ok(None);
        }
        let card = view::card(cx, &report, say!(cx.locale, "stats-digest-title"));
        Ok(Some(OutboxItem::edit_or_post(MessageHandle::new_in(channel), card)))
    }
}
