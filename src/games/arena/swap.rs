//! A duellist's secret change of weapon, before their first move.

use super::components::{AskToSwap, SwapWeapon};
use super::lists::described;
use super::rules::duel::{Duel, Swap};
use super::rules::{Arena, FighterId, Owner, Weapon, WeaponId};
use super::store;
use crate::chat::component::Component;
use crate::chat::limits;
use crate::chat::reply::{Choice, Menu, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::shorten;
use crate::hall::tables::{find, play};
use crate::hall::{Context, Picked, Result, ensure, unknown};
use crate::rules::ids::GameId;
use crate::rules::outcome::Seat;
use crate::rules::table::Player;
use crate::store::{StoredTable, Tx};
use crate::{localised, say};

pub async fn ask(cx: &mut Context, request: &Request, AskToSwap { game }: AskToSwap) -> Result<Reply> {
    let (table, _, seat) = still_allowed(cx, request, game).await?;
    let arena = store::load(&mut cx.tx, table.venue.parent_channel).await?;
    let locale = &cx.locale;
    let weapons: Vec<&Weapon> = within_reach(&arena, &table.players[seat]).collect();
    ensure(weapons.iter().any(|weapon| weapon.holder.is_none()), || localised!("swap-none"))?;
    let choice = |weapon: &Weapon| {
        let kind = localised!("weapon-kind", kind = weapon.kind.to_string());
        let label = say!(
            locale,
            "swap-choice",
            name = &*weapon.name,
            kind = kind,
            power = weapon.power,
            is_held = weapon.holder.is_some()
        );
        Choice { label: shorten(&label, limits::ID), value: weapon.id.to_string() }
    };
    let menu = Menu {
        id: SwapWeapon { game }.id(),
        placeholder: say!(locale, "swap-menu"),
        choices: weapons.into_iter().map(choice).collect(),
    };
    Ok(Reply::Private(Message::plain(say!(locale, "swap-question")).menu(menu)))
}

pub async fn pick(cx: &mut Context, request: &Request, SwapWeapon { game }: SwapWeapon) -> Result<Reply> {
    let picked = request.picked::<WeaponId>()?;
    let (mut table, mut duel, seat) = still_allowed(cx, request, game).await?;
    let arena = store::load(&mut cx.tx, table.venue.parent_channel).await?;
    let weapon = within_reach(&arena, &table.players[seat])
        .find(|weapon| weapon.id == picked)
        .ok_or_else(|| localised!("swap-gone"))?;
    duel.swaps[seat] =
        weapon.holder.is_none().then_some(Swap { weapon: weapon.id, kind: weapon.kind, power: weapon.power });
    play::save_unseen(&mut cx.tx, &mut table, &duel)?;
    let described = described(&cx.locale, &weapon.name, weapon.kind, weapon.power);
    Ok(Reply::Update(Message::plain(say!(
        cx.locale,
        "swap-done",
        weapon = described,
        is_held = weapon.holder.is_some()
    ))))
}

/// Drops a swap whose weapon has gone since it was chosen. That can happen because the armory, which would give
/// the swap away, is not changed before round 1.
pub async fn drop_lapsed(tx: &mut Tx, table: &StoredTable, duel: &mut Duel) -> Result<()> {
    if duel.stances.is_empty() && duel.swaps.iter().any(Option::is_some) {
        let arena = store::load(tx, table.venue.parent_channel).await?;
        for (swap, player) in duel.swaps.iter_mut().zip(&table.players) {
            swap.take_if(|swap| !within_reach(&arena, player).any(|weapon| weapon.id == swap.weapon));
        }
    }
    Ok(())
}

/// Records the swaps in the armory, once round 1 has revealed them.
pub async fn hand_over(tx: &mut Tx, table: &mut StoredTable, swaps: [Option<Swap>; 2]) -> Result<()> {
    for (seat, swap) in swaps.into_iter().enumerate().filter_map(|(seat, swap)| Some((seat, swap?))) {
        let mut arena = store::load(tx, table.venue.parent_channel).await?;
        if let Some(loadout) = &mut table.players[seat].loadout {
            arena.hand(swap.weapon, FighterId(loadout.id.0));
            loadout.equipment = arena.weapon_of(FighterId(loadout.id.0)).map(|weapon| weapon.name.clone());
        }
        store::save(tx, &mut arena);
    }
    Ok(())
}

async fn still_allowed(
    cx: &mut Context,
    request: &Request,
    game: GameId,
) -> Result<(StoredTable, Duel, Seat)> {
    let table = find::load(&mut cx.tx, game).await?;
    let kind = cx.registry.tables.get(&table.kind)?;
    let seat = table
        .seat_of(request.caller.id)
        .ok_or_else(|| kind.view(&table, &cx.callers_locale()).not_a_player())?;
    let duel: Duel = find::state_of(&table)?.ok_or_else(unknown)?;
    ensure(duel.may_swap(seat) && !table.is_over(), || localised!("swap-too-late"))?;
    Ok((table, duel, seat))
}

/// The weapons that a player can choose: the one that their fighter holds, and their own that nobody holds.
fn within_reach<'a>(arena: &'a Arena, player: &Player) -> impl Iterator<Item = &'a Weapon> + use<'a> {
    let owner = player.key().map(Owner::Member);
    let fighter = player.loadout.as_ref().map(|loadout| FighterId(loadout.id.0));
    arena.weapons.iter().filter(move |weapon| match weapon.holder {
        None => Some(weapon.owner) == owner,
        holder => holder == fighter,
    })
}
