//! What `/help` says, as each game or feature describes it.

use super::components::Shortcut;
use super::tables::kinds::TableKinds;
use crate::chat::reply::Style;
use crate::i18n::{Locale, LocalisedText};

/// Text that may depend on which games there are.
pub type Wording = fn(&Locale, &TableKinds) -> String;

/// One page of `/help`.
#[derive(Clone)]
pub struct HelpPage {
    /// Also its choice in `/help`.
    pub name: String,
    pub emoji: &'static str,
    pub title: LocalisedText,
    pub lesson: Wording,
    /// Other features may add buttons to it.
    pub starter: Option<Shortcut>,
    /// How the first page shows the starter, if it does.
    pub on_first_page: Option<Style>,
}

/// Two lines of the first page.
pub struct HelpBlurb {
    pub emoji: &'static str,
    pub title: LocalisedText,
    pub command: String,
    pub tagline: Wording,
}

/// A card on the playground's first screen.
pub struct DemoCard {
    pub title: LocalisedText,
    pub blurb: LocalisedText,
    /// What a click on it types. Commands that prepare for it go before it, each on a line of its own.
    pub line: &'static str,
    /// Cards go from the lowest to the highest.
    pub position: u8,
}
