//! Sends what a job owes, by the best way that is still open.

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all as model;
use sha2::{Digest, Sha256};

use super::api::{Failure, Route};
use super::respond::or_without_picture;
use super::{Bot, now};
use crate::chat::anchor::{Anchor, Delivered, Delivery};
use crate::chat::reply::File;
use crate::rules::ids::MessageId;

const UNKNOWN_MESSAGE: u32 = 10_008;

#[derive(Deserialize)]
struct Sent {
    id: model::MessageId,
}

pub async fn deliver(bot: &Bot, delivery: &Delivery) -> Delivered {
    let Delivery { anchor, message, .. } = delivery;
    let mut place = message.revision.map(|revision| bot.lanes.for_board(revision));
    if let Some(ticket) = &anchor.ticket {
        bot.lanes.for_token(&ticket.token).wait_for_turn().await;
    }
    if let Some(place) = &mut place {
        place.wait_for_turn().await;
        if place.is_superseded() && !anchor.is_unposted() {
            return Delivered::Dropped;
        }
    }
    let picture = bot.studio.draw(message.picture.as_ref()).await;
    let mut is_deleted = false;
    for route in routes(bot, delivery) {
        if is_deleted && matches!(route, Route::Edit(..)) {
            continue;
        }
        let send = |mut data: Value, files: Vec<File>| async move {
            if let Route::Post(_) = route {
                // Discord then drops a repeat of a post whose answer was lost. A nonce is 25 characters at most.
                (data["nonce"], data["enforce_nonce"]) =
                    (json!(hex::encode(&Sha256::digest(&delivery.nonce)[..12])), json!(true));
            }
            bot.api.send(route, Some(&data), &files).await
        };
        match or_without_picture(message, picture.as_ref(), send).await {
            Ok(body) => return Delivered::At(reached(anchor, route, &body)),
            Err(Failure::Passing { wait, .. }) => return Delivered::TryAgain(wait),
            Err(failure @ Failure::Final { code, .. }) => {
                is_deleted |= code == UNKNOWN_MESSAGE;
                tracing::info!(channel = anchor.channel.0, %failure, "one way to a message is closed");
            }
        }
    }
    Delivered::Dropped
}

/// Editing comes before posting, and the interaction's token, which needs no permission, before the channel.
fn routes<'a>(
    bot: &'a Bot,
    Delivery { anchor, may_post, .. }: &'a Delivery,
) -> impl Iterator<Item = Route<'a>> + Send {
    let (application, token) = (&*bot.application.id, anchor.live_token(now()));
    let by_token = anchor.message.filter(|_| !anchor.is_original);
    let is_note = anchor.is_original && token.is_some_and(|token| bot.delays.has(token));
    let is_editable = !anchor.is_unposted() && !is_note;
    [
        token.filter(|_| is_editable).map(|token| Route::EditByToken(application, token, by_token)),
        anchor.message.map(|message| Route::Edit(anchor.channel, message)),
        token.filter(|_| *may_post).map(|token| Route::FollowUp(application, token)),
        may_post.then_some(Route::Post(anchor.channel)),
    ]
    .into_iter()
    .flatten()
}

fn reached(anchor: &Anchor, route: Route<'_>, body: &[u8]) -> Anchor {
    let message = serde_json::from_slice::<Sent>(body).ok().map(|sent| MessageId(sent.id.get() as i64));
    match route {
        Route::EditByToken(..) => Anchor { message: message.or(anchor.message), ..anchor.clone() },
        Route::FollowUp(..) => Anchor { message, ..anchor.unposted() },
        _ => Anchor { message, ticket: None, ..anchor.unposted() },
    }
}
