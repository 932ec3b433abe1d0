//! Slash commands, each declared with the function that runs it. Their descriptions are in the catalogue.

use std::fmt::Display;
use std::sync::Arc;

use strum::IntoEnumIterator;

use super::callback::{AsyncCallback, Callback};
use super::context::Context;
use super::uploads::{FILE_OPTION, FileReader, refuse_unread};
use crate::chat::limits;
use crate::chat::reply::{Choice, Reply};
use crate::chat::request::Request;
use crate::i18n::{Argument, LocalisedText};
use crate::input::name;
use crate::rules::range::Range;

pub type Handler = Callback<Context, Request, Reply>;

#[derive(Clone)]
pub struct Command {
    pub name: String,
    pub options: Vec<Parameter>,
    pub subcommands: Vec<Command>,
    pub for_managers: bool,
    /// It changes nothing, so it never waits for the writer.
    pub reads_only: bool,
    /// It reads so much that only one such request runs at a time.
    pub is_heavy: bool,
    pub is_open_to_banned: bool,
    /// What it stores is only a question, so the managers' log waits for the answer.
    pub only_asks: bool,
    /// Only the caller sees its reply, so that is in their language.
    pub is_private: bool,
    /// A group of subcommands has none.
    pub(super) handler: Option<Handler>,
}

#[derive(Clone)]
pub struct Parameter {
    pub name: &'static str,
    pub required: bool,
    pub accepts: Accepts,
    /// Where it is given, Discord is first asked how the server's roles stand.
    pub involves_roles: bool,
}

#[derive(Clone)]
pub enum Accepts {
    Text,
    /// Any text, with what this handler suggests.
    Suggested(Handler),
    /// Each value with its name.
    Choice(Vec<(String, Argument)>),
    Integer(Option<Range>),
    Boolean,
    Member,
    Role,
    /// A channel in which games can be played, or a forum in whose threads they can.
    Channel,
    /// A channel that takes messages of its own.
    MessageChannel,
    File(FileReader),
}

impl Accepts {
    pub fn suggested(suggest: impl for<'a> AsyncCallback<'a, Context, Request, Reply>) -> Self {
        Self::Suggested(Arc::new(suggest))
    }

    /// `name` is given each value as text.
    pub fn one_of<T: IntoEnumIterator + Display>(name: fn(String) -> LocalisedText) -> Self {
        Self::listed(T::iter().map(|value| (value.to_string(), name(value.to_string()))))
    }

    pub fn listed(choices: impl IntoIterator<Item = (impl Display, impl Into<Argument>)>) -> Self {
        Self::Choice(choices.into_iter().map(|(value, name)| (value.to_string(), name.into())).collect())
    }
}

impl From<Range> for Accepts {
    fn from(range: Range) -> Self {
        Self::Integer(Some(range))
    }
}

/// `run` is an `async fn(&mut Context, &Request) -> Result<Reply>`.
pub fn command(name: &str, run: impl for<'a> AsyncCallback<'a, Context, Request, Reply>) -> Command {
    Command { handler: Some(Arc::new(run)), ..group(name, []) }
}

/// A command whose first option is a file. What the reader makes of the file answers the request.
pub fn file_command(name: &str, reader: FileReader) -> Command {
    command(name, refuse_unread).required(FILE_OPTION, Accepts::File(reader))
}

pub fn group(name: &str, subcommands: impl IntoIterator<Item = Command>) -> Command {
    Command {
        name: name.to_owned(),
        options: Vec::new(),
        subcommands: subcommands.into_iter().collect(),
        for_managers: false,
        reads_only: false,
        is_heavy: false,
        is_open_to_banned: false,
        only_asks: false,
        is_private: false,
        handler: None,
    }
}

impl Command {
    pub fn required(mut self, name: &'static str, accepts: impl Into<Accepts>) -> Self {
        self.options.push(Parameter { name, required: true, accepts: accepts.into(), involves_roles: false });
        self
    }

    pub fn optional(mut self, name: &'static str, accepts: impl Into<Accepts>) -> Self {
        self.options.push(Parameter {
            name,
            required: false,
            accepts: accepts.into(),
            involves_roles: false,
        });
        self
    }

    pub fn for_managers(self) -> Self {
        Self { for_managers: true, ..self }
    }

    pub fn reads_only(self) -> Self {
        Self { reads_only: true, ..self }
    }

    pub fn private(self) -> Self {
        Self { is_private: true, ..self }
    }

    pub fn open_to_banned(self) -> Self {
        Self { is_open_to_banned: true, ..self }
    }

    /// Of the option that was declared last.
    pub fn involving_roles(mut self) -> Self {
        self.options.last_mut().into_iter().for_each(|option| option.involves_roles = true);
        self
    }

    pub fn only_asking(self) -> Self {
        Self { only_asks: true, ..self }
    }

    pub fn heavy(self) -> Self {
        Self { is_heavy: true, ..self }
    }

    /// The command itself if it has no subcommands, else the one of that name.
    pub fn leaf(&self, subcommand: &str) -> Option<&Self> {
        if self.subcommands.is_empty() {
            Some(self)
        } else {
            self.subcommands.iter().find(|s| s.name == subcommand)
        }
    }

    /// All that can be run, each with its path, such as `setup show`.
    pub fn leaves(&self) -> Vec<(String, &Self)> {
        if self.subcommands.is_empty() {
            return vec![(self.name.clone(), self)];
        }
        self.subcommands.iter().map(|leaf| (format!("{} {}", self.name, leaf.name), leaf)).collect()
    }
}

/// Autocomplete's answer: the names that fit what has been typed.
pub fn suggestions<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Reply {
    let fitting = name::completions(typed, names).into_iter().take(limits::ENTRIES);
    Reply::Choices(fitting.map(|name| Choice { label: name.to_owned(), value: name.to_owned() }).collect())
}
