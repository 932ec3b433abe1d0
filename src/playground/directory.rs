//! The members, channels and servers that the stand-in has met.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::people::{Channel, Member, permissions};
use super::recent::Recent;
use super::{cast, roles, snowflake};

const REMEMBERED: usize = 100_000;

pub struct Directory {
    members: Recent<u64, Member>,
    channels: Recent<u64, Channel>,
    deleted_channels: Recent<u64, ()>,
    pub unlisted_servers: Vec<u64>,
    pub forums: Vec<u64>,
    /// The users who take no direct messages.
    pub closed_direct_messages: Vec<u64>,
    pub locked_threads: Vec<u64>,
}

impl Directory {
    pub fn new() -> Self {
        let mut directory = Self {
            members: Recent::new(REMEMBERED),
            channels: Recent::new(REMEMBERED),
            deleted_channels: Recent::new(REMEMBERED),
            unlisted_servers: Vec::new(),
            forums: Vec::new(),
            closed_direct_messages: Vec::new(),
            locked_threads: Vec::new(),
        };
        cast::members().iter().chain([&Member::the_bot()]).for_each(|member| directory.add_member(member));
        cast::crowd().for_each(|member| directory.add_member(&member));
        cast::channels().iter().for_each(|channel| directory.add_channel(channel));
        directory
    }

    pub fn add_member(&mut self, member: &Member) {
        self.members.insert(member.id, member.clone());
    }

    pub fn add_channel(&mut self, channel: &Channel) {
        self.channels.insert(channel.id, channel.clone());
    }

    /// Deletes the channel and its threads.
    pub fn delete_channel(&mut self, id: u64) {
        self.delete_channels(|channel| channel.id == id || channel.parent == Some(id));
    }

    pub fn leave_server(&mut self, server: u64) {
        self.delete_channels(|channel| channel.server == Some(server));
    }

    fn delete_channels(&mut self, doomed: impl Fn(&Channel) -> bool) {
        let ids: Vec<u64> = self.channels.values().filter(|each| doomed(each)).map(|each| each.id).collect();
        for id in ids {
            self.channels.remove(&id);
            self.deleted_channels.insert(id, ());
        }
    }

    pub fn is_deleted(&self, channel: u64) -> bool {
        self.deleted_channels.get(&channel).is_some() && self.channels.get(&channel).is_none()
    }

    /// Looks up a member. An unknown id gives an ordinary member with a made-up name.
    pub fn member(&self, id: u64) -> Member {
        self.members.get(&id).cloned().unwrap_or_else(|| Member::new(id, format!("Member{}", id % 1_000_000)))
    }

    /// Looks up a channel. An unknown id gives a text channel in the same server as `beside`.
    pub fn channel(&self, id: u64, beside: &Channel) -> Channel {
        self.channels
            .get(&id)
            .cloned()
            .unwrap_or_else(|| Channel { server: beside.server, ..Channel::direct(id) })
    }

    /// A member's channel for direct messages, if the bot has opened it.
    pub fn direct_messages(&self, member: u64) -> Option<Channel> {
        self.channels.get(&member).filter(|channel| channel.server.is_none()).cloned()
    }

    /// Each server on a shard, as GUILD_CREATE describes it.
    pub fn servers_on(&self, shard: u32, shards: u32) -> Vec<Value> {
        let mut servers: BTreeMap<u64, Vec<&Channel>> = BTreeMap::new();
        for channel in self.channels.values() {
            if let Some(server) = channel.server
                && !self.unlisted_servers.contains(&server)
                && snowflake::shard_of(server, shards) == u64::from(shard)
            {
                servers.entry(server).or_default().push(channel);
            }
        }
        servers.iter().map(|(&server, channels)| server_json(server, channels)).collect()
    }
}

fn server_json(id: u64, channels: &[&Channel]) -> Value {
    let listed = |threads: bool| -> Vec<Value> {
        channels.iter().filter(|each| each.parent.is_some() == threads).map(|each| each.json()).collect()
    };
    json!({
        "id": id.to_string(), "name": "Playground", "icon": null, "owner_id": cast::OWNER.to_string(),
        "unavailable": false, "large": false, "joined_at": snowflake::stamp(id), "preferred_locale": "en-US",
        "channels": listed(false), "threads": listed(true), "roles": roles::Roles::new().listed(id, permissions::USUAL),
        "members": [Member::the_bot().json()], "member_count": 1,
        "afk_timeout": 300, "verification_level": 0, "default_message_notifications": 0, "mfa_level": 0,
        "explicit_content_filter": 0, "system_channel_flags": 0, "nsfw_level": 0, "premium_tier": 0,
        "premium_progress_bar_enabled": false, "features": [], "emojis": [], "stickers": [],
        "presences": [], "voice_states": [], "stage_instances": [], "guild_scheduled_events": [],
    })
}
