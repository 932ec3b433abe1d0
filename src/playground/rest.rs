//! The part of Discord's REST API that a bot of slash commands uses.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Path, Request, State};
use axum::http::{Method, StatusCode, header};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, patch, post, put};
use axum::{Extension, Json, Router};
use serde_json::{Value, json};

use super::people::permissions::{ATTACH_FILES, CREATE_THREADS, EMBED_LINKS, SEND_MESSAGES, VIEW_CHANNEL};
use super::people::{Channel, Member};
use super::refusal::Refusal;
use super::state::{self, Shared};
use super::upload::{BODY_BYTES, Upload};
use super::{APPLICATION, TOKEN, cast, injection, message};

type Api = State<Arc<Shared>>;
type Reply = Result<Json<Value>, Refusal>;

pub fn routes(shared: &Arc<Shared>) -> Router<Arc<Shared>> {
    Router::new()
        .route("/gateway/bot", get(gateway))
        .route("/users/@me", get(async || Json(Member::the_bot().user_json())))
        .route("/users/@me/channels", post(open_direct_messages))
        .route("/applications/@me", get(application))
        .route("/oauth2/applications/@me", get(application))
        .route("/applications/{application}/commands", get(commands).put(register))
        .route("/channels/{channel}/messages", post(post_message))
        .route("/channels/{channel}/messages/{message}", patch(edit_message).delete(delete_message))
        .route("/channels/{channel}/threads", post(open_thread))
        .route("/channels/{channel}", patch(edit_thread))
        .route("/guilds/{server}", get(server))
        .route("/guilds/{server}/channels", get(channels))
        .route("/guilds/{server}/members/{member}", get(member))
        .route("/guilds/{server}/members/{member}/roles/{role}", put(set_role).delete(set_role))
        .route_layer(from_fn(require_token))
        // The routes below need no bot token.
        .route("/gateway", get(gateway))
        .route("/interactions/{id}/{token}/callback", post(respond))
        .route("/webhooks/{application}/{token}", post(follow_up))
        .route("/webhooks/{application}/{token}/messages/{message}", patch(edit_response))
        .fallback(async || Refusal::UnknownRoute)
        .method_not_allowed_fallback(async || Refusal::UnknownRoute)
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(from_fn_with_state(shared.clone(), record_faults))
        .layer(from_fn_with_state(shared.clone(), injection::inject))
}

/// Marks a response as the bot's fault.
#[derive(Clone)]
struct Fault(String);

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, code) = self.codes();
        let fault = self.is_fault().then(|| Extension(Fault(format!("{self} ({code})"))));
        (status, fault, Json(json!({ "code": code, "message": self.to_string() }))).into_response()
    }
}

async fn record_faults(State(shared): Api, request: Request, next: Next) -> Response {
    let uri = request.uri().clone();
    let response = next.run(request).await;
    if let Some(Fault(why)) = response.extensions().get() {
        let mut state = shared.lock();
        let about =
            state.interactions.in_path(uri.path()).map_or(uri.path(), |interaction| &interaction.label);
        let fault = format!("{about}: {why}");
        state.fault(fault);
    }
    response
}

async fn require_token(request: Request, next: Next) -> Result<Response, Refusal> {
    let given = request.headers().get(header::AUTHORIZATION).and_then(|given| given.to_str().ok());
    if given.and_then(|given| given.strip_prefix("Bot ")) != Some(TOKEN) {
        return Err(Refusal::WrongToken);
    }
    Ok(next.run(request).await)
}

async fn gateway(State(shared): Api) -> Json<Value> {
    let sessions = &shared.lock().sessions;
    Json(json!({
        "url": shared.gateway_url(),
        "shards": sessions.recommended_shards,
        "session_start_limit": {
            "total": sessions.identifies_a_day,
            "remaining": sessions.identifies_a_day.saturating_sub(sessions.identifies.iter().len()),
            "reset_after": 86_400_000,
            "max_concurrency": sessions.max_concurrency,
        },
    }))
}

async fn application(State(shared): Api) -> Json<Value> {
    let has_bot_user = shared.lock().directory.unlisted_servers.is_empty();
    let scopes =
        if has_bot_user { json!(["applications.commands", "bot"]) } else { json!(["applications.commands"]) };
    let bot = Member::the_bot();
    Json(json!({
        "id": APPLICATION.to_string(), "name": bot.name, "bot": bot.user_json(), "description": "", "icon": null,
        "bot_public": true, "bot_require_code_grant": false, "verify_key": "", "flags": 0,
        "integration_types_config": { "0": { "oauth2_install_params": { "scopes": scopes } } },
    }))
}

async fn commands(State(shared): Api) -> Json<Vec<Value>> {
    let commands = &shared.lock().commands;
    Json(commands.registered.clone().unwrap_or_else(|| commands.entry_point.iter().cloned().collect()))
}

async fn register(State(shared): Api, Path(application): Path<u64>, upload: Upload) -> Reply {
    if application != APPLICATION {
        return Err(Refusal::UnknownRoute);
    }
    Ok(Json(shared.change(|state| state.commands.overwrite(&upload.json))?.into()))
}

async fn respond(
    State(shared): Api,
    Path((id, token)): Path<(u64, String)>,
    upload: Upload,
) -> Result<StatusCode, Refusal> {
    let state = &mut *shared.lock();
    state.interactions.respond(id, &token, upload, &mut state.messages)?;
    Ok(StatusCode::NO_CONTENT)
}

async fn follow_up(State(shared): Api, Path((_, token)): Path<(u64, String)>, upload: Upload) -> Reply {
    let state = &mut *shared.lock();
    let channel = state.interactions.webhook(&token)?.channel;
    ensure_unlocked(state, channel, Refusal::PostInLockedThread)?;
    let message = state.interactions.webhook(&token)?.follow_up(upload, &mut state.messages)?;
    Ok(Json(message.json(shared.address)))
}

async fn edit_response(
    State(shared): Api,
    Path((_, token, target)): Path<(u64, String, String)>,
    upload: Upload,
) -> Reply {
    let state = &mut *shared.lock();
    let channel = state.interactions.webhook(&token)?.channel;
    ensure_unlocked(state, channel, Refusal::EditInLockedThread)?;
    let message = state.interactions.webhook(&token)?.edit(&target, upload, &mut state.messages)?;
    Ok(Json(message.json(shared.address)))
}

async fn post_message(State(shared): Api, Path(channel): Path<u64>, upload: Upload) -> Reply {
    let mut state = shared.lock();
    check_access(&state, channel, &upload, SEND_MESSAGES)?;
    ensure_unlocked(&state, channel, Refusal::PostInLockedThread)?;
    if state.directory.closed_direct_messages.contains(&channel) {
        return Err(Refusal::ClosedDirectMessages);
    }
    if state.directory.forums.contains(&channel) {
        return Err(Refusal::PostInForum);
    }
    Ok(Json(state.messages.post(channel, upload)?.json(shared.address)))
}

async fn edit_message(State(shared): Api, Path((channel, id)): Path<(u64, u64)>, upload: Upload) -> Reply {
    let mut state = shared.lock();
    check_access(&state, channel, &upload, 0)?;
    ensure_unlocked(&state, channel, Refusal::EditInLockedThread)?;
    if state.threads.is_archived(channel) {
        return Err(Refusal::ArchivedThread);
    }
    let message = state.messages.get(id)?;
    if message.channel != channel || message.private_to.is_some() {
        return Err(Refusal::UnknownMessage { excused: false });
    }
    Ok(Json(state.messages.edit(id, upload)?.json(shared.address)))
}

async fn delete_message(
    State(shared): Api,
    Path((channel, id)): Path<(u64, u64)>,
) -> Result<StatusCode, Refusal> {
    let mut state = shared.lock();
    if state.messages.get(id)?.channel != channel {
        return Err(Refusal::UnknownMessage { excused: false });
    }
    state.messages.delete(id);
    Ok(StatusCode::NO_CONTENT)
}

async fn open_thread(State(shared): Api, Path(parent): Path<u64>, upload: Upload) -> Reply {
    shared.change(|state| {
        check_access(state, parent, &upload, CREATE_THREADS)?;
        let thread =
            state.threads.open(&state.directory.channel(parent, &Channel::direct(parent)), &upload.json)?;
        state.directory.add_channel(&thread);
        Ok(Json(thread.json()))
    })
}

/// A user's channel for direct messages has the user's own id.
async fn open_direct_messages(State(shared): Api, upload: Upload) -> Reply {
    let user = message::text(&upload.json["recipient_id"]).parse();
    let channel = Channel::direct(user.or(Err(Refusal::Invalid("there is no recipient".into())))?);
    let channel = channel.named("direct-messages");
    shared.change(|state| state.directory.add_channel(&channel));
    Ok(Json(channel.json()))
}

async fn edit_thread(State(shared): Api, Path(thread): Path<u64>, upload: Upload) -> Reply {
    Ok(Json(
        shared.change(|state| state.threads.set_archived(thread, upload.json["archived"] == true))?.json(),
    ))
}

async fn server(State(shared): Api, Path(id): Path<u64>) -> Json<Value> {
    let state = shared.lock();
    let roles = state.roles.listed(id, state.app_permissions);
    Json(json!({ "id": id.to_string(), "owner_id": cast::OWNER.to_string(), "roles": roles }))
}

/// Lists only the channels in which a role has a permission overwrite.
async fn channels(State(shared): Api) -> Json<Vec<Value>> {
    let channel = |&(channel, role, allowed): &(u64, u64, u64)| {
        let overwrite =
            json!({ "id": role.to_string(), "type": 0, "allow": allowed.to_string(), "deny": "0" });
        json!({ "id": channel.to_string(), "type": 0, "permission_overwrites": [overwrite] })
    };
    Json(shared.lock().roles.overwrites.iter().map(channel).collect())
}

async fn member(State(shared): Api, Path((_, id)): Path<(u64, u64)>) -> Reply {
    let state = shared.lock();
    state.roles.ensure_present(id)?;
    Ok(Json(state.roles.add_to(state.directory.member(id)).json()))
}

async fn set_role(
    State(shared): Api,
    method: Method,
    Path((_, member, role)): Path<(u64, u64, u64)>,
) -> Result<StatusCode, Refusal> {
    shared.change(|state| state.roles.set(member, role, method == Method::PUT, state.app_permissions))?;
    Ok(StatusCode::NO_CONTENT)
}

fn ensure_unlocked(state: &state::State, channel: u64, refusal: Refusal) -> Result<(), Refusal> {
    if state.directory.locked_threads.contains(&channel) { Err(refusal) } else { Ok(()) }
}

/// Checks the permissions for writing through a channel. Writing through an interaction's token needs none.
fn check_access(state: &state::State, channel: u64, upload: &Upload, mut needed: u64) -> Result<(), Refusal> {
    if !upload.files.is_empty() {
        needed |= ATTACH_FILES;
    }
    if !message::items(&upload.json["embeds"]).is_empty() {
        needed |= EMBED_LINKS;
    }
    if state.directory.is_deleted(channel) {
        Err(Refusal::UnknownChannel)
    } else if state.app_permissions & VIEW_CHANNEL == 0 {
        Err(Refusal::MissingAccess)
    } else if state.app_permissions & needed != needed {
        Err(Refusal::MissingPermissions)
    } else {
        Ok(())
    }
}
