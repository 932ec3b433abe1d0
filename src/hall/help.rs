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
    /// The page's id, which is also its choice in `/help`.
    pub name: String,
    pub emoji: &'static str,
    pub title: LocalisedText,
    pub lesson: Wording,
    /// The page's own button, which starts its game or feature. Other features may add more buttons.
    pub starter: Option<Shortcut>,
    /// The style of `starter` on the first page of `/help`. None leaves it off that page.
    pub on_first_page: Option<Style>,
}

/// A feature's two lines on the first page of `/help`.
pub struct HelpBlurb {
    pub emoji: &'static str,
    pub title: LocalisedText,
    pub command: String,
    pub tagline: Wording,
    /// Whether it is listed among the things that a member does with others, and not among those for one.
    pub is_for_company: bool,
}

/// A card on the playground's first screen.
pub struct DemoCard {
    pub title: LocalisedText,
    pub blurb: LocalisedText,
    /// The command that a click on the card types. Commands that prepare for it come first, one on each line.
    pub line: &'static str,
    /// Cards are shown in ascending order of this.
    pub position: u8,
}

/// What the playground's made-up members do each day, so that a visitor has company.
#[derive(Clone, Copy)]
pub struct DemoRoutine {
    pub command: &'static str,
    /// Parts of component ids. After the command, a button with each is pressed for as long as there is one.
    pub presses: &'static [&'static str],
}
