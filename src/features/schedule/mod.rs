//! `/schedule`: game nights whose lobbies open by themselves.

mod commands;
mod opening;
pub mod rules;
mod store;
mod view;

use crate::hall::{Feature, HelpPage};
use crate::{localised, say};

pub fn feature() -> Feature {
    Feature::new()
        .listing_command(commands::declare)
        .job::<opening::OpenNight>()
        .listener(opening::follow_the_zone)
        .listener(opening::cancel_with_channel)
        .storage(store::storage())
        .help_page(HelpPage {
            name: "schedule".to_owned(),
            emoji: "🗓️",
            title: localised!("schedule-topic"),
            lesson: |locale, _| say!(locale, "schedule-lesson", minutes = rules::GRACE.as_mins()),
            starter: None,
            on_first_page: None,
        })
}
