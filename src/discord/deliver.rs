//! Sends what a job owes, by the best way that is still open.

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all as model;
use sha2::{Digest, Sha256};

use super::api::{ApiError, Endpoint};
use super::bot::Bot;
use super::clock::now;
use super::respond::or_without_picture;
use crate::chat::address::Address;
use crate::chat::delivery::{Delivered, Delivery};
use crate::chat::reply::File;
use crate::rules::ids::MessageId;

const UNKNOWN_MESSAGE: u32 = 10_008;

#[derive(Deserialize)]
struct Sent {
    id: model::MessageId,
}

pub async fn deliver(bot: &Bot, delivery: &Delivery) -> Delivered {
    let Delivery { address, message, .. } = delivery;
    let mut place = message.revision.map(|revision| bot.send_order.for_board(revision));
    if let Some(issued) = &address.token {
        bot.send_order.for_token(&issued.token).wait_for_turn().await;
    }
    if let Some(place) = &mut place {
        place.wait_for_turn().await;
        if place.is_superseded() && !address.is_unposted() {
            return Delivered::Dropped;
        }
    }
    let picture = bot.painters.draw(message.picture.as_ref()).await;
    let mut is_deleted = false;
    for route in routes(bot, delivery) {
        if is_deleted && matches!(route, Endpoint::Edit(..)) {
            continue;
        }
        let send = |mut data: Value, files: Vec<File>| async move {
            if let Endpoint::Post(_) = route {
                // Discord then drops a repeat of a post whose answer was lost. A nonce is 25 characters at most.
                (data["nonce"], data["enforce_nonce"]) =
                    (json!(hex::encode(&Sha256::digest(&delivery.nonce)[..12])), json!(true));
            }
            bot.api.send(route, Some(&data), &files).await
        };
        match or_without_picture(message, picture.as_ref(), send).await {
            Ok(body) => return Delivered::At(reached(address, route, &body)),
            Err(ApiError::Passing { wait, .. }) => return Delivered::TryAgain(wait),
            Err(failure @ ApiError::Final { code, .. }) => {
                is_deleted |= code == UNKNOWN_MESSAGE;
                tracing::info!(channel = address.channel.0, %failure, "one way to a message is closed");
            }
        }
    }
    Delivered::Dropped
}

/// Editing comes before posting, and the interaction's token, which needs no permission, before the channel.
fn routes<'a>(
    bot: &'a Bot,
    Delivery { address, may_post, .. }: &'a Delivery,
) -> impl Iterator<Item = Endpoint<'a>> + Send {
    let (application, token) = (&*bot.application.id, address.live_token(now()));
    let by_token = address.message.filter(|_| !address.is_original);
    let is_note = address.is_original && token.is_some_and(|token| bot.delays.has(token));
    let is_editable = !address.is_unposted() && !is_note;
    [
        token.filter(|_| is_editable).map(|token| Endpoint::EditByToken(application, token, by_token)),
        address.message.map(|message| Endpoint::Edit(address.channel, message)),
        token.filter(|_| *may_post).map(|token| Endpoint::FollowUp(application, token)),
        may_post.then_some(Endpoint::Post(address.channel)),
    ]
    .into_iter()
    .flatten()
}

fn reached(address: &Address, route: Endpoint<'_>, body: &[u8]) -> Address {
    let message = serde_json::from_slice::<Sent>(body).ok().map(|sent| MessageId(sent.id.get() as i64));
    match route {
        Endpoint::EditByToken(..) => Address { message: message.or(address.message), ..address.clone() },
        Endpoint::FollowUp(..) => Address { message, ..address.unposted() },
        _ => Address { message, token: None, ..address.unposted() },
    }
}
