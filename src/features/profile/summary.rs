//! `/profile`

use strum::IntoEnumIterator;

use super::card::ProfileCard;
use super::{achievements, titles};
use crate::chat::colour;
use crate::chat::picture::Picture;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, escape, joined, lines};
use crate::hall::balances::coins;
use crate::hall::controls::Shortcut;
use crate::hall::{Context, Options, Ranks, Result};
use crate::paint::text::name_or_place;
use crate::rules::ids::{ChannelId, MemberKey};
use crate::rules::leaderboard::{Record, Scope};
use crate::{phrase, say};

pub async fn profile(cx: &mut Context, request: &Request) -> Result<Reply> {
    let person = request.member("member")?.unwrap_or(&request.caller);
    let (member, mut wallet, mut streak) =
        (cx.tx.find(person.id).await?, cx.tx.opening_wallet(person.id).await?, 0);
    if let Some(member) = member {
        let account = cx.tx.account(member).await?.clone();
        wallet = account.wallet();
        streak = account.gift.map_or(0, |gift| gift.streak_on(cx.tx.now, &cx.tx.settings.zone));
    }
    let (ratings, records) = (ratings(cx, request.venue.home, member).await?, records(cx, member).await?);

    let name = cx.tx.shown_name(person).await?;
    let (title, style) = titles::worn(cx, member).await?;
    let progress = achievements::progress(&mut cx.tx, &cx.directory.achievements, member).await?;
    let badges: Vec<bool> = progress.iter().map(|(it, done)| *done == it.times).collect();
    let (best, words) = (best_figures(cx, request.venue.home, member).await?, &cx.words);
    let badges_caption =
        say!(words, "profile-badges", won = badges.iter().filter(|won| **won).count(), all = badges.len());
    let text = lines([
        joined([bold(&name), title.as_deref().map(escape).unwrap_or_default()], " · "),
        say!(words, "profile-summary", coins = coins(wallet.coins), streak = streak),
        format!("🏅 {badges_caption}"),
        lines(best.iter().filter_map(|it| it.piece_line.clone())),
    ]);
    let own = [
        (say!(words, "profile-tile-wallet"), words.number(wallet.coins)),
        (say!(words, "profile-tile-streak"), words.number(streak)),
    ];
    let tiles = own.into_iter().chain(best.into_iter().map(|it| it.tile)).collect();
    let card = ProfileCard { name: name.clone(), title, style, tiles, badges, badges_caption };
    let badges = Shortcut::new("achievements", "🏅", phrase!("profile-button-achievements"));
    let leaderboard = Shortcut::new("leaderboard", "🏆", phrase!("profile-button-leaderboard"));
    let message = Message::card(colour::HALL, say!(words, "profile-title"), text)
        .field(say!(words, "profile-ratings", season = cx.tx.settings.season), ratings)
        .field(say!(words, "profile-records"), records)
        .picture(Picture::new(card, words, &say!(words, "profile-alt", member = &name)))
        .buttons([leaderboard.button(words), badges.button(words), Shortcut::help().button(words)]);
    Ok(Reply::Public(message))
}

struct BestFigure {
    tile: (String, String),
    /// For the text, which has the ratings already.
    piece_line: Option<String>,
}

/// Their best piece on each leaderboard of pieces, and then their ratings in the whole server.
async fn best_figures(
    cx: &mut Context,
    home: ChannelId,
    member: Option<MemberKey>,
) -> Result<Vec<BestFigure>> {
    let (words, mut figures) = (&cx.words, Vec::new());
    for ranks in [Ranks::Pieces, Ranks::MembersByRating] {
        for board in cx.directory.leaderboards.iter().filter(|it| it.ranks == ranks) {
            let Some(member) = member else { continue };
            let Some(line) = cx.tx.placing(&board.name, board.source, Scope::Server, home, member).await?
            else {
                continue;
            };
            let score = (board.short_score)(&line);
            figures.push(if ranks == Ranks::Pieces {
                let piece_line = say!(
                    words,
                    "profile-piece",
                    board = &board.title,
                    name = bold(&line.name),
                    score = &score
                );
                let label = format!("{} · {}", words.say(&board.title), words.say(&score));
                BestFigure {
                    tile: (label, name_or_place(&line.name, line.place)),
                    piece_line: Some(piece_line),
                }
            } else {
                BestFigure { tile: (words.say(&board.title), words.number(line.score)), piece_line: None }
            });
        }
    }
    Ok(figures)
}

async fn ratings(cx: &mut Context, home: ChannelId, member: Option<MemberKey>) -> Result<String> {
    let (words, mut shown) = (&cx.words, Vec::new());
    for leaderboard in cx.directory.leaderboards.iter().filter(|it| it.ranks == Ranks::MembersByRating) {
        let mut places = Vec::new();
        for scope in Scope::iter() {
            if let Some(member) = member
                && let Some(line) =
                    cx.tx.placing(&leaderboard.name, leaderboard.source, scope, home, member).await?
            {
                places.push(say!(
                    words,
                    "profile-rating",
                    scope = scope.to_string(),
                    rating = line.score,
                    place = line.place
                ));
            }
        }
        let places = if places.is_empty() { say!(words, "profile-unrated") } else { joined(places, " · ") };
        shown.push(format!("{}: {places}", words.say(&leaderboard.title)));
    }
    Ok(lines(shown))
}

async fn records(cx: &mut Context, member: Option<MemberKey>) -> Result<String> {
    let records = match member {
        Some(member) => cx.tx.records(member).await?,
        None => Vec::new(),
    };
    let shown = lines(records.into_iter().filter_map(|(kind, Record { wins, draws, losses })| {
        let game = &cx.directory.tables.get(&kind).ok()?.spec.title;
        Some(say!(cx.words, "profile-record", game = game, wins = wins, draws = draws, losses = losses))
    }));
    Ok(if shown.is_empty() { say!(cx.words, "profile-no-games") } else { shown })
}
