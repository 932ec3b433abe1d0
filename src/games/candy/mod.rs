//! Candy Catchers: a game that a host calls, a party that everyone plays, and a royale that plays itself.

mod commands;
pub mod components;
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

use crate::hall::Feature;
use crate::localised;
use crate::rules::wallet::Item;

pub fn feature() -> Feature {
    let candy =
        Feature::game("candy", localised!("candy")).table(hosted::extensions()).table(party::extensions());
    royale::add_to(candy)
        .leaderboard(hosted::leaderboard())
        .command(commands::declare())
        .components(commands::components())
        .command(story::declare())
        .components(story::components())
        .names(hosted::roster_names)
        .listener(hosted::strike_from_rosters)
        .job_while_off::<story::DropScenes>()
        .storage(story::store::storage())
        .help_page(help::royale_help())
        .help_page(help::hosted_help())
        .help_page(help::party_help())
        .help_blurb(help::royale_blurb())
        .help_blurb(help::party_blurb())
        .help_blurb(help::hosted_blurb())
        .demo_card(5, "/candy royale", localised!("royale-try"), localised!("royale-try-blurb"))
        .demo_card(20, "/candy party", localised!("party-try"), localised!("party-try-blurb"))
        .demo_card(
            50,
            "/candy host players:Batman 5, KatnissEverdeen 4, PeterParker 2",
            localised!("hosted-try"),
            localised!("hosted-try-blurb"),
        )
        .spends(Item::Shields)
        .ledger_reason(party::SHIELD_RAISED, localised!("party-reason-shield"))
}
