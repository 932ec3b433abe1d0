//! Acting as a member: `ann.run("wallet").with("member", bob).await?`.

use axum::body::Bytes;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;
use serde_json::{Map, Value, json};
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::answer::{Answer, Callback, Failure};
use super::gesture::{Draft, Gesture};
use super::interactions::{Interaction, RESPONSE_TIME, token_of};
use super::message::{Control, Message};
use super::people::{Channel, Member};
use super::state::Shared;
use super::{APPLICATION, limits, snowflake};

/// How long a deferred reply may stay unfinished.
const REPLY_TIME_LIMIT: Duration = Duration::from_secs(15);
/// How long to wait for the edit after a deferred update. It is short, since the bot need not send one.
const UPDATE_TIME_LIMIT: Duration = Duration::from_secs(2);

/// A member in a channel.
#[derive(Clone)]
pub struct Actor {
    pub member: Member,
    pub channel: Channel,
    pub(super) locale: String,
    pub(super) shared: Arc<Shared>,
}

/// Something that an [`Actor`] is about to do. Awaiting it delivers the interaction and gives the answer,
/// which after a deferral holds the message that completed it.
#[must_use = "an action does nothing until it is awaited"]
pub struct Action {
    actor: Actor,
    gesture: Result<Gesture, Failure>,
    values: Map<String, Value>,
    alteration: fn(&mut Value),
    deliveries: usize,
    awaits_completion: bool,
}

impl Actor {
    pub(super) fn new(member: Member, channel: Channel, shared: Arc<Shared>) -> Self {
        Self { member, channel, locale: "en-US".into(), shared }
    }

    /// The same member with their Discord client in another language, such as `pt-BR`.
    pub fn speaking(self, locale: &str) -> Self {
        Self { locale: locale.into(), ..self }
    }

    /// Runs a slash command, such as `setup show`, even one that is hidden from this member.
    pub fn run(&self, path: &str) -> Action {
        self.act(Ok(Gesture::Command { path: path.trim_start_matches('/').into(), focus: None }))
    }

    /// Asks for completions of what has been typed into an option.
    pub fn complete(&self, path: &str, option: &str, typed: &str) -> Action {
        let path = path.trim_start_matches('/').into();
        self.act(Ok(Gesture::Command { path, focus: Some(option.into()) })).with(option, typed)
    }

    /// Clicks a button of this version of the message. Pass an old version to make a stale click.
    pub fn click(&self, message: &Arc<Message>, label: &str) -> Action {
        match message.button(label) {
            Some(button) => self.press(message, button, Vec::new()),
            None => self.missing("button", label, message),
        }
    }

    /// Picks the menu option with this label, or else the first whose label contains it.
    pub fn pick(&self, message: &Arc<Message>, label: &str) -> Action {
        let controls = message.controls();
        let menus = controls.iter().filter(|menu| !menu.disabled);
        let options =
            menus.flat_map(|menu| menu.options.iter().map(move |(name, value)| (menu, name, value)));
        match options.filter(|(_, name, _)| name.contains(label)).min_by_key(|(_, name, _)| *name != label) {
            Some((menu, _, value)) => self.press(message, menu.clone(), vec![value.clone()]),
            None => self.missing("menu option", label, message),
        }
    }

    /// Uses any component with any values, whether or not the message offers them.
    pub fn press(&self, message: &Arc<Message>, control: Control, picked: Vec<String>) -> Action {
        self.act(Ok(Gesture::Press { message: message.clone(), control, picked }))
    }

    /// Submits the modal that an answer opened, with these texts in its inputs from top to bottom.
    pub fn submit(&self, form: &Answer, texts: &[&str]) -> Action {
        let action = self.act(Ok(Gesture::Submit { opener: form.id }));
        texts.iter().enumerate().fold(action, |action, (row, text)| {
            let id = form.data["components"][row]["component"]["custom_id"].as_str();
            action.with(id.unwrap_or("for each text"), *text)
        })
    }

    pub(super) fn act(&self, gesture: Result<Gesture, Failure>) -> Action {
        Action {
            actor: self.clone(),
            gesture,
            values: Map::new(),
            alteration: |_| (),
            deliveries: 1,
            awaits_completion: true,
        }
    }

    fn missing(&self, what: &str, label: &str, message: &Message) -> Action {
        self.act(Err(Failure::Impossible(format!("There is no {what} {label:?} under: {}", message.text()))))
    }

    fn payload(&self, id: u64, draft: &mut Draft, member: &Member, app_permissions: u64) -> Value {
        let mut payload = json!({
            "id": id.to_string(),
            "application_id": APPLICATION.to_string(),
            "type": draft.kind as u8,
            "token": token_of(id),
            "version": 1,
            "channel_id": self.channel.id.to_string(),
            "app_permissions": app_permissions.to_string(),
            "attachment_size_limit": limits::FILE_BYTES,
            "locale": self.locale,
            "entitlements": [],
            "context": u8::from(self.channel.server.is_none()),
            "authorizing_integration_owners": { "0": self.channel.server.unwrap_or(0).to_string() },
        });
        payload["data"] = draft.data.take();
        payload["channel"] = self.shared.lock().channel_json(&self.channel);
        if let Some(server) = self.channel.server {
            payload["guild_id"] = server.to_string().into();
            payload["guild_locale"] = "en-US".into();
            payload["member"] = member.json();
        } else {
            payload["user"] = self.member.user_json();
        }
        if let Some(message) = &draft.message {
            payload["message"] = message.json(self.shared.address);
        }
        payload
    }
}

impl Action {
    /// Gives an option its value: text, a number, a boolean, or the id of a member, channel or role.
    /// The command's declared ranges and choices are not enforced, so that the bot's own checks can be tested.
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.values.insert(name.into(), value.into());
        self
    }

    /// Gives an option a file.
    pub fn with_file(self, name: &str, file_name: &str, bytes: impl Into<Bytes>) -> Self {
        let id = self.actor.shared.lock().messages.take_upload(file_name.to_owned(), bytes.into());
        self.with(name, id)
    }

    /// Changes the interaction's JSON before it is delivered, as a change at Discord might.
    pub fn altered(self, alteration: fn(&mut Value)) -> Self {
        Self { alteration, ..self }
    }

    /// Delivers the same interaction twice, as Discord sometimes does.
    pub fn twice(self) -> Self {
        Self { deliveries: 2, ..self }
    }

    /// Returns at the first response, even if that is a deferral.
    pub fn first_response(self) -> Self {
        Self { awaits_completion: false, ..self }
    }

    async fn perform(self) -> Result<Answer, Failure> {
        let Self { actor, gesture, values, alteration, deliveries, awaits_completion } = self;
        let (mut draft, member, app_permissions) = {
            let state = actor.shared.lock();
            (
                gesture?.draft(values, &actor.channel, &state)?,
                state.roles.add_to(actor.member.clone()),
                state.app_permissions,
            )
        };
        let id = snowflake::next();
        let mut payload = actor.payload(id, &mut draft, &member, app_permissions);
        alteration(&mut payload);
        let payload: Arc<str> = payload.to_string().into();

        let (on_response, response) = oneshot::channel();
        let (on_completion, completion) = oneshot::channel();
        {
            let mut state = actor.shared.lock();
            let server = actor.channel.server.unwrap_or(0);
            let copies: usize = (0..deliveries)
                .map(|_| state.sessions.dispatch(server, "INTERACTION_CREATE", &payload))
                .sum();
            state.interactions.open(Interaction {
                id,
                kind: draft.kind,
                label: draft.label.clone(),
                member: actor.member.id,
                channel: actor.channel.id,
                message: draft.message.map(|message| message.id),
                sent: Instant::now(),
                repeats_expected: copies > 1,
                on_response: Some(on_response),
                on_completion: Some(on_completion),
            });
        }

        let unanswered = |why| {
            actor.shared.lock().fault(format!("{}: {why}", draft.label));
            Failure::NoAnswer
        };
        let Ok(Ok(mut answer)) = timeout(RESPONSE_TIME, response).await else {
            return Err(unanswered("no answer within 3 s"));
        };
        let patience = match answer.callback {
            Callback::DeferredReply if awaits_completion => REPLY_TIME_LIMIT,
            Callback::DeferredUpdate if awaits_completion => UPDATE_TIME_LIMIT,
            _ => return Ok(answer),
        };
        match timeout(patience, completion).await {
            Ok(Ok(message)) => answer.message = message,
            _ if answer.message.loading => return Err(unanswered("deferred, and never completed")),
            _ => {}
        }
        Ok(answer)
    }
}

impl IntoFuture for Action {
    type Output = Result<Answer, Failure>;
    type IntoFuture = BoxFuture<'static, Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(self.perform())
    }
}
