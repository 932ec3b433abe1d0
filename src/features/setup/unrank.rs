//! `/setup unrank`

use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::bold;
use crate::hall::{Context, Directory, Options, Ranks, Result, not_found, suggestions};
use crate::rules::name::{look_up, split_at_capitals, tidy};
use crate::rules::tags::LeaderboardName;
use crate::{phrase, say};

pub async fn unrank(cx: &mut Context, request: &Request) -> Result<Reply> {
    let (typed, names) = (split_at_capitals(&tidy(request.need("name")?)), ranked_names(cx).await?);
    let found = look_up(&typed, names.iter().map(String::as_str)).map_err(|miss| {
        not_found(&miss, |case, typed, names| {
            phrase!("unrank-no-name", case = case, typed = typed, names = names)
        })
    })?;
    for leaderboard in of_typed_names(&cx.directory) {
        cx.tx.unrank(Some(&leaderboard), &names[found]);
    }
    cx.act.is_discreet = true;
    Ok(Reply::Private(Message::plain(say!(cx.words, "unrank-done", name = bold(&names[found])))))
}

pub async fn suggest_names(cx: &mut Context, request: &Request) -> Result<Reply> {
    Ok(suggestions(request.typed(), ranked_names(cx).await?.iter().map(String::as_str)))
}

async fn ranked_names(cx: &mut Context) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for leaderboard in of_typed_names(&cx.directory) {
        names.extend(cx.tx.typed_names(&leaderboard).await?);
    }
    Ok(names)
}

fn of_typed_names(directory: &Directory) -> Vec<LeaderboardName> {
    directory
        .leaderboards
        .iter()
        .filter(|it| it.ranks == Ranks::TypedNames)
        .map(|it| it.name.clone())
        .collect()
}
