//! One interaction, from its arrival to its answer.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout_at};

use super::answer::Answer;
use super::bot::{Bot, TokenFault};
use super::clock::now;
use super::interaction::Envelope;
use super::send_order::Spot;
use super::{attachments, roles};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::{Input, Request};
use crate::hall::{Handled, ReplyFate};
use crate::i18n::Locale;
use crate::say;

/// When a slow request gets a private note. Every wait for a lock has ended by then, so the request is stuck
/// in its transaction.
const NOTE_AT: Duration = Duration::from_millis(2_500);
/// A client needs a moment to fetch an animation before it plays.
const LOADING: Duration = Duration::from_secs(1);

pub async fn serve(bot: Arc<Bot>, request: Request, arrived: Instant) {
    // Jobs that this request leaves behind use its token, which works only once it has been answered.
    let token_spot = bot.send_order.for_token(&request.token);
    let _token_turn = token_spot.turn().await;

    let answer = Answer {
        bot: &bot,
        id: request.id,
        token: &request.token,
        server: request.server,
        arrived,
        attachments: &request.source_attachments,
    };
    let (handled, is_noted) = handle(&answer, &request).await;
    let message = handled.reply.as_ref().and_then(Reply::message);
    let revision = message.and_then(|message| message.revision);
    let spot = revision.map(|revision| bot.send_order.for_board(revision));
    let sent = match &handled.reply {
        Some(reply) if is_noted => {
            answer.edit(&outcome(bot.hall.likely_locale(&request), reply), None).await.map(|()| true)
        }
        Some(reply) => answer.send(reply, spot.as_ref()).await,
        None => Ok(false),
    };
    let command = handled.label;
    let outcome = <&str>::from(handled.status);
    let took = arrived.elapsed();
    let server = request.server.map(|server| server.0);
    tracing::info!(command, server, outcome, ms = took.as_millis() as u64, "handled");
    bot.metrics.count_request(command, outcome, took);

    let fate = match sent {
        Ok(false) => return,
        Ok(true) if is_noted => ReplyFate::Lost,
        Ok(true) if spot.as_ref().is_some_and(Spot::is_superseded) => ReplyFate::ShownAndFollowed,
        Ok(true) => ReplyFate::Shown,
        Err(failure) => {
            tracing::warn!(server, %failure, "a reply could not be sent");
            bot.metrics.unsent.inc();
            ReplyFate::Lost
        }
    };
    if let Some(revision) = revision {
        let settled_at = now();
        if fate != ReplyFate::Lost {
            bot.hall.store().wait_to_share_a_commit().await;
        }
        if let Err(error) = bot.hall.finish_reply(&request, revision, fate, settled_at).await {
            tracing::warn!(server, %error, "a board will be sent again, since its reply could not be noted");
        }
    }
    if let Some(plays_for) = message.and_then(|message| message.picture.as_ref()?.scene.plays_for())
        && fate != ReplyFate::Lost
    {
        bot.stopping.run_until_cancelled(sleep(LOADING + plays_for)).await;
    }
}

/// Answers with an apology an interaction of which only the envelope could be read.
pub async fn apologise(bot: Arc<Bot>, envelope: Envelope, arrived: Instant) {
    let reply = if envelope.is_autocomplete() {
        Reply::Choices(Vec::new())
    } else {
        Reply::Private(Message::plain(say!(bot.hall.dispatcher().locale, "apology")))
    };
    let answer = Answer {
        bot: &bot,
        id: envelope.id(),
        token: &envelope.token,
        server: None,
        arrived,
        attachments: &[],
    };
    if answer.send(&reply, None).await.is_err() {
        bot.metrics.unsent.inc();
    }
    bot.metrics.count_request("unreadable".to_owned(), "failed", arrived.elapsed());
}

/// Handles the request, and says whether the first response was spent on a note.
///
/// Work that outlasts Discord's deadline, as when a disk stalls, is never cancelled, and a member who heard
/// nothing would send it again. So they get a private note, which the outcome later replaces.
async fn handle(answer: &Answer<'_>, request: &Request) -> (Handled, bool) {
    let mut handling = pin!(async {
        let with_files = attachments::with_downloader(answer.bot, request);
        answer.bot.hall.handle(&*roles::fetch_into(answer.bot, with_files).await).await
    });
    if let Ok(handled) = timeout_at(answer.arrived + NOTE_AT, &mut handling).await {
        return (handled, false);
    }
    tokio::join!(handling, send_note(answer, request))
}

async fn send_note(answer: &Answer<'_>, request: &Request) -> bool {
    let note = Reply::Private(Message::plain(say!(answer.bot.hall.likely_locale(request), "delay-note")));
    let is_sent =
        !matches!(request.input, Input::Autocomplete { .. }) && answer.send(&note, None).await.is_ok();
    if is_sent {
        answer.bot.learned.note_token(&request.token, TokenFault::SpentOnNote);
    }
    is_sent
}

/// The message that replaces the private note. A board belongs in the channel, so this only points to it.
fn outcome(locale: &Locale, reply: &Reply) -> Message {
    match reply.message() {
        Some(message) if message.revision.is_none() => Message { is_amendment: false, ..message.clone() },
        Some(_) => Message::plain(say!(locale, "delay-went-through")),
        None => Message::plain(say!(locale, "delay-changed-nothing")),
    }
}
