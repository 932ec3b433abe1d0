//! Whose language a reply is in: the server's where all can read it, and the caller's where only they can.

use super::context::Context;
use super::router::Target;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::{Input, Request};
use crate::chat::text::escape;
use crate::i18n::{CoinNames, ENGLISH, Locale, LocalisedText};
use crate::input::dialects::Dialects;

impl Context {
    /// Sets the locales from the server's settings. Call it once those are loaded, and again if they change.
    pub fn use_servers_locale(&mut self) {
        let settings = &self.tx.settings;
        let languages = &self.registry.languages;
        let currency = settings.policy.currency.as_ref();
        let names = currency.map(|it| CoinNames { name: escape(&it.name), emoji: it.emoji.clone() });
        let servers = settings.language.as_ref().and_then(|language| languages.named(language));
        self.servers_locale = servers.unwrap_or(&self.servers_locale).with_coins_called(names);
        self.locale = if self.is_private { self.callers_locale() } else { self.servers_locale.clone() };
    }

    /// The caller's locale, or the server's if Ludus lacks their language.
    pub fn callers_locale(&self) -> Locale {
        self.callers_language.as_ref().unwrap_or(&self.servers_locale).with_coins_of(&self.servers_locale)
    }

    /// A private reply of one sentence, from a handler that at other times answers in public.
    pub fn tell(&self, told: &LocalisedText) -> Reply {
        Reply::Private(Message::plain(self.callers_locale().say(told)))
    }

    pub fn dialects(&self) -> Dialects<'_> {
        let own = self.callers_language.as_ref().unwrap_or(&self.servers_locale);
        Dialects([own.vocabulary(), self.servers_locale.vocabulary()])
    }

    /// Chooses the locale of the reply. A server that is new to Ludus adopts its current language on Discord.
    pub(super) fn choose_locale(&mut self, target: &Target<'_>, request: &Request) {
        if self.tx.settings.language.is_none() {
            let own = self.registry.languages.for_discord_code(&request.servers_locale_code);
            self.tx.settings.language = Some(own.map_or(ENGLISH, Locale::language).to_owned());
            if self.tx.is_writing() {
                self.tx.save_settings();
            }
        }
        self.is_private = target.access.is_private
            || match request.input {
                Input::Command(_) => !self.tx.settings.policy.is_open(request.venue.parent_channel),
                Input::Autocomplete { .. } => true,
                Input::Component { .. } => request.source_is_private,
            };
        self.use_servers_locale();
    }
}
