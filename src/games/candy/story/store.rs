//! A server's own scenes, and the imports that wait for their Confirm.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::games::candy::rules::scene::{Effect, SceneLine};
use crate::rules::ids::InteractionId;
use crate::store::sql::{Json, Query};
use crate::store::{Invariant, Result, ServerSetting, Storage, Tx};
use crate::{columns, row, sql};

columns!(Text for Effect: ToString::to_string, |text| text.parse().ok());

/// The server's scenes with their numbers, oldest first.
pub async fn scenes(tx: &mut Tx) -> Result<Vec<(i64, SceneLine)>> {
    let rows = tx
        .all(sql!("SELECT scene, effect, line FROM scenes WHERE server = $1 ORDER BY scene", tx.server))
        .await?;
    rows.iter()
        .map(|row| Ok((row.get("scene")?, SceneLine { effect: row.get("effect")?, text: row.get("line")? })))
        .collect()
}

/// Stores scenes, and returns the number of the last one.
pub async fn add(tx: &mut Tx, scenes: &[SceneLine]) -> Result<i64> {
    let newest = tx.take_numbers("scene", scenes.len()).await?;
    let last = newest - scenes.len() as i64;
    let server = tx.server;
    let rows: Vec<_> =
        (last + 1..).zip(scenes).map(|(number, it)| row![server, number, it.effect, it.text]).collect();
    tx.queue(
        rows.chunks(100).map(|rows| Query::insert("scenes (server, scene, effect, line)", rows.to_vec())),
    );

    Ok(newest)
}

/// Deletes the scenes with these numbers, and returns how many there were.
pub async fn remove(tx: &mut Tx, numbers: RangeInclusive<i64>) -> Result<u64> {
    let text = "DELETE FROM scenes WHERE server = $1 AND scene BETWEEN $2 AND $3";
    tx.run(sql!(text, tx.server, *numbers.start(), *numbers.end())).await
}

/// Whether royales use the built-in scenes beside the server's own.
#[derive(Serialize, Deserialize)]
pub struct BuiltinScenes(pub bool);

impl Default for BuiltinScenes {
    fn default() -> Self {
        Self(true)
    }
}

impl ServerSetting for BuiltinScenes {
    const NAME: &'static str = "builtin-scenes";
}

pub async fn has_builtin(tx: &mut Tx) -> Result<bool> {
    Ok(tx.server_setting::<BuiltinScenes>().await?.0)
}

pub fn hold_import(tx: &mut Tx, import: InteractionId, scenes: Vec<SceneLine>) {
    tx.queue([Query::insert(
        "scene_imports (server, import, scenes)",
        vec![row![tx.server, import, Json(scenes)]],
    )]);
}

/// Deletes a waiting import and returns its scenes. None if it has been taken already.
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
