//! Members, channels and roles, and the shapes in which Discord sends them.

use serde_json::{Value, json};

use super::{APPLICATION, snowflake};

/// The bits of Discord's permission sets that matter here.
pub mod permissions {
    pub const BAN_MEMBERS: u64 = 1 << 2;
    pub const MANAGE_SERVER: u64 = 1 << 5;
    pub const VIEW_CHANNEL: u64 = 1 << 10;
    pub const SEND_MESSAGES: u64 = 1 << 11;
    pub const EMBED_LINKS: u64 = 1 << 14;
    pub const ATTACH_FILES: u64 = 1 << 15;
    pub const READ_HISTORY: u64 = 1 << 16;
    pub const MANAGE_ROLES: u64 = 1 << 28;
    pub const USE_COMMANDS: u64 = 1 << 31;
    pub const CREATE_THREADS: u64 = 1 << 35;
    pub const SEND_IN_THREADS: u64 = 1 << 38;

    /// The permissions of every member, and of the bot until a test changes them.
    pub const USUAL: u64 = VIEW_CHANNEL
        | SEND_MESSAGES
        | EMBED_LINKS
        | ATTACH_FILES
        | READ_HISTORY
        | USE_COMMANDS
        | SEND_IN_THREADS;
}

/// The role that Discord makes for the bot in each server.
pub const BOTS_ROLE: u64 = APPLICATION + 1;

/// Someone who uses the bot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: u64,
    pub name: String,
    pub permissions: u64,
    pub roles: Vec<u64>,
    pub is_bot: bool,
    pub has_avatar: bool,
}

impl Member {
    pub fn new(id: u64, name: impl Into<String>) -> Self {
        Self {
            id,
            name: name.into(),
            permissions: permissions::USUAL,
            roles: Vec::new(),
            is_bot: false,
            has_avatar: false,
        }
    }

    /// The same member with Manage Server and Manage Roles.
    pub fn manager(mut self) -> Self {
        self.permissions |= permissions::MANAGE_SERVER | permissions::MANAGE_ROLES;
        self
    }

    pub fn with_role(mut self, role: u64) -> Self {
        self.roles.push(role);
        self
    }

    pub fn with_avatar(self) -> Self {
        Self { has_avatar: true, ..self }
    }

    pub(super) fn the_bot() -> Self {
        Self { is_bot: true, roles: vec![BOTS_ROLE], ..Self::new(APPLICATION, "Ludus") }
    }

    pub(super) fn user_json(&self) -> Value {
        json!({
            "id": self.id.to_string(),
            "username": self.name.to_lowercase(),
            "global_name": self.name,
            "discriminator": "0",
            "avatar": self.has_avatar.then(|| format!("{:032x}", self.id)),
            "bot": self.is_bot,
        })
    }

    /// The member's JSON without its user, as Discord sends it for an option's value.
    pub(super) fn partial_json(&self) -> Value {
        json!({
            "roles": self.roles.iter().map(u64::to_string).collect::<Vec<_>>(),
            "permissions": self.permissions.to_string(),
            "joined_at": snowflake::stamp(self.id),
            "flags": 0,
        })
    }

    pub(super) fn json(&self) -> Value {
        let mut member = self.partial_json();
        member["user"] = self.user_json();
        member["deaf"] = false.into();
        member["mute"] = false.into();
        member
    }
}

/// A text channel, a thread or a direct message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Channel {
    pub id: u64,
    pub name: String,
    /// `None` for a direct message.
    pub server: Option<u64>,
    /// For a thread, the channel that holds it.
    pub parent: Option<u64>,
}

impl Channel {
    pub fn new(server: u64, id: u64) -> Self {
        Self { server: Some(server), ..Self::direct(id) }
    }

    pub fn direct(id: u64) -> Self {
        Self { id, name: format!("channel-{id}"), server: None, parent: None }
    }

    /// A thread in this channel.
    pub fn thread(&self, id: u64) -> Self {
        Self { server: self.server, parent: Some(self.id), ..Self::direct(id) }
    }

    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    pub(super) fn json(&self) -> Value {
        let id = self.id.to_string();
        let Some(server) = self.server.map(|server| server.to_string()) else {
            return json!({ "id": id, "type": 1 });
        };
        match self.parent {
            None => json!({
                "id": id, "type": 0, "guild_id": server, "name": self.name, "parent_id": null,
                "position": 0, "permission_overwrites": [], "flags": 0,
            }),
            Some(parent) => json!({
                "id": id, "type": 11, "guild_id": server, "name": self.name, "parent_id": parent.to_string(),
                "flags": 0,
                "thread_metadata": {
                    "archived": false, "locked": false, "auto_archive_duration": 1440,
                    "archive_timestamp": snowflake::stamp(self.id),
                },
            }),
        }
    }
}
