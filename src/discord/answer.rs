//! The calls that answer one interaction.

use std::pin::pin;
use std::time::Duration;

use futures_util::future::OptionFuture;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout_at};

use super::api::ApiError;
use super::bot::{Bot, TokenFault};
use super::clock::back_off;
use super::codes;
use super::endpoint::Endpoint;
use super::scheduler::Urgency;
use super::send_order::{Spot, unless_superseded};
use super::wire::{self, ResponseKind};
use crate::chat::handle::{TOKEN_LIFE, Token};
use crate::chat::reply::{File, Message, Reply};
use crate::rules::ids::{InteractionId, ServerId};

/// Discord accepts a first response for this long after the interaction.
const FIRST_RESPONSE: Duration = Duration::from_secs(3);
/// A reply that is not ready after this long is deferred.
const DEFER_AT: Duration = Duration::from_millis(1_200);
/// A reply whose upload has not ended after this long is deferred.
const UPLOADED_BY: Duration = Duration::from_millis(2_100);
/// A reply that uploads more bytes is deferred from the start. After a slow upload, all are for `SLOW_FOR`.
const QUICK_UPLOAD: usize = 200_000;
const SLOW_FOR: Duration = Duration::from_secs(600);
/// How long a board's edit is retried here. After that its job takes over, which always sends the newest board.
const BOARD_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Answer<'a> {
    pub bot: &'a Bot,
    pub id: InteractionId,
    pub token: &'a Token,
    pub server: Option<ServerId>,
    pub arrived: Instant,
    /// The attachment ids of the message whose component was used.
    pub attachments: &'a [u64],
}

impl Answer<'_> {
    /// Sends the reply. Returns false if it was skipped for a newer board of the same message.
    pub async fn send(&self, reply: &Reply, spot: Option<&Spot<'_>>) -> Result<bool, ApiError> {
        let (kind, data) = match reply {
            Reply::Public(message) | Reply::Private(message) | Reply::Update(message) => {
                return self.show(reply, message, spot).await;
            }
            Reply::Modal(modal) => (ResponseKind::Modal, Some(wire::modal(modal))),
            Reply::Choices(choices) => (ResponseKind::Choices, Some(wire::choices(choices))),
            Reply::Acknowledge => (ResponseKind::DeferUpdate, None),
        };
        self.first(kind, data, &[]).await.map(|()| true)
    }

    async fn show(
        &self,
        reply: &Reply,
        message: &Message,
        spot: Option<&Spot<'_>>,
    ) -> Result<bool, ApiError> {
        let (kind, deferral) = match reply {
            Reply::Update(_) => (ResponseKind::Update, ResponseKind::DeferUpdate),
            _ => (ResponseKind::Message, ResponseKind::DeferMessage),
        };
        let visibility = |data| if matches!(reply, Reply::Private(_)) { wire::private(data) } else { data };
        let defer =
            || self.first(deferral, (kind == ResponseKind::Message).then(|| visibility(json!({}))), &[]);
        let mut preparing = pin!(unless_superseded(spot.filter(|_| kind == ResponseKind::Update), async {
            let turn = OptionFuture::from(spot.map(Spot::turn)).await;
            (turn, self.bot.renderers.draw(message.picture.as_ref()).await)
        }));

        let (_turn, picture) = match timeout_at(self.arrived + DEFER_AT, &mut preparing).await {
            Ok(Some(ready)) => ready,
            Ok(None) => return defer().await.map(|()| false),
            Err(_) => {
                defer().await?;
                let Some((_turn, picture)) = preparing.await else { return Ok(false) };
                return self.edit(message, picture.as_ref()).await.map(|()| true);
            }
        };
        let send =
            |data, files: Vec<File>| async move { self.first(kind, Some(visibility(data)), &files).await };
        let sending = self.or_without_picture(message, picture.as_ref(), send);
        let upload: usize = picture.iter().chain(&message.file).map(|file| file.bytes.len()).sum();
        if upload == 0 {
            return sending.await.map(|()| true);
        }
        if upload <= QUICK_UPLOAD && self.bot.learned.slow_uploads.recall(&()).is_none() {
            match timeout_at(self.arrived + UPLOADED_BY, sending).await {
                Ok(sent) => return sent.map(|()| true),
                Err(_) => self.bot.learned.slow_uploads.note((), (), SLOW_FOR),
            }
        }
        defer().await?;
        self.edit(message, picture.as_ref()).await.map(|()| true)
    }

    /// Edits the first response, replacing its message.
    pub async fn edit(&self, message: &Message, picture: Option<&File>) -> Result<(), ApiError> {
        let time_limit = if message.revision.is_some() { BOARD_TIMEOUT } else { TOKEN_LIFE.unsigned_abs() };
        let route = Endpoint::EditByToken(&self.bot.application.id, self.token, None);
        let send = |data, files: Vec<File>| async move {
            self.send_with_retries(route, Urgency::Awaited, &data, &files, self.arrived + time_limit).await
        };
        self.or_without_picture(message, picture, send).await
    }

    async fn first(&self, kind: ResponseKind, data: Option<Value>, files: &[File]) -> Result<(), ApiError> {
        let route = Endpoint::Answer(self.id, self.token);
        let json = wire::callback(kind, data);
        let deadline = self.arrived + FIRST_RESPONSE;
        let too_late =
            ApiError::NoAnswer { cause: "no answer within Discord's 3 s".into(), timed_out: false };
        let sent = timeout_at(
            deadline,
            self.send_with_retries(route, Urgency::FirstResponse, &json, files, deadline),
        )
        .await;
        match sent.unwrap_or(Err(too_late)) {
            // An earlier try arrived after all.
            Err(ApiError::Final { code: codes::ALREADY_ANSWERED, .. }) => Ok(()),
            Err(failure @ (ApiError::Outage { .. } | ApiError::Banned)) => {
                self.bot.learned.note_token(self.token, TokenFault::Dead);
                Err(failure)
            }
            other => other,
        }
    }

    /// Sends a call, and retries while that may help. No try begins after the deadline.
    async fn send_with_retries(
        &self,
        route: Endpoint<'_>,
        urgency: Urgency,
        json: &Value,
        files: &[File],
        deadline: Instant,
    ) -> Result<(), ApiError> {
        let api = &self.bot.api;
        let mut failures = 0;
        loop {
            let permit = timeout_at(deadline, api.admit(route, self.server, urgency)).await;
            let Err(failure) = api.send(permit.or(Err(ApiError::Limited))?, route, Some(json), files).await
            else {
                return Ok(());
            };
            let pause = match failure {
                ApiError::Banned if urgency == Urgency::FirstResponse => return Err(failure),
                ApiError::Limited | ApiError::Banned => continue,
                ApiError::Outage { wait, .. } => wait.max(back_off(failures) / 2),
                ApiError::NoAnswer { timed_out: true, .. } if !files.is_empty() => return Err(failure),
                ApiError::NoAnswer { .. } => back_off(failures) / 2,
                ApiError::Final { .. } => return Err(failure),
            };
            if Instant::now() + pause >= deadline {
                return Err(failure);
            }
            sleep(pause).await;
            failures += 1;
        }
    }

    /// Sends a message, and sends it again as text alone if the picture may have caused a failure.
    async fn or_without_picture<T, F: Future<Output = Result<T, ApiError>>>(
        &self,
        message: &Message,
        picture: Option<&File>,
        send: impl Fn(Value, Vec<File>) -> F,
    ) -> Result<T, ApiError> {
        let message = self.bot.links.apply(message);
        let (mut data, files) = wire::message(&message, picture);
        if message.is_amendment {
            wire::keep_attachments(&mut data, self.attachments);
        }
        match send(data, files).await {
            Err(failure) if picture.is_some() && failure.may_be_the_picture() => {
                let (data, files) = wire::message(&message, None);
                send(data, files).await
            }
            sent => sent,
        }
    }
}
