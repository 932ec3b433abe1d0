//! Opens a game night's lobby and schedules its next date in one transaction, so that each night opens once.

use async_trait::async_trait;
use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::rules::{GRACE, Night};
use super::store;
use crate::chat::request::Venue;
use crate::features::rewards::store as reward_store;
use crate::hall::tables::find::running_in;
use crate::hall::tables::opening::open_hostless;
use crate::hall::{Context, OutboxItem, Result, RunJob};
use crate::rules::audit_entry::AuditEntry;
use crate::rules::event::Event;
use crate::rules::table::TableOptions;
use crate::rules::tags::FeatureId;
use crate::store::{Job, Tx};

pub const NIGHTS: FeatureId = FeatureId::new("nights");
const ASK_AGAIN: SignedDuration = SignedDuration::from_secs(10);
const STAYS_LISTED: SignedDuration = SignedDuration::from_hours(24);

#[derive(Serialize, Deserialize)]
pub struct OpenNight {
    number: i64,
}

impl Job for OpenNight {
    const TAG: &'static str = "OpenNight";

    fn name(&self) -> String {
        format!("night:{}", self.number)
    }
}

pub fn plan(tx: &mut Tx, night: &Night) {
    store::save(tx, night);
    tx.schedule(&OpenNight { number: night.number }, night.next.at);
}

pub fn cancel(tx: &mut Tx, number: i64) {
    store::remove(tx, number);
    tx.unschedule(&OpenNight { number });
}

#[async_trait]
impl RunJob for OpenNight {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let nights = store::nights(&mut cx.tx).await?;
        let Some(night) = nights.into_iter().find(|night| night.number == self.number) else {
            return Ok(None);
        };
        let now = cx.tx.now;
        let due = night.next.at;
        if night.is_missed() {
            cancel(&mut cx.tx, night.number);
        } else if now < due {
            // A job can run early if the system clock was set back.
            cx.tx.schedule(self, due);
        } else if let Some(cause) = obstacle(cx, &night).await? {
            if cause == "removed" || now + ASK_AGAIN > due + GRACE {
                let mut notice = notice("night-skipped", &night);
                notice.after("cause", cause);
                cx.tx.publish(Event::Logged(notice));
                move_on(&mut cx.tx, Night { skipped: Some(due), ..night });
            } else {
                cx.tx.schedule(self, now + ASK_AGAIN);
            }
        } else {
            let mut options = TableOptions::default();
            let venue = Venue { channel: night.channel, parent_channel: night.parent_channel };
            options.lobby_time = night.lobby_time;
            options.prize_coins = night.coins;
            options.theme.clone_from(&night.theme);
            if let Some(id) = night.reward {
                options.reward = reward_store::reward(&mut cx.tx, id)
                    .await?
                    .filter(|it| !it.is_sold_out())
                    .map(|it| it.label());
                if options.reward.is_none() {
                    cx.tx.publish(Event::Logged(notice("night-without-reward", &night)));
                }
            }
            open_hostless(cx, &night.kind, options, venue, night.ping, Some(night.number)).await?;
            move_on(&mut cx.tx, Night { skipped: None, ..night });
        }
        Ok(None)
    }
}

fn notice(what: &str, night: &Night) -> AuditEntry {
    let mut notice = AuditEntry { channel: Some(night.channel), ..AuditEntry::named(what) };
    notice
        .after("night", format!("#{} {} {}", night.number, night.kind, night.next.wall_time.strftime("%R")));
    notice
}

/// What keeps a night that is due from opening, as the audit log names it.
async fn obstacle(cx: &mut Context, night: &Night) -> Result<Option<&'static str>> {
    let kind = cx.registry.tables.get(&night.kind)?;
    let tx = &mut cx.tx;
    let running = match kind.spec.exclusive_group() {
        Some(group) => running_in(tx, night.channel, group).await?,
        None => Vec::new(),
    };
    let is_on =
        kind.needed_features().iter().chain([&NIGHTS]).all(|feature| tx.settings.policy.is_on(feature));
    let obstacles = [
        ("removed", tx.is_marked_removed().await?),
        ("channel-closed", !tx.settings.policy.is_open(night.parent_channel)),
        ("switched-off", !is_on || tx.switched_off(night.parent_channel).await?.contains(&kind.feature)),
        ("earlier-night", running.iter().any(|table| table.host().is_none())),
        ("offline", tx.now > night.next.at + GRACE),
    ];
    Ok(obstacles.into_iter().find_map(|(cause, holds)| holds.then_some(cause)))
}

/// Schedules a night's next date, or retires a single night. After a long outage, the next date may be due already
/// and still within its grace period.
fn move_on(tx: &mut Tx, night: Night) {
    let after = night.next.at.max(tx.now - GRACE);
    match night.following(after, &tx.settings.zone) {
        Some(next) => plan(tx, &Night { next, ..night }),
        None if night.is_missed() => {
            store::save(tx, &night);
            tx.schedule(&OpenNight { number: night.number }, tx.now + STAYS_LISTED);
        }
        None => cancel(tx, night.number),
    }
}

/// Handles a change of time zone. A repeating night keeps its wall-clock time, and a single one keeps its instant.
pub async fn follow_the_zone(cx: &mut Context, event: &Event) -> Result<()> {
    let tx = &mut cx.tx;
    let Event::ZoneChanged = event else { return Ok(()) };
    for night in store::nights(tx).await? {
        if let Some(next) = night.moved_to(&tx.settings.zone, tx.now) {
            plan(tx, &Night { next, ..night });
        }
    }
    Ok(())
}

/// Cancels the nights of a deleted channel and of its threads.
pub async fn cancel_with_channel(cx: &mut Context, event: &Event) -> Result<()> {
    let tx = &mut cx.tx;
    let Event::ChannelDeleted(gone) = *event else { return Ok(()) };
    for night in
        store::nights(tx).await?.iter().filter(|night| [night.channel, night.parent_channel].contains(&gone))
    {
        cancel(tx, night.number);
    }
    Ok(())
}
