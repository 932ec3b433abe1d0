//! Candy Catchers: a game that a host calls, and a party that everyone plays.

mod commands;
pub mod controls;
mod help;
mod hosted;
mod party;
mod party_story;
pub mod picture;
mod refusals;
pub mod rules;
mod scoreboard;
mod spec;

use self::rules::hosted::HostedGame;
use self::rules::party::Party;
use crate::hall::Feature;
use crate::phrase;

pub fn feature() -> Feature {
    Feature::new()
        .table::<HostedGame>()
        .table::<Party>()
        .leaderboard(hosted::leaderboard())
        .command(commands::declare())
        .controls(commands::controls())
        .topic(help::hosted_topic())
        .topic(help::party_topic())
        .pitch(help::party_pitch())
        .pitch(help::hosted_pitch())
        .try_out(20, "/candy party", phrase!("party-try"), phrase!("party-try-blurb"))
        .try_out(
            50,
            "/candy host players:Batman 5, KatnissEverdeen 4, PeterParker 2",
            phrase!("hosted-try"),
            phrase!("hosted-try-blurb"),
        )
        .ledger_reason(party::SHIELD_RAISED, phrase!("party-reason-shield"))
}
