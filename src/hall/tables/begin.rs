//! From a full lobby to a game under way.

use super::kinds::TableKind;
use super::settle;
use super::spec::{Clock, Spec};
use crate::hall::error::Result;
use crate::rules::bracket::Bracket;
use crate::rules::calendar::Day;
use crate::rules::stakes::GAMES_A_DAY;
use crate::rules::table::{Mode, Phase};
use crate::store::{StoredTable, Tx};

pub async fn begin(tx: &mut Tx, kind: &TableKind, table: &mut StoredTable) -> Result<()> {
    // A tournament's matches count one by one. It counts itself only if coins ride on it.
    if !kind.is_tournament() || table.pot() > 0 {
        fix_mode(tx, table).await?;
    }
    if kind.is_tournament() {
        table.state.phase = Phase::Knockout(Bracket::draw(table.players.len(), &mut table.state.dice));
        table.deadline = None;
    } else {
        kind.game.begin(tx, table).await?;
        start_turn(tx, &kind.spec, table);
    }
    Ok(())
}

pub fn start_turn(tx: &Tx, spec: &Spec, table: &mut StoredTable) {
    let allowed = match spec.clock {
        Clock::Turns => Some(tx.settings.turn),
        Clock::Rounds(length) => Some(length),
        Clock::Untimed { .. } => None,
    };
    (table.deadline, table.clock_from) = (allowed.map(|allowed| tx.now + allowed), tx.now);
}

/// Whether a game among these members would count, if it began now.
pub async fn mode(tx: &mut Tx, table: &mut StoredTable) -> Result<Mode> {
    let members = table.members();
    if members.len() < 2 {
        return Ok(Mode::Practice);
    }
    let now = tx.now;
    for (_, member) in members {
        if tx.account(member).await?.restricted_until.is_some_and(|until| now < until) {
            return Ok(Mode::Friendly);
        }
    }
    tx.save_table(table)?;
    let meetings = tx.most_meetings(table.id, Day::of(now, &tx.settings.zone).start).await?;
    Ok(if meetings >= GAMES_A_DAY { Mode::Friendly } else { Mode::Rated })
}

/// A game counts from its start, so that playing several at once can't get past the day's limit.
async fn fix_mode(tx: &mut Tx, table: &mut StoredTable) -> Result<()> {
    table.state.mode = mode(tx, table).await?;
    match table.state.mode {
        Mode::Rated => tx.count_meeting(table.id),
        Mode::Friendly | Mode::Practice => settle::refund_all(tx, table).await?,
    }
    Ok(())
}
