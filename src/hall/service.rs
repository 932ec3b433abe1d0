//! The hall itself, and the one transaction in which it does each piece of work.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;

use super::admission::Admission;
use super::context::{Context, SecretSource};
use super::double_clicks::Clicks;
use super::drafts::Drafts;
use super::error::{Error, Result};
use super::lineup::Lineup;
use super::uploads::Uploads;
use crate::chat::request::Request;
use crate::rules::act::Act;
use crate::rules::dice::Secret;
use crate::rules::ids::ServerId;
use crate::store::{Store, Tx, patience};
use crate::words::Words;
use jiff::Timestamp;

pub struct Hall {
    pub(super) store: Store,
    pub(super) lineup: Arc<Lineup>,
    pub(super) admission: Admission,
    pub(super) clicks: Clicks,
    pub(super) drafts: Arc<Drafts>,
    pub(super) uploads: Uploads,
    new_secret: SecretSource,
}

impl Hall {
    /// Secrets come from a cryptographic generator that the operating system seeds.
    pub fn new(store: Store, lineup: Arc<Lineup>) -> Self {
        let admission = Admission::new(store.useful_concurrency());
        let (clicks, drafts, uploads) = Default::default();
        Self {
            store,
            lineup,
            admission,
            clicks,
            drafts,
            uploads,
            new_secret: Arc::new(|| Secret(rand::random())),
        }
    }

    pub fn with_secrets(self, new_secret: impl Fn() -> Secret + Send + Sync + 'static) -> Self {
        Self { new_secret: Arc::new(new_secret), ..self }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// An operator's work on one server, in a transaction whose events the listeners hear.
    pub async fn work<T>(
        &self,
        server: ServerId,
        now: Timestamp,
        work: impl AsyncFnOnce(&mut Context) -> Result<T>,
    ) -> Result<T> {
        let mut cx = self.context(self.store.write(server, now, patience()).await?);
        let result = async {
            cx.tx.load_settings().await?;
            work(&mut cx).await
        };
        let result = result.await;
        conclude(cx, result).await
    }

    /// For what must be said before the server's settings have been read.
    pub fn likely_words(&self, request: &Request) -> &Words {
        let known = |locale| self.lineup.directory.languages.for_locale(locale);
        known(&request.callers_locale)
            .or_else(|| known(&request.servers_locale))
            .unwrap_or(&self.lineup.words)
    }

    pub(super) fn context(&self, tx: Tx) -> Context {
        let Lineup { words, directory, listeners, .. } = &*self.lineup;
        Context {
            tx,
            words: words.clone(),
            servers_words: words.clone(),
            callers_language: None,
            is_private: false,
            directory: directory.clone(),
            new_secret: self.new_secret.clone(),
            act: Act::default(),
            earned: Vec::new(),
            listeners: listeners.clone(),
            drafts: self.drafts.clone(),
        }
    }
}

/// Turns a panic into an error, so that the transaction is rolled back and the bot goes on.
pub async fn guarded<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    AssertUnwindSafe(work)
        .catch_unwind()
        .await
        .unwrap_or_else(|_| Err(Error::Bug("the handler panicked".into())))
}

/// Lets the listeners hear what the work published and commits, or else takes it all back.
pub async fn conclude<T>(mut cx: Context, work: Result<T>) -> Result<T> {
    let result = match work {
        Ok(done) => guarded(cx.deliver_events()).await.map(|_| done),
        failed => failed,
    };
    match &result {
        Ok(_) => cx.tx.commit().await?,
        Err(Error::Refused(_) | Error::DoubleClick | Error::Bug(_)) => cx.tx.undo().await?,
        Err(Error::Store(_)) => cx.tx.abandon().await,
    }
    result
}
