//! The hall itself, and the transaction in which it runs each request or job.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;

use super::admission::Admission;
use super::context::{Context, SecretSource};
use super::dispatcher::Dispatcher;
use super::double_clicks::Clicks;
use super::drafts::Drafts;
use super::error::{Error, Result};
use super::uploads::Uploads;
use crate::chat::request::Request;
use crate::i18n::Locale;
use crate::rules::audit_entry::AuditEntry;
use crate::rules::dice::Secret;
use crate::rules::ids::ServerId;
use crate::store::{Store, Tx, default_deadline};
use jiff::Timestamp;

pub struct Hall {
    pub(super) store: Store,
    pub(super) dispatcher: Arc<Dispatcher>,
    pub(super) admission: Admission,
    pub(super) clicks: Clicks,
    pub(super) drafts: Arc<Drafts>,
    pub(super) uploads: Uploads,
    new_secret: SecretSource,
}

impl Hall {
    /// Makes a hall whose secrets come from a cryptographic generator that the operating system seeds.
    pub fn new(store: Store, dispatcher: Arc<Dispatcher>) -> Self {
        let admission = Admission::new(store.useful_concurrency());

        Self {
            store,
            dispatcher,
            admission,
            clicks: Clicks::default(),
            drafts: Arc::default(),
            uploads: Uploads::default(),
            new_secret: Arc::new(|| Secret(rand::random())),
        }
    }

    pub fn with_secrets(self, new_secret: impl Fn() -> Secret + Send + Sync + 'static) -> Self {
        Self { new_secret: Arc::new(new_secret), ..self }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn dispatcher(&self) -> &Dispatcher {
        &self.dispatcher
    }

    /// Runs an operator's work on one server, in a transaction whose events reach the listeners.
    pub async fn work<T>(
        &self,
        server: ServerId,
        now: Timestamp,
        work: impl AsyncFnOnce(&mut Context) -> Result<T>,
    ) -> Result<T> {
        let mut cx = self.context(self.store.write(server, now, default_deadline()).await?);
        let result = async {
            cx.tx.load_settings().await?;
            work(&mut cx).await
        };
        let result = result.await;
        conclude(cx, result).await
    }

    /// Guesses the locale from the request alone, for replies sent before the server's settings are read.
    pub fn likely_locale(&self, request: &Request) -> &Locale {
        let known = |locale| self.dispatcher.registry.languages.for_discord_code(locale);
        known(&request.callers_locale_code)
            .or_else(|| known(&request.servers_locale_code))
            .unwrap_or(&self.dispatcher.locale)
    }

    pub(super) fn context(&self, mut tx: Tx) -> Context {
        let Dispatcher { locale, registry, listeners, .. } = &*self.dispatcher;
        tx.new_member_hooks.clone_from(&registry.storage.new_member_hooks);
        Context {
            tx,
            locale: locale.clone(),
            servers_locale: locale.clone(),
            callers_language: None,
            is_private: false,
            registry: registry.clone(),
            new_secret: self.new_secret.clone(),
            audit_entry: AuditEntry::default(),
            unlocked: Vec::new(),
            callers_ban: None,
            player: None,
            afterwards: Vec::new(),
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

/// If the work succeeded, delivers its events to the listeners and commits. Otherwise rolls back.
pub async fn conclude<T>(mut cx: Context, work: Result<T>) -> Result<T> {
    let result = match work {
        Ok(done) => guarded(cx.deliver_last_events()).await.map(|()| done),
        failed => failed,
    };
    match &result {
        Ok(_) => cx.tx.commit().await?,
        Err(Error::Refused(_) | Error::DoubleClick | Error::Bug(_)) => cx.tx.undo().await?,
        Err(Error::Store(_)) => cx.tx.abandon().await,
    }
    result
}
