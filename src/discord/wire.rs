//! Our replies in Discord's JSON.

use serde_json::{Value, json};
use serenity::all::{ButtonStyle, ComponentType, InputTextStyle, MessageFlags};

use crate::chat::reply::{Button, Choice, Embed, File, Form, Message, Row, Style};

/// The kinds of first response.
#[derive(Clone, Copy)]
pub enum Callback {
    Message = 4,
    DeferMessage = 5,
    DeferUpdate = 6,
    Update = 7,
    Choices = 8,
    Form = 9,
}

pub fn callback(kind: Callback, data: Option<Value>) -> Value {
    let mut json = json!({ "type": kind as u8 });
    if let Some(data) = data {
        json["data"] = data;
    }
    json
}

pub fn private(mut data: Value) -> Value {
    data["flags"] = json!(MessageFlags::EPHEMERAL.bits());
    data
}

/// Only the content and the controls. An edit keeps what it leaves out.
pub fn amendment(message: &Message) -> Value {
    let users: Vec<String> = message.mentions.iter().map(ToString::to_string).collect();
    let mut json = json!({ "content": message.content, "allowed_mentions": { "parse": [], "users": users } });
    json["components"] = message.rows.iter().map(row).collect();
    json
}

/// A whole message with its files. As an edit it replaces everything, old pictures too.
pub fn message(message: &Message, picture: Option<&File>) -> (Value, Vec<File>) {
    let files: Vec<File> = picture.into_iter().chain(&message.file).cloned().collect();
    let mut json = amendment(message);
    json["embeds"] = message.embed.iter().map(|shown| embed(shown, picture)).collect();
    json["attachments"] =
        files.iter().enumerate().map(|(id, file)| json!({ "id": id, "filename": file.name })).collect();
    if let Some(described) = message.picture.as_ref().filter(|_| picture.is_some()) {
        json["attachments"][0]["description"] = json!(described.alt);
    }
    (json, files)
}

fn embed(embed: &Embed, picture: Option<&File>) -> Value {
    let mut json = json!({ "color": embed.colour, "title": embed.title });
    if !embed.description.is_empty() {
        json["description"] = json!(embed.description);
    }
    if !embed.fields.is_empty() {
        json["fields"] =
            embed.fields.iter().map(|(name, value)| json!({ "name": name, "value": value })).collect();
    }
    if !embed.footer.is_empty() {
        json["footer"] = json!({ "text": embed.footer });
    }
    if let Some(picture) = picture {
        json["image"] = json!({ "url": format!("attachment://{}", picture.name) });
    }
    json
}

fn row(row: &Row) -> Value {
    action_row(match row {
        Row::Buttons(buttons) => buttons.iter().map(button).collect(),
        Row::Menu(menu) => {
            let options: Value = menu
                .choices
                .iter()
                .map(|choice| json!({ "label": choice.label, "value": choice.value }))
                .collect();
            json!([{ "type": ComponentType::StringSelect, "custom_id": menu.id, "placeholder": menu.placeholder, "options": options }])
        }
    })
}

fn action_row(components: Value) -> Value {
    let mut json = json!({ "type": ComponentType::ActionRow });
    json["components"] = components;
    json
}

fn button(button: &Button) -> Value {
    let style = match button.style {
        Style::Primary => ButtonStyle::Primary,
        Style::Secondary => ButtonStyle::Secondary,
        Style::Success => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    let mut json = json!({ "type": ComponentType::Button, "custom_id": button.id, "label": button.label, "style": style });
    if let Some(emoji) = button.emoji {
        json["emoji"] = json!({ "name": emoji });
    }
    if button.disabled {
        json["disabled"] = json!(true);
    }
    json
}

pub fn choices(choices: &[Choice]) -> Value {
    json!({ "choices": choices.iter().map(|choice| json!({ "name": choice.label, "value": choice.value })).collect::<Value>() })
}

pub fn form(form: &Form) -> Value {
    let rows = form.fields.iter().map(|field| {
        let style = if field.multiline { InputTextStyle::Paragraph } else { InputTextStyle::Short };
        let (id, label, example) = (field.id, field.label, &field.example);
        action_row(json!([{ "type": ComponentType::InputText, "custom_id": id, "label": label, "style": style, "placeholder": example }]))
    });
    json!({ "custom_id": form.id, "title": form.title, "components": rows.collect::<Value>() })
}
