//! A giveaway's end: its draw, a reroll, or its cancellation. The reward moves in the same transaction.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::rules::{Entrance, GiveawayStage, MOST_ENTRANTS};
use super::show;
use super::store::{self, StoredGiveaway};
use crate::hall::rewards::awards;
use crate::hall::{Context, Outgoing, Result, RunJob};
use crate::phrase;
use crate::rules::event::Event;
use crate::rules::ids::GameId;
use crate::store::{Job, Tx};

/// The wheel turns for this many winners, and the rest are listed with the last.
const MOST_SPINS: usize = 3;

#[derive(Serialize, Deserialize)]
pub struct DrawWinners {
    pub game: GameId,
}

impl Job for DrawWinners {
    const TAG: &'static str = "DrawWinners";

    fn name(&self) -> String {
        format!("giveaway:{}", self.game)
    }
}

#[async_trait]
impl RunJob for DrawWinners {
    async fn run(&self, cx: &mut Context) -> Result<Option<Outgoing>> {
        match store::load(&mut cx.tx, self.game).await?.filter(|it| it.giveaway.stage == GiveawayStage::Open)
        {
            // A clock that was set back can bring a job before its time.
            Some(stored) if cx.tx.now < stored.giveaway.ends => cx.tx.schedule(self, stored.giveaway.ends),
            Some(mut stored) => draw(cx, &mut stored).await?,
            None => {}
        }
        Ok(None)
    }
}

pub async fn draw(cx: &mut Context, stored: &mut StoredGiveaway) -> Result<()> {
    let entrances = everyone(&mut cx.tx, stored).await?;
    stored.giveaway.draw(&entrances);
    for place in 0..stored.giveaway.winners.len() {
        reward(cx, stored, place).await?;
    }
    stored.unspun.truncate(MOST_SPINS);
    stored.giveaway.ends = cx.tx.now;
    close(&mut cx.tx, stored, &entrances).await
}

pub async fn reroll(cx: &mut Context, stored: &mut StoredGiveaway, place: usize) -> Result<()> {
    let (entrances, replaced) = (everyone(&mut cx.tx, stored).await?, stored.giveaway.winners[place].member);
    stored.giveaway.reroll(place, &entrances).ok_or_else(|| phrase!("giveaway-nobody-left"))?;
    awards::revoke(cx, stored.giveaway.id, replaced).await?;
    reward(cx, stored, place).await?;
    close(&mut cx.tx, stored, &entrances).await
}

pub async fn cancel(tx: &mut Tx, stored: &mut StoredGiveaway) -> Result<()> {
    (stored.giveaway.stage, stored.giveaway.ends) = (GiveawayStage::Cancelled, tx.now);
    close(tx, stored, &[]).await
}

async fn everyone(tx: &mut Tx, stored: &StoredGiveaway) -> Result<Vec<Entrance>> {
    Ok(store::entrances(tx, stored.giveaway.id, 1..=MOST_ENTRANTS).await?)
}

async fn reward(cx: &mut Context, stored: &mut StoredGiveaway, place: usize) -> Result<()> {
    let winner = cx.tx.account(stored.giveaway.winners[place].member).await?.member.clone();
    if cx.shows_pictures(stored.address.may_attach) {
        stored.unspun.push(place);
    }
    stored.uncalled.push(place);
    awards::grant_held(&mut cx.tx, stored.giveaway.id, &winner, &stored.address).await
}

async fn close(tx: &mut Tx, stored: &StoredGiveaway, entrances: &[Entrance]) -> Result<()> {
    let game = stored.giveaway.id;
    awards::release_held(tx, game).await?;
    tx.save_proof(&stored.giveaway.proof(entrances))?;
    tx.unschedule(&DrawWinners { game });
    show::save_and_show(tx, stored, tx.now);
    Ok(())
}

pub async fn hear(cx: &mut Context, event: &Event) -> Result<()> {
    match *event {
        Event::Banned { member } | Event::Forgetting { member } => store::rule_out(&mut cx.tx, member),
        Event::ChannelDeleted(gone) => {
            let is_there = |it: &StoredGiveaway| [it.home, it.address.channel].contains(&gone);
            for mut stored in store::all(&mut cx.tx).await?.into_iter().filter(is_there) {
                if stored.giveaway.stage == GiveawayStage::Open {
                    cancel(&mut cx.tx, &mut stored).await?;
                }
            }
        }
        _ => {}
    }
    Ok(())
}
