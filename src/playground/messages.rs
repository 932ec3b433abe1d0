//! The recent messages of every channel, and the rules for writing them.

use std::collections::BTreeSet;
use std::sync::Arc;

use axum::body::Bytes;
use serde_json::Value;
use tokio::sync::broadcast;

use super::message::{File, Message, items, text};
use super::recent::Recent;
use super::refusal::Refusal;
use super::upload::Upload;
use super::{limits, snowflake};

const MESSAGES: usize = 30_000;
const FILE_BYTES: usize = 128 << 20;
/// What a file costs to keep besides its bytes, so that empty ones are bounded too.
const FILE_OVERHEAD: usize = 1 << 10;
const VERSIONS: usize = 1_000;

#[derive(Clone)]
pub enum Change {
    Written(Arc<Message>),
    Deleted(u64),
}

pub struct Messages {
    /// Each message's versions, of which only the last is kept unless `keep_history` is set.
    versions: Recent<u64, Vec<Arc<Message>>>,
    by_channel: BTreeSet<(u64, u64)>,
    by_nonce: Recent<String, u64>,
    files: Recent<u64, (String, Bytes)>,
    /// A missing message up to this id may have been deleted, forgotten, or posted to an earlier stand-in.
    lost_through: u64,
    changes: broadcast::Sender<Change>,
    pub keep_history: bool,
}

impl Messages {
    pub fn new() -> Self {
        Self {
            versions: Recent::new(MESSAGES),
            by_channel: BTreeSet::new(),
            by_nonce: Recent::new(MESSAGES),
            files: Recent::new(FILE_BYTES),
            lost_through: snowflake::next(),
            changes: broadcast::Sender::new(1024),
            keep_history: false,
        }
    }

    pub fn subscribe(&self) -> broadcast::Receiver<Change> {
        self.changes.subscribe()
    }

    pub fn get(&self, id: u64) -> Result<Arc<Message>, Refusal> {
        self.history(id).last().cloned().ok_or(Refusal::UnknownMessage { excused: id <= self.lost_through })
    }

    pub fn history(&self, id: u64) -> &[Arc<Message>] {
        self.versions.get(&id).map_or(&[], Vec::as_slice)
    }

    /// A channel's messages, oldest first.
    pub fn in_channel(&self, channel: u64) -> impl DoubleEndedIterator<Item = Arc<Message>> {
        self.by_channel.range((channel, 0)..=(channel, u64::MAX)).filter_map(|&(_, id)| self.get(id).ok())
    }

    /// A file's name and bytes.
    pub fn file(&self, id: u64) -> Option<(String, Bytes)> {
        self.files.get(&id).cloned()
    }

    /// Keeps a file that a member is about to give to a command.
    pub fn take_upload(&mut self, name: String, bytes: Bytes) -> u64 {
        let id = snowflake::next();
        let weight = bytes.len() + FILE_OVERHEAD;
        self.files.insert_weighing(id, (name, bytes), weight);
        id
    }

    pub fn upload(&self, id: u64) -> Option<File> {
        self.file(id).map(|(name, bytes)| File { id, name, description: String::new(), size: bytes.len() })
    }

    /// Posts to a channel. With `enforce_nonce`, a repeated post gives the first one back.
    pub fn post(&mut self, channel: u64, upload: Upload) -> Result<Arc<Message>, Refusal> {
        let nonce = match &upload.json["nonce"] {
            Value::Number(number) => number.to_string(),
            other => text(other).to_owned(),
        };
        limits::require(nonce.chars().count() <= 25, || "the nonce is longer than 25 characters".into())?;
        if upload.json["enforce_nonce"] == true
            && let Some(&first) = self.by_nonce.get(&nonce)
        {
            return self.get(first);
        }
        let message = self.write(Message::blank(channel), upload)?;
        if !nonce.is_empty() {
            self.by_nonce.insert(nonce, message.id);
        }
        Ok(message)
    }

    pub fn edit(&mut self, id: u64, upload: Upload) -> Result<Arc<Message>, Refusal> {
        let mut message = Arc::unwrap_or_clone(self.get(id)?);
        message.edits += u32::from(!message.loading);
        self.write(message, upload)
    }

    /// Edits a message as a first response. Unlisted files are dropped, since Discord does not promise to keep them.
    pub fn update(&mut self, id: u64, mut upload: Upload) -> Result<Arc<Message>, Refusal> {
        if let Some(fields) = upload.json.as_object_mut() {
            fields.entry("attachments").or_insert(Value::Array(Vec::new()));
        }
        self.edit(id, upload)
    }

    /// Applies the upload to the message, and stores it. Fields that the upload leaves out stay as they were.
    pub fn write(&mut self, mut message: Message, upload: Upload) -> Result<Arc<Message>, Refusal> {
        let Upload { json, files } = upload;
        message.loading = false;
        if let Some(content) = json.get("content") {
            message.content = text(content).to_owned();
            message.mentions = mentions(&message.content, "<@", &json["allowed_mentions"], "users");
            message.role_mentions = mentions(&message.content, "<@&", &json["allowed_mentions"], "roles");
        }
        if let Some(embeds) = json.get("embeds") {
            message.embeds = items(embeds).to_vec();
        }
        if let Some(components) = json.get("components") {
            message.components = items(components).to_vec();
        }

        let listed =
            |id| items(&json["attachments"]).iter().find(|each| snowflake::read(&each["id"]) == Some(id));
        if json["attachments"].is_array() {
            message.files.retain(|file| listed(file.id).is_some());
        }
        let mut contents = Vec::new();
        for file in files {
            let id = snowflake::next();
            let description = listed(file.index).map_or("", |listed| text(&listed["description"])).to_owned();
            message.files.push(File { id, name: file.name.clone(), description, size: file.bytes.len() });
            contents.push((id, file));
        }

        limits::message(&message)?;
        for (id, file) in contents {
            let weight = file.bytes.len() + FILE_OVERHEAD;
            self.files.insert_weighing(id, (file.name, file.bytes), weight);
        }
        Ok(self.keep(message))
    }

    pub fn keep(&mut self, message: Message) -> Arc<Message> {
        let message = Arc::new(message);
        let mut versions =
            self.versions.remove(&message.id).filter(|_| self.keep_history).unwrap_or_default();
        if versions.len() == VERSIONS {
            versions.remove(0);
        }
        versions.push(message.clone());
        self.by_channel.insert((message.channel, message.id));
        for forgotten in self.versions.insert(message.id, versions) {
            self.unlist(&forgotten);
        }
        self.changes.send(Change::Written(message.clone())).ok();
        message
    }

    pub fn delete(&mut self, id: u64) {
        if let Some(versions) = self.versions.remove(&id) {
            self.unlist(&versions);
            self.changes.send(Change::Deleted(id)).ok();
        }
    }

    fn unlist(&mut self, versions: &[Arc<Message>]) {
        if let Some(message) = versions.last() {
            self.by_channel.remove(&(message.channel, message.id));
            self.lost_through = self.lost_through.max(message.id);
        }
    }
}

/// The ids that the content notifies. Without `allowed_mentions`, Discord notifies everyone that it names.
fn mentions(content: &str, opener: &str, allowed: &Value, sort: &str) -> Vec<u64> {
    let anyone = allowed.is_null() || items(&allowed["parse"]).iter().any(|kind| kind == sort);
    let named = content.split(opener).skip(1).filter_map(|rest| rest.split_once('>')?.0.parse().ok());
    let listed = |id| items(&allowed[sort]).iter().any(|user| snowflake::read(user) == Some(id));
    named.filter(|&id| anyone || listed(id)).collect()
}
