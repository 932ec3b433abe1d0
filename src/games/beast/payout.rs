//! Paying a beast's hunters in batches. Each is paid what they have earned less what they have had, so nothing pays twice.

use async_trait::async_trait;
use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::store;
use crate::hall::{Context, OutboxItem, Result, RunJob};
use crate::rules::event::Event;
use crate::rules::tags::{Milestone, Reason};
use crate::rules::wallet::Item;
use crate::store::{Job, Priority};

pub const HUNTED: Reason = Reason::new("beast");
/// Few enough that no other request waits long.
const HUNTERS_AT_ONCE: usize = 50;

#[derive(Serialize, Deserialize)]
pub struct PayHunters {
    pub week: i64,
}

impl Job for PayHunters {
    const TAG: &'static str = "PayHunters";
    const PRIORITY: Priority = Priority::Background;

    fn name(&self) -> String {
        format!("beast-pay:{}", self.week)
    }
}

#[async_trait]
impl RunJob for PayHunters {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let tx = &mut cx.tx;
        let Some(stored) = store::load(tx, self.week).await? else { return Ok(None) };
        let hunters = store::unpaid(tx, self.week, HUNTERS_AT_ONCE).await?;
        tx.load_accounts(hunters.iter().map(|(member, _)| *member)).await?;
        for (member, tally) in &hunters {
            let account = tx.account(*member).await?.member.clone();
            let had = tally.paid.unwrap_or(0);
            let mut paid = had;
            if !cx.registry.is_banned(tx, &account).await? {
                paid = stored.beast.pay_for(tally.attacks, tally.damage);
                tx.gain(*member, Item::Coins, paid - had, HUNTED, Some(stored.game)).await?;
                if stored.beast.has_fallen() && tally.paid.is_none() {
                    tx.publish(Event::Achieved {
                        member: *member,
                        milestone: Milestone::new("beast-felled"),
                    });
                }
            }
            store::mark_paid(tx, *member, self.week, paid);
        }
        if hunters.len() == HUNTERS_AT_ONCE {
            tx.schedule(self, tx.now + SignedDuration::from_millis(20));
        }
        Ok(None)
    }
}
