//! `/schedule`: game nights whose lobbies open by themselves.

mod commands;
mod opening;
pub mod rules;
mod store;
mod view;

use self::opening::NIGHTS;
use crate::hall::{Feature, HelpPage};
use crate::{localised, say};

pub fn feature() -> Feature {
    Feature::optional(NIGHTS.as_str(), localised!("schedule-topic"))
        .command(commands::declare())
        // A night that falls due while this is off is skipped, which the job itself must record.
        .job_while_off::<opening::OpenNight>()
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
