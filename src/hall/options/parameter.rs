//! One option of a command, as Discord is told of it.

use std::fmt::Display;
use std::sync::Arc;

use crate::chat::limits;
use crate::chat::reply::{Choice, Reply};
use crate::chat::request::Request;
use crate::hall::callback::AsyncCallback;
use crate::hall::context::Context;
use crate::hall::handler::Handler;
use crate::hall::uploads::FileReader;
use crate::i18n::Argument;
use crate::input::name;
use crate::rules::range::Range;

#[derive(Clone)]
pub struct Parameter {
    pub name: &'static str,
    pub required: bool,
    pub accepts: Accepts,
    /// True if the bot must fetch the server's roles before it answers a command that has this option.
    pub involves_roles: bool,
}

#[derive(Clone)]
pub enum Accepts {
    Text,
    /// Any text, with autocomplete by this handler.
    Suggested(Handler),
    /// One of a list of values, each with its label.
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
    pub fn listed(choices: impl IntoIterator<Item = (impl Display, impl Into<Argument>)>) -> Self {
        Self::Choice(choices.into_iter().map(|(value, label)| (value.to_string(), label.into())).collect())
    }
}

impl From<Range> for Accepts {
    fn from(range: Range) -> Self {
        Self::Integer(Some(range))
    }
}

/// Gives a text option autocomplete. `suggest` is an `async fn(&mut Context, &Request) -> Result<Reply>`.
pub fn suggested(suggest: impl for<'a> AsyncCallback<'a, Context, Request, Reply>) -> Accepts {
    Accepts::Suggested(Arc::new(suggest))
}

/// Answers autocomplete with the names that fit what has been typed.
pub fn suggestions<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Reply {
    let fitting = name::completions(typed, names).into_iter().take(limits::ENTRIES);
    Reply::Choices(fitting.map(|name| Choice { label: name.to_owned(), value: name.to_owned() }).collect())
}
