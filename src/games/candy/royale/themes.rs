//! The words of a royale's theme.

use strum::VariantArray;

use crate::games::candy::rules::EventKind;
use crate::games::candy::rules::theme::Theme;
use crate::games::candy::scoreboard;
use crate::hall::tables::TableTheme;
use crate::i18n::LocalisedText;
use crate::localised;

pub fn choices() -> Vec<TableTheme> {
    let choice = |theme: &Theme| TableTheme { name: theme.to_string(), title: name(*theme) };
    Theme::VARIANTS.iter().map(choice).collect()
}

pub fn name(theme: Theme) -> LocalisedText {
    localised!("theme-name", theme = theme.to_string())
}

pub fn event_name(theme: Theme, event: EventKind) -> LocalisedText {
    match theme {
        Theme::Forest => scoreboard::event_name(event),
        _ => localised!("theme-event", theme = theme.to_string(), event = event.to_string()),
    }
}
