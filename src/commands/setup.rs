//! `/setup`

use jiff::SignedDuration;

use super::context::{Cx, Options, Result, ensure, unknown};
use super::tables::settle;
use crate::chat::declare::{Accepts, Command, command};
use crate::chat::reply::Reply;
use crate::chat::request::Call;
use crate::rules::ids::{GameId, RoleId};
use crate::rules::name::{look_up, split_at_capitals, tidy};
use crate::rules::settings::{Attraction, TURN_SECONDS};
use crate::rules::wallet::{GRANT, Item, Reason, TOP};
use crate::rules::zones;
use crate::views::setup::{self as says, Changed};
use crate::views::{self, refusal};

pub fn declare() -> Command {
    command("setup", "Settings for this server").for_managers().with([
        command("show", "Show the settings").reads_only(),
        command("manager", "Let a role manage the games").optional(
            "role",
            "Which; leave it out for none",
            Accepts::Role,
        ),
        command("timezone", "Set where midnight is, for the daily gift").required(
            "zone",
            "Such as Europe/Rome",
            Accepts::Suggested,
        ),
        command("turn", "Set how long a player has to move").required(
            "seconds",
            "From 10 seconds to a day",
            TURN_SECONDS,
        ),
        command("pictures", "Switch pictures on or off").required(
            "on",
            "False for text alone",
            Accepts::Boolean,
        ),
        command("games", "Switch one game on or off in this channel")
            .required("game", "Which", Accepts::one_of::<Attraction>())
            .required("on", "False to switch it off", Accepts::Boolean),
        command("grant", "Add to a member's wallet, or take from it")
            .required("member", "Whose", Accepts::Member)
            .required("item", "What", Accepts::one_of::<Item>())
            .required("amount", "How many; negative takes", GRANT),
        command("unrank", "Take a typed name off the hosted Candy board").required(
            "name",
            "Which",
            Accepts::Suggested,
        ),
        command("season", "Freeze the leaderboards and start a new season").reads_only(),
        command("stop", "Cancel this channel's games, with refunds").reads_only(),
    ])
}

pub async fn run(cx: &mut Cx<'_>, call: &Call) -> Result<Reply> {
    match call.subcommand.as_str() {
        "show" => Ok(show(cx, &Changed::Nothing)),
        "grant" => grant(cx, call).await,
        "unrank" => unrank(cx, call.need("name")?).await,
        "games" => switch(cx, call.need_choice("game")?, call.need("on")?).await,
        "season" => Ok(Reply::Public(says::confirm_season(cx.tx.settings.season))),
        "stop" => {
            let games = cx.tx.games_in(cx.request.place.channel).await?;
            let (newest, _) = games.last().ok_or_else(says::nothing_to_stop)?;
            Ok(Reply::Private(says::confirm_stop(games.len(), *newest)))
        }
        _ => change(cx, call).await,
    }
}

fn show(cx: &Cx<'_>, changed: &Changed) -> Reply {
    Reply::Private(says::settings(&cx.tx.settings, &cx.switched_off, changed, cx.tx.now))
}

async fn change(cx: &mut Cx<'_>, call: &Call) -> Result<Reply> {
    let everyone = RoleId(cx.tx.server.0);
    let settings = &mut cx.tx.settings;
    let changed = match call.subcommand.as_str() {
        "manager" => {
            settings.manager_role = call.get("role");
            ensure(settings.manager_role != Some(everyone), says::everyone_as_manager)?;
            Changed::Manager
        }
        "timezone" => {
            settings.zone =
                zones::find(call.need("zone")?).map_err(|miss| refusal::not_found("time zone", &miss, ""))?;
            Changed::Zone
        }
        "turn" => {
            settings.turn = SignedDuration::from_secs(TURN_SECONDS.check("seconds", call.need("seconds")?)?);
            Changed::Turn
        }
        "pictures" => {
            settings.pictures = call.need("on")?;
            Changed::Pictures
        }
        _ => return unknown(),
    };
    cx.tx.save_settings().await?;
    Ok(show(cx, &changed))
}

async fn switch(cx: &mut Cx<'_>, game: Attraction, on: bool) -> Result<Reply> {
    cx.switched_off.retain(|other| *other != game);
    cx.switched_off.extend((!on).then_some(game));
    cx.tx.save_switches(cx.request.place.home, &cx.switched_off).await?;
    Ok(show(cx, &Changed::Game(game)))
}

async fn grant(cx: &mut Cx<'_>, call: &Call) -> Result<Reply> {
    let (item, amount) = (call.need_choice("item")?, GRANT.check("amount", call.need("amount")?)?);
    ensure(amount != 0, views::wallet::grant_of_nothing)?;
    let member = cx.tx.enrol(call.member("member")?.ok_or_else(|| refusal::missing("member"))?).await?;
    let held = cx.tx.wallet(member.key).await?.of(item);
    ensure((0..=TOP).contains(&(held + amount)), || {
        views::wallet::grant_out_of_bounds(&member.name, item, held)
    })?;
    if amount > 0 {
        cx.tx.gain(member.key, item, amount, Reason::Grant, None).await?;
    } else {
        cx.tx.spend(member.key, item, -amount, Reason::Grant, None).await??;
    }
    Ok(Reply::Public(views::wallet::granted(&member.name, item, amount, cx.tx.wallet(member.key).await?)))
}

async fn unrank(cx: &mut Cx<'_>, typed: &str) -> Result<Reply> {
    let names = cx.tx.typed_names().await?;
    let found = look_up(&split_at_capitals(&tidy(typed)), names.iter().map(String::as_str));
    let name = &names[found
        .map_err(|miss| refusal::not_found("ranked name", &miss, "The hosted Candy board is empty."))?];
    cx.tx.unrank(name);
    Ok(Reply::Private(says::unranked(name)))
}

/// The button names its season, so a second press can't end the next one.
pub async fn end_season(cx: &mut Cx<'_>, season: i64) -> Result<Reply> {
    ensure(season <= cx.tx.settings.season, refusal::unknown)?;
    if season == cx.tx.settings.season {
        cx.tx.end_season().await?;
    }
    Ok(Reply::Update(says::season_ended(season)))
}

pub async fn stop(cx: &mut Cx<'_>, up_to: GameId) -> Result<Reply> {
    let running = cx.tx.games_in(cx.request.place.channel).await?;
    let games: Vec<GameId> =
        running.into_iter().map(|(game, _)| game).filter(|game| *game <= up_to).collect();
    ensure(!games.is_empty(), says::nothing_to_stop)?;
    Ok(Reply::Update(says::stopped(settle::stop(cx.tx, &games).await?)))
}

pub async fn suggest(cx: &mut Cx<'_>, option: &str, typed: &str) -> Result<Reply> {
    if option == "zone" {
        return Ok(views::suggestions(
            &typed.trim().replace(' ', "_"),
            zones::names().iter().map(String::as_str),
        ));
    }
    Ok(views::suggestions(typed, cx.tx.typed_names().await?.iter().map(String::as_str)))
}
