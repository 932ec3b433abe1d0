//! `/tournament`

use strum::{Display, EnumIter, EnumString};

use super::context::{Cx, Options, Result, ensure, unknown};
use super::tables::begin::champion;
use super::tables::{self, lobby, settle};
use crate::chat::declare::{Accepts, Command, command};
use crate::chat::reply::Reply;
use crate::chat::request::Call;
use crate::rules::arena::property::ensure_owned;
use crate::rules::arena::{Fighter, Owner};
use crate::rules::gathering::{Chair, Member, Terms};
use crate::rules::ids::{FighterId, GameId};
use crate::rules::sitting::Kind;
use crate::rules::stakes::STAKE;
use crate::store::StoredTable;
use crate::views::{self, tournament as says};

const KINDS: [Kind; 2] = [Kind::PayDayTournament, Kind::DuelTournament];

#[derive(Clone, Copy, PartialEq, Eq, Display, EnumString, EnumIter)]
#[strum(serialize_all = "lowercase")]
enum Discipline {
    PayDay,
    Duels,
}

pub fn declare() -> Command {
    command("tournament", "A knockout for 3 to 64 members").with([
        command("start", "Open a tournament's lobby")
            .required("game", "What its matches are", Accepts::one_of::<Discipline>())
            .optional("stake", "Coins that each entrant puts in the pot", STAKE)
            .optional("fighter", "For duels, the fighter with whom you enter", Accepts::Suggested),
        command("bracket", "Show this channel's tournament again"),
        command("cancel", "Call this channel's tournament off, with refunds"),
    ])
}

pub async fn run(cx: &mut Cx<'_>, call: &Call) -> Result<Reply> {
    match (call.subcommand.as_str(), tables::running_here(cx, KINDS).await?) {
        ("start", None) => start(cx, call).await,
        ("start", Some(running)) => Err(views::lobby::occupied(&running).into()),
        ("bracket", None) => {
            let last =
                cx.tx.last_tournament(cx.request.place.channel).await?.ok_or_else(says::none_running)?;
            Ok(Reply::Public(views::table::board(&*tables::load(cx.tx, last).await?)))
        }
        (_, None) => Err(says::none_running().into()),
        ("bracket", Some(mut running)) => tables::post(cx, &mut running),
        ("cancel", Some(running)) => cancel(cx, &running).await,
        _ => unknown(),
    }
}

async fn start(cx: &mut Cx<'_>, call: &Call) -> Result<Reply> {
    let (me, terms) = (cx.me().await?, Terms { stake: lobby::stake(call)?, ..Terms::default() });
    if call.choice("game")? != Some(Discipline::Duels) {
        return lobby::open(cx, Kind::PayDayTournament, terms, Chair::taken_by(me), None).await;
    }
    let arena = cx.tx.arena(cx.home()).await?;
    let fighter = match call.get("fighter") {
        Some(typed) => arena.fighter_named(typed)?,
        None => *fit_fighters(&arena.fighters, &me).first().ok_or_else(says::no_fighter)?,
    };
    let chair = chair_for(me, fighter)?;
    lobby::open(cx, Kind::DuelTournament, terms, chair, None).await
}

async fn cancel(cx: &mut Cx<'_>, tournament: &StoredTable) -> Result<Reply> {
    lobby::ensure_host(cx, tournament)?;
    // Otherwise a host who is losing could take the pot off the table.
    ensure(cx.is_manager() || tournament.is_lobby() || tournament.pot() == 0, says::too_late_to_cancel)?;
    settle::stop(cx.tx, &[tournament.id]).await?;
    Ok(Reply::Public(views::table::board(&*tables::load(cx.tx, tournament.id).await?)))
}

/// A member with one fighter enters with it. One with several is asked which.
pub async fn offer_fighters(cx: &mut Cx<'_>, table: &mut StoredTable, me: Member) -> Result<Reply> {
    let arena = cx.tx.arena(table.place.home).await?;
    match fit_fighters(&arena.fighters, &me)[..] {
        [] => Err(says::no_fighter().into()),
        [only] => {
            lobby::take_chair(cx, table, chair_for(me, only)?).await?;
            tables::update(cx, table)
        }
        ref several => Ok(Reply::Private(says::pick_fighter(table.id, several))),
    }
}

pub async fn enter_with(cx: &mut Cx<'_>, game: GameId, fighter: FighterId) -> Result<Reply> {
    let (me, mut table) = (cx.me().await?, tables::load(cx.tx, game).await?);
    if table.kind != Kind::DuelTournament {
        return unknown();
    }
    ensure(table.seat_of(cx.request.caller.id).is_none(), views::lobby::already_in)?;
    let arena = cx.tx.arena(table.place.home).await?;
    let fighter = arena.fighter(fighter)?;
    lobby::take_chair(cx, &mut table, chair_for(me, fighter)?).await?;
    tables::save_and_redraw(cx.tx, &mut table)?;
    Ok(Reply::Update(says::entered(&fighter.name)))
}

fn fit_fighters<'a>(fighters: &'a [Fighter], owner: &Member) -> Vec<&'a Fighter> {
    fighters
        .iter()
        .filter(|fighter| fighter.owner == Owner::Member(owner.key) && fighter.ensure_fit().is_ok())
        .collect()
}

fn chair_for(owner: Member, fighter: &Fighter) -> Result<Chair> {
    ensure_owned(Owner::Member(owner.key), fighter.owner, &fighter.name)?;
    fighter.ensure_fit()?;
    Ok(Chair::taken_by(owner).with(champion(fighter)))
}
