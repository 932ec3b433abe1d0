//! What a member does, and the interaction's `data` that Discord makes of it.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::answer::Failure;
use super::interactions::Kind;
use super::message::{BUTTON, Control, LABEL, Message, TEXT_INPUT, items, text};
use super::people::{Channel, permissions};
use super::state::State;
use super::{cast, snowflake};

const INTEGER: u64 = 4;
const BOOLEAN: u64 = 5;
const USER: u64 = 6;
const CHANNEL: u64 = 7;
const ROLE: u64 = 8;
const MENTIONABLE: u64 = 9;
const NUMBER: u64 = 10;
const ATTACHMENT: u64 = 11;

pub enum Gesture {
    /// A slash command, or with a `focus`, a request to autocomplete that option.
    Command {
        path: String,
        focus: Option<String>,
    },
    Press {
        message: Arc<Message>,
        control: Control,
        picked: Vec<String>,
    },
    /// A modal's submission. `opener` is the interaction that was answered with the modal.
    Submit {
        opener: u64,
    },
}

pub struct Draft {
    pub kind: Kind,
    pub label: String,
    pub data: Value,
    pub message: Option<Arc<Message>>,
}

impl Gesture {
    /// Builds the interaction's data. `values` are a command's options or a modal's inputs, by name.
    pub fn draft(self, values: Map<String, Value>, at: &Channel, state: &State) -> Result<Draft, Failure> {
        match self {
            Self::Command { path, focus } => command(path, focus.as_deref(), values, at, state),
            Self::Submit { opener } => submission(opener, &values, state),
            Self::Press { message, control, picked } => {
                let mut data = json!({ "component_type": control.kind, "custom_id": control.custom_id });
                if control.kind != BUTTON {
                    data["values"] = picked.into();
                }
                // However stale the member's view, Discord sends the message as it is now.
                let message = state.messages.get(message.id).unwrap_or(message);
                Ok(Draft { kind: Kind::Component, label: control.custom_id, data, message: Some(message) })
            }
        }
    }
}

fn command(
    path: String,
    focus: Option<&str>,
    values: Map<String, Value>,
    at: &Channel,
    state: &State,
) -> Result<Draft, Failure> {
    let impossible = |why: &str| Failure::Impossible(format!("/{path} {why}."));
    let command = state.commands.by_path.get(&path).ok_or_else(|| impossible("is not registered"))?;

    let mut options = Vec::new();
    let mut resolved = Value::Null;
    for (name, value) in values {
        let declared = command.options.iter().find(|option| option["name"] == name);
        let kind = declared.and_then(|option| option["type"].as_u64());
        let kind = kind.ok_or_else(|| impossible(&format!("has no option {name}")))?;
        if focus == Some(&name) {
            options.push(json!({ "name": name, "type": kind, "value": as_text(value), "focused": true }));
            continue;
        }
        let value = match kind {
            INTEGER | BOOLEAN | NUMBER => value,
            USER..=MENTIONABLE => {
                let id =
                    snowflake::read(&value).ok_or_else(|| impossible(&format!("needs an id for {name}")))?;
                resolve(&mut resolved, kind, id, at, state);
                id.to_string().into()
            }
            ATTACHMENT => {
                let file = snowflake::read(&value).and_then(|id| state.messages.upload(id));
                let file = file.ok_or_else(|| impossible(&format!("needs a file for {name}")))?;
                resolved["attachments"][file.id.to_string()] = file.json(state.address);
                file.id.to_string().into()
            }
            _ => as_text(value),
        };
        options.push(json!({ "name": name, "type": kind, "value": value }));
    }

    // From the inside out: the subcommand is an option of type 1, and its group one of type 2.
    let (name, below) = path.split_once(' ').unwrap_or((&path, ""));
    for (name, kind) in below.split_whitespace().rev().zip(1..) {
        options = vec![json!({ "name": name, "type": kind, "options": options })];
    }
    let mut data = json!({ "id": command.id.to_string(), "name": name, "type": 1, "options": options });
    if focus.is_none() && !resolved.is_null() {
        data["resolved"] = resolved;
    }
    let kind = if focus.is_some() { Kind::Autocomplete } else { Kind::Command };
    Ok(Draft { kind, label: path, data, message: None })
}

fn resolve(resolved: &mut Value, kind: u64, id: u64, at: &Channel, state: &State) {
    let key = id.to_string();
    let is_a_known_role = cast::ROLES.iter().any(|(role, _)| *role == id);
    if kind == CHANNEL {
        resolved["channels"][&key] = state.channel_json(&state.directory.channel(id, at));
        resolved["channels"][&key]["app_permissions"] = state.app_permissions.to_string().into();
        resolved["channels"][&key]["permissions"] = permissions::USUAL.to_string().into();
    } else if kind == ROLE || (kind == MENTIONABLE && is_a_known_role) {
        resolved["roles"][&key] = state.roles.json(id, state.app_permissions);
    } else {
        let member = state.directory.member(id);
        resolved["users"][&key] = member.user_json();
        if at.server.is_some() {
            resolved["members"][&key] = member.partial_json();
        }
    }
}

fn submission(opener: u64, values: &Map<String, Value>, state: &State) -> Result<Draft, Failure> {
    let open = state.interactions.forms.get(&opener);
    let open = open.ok_or_else(|| Failure::Impossible("That form is not open.".into()))?;
    let inputs = items(&open.form["components"]).iter().map(|label| &label["component"]);
    if let Some(name) = values.keys().find(|name| !inputs.clone().any(|input| input["custom_id"] == **name)) {
        return Err(Failure::Impossible(format!("The form has no input {name}.")));
    }

    let filled = |input: &Value| {
        let id = text(&input["custom_id"]);
        let value = values.get(id).cloned().map_or_else(|| text(&input["value"]).into(), as_text);
        json!({ "type": LABEL, "component": { "type": TEXT_INPUT, "custom_id": id, "value": value } })
    };
    let id = text(&open.form["custom_id"]);
    Ok(Draft {
        kind: Kind::Form,
        label: id.to_owned(),
        data: json!({ "custom_id": id, "components": inputs.map(filled).collect::<Vec<_>>() }),
        message: open.message.and_then(|id| state.messages.get(id).ok()),
    })
}

fn as_text(value: Value) -> Value {
    if value.is_string() { value } else { value.to_string().into() }
}
