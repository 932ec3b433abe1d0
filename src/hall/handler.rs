//! Lets an `async fn` that answers a request be stored in the router.

use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::callback::{AsyncCallback, Callback};
use super::context::Context;
use super::error::Result;
use crate::chat::reply::Reply;
use crate::chat::request::Request;

/// A handler whose options or component have been hidden behind a parser.
pub type Handler = Callback<Context, Request, Reply>;

/// An `async fn(&mut Context, &Request)` that may take one more argument. `Extra` is `()` or `(T,)`.
pub trait TypedHandler<'a, Extra>: Send + Sync + 'static {
    fn answer(&self, cx: &'a mut Context, request: &'a Request, extra: Extra)
    -> BoxFuture<'a, Result<Reply>>;
}

impl<'a, F, Answer> TypedHandler<'a, ()> for F
where
    F: Fn(&'a mut Context, &'a Request) -> Answer + Send + Sync + 'static,
    Answer: Future<Output = Result<Reply>> + Send + 'a,
{
    fn answer(&self, cx: &'a mut Context, request: &'a Request, (): ()) -> BoxFuture<'a, Result<Reply>> {
        Box::pin(self(cx, request))
    }
}

impl<'a, T, F, Answer> TypedHandler<'a, (T,)> for F
where
    F: Fn(&'a mut Context, &'a Request, T) -> Answer + Send + Sync + 'static,
    Answer: Future<Output = Result<Reply>> + Send + 'a,
{
    fn answer(
        &self,
        cx: &'a mut Context,
        request: &'a Request,
        (extra,): (T,),
    ) -> BoxFuture<'a, Result<Reply>> {
        Box::pin(self(cx, request, extra))
    }
}

/// A handler with the parser for its last argument.
struct Parsing<F, Extra> {
    handler: F,
    parse: fn(&Context, &Request) -> Result<Extra>,
}

pub(super) fn parsing<Extra: 'static>(
    handler: impl for<'a> TypedHandler<'a, Extra>,
    parse: fn(&Context, &Request) -> Result<Extra>,
) -> Handler {
    Arc::new(Parsing { handler, parse })
}

impl<'a, Extra: 'static, F: TypedHandler<'a, Extra>> AsyncCallback<'a, Context, Request, Reply>
    for Parsing<F, Extra>
{
    fn invoke(&self, cx: &'a mut Context, request: &'a Request) -> BoxFuture<'a, Result<Reply>> {
        match (self.parse)(cx, request) {
            Ok(extra) => self.handler.answer(cx, request, extra),
            Err(error) => Box::pin(async { Err(error) }),
        }
    }
}
