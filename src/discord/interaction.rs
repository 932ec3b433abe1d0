//! An interaction as Discord sends it. Only the fields that Ludus uses are read, so no other can be wrong.

use std::collections::{BTreeSet, HashMap};

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{self as model, ChannelType, CommandOptionType, InteractionType, Permissions};

use crate::chat::handle::Token;
use crate::rules::ids::InteractionId;

/// The fields needed to answer an interaction, even one whose other fields can't be read.
#[derive(Deserialize)]
pub struct Envelope {
    id: model::InteractionId,
    pub token: Token,
    #[serde(rename = "type")]
    kind: InteractionType,
}

impl Envelope {
    pub fn id(&self) -> InteractionId {
        InteractionId(self.id.get() as i64)
    }

    pub fn is_autocomplete(&self) -> bool {
        self.kind == InteractionType::Autocomplete
    }
}

#[derive(Deserialize)]
pub struct Interaction {
    pub id: model::InteractionId,
    pub token: Token,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    pub guild_id: Option<model::GuildId>,
    pub channel_id: Option<model::ChannelId>,
    pub channel: Option<WireChannel>,
    pub member: Option<WireMember>,
    /// The caller, set only outside a server.
    pub user: Option<WireUser>,
    pub locale: Option<String>,
    pub guild_locale: Option<String>,
    pub app_permissions: Option<Permissions>,
    pub message: Option<WireMessage>,
    pub data: Data,
}

#[derive(Deserialize)]
pub struct WireChannel {
    pub id: model::ChannelId,
    #[serde(rename = "type")]
    pub kind: Option<ChannelType>,
    pub parent_id: Option<model::ChannelId>,
    pub thread_metadata: Option<ThreadMetadata>,
    /// The bot's permissions here, set only for a channel that an option names.
    pub app_permissions: Option<Permissions>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ThreadMetadata {
    pub archived: bool,
    pub locked: bool,
}

#[derive(Deserialize)]
pub struct WireMember {
    pub user: Option<WireUser>,
    pub nick: Option<String>,
    pub avatar: Option<String>,
    #[serde(default)]
    pub joined_at: Value,
    #[serde(default)]
    pub roles: Vec<model::RoleId>,
    pub permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub struct WireUser {
    pub id: model::UserId,
    pub username: String,
    pub global_name: Option<String>,
    pub avatar: Option<String>,
    pub bot: Option<bool>,
}

#[derive(Deserialize)]
pub struct WireMessage {
    pub id: model::MessageId,
    pub flags: Option<model::MessageFlags>,
    #[serde(default)]
    attachments: Value,
    #[serde(default)]
    embeds: Value,
}

impl WireMessage {
    /// The ids of the message's files. Discord omits an embed's picture from `attachments`, so its id is read
    /// from its URL.
    pub fn attachment_ids(&self) -> Vec<u64> {
        let attachments = self.attachments.as_array().into_iter().flatten();
        let listed = attachments.filter_map(|attachment| attachment["id"].as_str());
        let embeds = self.embeds.as_array().into_iter().flatten();
        let embedded = embeds.filter_map(|embed| {
            let (_, channel_id_and_name) = embed["image"]["url"].as_str()?.split_once("attachments/")?;
            channel_id_and_name.split('/').nth(1)
        });
        let ids: BTreeSet<u64> = listed.chain(embedded).filter_map(|id| id.parse().ok()).collect();
        ids.into_iter().collect()
    }
}

/// An interaction's payload. A command has `name`, `options` and `resolved`; a component has `custom_id` and
/// `values`; a modal has `custom_id` and `components`.
#[derive(Deserialize)]
pub struct Data {
    pub name: Option<String>,
    pub options: Option<Vec<WireOption>>,
    pub resolved: Option<Resolved>,
    pub custom_id: Option<String>,
    pub values: Option<Vec<String>>,
    pub components: Option<Vec<WireLabel>>,
}

#[derive(Deserialize)]
pub struct WireOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: CommandOptionType,
    #[serde(default)]
    pub value: Value,
    pub options: Option<Vec<WireOption>>,
    pub focused: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Resolved {
    pub users: HashMap<model::UserId, WireUser>,
    pub members: HashMap<model::UserId, WireMember>,
    pub channels: HashMap<model::ChannelId, WireChannel>,
    pub roles: HashMap<model::RoleId, WireRole>,
    pub attachments: HashMap<model::AttachmentId, WireAttachment>,
}

#[derive(Deserialize)]
pub struct WireRole {
    pub mentionable: Option<bool>,
}

#[derive(Deserialize)]
pub struct WireAttachment {
    pub url: String,
    pub size: usize,
}

/// The Label around one text input of a submitted modal.
#[derive(Deserialize)]
pub struct WireLabel {
    pub component: WireTextInput,
}

#[derive(Deserialize)]
pub struct WireTextInput {
    pub value: Option<String>,
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_picture_in_an_embed_counts_as_an_attachment() {
        let url = "https://cdn.discordapp.com/attachments/10/22/fight.png?ex=1";
        let message =
            json!({ "id": "1", "attachments": [{ "id": "33" }], "embeds": [{ "image": { "url": url } }] });
        assert_eq!(serde_json::from_value::<WireMessage>(message).unwrap().attachment_ids(), [22, 33]);
    }
}
