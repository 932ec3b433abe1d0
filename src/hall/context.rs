//! What a handler or a job works with.

use std::sync::Arc;

use jiff::SignedDuration;

use super::callback::Callback;
use super::drafts::Drafts;
use super::error::{Result, ensure};
use super::registry::Registry;
use super::sections::{Section, Subject};
use crate::rules::member::Ban;
use crate::rules::tags::FeatureId;
use crate::store::Job;

use crate::chat::request::Request;
use crate::chat::text::channel;
use crate::i18n::{Locale, and_list};
use crate::localised;
use crate::rules::audit_entry::AuditEntry;
use crate::rules::dice::Secret;
use crate::rules::event::Event;
use crate::rules::ids::{ChannelId, MemberKey};
use crate::rules::stat::UnlockedAchievement;
use crate::store::Tx;

/// How long a button that works once stays spent.
const SPENT: SignedDuration = SignedDuration::from_hours(7 * 24);

pub type SecretSource = Arc<dyn Fn() -> Secret + Send + Sync>;
pub(super) type RequestHook = Callback<Context, Request, ()>;
pub(super) type EventListener = Callback<Context, Event, ()>;

pub(super) type DeferredWrite = Box<dyn FnOnce(&mut Tx) + Send + Sync>;

pub struct Context {
    pub tx: Tx,
    /// The locale of the reply: the caller's if the reply is private, and otherwise the server's.
    pub locale: Locale,
    pub servers_locale: Locale,
    pub(super) callers_language: Option<Locale>,
    pub(super) is_private: bool,
    pub registry: Arc<Registry>,
    pub new_secret: SecretSource,
    /// The audit entry, written if this turns out to be a manager's request. A handler adds the previous values.
    pub audit_entry: AuditEntry,
    /// Achievements that have yet to be announced.
    pub unlocked: Vec<UnlockedAchievement>,
    /// The ban of the member who sent the request. The feature that keeps bans sets it.
    pub callers_ban: Option<Ban>,
    /// The member who has played with this request.
    pub(super) player: Option<MemberKey>,
    pub(super) afterwards: Vec<DeferredWrite>,
    pub(super) listeners: Arc<[EventListener]>,
    pub(super) drafts: Arc<Drafts>,
}

impl Context {
    pub fn is_manager(&self, request: &Request) -> bool {
        let has_the_role = self.tx.settings.manager_role.is_some_and(|role| request.roles.contains(&role));
        request.caller.manages_server || (has_the_role && self.callers_ban.is_none())
    }

    /// Logs this request although its command is open to all, because the caller used a manager's right.
    pub fn log_as_manager(&mut self, request: &Request) {
        self.audit_entry.manager = Some(request.caller.id);
    }

    /// Refuses if a feature is switched off for the whole server.
    pub fn ensure_on_in_server(&self, feature: &FeatureId) -> Result<()> {
        match self.registry.switch(feature).filter(|_| !self.tx.settings.policy.is_on(feature)) {
            Some(switch) => Err(localised!("feature-off", feature = &switch.title).into()),
            None => Ok(()),
        }
    }

    /// Refuses if nothing of a feature may start in a channel. The router checks this for a command that starts play.
    pub async fn ensure_on(&mut self, feature: &FeatureId, parent_channel: ChannelId) -> Result<()> {
        self.ensure_on_in_server(feature)?;
        self.ensure_open(parent_channel)?;
        let switched_off = self.tx.switched_off(parent_channel).await?;
        match self.registry.switch(feature).filter(|_| switched_off.contains(feature)) {
            Some(switch) => Err(localised!("switched-off", game = &switch.title).into()),
            None => Ok(()),
        }
    }

    /// Refuses blocked words and struck names. Call it for any typed text that everyone will see.
    pub async fn ensure_allowed(&mut self, texts: &[&str]) -> Result<()> {
        let blocklist = self.tx.blocklist().await?;
        ensure(!texts.iter().any(|text| blocklist.rules_out(text)), || localised!("text-blocked"))
    }

    fn ensure_open(&self, parent_channel: ChannelId) -> Result<()> {
        let policy = &self.tx.settings.policy;
        ensure(policy.is_open(parent_channel), || {
            localised!(
                "channel-closed",
                channels = and_list(policy.channels.iter().map(|&id| channel(id)), 5)
            )
        })
    }

    /// Schedules a job in a transaction of its own after this request, even if that only reads or is refused.
    ///
    /// The job is lost if the database is busy then, so this suits only what a later request would try again.
    pub fn schedule_afterwards(&mut self, job: impl Job + Send + Sync + 'static) {
        self.afterwards.push(Box::new(move |tx| tx.schedule_by(&job, tx.now)));
    }

    /// What the features that are on add to a screen about a member.
    pub async fn sections(&mut self, screen: &str, member: MemberKey) -> Result<Vec<Section>> {
        let subject = Subject { member, locale: self.locale.clone() };
        let mut sections = Vec::new();
        for maker in self.registry.sections.on(&self.tx.settings.policy) {
            if maker.screen == screen {
                sections.push(maker.make.invoke(&mut self.tx, &subject).await?);
            }
        }
        Ok(sections)
    }

    pub fn shows_pictures(&self, may_attach: bool) -> bool {
        self.tx.settings.pictures && may_attach
    }

    /// Records a press of a button that must work only once. Returns false from the second press on.
    pub async fn is_first_press(&mut self, button: String) -> Result<bool> {
        Ok(self.tx.use_quota(button, self.tx.now + SPENT).await?.0 == 1)
    }

    /// Takes the achievements earned so far in this transaction. The caller must announce them.
    pub async fn take_unlocked(&mut self) -> Result<Vec<UnlockedAchievement>> {
        self.deliver_events().await?;
        Ok(std::mem::take(&mut self.unlocked))
    }

    /// Delivers the remaining events, and then the one that sums the transaction up.
    pub(super) async fn deliver_last_events(&mut self) -> Result<()> {
        self.deliver_events().await?;
        let coins = std::mem::take(&mut self.tx.coins_moved);
        if self.player.is_some() || !coins.is_empty() {
            self.tx.publish(Event::Activity { player: self.player, coins });
            self.deliver_events().await?;
        }
        Ok(())
    }

    /// Passes the published events to every listener, and then those that they publish. Returns all of them.
    ///
    /// The hall does this before each commit. Call it sooner only to show what the listeners did.
    pub async fn deliver_events(&mut self) -> Result<Vec<Event>> {
        let listeners = self.listeners.clone();
        let mut heard = Vec::new();
        loop {
            let events = self.tx.take_unheard_events();
            if events.is_empty() {
                return Ok(heard);
            }
            for event in events {
                for listener in listeners.iter() {
                    listener.invoke(self, &event).await?;
                }
                heard.push(event);
            }
        }
    }
}
