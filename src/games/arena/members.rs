//! `/arena`

use jiff::SignedDuration;

use super::components::{Armory, Fighters};
use super::duel::loadout;
use super::rules::duel::Duel;
use super::{lists, property, show, store, suggest};
use crate::chat::reply::Reply;
use crate::chat::request::Request;
use crate::hall::tables::{Game, Offer, defaults, messages, opening};
use crate::hall::{Accepts, Command, Context, Error, Options, Result, command, group};
use crate::rules::stakes::STAKE;
use crate::rules::table::Player;

pub fn declare() -> Command {
    let own_fighter = Accepts::suggested(suggest::own_fighters);
    let own = [
        command("fighters", fighters).reads_only(),
        command("armory", armory).reads_only(),
        command("rules", rules).reads_only(),
        command("duel", duel)
            .required("fighter", own_fighter.clone())
            .required("opponent", Accepts::suggested(suggest::opponents))
            .optional("stake", STAKE),
        command("board", board),
        property::declare_recruit(),
        command("retire", property::dismiss).required("fighter", own_fighter.clone()),
        property::declare_forge(),
    ];
    let handling = property::declare_handling(
        Accepts::suggested(suggest::own_weapons),
        own_fighter.clone(),
        own_fighter,
    );
    group("arena", own.into_iter().chain(handling))
}

async fn fighters(cx: &mut Context, request: &Request) -> Result<Reply> {
    Ok(Reply::Public(lists::fighters(
        &cx.locale,
        &store::load(&mut cx.tx, request.venue.parent_channel).await?,
        0,
    )))
}

pub async fn turn_fighters(
    cx: &mut Context,
    request: &Request,
    Fighters { page }: Fighters,
) -> Result<Reply> {
    Ok(Reply::Update(lists::fighters(
        &cx.locale,
        &store::load(&mut cx.tx, request.venue.parent_channel).await?,
        page,
    )))
}

async fn armory(cx: &mut Context, request: &Request) -> Result<Reply> {
    Ok(Reply::Public(lists::armory(
        &cx.locale,
        &store::load(&mut cx.tx, request.venue.parent_channel).await?,
        0,
    )))
}

pub async fn turn_armory(cx: &mut Context, request: &Request, Armory { page }: Armory) -> Result<Reply> {
    Ok(Reply::Update(lists::armory(
        &cx.locale,
        &store::load(&mut cx.tx, request.venue.parent_channel).await?,
        page,
    )))
}

async fn rules(cx: &mut Context, request: &Request) -> Result<Reply> {
    Ok(Reply::Public(lists::rules(
        &cx.locale,
        store::load(&mut cx.tx, request.venue.parent_channel).await?.rules,
        false,
    )))
}

/// The caller's duel, or else the channel's show, up to a minute after its betting has closed.
async fn board(cx: &mut Context, request: &Request) -> Result<Reply> {
    let newest = cx.tx.newest_of_group(request.venue.channel, show::GROUP).await?;
    let show =
        newest.filter(|show| !show.is_over() || cx.tx.now < show.changed_at + SignedDuration::from_mins(1));
    match (defaults::show_board::<Duel>(cx, request).await, show) {
        (Err(Error::Refused(_)), Some(mut show)) => messages::post(cx, request, &mut show),
        (shown, _) => shown,
    }
}

async fn duel(cx: &mut Context, request: &Request) -> Result<Reply> {
    let terms = opening::staked(request)?;
    let arena = store::load(&mut cx.tx, request.venue.parent_channel).await?;
    let mine = loadout(arena.fighter_named(request.need("fighter")?)?);
    let theirs = loadout(arena.fighter_named(request.need("opponent")?)?);
    // The duel itself finds out who plays the opponent.
    let players = vec![
        Player::seated(cx.tx.get_or_create_member(&request.caller).await?).with(Some(mine)),
        Player::computer().with(Some(theirs)),
    ];
    opening::open(cx, request, &Duel::spec().kind, Offer { terms, players }).await
}
