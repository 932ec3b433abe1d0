//! A button, menu or form, declared with the function that answers it.

use std::marker::PhantomData;
use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::callback::AsyncCallback;
use super::command::Handler;
use super::context::Context;
use super::error::{Result, unknown};
use crate::chat::component::Component;
use crate::chat::reply::Reply;
use crate::chat::request::{Input, Request};

pub struct ComponentRoute {
    pub(super) id_prefix: &'static str,
    pub(super) can_parse: fn(&str) -> bool,
    pub(super) for_managers: bool,
    pub(super) reads_only: bool,
    pub(super) is_move: bool,
    pub(super) is_open_to_banned: bool,
    pub(super) is_private: bool,
    pub(super) logged_as: Option<&'static str>,
    pub(super) handler: Handler,
}

/// `answer` is an `async fn(&mut Context, &Request, C) -> Result<Reply>`.
pub fn component<C: Component>(answer: impl for<'a> ComponentHandler<'a, C>) -> ComponentRoute {
    ComponentRoute {
        id_prefix: C::ID_PREFIX,
        can_parse: |id| C::parse(id).is_some(),
        for_managers: false,
        reads_only: false,
        is_move: false,
        is_open_to_banned: false,
        is_private: false,
        logged_as: None,
        handler: Arc::new(Parsing(answer, PhantomData)),
    }
}

impl ComponentRoute {
    pub fn for_managers(self) -> Self {
        Self { for_managers: true, ..self }
    }

    /// For managers, and logged as the act of this command, such as `setup stop`.
    pub fn managing(self, path: &'static str) -> Self {
        Self { logged_as: Some(path), ..self.for_managers() }
    }

    /// It answers in private or with a form, though it may stand under a public message.
    pub fn private(self) -> Self {
        Self { is_private: true, ..self }
    }

    pub fn open_to_banned(self) -> Self {
        Self { is_open_to_banned: true, ..self }
    }

    /// It is never dropped for being fast, even where it spends something.
    pub fn making_a_move(self) -> Self {
        Self { is_move: true, ..self }
    }

    pub fn reads_only(self) -> Self {
        Self { reads_only: true, ..self }
    }
}

pub trait ComponentHandler<'a, C>: Send + Sync + 'static {
    fn answer(&self, cx: &'a mut Context, request: &'a Request, component: C)
    -> BoxFuture<'a, Result<Reply>>;
}

impl<'a, C, F, Answer> ComponentHandler<'a, C> for F
where
    F: Fn(&'a mut Context, &'a Request, C) -> Answer + Send + Sync + 'static,
    Answer: Future<Output = Result<Reply>> + Send + 'a,
{
    fn answer(
        &self,
        cx: &'a mut Context,
        request: &'a Request,
        component: C,
    ) -> BoxFuture<'a, Result<Reply>> {
        Box::pin(self(cx, request, component))
    }
}

struct Parsing<F, C>(F, PhantomData<fn() -> C>);

impl<'a, C: Component, F: ComponentHandler<'a, C>> AsyncCallback<'a, Context, Request, Reply>
    for Parsing<F, C>
{
    fn invoke(&self, cx: &'a mut Context, request: &'a Request) -> BoxFuture<'a, Result<Reply>> {
        match &request.input {
            Input::Component { id, .. } if let Some(component) = C::parse(id) => {
                self.0.answer(cx, request, component)
            }
            _ => Box::pin(async { Err(unknown().into()) }),
        }
    }
}
