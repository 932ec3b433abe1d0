//! Our replies in Discord's JSON.
//!
//! serenity builds the parts. Its builders of whole messages always send `attachments`, which would take the
//! picture off an amended message, and number files only inside its own client.

use serde_json::{Value, json};
use serenity::all::{
    self as model, AutocompleteChoice, ButtonStyle, ComponentType, CreateActionRow, CreateAllowedMentions,
    CreateAutocompleteResponse, CreateButton, CreateEmbed, CreateEmbedFooter, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, InputTextStyle, MessageFlags, ReactionType,
};

use crate::chat::limits;
use crate::chat::reply::{Button, Choice, Embed, File, Message, Modal, Row, Style, TextInput};
use crate::chat::text::shorten;

/// Discord's component type for a Label.
const LABEL: u8 = 18;

/// The kinds of first response.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ResponseKind {
    Message = 4,
    DeferMessage = 5,
    DeferUpdate = 6,
    Update = 7,
    Choices = 8,
    Modal = 9,
}

pub fn callback(kind: ResponseKind, data: Option<Value>) -> Value {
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

/// The JSON for only the content and the components. An edit keeps the parts that it leaves out.
fn amendment(message: &Message) -> Value {
    let mentions = CreateAllowedMentions::new()
        .users(message.mentions.iter().map(|user| model::UserId::new(user.0 as u64)))
        .roles(message.role_mention.map(|role| model::RoleId::new(role.0 as u64)));
    let rows: Vec<_> = message.rows.iter().map(row).collect();
    json!({ "content": message.content, "allowed_mentions": mentions, "components": rows })
}

/// Lists the attachments to keep, since Discord does not promise that an update keeps unlisted ones.
pub fn keep_attachments(data: &mut Value, ids: &[u64]) {
    if !ids.is_empty() {
        data["attachments"] = ids.iter().map(|id| json!({ "id": id.to_string() })).collect();
    }
}

/// A whole message with its files. As an edit it replaces everything, old pictures too.
pub fn message(message: &Message, picture: Option<&File>) -> (Value, Vec<File>) {
    if picture.is_none() && message.picture.is_some() {
        let mut in_text = message.clone();
        in_text.remove_picture();
        return self::message(&in_text, None);
    }
    let files: Vec<File> = picture.into_iter().chain(&message.file).cloned().collect();
    let mut json = amendment(message);
    if message.is_amendment {
        return (json, Vec::new());
    }
    json["embeds"] = message.embed.iter().map(|shown| json!(embed(shown, picture))).collect();
    json["attachments"] =
        files.iter().enumerate().map(|(id, file)| json!({ "id": id, "filename": file.name })).collect();
    if let Some(described) = message.picture.as_ref().filter(|_| picture.is_some()) {
        json["attachments"][0]["description"] = json!(described.alt);
    }
    (json, files)
}

fn embed(embed: &Embed, picture: Option<&File>) -> CreateEmbed {
    let fields = embed.fields.iter().map(|(name, value)| (name, value, false));
    let mut built = CreateEmbed::new().colour(embed.colour).title(&embed.title).fields(fields);
    if !embed.description.is_empty() {
        built = built.description(&embed.description);
    }
    if !embed.footer.is_empty() {
        built = built.footer(CreateEmbedFooter::new(&embed.footer));
    }
    picture.into_iter().fold(built, |built, picture| built.attachment(&picture.name))
}

fn row(row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu(menu) => {
            let options =
                menu.choices.iter().map(|it| CreateSelectMenuOption::new(&it.label, &it.value)).collect();
            let built = CreateSelectMenu::new(&menu.id, CreateSelectMenuKind::String { options });
            CreateActionRow::SelectMenu(built.placeholder(&menu.placeholder))
        }
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Primary => ButtonStyle::Primary,
        Style::Secondary => ButtonStyle::Secondary,
        Style::Success => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    let built = CreateButton::new(&button.id).label(&button.label).style(style).disabled(button.disabled);
    button.emoji.into_iter().fold(built, |built, emoji| built.emoji(ReactionType::Unicode(emoji.to_owned())))
}

pub fn choices(choices: &[Choice]) -> Value {
    let choices = choices.iter().map(|choice| AutocompleteChoice::new(&choice.label, &*choice.value));
    json!(CreateAutocompleteResponse::new().set_choices(choices.collect()))
}

pub fn modal(modal: &Modal) -> Value {
    let labels: Vec<Value> = modal.fields.iter().map(label).collect();
    json!({ "custom_id": modal.id, "title": modal.title, "components": labels })
}

/// A Label around a text input. It is written as JSON because serenity can't build one.
fn label(field: &TextInput) -> Value {
    let style = if field.multiline { InputTextStyle::Paragraph } else { InputTextStyle::Short };
    let mut input = json!({
        "type": ComponentType::InputText,
        "custom_id": field.id,
        "style": style,
        "placeholder": field.example,
        "required": true,
    });
    if !field.text.is_empty() {
        input["value"] = shorten(&field.text, limits::TEXT_INPUT).into();
    }
    json!({ "type": LABEL, "label": field.label, "component": input })
}
