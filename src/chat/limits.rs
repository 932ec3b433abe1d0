//! Discord's limits. A reply is checked against them before its change is committed.

use std::collections::HashSet;

use super::reply::{Choice, Embed, Message, Reply, Row};
use super::text::length;

/// Characters above the embed.
pub const CONTENT: usize = 2_000;
/// Characters of an embed's title, or of a field's name.
pub const TITLE: usize = 256;
/// Characters of an embed's description.
pub const DESCRIPTION: usize = 4_096;
/// Characters of a field's value.
pub const FIELD: usize = 1_024;
/// Characters of an embed's footer.
pub const FOOTER: usize = 2_048;
/// Characters of a whole embed.
pub const EMBED: usize = 6_000;
/// Fields of an embed, options of a menu, or suggestions of autocomplete.
pub const ENTRIES: usize = 25;
/// Rows of components, and buttons in a row.
pub const COMPONENTS: usize = 5;
/// Characters of a button's label.
pub const LABEL: usize = 80;
/// Characters of a component's id, or of a choice's label or value.
pub const ID: usize = 100;
/// Characters of a modal's title, or of a label in it.
pub const MODAL_LABEL: usize = 45;
/// Characters of a modal's text input.
pub const TEXT_INPUT: usize = 4_000;
/// Characters of a menu's placeholder.
pub const PLACEHOLDER: usize = 150;
/// Bytes of an attached file.
pub const FILE: usize = 10 * 1024 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a reply breaks Discord's limits: {what} is {size}, and the most is {most}")]
pub struct Breach {
    pub what: &'static str,
    pub size: usize,
    pub most: usize,
}

fn within(what: &'static str, size: usize, most: usize) -> Result<(), Breach> {
    if size <= most { Ok(()) } else { Err(Breach { what, size, most }) }
}

pub fn check(reply: &Reply) -> Result<(), Breach> {
    match reply {
        Reply::Choices(choices) => check_choices(choices),
        Reply::Modal(modal) => {
            within("a modal's id", length(&modal.id), ID)?;
            within("a modal's title", length(&modal.title), MODAL_LABEL)?;
            modal.fields.iter().try_for_each(|field| {
                within("a modal's label", length(&field.label), MODAL_LABEL)?;
                within("a modal's example", length(&field.example), ID)
            })
        }
        other => other.message().map_or(Ok(()), check_message),
    }
}

pub fn check_message(message: &Message) -> Result<(), Breach> {
    within("the content", length(&message.content), CONTENT)?;
    within("a file", message.file.as_ref().map_or(0, |file| file.bytes.len()), FILE)?;
    message.embed.as_ref().map_or(Ok(()), check_embed)?;
    within("the number of rows", message.rows.len(), COMPONENTS)?;
    let mut ids = Vec::new();
    for row in &message.rows {
        match row {
            Row::Buttons(buttons) => {
                within("a row", buttons.len(), COMPONENTS)?;
                buttons.iter().try_for_each(|button| within("a label", length(&button.label), LABEL))?;
                ids.extend(buttons.iter().map(|button| &button.id));
            }
            Row::Menu(menu) => {
                check_choices(&menu.choices)?;
                within("a placeholder", length(&menu.placeholder), PLACEHOLDER)?;
                ids.push(&menu.id);
            }
        }
    }
    ids.iter().try_for_each(|id| within("a component's id", length(id), ID))?;
    within("the number of repeated ids", ids.len() - ids.iter().collect::<HashSet<_>>().len(), 0)
}

fn check_embed(embed: &Embed) -> Result<(), Breach> {
    within("the number of fields", embed.fields.len(), ENTRIES)?;
    let fields = embed
        .fields
        .iter()
        .flat_map(|(name, value)| [("a field's name", name, TITLE), ("a field", value, FIELD)]);
    let parts = [
        ("the title", &embed.title, TITLE),
        ("the description", &embed.description, DESCRIPTION),
        ("the footer", &embed.footer, FOOTER),
    ];
    let mut total = 0;
    for (what, text, most) in parts.into_iter().chain(fields) {
        let size = length(text);
        within(what, size, most)?;
        total += size;
    }
    within("the embed", total, EMBED)
}

fn check_choices(choices: &[Choice]) -> Result<(), Breach> {
    within("the number of choices", choices.len(), ENTRIES)?;
    choices
        .iter()
        .try_for_each(|choice| within("a choice", length(&choice.label).max(length(&choice.value)), ID))
}
