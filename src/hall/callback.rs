//! Lets an `async fn(&mut A, &B)` be kept in a list.

use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::error::Result;

pub type Callback<A, B, T> = Arc<dyn for<'a> AsyncCallback<'a, A, B, T>>;

pub trait AsyncCallback<'a, A, B, T>: Send + Sync + 'static {
    fn invoke(&self, changed: &'a mut A, read: &'a B) -> BoxFuture<'a, Result<T>>;
}

impl<'a, A: 'a, B: 'a, T, F, Answer> AsyncCallback<'a, A, B, T> for F
where
    F: Fn(&'a mut A, &'a B) -> Answer + Send + Sync + 'static,
    Answer: Future<Output = Result<T>> + Send + 'a,
{
    fn invoke(&self, changed: &'a mut A, read: &'a B) -> BoxFuture<'a, Result<T>> {
        Box::pin(self(changed, read))
    }
}
