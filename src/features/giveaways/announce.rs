//! Keeps a giveaway's message up to date, spins its wheel, and then mentions its winners.

use async_trait::async_trait;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::rules::GiveawayStage;
use super::store::{self, StoredGiveaway};
use super::view;
use crate::games::wheel::picture::SPIN_TIME;
use crate::hall::{Context, OutboxItem, Receipt, Result, RunJob};
use crate::rules::ids::GameId;
use crate::store::{Job, Tx};

/// Extra time after a spin, for clients to fetch the animation and for readers to see where it stopped.
const AFTER_A_SPIN: SignedDuration = SignedDuration::from_secs(2);

pub fn save_and_show(tx: &mut Tx, stored: &StoredGiveaway, when: Timestamp) {
    store::save(tx, stored);
    tx.schedule_by(&ShowGiveaway { game: stored.giveaway.id }, when);
}

#[derive(Serialize, Deserialize)]
pub struct ShowGiveaway {
    game: GameId,
}

impl Job for ShowGiveaway {
    const TAG: &'static str = "ShowGiveaway";

    fn name(&self) -> String {
        format!("show-giveaway:{}", self.game)
    }
}

#[async_trait]
impl RunJob for ShowGiveaway {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        // A giveaway that is being drawn is not shown until the drawing has ended.
        let stored = store::load(&mut cx.tx, self.game).await?.filter(|it| !it.giveaway.is_drawing());
        let Some(stored) = stored else { return Ok(None) };
        let is_cancelled = stored.giveaway.stage == GiveawayStage::Cancelled;
        let send = if is_cancelled { OutboxItem::edit } else { OutboxItem::edit_or_post };
        Ok(Some(send(stored.handle.clone(), view::card(cx, &stored).await?)))
    }

    async fn after_sending(&self, cx: &mut Context, receipt: Receipt<'_>) -> Result<()> {
        let tx = &mut cx.tx;
        let Some(mut stored) = store::load(tx, self.game).await? else { return Ok(()) };
        stored.handle = receipt.reached.unwrap_or(stored.handle);
        let is_current = receipt.is_complete && !stored.giveaway.is_drawing();
        if is_current && !stored.unspun.is_empty() {
            stored.unspun.remove(0);
            tx.schedule(self, tx.now + SPIN_TIME + AFTER_A_SPIN);
        } else if is_current && !stored.uncalled.is_empty() {
            let places = std::mem::take(&mut stored.uncalled);
            tx.schedule(
                &MentionWinners { game: self.game, draws: stored.giveaway.dice.draws.len(), places },
                tx.now,
            );
        }
        store::save(tx, &stored);
        Ok(())
    }
}

/// Mentions the winners in a new message, because an edit notifies nobody.
#[derive(Serialize, Deserialize)]
pub struct MentionWinners {
    game: GameId,
    /// The number of draws so far. It gives a reroll's job a different name from the one before.
    draws: usize,
    places: Vec<usize>,
}

impl Job for MentionWinners {
    const TAG: &'static str = "MentionWinners";

    fn name(&self) -> String {
        format!("call-winners:{}:{}", self.game, self.draws)
    }
}

#[async_trait]
impl RunJob for MentionWinners {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let Some(stored) = store::load(&mut cx.tx, self.game).await? else { return Ok(None) };
        let call = view::call(cx, &stored.giveaway, &self.places).await?;
        Ok(call.map(|message| OutboxItem::edit_or_post(stored.handle.unposted(), message)))
    }
}
