//! A beast's week, from its arrival to its end. A week has a beast in storage only if something needs one.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::payout::PayHunters;
use super::posts::{self, Post, ShowPost};
use super::store::{self, BEAST, StoredBeast};
use crate::games::career::rules::CareerRules;
use crate::hall::{Context, OutboxItem, Result, RunJob};
use crate::rules::leaderboard::Period;
use crate::store::{Job, Tx};

/// This week's beast, which is stored now if it was not yet.
pub async fn beast(tx: &mut Tx) -> Result<StoredBeast> {
    let week = tx.settings.this_week(tx.now);
    if let Some(stored) = store::load(tx, week.number).await? {
        return Ok(stored);
    }
    let beast = store::unhunted(tx, week.number).await?;
    let stored =
        StoredBeast { beast, game: tx.next_game().await?, handle: None, announcement: None, drawn: None };
    store::save(tx, &stored);
    tx.schedule(&EndWeek { week: week.number }, week.end);
    Ok(stored)
}

/// Posts this week's beast, or edits its message, if it has a channel.
pub async fn post(tx: &mut Tx) -> Result<()> {
    if posts::channel(tx).await?.is_some() {
        let week = beast(tx).await?.beast.week;
        tx.schedule(&ShowPost { week, post: Post::Health }, tx.now);
    }
    Ok(())
}

/// Lets a beast that still stands escape, and posts the next.
#[derive(Serialize, Deserialize)]
pub struct EndWeek {
    week: i64,
}

impl Job for EndWeek {
    const TAG: &'static str = "EndBeastsWeek";

    fn name(&self) -> String {
        format!("beast-week:{}", self.week)
    }
}

#[async_trait]
impl RunJob for EndWeek {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let (tx, week) = (&mut cx.tx, self.week);
        let this_week = tx.settings.this_week(tx.now);
        // A new time zone can have made the week longer.
        if this_week.number <= week {
            tx.schedule(self, this_week.end);
            return Ok(None);
        }
        let Some(mut stored) = store::load(tx, week).await? else { return Ok(None) };
        stored.beast.escape(tx.server_setting::<CareerRules>().await?.pay);
        store::save(tx, &stored);
        store::close(tx, week);
        tx.drop_period(&BEAST, Period::Week.number(week));
        tx.schedule(&PayHunters { week }, tx.now);
        posts::refresh(tx, &stored).await?;
        // After a week in which nobody attacked, the bot stays silent until somebody does.
        if stored.beast.attacks > 0 {
            post(tx).await?;
        }
        Ok(None)
    }
}
