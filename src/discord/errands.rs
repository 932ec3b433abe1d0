//! Runs what a job owes that is no message.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::model::channel::ChannelType;
use serenity::model::id as model;
use tokio::time::timeout;

use super::api::ApiError;
use super::bot::Bot;
use super::codes::{UNKNOWN_MEMBER, UNKNOWN_ROLE};
use super::endpoint::Endpoint;
use super::roles;
use super::scheduler::Urgency;
use crate::chat::address::Address;
use crate::chat::delivery::Delivered;
use crate::chat::errand::{Errand, Report};
use crate::rules::ids::{ChannelId, ServerId};
use crate::rules::roles::BadRole;

/// After this, an errand that is still waiting for its turn is asked for afresh.
const STAYS_FRESH: Duration = Duration::from_secs(2);
/// A look at roles takes three calls, and must end within its job's lease.
const LOOKS_FOR: Duration = Duration::from_secs(8);
/// A turn can last a day, and Discord closes a thread that has been quiet for this many minutes.
const QUIET_MINUTES: u32 = 3 * 24 * 60;

#[derive(Deserialize)]
struct Thread {
    id: model::ChannelId,
}

pub async fn run(bot: &Bot, server: ServerId, errand: &Errand) -> Delivered {
    match attempt(bot, server, errand).await {
        Ok(delivered) => delivered,
        Err(ApiError::Limited | ApiError::Banned) => Delivered::Waiting,
        Err(ApiError::Outage { wait, .. }) => Delivered::TryAgain(wait),
        Err(ApiError::NoAnswer { .. }) => Delivered::TryAgain(Duration::ZERO),
        Err(ref failure @ ApiError::Final { code, .. }) => {
            tracing::info!(server = server.0, %failure, "Discord refused an errand");
            Delivered::Reported(Report::RoleRefused(match (errand, code) {
                (Errand::OpenThread { .. } | Errand::ArchiveThread(_), _) => return Delivered::Dropped,
                (_, UNKNOWN_MEMBER) => BadRole::MemberLeft,
                (_, UNKNOWN_ROLE) => BadRole::Deleted,
                _ => BadRole::AboveBot,
            }))
        }
    }
}

async fn attempt(bot: &Bot, server: ServerId, errand: &Errand) -> Result<Delivered, ApiError> {
    let call = async |route, json: Option<Value>| {
        let permit = timeout(STAYS_FRESH, bot.api.admit(route, Some(server), Urgency::Other)).await;
        bot.api.send(permit.or(Err(ApiError::Limited))?, route, json.as_ref(), &[]).await
    };
    let report = match *errand {
        Errand::OpenThread { parent, ref name } => {
            let json = json!({ "name": name, "type": ChannelType::PublicThread, "auto_archive_duration": QUIET_MINUTES });
            return call(Endpoint::OpenThread(parent), Some(json)).await.map(at_thread);
        }
        Errand::ArchiveThread(thread) => {
            return call(Endpoint::EditChannel(thread), Some(json!({ "archived": true })))
                .await
                .map(at_thread);
        }
        Errand::LookAtRoles(user) => {
            let asking =
                async { tokio::try_join!(roles::ladder(bot, server), roles::held_by(bot, server, user)) };
            let (ladder, held) = timeout(LOOKS_FOR, asking).await.or(Err(ApiError::Limited))??;
            Report::Roles { ladder, held }
        }
        Errand::GiveRole(user, role) => {
            call(Endpoint::GiveRole(server, user, role), None).await.map(|_| Report::RoleGiven)?
        }
        Errand::TakeRole(user, role) => {
            call(Endpoint::TakeRole(server, user, role), None).await.map(|_| Report::RoleTaken)?
        }
    };
    Ok(Delivered::Reported(report))
}

fn at_thread(body: Vec<u8>) -> Delivered {
    let at = |Thread { id }| Delivered::At(Address::new_in(ChannelId(id.get() as i64)));
    serde_json::from_slice(&body).map_or(Delivered::Dropped, at)
}
