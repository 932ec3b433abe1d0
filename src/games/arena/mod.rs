//! The Arena: members' and the house's fighters and weapons, Caesar's fights and shows, and members' duels.

mod caesar;
pub mod components;
pub mod duel;
mod duel_skills;
pub mod duel_view;
pub mod fight_view;
mod help;
mod lists;
mod loadouts;
mod lookup;
mod members;
mod messages;
mod options;
pub mod picture;
pub mod property;
pub mod rules;
mod show;
pub mod store;
mod verdicts;
pub mod words;

use crate::hall::{Context, Feature, Leaderboard, Ranks, Result, component};
use crate::localised;
use crate::rules::event::Event;
use crate::rules::tags::{LeaderboardName, Reason};
use crate::store::{ScoreSource, Tx};

/// Nothing is spent for this reason any more, but ledgers still hold it.
const REVIVED: Reason = Reason::new("revival");

pub fn feature() -> Feature {
    Feature::game("arena", localised!("arena"))
        .table(duel::extensions())
        .table(show::extensions())
        .command(members::declare())
        .command(caesar::declare())
        .components([
            component(members::turn_fighters).reads_only(),
            component(members::turn_armory).reads_only(),
            component(duel_skills::pick),
            component(property::confirm_dismiss).managing("caesar dismiss"),
            component(property::confirm_destroy).managing("caesar destroy"),
            component(show::ask_amount).reads_only().private().while_off(),
            // The modal follows its click closely, but is no double click. A second bet is refused anyway.
            component(show::place).making_a_move().private().while_off(),
            component(show::thumb).while_off(),
            component(caesar::press_verdict).managing("caesar verdict").while_off(),
            component(caesar::press_game_verdict).managing("caesar verdict").while_off(),
            component(caesar::confirm_copy).managing("caesar copy"),
        ])
        .job_while_off::<verdicts::Mercy>()
        .job_while_off::<show::NextExchange>()
        .names(names)
        .listener(on_event)
        .leaderboard(leaderboard())
        .help_page(help::arena_help())
        .help_page(help::duels_help())
        .help_page(show::help_page())
        .help_blurb(help::help_blurb())
        .demo_card(40, "/caesar legion", localised!("arena-try"), localised!("arena-try-blurb"))
        .demo_card(
            45,
            "/caesar legion\n/caesar show first:Warrior second:Ranger",
            localised!("show-try"),
            localised!("show-try-blurb"),
        )
        .ledger_reason(property::RECRUITED, localised!("arena-reason-recruit"))
        .ledger_reason(property::FORGED, localised!("arena-reason-forge"))
        .ledger_reason(property::MELTED, localised!("arena-reason-melt"))
        .ledger_reason(REVIVED, localised!("arena-reason-revival"))
        .storage(store::storage())
}

fn leaderboard() -> Leaderboard {
    Leaderboard {
        name: LeaderboardName::new("arena"),
        title: localised!("arena-short"),
        empty_hint: localised!("arena-way-in"),
        ranks: Ranks::Loadouts,
        source: ScoreSource::Loadouts(store::HOUSE_FIGHTERS),
        score: |line| localised!("arena-score", wins = line.score, purse = line.tiebreak),
        short_score: |line| localised!("count-wins", wins = line.score),
        position: 70,
    }
}

async fn names(tx: &mut Tx, _: &()) -> Result<Vec<String>> {
    Ok(store::rosters::all_names(tx).await?)
}

async fn on_event(cx: &mut Context, event: &Event) -> Result<()> {
    if let Event::Struck(block) = event {
        store::rosters::strike(&mut cx.tx, block).await?;
    }
    Ok(())
}
