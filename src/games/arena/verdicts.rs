//! What follows a victory among the house's fighters: purses move, and a penniless loser awaits Caesar's verdict.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::rules::FighterId;
use super::rules::purses::{MERCY, Spoils, Verdict};
use super::store::{self, Owner};
use crate::hall::{Context, OutboxItem, Result, RunJob};
use crate::input::name::Name;
use crate::rules::ids::ChannelId;
use crate::store::{Job, Tx};

/// The job that spares a fighter who has waited a day for a verdict.
#[derive(Serialize, Deserialize)]
pub struct Mercy {
    parent_channel: ChannelId,
    fighter: FighterId,
}

impl Job for Mercy {
    const TAG: &'static str = "Mercy";

    fn name(&self) -> String {
        format!("mercy:{}:{}", self.parent_channel, self.fighter)
    }
}

#[async_trait]
impl RunJob for Mercy {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        if awaited_since(&mut cx.tx, self.parent_channel, self.fighter).await?.is_some() {
            judge(&mut cx.tx, self.parent_channel, self.fighter, Verdict::Spare).await?;
        }
        Ok(None)
    }
}

/// Moves the purses, and starts the day after which a penniless loser is spared.
pub async fn reward(
    tx: &mut Tx,
    parent_channel: ChannelId,
    [winner, loser]: [FighterId; 2],
    reward: i64,
) -> Result<Spoils> {
    let mut house = store::load(tx, Owner::House(parent_channel)).await?;
    let spoils = house.reward(winner, loser, reward, tx.now)?;
    if spoils.condemned.is_some() {
        tx.schedule(&Mercy { parent_channel, fighter: loser }, tx.now + MERCY);
    }
    store::save(tx, &mut house);
    Ok(spoils)
}

/// Carries out a verdict, and returns the fighter's name.
pub async fn judge(
    tx: &mut Tx,
    parent_channel: ChannelId,
    fighter: FighterId,
    verdict: Verdict,
) -> Result<Name> {
    let mut house = store::load(tx, Owner::House(parent_channel)).await?;
    let name = house.fighter(fighter)?.name.clone();
    house.judge(fighter, verdict)?;
    tx.unschedule(&Mercy { parent_channel, fighter });
    store::save(tx, &mut house);
    Ok(name)
}

/// The millisecond since which a fighter has awaited a verdict, if they do.
pub async fn awaited_since(
    tx: &mut Tx,
    parent_channel: ChannelId,
    fighter: FighterId,
) -> Result<Option<i64>> {
    let house = store::load(tx, Owner::House(parent_channel)).await?;
    Ok(house.fighter(fighter).ok().and_then(|it| it.condemned).map(|since| since.as_millisecond()))
}

/// Updates stored spoils, so that a verdict that has been given is not asked for again.
pub async fn refreshed(
    tx: &mut Tx,
    parent_channel: ChannelId,
    spoils: Option<Spoils>,
) -> Result<Option<Spoils>> {
    let Some(spoils @ Spoils { condemned: Some(since), .. }) = spoils else { return Ok(spoils) };
    let is_awaited = awaited_since(tx, parent_channel, spoils.loser).await? == Some(since.as_millisecond());
    Ok(Some(Spoils { condemned: is_awaited.then_some(since), ..spoils }))
}
