//! One interaction, from its arrival to its answer.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout_at};

use super::api::{ApiError, Endpoint};
use super::bot::Bot;
use super::clock::{back_off, now};
use super::delays;
use super::wire::{self, ResponseKind};
use crate::chat::address::TOKEN_LIFE;
use crate::chat::reply::{File, Message, Reply};
use crate::chat::request::{Input, Request};
use crate::hall::Handled;

/// Discord takes no first response after this.
const FIRST_RESPONSE: Duration = Duration::from_secs(3);
/// A reply that is not ready by then is deferred.
const DEFER_AT: Duration = Duration::from_millis(1_500);
/// By then every wait for a lock has ended, so a request that is still not handled is stuck in its transaction.
const NOTE_AT: Duration = Duration::from_millis(2_600);
/// A larger upload could miss the first response's deadline on a home connection.
const QUICK_UPLOAD: usize = 200_000;
const ALREADY_ANSWERED: u32 = 40_060;

pub async fn serve(bot: Arc<Bot>, request: Request, arrived: Instant) {
    // Jobs that this request leaves behind use its token, which works only once it has been answered.
    let mut token = bot.send_order.for_token(&request.token);
    token.wait_for_turn().await;

    let answer = Answer { bot: &bot, request: &request, arrived };
    let (handled, is_noted) = answer.handle().await;
    let sent = match &handled.reply {
        Some(reply) if is_noted => answer.edit(&delays::outcome(&bot.hall.lineup().words, reply), None).await,
        Some(reply) => answer.send(reply).await,
        None => Ok(()),
    };
    let (command, outcome, took) = (handled.label, <&str>::from(handled.status), arrived.elapsed());
    let server = request.server.map(|server| server.0);
    tracing::info!(command, server, outcome, ms = took.as_millis() as u64, "handled");
    bot.metrics.count_request(command, outcome, took);

    let message = handled.reply.as_ref().and_then(Reply::message);
    if let Err(failure) = &sent {
        tracing::warn!(server, %failure, "a reply could not be sent");
        bot.metrics.unsent.inc();
    }
    if is_noted || sent.is_err() {
        // A board is owed until it is shown, so the worker takes over.
        if let Some(board) = message.and_then(|message| message.revision).map(|revision| revision.board)
            && let Err(error) = bot.hall.redraw(board.server, board.game, now()).await
        {
            tracing::warn!(server, %error, "a board could not be left for later");
        }
    } else if let Some(plays_for) = message.and_then(|message| message.picture.as_ref()?.scene.plays_for()) {
        bot.stopping.run_until_cancelled(sleep(plays_for)).await;
    }
}

struct Answer<'a> {
    bot: &'a Bot,
    request: &'a Request,
    arrived: Instant,
}

impl Answer<'_> {
    /// Also says whether it took so long that the first response was spent on a note.
    async fn handle(&self) -> (Handled, bool) {
        let mut handling = pin!(self.bot.hall.handle(self.request));
        if let Ok(handled) = timeout_at(self.arrived + NOTE_AT, &mut handling).await {
            return (handled, false);
        }
        tokio::join!(handling, self.send_note())
    }

    async fn send_note(&self) -> bool {
        let Request { id, token, input, .. } = self.request;
        if matches!(input, Input::Autocomplete { .. }) {
            return false;
        }
        let (note, _) = wire::message(&delays::note(&self.bot.hall.lineup().words), None);
        let json = wire::callback(ResponseKind::Message, Some(wire::private(note)));
        let sent = self.insist(Endpoint::Answer(*id, token), &json, &[], FIRST_RESPONSE).await;
        sent.inspect(|()| self.bot.delays.add(token)).is_ok()
    }

    async fn send(&self, reply: &Reply) -> Result<(), ApiError> {
        match reply {
            Reply::Public(message) | Reply::Private(message) | Reply::Update(message) => {
                self.show(reply, message).await
            }
            Reply::Amend(message) => {
                self.first(ResponseKind::Update, Some(wire::amendment(message)), &[]).await
            }
            Reply::Form(form) => self.first(ResponseKind::Form, Some(wire::form(form)), &[]).await,
            Reply::Choices(choices) => {
                self.first(ResponseKind::Choices, Some(wire::choices(choices)), &[]).await
            }
            Reply::Acknowledge => self.first(ResponseKind::DeferUpdate, None, &[]).await,
        }
    }

    async fn show(&self, reply: &Reply, message: &Message) -> Result<(), ApiError> {
        let is_update = matches!(reply, Reply::Update(_));
        let visibility = |data| if matches!(reply, Reply::Private(_)) { wire::private(data) } else { data };
        let mut place = message.revision.map(|revision| self.bot.send_order.for_board(revision));
        // None where a newer board is on its way to the same message, which makes this one needless.
        let mut preparing = pin!(async {
            if let Some(place) = &mut place {
                place.wait_for_turn().await;
                if is_update && place.is_superseded() {
                    return None;
                }
            }
            Some(self.bot.painters.draw(message.picture.as_ref()).await)
        });
        let early = timeout_at(self.arrived + DEFER_AT, &mut preparing).await.ok();
        match &early {
            Some(None) => return self.first(ResponseKind::DeferUpdate, None, &[]).await,
            Some(Some(picture))
                if picture.iter().chain(&message.file).all(|file| file.bytes.len() <= QUICK_UPLOAD) =>
            {
                let kind = if is_update { ResponseKind::Update } else { ResponseKind::Message };
                let send = |data, files: Vec<File>| async move {
                    self.first(kind, Some(visibility(data)), &files).await
                };
                return or_without_picture(message, picture.as_ref(), send).await;
            }
            _ => {}
        }

        let deferral = if is_update {
            (ResponseKind::DeferUpdate, None)
        } else {
            (ResponseKind::DeferMessage, Some(visibility(json!({}))))
        };
        self.first(deferral.0, deferral.1, &[]).await?;
        let Some(picture) = (match early {
            Some(ready) => ready,
            None => preparing.await,
        }) else {
            return Ok(());
        };
        self.edit(message, picture.as_ref()).await
    }

    /// Replaces the first response.
    async fn edit(&self, message: &Message, picture: Option<&File>) -> Result<(), ApiError> {
        // A board's retries are left to the worker, which always sends the newest.
        let patience = if message.revision.is_some() { Duration::ZERO } else { TOKEN_LIFE.unsigned_abs() };
        let route = Endpoint::EditByToken(&self.bot.application.id, &self.request.token, None);
        let send = |data, files: Vec<File>| async move { self.insist(route, &data, &files, patience).await };
        or_without_picture(message, picture, send).await
    }

    async fn first(&self, kind: ResponseKind, data: Option<Value>, files: &[File]) -> Result<(), ApiError> {
        let route = Endpoint::Answer(self.request.id, &self.request.token);
        match self.insist(route, &wire::callback(kind, data), files, FIRST_RESPONSE).await {
            // An earlier try arrived after all, or another process was quicker.
            Err(ApiError::Final { code: ALREADY_ANSWERED, .. }) => Ok(()),
            other => other,
        }
    }

    /// Waits as told and tries again, until `patience` after the interaction's arrival.
    async fn insist(
        &self,
        route: Endpoint<'_>,
        json: &Value,
        files: &[File],
        patience: Duration,
    ) -> Result<(), ApiError> {
        let mut failures = 0;
        loop {
            let failure = match self.bot.api.send(route, Some(json), files).await {
                Ok(_) => return Ok(()),
                Err(failure) => failure,
            };
            let ApiError::Passing { wait, .. } = failure else { return Err(failure) };
            let wait = wait.max(back_off(failures) / 2);
            if self.arrived.elapsed() + wait >= patience {
                return Err(failure);
            }
            sleep(wait).await;
            failures += 1;
        }
    }
}

/// Sends a message, and again as text alone if it was the picture that Discord refused.
pub async fn or_without_picture<T, F: Future<Output = Result<T, ApiError>>>(
    message: &Message,
    picture: Option<&File>,
    send: impl Fn(Value, Vec<File>) -> F,
) -> Result<T, ApiError> {
    let (data, files) = wire::message(message, picture);
    match send(data, files).await {
        Err(ApiError::Final { status: 400 | 403 | 413, .. }) if picture.is_some() => {
            let (data, files) = wire::message(message, None);
            send(data, files).await
        }
        sent => sent,
    }
}
