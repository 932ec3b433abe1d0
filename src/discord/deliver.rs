//! Sends a job's outgoing message by the best route that still works.

use std::time::Duration;

use futures_util::future::OptionFuture;
use serde::Deserialize;
use serde_json::json;
use serenity::all as model;
use sha2::{Digest, Sha256};
use tokio::time::timeout;

use super::api::ApiError;
use super::bot::{Bot, TokenFault};
use super::clock::now;
use super::endpoint::Endpoint;
use super::scheduler::Urgency;
use super::send_order::{Spot, unless_superseded};
use super::{codes, wire};
use crate::chat::handle::MessageHandle;
use crate::chat::outbox::{OutgoingMessage, SendResult};
use crate::chat::picture::Picture;
use crate::hall::RunningJob;
use crate::rules::ids::MessageId;
use crate::store::Priority;

/// A message that waits longer than this for its turn is built again, so that it is current when it is sent.
const STAYS_FRESH: Duration = Duration::from_secs(2);
const HIDDEN_FOR: Duration = Duration::from_secs(300);

#[derive(Deserialize)]
struct Sent {
    id: model::MessageId,
}

pub async fn deliver(
    bot: &Bot,
    job: &RunningJob,
    outgoing: &OutgoingMessage,
    priority: Priority,
) -> SendResult {
    let OutgoingMessage { handle, message, .. } = outgoing;
    let urgency = outgoing.deadline.map_or(priority.into(), Urgency::Deadline);
    let spot = message.revision.map(|revision| bot.send_order.for_board(revision));
    if let Some(issued) = &handle.token
        && timeout(STAYS_FRESH, bot.send_order.for_token(&issued.token).turn()).await.is_err()
    {
        return SendResult::Waiting;
    }
    let mut picture = message.picture.as_ref();
    let mut is_deleted = false;
    let mut routes = routes(bot, outgoing).peekable();
    while let Some(&route) = routes.peek() {
        if is_closed(bot, route) || (is_deleted && matches!(route, Endpoint::Edit(..))) {
            routes.next();
            continue;
        }
        match try_route(bot, job, outgoing, route, urgency, picture, spot.as_ref()).await {
            Ok(delivered) => return delivered,
            Err(failure) if picture.is_some() && failure.may_be_the_picture() => picture = None,
            Err(ApiError::Limited | ApiError::Banned) => return SendResult::Waiting,
            Err(ApiError::Outage { wait, .. }) => return SendResult::TryAgain(wait),
            Err(ApiError::NoAnswer { .. }) => return SendResult::TryAgain(Duration::ZERO),
            Err(ApiError::Final { code: codes::THREAD_LOCKED, .. }) => return SendResult::ThreadLocked,
            // A post reopens an archived thread, so this refusal means that the thread is also locked.
            Err(ApiError::Final { code: codes::THREAD_ARCHIVED, .. })
                if matches!(route, Endpoint::Post(_)) =>
            {
                return SendResult::ThreadLocked;
            }
            Err(failure @ ApiError::Final { code, .. }) => {
                tracing::info!(channel = handle.channel.0, %failure, "one way to a message is closed");
                is_deleted |= code == codes::UNKNOWN_MESSAGE;
                remember(bot, route, code);
                routes.next();
            }
        }
    }
    SendResult::Dropped
}

async fn try_route(
    bot: &Bot,
    job: &RunningJob,
    outgoing: &OutgoingMessage,
    route: Endpoint<'_>,
    urgency: Urgency,
    picture: Option<&Picture>,
    spot: Option<&Spot<'_>>,
) -> Result<SendResult, ApiError> {
    // Take the board's turn after the permit, so that a click never waits behind a rate-limited job.
    let ready = async {
        let permit = bot.api.admit(route, Some(job.server), urgency).await;
        (permit, OptionFuture::from(spot.map(Spot::turn)).await)
    };
    let (permit, _turn) = match unless_superseded(spot, timeout(STAYS_FRESH, ready)).await {
        Some(Ok(ready)) => ready,
        Some(Err(_)) => return Ok(SendResult::Waiting),
        None => return Ok(SendResult::Dropped),
    };
    let picture = bot.renderers.draw(picture).await;
    let (mut data, files) = wire::message(&bot.links.apply(&outgoing.message), picture.as_ref());
    if let Endpoint::Post(_) = route {
        // With a nonce (25 characters at most), Discord drops the retry of a post whose answer was lost.
        data["nonce"] = json!(hex::encode(&Sha256::digest(job.nonce(outgoing.handle.channel))[..12]));
        data["enforce_nonce"] = json!(true);
    }
    let body = bot.api.send(permit, route, Some(&data), &files).await?;
    Ok(SendResult::At(reached(&outgoing.handle, route, &body)))
}

/// The routes to try, in order: edits before posts, and the interaction's token, which needs no permission,
/// before the channel.
fn routes<'a>(
    bot: &'a Bot,
    OutgoingMessage { handle, may_post, .. }: &'a OutgoingMessage,
) -> impl Iterator<Item = Endpoint<'a>> + Send {
    let application = &*bot.application.id;
    let token = handle.live_token(now());
    let by_token = handle.message.filter(|_| !handle.is_original);
    let is_note = token.and_then(|token| bot.learned.tokens.recall(token)) == Some(TokenFault::SpentOnNote);
    let is_editable = !(handle.is_unposted() || (handle.is_original && is_note));
    [
        token.filter(|_| is_editable).map(|token| Endpoint::EditByToken(application, token, by_token)),
        handle.message.map(|message| Endpoint::Edit(handle.channel, message)),
        token.filter(|_| *may_post).map(|token| Endpoint::FollowUp(application, token)),
        may_post.then_some(Endpoint::Post(handle.channel)),
    ]
    .into_iter()
    .flatten()
}

fn is_closed(bot: &Bot, route: Endpoint<'_>) -> bool {
    match route {
        Endpoint::EditByToken(_, token, _) | Endpoint::FollowUp(_, token) => {
            bot.learned.tokens.recall(token) == Some(TokenFault::Dead)
        }
        Endpoint::Edit(channel, _) | Endpoint::Post(channel) => {
            bot.learned.hidden_channels.recall(&channel).is_some()
        }
        _ => false,
    }
}

/// Remembers a refusal that is sure to repeat, since each one counts towards a ban.
fn remember(bot: &Bot, route: Endpoint<'_>, code: u32) {
    match (route, code) {
        (Endpoint::Edit(channel, _) | Endpoint::Post(channel), codes::MISSING_ACCESS) => {
            bot.learned.hidden_channels.note(channel, (), HIDDEN_FOR);
        }
        (
            Endpoint::EditByToken(_, token, _) | Endpoint::FollowUp(_, token),
            codes::UNKNOWN_WEBHOOK | codes::EXPIRED_TOKEN,
        ) => bot.learned.note_token(token, TokenFault::Dead),
        _ => {}
    }
}

fn reached(handle: &MessageHandle, route: Endpoint<'_>, body: &[u8]) -> MessageHandle {
    let message = serde_json::from_slice::<Sent>(body).ok().map(|sent| MessageId(sent.id.get() as i64));
    match route {
        Endpoint::EditByToken(..) => MessageHandle { message: message.or(handle.message), ..handle.clone() },
        Endpoint::FollowUp(..) => MessageHandle { message, ..handle.unposted() },
        _ => MessageHandle { message, token: None, ..handle.unposted() },
    }
}
