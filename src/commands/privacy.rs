//! `/privacy`

use super::context::{Cx, Result, unknown};
use super::tables::play::{self, Step};
use super::tables::{knockout, load, lobby, save_and_redraw, settle};
use crate::chat::declare::{Command, command};
use crate::chat::reply::Reply;
use crate::chat::request::Call;
use crate::rules::gathering::{Ending, Phase};
use crate::rules::ids::{GameId, MemberKey, UserId};
use crate::store::{REMEMBERED, Tx};
use crate::views::privacy as says;

pub fn declare() -> Command {
    command("privacy", "Your data in this server").with([
        command("export", "Get everything that is kept about you here, as a JSON file").reads_only(),
        command("forget", "Delete everything that is kept about you here").reads_only(),
    ])
}

pub async fn run(cx: &mut Cx<'_>, call: &Call) -> Result<Reply> {
    let me = cx.tx.find(cx.request.caller.id).await?.ok_or_else(says::nothing_kept)?;
    Ok(Reply::Private(match call.subcommand.as_str() {
        "export" => says::export(serde_json::to_vec_pretty(&cx.tx.export(me).await?)?),
        "forget" => says::confirm_forget(me, REMEMBERED.as_hours()),
        _ => return unknown(),
    }))
}

pub async fn forget(cx: &mut Cx<'_>, member: MemberKey) -> Result<Reply> {
    let user = cx.request.caller.id;
    // The button names one account: a late click must not wipe a newer one.
    match cx.tx.find(user).await? {
        Some(me) if me != member => return Err(says::already_forgotten().into()),
        None => return Ok(Reply::Update(says::forgotten())),
        Some(_) => {}
    }
    // Newest first, so that a tournament's match is forfeited before the tournament is left.
    for (game, _) in cx.tx.games_of(member, None).await?.into_iter().rev() {
        walk_out(cx.tx, game, user).await?;
    }
    for home in cx.tx.arenas_of(member).await? {
        let mut arena = cx.tx.arena(home).await?;
        arena.remove_property_of(member);
        cx.tx.save_arena(&mut arena);
    }
    cx.tx.forget(member, user).await?;
    Ok(Reply::Update(says::forgotten()))
}

async fn walk_out(tx: &mut Tx, game: GameId, user: UserId) -> Result<()> {
    let mut table = load(tx, game).await?;
    let Some(seat) = table.seat_of(user).filter(|_| !table.is_over()) else { return Ok(()) };
    table.chairs[seat].active = false;
    match table.state.phase {
        Phase::Lobby => lobby::vacate(tx, &mut table, seat).await?,
        Phase::Hosted(_) => settle::call_off(tx, &mut table, Ending::Stopped).await?,
        Phase::Knockout(_) => knockout::withdraw(tx, &mut table, seat).await?,
        Phase::Playing(_) => return play::advance_unprompted(tx, &mut table, Step::Resign(seat)).await,
    }
    save_and_redraw(tx, &mut table)
}
