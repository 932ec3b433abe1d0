//! What the bot asks and tells Discord at start: who it is, where the gateway is, and its commands.

use std::collections::HashMap;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::Permissions;

use super::api::{Api, ApiError};
use super::clock::back_off;
use super::declarations::declare_all;
use super::endpoint::Endpoint;
use super::fatal::Fatal;
use crate::hall::Dispatcher;
use crate::rules::ids::UserId;

/// The permissions that the invite link asks for. Interactions need none. These are for boards and results
/// that no click asked for, for the threads of a tournament's matches, and for rewards that are roles.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::MANAGE_ROLES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);
/// The type of the command that an app with Activities has.
const ENTRY_POINT: u8 = 4;

#[derive(Deserialize)]
pub struct Application {
    pub id: String,
    #[serde(default)]
    pub name: String,
    /// If this is set, Discord sends interactions to it and not to the gateway.
    pub interactions_endpoint_url: Option<String>,
    #[serde(default)]
    pub bot_require_code_grant: bool,
    #[serde(default)]
    integration_types_config: Value,
    #[serde(default)]
    bot: Value,
}

impl Application {
    /// The id of the bot's user. It differs from the application's id only for old applications.
    pub fn bot_user(&self) -> UserId {
        self.bot["id"].as_str().unwrap_or(&self.id).parse().unwrap_or(UserId(0))
    }

    /// Whether the portal's own install link would add the commands without the bot's user.
    pub fn installs_without_bot_user(&self) -> bool {
        let scopes = self.integration_types_config["0"]["oauth2_install_params"]["scopes"].as_array();
        scopes.is_some_and(|scopes| !scopes.contains(&"bot".into()))
    }
}

#[derive(Deserialize)]
pub struct Gateway {
    pub url: String,
    pub shards: u32,
    pub session_start_limit: StartLimit,
}

#[derive(Deserialize)]
pub struct StartLimit {
    pub remaining: u32,
    pub reset_after: u64,
    pub max_concurrency: u32,
}

#[derive(Deserialize)]
struct Registered {
    id: String,
    name: String,
}

pub fn invite_link(application: &Application) -> String {
    let id = &application.id;
    let permissions = PERMISSIONS.bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
    )
}

impl Api {
    pub async fn application(&self) -> Result<Application, ApiError> {
        self.ask(Endpoint::Get("applications/@me"), None).await
    }

    pub async fn gateway(&self) -> Result<Gateway, ApiError> {
        self.ask(Endpoint::Get("gateway/bot"), None).await
    }
}

pub async fn fetch_startup_info(api: &Api) -> Result<(Gateway, Application), Fatal> {
    tokio::try_join!(
        keep_trying("name its gateway", || api.gateway()),
        keep_trying("describe the application", || api.application()),
    )
}

/// Registers the commands in one bulk overwrite, in which Discord counts only new ones as creations. Returns
/// the command id for each path that can be run.
pub async fn register(
    api: &Api,
    application: &Application,
    dispatcher: &Dispatcher,
) -> Result<HashMap<String, String>, Fatal> {
    let path = format!("applications/{}/commands", application.id);
    let listing = format!("{path}?with_localizations=true");
    let present: Vec<Value> =
        keep_trying("list the commands", || api.ask(Endpoint::Get(&listing), None)).await?;
    // Discord refuses an overwrite that leaves out the entry point command.
    let kept: Vec<Value> = present.into_iter().filter(|command| command["type"] == ENTRY_POINT).collect();
    let own = dispatcher.router.commands();
    let commands = declare_all(dispatcher).into_iter().chain(kept).collect();
    let registered: Vec<Registered> =
        keep_trying("register the commands", || api.ask(Endpoint::Put(&path), Some(&commands))).await?;

    let id_of = |name: &str| Some(&registered.iter().find(|command| command.name == name)?.id);
    let with_ids = own.iter().filter_map(|command| Some((command, id_of(&command.name)?)));
    Ok(with_ids
        .flat_map(|(command, id)| command.leaves().into_iter().map(|(path, _)| (path, id.to_owned())))
        .collect())
}

async fn keep_trying<T, F: Future<Output = Result<T, ApiError>>>(
    doing: &'static str,
    ask: impl Fn() -> F,
) -> Result<T, Fatal> {
    let mut failures = 0;
    loop {
        let failure = match ask().await {
            Ok(answer) => return Ok(answer),
            Err(ApiError::Final { status: 401, .. }) => return Err(Fatal::Token),
            Err(failure @ ApiError::Final { .. }) => return Err(Fatal::Refused { doing, failure }),
            Err(failure) => failure,
        };
        tracing::warn!(cause = %failure, "could not ask Discord to {doing}; trying again");
        let told = if let ApiError::Outage { wait, .. } = failure { wait } else { Duration::ZERO };
        tokio::time::sleep(told.max(back_off(failures))).await;
        failures += 1;
    }
}
