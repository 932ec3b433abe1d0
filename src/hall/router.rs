//! Which handler a request goes to, and who may send it.

use std::borrow::Cow;

use super::command::{Accepts, Command, Handler, Parameter};
use super::component_route::ComponentRoute;
use super::components::Run;
use super::uploads::FileReader;
use crate::chat::component;
use crate::chat::component::Component;
use crate::chat::request::{Call, Input, Request};

pub struct Router {
    commands: Vec<Command>,
    components: Vec<ComponentRoute>,
}

pub struct Target<'a> {
    /// For logs and metrics. It is made of declared names, never of what a member typed.
    pub label: String,
    pub reads_only: bool,
    pub for_managers: bool,
    pub is_move: bool,
    pub is_heavy: bool,
    pub is_open_to_banned: bool,
    pub is_private: bool,
    /// What the log calls it, if it is a manager's act.
    pub logged_as: Option<String>,
    pub handler: &'a Handler,
}

impl Router {
    pub(super) fn new(commands: Vec<Command>, components: Vec<ComponentRoute>) -> Self {
        Self { commands, components }
    }

    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    pub fn id_prefixes(&self) -> impl Iterator<Item = &'static str> {
        self.components.iter().map(|route| route.id_prefix).chain([Run::ID_PREFIX])
    }

    pub fn target(&self, input: &Input) -> Option<Target<'_>> {
        match input {
            Input::Command(call) => self.command(call, |leaf| leaf.handler.as_ref()),
            Input::Autocomplete { call, option, .. } => {
                let target = self.command(call, |leaf| {
                    match &leaf.options.iter().find(|parameter| parameter.name == option)?.accepts {
                        Accepts::Suggested(suggest) => Some(suggest),
                        _ => None,
                    }
                })?;
                Some(Target {
                    label: format!("autocomplete {}", target.label),
                    reads_only: true,
                    logged_as: None,
                    ..target
                })
            }
            Input::Component { id, .. } => {
                let id_prefix = component::id_prefix(id)?;
                let route = self
                    .components
                    .iter()
                    .find(|route| route.id_prefix == id_prefix && (route.can_parse)(id))?;
                let ComponentRoute {
                    reads_only,
                    for_managers,
                    is_move,
                    is_open_to_banned,
                    is_private,
                    logged_as,
                    ref handler,
                    ..
                } = *route;
                Some(Target {
                    label: format!("control {id_prefix}"),
                    reads_only,
                    for_managers,
                    is_move,
                    is_heavy: false,
                    is_open_to_banned,
                    is_private,
                    logged_as: logged_as.map(str::to_owned),
                    handler,
                })
            }
        }
    }

    /// For a command that was given a file.
    pub fn file_reader(&self, input: &Input) -> Option<FileReader> {
        self.given(input)
            .find_map(|it| if let Accepts::File(reader) = it.accepts { Some(reader) } else { None })
    }

    pub fn involves_roles(&self, input: &Input) -> bool {
        self.given(input).any(|option| option.involves_roles)
    }

    /// The declarations of the options that a command was given.
    fn given<'a>(&'a self, input: &'a Input) -> impl Iterator<Item = &'a Parameter> {
        let call = if let Input::Command(call) = input { Some(call) } else { None };
        call.into_iter().flat_map(|call| {
            let command = self.commands.iter().find(|command| command.name == call.command);
            let declared =
                command.and_then(|it| it.leaf(&call.subcommand)).into_iter().flat_map(|it| &it.options);
            declared.filter(|declared| call.options.iter().any(|(name, _)| name == declared.name))
        })
    }

    fn command<'a>(
        &'a self,
        call: &Call,
        handler: impl FnOnce(&'a Command) -> Option<&'a Handler>,
    ) -> Option<Target<'a>> {
        let command = self.commands.iter().find(|command| command.name == call.command)?;
        let leaf = command.leaf(&call.subcommand)?;
        let label = if command.subcommands.is_empty() {
            format!("/{}", command.name)
        } else {
            format!("/{} {}", command.name, leaf.name)
        };
        // What a group declares holds for each of its subcommands too.
        let declares = |flag: fn(&Command) -> bool| flag(command) || flag(leaf);
        let for_managers = declares(|it| it.for_managers);
        let reads_only = declares(|it| it.reads_only);
        Some(Target {
            logged_as: (for_managers && !reads_only && !declares(|it| it.only_asks))
                .then(|| label[1..].to_owned()),
            is_open_to_banned: declares(|it| it.is_open_to_banned),
            is_private: declares(|it| it.is_private),
            label,
            reads_only,
            for_managers,
            is_move: false,
            is_heavy: declares(|it| it.is_heavy),
            handler: handler(leaf)?,
        })
    }
}

/// A button that runs a slash command counts as that command.
pub fn expand_shortcut(request: &Request) -> Cow<'_, Request> {
    match &request.input {
        Input::Component { id, .. } if let Some(Run { path }) = Run::parse(id) => {
            Cow::Owned(Request { input: Input::Command(Call::bare(&path)), ..request.clone() })
        }
        _ => Cow::Borrowed(request),
    }
}
