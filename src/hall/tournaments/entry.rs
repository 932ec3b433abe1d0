//! Entering a tournament whose game takes a loadout.

use crate::chat::component::Component;
use crate::chat::reply::{Choice, Menu, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::bold;
use crate::hall::components::PickLoadout;
use crate::hall::context::Context;
use crate::hall::error::{Result, ensure, unknown};
use crate::hall::options::Picked;
use crate::hall::tables::find::load;
use crate::hall::tables::loadouts::{LoadoutChoice, Loadouts, OwnedLoadout};
use crate::hall::tables::messages::{save_and_redraw, update};
use crate::hall::tables::seating::sit_down;
use crate::rules::ids::MemberKey;
use crate::rules::member::Member;
use crate::rules::table::{Loadout, Player};
use crate::store::{StoredTable, Tx};
use crate::{localised, say};

/// The loadout that the host named, or else their first.
pub async fn hosts_loadout(
    tx: &mut Tx,
    loadouts: &dyn Loadouts,
    host: MemberKey,
    named: Option<&str>,
) -> Result<Loadout> {
    match named {
        Some(typed) => loadouts.enter(tx, host, LoadoutChoice::Typed(typed)).await,
        None => Ok(owned_loadouts(tx, loadouts, host).await?.swap_remove(0).loadout),
    }
}

/// Seats a member who has one loadout, and asks one who has several to pick.
pub(in crate::hall) async fn offer_loadouts(
    cx: &mut Context,
    request: &Request,
    table: &mut StoredTable,
    loadouts: &dyn Loadouts,
    me: Member,
) -> Result<Reply> {
    let owned = owned_loadouts(&mut cx.tx, loadouts, me.key).await?;
    if let [only] = &owned[..] {
        sit_down(cx, request, table, Player::seated(me).with(Some(only.loadout.clone()))).await?;
        return update(cx, request, table);
    }
    let locale = cx.callers_locale();
    let choices =
        owned.into_iter().map(|it| Choice { label: it.label, value: it.loadout.id.to_string() }).collect();
    let menu = Menu {
        id: PickLoadout { game: table.id }.id(),
        placeholder: locale.say(&loadouts.prompts().placeholder),
        choices,
    };
    Ok(Reply::Private(Message::plain(locale.say(&loadouts.prompts().question)).menu(menu)))
}

pub(in crate::hall) async fn pick_loadout(
    cx: &mut Context,
    request: &Request,
    PickLoadout { game }: PickLoadout,
) -> Result<Reply> {
    let choice = LoadoutChoice::Picked(request.picked()?);
    let me = cx.tx.get_or_create_member(&request.caller).await?;
    let table = &mut load(&mut cx.tx, game).await?;
    let kind = cx.registry.tables.get(&table.kind)?;
    let loadouts = kind.spec.loadouts.as_ref().filter(|_| kind.is_tournament()).ok_or_else(unknown)?;
    ensure(table.seat_of(request.caller.id).is_none(), || localised!("already-in"))?;
    let loadout = loadouts.enter(&mut cx.tx, me.key, choice).await?;
    let entered = say!(cx.locale, "tournament-entered", piece = bold(&loadout.name));
    sit_down(cx, request, table, Player::seated(me).with(Some(loadout))).await?;
    save_and_redraw(&mut cx.tx, table)?;
    Ok(Reply::Update(Message::plain(entered)))
}

/// A member's loadouts. Refuses if there are none, so the list is never empty.
async fn owned_loadouts(tx: &mut Tx, loadouts: &dyn Loadouts, owner: MemberKey) -> Result<Vec<OwnedLoadout>> {
    let owned = loadouts.owned(tx, owner).await?;
    ensure(!owned.is_empty(), || loadouts.prompts().none_owned)?;
    Ok(owned)
}
