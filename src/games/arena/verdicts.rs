//! What follows a victory: purses move, and a penniless loser awaits Caesar's verdict.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::rules::fights::{Fate, MERCY, Spoils, Verdict};
use super::rules::{FighterId, Owner};
use super::store::{self, StoredArena};
use crate::hall::{Context, OutboxItem, Result, RunJob};
use crate::rules::ids::ChannelId;
use crate::rules::tags::Reason;
use crate::rules::wallet::Item;
use crate::store::{Job, Tx};

pub const REVIVED: Reason = Reason::new("revival");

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
        let mut arena = store::load(&mut cx.tx, self.parent_channel).await?;
        if arena.fighter(self.fighter).is_ok_and(|fighter| fighter.condemned.is_some()) {
            judge(&mut cx.tx, &mut arena, self.fighter, Verdict::Spare).await?;
        }
        Ok(None)
    }
}

/// Moves the purses, and starts the day after which a penniless loser is spared.
pub fn reward(
    tx: &mut Tx,
    arena: &mut StoredArena,
    [winner, loser]: [FighterId; 2],
    reward: i64,
) -> Result<Spoils> {
    let spoils = arena.reward(winner, loser, reward, tx.now)?;
    if spoils.condemned.is_some() {
        tx.schedule(&Mercy { parent_channel: arena.parent_channel, fighter: loser }, tx.now + MERCY);
    }
    store::save(tx, arena);
    Ok(spoils)
}

pub async fn judge(
    tx: &mut Tx,
    arena: &mut StoredArena,
    fighter: FighterId,
    verdict: Verdict,
) -> Result<Fate> {
    let saviour = match arena.fighter(fighter)?.owner {
        Owner::Member(owner) if tx.wallet(owner).await?.lives > 0 => Some(owner),
        _ => None,
    };
    let fate = arena.judge(fighter, verdict, saviour.is_some())?;
    if let (Fate::Revived, Some(owner)) = (fate, saviour) {
        tx.spend(owner, Item::Lives, 1, REVIVED, None).await??;
    }
    tx.unschedule(&Mercy { parent_channel: arena.parent_channel, fighter });
    store::save(tx, arena);
    Ok(fate)
}

/// Updates stored spoils, so that a verdict that has been given is not asked for again.
pub async fn refreshed(
    tx: &mut Tx,
    parent_channel: ChannelId,
    spoils: Option<Spoils>,
) -> Result<Option<Spoils>> {
    let Some(spoils @ Spoils { condemned: Some(since), .. }) = spoils else { return Ok(spoils) };
    let awaited =
        store::load(tx, parent_channel).await?.fighter(spoils.loser).ok().and_then(|loser| loser.condemned);
    Ok(Some(Spoils {
        condemned: awaited.filter(|it| it.as_millisecond() == since.as_millisecond()),
        ..spoils
    }))
}
