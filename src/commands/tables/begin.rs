//! From a full lobby to a game under way.

use super::{settle, start_clock};
use crate::commands::context::{Error, Result};
use crate::rules::arena::Fighter;
use crate::rules::arena::duel::Duel;
use crate::rules::bracket::Bracket;
use crate::rules::candy::party::{Party, USUAL_ROUNDS};
use crate::rules::daily::Day;
use crate::rules::gathering::{Champion, Footing, Phase};
use crate::rules::payday::PayDay;
use crate::rules::sitting::{Game, Kind, Sitting};
use crate::rules::stakes::GAMES_A_DAY;
use crate::store::{StoredTable, Tx};

pub async fn begin(tx: &mut Tx, table: &mut StoredTable) -> Result<()> {
    fix_footing(tx, table).await?;
    let (kind, players) = (table.kind, table.chairs.len());
    let computers = table.chairs.iter().map(|chair| chair.member.is_none()).collect();
    let rounds = table.state.terms.rounds.unwrap_or(USUAL_ROUNDS);
    let game = match kind {
        Kind::PayDay => Game::PayDay(PayDay::new(&mut table.state.dice)),
        Kind::Party => Game::Party(Party::new(players, rounds, &mut table.state.dice)),
        Kind::Duel => Game::Duel(duel(tx, table).await?),
        Kind::PayDayTournament | Kind::DuelTournament => {
            table.state.phase = Phase::Knockout(Bracket::draw(players, &mut table.state.dice));
            table.deadline = None;
            return Ok(());
        }
        Kind::HostedCandy => return Err(Error::Bug("a hosted game has no lobby".into())),
    };
    table.state.phase = Phase::Playing(Sitting::begin(game, computers, &mut table.state.dice));
    start_clock(tx, table, tx.settings.turn);
    Ok(())
}

/// Whether a game among these members would count, if it began now.
pub async fn footing(tx: &mut Tx, table: &mut StoredTable) -> Result<Footing> {
    let members = table.members();
    if members.len() < 2 {
        return Ok(Footing::Practice);
    }
    let now = tx.now;
    for (_, member) in members {
        if tx.account(member).await?.restricted_until.is_some_and(|until| now < until) {
            return Ok(Footing::Friendly);
        }
    }
    tx.save_table(table)?;
    let meetings = tx.most_meetings(table.id, Day::of(now, &tx.settings.zone).start).await?;
    Ok(if meetings >= GAMES_A_DAY { Footing::Friendly } else { Footing::Rated })
}

/// A game counts from its start, so that playing several at once can't get past the day's limit.
async fn fix_footing(tx: &mut Tx, table: &mut StoredTable) -> Result<()> {
    // A tournament's matches count one by one. It counts itself only if coins ride on it.
    if table.kind.matches().is_some() && table.pot() == 0 {
        return Ok(());
    }
    table.state.footing = footing(tx, table).await?;
    match table.state.footing {
        Footing::Rated => tx.count_meeting(table.id),
        Footing::Friendly | Footing::Practice => settle::refund_all(tx, table).await?,
    }
    Ok(())
}

/// The duel keeps the fighters as they are now, so nothing that Caesar does later changes it.
async fn duel(tx: &mut Tx, table: &mut StoredTable) -> Result<Duel> {
    let arena = tx.arena(table.place.home).await?;
    let mut fighters = Vec::new();
    for champion in table.chairs.iter_mut().filter_map(|chair| chair.champion.as_mut()) {
        fighters.push(arena.fighter(champion.id)?);
        champion.weapon = arena.wielded(champion.id).map(|weapon| weapon.name.clone());
    }
    let fighters = fighters.try_into().map_err(|_| Error::Bug("a duel needs two fighters".into()))?;
    Ok(Duel::new(arena.bout(fighters)?))
}

pub fn champion(fighter: &Fighter) -> Option<Champion> {
    Some(Champion { id: fighter.id, name: fighter.name.clone(), weapon: None })
}
