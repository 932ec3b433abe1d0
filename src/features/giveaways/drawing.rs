//! A giveaway's end: its draw, a reroll, or its cancellation. The reward moves in the same transaction as its winner.

use async_trait::async_trait;
use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::announce;
use super::rules::{Giveaway, GiveawayEntry, GiveawayStage, KIND, MAX_ENTRANTS, Win};
use super::store::{self, StoredGiveaway};
use crate::chat::api_call::{ApiAnswer, ApiCall};
use crate::chat::roles::BadRole;
use crate::features::rewards::awards;
use crate::hall::{Context, OutboxItem, Receipt, Registry, Result, RunJob};
use crate::rules::event::Event;
use crate::rules::ids::{GameId, UserId};
use crate::rules::tags::Reason;
use crate::rules::wallet::Item;
use crate::store::{Job, Tx};

/// The wheel turns for this many winners, and the rest are listed with the last.
const MAX_SPINS: usize = 3;
const AFTER_AN_OUTAGE: SignedDuration = SignedDuration::from_mins(10);

/// Draws one entrant at a time, and asks Discord whether they are still in the server, with any role that they need.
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
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let tx = &mut cx.tx;
        let Some(mut stored) = store::load(tx, self.game).await? else { return Ok(None) };
        if stored.giveaway.stage == GiveawayStage::Open {
            // A job can run early if the system clock was set back.
            if tx.now < stored.giveaway.ends {
                tx.schedule(self, stored.giveaway.ends);
                return Ok(None);
            }
            stored.giveaway.ends = tx.now;
            stored.giveaway.begin_draw();
        }
        let entries = everyone(tx, self.game).await?;
        while let Some(candidate) = stored.giveaway.next_candidate(&entries) {
            if let Some(user) = user_unless_barred(tx, &cx.registry, candidate).await? {
                store::save(tx, &stored);
                return Ok(Some(OutboxItem::ApiCall(ApiCall::LookUpMember(user))));
            }
            stored.giveaway.pass_over_candidate();
        }
        close(tx, &stored, &entries).await?;
        Ok(None)
    }

    async fn after_sending(&self, cx: &mut Context, receipt: Receipt<'_>) -> Result<()> {
        let stored = store::load(&mut cx.tx, self.game).await?.filter(|_| receipt.is_complete);
        let Some(mut stored) = stored else { return Ok(()) };
        let Some(candidate) = stored.giveaway.candidate() else { return Ok(()) };
        let qualifies = match receipt.answer {
            Some(ApiAnswer::MembersRoles(roles)) => {
                stored.giveaway.role.is_none_or(|role| roles.contains(&role))
            }
            Some(ApiAnswer::RoleRefused(BadRole::MemberLeft)) => false,
            // Discord won't say, as in a server that the bot is not a member of. They qualified when they entered.
            Some(_) => true,
            None => {
                cx.tx.schedule(self, cx.tx.now + AFTER_AN_OUTAGE);
                return Ok(());
            }
        };
        if !qualifies || user_unless_barred(&mut cx.tx, &cx.registry, candidate).await?.is_none() {
            stored.giveaway.pass_over_candidate();
        } else if let Some(win) = stored.giveaway.accept_candidate() {
            reward(cx, &mut stored, win).await?;
        }
        go_on(&mut cx.tx, &stored);
        Ok(())
    }
}

/// Saves a giveaway that is being drawn, and schedules the drawing's next step.
pub fn go_on(tx: &mut Tx, stored: &StoredGiveaway) {
    store::save(tx, stored);
    tx.schedule(&DrawWinners { game: stored.giveaway.id }, tx.now);
}

pub async fn cancel(tx: &mut Tx, stored: &mut StoredGiveaway) -> Result<()> {
    stored.giveaway.stage = GiveawayStage::Cancelled;
    stored.giveaway.ends = tx.now;
    tx.unschedule(&DrawWinners { game: stored.giveaway.id });
    close(tx, stored, &[]).await
}

pub async fn everyone(tx: &mut Tx, game: GameId) -> Result<Vec<GiveawayEntry>> {
    Ok(store::entries(tx, game, 1..=MAX_ENTRANTS).await?)
}

/// The entrant's user id, or None if they have been forgotten or are banned now.
async fn user_unless_barred(
    tx: &mut Tx,
    registry: &Registry,
    entry: GiveawayEntry,
) -> Result<Option<UserId>> {
    let member = tx.account(entry.member).await?.member.clone();
    Ok(if registry.is_banned(tx, &member).await? { None } else { member.user })
}

async fn reward(cx: &mut Context, stored: &mut StoredGiveaway, Win { place, replaced }: Win) -> Result<()> {
    let game = stored.giveaway.id;
    let winner = cx.tx.account(stored.giveaway.winners[place].member).await?.member.clone();
    if cx.shows_pictures(stored.handle.may_attach) && stored.unspun.len() < MAX_SPINS {
        stored.unspun.push(place);
    }
    stored.uncalled.push(place);
    if let Some(replaced) = replaced {
        awards::revoke(&mut cx.tx, game, replaced.member).await?;
    }
    pay(&mut cx.tx, &mut stored.giveaway, place, replaced).await?;
    awards::grant_held(&mut cx.tx, game, &winner, &stored.handle).await
}

/// Pays the coins of a place. A reroll moves only what the replaced winner still has, so no prize is paid twice.
async fn pay(
    tx: &mut Tx,
    giveaway: &mut Giveaway,
    place: usize,
    replaced: Option<GiveawayEntry>,
) -> Result<()> {
    let Some(prize) = giveaway.coins else { return Ok(()) };
    let game = Some(giveaway.id);
    giveaway.paid.resize(giveaway.winners.len(), prize);
    let coins = &mut giveaway.paid[place];
    if let Some(replaced) = replaced {
        *coins = tx.wallet(replaced.member).await?.coins.min(*coins);
        tx.spend(replaced.member, Item::Coins, *coins, Reason::EVENT_PRIZE, game).await??;
    }
    tx.gain(giveaway.winners[place].member, Item::Coins, *coins, Reason::EVENT_PRIZE, game).await?;
    Ok(())
}

async fn close(tx: &mut Tx, stored: &StoredGiveaway, entries: &[GiveawayEntry]) -> Result<()> {
    awards::release_held(tx, stored.giveaway.id).await?;
    if stored.giveaway.stage == GiveawayStage::Drawn && tx.proof(stored.giveaway.id).await?.is_none() {
        tx.publish(Event::Played(KIND));
    }
    tx.save_proof(&stored.giveaway.proof(entries))?;
    announce::save_and_show(tx, stored, tx.now);
    Ok(())
}

pub async fn on_event(cx: &mut Context, event: &Event) -> Result<()> {
    let tx = &mut cx.tx;
    match *event {
        Event::Forgetting { member } => store::withdraw_from_all(tx, member),
        Event::ChannelDeleted(gone) | Event::ThreadLocked(gone) => {
            for mut stored in store::running(tx).await? {
                if [stored.parent_channel, stored.handle.channel].contains(&gone) {
                    cancel(tx, &mut stored).await?;
                }
            }
        }
        // A giveaway stops requiring a deleted role, or nobody could win it.
        Event::RoleDeleted(role) => {
            for mut stored in store::all(tx).await? {
                if stored.giveaway.role.take_if(|needed| *needed == role).is_some() {
                    announce::save_and_show(tx, &stored, tx.now);
                }
            }
        }
        _ => {}
    }
    Ok(())
}
