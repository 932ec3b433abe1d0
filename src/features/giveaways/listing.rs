//! Finding the giveaway that a manager means, and `/giveaway list`.

use super::rules::{Giveaway, GiveawayStage};
use super::store::{self, StoredGiveaway};
use crate::chat::paging::{PAGE, Paging};
use crate::chat::reply::{Choice, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, channel, lines, relative, shorten};
use crate::chat::{colour, limits};
use crate::hall::{Context, Result, ensure};
use crate::input::likeness::fold_accents;
use crate::input::number::whole_number;
use crate::rules::ids::GameId;
use crate::{components, localised, say};

const MAX_LISTED_PRIZE_LEN: usize = 80;

components! {
"giveaways" GiveawaysPage { page: usize },
}

/// Finds a giveaway by its typed number or prize, or else takes the channel's latest at the `needed` stage.
pub async fn chosen(
    cx: &mut Context,
    request: &Request,
    typed: Option<&str>,
    needed: GiveawayStage,
) -> Result<StoredGiveaway> {
    let mut fitting = store::all(&mut cx.tx).await?;
    match typed {
        None => fitting.retain(|it| it.handle.channel == request.venue.channel),
        Some(typed) => {
            let number = typed.trim().trim_start_matches('#').split(" · ").next().and_then(whole_number);
            match store::load(&mut cx.tx, GameId(number.unwrap_or(0))).await? {
                Some(numbered) => fitting = vec![numbered],
                None => fitting.retain(|it| fold_accents(&it.giveaway.prize) == fold_accents(typed)),
            }
        }
    }
    let best = fitting.into_iter().min_by_key(|it| it.giveaway.stage != needed);
    let stored = best.ok_or_else(|| localised!("giveaway-none"))?;
    let Giveaway { id, stage, .. } = stored.giveaway;
    ensure(stage == needed, || {
        localised!("giveaway-wrong-stage", game = id, is_open = stage == GiveawayStage::Open)
    })?;
    cx.audit_entry.after("giveaway", id.to_string());
    Ok(stored)
}

pub async fn suggest_open(cx: &mut Context, request: &Request) -> Result<Reply> {
    suggest(cx, request, GiveawayStage::Open).await
}

pub async fn suggest_drawn(cx: &mut Context, request: &Request) -> Result<Reply> {
    suggest(cx, request, GiveawayStage::Drawn).await
}

async fn suggest(cx: &mut Context, request: &Request, stage: GiveawayStage) -> Result<Reply> {
    let choice = |StoredGiveaway { giveaway, .. }| Choice {
        label: shorten(&format!("#{} · {}", giveaway.id, giveaway.prize), limits::ID),
        value: giveaway.id.to_string(),
    };
    let choices =
        store::all(&mut cx.tx).await?.into_iter().filter(|it| it.giveaway.stage == stage).map(choice);
    let typed = fold_accents(request.typed());
    Ok(Reply::Choices(
        choices.filter(|it| fold_accents(&it.label).contains(&typed)).take(limits::ENTRIES).collect(),
    ))
}

pub async fn list(cx: &mut Context, _: &Request) -> Result<Reply> {
    Ok(Reply::Private(page(cx, 0).await?))
}

pub async fn turn_page(cx: &mut Context, _: &Request, to: GiveawaysPage) -> Result<Reply> {
    Ok(Reply::Update(page(cx, to.page).await?))
}

async fn page(cx: &mut Context, page: usize) -> Result<Message> {
    let count = store::count(&mut cx.tx).await?;
    let paging = Paging::new(page, count);
    let locale = &cx.locale;
    let line = |StoredGiveaway { giveaway, handle, .. }| {
        say!(
            locale,
            "giveaway-line",
            stage = <&str>::from(giveaway.stage),
            game = giveaway.id,
            prize = bold(&shorten(&giveaway.prize, MAX_LISTED_PRIZE_LEN)),
            channel = channel(handle.channel),
            when = relative(giveaway.ends)
        )
    };
    let listed = lines(store::page(&mut cx.tx, paging.skipped(), PAGE).await?.into_iter().map(line));
    let text = if count == 0 { say!(locale, "giveaway-list-empty") } else { listed };
    Ok(Message::card(colour::GOLD, say!(locale, "giveaway-list-title", count = count), text)
        .footer(paging.label(locale))
        .buttons(paging.buttons(locale, |page| GiveawaysPage { page })))
}
