//! The one place where a table's JSON becomes a game's own types, and goes back.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::{RawValue, to_raw_value};

use super::game::Game;
use crate::hall::error::{Error, Result};
use crate::localised;
use crate::rules::table::{Ending, Phase, Table};

pub fn state<G: Game>(table: &Table) -> Result<G> {
    ensure_format::<G>(table)?;
    let Phase::Playing { game, .. } = &table.state.phase else { return Err(localised!("not-begun").into()) };
    let mut tagged: BTreeMap<&str, G> = serde_json::from_str(game.get())?;
    tagged
        .remove(table.kind.as_str())
        .ok_or_else(|| Error::Bug(format!("game {} has another kind's state", table.id)))
}

pub fn set_state<G: Game>(table: &mut Table, state: &G) -> Result<()> {
    let tagged = tagged(table, state)?;
    if let Phase::Playing { game, .. } = &mut table.state.phase {
        *game = tagged;
    }
    Ok(())
}

/// Wraps a state under the name of its kind, so that a migration can find it by that name.
pub(super) fn tagged<G: Game>(table: &Table, state: &G) -> Result<Box<RawValue>> {
    Ok(to_raw_value(&BTreeMap::from([(table.kind.as_str(), state)]))?)
}

pub fn options<G: Game>(table: &Table) -> Result<G::Options> {
    ensure_format::<G>(table)?;
    Ok(table.state.options.own()?)
}

/// The game's own result. None unless the game has been played to its end.
pub fn result<G: Game>(table: &Table) -> Result<Option<G::Result>> {
    ensure_format::<G>(table)?;
    Ok(table.settlement().map(|settlement| G::Result::deserialize(&settlement.result)).transpose()?)
}

pub fn set_result<G: Game>(table: &mut Table, result: &G::Result) -> Result<()> {
    if let Some(Ending::Played(settlement)) = &mut table.state.ending {
        settlement.result = serde_json::to_value(result)?;
    }
    Ok(())
}

fn ensure_format<G: Game>(table: &Table) -> Result<()> {
    if table.format == G::FORMAT {
        return Ok(());
    }
    Err(Error::Bug(format!(
        "game {} is stored in format {}, and not in {}",
        table.id,
        table.format,
        G::FORMAT
    )))
}
