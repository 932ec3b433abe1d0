//! Whose language a reply is in: the server's where all can read it, and the caller's where only they can.

use super::context::Context;
use super::router::Target;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::{Input, Request};
use crate::chat::text::escape;
use crate::rules::typed::dialects::Dialects;
use crate::words::{CoinNames, ENGLISH, Phrase, Words};

impl Context {
    /// Call it once the settings are loaded, and again if they change.
    pub fn use_servers_words(&mut self) {
        let (settings, languages) = (&self.tx.settings, &self.directory.languages);
        let currency = settings.policy.currency.as_ref();
        let names = currency.map(|it| CoinNames { name: escape(&it.name), emoji: it.emoji.clone() });
        let servers = settings.language.as_ref().and_then(|language| languages.named(language));
        self.servers_words = servers.unwrap_or(&self.servers_words).with_coins_called(names);
        self.words = if self.is_private { self.callers_words() } else { self.servers_words.clone() };
    }

    /// The server's, if Ludus lacks the caller's language.
    pub fn callers_words(&self) -> Words {
        self.callers_language.as_ref().unwrap_or(&self.servers_words).with_coins_of(&self.servers_words)
    }

    /// A private reply of one sentence, from a handler that at other times answers in public.
    pub fn tell(&self, told: &Phrase) -> Reply {
        Reply::Private(Message::plain(self.callers_words().say(told)))
    }

    pub fn dialects(&self) -> Dialects<'_> {
        let own = self.callers_language.as_ref().unwrap_or(&self.servers_words);
        Dialects([own.vocabulary(), self.servers_words.vocabulary()])
    }

    /// A server that is new to Ludus keeps the language that it has on Discord then.
    pub(super) fn choose_words(&mut self, target: &Target<'_>, request: &Request) {
        if self.tx.settings.language.is_none() {
            let own = self.directory.languages.for_locale(&request.servers_locale);
            self.tx.settings.language = Some(own.map_or(ENGLISH, Words::language).to_owned());
            if self.tx.is_writing() {
                self.tx.save_settings();
            }
        }
        self.is_private = target.is_private
            || match request.input {
                Input::Command(_) => !self.tx.settings.policy.is_open(request.venue.home),
                Input::Autocomplete { .. } => true,
                Input::Control { .. } => request.source_is_private,
            };
        self.use_servers_words();
    }
}
