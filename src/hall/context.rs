//! What a handler or a job works with.

use std::sync::Arc;

use jiff::SignedDuration;

use super::directory::Directory;
use super::drafts::Drafts;
use super::error::{Result, ensure};
use super::tables::spec::Switch;
use crate::chat::request::Request;
use crate::phrase;
use crate::rules::dice::Secret;
use crate::rules::event::Event;
use crate::rules::ids::ChannelId;
use crate::store::Tx;
use crate::words::Words;

/// How long a button that works once stays spent.
const SPENT: SignedDuration = SignedDuration::from_hours(7 * 24);

pub type SecretSource = Arc<dyn Fn() -> Secret + Send + Sync>;

pub struct Context {
    pub tx: Tx,
    pub words: Words,
    pub directory: Arc<Directory>,
    pub new_secret: SecretSource,
    pub(super) drafts: Arc<Drafts>,
}

impl Context {
    pub fn is_manager(&self, request: &Request) -> bool {
        request.manages_server
            || self.tx.settings.manager_role.is_some_and(|role| request.roles.contains(&role))
    }

    pub async fn ensure_on(&mut self, switch: &Switch, home: ChannelId) -> Result<()> {
        let is_on = !self.tx.switched_off(home).await?.contains(&switch.name);
        ensure(is_on, || phrase!("switched-off", game = &switch.title))
    }

    pub fn shows_pictures(&self, may_attach: bool) -> bool {
        self.tx.settings.pictures && may_attach
    }

    /// False from the second press on, for a button that must work only once.
    pub async fn is_first_press(&mut self, button: String) -> Result<bool> {
        Ok(self.tx.use_quota(button, self.tx.now + SPENT).await?.0 == 1)
    }

    /// Tells every listener of what has been published, and of what they publish in turn. Returns it all.
    ///
    /// The hall does this before each commit. Call it sooner only to show what the listeners did.
    pub async fn deliver_events(&mut self) -> Result<Vec<Event>> {
        let mut heard = Vec::new();
        loop {
            let events = self.tx.take_unheard_events();
            if events.is_empty() {
                return Ok(heard);
            }
            for event in events {
                for listener in &self.directory.listeners {
                    listener.invoke(&mut self.tx, &event).await?;
                }
                heard.push(event);
            }
        }
    }
}
