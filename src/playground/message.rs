//! One version of a message from the bot.

use std::net::SocketAddr;

use serde_json::{Value, json};

use super::people::Member;
use super::snowflake;

pub const BUTTON: u64 = 2;
pub const TEXT_INPUT: u64 = 4;
pub const LABEL: u64 = 18;
pub const PRIVATE_FLAG: u64 = 1 << 6;
const LOADING_FLAG: u64 = 1 << 7;

/// A message as it stood at one moment. An edit makes a new one with the same id.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    /// The one member who sees a private reply.
    pub private_to: Option<u64>,
    /// The member and the slash command that this message answers.
    pub invoked_by: Option<(u64, String)>,
    /// True for a deferred reply until its first edit.
    pub loading: bool,
    pub edits: u32,
    pub content: String,
    /// The embeds, as the bot sent them.
    pub embeds: Vec<Value>,
    /// The rows of components, as the bot sent them.
    pub components: Vec<Value>,
    pub files: Vec<File>,
    /// The members whom the content mentions, as far as `allowed_mentions` lets it.
    pub mentions: Vec<u64>,
    /// The roles that the content mentions, as far as `allowed_mentions` lets it.
    pub role_mentions: Vec<u64>,
}

/// An attachment. [`StandIn::download`](super::StandIn::download) has its bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub id: u64,
    pub name: String,
    /// The alt text.
    pub description: String,
    pub size: usize,
}

/// A button or a menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Control {
    pub custom_id: String,
    /// The button's label, or empty for a menu.
    pub label: String,
    pub disabled: bool,
    /// The labels and values of a menu's options.
    pub options: Vec<(String, String)>,
    pub(super) kind: u64,
}

impl Message {
    pub(super) fn blank(channel: u64) -> Self {
        Self { id: snowflake::next(), channel, ..Self::default() }
    }

    /// The content and all the text of the embeds, a part to a line.
    pub fn text(&self) -> String {
        let parts = [self.content.as_str()].into_iter().chain(self.embeds.iter().flat_map(embed_texts));
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }

    pub fn is_shown_to(&self, member: u64) -> bool {
        self.private_to.is_none_or(|only| only == member)
    }

    pub fn controls(&self) -> Vec<Control> {
        let controls = self.components.iter().flat_map(|row| items(&row["components"]));
        controls.filter(|control| control["custom_id"].is_string()).map(Control::read).collect()
    }

    /// The enabled button with this label, or else the first whose label contains it.
    pub fn button(&self, label: &str) -> Option<Control> {
        let buttons =
            self.controls().into_iter().filter(|control| control.kind == BUTTON && !control.disabled);
        buttons.filter(|button| button.label.contains(label)).min_by_key(|button| button.label != label)
    }

    pub(super) fn json(&self, address: SocketAddr) -> Value {
        let private = if self.private_to.is_some() { PRIVATE_FLAG } else { 0 };
        let loading = if self.loading { LOADING_FLAG } else { 0 };
        json!({
            "id": self.id.to_string(),
            "channel_id": self.channel.to_string(),
            "type": if self.invoked_by.is_some() { 20 } else { 0 },
            "author": Member::the_bot().user_json(),
            "timestamp": snowflake::stamp(self.id),
            "edited_timestamp": null,
            "flags": private | loading,
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": self.files.iter().map(|file| file.json(address)).collect::<Vec<_>>(),
            "mentions": [], "mention_roles": [], "mention_everyone": false, "tts": false, "pinned": false,
        })
    }
}

impl File {
    pub(super) fn json(&self, address: SocketAddr) -> Value {
        let url = format!("http://{address}/files/{}", self.id);
        json!({
            "id": self.id.to_string(), "filename": self.name, "description": self.description,
            "size": self.size, "url": url, "proxy_url": url,
        })
    }
}

impl Control {
    fn read(control: &Value) -> Self {
        let option = |option: &Value| (text(&option["label"]).into(), text(&option["value"]).into());
        Self {
            custom_id: text(&control["custom_id"]).into(),
            label: text(&control["label"]).into(),
            disabled: control["disabled"] == true,
            options: items(&control["options"]).iter().map(option).collect(),
            kind: control["type"].as_u64().unwrap_or(BUTTON),
        }
    }
}

pub fn embed_texts(embed: &Value) -> impl Iterator<Item = &str> {
    let fields = items(&embed["fields"]).iter().flat_map(|field| [&field["name"], &field["value"]]);
    let head = [&embed["author"]["name"], &embed["title"], &embed["description"]];
    head.into_iter().chain(fields).chain([&embed["footer"]["text"]]).map(text)
}

/// The value as a string, or `""` if it is not one.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// The value as a list, or an empty list if it is not one.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
