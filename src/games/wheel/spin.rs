//! `/wheel spin`, which draws and pays the prize before the wheel is seen to turn.

use super::animation::{NextFrame, Spin};
use super::components::SpinAgain;
use super::rules::GENEROUS_SPINS;
use super::store;
use crate::chat::handle::MessageHandle;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::relative;
use crate::features::rewards::awards;
use crate::hall::eligibility::ensure_established;
use crate::hall::{Context, Result, ensure};
use crate::localised;
use crate::rules::calendar::Day;
use crate::rules::dice::SealedDice;
use crate::rules::event::{Event, Score};
use crate::rules::ids::{ChannelId, GameId, MemberKey};
use crate::rules::leaderboard::Entrant;
use crate::rules::proof::Proof;
use crate::rules::sector::{Pays, Sector};
use crate::rules::tags::{Kind, LeaderboardName, Milestone, Reason};
use crate::rules::wallet::Item;
use crate::store::Tx;

/// A prize with at most this chance, and worth at least five spins, is a jackpot.
const LONG_SHOT: f64 = 0.05;

pub const KIND: Kind = Kind::new("spin");
pub const LEADERBOARD: LeaderboardName = LeaderboardName::new("wheel");
pub const PAID_FOR_SPIN: Reason = Reason::new("spin");
pub const PRIZE: Reason = Reason::new("prize");

pub async fn anew(cx: &mut Context, request: &Request) -> Result<Reply> {
    Ok(Reply::Public(spin(cx, request, request.handle_of_reply()).await?))
}

/// Handles Spin again. The spinner's press reuses the message, and anyone else's starts a spin in a new one.
pub async fn again(
    cx: &mut Context,
    request: &Request,
    SpinAgain { member, after }: SpinAgain,
) -> Result<Reply> {
    if cx.tx.get_or_create_member(&request.caller).await?.key != member {
        return anew(cx, request).await;
    }
    if !cx.is_first_press(format!("again {after}")).await? {
        return Ok(Reply::Acknowledge);
    }
    let handle = request.handle_of_source();
    // A retry of the last spin's reveal must not overwrite this spin's message.
    cx.tx.unschedule(&NextFrame {
        game: after,
        member,
        frame: 0,
        overflow: 0,
        handle: handle.clone(),
        unlocked: Vec::new(),
    });
    Ok(Reply::Update(spin(cx, request, handle).await?))
}

async fn spin(cx: &mut Context, request: &Request, handle: MessageHandle) -> Result<Message> {
    let parent_channel = request.venue.parent_channel;
    let is_animated = cx.shows_pictures(request.may_attach);

    let me = cx.tx.get_or_create_member(&request.caller).await?;
    let wheel = store::load(&mut cx.tx, parent_channel).await?;
    let mut dice = promised_dice(cx, request, me.key).await?;
    let tx = &mut cx.tx;
    let prize = wheel.spin(&mut dice)?;
    if wheel.has_a_reward() {
        ensure_established(tx, me.key).await?;
    }
    if wheel.is_generous() {
        count_generous_spin(tx, parent_channel, me.key).await?;
    }
    let game = tx.next_game().await?;
    let cost = wheel.cost(&tx.wallet(me.key).await?);
    tx.spend(me.key, Item::Keys, cost.keys, PAID_FOR_SPIN, Some(game)).await??;
    tx.spend(me.key, Item::Coins, cost.coins, PAID_FOR_SPIN, Some(game)).await??;
    let overflow = pay(tx, parent_channel, me.key, &wheel.sectors[prize], game).await?;
    if let Pays::Reward(reward) = wheel.sectors[prize].payment() {
        let award = awards::take(tx, reward.id, Some(game), 0).await?;
        awards::grant(tx, award, &me, &handle);
    }
    if wheel.chance(&wheel.sectors[prize]) <= LONG_SHOT
        && wheel.worth(&wheel.sectors[prize]) >= 5 * wheel.price
    {
        tx.publish(Event::Achieved { member: me.key, milestone: Milestone::new("jackpot") });
    }
    let proof = Proof::new(game, KIND, &dice, wheel.sectors);
    tx.save_proof(&proof)?;
    tx.publish(Event::Played(KIND));
    let unlocked = cx.take_unlocked().await?;
    NextFrame { game, member: me.key, frame: 0, overflow, handle, unlocked }
        .schedule_successor(&mut cx.tx, is_animated);
    Ok(Spin { locale: &cx.locale, proof: &proof, spinner: &me, prize }.opening(cost, is_animated))
}

/// Dice with the secret whose hash the member may have seen. A new secret is promised for their next spin.
async fn promised_dice(cx: &mut Context, request: &Request, member: MemberKey) -> Result<SealedDice> {
    let promised = store::promised_secret(&mut cx.tx, member).await?;
    store::promise_secret(&mut cx.tx, member, (cx.new_secret)());
    Ok(SealedDice::new(promised.unwrap_or_else(&*cx.new_secret), request.id))
}

pub async fn forget(cx: &mut Context, event: &Event) -> Result<()> {
    if let Event::Forgetting { member } = event {
        store::delete_secret(&mut cx.tx, *member);
    }
    Ok(())
}

async fn count_generous_spin(tx: &mut Tx, parent_channel: ChannelId, member: MemberKey) -> Result<()> {
    let now = tx.now;
    let used_up = |until| localised!("spin-used-up", spins = GENEROUS_SPINS, when = relative(until));
    if let Some(until) = tx.restricted_until(member).await? {
        return Err(used_up(until).into());
    }
    let midnight = Day::of(now, &tx.settings.zone).end;
    let (spins, until) = tx.use_quota(format!("spins {parent_channel} {member}"), midnight).await?;
    ensure(spins <= GENEROUS_SPINS, || used_up(until))
}

/// Pays a sector's prize, and returns how much of it did not fit into the wallet.
async fn pay(
    tx: &mut Tx,
    parent_channel: ChannelId,
    member: MemberKey,
    won: &Sector,
    game: GameId,
) -> Result<i64> {
    let overflow = match won.payment() {
        Pays::Item(item) => tx.gain(member, item, won.value, PRIZE, Some(game)).await?,
        Pays::Keepsake => tx.win_keepsake(member, &won.label, won.value, PRIZE, game).await?,
        Pays::Nothing | Pays::Reward(_) | Pays::Name => 0,
    };
    let entrant = Entrant::Member(member);
    let points = if won.item() == Some(Item::Coins) { won.value - overflow } else { 0 };
    tx.publish(Event::Scored(Score {
        leaderboard: LEADERBOARD,
        parent_channel,
        entrant,
        points,
        won: false,
        tiebreak: 0,
    }));
    tx.publish(Event::Achieved { member, milestone: Milestone::new("spin") });
    Ok(overflow)
}
