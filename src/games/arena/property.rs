//! The subcommands that `/arena` and `/caesar` share.

use super::messages::{ArenaChange, changed};
use super::rules::combat::WeaponKind;
use super::rules::{Arena, HEALTH, Owner, POWER, STRENGTH};
use super::store;
use crate::chat::reply::Reply;
use crate::chat::request::Request;
use crate::hall::{Context, EnumChoice, Error, Result};
use crate::i18n::LocalisedText;
use crate::input::name::Name;
use crate::rules::tags::Reason;
use crate::rules::wallet::Item;
use crate::{localised, options};

pub const RECRUITED: Reason = Reason::new("recruit");
pub const FORGED: Reason = Reason::new("forge");

options! {
    pub struct Recruit { name: Name, strength: i64 = STRENGTH, health: i64 = HEALTH }
    pub struct Forge { name: Name, kind: WeaponKind, power: i64 = POWER }
}

/// For whom a command acts. A member pays and owns, and Caesar acts for the house.
#[derive(Clone, Copy)]
pub enum Actor {
    Caller,
    House,
}

pub async fn recruit(cx: &mut Context, request: &Request, actor: Actor, recruit: Recruit) -> Result<Reply> {
    let Recruit { name, strength, health } = recruit;
    cx.ensure_allowed(&[&name]).await?;
    change(cx, request, actor, |arena, owner| {
        arena.recruit(owner, name, strength, health).map(ArenaChange::Recruited)
    })
    .await
}

pub async fn forge(cx: &mut Context, request: &Request, actor: Actor, forge: Forge) -> Result<Reply> {
    let Forge { name, kind, power } = forge;
    cx.ensure_allowed(&[&name]).await?;
    change(cx, request, actor, |arena, owner| arena.forge(owner, name, kind, power).map(ArenaChange::Forged))
        .await
}

pub async fn arm(
    cx: &mut Context,
    request: &Request,
    actor: Actor,
    weapon: &str,
    fighter: &str,
) -> Result<Reply> {
    change(cx, request, actor, |arena, owner| arena.arm(owner, weapon, fighter).map(ArenaChange::Armed)).await
}

pub async fn disarm(cx: &mut Context, request: &Request, actor: Actor, fighter: &str) -> Result<Reply> {
    change(cx, request, actor, |arena, owner| arena.disarm(owner, fighter).map(ArenaChange::Disarmed)).await
}

pub async fn destroy(cx: &mut Context, request: &Request, actor: Actor, weapon: &str) -> Result<Reply> {
    change(cx, request, actor, |arena, owner| arena.destroy(owner, weapon).map(ArenaChange::Destroyed)).await
}

pub async fn dismiss(cx: &mut Context, request: &Request, actor: Actor, fighter: &str) -> Result<Reply> {
    change(cx, request, actor, |arena, owner| arena.dismiss(owner, fighter).map(ArenaChange::Dismissed)).await
}

pub async fn muster_legion(cx: &mut Context, request: &Request) -> Result<Reply> {
    change(cx, request, Actor::House, |arena, _| arena.muster_legion().map(ArenaChange::Mustered)).await
}

async fn change<Fault: Into<Error>>(
    cx: &mut Context,
    request: &Request,
    actor: Actor,
    make: impl FnOnce(&mut Arena, Owner) -> Result<ArenaChange, Fault>,
) -> Result<Reply> {
    let owner = match actor {
        Actor::Caller => Owner::Member(cx.tx.get_or_create_member(&request.caller).await?.key),
        Actor::House => Owner::House,
    };
    let mut arena = store::load(&mut cx.tx, request.venue.parent_channel).await?;
    let change = make(&mut arena, owner).map_err(Into::into)?;
    if let Some((member, price)) = owner.member().zip(change.price()) {
        let reason = if matches!(change, ArenaChange::Recruited(_)) { RECRUITED } else { FORGED };
        cx.tx.spend(member, Item::Coins, price, reason, None).await??;
    }
    store::save(&mut cx.tx, &mut arena);
    Ok(Reply::Public(changed(&cx.locale, &arena, owner, &change)))
}

impl EnumChoice for WeaponKind {
    fn label(value: String) -> LocalisedText {
        localised!("choice-weapon", value = value)
    }
}
