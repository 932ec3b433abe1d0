//! Discord's limits on what a bot sends. They are stated apart from the bot's own, so that each checks the other.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::message::{BUTTON, LABEL, Message, TEXT_INPUT, embed_texts, items, text};
use super::refusal::Refusal;

pub const FILES: usize = 10;
pub const FILE_BYTES: usize = 10 << 20;

type Checked = Result<(), Refusal>;

pub fn message(message: &Message) -> Checked {
    let parts = message.content.len() + message.embeds.len() + message.components.len() + message.files.len();
    require(parts > 0, || "the message is empty".into())?;
    length("content", &message.content, 0..=2000)?;
    count("embeds", message.embeds.len(), 0..=10)?;
    let characters = message.embeds.iter().flat_map(embed_texts).map(|text| text.chars().count()).sum();
    count("characters in all embeds", characters, 0..=6000)?;
    message.embeds.iter().try_for_each(|each| embed(each, message))?;
    count("files", message.files.len(), 0..=FILES)?;
    for file in &message.files {
        count("bytes in a file", file.size, 0..=FILE_BYTES)?;
        length("alt text", &file.description, 0..=1024)?;
    }
    controls(&message.components)
}

fn embed(embed: &Value, message: &Message) -> Checked {
    length("embed title", text(&embed["title"]), 0..=256)?;
    length("embed description", text(&embed["description"]), 0..=4096)?;
    length("embed author", text(&embed["author"]["name"]), 0..=256)?;
    length("embed footer", text(&embed["footer"]["text"]), 0..=2048)?;
    count("fields", items(&embed["fields"]).len(), 0..=25)?;
    for field in items(&embed["fields"]) {
        length("field name", text(&field["name"]), 0..=256)?;
        length("field value", text(&field["value"]), 0..=1024)?;
    }
    for picture in [&embed["image"], &embed["thumbnail"]] {
        if let Some(name) = text(&picture["url"]).strip_prefix("attachment://") {
            let attached = message.files.iter().any(|file| file.name == name);
            require(attached, || format!("the picture {name} is not attached"))?;
        }
    }
    Ok(())
}

fn controls(rows: &[Value]) -> Checked {
    count("rows", rows.len(), 0..=5)?;
    let mut ids = HashSet::new();
    for row in rows {
        let controls = items(&row["components"]);
        let all_buttons = controls.iter().all(|control| control["type"] == BUTTON);
        count("controls in a row", controls.len(), 1..=if all_buttons { 5 } else { 1 })?;
        for control in controls {
            length("button label", text(&control["label"]), 0..=80)?;
            length("placeholder", text(&control["placeholder"]), 0..=150)?;
            menu_options(&control["options"])?;
            if control["url"].is_null() {
                let id = text(&control["custom_id"]);
                length("custom_id", id, 1..=100)?;
                require(ids.insert(id), || format!("the custom_id {id} is used twice"))?;
            }
        }
    }
    Ok(())
}

fn menu_options(options: &Value) -> Checked {
    let Some(options) = options.as_array() else { return Ok(()) };
    count("menu options", options.len(), 1..=25)?;
    options.iter().try_for_each(|option| {
        length("option label", text(&option["label"]), 1..=100)?;
        length("option value", text(&option["value"]), 1..=100)?;
        length("option description", text(&option["description"]), 0..=100)
    })
}

pub fn form(form: &Value) -> Checked {
    length("form title", text(&form["title"]), 1..=45)?;
    length("custom_id", text(&form["custom_id"]), 1..=100)?;
    let labels = items(&form["components"]);
    count("labels in a form", labels.len(), 1..=5)?;
    let mut ids = HashSet::new();
    labels.iter().try_for_each(|label| {
        let input = &label["component"];
        let is_labelled_input = label["type"] == LABEL && input["type"] == TEXT_INPUT;
        require(is_labelled_input, || "a part of a form is not a Label around a text input".into())?;
        require(input["label"].is_null(), || "a text input in a Label has a label of its own".into())?;
        length("label", text(&label["label"]), 1..=45)?;
        length("label description", text(&label["description"]), 0..=100)?;
        let id = text(&input["custom_id"]);
        length("custom_id", id, 1..=100)?;
        require(ids.insert(id), || format!("the custom_id {id} is used twice"))?;
        length("input placeholder", text(&input["placeholder"]), 0..=100)?;
        length("input value", text(&input["value"]), 0..=4000)
    })
}

pub fn choices(choices: &Value) -> Checked {
    count("choices", items(choices).len(), 0..=25)?;
    items(choices).iter().try_for_each(|choice| {
        length("choice name", text(&choice["name"]), 1..=100)?;
        length("choice value", text(&choice["value"]), 0..=100)
    })
}

pub fn commands(commands: &Value) -> Checked {
    require(commands.is_array(), || "the commands are not a list".into())?;
    count("commands", items(commands).len(), 0..=100)?;
    declarations(items(commands))
}

/// Checks commands, subcommands or options, which all follow the same rules.
fn declarations(siblings: &[Value]) -> Checked {
    let mut names = HashSet::new();
    let required_first = siblings.is_sorted_by_key(|option| option["required"] != true);
    require(required_first, || "a required option follows an optional one".into())?;
    siblings.iter().try_for_each(|declared| {
        let name = text(&declared["name"]);
        length("name", name, 1..=32)?;
        let allowed =
            |letter: char| (letter.is_alphanumeric() && !letter.is_uppercase()) || "-_".contains(letter);
        require(name.chars().all(allowed), || format!("{name} is not a lower-case word"))?;
        require(names.insert(name), || format!("{name} is declared twice"))?;
        let translations =
            declared["description_localizations"].as_object().into_iter().flat_map(|it| it.values());
        translations
            .chain([&declared["description"]])
            .try_for_each(|it| length("description", text(it), 1..=100))?;
        choices(&declared["choices"])?;
        count("options", items(&declared["options"]).len(), 0..=25)?;
        declarations(items(&declared["options"]))
    })
}

fn length(what: &str, text: &str, allowed: RangeInclusive<usize>) -> Checked {
    let length = text.chars().count();
    require(allowed.contains(&length), || format!("{what} has {length} characters, outside {allowed:?}"))
}

fn count(what: &str, count: usize, allowed: RangeInclusive<usize>) -> Checked {
    require(allowed.contains(&count), || format!("{count} {what}, outside {allowed:?}"))
}

pub fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(Refusal::Invalid(otherwise())) }
}
