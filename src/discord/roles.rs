//! Asks Discord how a server's roles stand. That is never cached: a role can gain a permission at any moment.

use std::borrow::Cow;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{self as model, Permissions};
use tokio::time::timeout;

use super::api::ApiError;
use super::bot::Bot;
use super::endpoint::Endpoint;
use crate::chat::request::Request;
use crate::rules::ids::{RoleId, ServerId, UserId};
use crate::rules::roles::{RoleLadder, Rung};

/// With the lock's own 2 s this could pass Discord's 3, and the member then gets a note first.
const PATIENCE: Duration = Duration::from_millis(1_800);
/// Talking, voice, reactions and one's own nickname.
const HARMLESS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::CREATE_PRIVATE_THREADS)
    .union(Permissions::SEND_VOICE_MESSAGES)
    .union(Permissions::SEND_POLLS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::ADD_REACTIONS)
    .union(Permissions::USE_EXTERNAL_EMOJIS)
    .union(Permissions::USE_EXTERNAL_STICKERS)
    .union(Permissions::USE_APPLICATION_COMMANDS)
    .union(Permissions::CONNECT)
    .union(Permissions::SPEAK)
    .union(Permissions::STREAM)
    .union(Permissions::USE_VAD)
    .union(Permissions::REQUEST_TO_SPEAK)
    .union(Permissions::USE_SOUNDBOARD)
    .union(Permissions::USE_EXTERNAL_SOUNDS)
    .union(Permissions::USE_EMBEDDED_ACTIVITIES)
    .union(Permissions::CHANGE_NICKNAME);

#[derive(Deserialize)]
struct Guild {
    owner_id: model::UserId,
    roles: Vec<Role>,
}

#[derive(Deserialize)]
struct Role {
    id: model::RoleId,
    position: i64,
    managed: bool,
    /// As text, since serenity would drop a permission that it does not know yet.
    permissions: String,
}

#[derive(Deserialize)]
struct Member {
    roles: Vec<model::RoleId>,
}

/// A ladder that can't be had is left out, for its command to refuse.
pub async fn fetch_into<'a>(bot: &Bot, mut request: Cow<'a, Request>) -> Cow<'a, Request> {
    let is_needed = request.manages_roles && bot.hall.lineup().router.involves_roles(&request.input);
    if let Some(server) = request.server.filter(|_| is_needed) {
        request.to_mut().role_ladder = timeout(PATIENCE, ladder(bot, server)).await.ok().and_then(Result::ok);
    }
    request
}

pub async fn ladder(bot: &Bot, server: ServerId) -> Result<RoleLadder, ApiError> {
    let (guild, bots_roles): (Guild, _) = tokio::try_join!(
        bot.api.ask(Endpoint::Server(server), None),
        held_by(bot, server, bot.application.bot_user())
    )?;
    let everyone = RoleId(server.0);
    let is_bots = |role: &&Role| role.id() == everyone || bots_roles.contains(&role.id());
    let may_manage =
        |role: &Role| role.permissions().intersects(Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR);
    Ok(RoleLadder {
        rungs: guild.roles.iter().map(Role::rung).collect(),
        everyone,
        owner: UserId(guild.owner_id.get() as i64),
        bot_manages_roles: guild.roles.iter().filter(is_bots).any(may_manage),
        bots_roles,
    })
}

pub async fn held_by(bot: &Bot, server: ServerId, user: UserId) -> Result<Vec<RoleId>, ApiError> {
    let member: Member = bot.api.ask(Endpoint::Member(server, user), None).await?;
    Ok(member.roles.iter().map(|role| RoleId(role.get() as i64)).collect())
}

impl Role {
    fn id(&self) -> RoleId {
        RoleId(self.id.get() as i64)
    }

    fn permissions(&self) -> Permissions {
        Permissions::from_bits_retain(self.permissions.parse().unwrap_or(u64::MAX))
    }

    fn rung(&self) -> Rung {
        let beyond = Permissions::from_bits_retain(self.permissions().bits() & !HARMLESS.bits());
        let mut powers: Vec<String> =
            beyond.iter_names().map(|(name, _)| name.replace('_', " ").to_lowercase()).collect();
        if powers.is_empty() && !beyond.is_empty() {
            powers.push(format!("{:#x}", beyond.bits()));
        }
        Rung { role: self.id(), position: self.position, is_managed: self.managed, powers }
    }
}
