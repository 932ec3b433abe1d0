//! `/arena`

use jiff::SignedDuration;

use super::components::{Armory, Fighters};
use super::duel::loadout;
use super::property::{Actor, Forge, Recruit};
use super::rules::duel::Duel;
use super::{lists, property, show, store, suggest};
use crate::chat::reply::Reply;
use crate::chat::request::Request;
use crate::hall::tables::{Game, defaults, messages, opening};
use crate::hall::{Command, Context, Error, Result, command, group, suggested};
use crate::options;
use crate::rules::stakes::STAKE;
use crate::rules::table::{Offer, Player, TableOptions};

options! {
    struct Challenge {
        fighter: String = suggested(suggest::own_fighters),
        opponent: String = suggested(suggest::opponents),
        stake: Option<i64> = STAKE,
    }
    struct OwnFighter { fighter: String = suggested(suggest::own_fighters) }
    struct Arm { weapon: String = suggested(suggest::own_weapons), fighter: String = suggested(suggest::own_fighters) }
    struct Destroy { weapon: String = suggested(suggest::own_weapons) }
}

pub fn declare() -> Command {
    let subcommands = [
        command("fighters", fighters).reads_only(),
        command("armory", armory).reads_only(),
        command("rules", rules).reads_only(),
        command("duel", duel),
        command("board", board).while_off(),
    ];
    let property = [
        command("recruit", recruit),
        command("retire", retire),
        command("forge", forge),
        command("arm", arm),
        command("disarm", disarm),
        command("destroy", destroy),
    ];
    group("arena", subcommands.into_iter().chain(property.map(Command::starting_play)))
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

/// Reposts the caller's duel, or else the channel's show until a minute after its betting has closed.
async fn board(cx: &mut Context, request: &Request) -> Result<Reply> {
    let newest = cx.tx.newest_of_group(request.venue.channel, show::GROUP).await?;
    let show =
        newest.filter(|show| !show.is_over() || cx.tx.now < show.changed_at + SignedDuration::from_mins(1));
    match (defaults::show_board::<Duel>(cx, request).await, show) {
        (Err(Error::Refused(_)), Some(mut show)) => messages::post(cx, request, &mut show),
        (shown, _) => shown,
    }
}

async fn duel(cx: &mut Context, request: &Request, challenge: Challenge) -> Result<Reply> {
    let options = TableOptions::staking(challenge.stake);
    let arena = store::load(&mut cx.tx, request.venue.parent_channel).await?;
    let mine = loadout(arena.fighter_named(&challenge.fighter)?);
    let theirs = loadout(arena.fighter_named(&challenge.opponent)?);
    // The computer is a placeholder: the duel's `check_offer` finds out who plays the opponent.
    let players = vec![
        Player::seated(cx.tx.get_or_create_member(&request.caller).await?).with(Some(mine)),
        Player::computer().with(Some(theirs)),
    ];
    opening::open(cx, request, &Duel::spec().kind, Offer { options, players }).await
}

async fn recruit(cx: &mut Context, request: &Request, recruit: Recruit) -> Result<Reply> {
    property::recruit(cx, request, Actor::Caller, recruit).await
}

async fn retire(cx: &mut Context, request: &Request, named: OwnFighter) -> Result<Reply> {
    property::dismiss(cx, request, Actor::Caller, &named.fighter).await
}

async fn forge(cx: &mut Context, request: &Request, forge: Forge) -> Result<Reply> {
    property::forge(cx, request, Actor::Caller, forge).await
}

async fn arm(cx: &mut Context, request: &Request, Arm { weapon, fighter }: Arm) -> Result<Reply> {
    property::arm(cx, request, Actor::Caller, &weapon, &fighter).await
}

async fn disarm(cx: &mut Context, request: &Request, named: OwnFighter) -> Result<Reply> {
    property::disarm(cx, request, Actor::Caller, &named.fighter).await
}

async fn destroy(cx: &mut Context, request: &Request, Destroy { weapon }: Destroy) -> Result<Reply> {
    property::destroy(cx, request, Actor::Caller, &weapon).await
}
