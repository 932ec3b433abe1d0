//! The Arena: a channel's gladiators and weapons, Caesar's fights and shows, and members' duels.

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
mod show;
mod store;
mod suggest;
mod swap;
mod verdicts;

use self::rules::duel::Duel;
use self::rules::show::Show;
use crate::hall::{Context, Feature, Leaderboard, Ranks, Result, control};
use crate::phrase;
use crate::rules::event::Event;
use crate::rules::ids::MemberKey;
use crate::rules::tags::LeaderboardName;
use crate::store::{ScoreSource, Tx};

pub fn feature() -> Feature {
    Feature::new()
        .table::<Duel>()
        .table::<Show>()
        .command(members::declare())
        .command(caesar::declare())
        .controls([
            control(members::turn_fighters).reads_only(),
            control(members::turn_armory).reads_only(),
            control(swap::ask).reads_only().private(),
            control(swap::pick),
            control(show::ask_amount).reads_only().private(),
            // A form comes hard on the click that opened it, and a second bet is refused anyway.
            control(show::place).making_a_move().private(),
            control(show::thumb),
            control(caesar::press_verdict).managing("caesar verdict"),
            control(caesar::press_game_verdict).managing("caesar verdict"),
            control(caesar::confirm_copy).managing("caesar copy"),
        ])
        .job::<verdicts::Mercy>()
        .job::<show::NextExchange>()
        .names(names)
        .listener(hear)
        .leaderboard(leaderboard())
        .topic(help::arena_topic())
        .topic(help::duels_topic())
        .topic(show::topic())
        .pitch(help::pitch())
        .try_out(40, "/caesar legion", phrase!("arena-try"), phrase!("arena-try-blurb"))
        .try_out(
            45,
            "/caesar legion\n/caesar show first:Warrior second:Ranger",
            phrase!("show-try"),
            phrase!("show-try-blurb"),
        )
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

async fn names(tx: &mut Tx, _: &()) -> Result<Vec<String>> {
    Ok(store::all_names(tx).await?)
}

async fn hear(cx: &mut Context, event: &Event) -> Result<()> {
    let owners = match event {
        Event::Forgetting { member } => *member..=*member,
        Event::Resetting { members } => members.clone(),
        Event::Struck(block) => return Ok(store::strike(&mut cx.tx, block).await?),
        _ => return Ok(()),
    };
    for home in store::arenas_of(&mut cx.tx, &owners).await? {
        let mut arena = store::load(&mut cx.tx, home).await?;
        (owners.start().0..=owners.end().0).for_each(|owner| arena.remove_property_of(MemberKey(owner)));
        store::save(&mut cx.tx, &mut arena);
    }
    Ok(())
}
