//! A server's own scenes, and the imports that wait for their Confirm.

use std::ops::RangeInclusive;

use crate::games::candy::rules::scene::{Effect, SceneLine};
use crate::rules::ids::InteractionId;
use crate::store::sql::{Json, Query};
use crate::store::{Invariant, Storage, StoreError, Tx};
use crate::{columns, row, sql};

type Result<T> = std::result::Result<T, StoreError>;

columns!(Text for Effect: ToString::to_string, |text| text.parse().ok());

/// Each with its number, oldest first.
pub async fn scenes(tx: &mut Tx) -> Result<Vec<(i64, SceneLine)>> {
    let rows = tx
        .all(sql!("SELECT scene, effect, line FROM scenes WHERE server = $1 ORDER BY scene", tx.server))
        .await?;
    rows.iter()
        .map(|row| Ok((row.get("scene")?, SceneLine { effect: row.get("effect")?, text: row.get("line")? })))
        .collect()
}

/// Returns the number of the last one.
pub async fn add(tx: &mut Tx, scenes: &[SceneLine]) -> Result<i64> {
    let last: i64 = tx
        .one(sql!("SELECT last_scene FROM servers WHERE server = $1", tx.server))
        .await?
        .get("last_scene")?;
    let server = tx.server;
    let newest = last + scenes.len() as i64;
    let rows: Vec<_> =
        (last + 1..).zip(scenes).map(|(number, it)| row![server, number, it.effect, it.text]).collect();
    tx.queue(rows.chunks(100).map(|rows| Query::insert("scenes", rows.to_vec())));
    tx.queue([sql!("UPDATE servers SET last_scene = $2 WHERE server = $1", server, newest)]);
    Ok(newest)
}

/// Returns how many there were.
pub async fn remove(tx: &mut Tx, numbers: RangeInclusive<i64>) -> Result<u64> {
    let text = "DELETE FROM scenes WHERE server = $1 AND scene BETWEEN $2 AND $3";
    tx.run(sql!(text, tx.server, *numbers.start(), *numbers.end())).await
}

pub async fn has_builtin(tx: &mut Tx) -> Result<bool> {
    let row = tx.first(sql!("SELECT has_builtin_scenes FROM servers WHERE server = $1", tx.server)).await?;
    row.map_or(Ok(true), |row| row.get("has_builtin_scenes"))
}

pub fn set_builtin(tx: &mut Tx, is_on: bool) {
    tx.queue([sql!("UPDATE servers SET has_builtin_scenes = $2 WHERE server = $1", tx.server, is_on)]);
}

pub fn hold_import(tx: &mut Tx, import: InteractionId, scenes: Vec<SceneLine>) {
    tx.queue([Query::insert("scene_imports", vec![row![tx.server, import, Json(scenes)]])]);
}

/// None once it has been taken.
pub async fn take_import(tx: &mut Tx, import: InteractionId) -> Result<Option<Vec<SceneLine>>> {
    let row = tx
        .first(sql!("SELECT scenes FROM scene_imports WHERE server = $1 AND import = $2", tx.server, import))
        .await?;
    tx.queue([sql!("DELETE FROM scene_imports WHERE server = $1 AND import = $2", tx.server, import)]);
    row.map(|row| Ok(row.get::<Json<_>>("scenes")?.0)).transpose()
}

pub fn storage() -> Storage {
    let expiring = Invariant {
        description: "every import of scenes that waits has a job that will drop it",
        subject: "import",
        query: "SELECT i.server, import AS id FROM scene_imports i
                LEFT JOIN jobs j ON j.server = i.server AND j.name = 'drop-scenes:' || import WHERE j.name IS NULL"
            .to_owned(),
    };
    Storage {
        server_tables: vec!["scenes", "scene_imports"],
        invariants: vec![expiring],
        ..Storage::default()
    }
}
