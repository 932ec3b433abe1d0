//! `/profile`

use strum::IntoEnumIterator;

use super::card::ProfileCard;
use super::{achievements, titles};
use crate::chat::colour;
use crate::chat::picture::Picture;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, escape, joined, lines};
use crate::features::imports::store as import_store;
use crate::hall::balances::coins;
use crate::hall::components::Shortcut;
use crate::hall::{Context, MaybeMember, Ranks, Result};
use crate::render::Portrait;
use crate::rules::ids::{ChannelId, MemberKey};
use crate::rules::leaderboard::{Record, Scope};
use crate::rules::member::Member;
use crate::{localised, say};

pub async fn profile(
    cx: &mut Context,
    request: &Request,
    MaybeMember { member }: MaybeMember,
) -> Result<Reply> {
    let person = member.as_ref().unwrap_or(&request.caller);
    let member = cx.tx.find(person.id).await?;
    let mut wallet = import_store::opening_wallet(&mut cx.tx, person.id).await?;
    let mut streak = 0;
    // Someone who has no account gets no avatar, because they may have asked to be forgotten.
    let mut pictured = None;
    if let Some(member) = member {
        let account = cx.tx.account(member).await?.clone();
        wallet = account.wallet();
        streak = account.gift.map_or(0, |gift| gift.streak_on(cx.tx.now, &cx.tx.settings.zone));
        pictured = Some(Member { avatar: person.avatar.clone(), ..account.member });
    }
    let ratings = ratings(cx, request.venue.parent_channel, member).await?;
    let records = records(cx, member).await?;

    let name = cx.tx.shown_name(person).await?;
    let (title, style) = titles::worn(cx, member).await?;
    let progress = achievements::progress(&mut cx.tx, &cx.registry.achievements, member).await?;
    let badges: Vec<bool> = progress.iter().map(|(it, done)| *done == it.times).collect();
    let rating_tiles = rating_tiles(cx, request.venue.parent_channel, member).await?;
    let sections = match member {
        Some(member) => cx.sections("profile", member).await?,
        None => Vec::new(),
    };
    let figure = sections.iter().find_map(|section| section.figure.clone());
    let locale = &cx.locale;
    let badges_caption =
        say!(locale, "profile-badges", won = badges.iter().filter(|won| **won).count(), all = badges.len());
    let text = lines([
        joined([bold(&name), title.as_deref().map(escape).unwrap_or_default()], " · "),
        say!(locale, "profile-summary", coins = coins(wallet.coins), streak = streak),
        format!("🏅 {badges_caption}"),
        lines(sections.into_iter().map(|section| section.text)),
    ]);
    let own = [
        (say!(locale, "profile-tile-wallet"), locale.number(wallet.coins)),
        (say!(locale, "profile-tile-streak"), locale.number(streak)),
    ];
    let tiles = own.into_iter().chain(rating_tiles).collect();
    let card = ProfileCard {
        portrait: Portrait::of(pictured.as_ref(), &name),
        figure,
        title,
        style,
        tiles,
        badges,
        badges_caption,
    };
    let badges = Shortcut::new("achievements", "🏅", localised!("profile-button-achievements"));
    let leaderboard = Shortcut::new("leaderboard", "🏆", localised!("profile-button-leaderboard"));
    let message = Message::card(colour::HALL, say!(locale, "profile-title"), text)
        .field(say!(locale, "profile-ratings", season = cx.tx.settings.season), ratings)
        .field(say!(locale, "profile-records"), records)
        .picture(Picture::new(card, locale, &say!(locale, "profile-alt", member = &name)))
        .buttons([leaderboard.button(locale), badges.button(locale), Shortcut::help().button(locale)]);
    Ok(Reply::Public(message))
}

/// The title and the figure of each server-wide rating that the member has.
async fn rating_tiles(
    cx: &mut Context,
    parent_channel: ChannelId,
    member: Option<MemberKey>,
) -> Result<Vec<(String, String)>> {
    let mut tiles = Vec::new();
    for board in cx.registry.leaderboards.iter().filter(|it| it.ranks == Ranks::MembersByRating) {
        if let Some(member) = member
            && let Some(line) =
                cx.tx.placing(&board.name, board.source, Scope::Server, parent_channel, member).await?
        {
            tiles.push((cx.locale.say(&board.title), cx.locale.number(line.score)));
        }
    }
    Ok(tiles)
}

async fn ratings(cx: &mut Context, parent_channel: ChannelId, member: Option<MemberKey>) -> Result<String> {
    let locale = &cx.locale;
    let mut shown = Vec::new();
    for leaderboard in cx.registry.leaderboards.iter().filter(|it| it.ranks == Ranks::MembersByRating) {
        let mut places = Vec::new();
        for scope in Scope::iter() {
            if let Some(member) = member
                && let Some(line) = cx
                    .tx
                    .placing(&leaderboard.name, leaderboard.source, scope, parent_channel, member)
                    .await?
            {
                places.push(say!(
                    locale,
                    "profile-rating",
                    scope = scope.to_string(),
                    rating = line.score,
                    place = line.place
                ));
            }
        }
        let places = if places.is_empty() { say!(locale, "profile-unrated") } else { joined(places, " · ") };
        shown.push(format!("{}: {places}", locale.say(&leaderboard.title)));
    }
    Ok(lines(shown))
}

async fn records(cx: &mut Context, member: Option<MemberKey>) -> Result<String> {
    let records = match member {
        Some(member) => cx.tx.records(member).await?,
        None => Vec::new(),
    };
    let shown = lines(records.into_iter().filter_map(|(kind, Record { wins, draws, losses })| {
        let game = &cx.registry.tables.get(&kind).ok()?.spec.title;
        Some(say!(cx.locale, "profile-record", game = game, wins = wins, draws = draws, losses = losses))
    }));
    Ok(if shown.is_empty() { say!(cx.locale, "profile-no-games") } else { shown })
}
