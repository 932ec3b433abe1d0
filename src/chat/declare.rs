//! Slash commands as they are registered.

use std::fmt::Display;

use strum::IntoEnumIterator;

use crate::rules::range::Range;

#[derive(Clone, Debug)]
pub struct Command {
    pub name: &'static str,
    pub description: &'static str,
    pub options: Vec<Parameter>,
    pub subcommands: Vec<Command>,
    pub for_managers: bool,
    /// It changes nothing, so it never waits for the writer.
    pub reads_only: bool,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: &'static str,
    pub description: &'static str,
    pub required: bool,
    pub accepts: Accepts,
}

#[derive(Clone, Debug)]
pub enum Accepts {
    Text,
    /// Any text, with suggestions.
    Suggested,
    Choice(Vec<String>),
    Integer(Option<Range>),
    Boolean,
    Member,
    Role,
    Channel,
}

impl Accepts {
    pub fn one_of<T: IntoEnumIterator + Display>() -> Self {
        Self::Choice(T::iter().map(|choice| choice.to_string()).collect())
    }
}

impl From<Range> for Accepts {
    fn from(range: Range) -> Self {
        Self::Integer(Some(range))
    }
}

pub fn command(name: &'static str, description: &'static str) -> Command {
    let (options, subcommands) = (Vec::new(), Vec::new());
    Command { name, description, options, subcommands, for_managers: false, reads_only: false }
}

impl Command {
    pub fn required(
        self,
        name: &'static str,
        description: &'static str,
        accepts: impl Into<Accepts>,
    ) -> Self {
        self.option(Parameter { name, description, required: true, accepts: accepts.into() })
    }

    pub fn optional(
        self,
        name: &'static str,
        description: &'static str,
        accepts: impl Into<Accepts>,
    ) -> Self {
        self.option(Parameter { name, description, required: false, accepts: accepts.into() })
    }

    pub fn with(mut self, subcommands: impl IntoIterator<Item = Command>) -> Self {
        self.subcommands.extend(subcommands);
        self
    }

    pub fn for_managers(self) -> Self {
        Self { for_managers: true, ..self }
    }

    pub fn reads_only(self) -> Self {
        Self { reads_only: true, ..self }
    }

    /// The command itself if it has no subcommands, else the one of that name.
    pub fn leaf(&self, subcommand: &str) -> Option<&Self> {
        if self.subcommands.is_empty() {
            Some(self)
        } else {
            self.subcommands.iter().find(|s| s.name == subcommand)
        }
    }

    fn option(mut self, option: Parameter) -> Self {
        self.options.push(option);
        self
    }
}
