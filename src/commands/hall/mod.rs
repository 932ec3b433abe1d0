//! From a request to a reply: one transaction, committed before anyone is told.

mod admission;
mod lifecycle;
mod timer;

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::Instant;

use self::admission::Admission;
pub use self::admission::{MOST_WAITING, MOST_WAITING_IN_A_SERVER};
pub use self::timer::Errand;
use super::context::{Cx, Error, Result};
use super::routes::Route;
use crate::chat::limits;
use crate::chat::reply::Reply;
use crate::chat::request::{Input, Request};
use crate::rules::dice::Secret;
use crate::store::{Store, StoreError, Tx};
use crate::views::refusal;

/// A request that can't begin its transaction in this time is told to try again, within Discord's 3 s.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Hall {
    store: Store,
    new_secret: Box<dyn Fn() -> Secret + Send + Sync>,
    admission: Admission,
}

#[derive(Debug)]
pub struct Handled {
    /// None for an interaction that was seen before.
    pub reply: Option<Reply>,
    pub outcome: Outcome,
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Done,
    Refused,
    Repeated,
    Busy,
    Failed,
}

impl Hall {
    /// Secrets come from a cryptographic generator that the operating system seeds.
    pub fn new(store: Store) -> Self {
        Self::with_secrets(store, || Secret(rand::random()))
    }

    pub fn with_secrets(store: Store, new_secret: impl Fn() -> Secret + Send + Sync + 'static) -> Self {
        Self {
            admission: Admission::new(store.useful_concurrency()),
            store,
            new_secret: Box::new(new_secret),
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The one place where an error becomes a private answer and a line in the log.
    pub async fn handle(&self, request: &Request) -> Handled {
        let route = Route::of(&request.input);
        let result = match &route {
            Some(route) => self.transact(route, request).await,
            None => Err(refusal::unknown().into()),
        };
        let label = route.map_or_else(|| "unknown".to_owned(), |route| route.label);
        let server = request.server.map(|server| server.0);
        let (reply, outcome) = match result {
            Ok(Some(reply)) => (Some(reply), Outcome::Done),
            Ok(None) => (None, Outcome::Repeated),
            Err(Error::Refused(refusal)) => (Some(refusal.into()), Outcome::Refused),
            Err(Error::Store(StoreError::Unavailable(cause))) => {
                tracing::warn!(command = label, server, cause, "told a member to try again");
                (Some(refusal::try_again()), Outcome::Busy)
            }
            Err(Error::Store(StoreError::Failed(cause)) | Error::Bug(cause)) => {
                tracing::error!(command = label, server, cause, "a request failed and was rolled back");
                (Some(refusal::apology()), Outcome::Failed)
            }
        };
        // Autocomplete can't be answered with a message.
        let is_mute = outcome != Outcome::Done && matches!(request.input, Input::Autocomplete { .. });
        Handled { reply: if is_mute { Some(Reply::Choices(Vec::new())) } else { reply }, outcome, label }
    }

    async fn transact(&self, route: &Route, request: &Request) -> Result<Option<Reply>> {
        let server = request.server.ok_or_else(refusal::no_server)?;
        let deadline = Instant::now() + PATIENCE;
        let _pass = self.admission.enter(server, deadline).await?;
        let mut tx = if route.reads_only {
            self.store.read(server, request.at, deadline).await?
        } else {
            self.store.write(server, request.at, deadline).await?
        };
        let result = guarded(self.answer(&mut tx, route, request)).await;
        conclude(tx, result).await
    }

    async fn answer(&self, tx: &mut Tx, route: &Route, request: &Request) -> Result<Option<Reply>> {
        let Some(switched_off) = tx.enter(request).await? else { return Ok(None) };
        let mut cx = Cx { tx, request, switched_off, new_secret: &*self.new_secret };
        let mut reply = route.follow(&mut cx).await?;
        if let Some(message) = reply.message_mut().filter(|_| !cx.shows_pictures()) {
            message.picture = None;
        }
        limits::check(&reply)?;
        Ok(Some(reply))
    }
}

/// Turns a panic into an error, so that the transaction is rolled back and the bot goes on.
async fn guarded<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    AssertUnwindSafe(work)
        .catch_unwind()
        .await
        .unwrap_or_else(|_| Err(Error::Bug("the handler panicked".into())))
}

async fn conclude<T>(tx: Tx, result: Result<T>) -> Result<T> {
    match &result {
        Ok(_) => tx.commit().await?,
        Err(Error::Refused(_) | Error::Bug(_)) => tx.undo().await?,
        Err(Error::Store(_)) => tx.abandon().await,
    }
    result
}
