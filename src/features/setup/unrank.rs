//! `/setup unrank`

use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::bold;
use crate::hall::{Context, Ranks, Registry, Result, not_found, suggested, suggestions};
use crate::input::name::{look_up, split_at_capitals, tidy};
use crate::rules::tags::LeaderboardName;
use crate::{localised, options, say};

options! {
    pub struct Unrank { name: String = suggested(suggest_names) }
}

pub async fn unrank(cx: &mut Context, _: &Request, Unrank { name }: Unrank) -> Result<Reply> {
    let typed = split_at_capitals(&tidy(&name));
    let names = ranked_names(cx).await?;
    let found = look_up(&typed, names.iter().map(String::as_str)).map_err(|miss| {
        not_found(&miss, |case, typed, names| {
            localised!("unrank-no-name", case = case, typed = typed, names = names)
        })
    })?;
    for leaderboard in of_typed_names(&cx.registry) {
        cx.tx.unrank(Some(&leaderboard), &names[found]);
    }
    cx.audit_entry.is_discreet = true;
    Ok(Reply::Private(Message::plain(say!(cx.locale, "unrank-done", name = bold(&names[found])))))
}

async fn suggest_names(cx: &mut Context, request: &Request) -> Result<Reply> {
    Ok(suggestions(request.typed(), ranked_names(cx).await?.iter().map(String::as_str)))
}

async fn ranked_names(cx: &mut Context) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for leaderboard in of_typed_names(&cx.registry) {
        names.extend(cx.tx.typed_names(&leaderboard).await?);
    }
    Ok(names)
}

fn of_typed_names(registry: &Registry) -> Vec<LeaderboardName> {
    registry
        .leaderboards
        .iter()
        .filter(|it| it.ranks == Ranks::TypedNames)
        .map(|it| it.name.clone())
        .collect()
}
