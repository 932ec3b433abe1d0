//! Fetches a server's roles from Discord. They are never cached: a role can gain a permission at any moment.

use std::borrow::Cow;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::all::{self as model, Permissions};
use tokio::time::timeout;

use super::api::ApiError;
use super::bot::Bot;
use super::endpoint::Endpoint;
use super::scheduler::Urgency;
use crate::chat::request::Request;
use crate::chat::roles::{RankedRole, RoleHierarchy};
use crate::rules::ids::{RoleId, ServerId, UserId};

/// The time limit for fetching roles. Added to the 2 s wait for a lock, it can pass Discord's 3 s, and the
/// member then gets a private note first.
const TIMEOUT: Duration = Duration::from_millis(1_800);
/// Permissions that a reward role may safely have: talking, voice, reactions and one's own nickname.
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
/// Discord no longer uses this bit, but older roles still have it.
const RETIRED: Permissions = Permissions::from_bits_retain(1 << 47);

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
    /// The permission bits as text, since serenity would drop a permission that it does not know yet.
    permissions: String,
}

#[derive(Deserialize)]
struct Channel {
    id: model::ChannelId,
    #[serde(default)]
    permission_overwrites: Vec<Overwrite>,
}

/// What one role or member may do in one channel, beyond what they may do in the server.
#[derive(Deserialize)]
struct Overwrite {
    id: model::RoleId,
    allow: String,
}

#[derive(Deserialize)]
struct Member {
    roles: Vec<model::RoleId>,
}

/// Adds the role ladder to a request that needs it. If the fetch fails it is left out, and the command refuses.
pub async fn fetch_into<'a>(bot: &Bot, mut request: Cow<'a, Request>) -> Cow<'a, Request> {
    let is_needed = request.manages_roles && bot.hall.dispatcher().router.involves_roles(&request.input);
    if let Some(server) = request.server.filter(|_| is_needed) {
        request.to_mut().role_hierarchy =
            timeout(TIMEOUT, ladder(bot, server, Urgency::Awaited)).await.ok().and_then(Result::ok);
    }
    request
}

pub async fn ladder(bot: &Bot, server: ServerId, urgency: Urgency) -> Result<RoleHierarchy, ApiError> {
    let (guild, channels, bots_roles): (Guild, Vec<Channel>, _) = tokio::try_join!(
        look_up(bot, server, Endpoint::Server(server), urgency),
        look_up(bot, server, Endpoint::Channels(server), urgency),
        held_by(bot, server, bot.application.bot_user(), urgency)
    )?;
    let everyone = RoleId(server.0);
    let is_bots = |role: &&Role| role.id() == everyone || bots_roles.contains(&role.id());
    let may_manage =
        |role: &Role| role.permissions().intersects(Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR);
    let everyones = guild.roles.iter().find(|role| role.id() == everyone).map(Role::permissions);
    let harmless = HARMLESS | RETIRED | everyones.unwrap_or_default();
    Ok(RoleHierarchy {
        rungs: guild.roles.iter().map(|role| role.rung(harmless, &channels)).collect(),
        everyone,
        owner: UserId(guild.owner_id.get() as i64),
        bot_manages_roles: guild.roles.iter().filter(is_bots).any(may_manage),
        bots_roles,
    })
}

pub async fn held_by(
    bot: &Bot,
    server: ServerId,
    user: UserId,
    urgency: Urgency,
) -> Result<Vec<RoleId>, ApiError> {
    let member: Member = look_up(bot, server, Endpoint::Member(server, user), urgency).await?;
    Ok(member.roles.iter().map(|role| RoleId(role.get() as i64)).collect())
}

async fn look_up<T: DeserializeOwned>(
    bot: &Bot,
    server: ServerId,
    route: Endpoint<'_>,
    urgency: Urgency,
) -> Result<T, ApiError> {
    bot.api.fetch(bot.api.admit(route, Some(server), urgency).await, route, None).await
}

impl Role {
    fn id(&self) -> RoleId {
        RoleId(self.id.get() as i64)
    }

    fn permissions(&self) -> Permissions {
        read_permissions(&self.permissions)
    }

    fn rung(&self, harmless: Permissions, channels: &[Channel]) -> RankedRole {
        let mut powers = powers_beyond(harmless, self.permissions());
        for channel in channels {
            for overwrite in channel.permission_overwrites.iter().filter(|overwrite| overwrite.id == self.id)
            {
                let there = powers_beyond(harmless, read_permissions(&overwrite.allow));
                powers.extend(there.into_iter().map(|power| format!("{power} (<#{}>)", channel.id)));
            }
        }
        RankedRole { role: self.id(), position: self.position, is_managed: self.managed, powers }
    }
}

/// Parses permission bits. Unreadable text counts as every permission, so the role is treated as unsafe.
fn read_permissions(bits: &str) -> Permissions {
    Permissions::from_bits_retain(bits.parse().unwrap_or(u64::MAX))
}

fn powers_beyond(harmless: Permissions, granted: Permissions) -> Vec<String> {
    let beyond = Permissions::from_bits_retain(granted.bits() & !harmless.bits());
    let mut powers: Vec<String> =
        beyond.iter_names().map(|(name, _)| name.replace('_', " ").to_lowercase()).collect();
    if powers.is_empty() && !beyond.is_empty() {
        powers.push(format!("{:#x}", beyond.bits()));
    }
    powers
}
