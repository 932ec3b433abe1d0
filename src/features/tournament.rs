//! `/tournament`

use std::sync::Arc;

use crate::chat::reply::{Message, Reply};
use crate::chat::request::{Input, Request};
use crate::hall::tables::{
    Offer, TableKind, TableKinds, find, messages, opening, play, seating, settle, show,
};
use crate::hall::tournaments::entry;
use crate::hall::tournaments::spec::GROUP;
use crate::hall::{
    Accepts, Command, Context, Directory, Feature, Options, Pitch, Result, Topic, command, ensure, group,
    suggestions, unknown,
};
use crate::rules::bracket::{FEWEST_ENTRANTS, MOST_ENTRANTS};
use crate::rules::stakes::STAKE;
use crate::rules::table::Player;
use crate::store::StoredTable;
use crate::words::{Argument, Words, or_list};
use crate::{phrase, say};

pub fn feature() -> Feature {
    Feature::new()
        .listing_command(declare)
        .topic(Topic {
            name: "tournament".to_owned(),
            emoji: "🏆",
            title: phrase!("tournaments"),
            lesson: |words, kinds| {
                say!(
                    words,
                    "tournament-lesson",
                    games = games(words, kinds),
                    fewest = FEWEST_ENTRANTS,
                    most = MOST_ENTRANTS
                )
            },
            starter: None,
            on_first_page: None,
        })
        .pitch(Pitch {
            emoji: "🏆",
            title: phrase!("tournaments"),
            command: "tournament start".to_owned(),
            tagline: |words, kinds| say!(words, "tournament-tagline", games = games(words, kinds)),
        })
}

fn tournaments(kinds: &TableKinds) -> impl Iterator<Item = &Arc<TableKind>> {
    kinds.iter().filter(|kind| kind.is_tournament())
}

fn choice(kind: &TableKind) -> &'static str {
    kind.spec.tournament.as_ref().map_or("", |names| names.choice)
}

fn games(words: &Words, kinds: &TableKinds) -> Argument {
    let names = tournaments(kinds).filter_map(|kind| kind.spec.tournament.as_ref());
    or_list(&names.map(|names| words.say(&names.matches)).collect::<Vec<_>>())
}

fn declare(directory: &Directory) -> Command {
    let mut opener = command("start", start)
        .required(
            "game",
            Accepts::listed(tournaments(&directory.tables).map(|kind| (choice(kind), &kind.spec.title))),
        )
        .optional("stake", STAKE);
    for pieces in tournaments(&directory.tables).filter_map(|kind| kind.spec.pieces.as_ref()) {
        opener = opener.optional(pieces.option(), Accepts::suggested(suggest_pieces));
    }
    group(
        "tournament",
        [
            opener.offering_a_reward(),
            command("bracket", bracket),
            command("leave", leave).private(),
            command("cancel", cancel),
        ],
    )
}

/// A button names no game, and gets the first.
async fn start(cx: &mut Context, request: &Request) -> Result<Reply> {
    opening::idle_game(cx, request.venue.channel, GROUP).await?;
    let (me, terms) = (cx.tx.enrol(&request.caller).await?, opening::terms_asked(cx, request).await?);
    let named =
        request.listed("game", |name| tournaments(&cx.directory.tables).find(|kind| choice(kind) == name))?;
    let kind = named.or(tournaments(&cx.directory.tables).next()).ok_or_else(unknown)?.clone();
    let piece = match &kind.spec.pieces {
        Some(pieces) => Some(entry::hosts_piece(&mut cx.tx, request, &**pieces, me.key).await?),
        None => None,
    };
    opening::open(
        cx,
        request,
        &kind.spec.kind,
        Offer { terms, players: vec![Player::seated(me).with(piece)] },
    )
    .await
}

/// The newest one here. In a thread that has had none, it is that of the thread's channel, whose matches have threads.
async fn newest(cx: &mut Context, request: &Request) -> Result<StoredTable> {
    let mut tables = find::newest_in(&mut cx.tx, request.venue.channel, GROUP).await?;
    if tables.is_empty() {
        tables = find::newest_in(&mut cx.tx, request.venue.home, GROUP).await?;
    }
    let newest = find::callers_or_first(tables, request.caller.id);
    Ok(newest.ok_or_else(|| phrase!("tournament-none"))?)
}

async fn running(cx: &mut Context, request: &Request) -> Result<StoredTable> {
    Ok(Some(newest(cx, request).await?)
        .filter(|it| !it.is_over())
        .ok_or_else(|| phrase!("tournament-none"))?)
}

async fn bracket(cx: &mut Context, request: &Request) -> Result<Reply> {
    match newest(cx, request).await? {
        above if above.venue.channel != request.venue.channel => {
            Ok(Reply::Private(Message { rows: Vec::new(), ..show::board(cx, &above)? }))
        }
        finished if finished.is_over() => Ok(Reply::Public(show::board(cx, &finished)?)),
        mut running => messages::post(cx, request, &mut running),
    }
}

async fn leave(cx: &mut Context, request: &Request) -> Result<Reply> {
    let (tournament, user) = (running(cx, request).await?, request.caller.id);
    let entrant = &tournament.players[tournament.seat_of(user).ok_or_else(|| phrase!("not-in"))?];
    let me = entrant.key().filter(|_| entrant.active).ok_or_else(|| phrase!("tournament-already-out"))?;
    for (game, _) in cx.tx.games_of(me, Some(tournament.venue.channel)).await? {
        if find::load(&mut cx.tx, game).await?.state.parent.is_some_and(|(parent, _)| parent == tournament.id)
        {
            play::walk_out(cx, game, user).await?;
        }
    }
    play::walk_out(cx, tournament.id, user).await?;
    Ok(Reply::Private(Message::plain(say!(cx.words, "tournament-left", has_begun = !tournament.is_lobby()))))
}

async fn cancel(cx: &mut Context, request: &Request) -> Result<Reply> {
    let tournament = running(cx, request).await?;
    seating::act_as_host(cx, request, &tournament)?;
    // Otherwise a host who is losing could take the pot or the reward off the table.
    if !tournament.is_lobby() && (tournament.pot() > 0 || tournament.state.terms.reward.is_some()) {
        ensure(cx.is_manager(request), || phrase!("tournament-has-pot"))?;
        cx.log_as_manager(request);
    }
    settle::stop(cx, &[tournament.id]).await?;
    let cancelled = find::load(&mut cx.tx, tournament.id).await?;
    Ok(Reply::Public(show::board(cx, &cancelled)?))
}

async fn suggest_pieces(cx: &mut Context, request: &Request) -> Result<Reply> {
    let Input::Autocomplete { option, typed, .. } = &request.input else { return Err(unknown().into()) };
    let all_pieces = tournaments(&cx.directory.tables).filter_map(|kind| kind.spec.pieces.clone());
    let pieces = all_pieces.into_iter().find(|pieces| pieces.option() == option).ok_or_else(unknown)?;
    let owned = match cx.tx.find(request.caller.id).await? {
        Some(me) => pieces.owned(&mut cx.tx, request.venue.home, me).await?,
        None => Vec::new(),
    };
    Ok(suggestions(typed, owned.iter().map(|owned| &*owned.piece.name)))
}
