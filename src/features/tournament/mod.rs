//! `/tournament`

mod options;

use self::options::{StartTournament, TournamentGame, tournaments};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::features::rewards::choice;
use crate::hall::tables::{TOURNAMENTS, TableKinds, compose, find, messages, opening, play, seating, settle};
use crate::hall::tournaments::entry;
use crate::hall::tournaments::spec::GROUP;
use crate::hall::{Command, Context, Feature, HelpBlurb, HelpPage, Result, command, ensure, group};
use crate::i18n::{Argument, Locale, or_list};
use crate::rules::bracket::{MAX_ENTRANTS, MIN_ENTRANTS};
use crate::rules::table::{Offer, Player, TableOptions};
use crate::store::StoredTable;
use crate::{localised, say};

pub fn feature() -> Feature {
    Feature::optional(TOURNAMENTS.as_str(), localised!("tournaments"))
        .command(declare())
        .help_page(HelpPage {
            name: "tournament".to_owned(),
            emoji: "🏆",
            title: localised!("tournaments"),
            lesson: |locale, kinds| {
                say!(
                    locale,
                    "tournament-lesson",
                    games = games(locale, kinds),
                    fewest = MIN_ENTRANTS,
                    most = MAX_ENTRANTS
                )
            },
            starter: None,
            on_first_page: None,
        })
        .help_blurb(HelpBlurb {
            emoji: "🏆",
            title: localised!("tournaments"),
            command: "tournament start".to_owned(),
            tagline: |locale, kinds| say!(locale, "tournament-tagline", games = games(locale, kinds)),
            is_for_company: true,
        })
}

fn games(locale: &Locale, kinds: &TableKinds) -> Argument {
    let names = tournaments(kinds).filter_map(|kind| kind.spec.tournament.as_ref());
    let names: Vec<String> = names.map(|names| locale.say(&names.matches)).collect();
    if names.is_empty() { localised!("tournament-no-games").into() } else { or_list(&names) }
}

fn declare() -> Command {
    let under_way =
        [command("bracket", bracket), command("leave", leave).private(), command("cancel", cancel)];
    group("tournament", [command("start", start)].into_iter().chain(under_way.map(Command::while_off)))
}

async fn start(cx: &mut Context, request: &Request, asked: StartTournament) -> Result<Reply> {
    opening::idle_game(cx, request.venue.channel, GROUP).await?;
    let me = cx.tx.get_or_create_member(&request.caller).await?;
    let mut options = TableOptions::staking(asked.stake);
    options.reward = choice::offered(cx, request, asked.reward).await?.map(|reward| reward.label());
    options.prize_coins = choice::offered_coins(cx, request, asked.coins)?;
    let TournamentGame(kind) = asked.game;
    let loadout = match &kind.spec.loadouts {
        Some(loadouts) => {
            let named = asked.loadouts.of(&**loadouts);
            Some(entry::hosts_loadout(&mut cx.tx, &**loadouts, me.key, named).await?)
        }
        None => None,
    };
    opening::open(
        cx,
        request,
        &kind.spec.kind,
        Offer { options, players: vec![Player::seated(me).with(loadout)] },
    )
    .await
}

/// The channel's newest tournament. A thread that has had none gets its parent channel's, since matches have threads.
async fn newest(cx: &mut Context, request: &Request) -> Result<StoredTable> {
    let mut tables = find::newest_in(&mut cx.tx, request.venue.channel, GROUP).await?;
    if tables.is_empty() {
        tables = find::newest_in(&mut cx.tx, request.venue.parent_channel, GROUP).await?;
    }
    let newest = find::callers_or_first(tables, request.caller.id);
    Ok(newest.ok_or_else(|| localised!("tournament-none"))?)
}

async fn running(cx: &mut Context, request: &Request) -> Result<StoredTable> {
    Ok(Some(newest(cx, request).await?)
        .filter(|it| !it.is_over())
        .ok_or_else(|| localised!("tournament-none"))?)
}

async fn bracket(cx: &mut Context, request: &Request) -> Result<Reply> {
    match newest(cx, request).await? {
        above if above.venue.channel != request.venue.channel => {
            let board = compose::board_in(cx, &above, &cx.callers_locale())?;
            Ok(Reply::Private(Message { rows: Vec::new(), ..board }))
        }
        finished if finished.is_over() => Ok(Reply::Public(compose::board_in(cx, &finished, &cx.locale)?)),
        mut running => messages::post(cx, request, &mut running),
    }
}

async fn leave(cx: &mut Context, request: &Request) -> Result<Reply> {
    let tournament = running(cx, request).await?;
    let user = request.caller.id;
    let entrant = &tournament.players[tournament.seat_of(user).ok_or_else(|| localised!("not-in"))?];
    let me = entrant.key().filter(|_| entrant.active).ok_or_else(|| localised!("tournament-already-out"))?;
    for (game, _) in cx.tx.games_of(me, Some(tournament.venue.channel)).await? {
        if find::load(&mut cx.tx, game).await?.state.parent.is_some_and(|(parent, _)| parent == tournament.id)
        {
            play::withdraw_member(cx, game, user).await?;
        }
    }
    play::withdraw_member(cx, tournament.id, user).await?;
    Ok(Reply::Private(Message::plain(say!(cx.locale, "tournament-left", has_begun = !tournament.is_lobby()))))
}

async fn cancel(cx: &mut Context, request: &Request) -> Result<Reply> {
    let tournament = running(cx, request).await?;
    seating::act_as_host(cx, request, &tournament)?;
    // Otherwise a host who is losing could cancel to keep the pot or the reward from the winner.
    if !tournament.is_lobby() && (tournament.pot() > 0 || tournament.state.options.has_a_managers_prize()) {
        ensure(cx.is_manager(request), || localised!("tournament-has-pot"))?;
        cx.log_as_manager(request);
    }
    settle::stop(cx, &[tournament.id]).await?;
    let cancelled = find::load(&mut cx.tx, tournament.id).await?;
    Ok(Reply::Public(compose::board(cx, &cancelled)?))
}
