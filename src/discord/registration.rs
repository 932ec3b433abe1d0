//! What the bot asks and tells Discord at start: who it is, where the gateway is, and its commands.

use serde::Deserialize;
use serenity::all::Permissions;

use super::api::{Api, ApiError, Endpoint};
use super::clock::back_off;
use super::declarations::declare;
use super::fatal::Fatal;
use crate::hall::Lineup;

/// Interactions need no permission at all. These are for boards and results that no click has asked for.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);

#[derive(Deserialize)]
pub struct Application {
    pub id: String,
    #[serde(default)]
    pub name: String,
    /// Where it is set, Discord sends interactions there and not to the gateway.
    pub interactions_endpoint_url: Option<String>,
    #[serde(default)]
    pub bot_require_code_grant: bool,
}

#[derive(Deserialize)]
pub struct Gateway {
    pub url: String,
    pub shards: u32,
    pub session_start_limit: StartLimit,
}

#[derive(Deserialize)]
pub struct StartLimit {
    remaining: u32,
    reset_after: u64,
    pub max_concurrency: u32,
}

pub fn invite_link(application: &Application) -> String {
    let (id, permissions) = (&application.id, PERMISSIONS.bits());
    format!(
        "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
    )
}

impl Api {
    pub async fn application(&self) -> Result<Application, ApiError> {
        self.get("applications/@me").await
    }
}

pub async fn introduce(api: &Api) -> Result<(Gateway, Application), Fatal> {
    let (gateway, application) = tokio::try_join!(
        persist("name its gateway", || api.get::<Gateway>("gateway/bot")),
        persist("describe the application", || api.application()),
    )?;
    let StartLimit { remaining, reset_after, .. } = gateway.session_start_limit;
    if remaining < gateway.shards.max(1) {
        tracing::warn!(
            seconds = reset_after / 1_000,
            "today's connections are nearly used up, and running out would reset the token; waiting"
        );
        tokio::time::sleep(std::time::Duration::from_millis(reset_after)).await;
    }
    Ok((gateway, application))
}

/// One bulk overwrite, which Discord does not count as creations where nothing is new.
pub async fn register(api: &Api, application: &Application, lineup: &Lineup) -> Result<(), Fatal> {
    let path = format!("applications/{}/commands", application.id);
    let commands = lineup.router.commands().iter().map(|command| declare(&lineup.words, command)).collect();
    persist("register the commands", || api.send(Endpoint::Put(&path), Some(&commands), &[])).await.map(drop)
}

async fn persist<T, F: Future<Output = Result<T, ApiError>>>(
    doing: &'static str,
    ask: impl Fn() -> F,
) -> Result<T, Fatal> {
    let mut failures = 0;
    loop {
        match ask().await {
            Ok(answer) => return Ok(answer),
            Err(ApiError::Final { status: 401, .. }) => return Err(Fatal::Token),
            Err(ApiError::Passing { cause, wait }) => {
                let wait = wait.max(back_off(failures));
                tracing::warn!(
                    cause,
                    ms = wait.as_millis() as u64,
                    "could not ask Discord to {doing}; trying again"
                );
                tokio::time::sleep(wait).await;
                failures += 1;
            }
            Err(failure) => return Err(Fatal::Refused { doing, failure }),
        }
    }
}
