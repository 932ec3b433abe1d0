//! Something that a member did.

use jiff::Timestamp;

use super::attachment::Attachment;
use super::handle::{IssuedToken, MessageHandle, Token};
use super::roles::RoleHierarchy;
use crate::rules::avatar::Avatar;
use crate::rules::ids::{ChannelId, InteractionId, MessageId, RoleId, ServerId, UserId};

#[derive(Clone, Debug)]
pub struct Request {
    pub id: InteractionId,
    pub token: Token,
    pub at: Timestamp,
    /// None in a direct message.
    pub server: Option<ServerId>,
    pub venue: Venue,
    pub caller: Person,
    /// Discord's code for the caller's language, such as `es-419`.
    pub callers_locale_code: String,
    pub servers_locale_code: String,

    pub manages_roles: bool,
    pub roles: Vec<RoleId>,
    /// The server's roles. Fetched only for a command that involves roles, from someone who manages them.
    pub role_hierarchy: Option<RoleHierarchy>,
    /// Whether the bot may attach files here.
    pub may_attach: bool,
    /// Whether the bot may post here with no interaction to answer.
    pub may_post: bool,
    pub may_open_threads: bool,
    /// True in a locked thread, where Discord would show no answer.
    pub is_in_locked_thread: bool,
    /// The message whose component was used.
    pub source: Option<MessageId>,
    pub source_is_private: bool,
    /// The ids of the source message's attachments, which an update must list to keep them.
    pub source_attachments: Vec<u64>,
    pub input: Input,
}

/// Where something is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Venue {
    /// The channel or thread, which has its own running games.
    pub channel: ChannelId,
    /// The channel, or a thread's parent, which has the leaderboards and whatever else lasts.
    pub parent_channel: ChannelId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: UserId,
    pub name: String,
    pub avatar: Option<Avatar>,
    pub is_bot: bool,
    pub manages_server: bool,
    /// When their account was made or they joined the server, whichever is later.
    pub arrived_at: Timestamp,
}

#[derive(Clone, Debug)]
pub enum Input {
    Command(Call),
    Autocomplete {
        call: Call,
        option: String,
        typed: String,
    },
    /// A button, a menu or a modal, with the options picked or the fields filled in.
    Component {
        id: String,
        values: Vec<String>,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Call {
    pub command: String,
    /// Empty for a command that has no subcommands.
    pub subcommand: String,
    pub options: Vec<(String, OptionValue)>,
}

#[derive(Clone, Debug)]
pub enum OptionValue {
    Text(String),
    Integer(i64),
    Boolean(bool),
    Person(Person),
    Role(Role),
    Channel(Channel),
    File(Attachment),
}

#[derive(Clone, Copy, Debug)]
pub struct Channel {
    pub venue: Venue,
    /// Whether the bot can post text there.
    pub may_post: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Role {
    pub id: RoleId,
    pub is_mentionable: bool,
}

impl Call {
    /// A call with no options, from a path such as `setup show`.
    pub fn bare(path: &str) -> Self {
        let (command, subcommand) = path.split_once(' ').unwrap_or((path, ""));
        Self { command: command.to_owned(), subcommand: subcommand.to_owned(), options: Vec::new() }
    }
}

impl Request {
    /// The call of a command, or of one that is still being typed. None for a component.
    pub fn call(&self) -> Option<&Call> {
        match &self.input {
            Input::Command(call) | Input::Autocomplete { call, .. } => Some(call),
            Input::Component { .. } => None,
        }
    }

    /// An option as it arrived. A handler takes an `options!` struct instead.
    pub fn option(&self, name: &str) -> Option<&OptionValue> {
        self.call()?.options.iter().find(|(option, _)| option == name).map(|(_, value)| value)
    }

    pub fn attachments_mut(&mut self) -> impl Iterator<Item = &mut Attachment> {
        let options =
            if let Input::Command(call) = &mut self.input { &mut call.options[..] } else { &mut [] };
        options
            .iter_mut()
            .filter_map(|(_, value)| if let OptionValue::File(file) = value { Some(file) } else { None })
    }

    /// What was picked from a menu, or typed into a modal.
    pub fn values(&self) -> &[String] {
        if let Input::Component { values, .. } = &self.input { values } else { &[] }
    }

    /// What has been typed so far into an option that has suggestions.
    pub fn typed(&self) -> &str {
        if let Input::Autocomplete { typed, .. } = &self.input { typed } else { "" }
    }

    /// The handle of the new message that answers this request.
    pub fn handle_of_reply(&self) -> MessageHandle {
        MessageHandle {
            channel: self.venue.channel,
            token: Some(IssuedToken { token: self.token.clone(), issued: self.at }),
            is_original: true,
            message: None,
            may_attach: self.may_attach,
            awaits_thread: false,
        }
    }

    /// The handle of the message that this request updates.
    pub fn handle_of_source(&self) -> MessageHandle {
        MessageHandle { message: self.source, ..self.handle_of_reply() }
    }
}
