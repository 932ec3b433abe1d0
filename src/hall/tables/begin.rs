//! From a full lobby to a game under way.

use jiff::SignedDuration;

use super::counting;
use super::jobs::CallPlayers;
use super::kinds::TableKind;
use super::spec::{Clock, Spec};
use crate::hall::error::Result;
use crate::rules::bracket::Bracket;
use crate::rules::outcome::Seat;
use crate::rules::table::{MIN_MOVES, Phase};
use crate::store::{StoredTable, Tx};

/// From this turn length on nobody watches the board, so players are mentioned when their turn comes.
const LONG_TURN: SignedDuration = SignedDuration::from_mins(5);

pub async fn begin(tx: &mut Tx, kind: &TableKind, table: &mut StoredTable) -> Result<()> {
    // A tournament's matches count one by one. It counts itself only if coins ride on it.
    if !kind.is_tournament() || table.pot() > 0 {
        counting::fix_mode(tx, &kind.spec, table).await?;
    }
    if kind.spec.clock == Clock::Turns {
        table.state.moves_due =
            table.players.iter().map(|player| if player.member.is_some() { MIN_MOVES } else { 0 }).collect();
    }
    if kind.is_tournament() {
        table.state.phase = Phase::Knockout(Bracket::draw(table.players.len(), &mut table.state.dice));
        table.deadline = None;
    } else {
        kind.game.begin(tx, table).await?;
        start_turn(tx, &kind.spec, table, None);
    }
    Ok(())
}

/// Sets the deadline of a new turn and, if turns are long, schedules a mention of its players other than `mover`.
pub fn start_turn(tx: &mut Tx, spec: &Spec, table: &mut StoredTable, mover: Option<Seat>) {
    let allowed = match spec.clock {
        Clock::Turns => Some(tx.settings.turn),
        Clock::Rounds(length) => Some(length),
        Clock::Untimed { .. } => None,
    };
    table.deadline = allowed.map(|allowed| tx.now + allowed);
    table.clock_from = tx.now;
    if spec.clock == Clock::Turns && tx.settings.turn >= LONG_TURN && table.members().len() > 1 {
        tx.schedule(&CallPlayers { game: table.id, mover }, tx.now);
    }
}
