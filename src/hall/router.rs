//! Finds the handler of a request, and the feature that it belongs to.

use std::borrow::Cow;

use super::access::Access;
use super::command::Command;
use super::component_route::ComponentRoute;
use super::components::{Refresh, Run};
use super::handler::Handler;
use super::options::{Accepts, Parameter};
use super::uploads::FileReader;
use crate::chat::component;
use crate::chat::component::Component;
use crate::chat::reply::{Message, Row};
use crate::chat::request::{Call, Input, Request};
use crate::rules::settings::Policy;
use crate::rules::tags::FeatureId;

pub struct Router {
    commands: Vec<Command>,
    components: Vec<(FeatureId, ComponentRoute)>,
}

/// Where a request goes.
pub struct Target<'a> {
    /// The name in logs and metrics. It is made of declared names, never of what a member typed.
    pub label: String,
    pub feature: &'a FeatureId,
    pub access: Access,
    pub is_move: bool,
    /// The name in the audit log, if a manager's use of it is logged.
    pub logged_as: Option<String>,
    pub handler: &'a Handler,
}

impl Target<'_> {
    pub fn is_switched_off(&self, policy: &Policy) -> bool {
        !policy.is_on(self.feature) && !self.access.works_while_off
    }
}

impl Router {
    pub(super) fn new(commands: Vec<Command>, components: Vec<(FeatureId, ComponentRoute)>) -> Self {
        Self { commands, components }
    }

    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    pub fn id_prefixes(&self) -> impl Iterator<Item = &'static str> {
        self.components.iter().map(|(_, route)| route.id_prefix).chain([Run::ID_PREFIX])
    }

    /// Whether a path such as `setup show` names a command that can be run.
    pub fn has_command(&self, path: &str) -> bool {
        self.commands.iter().flat_map(Command::leaves).any(|(known, _)| known == path)
    }

    pub fn target(&self, input: &Input) -> Option<Target<'_>> {
        match input {
            Input::Command(call) => self.command(call),
            Input::Autocomplete { call, option, .. } => self.autocomplete(call, option),
            Input::Component { id, .. } => self.component(id),
        }
    }

    /// The reader of the file that a command was given, if it was given one.
    pub fn file_reader(&self, input: &Input) -> Option<FileReader> {
        self.given_options(input)
            .find_map(|it| if let Accepts::File(reader) = it.accepts { Some(reader) } else { None })
    }

    pub fn involves_roles(&self, input: &Input) -> bool {
        self.given_options(input).any(|option| option.involves_roles)
    }

    /// Takes away the buttons that would only say that their feature is off.
    pub(super) fn remove_dead_buttons(&self, message: &mut Message, policy: &Policy) {
        if policy.features_off.is_empty() {
            return;
        }
        let is_dead = |id: &str| {
            let target =
                Run::parse(id).map_or_else(|| self.component(id), |run| self.command(&Call::bare(&run.path)));
            target.is_some_and(|target| target.is_switched_off(policy))
        };
        message.rows.retain_mut(|row| match row {
            Row::Buttons(buttons) => {
                buttons.retain(|button| !is_dead(&button.id));
                !buttons.is_empty()
            }
            Row::Menu(_) => true,
        });
    }

    fn given_options<'a>(&'a self, input: &'a Input) -> impl Iterator<Item = &'a Parameter> {
        let call = if let Input::Command(call) = input { Some(call) } else { None };
        call.into_iter().flat_map(|call| {
            let declared = self.find(call).into_iter().flat_map(|(_, leaf)| &leaf.options);
            declared.filter(|declared| call.options.iter().any(|(name, _)| name == declared.name))
        })
    }

    /// The top-level command and its subcommand. A command that has no subcommands is both.
    fn find(&self, call: &Call) -> Option<(&Command, &Command)> {
        let command = self.commands.iter().find(|command| command.name == call.command)?;
        Some((command, command.leaf(&call.subcommand)?))
    }

    fn command(&self, call: &Call) -> Option<Target<'_>> {
        let (command, leaf) = self.find(call)?;
        let path = if command.subcommands.is_empty() {
            command.name.clone()
        } else {
            format!("{} {}", command.name, leaf.name)
        };
        let access = leaf.access.within(command.access);
        let is_logged = access.for_managers && !access.reads_only && !leaf.only_asks;
        Some(Target {
            label: format!("/{path}"),
            feature: leaf.feature.as_ref()?,
            access,
            is_move: false,
            logged_as: is_logged.then_some(path),
            handler: leaf.handler.as_ref()?,
        })
    }

    fn autocomplete(&self, call: &Call, option: &str) -> Option<Target<'_>> {
        let (_, leaf) = self.find(call)?;
        let Accepts::Suggested(handler) = &leaf.options.iter().find(|it| it.name == option)?.accepts else {
            return None;
        };
        let command = self.command(call)?;
        Some(Target {
            label: format!("autocomplete {}", command.label),
            access: Access { reads_only: true, starts_play: false, ..command.access },
            logged_as: None,
            handler,
            ..command
        })
    }

    fn component(&self, id: &str) -> Option<Target<'_>> {
        let id_prefix = component::id_prefix(id)?;
        let (feature, route) = self
            .components
            .iter()
            .find(|(_, route)| route.id_prefix == id_prefix && (route.can_parse)(id))?;
        Some(Target {
            label: format!("control {id_prefix}"),
            feature,
            access: route.access,
            is_move: route.is_move,
            logged_as: route.logged_as.map(str::to_owned),
            handler: &route.handler,
        })
    }

    /// Gives a request the input that it stands for.
    ///
    /// A shortcut stands for its slash command. A button that this release does not have, but that names a game,
    /// stands for a request to show that game as it is now.
    pub(super) fn resolve<'a>(&self, request: &'a Request) -> Cow<'a, Request> {
        let Input::Component { id, .. } = &request.input else { return Cow::Borrowed(request) };
        let input = if let Some(Run { path }) = Run::parse(id) {
            Input::Command(Call::bare(&path))
        } else if let Some(id_prefix) = component::id_prefix(id)
            && self.id_prefixes().all(|known| known != id_prefix)
            && let Some(Ok(game)) = id.split(':').nth(2).map(str::parse)
        {
            Input::Component { id: Refresh { game }.id(), values: Vec::new() }
        } else {
            return Cow::Borrowed(request);
        };
        Cow::Owned(Request { input, ..request.clone() })
    }
}
