//! Starting a bout, its rounds, and its end.

use super::state::{Earnings, LoadedBout, RoadBout};
use super::{result, view};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::games::arena::rules::finds::Rarity;
use crate::games::arena::rules::{Weapon, WeaponId};
use crate::games::arena::store as stables;
use crate::games::career::components::{AskToGiveUp, BoutKind, BoutMove, GiveUp, StartBout, UseAid};
use crate::games::career::gladiator::Gladiator;
use crate::games::career::rules::road::ALL_STARS;
use crate::games::career::rules::{AID, CareerRules};
use crate::games::career::store::fights::{self, StoredFight};
use crate::games::career::{home, store};
use crate::hall::{Context, Result};
use crate::rules::dice::SealedDice;
use crate::rules::event::Event;
use crate::rules::ids::MemberKey;
use crate::rules::tags::{Milestone, Reason};
use crate::rules::wallet::Item;

pub const BOUT_WON: Reason = Reason::new("bout");
pub const AID_USED: Reason = Reason::new("bout-aid");

/// Paid bouts have hints until the member has this many stars.
const STARS_WITH_HINTS: usize = 3;
/// Winning this many rounds in a row shows that a habit was read.
const GOOD_RUN: usize = 3;

async fn load(
    cx: &mut Context,
    request: &Request,
    kind: BoutKind,
) -> Result<Option<(MemberKey, LoadedBout)>> {
    Ok(fights::of_user(&mut cx.tx, request.caller.id, &kind.stored_as()).await?)
}

/// The board of the caller's open paid bout, if they have one.
pub async fn reopen(cx: &mut Context, request: &Request) -> Result<Option<Message>> {
    match load(cx, request, BoutKind::Paid).await? {
        Some((member, bout)) if !bout.stored.details.is_over => show(cx, member, &bout).await.map(Some),
        _ => Ok(None),
    }
}

async fn show(cx: &mut Context, member: MemberKey, bout: &LoadedBout) -> Result<Message> {
    if bout.stored.details.is_over {
        return result::screen(cx, member, bout).await;
    }
    let wallet = cx.tx.wallet(member).await?;
    Ok(view::board(&cx.locale, bout, bout.aid_on_offer(&cx.tx, wallet), wallet))
}

pub async fn start(
    cx: &mut Context,
    request: &Request,
    StartBout { kind, opponent }: StartBout,
) -> Result<Reply> {
    if let Some((member, open)) = load(cx, request, kind).await?
        && !open.stored.details.is_over
        && (kind == BoutKind::Paid || open.stored.details.opponent == opponent)
    {
        return Ok(Reply::Update(show(cx, member, &open).await?));
    }
    let mut me = Gladiator::entering(cx, request).await?;
    let rules: CareerRules = cx.tx.server_setting().await?;
    let is_paid = kind == BoutKind::Paid;
    if is_paid && (me.refill_bouts(&mut cx.tx, rules).await?.count == 0 || !me.career.bouts.take()) {
        return Ok(Reply::Update(home::screen(cx, request).await?));
    }
    let career = &me.career;
    // The button may be older than the member's latest star.
    let is_offered = if is_paid { career.offers_paid_bout(opponent) } else { career.has_reached(opponent) };
    let opponent = if is_offered { opponent } else { career.next_opponent() };

    let weapon = me.stable.gladiators_weapon();
    let mut dice = SealedDice::new((cx.new_secret)(), request.id);
    let fight = career.begin(opponent, career.side(me.fighter()?.build, weapon), &mut dice);
    let details = RoadBout {
        kind,
        opponent,
        stars: career.stars_of(opponent),
        prize: rules.paid(career.prize(opponent)),
        weapon: weapon.and_then(Weapon::find),
        has_hints: !is_paid || career.stars() < STARS_WITH_HINTS,
        is_over: false,
        earnings: None,
    };
    let game = if is_paid { Some(cx.tx.next_game().await?) } else { None };
    me.save(&mut cx.tx).await?;
    let bout = me.in_fight(StoredFight { id: request.id, game, dice, fight, details });
    fights::save(&mut cx.tx, me.member, &bout.stored)?;
    Ok(Reply::Update(show(cx, me.member, &bout).await?))
}

pub async fn make_move(cx: &mut Context, request: &Request, play: BoutMove) -> Result<Reply> {
    let Some((member, mut bout)) = load(cx, request, play.kind).await? else {
        return go_home(cx, request).await;
    };
    if bout.stored.play((play.bout, play.round), play.stance, request.id) {
        let wallet = cx.tx.wallet(member).await?;
        // A member who is down first gets to say whether they spend a life.
        if bout.stored.fight.is_won().is_some() && bout.aid_on_offer(&cx.tx, wallet).is_none() {
            settle(cx, request, member, &mut bout).await?;
        }
        fights::save(&mut cx.tx, member, &bout.stored)?;
    }
    Ok(Reply::Update(show(cx, member, &bout).await?))
}

pub async fn use_aid(
    cx: &mut Context,
    request: &Request,
    UseAid { bout: id, item }: UseAid,
) -> Result<Reply> {
    let Some((member, mut bout)) = load(cx, request, BoutKind::Paid).await? else {
        return go_home(cx, request).await;
    };
    let wallet = cx.tx.wallet(member).await?;
    if bout.stored.id == id && bout.aid_on_offer(&cx.tx, wallet) == Some(item) {
        let tx = &mut cx.tx;
        let mut me = Gladiator::load(tx, member).await?;
        me.career.aid.fill(AID, tx.now, tx.settings.today(tx.now));
        me.career.aid.take();
        tx.spend(member, item, 1, AID_USED, bout.stored.game).await??;
        match item {
            Item::Lives => bout.stored.fight.revive(),
            _ => bout.stored.fight.is_shielded = true,
        }
        me.save(tx).await?;
        bout.career = me.career;
        fights::save(tx, member, &bout.stored)?;
    }
    Ok(Reply::Update(show(cx, member, &bout).await?))
}

pub async fn ask_to_give_up(
    cx: &mut Context,
    request: &Request,
    AskToGiveUp { bout: id }: AskToGiveUp,
) -> Result<Reply> {
    let Some((member, bout)) = load(cx, request, BoutKind::Paid).await? else {
        return go_home(cx, request).await;
    };
    Ok(Reply::Update(match bout.stored.id == id && !bout.stored.details.is_over {
        true => view::give_up_question(&cx.locale, &bout),
        false => show(cx, member, &bout).await?,
    }))
}

/// Gives a bout up, or accepts the defeat of a member who is down.
pub async fn give_up(cx: &mut Context, request: &Request, GiveUp { bout: id }: GiveUp) -> Result<Reply> {
    let Some((member, mut bout)) = load(cx, request, BoutKind::Paid).await? else {
        return go_home(cx, request).await;
    };
    if bout.stored.id == id && !bout.stored.details.is_over {
        bout.stored.fight.has_given_up = bout.stored.fight.is_won().is_none();
        bout.stored.dice.latest = request.id;
        settle(cx, request, member, &mut bout).await?;
        fights::save(&mut cx.tx, member, &bout.stored)?;
    }
    Ok(Reply::Update(show(cx, member, &bout).await?))
}

async fn go_home(cx: &mut Context, request: &Request) -> Result<Reply> {
    Ok(Reply::Update(home::screen(cx, request).await?))
}

/// Ends a bout. A paid one brings its experience, star, coins and drop.
async fn settle(cx: &mut Context, request: &Request, member: MemberKey, bout: &mut LoadedBout) -> Result<()> {
    let StoredFight { game, dice, fight, details, .. } = &mut bout.stored;
    details.is_over = true;
    if details.kind == BoutKind::Practice {
        return Ok(());
    }
    let tx = &mut cx.tx;
    tx.get_or_create_member(&request.caller).await?;
    let mut me = Gladiator::load(tx, member).await?;
    let new_weapon = WeaponId(stables::new_ids(tx, 1).await?);
    let gains = me.career.settle((details.opponent, fight), &mut me.stable, new_weapon, dice);
    let is_won = fight.is_won() == Some(true);
    let coins = if is_won { details.prize } else { 0 };
    let overflow = tx.gain(member, Item::Coins, coins, BOUT_WON, *game).await?;
    let weapon = gains.loot.and_then(|loot| me.stable.weapons.iter().find(|it| it.find() == Some(loot.find)));
    details.earnings = Some(Earnings { gains, coins, overflow, weapon: weapon.map(|weapon| weapon.id) });
    if fight.is_shielded {
        // The shield stopped nothing, so it counts as unused.
        tx.gain(member, Item::Shields, 1, AID_USED, *game).await?;
        me.career.aid.left = AID.most;
    }
    if gains.star.is_some() {
        store::rank(tx, member, &me.career).await?;
    }
    me.save(tx).await?;

    let found = gains.loot.filter(|_| me.career.found.len() > bout.career.found.len()).map(|loot| loot.find);
    let milestones = [
        (is_won, Milestone::new("bout-won")),
        (fight.best_run() >= GOOD_RUN, Milestone::new("good-run")),
        (details.opponent.is_champion() && gains.star == Some(1), Milestone::new("champion-beaten")),
        (gains.star.is_some() && me.career.stars() == ALL_STARS, Milestone::new("all-stars")),
        (found.is_some(), Milestone::new("find")),
        (found.is_some_and(|find| find.rarity() == Rarity::Legendary), Milestone::new("legendary-find")),
    ];
    for (_, milestone) in milestones.into_iter().filter(|(is_reached, _)| *is_reached) {
        tx.publish(Event::Achieved { member, milestone });
    }
    bout.career = me.career;
    Ok(())
}
