//! Finds the fighter or weapon that a command names, and offers names for autocomplete.

use super::rules::roster::{self, Listed};
use super::rules::{ArenaError, FighterId, Thing, WeaponId};
use super::store::rosters::{self, Filter};
use super::store::{self, Owner, StoredStable};
use super::words;
use crate::chat::reply::Reply;
use crate::chat::request::Request;
use crate::chat::text::bold;
use crate::hall::{Context, Result, suggestions};
use crate::input::name::NotFound;
use crate::localised;

/// Whose fighters or weapons a command can name.
#[derive(Clone, Copy)]
pub enum Among {
    Own,
    /// The house's in this channel, and those of every member but the caller.
    Others,
    Everyone(Filter),
    House(Filter),
}

pub const ANY: Among = Among::Everyone(Filter::All);

async fn list(cx: &mut Context, request: &Request, thing: Thing, among: Among) -> Result<Vec<Listed>> {
    let me = cx.tx.find(request.caller.id).await?;
    let filter = match among {
        Among::Own => {
            let Some(me) = me else { return Ok(Vec::new()) };
            let stable = store::load(&mut cx.tx, Owner::Member(me)).await?;
            let locale = &cx.callers_locale();
            let own = |id, name| Listed { owner: Some(me), id, name };
            return Ok(match thing {
                Thing::Fighter => roster::of_fighters(&stable, me),
                Thing::Weapon => {
                    stable.weapons.iter().map(|it| own(it.id.0, words::weapon_name(locale, it))).collect()
                }
            });
        }
        Among::Others => Filter::All,
        Among::Everyone(filter) | Among::House(filter) => filter,
    };
    let mut roster = rosters::of_house(&mut cx.tx, thing, request.venue.parent_channel, filter).await?;
    if !matches!(among, Among::House(_)) {
        let is_wanted = |entry: &Listed| !matches!(among, Among::Others) || entry.owner != me;
        roster.extend(rosters::of_members(&mut cx.tx, thing).await?.into_iter().filter(is_wanted));
    }
    Ok(roster)
}

/// The stable that holds what was typed, and its id.
async fn find(
    cx: &mut Context,
    request: &Request,
    thing: Thing,
    among: Among,
    typed: &str,
) -> Result<(StoredStable, i64)> {
    let found = match roster::find(&list(cx, request, thing, among).await?, typed).cloned() {
        Ok(found) => found,
        Err(miss @ NotFound::Unknown { .. }) => {
            let elsewhere =
                roster::find(&list(cx, request, thing, ANY).await?, typed).map(|it| bold(&it.name));
            return Err(match (among, elsewhere) {
                (Among::Own, Ok(name)) => localised!("arena-not-yours", name = name).into(),
                (Among::Others, Ok(_)) => localised!("against-oneself").into(),
                (Among::House(_), Ok(name)) => localised!("arena-not-the-houses", fighter = name).into(),
                _ => ArenaError::NotFound(thing, miss).into(),
            });
        }
        Err(miss) => return Err(ArenaError::NotFound(thing, miss).into()),
    };
    Ok((store::load(&mut cx.tx, Owner::of(found.owner, request.venue.parent_channel)).await?, found.id))
}

pub async fn fighter(
    cx: &mut Context,
    request: &Request,
    among: Among,
    typed: &str,
) -> Result<(StoredStable, FighterId)> {
    find(cx, request, Thing::Fighter, among, typed).await.map(|(stable, id)| (stable, FighterId(id)))
}

pub async fn weapon(
    cx: &mut Context,
    request: &Request,
    among: Among,
    typed: &str,
) -> Result<(StoredStable, WeaponId)> {
    find(cx, request, Thing::Weapon, among, typed).await.map(|(stable, id)| (stable, WeaponId(id)))
}

async fn suggest(cx: &mut Context, request: &Request, thing: Thing, among: Among) -> Result<Reply> {
    let labels = roster::labels(&list(cx, request, thing, among).await?);
    Ok(suggestions(request.typed(), labels.iter().map(String::as_str)))
}

macro_rules! suggesters {
    ($($name:ident: $thing:ident, $among:expr;)+) => {$(
        pub async fn $name(cx: &mut Context, request: &Request) -> Result<Reply> {
            suggest(cx, request, Thing::$thing, $among).await
        }
    )+};
}

suggesters! {
    fighters: Fighter, ANY;
    fit_fighters: Fighter, Among::Everyone(Filter::Fit);
    fit_house_fighters: Fighter, Among::House(Filter::Fit);
    condemned_fighters: Fighter, Among::House(Filter::Condemned);
    own_fighters: Fighter, Among::Own;
    opponents: Fighter, Among::Others;
    weapons: Weapon, ANY;
    own_weapons: Weapon, Among::Own;
}
