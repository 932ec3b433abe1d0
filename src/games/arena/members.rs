//! `/arena`

use jiff::SignedDuration;

use super::components::{Armory, Fighters};
use super::loadouts::loadout;
use super::lookup::{self, Among};
use super::property::{Forge, Recruit};
use super::rules::Thing;
use super::rules::duel::Duel;
use super::rules::property::Actor;
use super::store::Owner;
use super::{duel_skills, lists, property, show, store};
use crate::chat::reply::Reply;
use crate::chat::request::Request;
use crate::hall::tables::{Game, defaults, messages, opening};
use crate::hall::{Command, Context, Error, Result, command, group, suggested};
use crate::rules::stakes::STAKE;
use crate::rules::table::{Offer, Player, TableOptions};
use crate::{localised, options};

options! {
    struct Challenge {
        fighter: Option<String> = suggested(lookup::own_fighters),
        opponent: Option<String> = suggested(lookup::opponents),
        stake: Option<i64> = STAKE,
    }
    struct OwnFighter { fighter: String = suggested(lookup::own_fighters) }
    struct Arm { weapon: String = suggested(lookup::own_weapons), fighter: String = suggested(lookup::own_fighters) }
    struct Destroy { weapon: String = suggested(lookup::own_weapons) }
}

pub fn declare() -> Command {
    let subcommands = [
        command("fighters", fighters).reads_only(),
        command("armory", armory).reads_only(),
        command("rules", rules).reads_only(),
        command("duel", duel),
        command("skills", duel_skills::show).reads_only().private(),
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
    Ok(Reply::Public(lists::page(cx, request.venue.parent_channel, Thing::Fighter, 0).await?))
}

pub async fn turn_fighters(cx: &mut Context, request: &Request, to: Fighters) -> Result<Reply> {
    Ok(Reply::Update(lists::page(cx, request.venue.parent_channel, Thing::Fighter, to.page).await?))
}

async fn armory(cx: &mut Context, request: &Request) -> Result<Reply> {
    Ok(Reply::Public(lists::page(cx, request.venue.parent_channel, Thing::Weapon, 0).await?))
}

pub async fn turn_armory(cx: &mut Context, request: &Request, to: Armory) -> Result<Reply> {
    Ok(Reply::Update(lists::page(cx, request.venue.parent_channel, Thing::Weapon, to.page).await?))
}

async fn rules(cx: &mut Context, request: &Request) -> Result<Reply> {
    let rules = store::rules(&mut cx.tx, request.venue.parent_channel).await?;
    Ok(Reply::Public(lists::rules(&cx.locale, rules, false)))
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

/// With no fighter named, the caller's gladiator fights. With no opponent named, the computer's trainer does.
async fn duel(cx: &mut Context, request: &Request, challenge: Challenge) -> Result<Reply> {
    let me = cx.tx.get_or_create_member(&request.caller).await?;
    let mine = match &challenge.fighter {
        Some(typed) => {
            let (stable, id) = lookup::fighter(cx, request, Among::Own, typed).await?;
            loadout(stable.fighter(id)?)
        }
        None => {
            let stable = store::load(&mut cx.tx, Owner::Member(me.key)).await?;
            loadout(stable.gladiator().ok_or_else(|| localised!("duel-no-fighter"))?)
        }
    };
    let mut rival = Player::computer();
    if let Some(typed) = &challenge.opponent {
        let (stable, id) = lookup::fighter(cx, request, Among::Others, typed).await?;
        if let Some(owner) = stable.owner.member() {
            rival = Player::challenged(cx.tx.account(owner).await?.member.clone());
        }
        rival.loadout = Some(loadout(stable.fighter(id)?));
    }
    let players = vec![Player::seated(me).with(Some(mine)), rival];
    let offer = Offer { options: TableOptions::staking(challenge.stake), players };
    opening::open(cx, request, &Duel::spec().kind, offer).await
}

async fn recruit(cx: &mut Context, request: &Request, recruit: Recruit) -> Result<Reply> {
    property::recruit(cx, request, Actor::Member, recruit).await
}

async fn retire(cx: &mut Context, request: &Request, named: OwnFighter) -> Result<Reply> {
    property::dismiss(cx, request, Actor::Member, &named.fighter).await
}

async fn forge(cx: &mut Context, request: &Request, forge: Forge) -> Result<Reply> {
    property::forge(cx, request, Actor::Member, forge).await
}

async fn arm(cx: &mut Context, request: &Request, Arm { weapon, fighter }: Arm) -> Result<Reply> {
    property::arm(cx, request, Actor::Member, &weapon, &fighter).await
}

async fn disarm(cx: &mut Context, request: &Request, named: OwnFighter) -> Result<Reply> {
    property::disarm(cx, request, Actor::Member, &named.fighter).await
}

async fn destroy(cx: &mut Context, request: &Request, Destroy { weapon }: Destroy) -> Result<Reply> {
    property::destroy(cx, request, Actor::Member, &weapon).await
}
