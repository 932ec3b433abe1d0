//! `/schedule`: game nights whose lobbies open by themselves.

mod commands;
mod opening;
pub mod rules;
mod store;
mod view;

use crate::hall::{Feature, Topic};
use crate::{phrase, say};

pub fn feature() -> Feature {
    Feature::new()
        .listing_command(commands::declare)
        .job::<opening::OpenNight>()
        .listener(opening::follow_the_zone)
        .listener(opening::cancel_with_channel)
        .storage(store::storage())
        .topic(Topic {
            name: "schedule".to_owned(),
            emoji: "🗓️",
            title: phrase!("schedule-topic"),
            lesson: |words, _| say!(words, "schedule-lesson", minutes = rules::GRACE.as_mins()),
            starter: None,
            on_first_page: None,
        })
}
