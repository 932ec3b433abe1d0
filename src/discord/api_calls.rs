//! Runs the API calls that jobs ask for: thread and role changes, and member lookups.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::model::channel::ChannelType;
use serenity::model::id as model;
use tokio::time::timeout;

use super::api::ApiError;
use super::bot::Bot;
use super::endpoint::Endpoint;
use super::scheduler::Urgency;
use super::{codes, roles};
use crate::chat::api_call::{ApiAnswer, ApiCall};
use crate::chat::handle::MessageHandle;
use crate::chat::outbox::SendResult;
use crate::chat::roles::{BadRole, RoleHierarchy};
use crate::rules::ids::{ChannelId, ServerId};
use crate::store::DueJob;

/// An API call that waits longer than this for a permit is given up, and its job builds it again.
const STAYS_FRESH: Duration = Duration::from_secs(2);
/// The time limit for one API call. A role change takes four requests, and each may wait for its rate limit.
const MAX_TIME: Duration = Duration::from_secs(30);
/// Discord archives a thread that has been quiet for this many minutes. It is long because a turn can last a day.
const QUIET_MINUTES: u32 = 3 * 24 * 60;

#[derive(Deserialize)]
struct Opened {
    id: model::ChannelId,
}

pub async fn run(bot: &Bot, job: &DueJob, call: &ApiCall) -> SendResult {
    let attempt = attempt(bot, job.server, job.priority.into(), call);
    match timeout(MAX_TIME, attempt).await.unwrap_or(Err(ApiError::Limited)) {
        Ok(delivered) => delivered,
        Err(ApiError::Limited | ApiError::Banned) => SendResult::Waiting,
        Err(ApiError::Outage { wait, .. }) => SendResult::TryAgain(wait),
        Err(ApiError::NoAnswer { .. }) => SendResult::TryAgain(Duration::ZERO),
        Err(ref failure @ ApiError::Final { code, .. }) => {
            tracing::info!(server = job.server.0, %failure, "Discord refused an API call");
            SendResult::Reported(ApiAnswer::RoleRefused(match (call, code) {
                (
                    ApiCall::OpenThread { .. } | ApiCall::ArchiveThread(_) | ApiCall::OpenDirectMessages(_),
                    _,
                ) => return SendResult::Dropped,
                (_, codes::UNKNOWN_MEMBER) => BadRole::MemberLeft,
                (_, codes::UNKNOWN_ROLE) => BadRole::Deleted,
                (_, codes::TWO_FACTOR_REQUIRED) => BadRole::TwoFactor,
                (_, codes::MISSING_PERMISSIONS) => BadRole::AboveBot,
                _ => BadRole::Refused,
            }))
        }
    }
}

async fn attempt(
    bot: &Bot,
    server: ServerId,
    urgency: Urgency,
    call: &ApiCall,
) -> Result<SendResult, ApiError> {
    let admit = async |route| {
        timeout(STAYS_FRESH, bot.api.admit(route, Some(server), urgency)).await.or(Err(ApiError::Limited))
    };
    let send_json =
        async |route, json: Value| bot.api.send(admit(route).await?, route, Some(&json), &[]).await;
    let change_role = async |route, check: &(dyn Fn(&RoleHierarchy) -> Result<(), BadRole> + Sync), done| {
        // The wait for the rate limit comes first, so that nothing delays the change after its check.
        let permit = admit(route).await?;
        if let Err(fault) = check(&roles::ladder(bot, server, urgency).await?) {
            return Ok(ApiAnswer::RoleRefused(fault));
        }
        bot.api.send(permit, route, None, &[]).await.map(|_| done)
    };
    let report = match *call {
        ApiCall::OpenThread { parent, ref name } => {
            let json = json!({ "name": name, "type": ChannelType::PublicThread, "auto_archive_duration": QUIET_MINUTES });
            return send_json(Endpoint::OpenThread(parent), json).await.map(at_channel);
        }
        ApiCall::ArchiveThread(thread) => {
            return send_json(Endpoint::EditChannel(thread), json!({ "archived": true }))
                .await
                .map(at_channel);
        }
        ApiCall::OpenDirectMessages(user) => {
            let json = json!({ "recipient_id": user.to_string() });
            return send_json(Endpoint::OpenDirectMessages, json).await.map(at_channel);
        }
        ApiCall::LookUpMember(user) => {
            ApiAnswer::MembersRoles(roles::held_by(bot, server, user, urgency).await?)
        }
        ApiCall::GiveRole { user, role, managers } => {
            let route = Endpoint::GiveRole(server, user, role);
            change_role(route, &|ladder| ladder.check(role, managers), ApiAnswer::RoleGiven).await?
        }
        ApiCall::TakeRole { user, role } => {
            let route = Endpoint::TakeRole(server, user, role);
            change_role(route, &|ladder| ladder.check_bot(role), ApiAnswer::RoleTaken).await?
        }
    };
    Ok(SendResult::Reported(report))
}

fn at_channel(body: Vec<u8>) -> SendResult {
    let at = |Opened { id }| SendResult::At(MessageHandle::new_in(ChannelId(id.get() as i64)));
    serde_json::from_slice(&body).map_or(SendResult::Dropped, at)
}
