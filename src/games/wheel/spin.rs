//! `/wheel spin`, which draws and pays the prize before the wheel is seen to turn.

use super::controls::SpinAgain;
use super::rules::GENEROUS_SPINS;
use super::show::{NextFrame, Spin};
use super::store;
use crate::chat::address::Address;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::relative;
use crate::hall::conduct::ensure_established;
use crate::hall::rewards::awards;
use crate::hall::tables::Switch;
use crate::hall::{Context, Result, ensure};
use crate::phrase;
use crate::rules::calendar::Day;
use crate::rules::dice::SealedDice;
use crate::rules::event::{Event, Score};
use crate::rules::ids::{ChannelId, GameId, MemberKey};
use crate::rules::leaderboard::Entrant;
use crate::rules::proof::Proof;
use crate::rules::sector::{Pays, Sector};
use crate::rules::tags::{Feat, Kind, LeaderboardName, Reason, SwitchName};
use crate::rules::wallet::Item;
use crate::store::Tx;

/// A prize this unlikely, and worth five spins, is a jackpot.
const LONG_SHOT: f64 = 0.05;

pub const KIND: Kind = Kind::new("spin");
pub const LEADERBOARD: LeaderboardName = LeaderboardName::new("wheel");
pub const PAID_FOR_SPIN: Reason = Reason::new("spin");
pub const PRIZE: Reason = Reason::new("prize");

pub fn switch() -> Switch {
    Switch { name: SwitchName::new("wheel"), title: phrase!("wheel") }
}

pub async fn anew(cx: &mut Context, request: &Request) -> Result<Reply> {
    Ok(Reply::Public(spin(cx, request, request.address_of_reply()).await?))
}

/// The spinner's press reuses the message. Anyone else gets a spin of their own.
pub async fn again(
    cx: &mut Context,
    request: &Request,
    SpinAgain { member, after }: SpinAgain,
) -> Result<Reply> {
    if cx.tx.enrol(&request.caller).await?.key != member {
        return anew(cx, request).await;
    }
    if !cx.is_first_press(format!("again {after}")).await? {
        return Ok(Reply::Acknowledge);
    }
    let address = request.address_of_source();
    // A retry of the last spin's reveal must not land on this one.
    cx.tx.unschedule(&NextFrame {
        game: after,
        member,
        frame: 0,
        cut: 0,
        address: address.clone(),
        earned: Vec::new(),
    });
    Ok(Reply::Update(spin(cx, request, address).await?))
}

async fn spin(cx: &mut Context, request: &Request, address: Address) -> Result<Message> {
    let (home, is_animated) = (request.venue.home, cx.shows_pictures(request.may_attach));
    cx.ensure_on(&switch(), home).await?;
    let (me, wheel) = (cx.tx.enrol(&request.caller).await?, store::load(&mut cx.tx, home).await?);
    let mut dice = promised_dice(cx, request, me.key).await?;
    let (tx, prize) = (&mut cx.tx, wheel.spin(&mut dice)?);
    if wheel.has_a_reward() {
        ensure_established(tx, me.key).await?;
    }
    if wheel.is_generous() {
        count_generous_spin(tx, home, me.key).await?;
    }
    let (game, cost) = (tx.next_game().await?, wheel.cost(&tx.wallet(me.key).await?));
    tx.spend(me.key, Item::Keys, cost.keys, PAID_FOR_SPIN, Some(game)).await??;
    tx.spend(me.key, Item::Coins, cost.coins, PAID_FOR_SPIN, Some(game)).await??;
    let cut = pay(tx, home, me.key, &wheel.sectors[prize], game).await?;
    if let Pays::Reward(reward) = wheel.sectors[prize].payment() {
        let award = awards::take(tx, reward.id, Some(game), 0).await?;
        awards::grant(tx, award, &me, &address);
    }
    if wheel.chance(&wheel.sectors[prize]) <= LONG_SHOT
        && wheel.worth(&wheel.sectors[prize]) >= 5 * wheel.price
    {
        tx.publish(Event::Achieved { member: me.key, feat: Feat::new("jackpot") });
    }
    let proof = Proof::new(game, KIND, &dice, wheel.sectors);
    tx.save_proof(&proof)?;
    let earned = cx.take_earned().await?;
    NextFrame { game, member: me.key, frame: 0, cut, address, earned }
        .schedule_successor(&mut cx.tx, is_animated);
    Ok(Spin { words: &cx.words, proof: &proof, spinner: &me, prize }.opening(cost, is_animated))
}

/// With the secret whose hash the member may have seen. A new one is promised for their next spin.
async fn promised_dice(cx: &mut Context, request: &Request, member: MemberKey) -> Result<SealedDice> {
    let promised = cx.tx.account(member).await?.promised_secret.replace((cx.new_secret)());
    Ok(SealedDice::new(promised.unwrap_or_else(&*cx.new_secret), request.id))
}

async fn count_generous_spin(tx: &mut Tx, home: ChannelId, member: MemberKey) -> Result<()> {
    let (now, used_up) =
        (tx.now, |until| phrase!("spin-used-up", spins = GENEROUS_SPINS, when = relative(until)));
    if let Some(until) = tx.restricted_until(member).await? {
        return Err(used_up(until).into());
    }
    let midnight = Day::of(now, &tx.settings.zone).end;
    let (spins, until) = tx.use_quota(format!("spins {home} {member}"), midnight).await?;
    ensure(spins <= GENEROUS_SPINS, || used_up(until))
}

/// Returns how much of the prize did not fit into the wallet.
async fn pay(tx: &mut Tx, home: ChannelId, member: MemberKey, won: &Sector, game: GameId) -> Result<i64> {
    let cut = match won.payment() {
        Pays::Item(item) => tx.gain(member, item, won.value, PRIZE, Some(game)).await?,
        Pays::Keepsake => tx.win_keepsake(member, &won.label, won.value, PRIZE, game).await?,
        Pays::Nothing | Pays::Reward(_) | Pays::Name => 0,
    };
    let (entrant, points) =
        (Entrant::Member(member), if won.item() == Some(Item::Coins) { won.value - cut } else { 0 });
    tx.publish(Event::Scored(Score {
        leaderboard: LEADERBOARD,
        home,
        entrant,
        points,
        won: false,
        tiebreak: 0,
    }));
    tx.publish(Event::Achieved { member, feat: Feat::new("spin") });
    Ok(cut)
}
