//! What the bot answers.

use std::sync::Arc;

use super::picture::Picture;
use super::text::paragraphs;
use crate::rules::ids::{GameId, RoleId, ServerId, UserId};

const BUTTONS_A_ROW: usize = 5;

#[derive(Clone, Debug)]
pub enum Reply {
    Public(Message),
    /// Seen only by the caller.
    Private(Message),
    /// Replaces the message whose component was used.
    Update(Message),
    Modal(Modal),
    Choices(Vec<Choice>),
    /// Shows nothing. It answers the second click of a double click.
    Acknowledge,
}

impl Reply {
    pub fn message(&self) -> Option<&Message> {
        match self {
            Self::Public(m) | Self::Private(m) | Self::Update(m) => Some(m),
            Self::Modal(_) | Self::Choices(_) | Self::Acknowledge => None,
        }
    }

    pub fn message_mut(&mut self) -> Option<&mut Message> {
        match self {
            Self::Public(m) | Self::Private(m) | Self::Update(m) => Some(m),
            Self::Modal(_) | Self::Choices(_) | Self::Acknowledge => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub content: String,
    /// The only members whom this message may notify.
    pub mentions: Vec<UserId>,
    /// The only role that this message may notify.
    pub role_mention: Option<RoleId>,
    pub embed: Option<Embed>,
    pub rows: Vec<Row>,
    pub picture: Option<Picture>,
    pub picture_as_text: Option<PictureAsText>,
    pub file: Option<File>,
    pub revision: Option<Revision>,
    /// True if an edit replaces only the content and the components, and leaves the embed and the picture.
    pub is_amendment: bool,
}

/// Facts that only a message's picture shows. They join its text if it goes without the picture.
#[derive(Clone, Debug)]
pub struct PictureAsText {
    pub text: String,
    /// The id of the button that shows this text beside the picture, and is not needed without it.
    pub button: Option<String>,
}

/// Orders the versions of one game's message, so that an older one never overwrites a newer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    pub board: BoardId,
    pub number: i64,
    /// The round that the message shows, if each round has a message of its own. Otherwise 0.
    pub round: u32,
    /// True for the message's last version, once the game has left it for another.
    pub is_closing: bool,
}

/// One message in which a game is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardId {
    pub server: ServerId,
    pub game: GameId,
    /// Which of the game's messages.
    pub message_number: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Embed {
    pub colour: u32,
    pub title: String,
    pub description: String,
    pub fields: Vec<(String, String)>,
    pub footer: String,
}

#[derive(Clone, Debug)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

#[derive(Clone, Debug)]
pub struct Button {
    pub id: String,
    pub label: String,
    pub emoji: Option<&'static str>,
    pub style: Style,
    pub disabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary,
    Secondary,
    Success,
    Danger,
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub id: String,
    pub placeholder: String,
    pub choices: Vec<Choice>,
}

/// An entry of a menu or of autocomplete. Neither is read as markdown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub label: String,
    pub value: String,
}

#[derive(Clone, Debug)]
pub struct Modal {
    pub id: String,
    pub title: String,
    pub fields: Vec<TextInput>,
}

#[derive(Clone, Debug)]
pub struct TextInput {
    pub id: &'static str,
    pub label: String,
    pub example: String,
    pub multiline: bool,
    /// The text that the input holds when the modal opens.
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Arc<[u8]>,
}

impl Message {
    pub fn plain(content: impl Into<String>) -> Self {
        Self { content: content.into(), ..Self::default() }
    }

    pub fn card(colour: u32, title: impl Into<String>, description: impl Into<String>) -> Self {
        let embed =
            Embed { colour, title: title.into(), description: description.into(), ..Embed::default() };
        Self { embed: Some(embed), ..Self::default() }
    }

    /// Adds a field to the embed, unless the value is empty.
    pub fn field(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        let value = value.into();
        if !value.is_empty() {
            self.embed.get_or_insert_default().fields.push((name.into(), value));
        }
        self
    }

    pub fn footer(mut self, footer: impl Into<String>) -> Self {
        self.embed.get_or_insert_default().footer = footer.into();
        self
    }

    /// Adds a row, unless there are no buttons.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        if !buttons.is_empty() {
            self.rows.push(Row::Buttons(buttons));
        }
        self
    }

    /// Adds as many rows as these buttons fill.
    pub fn button_rows(self, buttons: &[Button]) -> Self {
        buttons.chunks(BUTTONS_A_ROW).fold(self, |message, row| message.buttons(row.to_vec()))
    }

    pub fn menu(mut self, menu: Menu) -> Self {
        self.rows.push(Row::Menu(menu));
        self
    }

    pub fn amending(self) -> Self {
        Self { is_amendment: true, ..self }
    }

    pub fn picture(self, picture: Picture) -> Self {
        Self { picture: Some(picture), ..self }
    }

    /// Sets the text that takes the picture's place where there is none. `button` shows it on request.
    pub fn or_as_text(mut self, text: String, button: Option<Button>) -> Self {
        self.picture_as_text = Some(PictureAsText { text, button: button.as_ref().map(|it| it.id.clone()) });
        match self.rows.last_mut() {
            Some(Row::Buttons(row)) if row.len() < BUTTONS_A_ROW => row.extend(button),
            _ => return self.buttons(button),
        }
        self
    }

    /// Takes the picture off, and puts whatever only the picture showed into the text.
    pub fn remove_picture(&mut self) {
        self.picture = None;
        let Some(PictureAsText { text, button }) = self.picture_as_text.take() else { return };
        let description = &mut self.embed.get_or_insert_default().description;
        *description = paragraphs([std::mem::take(description), text]);
        self.rows.retain_mut(|row| {
            let Row::Buttons(buttons) = row else { return true };
            buttons.retain(|it| Some(&it.id) != button.as_ref());
            !buttons.is_empty()
        });
    }

    /// Sets the text above the embed, and the members whom it notifies when the message is new.
    pub fn calling(self, mentions: Vec<UserId>, content: impl Into<String>) -> Self {
        Self { content: content.into(), mentions, ..self }
    }
}

impl TextInput {
    pub fn new(id: &'static str, label: String, example: String) -> Self {
        Self { id, label, example, multiline: false, text: String::new() }
    }
}

impl Button {
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn primary(self) -> Self {
        self.style(Style::Primary)
    }

    pub fn disabled_if(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }
}
