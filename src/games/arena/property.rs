//! Making, arming and removing fighters and weapons, for `/arena` and `/caesar` alike.

use super::components::{ConfirmDestroy, ConfirmDismiss};
use super::lookup::{self, ANY, Among};
use super::messages::{self, ArenaChange};
use super::rules::combat::WeaponKind;
use super::rules::house::LEGION_IDS;
use super::rules::property::{Actor, FIGHTER_PRICE, HEALTH, POWER, STRENGTH, ensure_distinct};
use super::rules::{Build, FighterId, Thing, Weapon, WeaponId};
use super::store::rosters::{self, Filter};
use super::store::{self, Owner, StoredStable};
use super::words;
use crate::chat::component::Component;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::hall::{Context, EnumChoice, Result, ensure};
use crate::i18n::LocalisedText;
use crate::input::name::Name;
use crate::rules::ids::{ChannelId, MemberKey};
use crate::rules::tags::Reason;
use crate::rules::wallet::Item;
use crate::store::Tx;
use crate::{localised, options};

pub const RECRUITED: Reason = Reason::new("recruit");
pub const FORGED: Reason = Reason::new("forge");
pub const MELTED: Reason = Reason::new("melt");

options! {
    pub struct Recruit { name: Name, strength: i64 = STRENGTH, health: i64 = HEALTH }
    pub struct Forge { name: Name, kind: WeaponKind, power: i64 = POWER }
}

/// Refuses a name for a member's fighter that is blocked, or that another fighter in reach has.
pub async fn ensure_name_is_free(
    cx: &mut Context,
    parent_channel: ChannelId,
    name: &str,
    renamed: Option<FighterId>,
) -> Result<()> {
    cx.ensure_allowed(&[name]).await?;
    let mut others = rosters::of_members(&mut cx.tx, Thing::Fighter).await?;
    others.retain(|other| Some(FighterId(other.id)) != renamed);
    others.extend(rosters::of_house(&mut cx.tx, Thing::Fighter, parent_channel, Filter::All).await?);
    Ok(ensure_distinct(Thing::Fighter, name, others.iter().map(|other| &*other.name))?)
}

/// Pays a member for a weapon that they have melted down.
pub async fn pay_for_melting(tx: &mut Tx, member: MemberKey, weapon: &Weapon) -> Result<()> {
    tx.gain(member, Item::Coins, weapon.melt_value(), MELTED, None).await?;
    Ok(())
}

/// The stable into which an actor's new fighters and weapons go.
async fn own_stable(cx: &mut Context, request: &Request, actor: Actor) -> Result<StoredStable> {
    let owner = match actor {
        Actor::Member => Owner::Member(cx.tx.get_or_create_member(&request.caller).await?.key),
        Actor::Caesar => Owner::House(request.venue.parent_channel),
    };
    Ok(store::load(&mut cx.tx, owner).await?)
}

fn reach(actor: Actor) -> Among {
    if actor == Actor::Caesar { ANY } else { Among::Own }
}

pub async fn recruit(cx: &mut Context, request: &Request, actor: Actor, recruit: Recruit) -> Result<Reply> {
    let Recruit { name, strength, health } = recruit;
    cx.ensure_allowed(&[&name]).await?;
    let mut stable = own_stable(cx, request, actor).await?;
    let id = FighterId(store::new_ids(&mut cx.tx, 1).await?);
    let fighter = stable.recruit(actor, id, name, Build { strength, health })?;
    if let Some(member) = stable.owner.member() {
        ensure_name_is_free(cx, request.venue.parent_channel, &fighter.name, None).await?;
        cx.tx.spend(member, Item::Coins, FIGHTER_PRICE, RECRUITED, None).await??;
    }
    Ok(Reply::Public(save(cx, actor, stable, ArenaChange::Recruited(fighter)).await?))
}

pub async fn forge(cx: &mut Context, request: &Request, actor: Actor, forge: Forge) -> Result<Reply> {
    cx.ensure_allowed(&[&forge.name]).await?;
    let mut stable = own_stable(cx, request, actor).await?;
    let id = WeaponId(store::new_ids(&mut cx.tx, 1).await?);
    let weapon = stable.forge(actor, id, forge.name, (forge.kind, forge.power))?;
    if let Some(member) = stable.owner.member() {
        cx.tx.spend(member, Item::Coins, weapon.spent, FORGED, None).await??;
    }
    Ok(Reply::Public(save(cx, actor, stable, ArenaChange::Forged(weapon)).await?))
}

pub async fn arm(
    cx: &mut Context,
    request: &Request,
    actor: Actor,
    weapon: &str,
    fighter: &str,
) -> Result<Reply> {
    let (armory, weapon) = lookup::weapon(cx, request, reach(actor), weapon).await?;
    let (mut stable, fighter) = lookup::fighter(cx, request, reach(actor), fighter).await?;
    ensure(armory.owner == stable.owner, || localised!("arena-other-owner"))?;
    let change = ArenaChange::Armed(stable.arm(weapon, fighter)?);
    Ok(Reply::Public(save(cx, actor, stable, change).await?))
}

pub async fn disarm(cx: &mut Context, request: &Request, actor: Actor, fighter: &str) -> Result<Reply> {
    let (mut stable, fighter) = lookup::fighter(cx, request, reach(actor), fighter).await?;
    let change = ArenaChange::Disarmed(stable.disarm(fighter)?);
    Ok(Reply::Public(save(cx, actor, stable, change).await?))
}

pub async fn destroy(cx: &mut Context, request: &Request, actor: Actor, weapon: &str) -> Result<Reply> {
    let (mut stable, weapon) = lookup::weapon(cx, request, reach(actor), weapon).await?;
    let destroyed = stable.destroy(weapon)?;
    match (actor, stable.owner.member()) {
        (Actor::Caesar, Some(owner)) => {
            let name = words::weapon_name(&cx.callers_locale(), &destroyed.0);
            return ask_first(cx, owner, &name, &ConfirmDestroy { owner, weapon }).await;
        }
        (Actor::Member, Some(member)) => pay_for_melting(&mut cx.tx, member, &destroyed.0).await?,
        (_, None) => {}
    }
    Ok(Reply::Public(save(cx, actor, stable, ArenaChange::Destroyed(destroyed)).await?))
}

pub async fn dismiss(cx: &mut Context, request: &Request, actor: Actor, fighter: &str) -> Result<Reply> {
    let (mut stable, fighter) = lookup::fighter(cx, request, reach(actor), fighter).await?;
    let dismissed = stable.dismiss(fighter)?;
    if let (Actor::Caesar, Some(owner)) = (actor, stable.owner.member()) {
        return ask_first(cx, owner, &dismissed.0.name, &ConfirmDismiss { owner, fighter }).await;
    }
    Ok(Reply::Public(save(cx, actor, stable, ArenaChange::Dismissed(dismissed)).await?))
}

async fn ask_first(
    cx: &mut Context,
    owner: MemberKey,
    name: &str,
    confirm: &(impl Component + Sync),
) -> Result<Reply> {
    let owner = cx.tx.account(owner).await?.member.name.clone();
    Ok(Reply::Private(messages::confirm_removal(&cx.callers_locale(), name, &owner, confirm)))
}

pub async fn confirm_destroy(cx: &mut Context, _: &Request, asked: ConfirmDestroy) -> Result<Reply> {
    let mut stable = store::load(&mut cx.tx, Owner::Member(asked.owner)).await?;
    let destroyed = stable.destroy(asked.weapon)?;
    cx.audit_entry.after("weapon", words::weapon_name(&cx.servers_locale, &destroyed.0)).subject =
        Some(asked.owner);
    Ok(Reply::Update(save(cx, Actor::Caesar, stable, ArenaChange::Destroyed(destroyed)).await?))
}

pub async fn confirm_dismiss(cx: &mut Context, _: &Request, asked: ConfirmDismiss) -> Result<Reply> {
    let mut stable = store::load(&mut cx.tx, Owner::Member(asked.owner)).await?;
    let dismissed = stable.dismiss(asked.fighter)?;
    cx.audit_entry.after("fighter", &*dismissed.0.name).subject = Some(asked.owner);
    Ok(Reply::Update(save(cx, Actor::Caesar, stable, ArenaChange::Dismissed(dismissed)).await?))
}

pub async fn muster_legion(cx: &mut Context, request: &Request) -> Result<Reply> {
    let mut house = own_stable(cx, request, Actor::Caesar).await?;
    let change = ArenaChange::Mustered(house.muster_legion(store::new_ids(&mut cx.tx, LEGION_IDS).await?)?);
    Ok(Reply::Public(save(cx, Actor::Caesar, house, change).await?))
}

/// Saves a changed stable, and returns the message that reports the change.
async fn save(
    cx: &mut Context,
    actor: Actor,
    mut stable: StoredStable,
    change: ArenaChange,
) -> Result<Message> {
    store::save(&mut cx.tx, &mut stable);
    let owner = match stable.owner.member().filter(|_| actor == Actor::Caesar) {
        Some(member) => Some(cx.tx.account(member).await?.member.name.clone()),
        None => None,
    };
    Ok(messages::changed(&cx.locale, actor, owner.as_deref(), &change))
}

impl EnumChoice for WeaponKind {
    fn label(value: String) -> LocalisedText {
        localised!("choice-weapon", value = value)
    }
}
