//! `/profile`

use strum::IntoEnumIterator;

use crate::chat::colour;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, joined, lines};
use crate::hall::balances::coins;
use crate::hall::controls::Shortcut;
use crate::hall::{Accepts, Context, Feature, Options, Ranks, Result, command};
use crate::rules::ids::{ChannelId, MemberKey};
use crate::rules::leaderboard::{Record, Scope};
use crate::{phrase, say};

pub fn feature() -> Feature {
    Feature::new().command(command("profile", profile).optional("member", Accepts::Member).reads_only())
}

async fn profile(cx: &mut Context, request: &Request) -> Result<Reply> {
    let person = request.member("member")?.unwrap_or(&request.caller);
    let (member, mut wallet, mut streak) = (cx.tx.find(person.id).await?, cx.tx.opening_wallet(person.id), 0);
    if let Some(member) = member {
        let account = cx.tx.account(member).await?.clone();
        wallet = account.wallet();
        streak = account.gift.map_or(0, |gift| gift.streak_on(cx.tx.now, &cx.tx.settings.zone));
    }
    let (ratings, records) = (ratings(cx, request.venue.home, member).await?, records(cx, member).await?);

    let words = &cx.words;
    let text = lines([
        bold(&person.name),
        say!(words, "profile-summary", coins = coins(wallet.coins), streak = streak),
    ]);
    let leaderboard = Shortcut::new("leaderboard", "🏆", phrase!("profile-button-leaderboard"));
    let message = Message::card(colour::HALL, say!(words, "profile-title"), text)
        .field(say!(words, "profile-ratings", season = cx.tx.settings.season), ratings)
        .field(say!(words, "profile-records"), records)
        .buttons([leaderboard.button(words), Shortcut::help().button(words)]);
    Ok(Reply::Public(message))
}

async fn ratings(cx: &mut Context, home: ChannelId, member: Option<MemberKey>) -> Result<String> {
    let (words, mut shown) = (&cx.words, Vec::new());
    for leaderboard in cx.directory.leaderboards.iter().filter(|it| it.ranks == Ranks::MembersByRating) {
        let mut places = Vec::new();
        for scope in Scope::iter() {
            if let Some(member) = member
                && let Some(line) = cx.tx.placing(&leaderboard.name, scope, home, member).await?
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
