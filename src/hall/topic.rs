//! What `/help` says, as each game or feature describes it.

use super::controls::Shortcut;
use super::tables::kinds::TableKinds;
use crate::chat::reply::Style;
use crate::words::{Phrase, Words};

/// Text that may depend on which games there are.
pub type Wording = fn(&Words, &TableKinds) -> String;

/// One page of `/help`.
pub struct Topic {
    /// Also its choice in `/help`.
    pub name: String,
    pub emoji: &'static str,
    pub title: Phrase,
    pub lesson: Wording,
    /// Other features may add buttons to it.
    pub starter: Option<Shortcut>,
    /// How the first page shows the starter, if it does.
    pub on_first_page: Option<Style>,
}

/// Two lines of the first page.
pub struct Pitch {
    pub emoji: &'static str,
    pub title: Phrase,
    pub command: String,
    pub tagline: Wording,
}

/// A card on the playground's first screen.
pub struct TryOut {
    pub title: Phrase,
    pub blurb: Phrase,
    /// What a click on it types. Commands that prepare for it go before it, each on a line of its own.
    pub line: &'static str,
    /// Cards go from the lowest to the highest.
    pub position: u8,
}
