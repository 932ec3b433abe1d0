//! What a member saw, and what a test can say about it.

use ludus::chat::reply::{Button, Menu, Message, Reply, Row};
use ludus::hall::Status;
use ludus::rules::ids::{ChannelId, MessageId};

#[derive(Clone, Debug)]
pub struct Seen {
    pub id: MessageId,
    pub channel: ChannelId,
    pub message: Message,
    pub is_private: bool,
    pub is_deleted: bool,
    pub status: Status,
    pub reply: Option<Reply>,
}

impl Seen {
    pub(super) fn of(id: MessageId, channel: ChannelId, message: Message, is_private: bool) -> Self {
        Self { id, channel, message, is_private, is_deleted: false, status: Status::Done, reply: None }
    }

    pub fn unsent(message: &Message) -> Self {
        Self::of(MessageId(-1), ChannelId(0), message.clone(), false)
    }

    /// As a server without pictures would see it.
    pub fn in_text(&self) -> Self {
        let mut seen = self.clone();
        seen.message.remove_picture();
        seen
    }

    /// As it is sent, with its markdown.
    pub fn markup(&self) -> String {
        let mut parts = vec![&self.message.content];
        if let Some(embed) = &self.message.embed {
            parts.extend([&embed.title, &embed.description]);
            parts.extend(embed.fields.iter().flat_map(|(name, value)| [name, value]));
            parts.push(&embed.footer);
        }
        parts.into_iter().filter(|part| !part.is_empty()).cloned().collect::<Vec<_>>().join("\n")
    }

    /// As it is read: without emphasis or escapes.
    pub fn text(&self) -> String {
        let markup = self.markup();
        let mut text = String::new();
        let mut chars = markup.chars();
        while let Some(c) = chars.next() {
            match c {
                '\\' => text.extend(chars.next()),
                '*' => {}
                _ => text.push(c),
            }
        }
        text
    }

    /// The lines that start with a place, up to their first emoji or remark.
    pub fn board(&self) -> Vec<String> {
        let is_ranked =
            |line: &&str| line.split_once(". ").is_some_and(|(place, _)| place.parse::<u32>().is_ok());
        let entry = |line: &str| line.split(|c: char| !c.is_ascii()).next().unwrap().trim().to_owned();
        self.text().lines().filter(is_ranked).map(entry).collect()
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        let rows = self
            .message
            .rows
            .iter()
            .filter_map(|row| if let Row::Buttons(buttons) = row { Some(buttons) } else { None });
        rows.flatten().filter(|button| !button.disabled)
    }

    pub fn button(&self, label: &str) -> Option<&Button> {
        self.buttons().find(|button| button.label.to_lowercase().contains(&label.to_lowercase()))
    }

    pub fn menu(&self) -> Option<&Menu> {
        self.message.rows.iter().find_map(|row| if let Row::Menu(menu) = row { Some(menu) } else { None })
    }

    #[track_caller]
    pub fn done(self) -> Self {
        assert_eq!(self.status, Status::Done, "{}", self.text());
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.text().contains(words), "expected {words:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn omits(self, words: &str) -> Self {
        assert!(!self.text().contains(words), "expected no {words:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn refused(self, cause: &str) {
        assert_eq!((self.status, self.is_private), (Status::Refused, true), "{}", self.text());
        self.says(cause);
    }
}
