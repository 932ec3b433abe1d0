//! From a request to a reply: one transaction, committed before anyone is told.

use std::collections::HashMap;
use std::time::Duration;

use jiff::Timestamp;
use tokio::time::Instant;

use super::audit_log;
use super::context::Context;
use super::eligibility::{ban_notice, ensure_not_resetting};
use super::error::{Error, Result, ensure, unknown};
use super::goals::announce;
use super::router::{Router, Target};
use super::service::{Hall, conclude, guarded};
use super::tables::redraws;
use super::tables::redraws::ReplyFate;
use super::uploads::{FinishedUpload, ParsedFile, Upload};
use crate::chat::limits;
use crate::chat::reply::{Message, Reply, Revision};
use crate::chat::request::{Input, Request};
use crate::chat::text::bold;
use crate::i18n::Locale;
use crate::rules::ids::ServerId;
use crate::rules::stat::UnlockedAchievement;
use crate::store::{StoreError, default_deadline};
use crate::{localised, say};

/// A request that can't begin its transaction in this time is told to try again, within Discord's 3 s.
const TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub struct Handled {
    /// None for an interaction that was seen before.
    pub reply: Option<Reply>,
    pub status: Status,
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Done,
    Refused,
    Repeated,
    Busy,
    Failed,
}

impl Hall {
    /// Answers a request. This is the one place where an error becomes a private reply and a line in the log.
    pub async fn handle(&self, request: &Request) -> Handled {
        let request = &*self.dispatcher.router.resolve(request);
        let target = self.dispatcher.router.target(&request.input);
        let mut locale = self.likely_locale(request).clone();
        let result = match &target {
            Some(target) => self.transact(target, request, &mut locale).await,
            None => Err(unknown().into()),
        };
        let label = target.map_or_else(|| "unknown".to_owned(), |target| target.label);
        let server = request.server.map(|server| server.0);
        let locale = &locale;
        let private = |text| Some(Reply::Private(Message::plain(text)));
        let (reply, status) = match result {
            Ok(Some(reply)) => (Some(reply), Status::Done),
            Ok(None) => (None, Status::Repeated),
            Err(Error::Refused(cause)) => {
                let refusal = Message::plain(format!("🚫 {}", locale.say(&cause)));
                (
                    Some(Reply::Private(refusal.buttons(self.drafts.offer_back(request, locale)))),
                    Status::Refused,
                )
            }
            Err(Error::DoubleClick) => (Some(Reply::Acknowledge), Status::Refused),
            Err(Error::Store(StoreError::Unavailable(cause))) => {
                tracing::warn!(command = label, server, cause, "told a member to try again");
                (private(say!(locale, "too-busy")), Status::Busy)
            }
            Err(Error::Store(StoreError::Uncertain(cause))) => {
                tracing::warn!(command = label, server, cause, "told a member that the outcome is unknown");
                (private(say!(locale, "outcome-unknown")), Status::Busy)
            }
            Err(Error::Store(StoreError::Failed(cause)) | Error::Bug(cause)) => {
                tracing::error!(command = label, server, cause, "a request failed and was rolled back");
                (private(say!(locale, "apology")), Status::Failed)
            }
        };
        // Autocomplete can't be answered with a message.
        let is_mute = status != Status::Done && matches!(request.input, Input::Autocomplete { .. });
        Handled { reply: if is_mute { Some(Reply::Choices(Vec::new())) } else { reply }, status, label }
    }

    /// Records whether a reply's board reached Discord.
    /// Call it after every such reply, unless a newer board replaced it.
    pub async fn finish_reply(
        &self,
        request: &Request,
        revision: Revision,
        fate: ReplyFate,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let mut tx = self.store.write(revision.board.server, now, default_deadline()).await?;
        let settled = redraws::settle_reply(&mut tx, request, revision, fate).await;
        tx.conclude(settled).await
    }

    /// Runs the request's transaction. Sets `locale` to the caller's, so that a refusal can be worded afterwards.
    async fn transact(
        &self,
        target: &Target<'_>,
        request: &Request,
        locale: &mut Locale,
    ) -> Result<Option<Reply>> {
        let server = server_of(target, request).ok_or_else(|| localised!("no-server"))?;
        ensure(!request.is_in_locked_thread, || localised!("thread-locked"))?;
        let is_double_click = self.clicks.is_double(request) && !target.is_move;
        let (file, _upload_permit) = self.read_upload(server, target, request).await?.unzip();
        let deadline = Instant::now() + TIMEOUT;
        let _heavy_permit =
            if target.access.is_heavy { Some(self.admission.take_heavy_turn(deadline).await?) } else { None };
        let _admission = self.admission.enter(server, deadline).await?;
        let mut cx = self.context(if target.access.reads_only {
            self.store.read(server, request.at, deadline).await?
        } else {
            self.store.write(server, request.at, deadline).await?
        });
        cx.callers_language = cx.registry.languages.for_discord_code(&request.callers_locale_code).cloned();

        let result = guarded(async {
            if !self.load_caller(&mut cx, request).await? {
                return Ok(None);
            }
            answer(&mut cx, &self.dispatcher.router, target, request, file, is_double_click).await.map(Some)
        })
        .await;
        *locale = cx.callers_locale();
        let afterwards = std::mem::take(&mut cx.afterwards);
        let result = conclude(cx, result).await;
        if !afterwards.is_empty()
            && let Ok(mut tx) = self.store.write(server, request.at, deadline).await
        {
            afterwards.into_iter().for_each(|write| write(&mut tx));
            tx.commit().await.ok();
        }
        result
    }

    /// Loads the settings and the caller, and runs the features' hooks. False if the interaction was applied before.
    async fn load_caller(&self, cx: &mut Context, request: &Request) -> Result<bool> {
        if !cx.tx.enter(request, &cx.registry.storage.caller_checks).await? {
            return Ok(false);
        }
        for (check, hook) in &self.dispatcher.request_hooks {
            if cx.tx.may_have_rows(check, request.caller.id) {
                hook.invoke(cx, request).await?;
            }
        }
        Ok(true)
    }

    /// Downloads and parses the request's file. None if it has no file, or if its transaction will turn it away.
    async fn read_upload(
        &self,
        server: ServerId,
        target: &Target<'_>,
        request: &Request,
    ) -> Result<Option<FinishedUpload<'_>>> {
        let Some(reader) = self.dispatcher.router.file_reader(&request.input) else { return Ok(None) };
        let upload = {
            let deadline = Instant::now() + TIMEOUT;
            let _admission = self.admission.enter(server, deadline).await?;
            let mut cx = self.context(self.store.read(server, request.at, deadline).await?);
            if !self.load_caller(&mut cx, request).await? || ensure_permitted(&cx, target, request).is_err() {
                return Ok(None);
            }
            Upload::new(&mut cx, request).await?
        };
        Box::pin(self.uploads.read(reader, upload, &self.store)).await.map(Some)
    }
}

async fn answer(
    cx: &mut Context,
    router: &Router,
    target: &Target<'_>,
    request: &Request,
    file: Option<Result<Box<dyn ParsedFile>>>,
    is_double_click: bool,
) -> Result<Reply> {
    cx.choose_locale(target, request);
    ensure_permitted(cx, target, request)?;
    if target.access.is_play() {
        ensure_not_resetting(&cx.tx)?;
    }
    if target.access.starts_play {
        cx.ensure_on(target.feature, request.venue.parent_channel).await?;
    }
    let mut reply = match file {
        Some(file) => file?.answer(cx, request).await?,
        None => target.handler.invoke(cx, request).await?,
    };
    if cx.tx.has_spent && is_double_click {
        return Err(Error::DoubleClick);
    }
    if !matches!(reply, Reply::Acknowledge) {
        audit_log::log(cx, target, request).await?;
    }
    if target.access.is_play() {
        cx.player = cx.tx.find(request.caller.id).await?;
    }
    announce_unlocked(cx, &mut reply).await?;
    // Replies in a closed channel are private, but the board of a game under way stays public.
    if let Reply::Public(message @ Message { revision: None, .. }) = &mut reply
        && !cx.tx.settings.policy.is_open(request.venue.parent_channel)
    {
        reply = Reply::Private(std::mem::take(message));
    }
    if let Reply::Modal(modal) = &reply {
        cx.drafts.note_opened(request, modal);
    }
    if let Some(message) = reply.message_mut() {
        if !cx.shows_pictures(request.may_attach) {
            message.remove_picture();
        }
        router.remove_dead_buttons(message, &cx.tx.settings.policy);
    }
    limits::check(&reply)?;
    Ok(reply)
}

fn server_of(target: &Target<'_>, request: &Request) -> Option<ServerId> {
    match &request.input {
        Input::Component { id, .. } if request.server.is_none() && target.access.works_in_direct_messages => {
            id.rsplit(':').next()?.parse().ok()
        }
        _ => request.server,
    }
}

fn ensure_permitted(cx: &Context, target: &Target<'_>, request: &Request) -> Result<()> {
    if let Some(ban) = &cx.callers_ban {
        ensure(
            target.access.reads_only
                || (target.access.for_managers && request.caller.manages_server)
                || target.access.is_open_to_banned,
            || ban_notice(ban),
        )?;
    }
    // A server can show a manager's command to anyone, so hiding it is no guard.
    ensure(!target.access.for_managers || cx.is_manager(request), || localised!("managers-only"))?;
    if !target.access.works_while_off {
        cx.ensure_on_in_server(target.feature)?;
    }
    Ok(())
}

async fn announce_unlocked(cx: &mut Context, reply: &mut Reply) -> Result<()> {
    let unlocked = cx.take_unlocked().await?;
    let mut names = HashMap::new();
    for UnlockedAchievement { member, .. } in &unlocked {
        names.insert(*member, bold(&cx.tx.account(*member).await?.member.name));
    }
    let locale = if matches!(reply, Reply::Private(_)) { &cx.callers_locale() } else { &cx.locale };
    if let Some(message) = reply.message_mut().filter(|_| !unlocked.is_empty()) {
        *message = announce(locale, &cx.registry.achievements, std::mem::take(message), &unlocked, |it| {
            names[&it].clone()
        });
    }
    Ok(())
}
