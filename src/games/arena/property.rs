//! The subcommands that `/arena` and `/caesar` share. A member pays and owns; Caesar acts for the house.

use super::duel::switch;
use super::messages::{ArenaChange, changed};
use super::rules::combat::WeaponKind;
use super::rules::{Arena, HEALTH, Owner, POWER, STRENGTH};
use super::store;
use crate::chat::reply::Reply;
use crate::chat::request::Request;
use crate::hall::{Accepts, Command, Context, Options, Result, command};
use crate::input::name::Name;
use crate::localised;
use crate::rules::tags::Reason;
use crate::rules::wallet::Item;

pub const RECRUITED: Reason = Reason::new("recruit");
pub const FORGED: Reason = Reason::new("forge");

pub fn declare_recruit() -> Command {
    command("recruit", recruit)
        .required("name", Accepts::Text)
        .required("strength", STRENGTH)
        .required("health", HEALTH)
}

pub fn declare_forge() -> Command {
    command("forge", forge)
        .required("name", Accepts::Text)
        .required("kind", Accepts::one_of::<WeaponKind>(|value| localised!("choice-weapon", value = value)))
        .required("power", POWER)
}

/// Given what each option suggests.
pub fn declare_handling(weapon: Accepts, fighter: Accepts, armed_fighter: Accepts) -> [Command; 3] {
    [
        command("arm", arm).required("weapon", weapon.clone()).required("fighter", fighter),
        command("disarm", disarm).required("fighter", armed_fighter),
        command("destroy", destroy).required("weapon", weapon),
    ]
}

async fn recruit(cx: &mut Context, request: &Request) -> Result<Reply> {
    change(cx, request, |arena, actor| {
        let name = Name::new(request.need("name")?)?;
        Ok(ArenaChange::Recruited(arena.recruit(
            actor,
            name,
            request.need("strength")?,
            request.need("health")?,
        )?))
    })
    .await
}

async fn forge(cx: &mut Context, request: &Request) -> Result<Reply> {
    change(cx, request, |arena, actor| {
        let name = Name::new(request.need("name")?)?;
        Ok(ArenaChange::Forged(arena.forge(
            actor,
            name,
            request.need_choice("kind")?,
            request.need("power")?,
        )?))
    })
    .await
}

async fn arm(cx: &mut Context, request: &Request) -> Result<Reply> {
    let weapon = request.need("weapon")?;
    let fighter = request.need("fighter")?;
    change(cx, request, |arena, actor| Ok(ArenaChange::Armed(arena.arm(actor, weapon, fighter)?))).await
}

async fn disarm(cx: &mut Context, request: &Request) -> Result<Reply> {
    change(cx, request, |arena, actor| {
        Ok(ArenaChange::Disarmed(arena.disarm(actor, request.need("fighter")?)?))
    })
    .await
}

async fn destroy(cx: &mut Context, request: &Request) -> Result<Reply> {
    change(cx, request, |arena, actor| {
        Ok(ArenaChange::Destroyed(arena.destroy(actor, request.need("weapon")?)?))
    })
    .await
}

pub async fn dismiss(cx: &mut Context, request: &Request) -> Result<Reply> {
    change(cx, request, |arena, actor| {
        Ok(ArenaChange::Dismissed(arena.dismiss(actor, request.need("fighter")?)?))
    })
    .await
}

pub async fn muster_legion(cx: &mut Context, request: &Request) -> Result<Reply> {
    change(cx, request, |arena, _| Ok(ArenaChange::Mustered(arena.muster_legion()?))).await
}

async fn change(
    cx: &mut Context,
    request: &Request,
    make: impl FnOnce(&mut Arena, Owner) -> Result<ArenaChange>,
) -> Result<Reply> {
    let actor = actor(cx, request).await?;
    if let Some(name) = request.option("name") {
        cx.ensure_allowed(&[name]).await?;
    }
    let mut arena = store::load(&mut cx.tx, request.venue.parent_channel).await?;
    let change = make(&mut arena, actor)?;
    if let Some((member, price)) = actor.member().zip(change.price()) {
        let reason = if matches!(change, ArenaChange::Recruited(_)) { RECRUITED } else { FORGED };
        cx.tx.spend(member, Item::Coins, price, reason, None).await??;
    }
    store::save(&mut cx.tx, &mut arena);
    Ok(Reply::Public(changed(&cx.locale, &arena, actor, &change)))
}

/// Caesar may put his arena in order while it is switched off.
async fn actor(cx: &mut Context, request: &Request) -> Result<Owner> {
    if request.call().is_some_and(|call| call.command == "caesar") {
        return Ok(Owner::House);
    }
    cx.ensure_on(&switch(), request.venue.parent_channel).await?;
    Ok(Owner::Member(cx.tx.get_or_create_member(&request.caller).await?.key))
}
