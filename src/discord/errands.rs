//! Runs what a job owes that is no message.

use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use serenity::model::channel::ChannelType;
use serenity::model::id as model;
use tokio::time::timeout;

use super::api::ApiError;
use super::bot::Bot;
use super::endpoint::Endpoint;
use super::scheduler::Urgency;
use crate::chat::address::Address;
use crate::chat::delivery::Delivered;
use crate::chat::errand::Errand;
use crate::rules::ids::{ChannelId, ServerId};

/// After this, an errand that is still waiting for its turn is asked for afresh.
const STAYS_FRESH: Duration = Duration::from_secs(2);
/// A turn can last a day, and Discord closes a thread that has been quiet for this many minutes.
const QUIET_MINUTES: u32 = 3 * 24 * 60;

#[derive(Deserialize)]
struct Thread {
    id: model::ChannelId,
}

/// One that succeeds is at its thread.
pub async fn run(bot: &Bot, server: ServerId, errand: &Errand) -> Delivered {
    let (route, json) = match errand {
        Errand::OpenThread { parent, name } => (
            Endpoint::OpenThread(*parent),
            json!({ "name": name, "type": ChannelType::PublicThread, "auto_archive_duration": QUIET_MINUTES }),
        ),
        Errand::ArchiveThread(thread) => (Endpoint::EditChannel(*thread), json!({ "archived": true })),
    };
    let Ok(permit) = timeout(STAYS_FRESH, bot.api.admit(route, Some(server), Urgency::Other)).await else {
        return Delivered::Waiting;
    };
    match bot.api.send(permit, route, Some(&json), &[]).await {
        Ok(body) => serde_json::from_slice(&body).map_or(Delivered::Dropped, |Thread { id }| {
            Delivered::At(Address::new_in(ChannelId(id.get() as i64)))
        }),
        Err(ApiError::Limited | ApiError::Banned) => Delivered::Waiting,
        Err(ApiError::Outage { wait, .. }) => Delivered::TryAgain(wait),
        Err(ApiError::NoAnswer { .. }) => Delivered::TryAgain(Duration::ZERO),
        Err(failure @ ApiError::Final { .. }) => {
            tracing::info!(server = server.0, %failure, "Discord refused an errand");
            Delivered::Dropped
        }
    }
}
