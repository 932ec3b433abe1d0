//! The weekly table, and its champion.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::rivals;
use super::store::{LEAGUE, LastWeek};
use crate::hall::{Context, OutboxItem, Result, RunJob};
use crate::rules::event::Event;
use crate::rules::ids::MemberKey;
use crate::rules::leaderboard::Period;
use crate::rules::tags::Milestone;
use crate::store::{Job, Priority, Tx};

/// How far down the table to look for a champion who is not banned.
const CANDIDATES: usize = 25;

/// Counts a won attack, and returns the member's wins in that week.
pub async fn score(tx: &mut Tx, member: MemberKey, week: i64, margin: i64) -> Result<i64> {
    let mut standing = tx.standing_for_period(&LEAGUE, Period::Week.number(week), member).await?;
    if standing.score == 0 {
        tx.schedule(&CrownChampion { week }, tx.settings.this_week(tx.now).end);
    }
    standing.score += 1;
    standing.tiebreak += margin;
    tx.save_standing(&standing);
    Ok(standing.score)
}

/// Names a week's champion, and clears its table.
#[derive(Serialize, Deserialize)]
pub struct CrownChampion {
    week: i64,
}

impl Job for CrownChampion {
    const TAG: &'static str = "CrownLeagueChampion";
    const PRIORITY: Priority = Priority::Background;

    fn name(&self) -> String {
        format!("league-week:{}", self.week)
    }
}

#[async_trait]
impl RunJob for CrownChampion {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let this_week = cx.tx.settings.this_week(cx.tx.now);
        // A new time zone can have made the week longer.
        if this_week.number <= self.week {
            cx.tx.schedule(self, this_week.end);
            return Ok(None);
        }
        let period = Period::Week.number(self.week);
        if cx.tx.server_setting::<LastWeek>().await?.week < self.week {
            let mut champion = None;
            for leader @ (member, _) in cx.tx.period_leaders(&LEAGUE, period, CANDIDATES).await? {
                if !rivals::is_banned(cx, member).await? {
                    cx.tx.publish(Event::Achieved { member, milestone: Milestone::new("league-champion") });
                    champion = Some(leader);
                    break;
                }
            }
            cx.tx.save_server_setting(LastWeek { week: self.week, champion });
        }
        cx.tx.drop_period(&LEAGUE, period);
        Ok(None)
    }
}

/// A champion who is reset or forgotten is named no more.
pub async fn on_event(cx: &mut Context, event: &Event) -> Result<()> {
    let gone = match event {
        Event::Forgetting { member } => *member..=*member,
        Event::Resetting { members } => members.clone(),
        _ => return Ok(()),
    };
    let last: LastWeek = cx.tx.server_setting().await?;
    if last.champion.is_some_and(|(member, _)| gone.contains(&member)) {
        cx.tx.save_server_setting(LastWeek { champion: None, ..last });
    }
    Ok(())
}
