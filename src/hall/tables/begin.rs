//! From a full lobby to a game under way.

use super::counting;
use super::kinds::TableKind;
use super::spec::{Clock, Spec};
use crate::hall::error::Result;
use crate::rules::bracket::Bracket;
use crate::rules::table::Phase;
use crate::store::{StoredTable, Tx};

pub async fn begin(tx: &mut Tx, kind: &TableKind, table: &mut StoredTable) -> Result<()> {
    // A tournament's matches count one by one. It counts itself only if coins ride on it.
    if !kind.is_tournament() || table.pot() > 0 {
        counting::fix_mode(tx, table).await?;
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
