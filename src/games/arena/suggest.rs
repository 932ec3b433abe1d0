//! Autocomplete for fighters and weapons.

use super::store::{self, Offered};
use crate::chat::reply::Reply;
use crate::chat::request::Request;
use crate::hall::{Context, Result, suggestions};

async fn offer(cx: &mut Context, request: &Request, offered: Offered) -> Result<Reply> {
    Ok(suggestions(
        request.typed(),
        store::names(&mut cx.tx, request.venue.parent_channel, offered).await?.lines(),
    ))
}

pub async fn fighters(cx: &mut Context, request: &Request) -> Result<Reply> {
    offer(cx, request, Offered::Fighters).await
}

pub async fn fit_fighters(cx: &mut Context, request: &Request) -> Result<Reply> {
    offer(cx, request, Offered::FitFighters).await
}

pub async fn fit_house_fighters(cx: &mut Context, request: &Request) -> Result<Reply> {
    offer(cx, request, Offered::FitHouseFighters).await
}

pub async fn armed_fighters(cx: &mut Context, request: &Request) -> Result<Reply> {
    offer(cx, request, Offered::ArmedFighters).await
}

pub async fn condemned_fighters(cx: &mut Context, request: &Request) -> Result<Reply> {
    offer(cx, request, Offered::CondemnedFighters).await
}

pub async fn weapons(cx: &mut Context, request: &Request) -> Result<Reply> {
    offer(cx, request, Offered::Weapons).await
}

pub async fn own_fighters(cx: &mut Context, request: &Request) -> Result<Reply> {
    let me = cx.tx.find(request.caller.id).await?;
    offer(cx, request, Offered::FightersOf(me)).await
}

pub async fn opponents(cx: &mut Context, request: &Request) -> Result<Reply> {
    let me = cx.tx.find(request.caller.id).await?;
    offer(cx, request, Offered::FightersOfOthers(me)).await
}

pub async fn own_weapons(cx: &mut Context, request: &Request) -> Result<Reply> {
    let me = cx.tx.find(request.caller.id).await?;
    offer(cx, request, Offered::WeaponsOf(me)).await
}
