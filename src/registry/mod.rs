//! The registry: every game and feature of the bot, in the order in which `/help` shows them.

mod goals;

use crate::hall::Feature;
use crate::{features, games};

pub fn features() -> Vec<Feature> {
    vec![
        features::help::feature(),
        games::career::feature(),
        games::league::feature(),
        games::beast::feature(),
        games::candy::feature(),
        games::payday::feature(),
        games::arena::feature(),
        games::wheel::feature(),
        features::giveaways::feature(),
        features::tournament::feature(),
        features::schedule::feature(),
        features::daily::feature(),
        features::wallet::feature(),
        features::shop::feature(),
        features::pay::feature(),
        features::rewards::feature(),
        features::results::feature(),
        features::ratings::feature(),
        features::quests::feature(goals::quests()),
        features::profile::feature(goals::achievements()),
        features::leaderboard::feature(),
        features::verify::feature(),
        features::privacy::feature(),
        features::setup::feature(),
        features::imports::feature(),
        features::seasons::feature(),
        features::moderation::feature(),
        features::bans::feature(),
        features::audit_log::feature(),
        features::stats::feature(),
    ]
}
