//! What one member's page is told, as it happens. `page/scripts/types.d.ts` describes these shapes.

use std::sync::Arc;

use axum::extract::ws::{Message as Frame, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::response::Response;
use serde_json::{Value, json};

use crate::playground::messages::Change;
use crate::playground::state::{self, Shared};
use crate::playground::{Channel, File, Member, Message, cast, crowd, permissions, snowflake};

/// How many messages of each channel a page starts with.
const BACKLOG: usize = 100;

/// Opens a member's feed. An unknown id gives the first member's, for a page that has not chosen one yet.
pub async fn connect(
    State(shared): State<Arc<Shared>>,
    Path(member): Path<u64>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let [first, ..] = cast::members();
    let member = cast::member(member).unwrap_or(first);
    upgrade.on_upgrade(async move |socket| {
        shared.stopped.run_until_cancelled(feed(&shared, &member, socket)).await;
    })
}

/// Streams updates until the page leaves or falls behind. The page then connects again, and starts afresh.
async fn feed(shared: &Shared, member: &Member, mut socket: WebSocket) -> Option<()> {
    let channels =
        |state: &state::State| state.channels_of(member.id).into_iter().map(|(channel, _)| channel.id);
    let is_shown = |message: &Message| {
        message.is_shown_to(member.id) && channels(&shared.lock()).any(|id| id == message.channel)
    };
    let mut world_changes = shared.watch();
    let (mut changes, world, backlog) = {
        let state = shared.lock();
        let latest = |channel| {
            state.messages.in_channel(channel).rev().filter(|it| it.is_shown_to(member.id)).take(BACKLOG)
        };
        let backlog: Vec<_> = channels(&state).flat_map(latest).collect();
        (state.messages.subscribe(), world_json(&state, member), backlog)
    };
    let mut messages = Vec::new();
    for message in backlog.iter().rev() {
        messages.push(message_json(shared, message).await);
    }
    let mut news = json!({ "world": world, "messages": messages });
    loop {
        socket.send(Frame::text(news.to_string())).await.ok()?;
        news = loop {
            tokio::select! {
                _ = world_changes.changed() => break json!({ "world": world_json(&shared.lock(), member) }),
                change = changes.recv() => match change.ok()? {
                    Change::Written(message) if is_shown(&message) => {
                        break json!({ "written": message_json(shared, &message).await });
                    }
                    Change::Written(_) => {}
                    Change::Deleted(id) => break json!({ "deleted": id.to_string() }),
                },
                frame = socket.recv() => drop(frame?.ok()?),
            }
        };
    }
}

fn world_json(state: &state::State, me: &Member) -> Value {
    let all = || state.commands.by_path.iter();
    let commands = all()
        .filter(|(_, command)| command.is_shown_to(me) || cast::is_allowed_every_command(me))
        .map(|(path, it)| {
            json!({
                "path": path,
                "description": it.description,
                "description_localizations": it.description_localizations,
                "options": it.options,
            })
        });
    // Cards ignore the commands that only a role allows: the bot may refuse those, and a card should always work.
    let may_run = |line: &String| {
        let line = format!("{line} ");
        all().any(|(path, command)| command.is_shown_to(me) && line.starts_with(&format!("/{path} ")))
    };
    let suggestions = state.suggestions.iter().filter(|suggestion| suggestion.lines.iter().all(may_run));
    let crowd = cast::crowd().map(|member| json!({ "id": member.id.to_string(), "name": member.name }));
    json!({
        "online": state.is_ready(),
        "daysSkipped": state.calendar.as_ref().map(|_| state.days_skipped),
        "me": member_json(&state.roles.add_to(me.clone())),
        "bot": member_json(&Member::the_bot()),
        "members": cast::members().map(|member| member_json(&state.roles.add_to(member))),
        "crowd": crowd.collect::<Vec<_>>(),
        "channels": state.channels_of(me.id).iter().map(channel_json).collect::<Vec<_>>(),
        "roles": cast::ROLES.map(|(id, name)| json!({ "id": id.to_string(), "name": name })),
        "commands": commands.collect::<Vec<_>>(),
        "suggestions": suggestions.collect::<Vec<_>>(),
    })
}

fn member_json(member: &Member) -> Value {
    json!({
        "id": member.id.to_string(),
        "name": member.name,
        "manager": member.permissions & permissions::MANAGE_SERVER != 0,
        "roles": member.roles.iter().map(u64::to_string).collect::<Vec<_>>(),
    })
}

fn channel_json((channel, is_archived): &(Channel, bool)) -> Value {
    json!({ "id": channel.id.to_string(), "name": channel.name, "thread": channel.parent.is_some(), "archived": is_archived })
}

async fn message_json(shared: &Shared, message: &Message) -> Value {
    let free_seats = crowd::join_button(shared, message).await.map_or(0, |(_, seats)| seats);
    let file = |file: &File| json!({ "url": format!("/files/{}", file.id), "name": file.name, "alt": file.description, "size": file.size });
    let invocation = |(member, path): &(u64, String)| json!({ "member": member.to_string(), "path": path });
    json!({
        "id": message.id.to_string(),
        "channel": message.channel.to_string(),
        "time": snowflake::time_of(message.id).as_millisecond(),
        "private": message.private_to.is_some(),
        "loading": message.loading,
        "edited": message.edits > 0,
        "invocation": message.invoked_by.as_ref().map(invocation),
        "mentions": message.mentions.iter().chain(&message.role_mentions).map(u64::to_string).collect::<Vec<_>>(),
        "content": message.content,
        "embeds": message.embeds,
        "rows": message.components,
        "freeSeats": free_seats,
        "files": message.files.iter().map(file).collect::<Vec<_>>(),
    })
}
