//! Interactions that were delivered, and what the bot may do with their tokens.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::Value;
use tokio::sync::oneshot;

use super::answer::{Answer, Callback};
use super::message::{Message, PRIVATE_FLAG};
use super::messages::Messages;
use super::recent::Recent;
use super::refusal::Refusal;
use super::upload::Upload;
use super::{limits, snowflake};

pub const RESPONSE_TIME: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const REMEMBERED: usize = 100_000;
const OPEN_FORMS: usize = 1_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Command = 2,
    Component = 3,
    Autocomplete = 4,
    Form = 5,
}

pub struct Interaction {
    pub id: u64,
    pub kind: Kind,
    /// The command's path or the component's id.
    pub label: String,
    pub member: u64,
    pub channel: u64,
    /// The message whose component was used, until a reply takes its place as `@original`.
    pub message: Option<u64>,
    pub sent: Instant,
    /// Whether the bot has cause to respond more than once.
    pub repeats_expected: bool,
    /// Passes the first response to the waiting actor. It is `None` once the bot has responded.
    pub on_response: Option<oneshot::Sender<Answer>>,
    /// Passes on the first edit or follow-up, which completes a deferral.
    pub on_completion: Option<oneshot::Sender<Arc<Message>>>,
}

/// A modal that a member has been shown.
pub struct OpenForm {
    pub form: Value,
    pub message: Option<u64>,
}

pub struct Interactions {
    by_id: Recent<u64, Interaction>,
    pub forms: Recent<u64, OpenForm>,
    /// Tokens up to this id were forgotten, expired on purpose, or given by an earlier stand-in.
    expired_through: u64,
}

pub fn token_of(id: u64) -> String {
    format!("interaction-{id}")
}

fn id_of(token: &str) -> Option<u64> {
    token.strip_prefix("interaction-")?.parse().ok()
}

impl Interactions {
    pub fn new() -> Self {
        Self {
            by_id: Recent::new(REMEMBERED),
            forms: Recent::new(OPEN_FORMS),
            expired_through: snowflake::next(),
        }
    }

    pub fn open(&mut self, interaction: Interaction) {
        for forgotten in self.by_id.insert(interaction.id, interaction) {
            self.expired_through = self.expired_through.max(forgotten.id);
        }
    }

    pub fn expire_all(&mut self) {
        self.expired_through = snowflake::next();
    }

    /// The interaction whose token is part of a URL's path.
    pub fn in_path(&mut self, path: &str) -> Option<&mut Interaction> {
        self.by_id.get_mut(&path.split('/').find_map(id_of)?)
    }

    pub fn respond(
        &mut self,
        id: u64,
        token: &str,
        upload: Upload,
        messages: &mut Messages,
    ) -> Result<(), Refusal> {
        let found = self.by_id.get_mut(&id).filter(|_| id_of(token) == Some(id));
        let interaction = found.ok_or(Refusal::UnknownInteraction)?;
        if interaction.on_response.is_none() {
            return Err(Refusal::AnsweredTwice { excused: interaction.repeats_expected });
        }
        let latency = interaction.sent.elapsed();
        if latency > RESPONSE_TIME {
            return Err(Refusal::UnknownInteraction);
        }

        let Upload { mut json, files } = upload;
        let callback = interaction.callback(&json["type"])?;
        let data = json.get_mut("data").map(Value::take).unwrap_or_default();
        let (message, data) = match callback {
            Callback::Choices => {
                limits::choices(&data["choices"])?;
                (Arc::default(), data)
            }
            Callback::Form => {
                limits::form(&data)?;
                self.forms.insert(id, OpenForm { form: data.clone(), message: interaction.message });
                (Arc::default(), data)
            }
            _ => (interaction.show(callback, Upload { json: data, files }, messages)?, Value::Null),
        };
        if let Some(waiting) = interaction.on_response.take() {
            waiting.send(Answer { id, callback, message, latency, data }).ok();
        }
        if !matches!(callback, Callback::DeferredReply | Callback::DeferredUpdate) {
            interaction.on_completion = None;
        }
        Ok(())
    }

    /// Finds a token's interaction, if the token is valid for edits and follow-ups.
    pub fn webhook(&mut self, token: &str) -> Result<&mut Interaction, Refusal> {
        let unknown = |excused| Refusal::UnknownWebhook { excused };
        let id = id_of(token).ok_or(unknown(false))?;
        if id <= self.expired_through {
            return Err(Refusal::ExpiredToken { excused: true });
        }
        let interaction = self.by_id.get_mut(&id).ok_or(unknown(false))?;
        let age = interaction.sent.elapsed();
        if age > TOKEN_LIFE {
            Err(Refusal::ExpiredToken { excused: false })
        } else if interaction.on_response.is_some() {
            // After a crash, the bot can't tell whether its response arrived.
            Err(unknown(age > RESPONSE_TIME))
        } else {
            Ok(interaction)
        }
    }
}

impl Interaction {
    fn callback(&self, kind: &Value) -> Result<Callback, Refusal> {
        let callback = kind.as_u64().and_then(|kind| Callback::from_repr(kind.try_into().ok()?));
        let fits = |callback: &Callback| match callback {
            Callback::Reply | Callback::DeferredReply => self.kind != Kind::Autocomplete,
            Callback::Update | Callback::DeferredUpdate => self.message.is_some(),
            Callback::Choices => self.kind == Kind::Autocomplete,
            Callback::Form => matches!(self.kind, Kind::Command | Kind::Component),
        };
        callback.filter(fits).ok_or_else(|| Refusal::Invalid(format!("callback type {kind} does not fit")))
    }

    fn show(
        &mut self,
        callback: Callback,
        upload: Upload,
        messages: &mut Messages,
    ) -> Result<Arc<Message>, Refusal> {
        let invoked_by = (self.kind == Kind::Command).then(|| (self.member, self.label.clone()));
        let reply = Message { invoked_by, ..self.blank_message(&upload) };
        let message = match callback {
            Callback::Update => messages.update(self.original()?, upload)?,
            Callback::DeferredUpdate => messages.get(self.original()?)?,
            Callback::DeferredReply => messages.keep(Message { loading: true, ..reply }),
            _ => messages.write(reply, upload)?,
        };
        self.message = Some(message.id);
        Ok(message)
    }

    /// Edits the message with this id, or `@original`.
    pub fn edit(
        &mut self,
        target: &str,
        upload: Upload,
        messages: &mut Messages,
    ) -> Result<Arc<Message>, Refusal> {
        let id = match target {
            "@original" => self.original()?,
            id => id.parse().map_err(|_| Refusal::UnknownRoute)?,
        };
        Ok(self.complete(messages.edit(id, upload)?))
    }

    /// Posts a follow-up. The first after a deferred reply fills that reply, and is as private as the deferral was.
    pub fn follow_up(&mut self, upload: Upload, messages: &mut Messages) -> Result<Arc<Message>, Refusal> {
        let message = match self.original().and_then(|id| messages.get(id)) {
            Ok(original) if original.loading => messages.edit(original.id, upload)?,
            _ => messages.write(self.blank_message(&upload), upload)?,
        };
        Ok(self.complete(message))
    }

    fn complete(&mut self, message: Arc<Message>) -> Arc<Message> {
        if let Some(waiting) = self.on_completion.take() {
            waiting.send(message.clone()).ok();
        }
        message
    }

    fn original(&self) -> Result<u64, Refusal> {
        self.message.ok_or(Refusal::UnknownMessage { excused: false })
    }

    fn blank_message(&self, upload: &Upload) -> Message {
        let private = upload.json["flags"].as_u64().is_some_and(|flags| flags & PRIVATE_FLAG != 0);
        Message { private_to: private.then_some(self.member), ..Message::blank(self.channel) }
    }
}
