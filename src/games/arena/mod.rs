//! The Arena: a channel's gladiators and weapons, Caesar's fights and shows, and members' duels.

mod caesar;
pub mod components;
mod duel;
mod duel_view;
mod fight_view;
mod help;
mod lists;
mod members;
mod messages;
mod options;
pub mod picture;
mod property;
pub mod rules;
mod show;
mod store;
mod suggest;
mod swap;
mod verdicts;

use crate::hall::{Context, Feature, Leaderboard, Ranks, Result, component};
use crate::localised;
use crate::rules::event::Event;
use crate::rules::ids::MemberKey;
use crate::rules::tags::LeaderboardName;
use crate::rules::wallet::Item;
use crate::store::{ScoreSource, Tx};

pub fn feature() -> Feature {
    Feature::game("arena", localised!("arena"))
        .table(duel::extensions())
        .table(show::extensions())
        .command(members::declare())
        .command(caesar::declare())
        .components([
            component(members::turn_fighters).reads_only(),
            component(members::turn_armory).reads_only(),
            component(swap::ask).reads_only().private().while_off(),
            component(swap::pick).while_off(),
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
        .spends(Item::Lives)
        .ledger_reason(verdicts::REVIVED, localised!("arena-reason-revival"))
        .storage(store::storage())
}

fn leaderboard() -> Leaderboard {
    Leaderboard {
        name: LeaderboardName::new("arena"),
        title: localised!("arena-short"),
        empty_hint: localised!("arena-way-in"),
        ranks: Ranks::Loadouts,
        source: ScoreSource::Loadouts(store::FIGHTERS),
        score: |line| localised!("arena-score", wins = line.score, purse = line.tiebreak),
        short_score: |line| localised!("count-wins", wins = line.score),
        position: 70,
    }
}

async fn names(tx: &mut Tx, _: &()) -> Result<Vec<String>> {
    Ok(store::all_names(tx).await?)
}

async fn on_event(cx: &mut Context, event: &Event) -> Result<()> {
    let owners = match event {
        Event::Forgetting { member } => *member..=*member,
        Event::Resetting { members } => members.clone(),
        Event::Struck(block) => return Ok(store::strike(&mut cx.tx, block).await?),
        _ => return Ok(()),
    };
    for parent_channel in store::arenas_of(&mut cx.tx, &owners).await? {
        let mut arena = store::load(&mut cx.tx, parent_channel).await?;
        (owners.start().0..=owners.end().0).for_each(|owner| arena.remove_property_of(MemberKey(owner)));
        store::save(&mut cx.tx, &mut arena);
    }
    Ok(())
}
