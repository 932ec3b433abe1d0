//! Candy Catchers: a game that a host calls, a party that everyone plays, and a royale that plays itself.

mod commands;
pub mod controls;
mod help;
mod hosted;
mod party;
mod party_story;
pub mod picture;
mod refusals;
pub mod royale;
pub mod rules;
mod scoreboard;
mod spec;
mod story;

use self::rules::hosted::HostedGame;
use self::rules::party::Party;
use self::rules::royale::Royale;
use crate::hall::Feature;
use crate::phrase;

pub fn feature() -> Feature {
    Feature::new()
        .table::<HostedGame>()
        .table::<Party>()
        .table::<Royale>()
        .leaderboard(royale::leaderboard())
        .leaderboard(hosted::leaderboard())
        .command(commands::declare())
        .controls(commands::controls())
        .command(story::declare())
        .controls(story::controls())
        .names(hosted::roster_names)
        .listener(hosted::strike_from_rosters)
        .job::<story::DropScenes>()
        .storage(story::store::storage())
        .topic(help::royale_topic())
        .topic(help::hosted_topic())
        .topic(help::party_topic())
        .pitch(help::royale_pitch())
        .pitch(help::party_pitch())
        .pitch(help::hosted_pitch())
        .try_out(5, "/candy royale", phrase!("royale-try"), phrase!("royale-try-blurb"))
        .try_out(20, "/candy party", phrase!("party-try"), phrase!("party-try-blurb"))
        .try_out(
            50,
            "/candy host players:Batman 5, KatnissEverdeen 4, PeterParker 2",
            phrase!("hosted-try"),
            phrase!("hosted-try-blurb"),
        )
        .ledger_reason(party::SHIELD_RAISED, phrase!("party-reason-shield"))
}
