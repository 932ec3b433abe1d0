//! A button, menu or modal, declared with the function that answers it.

use super::access::{Access, access_builders};
use super::error::unknown;
use super::handler::{Handler, TypedHandler, parsing};
use crate::chat::component::Component;
use crate::chat::request::Input;

pub struct ComponentRoute {
    pub(super) id_prefix: &'static str,
    pub(super) can_parse: fn(&str) -> bool,
    pub(super) access: Access,
    pub(super) is_move: bool,
    pub(super) logged_as: Option<&'static str>,
    pub(super) handler: Handler,
}

/// Routes the component `C` to `answer`, an `async fn(&mut Context, &Request, C) -> Result<Reply>`.
pub fn component<C: Component>(answer: impl for<'a> TypedHandler<'a, (C,)>) -> ComponentRoute {
    ComponentRoute {
        id_prefix: C::ID_PREFIX,
        can_parse: |id| C::parse(id).is_some(),
        access: Access::default(),
        is_move: false,
        logged_as: None,
        handler: parsing(answer, |_, request| match &request.input {
            Input::Component { id, .. } if let Some(component) = C::parse(id) => Ok((component,)),
            _ => Err(unknown().into()),
        }),
    }
}

impl ComponentRoute {
    access_builders!();

    /// Restricts the component to managers, and logs its use under a command's path, such as `setup stop`.
    pub fn managing(self, path: &'static str) -> Self {
        Self { logged_as: Some(path), ..self.for_managers() }
    }

    /// Lets it work under a direct message. The component's one argument must be its server.
    pub fn in_direct_messages(mut self) -> Self {
        self.access.works_in_direct_messages = true;
        self
    }

    /// Marks the component as a move, which is never ignored as a double click, even if it spends something.
    pub fn making_a_move(self) -> Self {
        Self { is_move: true, ..self }
    }
}
