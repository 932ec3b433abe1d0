//! Interactions whose transaction outlasted Discord's deadline, as when a disk stalls.
//!
//! Such work is never cancelled, and a member who heard nothing would send it again. So the first response is
//! a private note, which is later replaced by the outcome.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::time::Instant;

use crate::chat::address::{TOKEN_LIFE, Token};
use crate::chat::reply::{Message, Reply};
use crate::say;
use crate::words::Words;

/// The tokens that were answered with a note. A game's message must not be drawn over one.
#[derive(Default)]
pub struct Delays(Mutex<HashMap<String, Instant>>);

impl Delays {
    pub fn add(&self, token: &Token) {
        let mut tokens = self.tokens();
        tokens.retain(|_, noted| noted.elapsed() < TOKEN_LIFE.unsigned_abs());
        tokens.insert(token.0.clone(), Instant::now());
    }

    pub fn has(&self, token: &Token) -> bool {
        self.tokens().contains_key(&token.0)
    }

    fn tokens(&self) -> MutexGuard<'_, HashMap<String, Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn note(words: &Words) -> Message {
    Message::plain(say!(words, "delay-note"))
}

/// A board belongs in the channel, so the note only points to it.
pub fn outcome(words: &Words, reply: &Reply) -> Message {
    match reply.message() {
        Some(message) if message.revision.is_none() => message.clone(),
        Some(_) => Message::plain(say!(words, "delay-went-through")),
        None => Message::plain(say!(words, "delay-changed-nothing")),
    }
}
