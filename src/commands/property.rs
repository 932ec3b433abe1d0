//! The subcommands that `/arena` and `/caesar` share. A member pays and owns; Caesar acts for the house.

use super::context::{Cx, Error, Options, Result, unknown};
use crate::chat::declare::{Accepts, Command, command};
use crate::chat::reply::Reply;
use crate::chat::request::Call;
use crate::rules::arena::combat::WeaponKind;
use crate::rules::arena::property::{FIGHTER_PRICE, weapon_price};
use crate::rules::arena::{HEALTH, Owner, POWER, STRENGTH};
use crate::rules::name::Name;
use crate::rules::wallet::{Item, Reason};
use crate::views::arena::{Change, changed};

pub fn recruit(description: &'static str) -> Command {
    command("recruit", description)
        .required("name", "Up to 32 characters", Accepts::Text)
        .required("strength", "Adds to every blow", STRENGTH)
        .required("health", "How much they can take", HEALTH)
}

pub fn forge(description: &'static str) -> Command {
    command("forge", description)
        .required("name", "Up to 32 characters", Accepts::Text)
        .required(
            "kind",
            "Melee beats ranged, ranged beats magic, magic beats melee",
            Accepts::one_of::<WeaponKind>(),
        )
        .required("power", "Adds to every blow", POWER)
}

pub fn handling() -> [Command; 3] {
    [
        command("arm", "Hand a weapon to a fighter")
            .required("weapon", "Which weapon", Accepts::Suggested)
            .required("fighter", "Who gets it", Accepts::Suggested),
        command("disarm", "Put a fighter's weapon back in the armory").required(
            "fighter",
            "Whose",
            Accepts::Suggested,
        ),
        command("destroy", "Melt a weapon down").required("weapon", "Which weapon", Accepts::Suggested),
    ]
}

pub async fn run(cx: &mut Cx<'_>, call: &Call, actor: Owner) -> Result<Reply> {
    let mut arena = cx.tx.arena(cx.home()).await?;
    let name = || Ok::<_, Error>(Name::new(call.need("name")?)?);
    let change = match call.subcommand.as_str() {
        "recruit" => {
            Change::Recruited(arena.recruit(actor, name()?, call.need("strength")?, call.need("health")?)?)
        }
        "forge" => {
            Change::Forged(arena.forge(actor, name()?, call.need_choice("kind")?, call.need("power")?)?)
        }
        "arm" => Change::Armed(arena.arm(actor, call.need("weapon")?, call.need("fighter")?)?),
        "disarm" => arena
            .disarm(actor, call.need("fighter")?)
            .map(|(fighter, weapon)| Change::Disarmed(fighter, weapon))?,
        "destroy" => arena
            .destroy(actor, call.need("weapon")?)
            .map(|(weapon, holder)| Change::Destroyed(weapon, holder))?,
        "retire" | "dismiss" => arena
            .dismiss(actor, call.need("fighter")?)
            .map(|(fighter, left)| Change::Dismissed(fighter, left))?,
        "legion" => Change::Mustered(arena.muster_legion()?),
        _ => return unknown(),
    };
    let bill = match &change {
        Change::Recruited(_) => Some((FIGHTER_PRICE, Reason::Recruit)),
        Change::Forged(weapon) => Some((weapon_price(weapon.power), Reason::Forge)),
        _ => None,
    };
    if let Some((member, (price, reason))) = actor.member().zip(bill) {
        cx.tx.spend(member, Item::Coins, price, reason, None).await??;
    }
    cx.tx.save_arena(&mut arena);
    Ok(Reply::Public(changed(actor, &change)))
}
