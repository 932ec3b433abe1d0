//! Something that a member did.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::anchor::{Anchor, Ticket};
use crate::rules::ids::{ChannelId, InteractionId, MessageId, RoleId, ServerId, UserId};

#[derive(Clone, Debug)]
pub struct Request {
    pub id: InteractionId,
    pub token: Token,
    pub at: Timestamp,
    /// None in a direct message.
    pub server: Option<ServerId>,
    pub place: Place,
    pub caller: Person,
    pub manages_server: bool,
    pub roles: Vec<RoleId>,
    /// Whether the bot may attach files here.
    pub may_attach: bool,
    /// The message whose control was used.
    pub source: Option<MessageId>,
    pub input: Input,
}

/// What lets the bot answer an interaction. It stays out of logs.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub String);

impl std::fmt::Debug for Token {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Token(..)")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The channel or thread, which has its own running games.
    pub channel: ChannelId,
    /// The channel, or a thread's parent, which has the arena, the wheel and the leaderboards.
    pub home: ChannelId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: UserId,
    pub name: String,
    pub is_bot: bool,
}

#[derive(Clone, Debug)]
pub enum Input {
    Command(Call),
    Autocomplete {
        call: Call,
        option: String,
        typed: String,
    },
    /// A button, a menu or a form, with the options picked or the fields filled in.
    Control {
        id: String,
        values: Vec<String>,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Call {
    pub command: String,
    /// Empty for a command that has none.
    pub subcommand: String,
    pub options: Vec<(String, Value)>,
}

#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    Integer(i64),
    Boolean(bool),
    Person(Person),
    Role(RoleId),
    Channel(Place),
}

impl Call {
    /// From a path such as `wheel spin`.
    pub fn bare(path: &str) -> Self {
        let (command, subcommand) = path.split_once(' ').unwrap_or((path, ""));
        Self { command: command.to_owned(), subcommand: subcommand.to_owned(), options: Vec::new() }
    }

    pub fn get<'a, T: FromValue<'a>>(&'a self, option: &str) -> Option<T> {
        self.options.iter().find(|(name, _)| name == option).and_then(|(_, value)| T::from_value(value))
    }
}

pub trait FromValue<'a>: Sized {
    fn from_value(value: &'a Value) -> Option<Self>;
}

macro_rules! from_value {
    ($($type:ty: $pattern:pat => $result:expr),* $(,)?) => {$(
        impl<'a> FromValue<'a> for $type {
            fn from_value(value: &'a Value) -> Option<Self> {
                if let $pattern = value { Some($result) } else { None }
            }
        }
    )*};
}

from_value! {
    &'a str: Value::Text(text) => text,
    i64: Value::Integer(number) => *number,
    bool: Value::Boolean(flag) => *flag,
    &'a Person: Value::Person(person) => person,
    RoleId: Value::Role(role) => *role,
    Place: Value::Channel(place) => *place,
}

impl Request {
    /// The way back to the new message that answers this request.
    pub fn anchor_of_reply(&self) -> Anchor {
        Anchor {
            channel: self.place.channel,
            ticket: Some(Ticket { token: self.token.clone(), issued: self.at }),
            is_original: true,
            message: None,
            may_attach: self.may_attach,
        }
    }

    /// The way back to the message that this request updates.
    pub fn anchor_of_source(&self) -> Anchor {
        Anchor { message: self.source, ..self.anchor_of_reply() }
    }
}
