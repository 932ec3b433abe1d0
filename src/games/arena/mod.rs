//! The Arena: a channel's gladiators and weapons, Caesar's fights, and members' duels.

mod caesar;
pub mod controls;
mod duel;
mod duel_view;
mod fight_view;
mod help;
mod herald;
mod lists;
mod members;
pub mod picture;
mod property;
pub mod rules;
mod store;
mod suggest;
mod verdicts;

use self::rules::duel::Duel;
use crate::hall::{Feature, Leaderboard, Ranks, Result, control};
use crate::phrase;
use crate::rules::event::Event;
use crate::rules::tags::LeaderboardName;
use crate::store::{ScoreSource, Tx};

pub fn feature() -> Feature {
    Feature::new()
        .table::<Duel>()
        .command(members::declare())
        .command(caesar::declare())
        .controls([
            control(members::turn_fighters).reads_only(),
            control(members::turn_armory).reads_only(),
            control(caesar::press_verdict).for_managers(),
            control(caesar::confirm_copy).for_managers(),
        ])
        .job::<verdicts::Mercy>()
        .listener(remove_property_of_the_forgotten)
        .leaderboard(leaderboard())
        .topic(help::arena_topic())
        .topic(help::duels_topic())
        .pitch(help::pitch())
        .try_out(40, "/caesar legion", phrase!("arena-try"), phrase!("arena-try-blurb"))
        .ledger_reason(property::RECRUITED, phrase!("arena-reason-recruit"))
        .ledger_reason(property::FORGED, phrase!("arena-reason-forge"))
        .ledger_reason(verdicts::REVIVED, phrase!("arena-reason-revival"))
        .storage(store::storage())
}

fn leaderboard() -> Leaderboard {
    Leaderboard {
        name: LeaderboardName::new("arena"),
        title: phrase!("arena-short"),
        way_in: phrase!("arena-way-in"),
        ranks: Ranks::Pieces,
        source: ScoreSource::Pieces(store::FIGHTERS),
        score: |line| phrase!("arena-score", wins = line.score, purse = line.tiebreak),
        short_score: |line| phrase!("count-wins", wins = line.score),
        position: 70,
    }
}

async fn remove_property_of_the_forgotten(tx: &mut Tx, event: &Event) -> Result<()> {
    let Event::Forgetting { member } = *event else { return Ok(()) };
    for home in store::arenas_of(tx, member).await? {
        let mut arena = store::load(tx, home).await?;
        arena.remove_property_of(member);
        store::save(tx, &mut arena);
    }
    Ok(())
}
