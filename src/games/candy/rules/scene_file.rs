//! Files of scenes: Ludus's own, with `effect: line` on each line, and the events files that communities share.

use std::collections::HashSet;

use csv::ReaderBuilder;
use encoding_rs::UTF_8;

use super::scene::{BadScene, Effect, MOST_SCENES, SceneLine};
use super::{events_file, simulator_markup};

pub const MOST_BYTES: usize = 1 << 20;
const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// What became of each scene of a file, by the number of its line.
pub type Reading = Vec<(usize, Result<SceneLine, BadScene>)>;

pub fn write<'a>(scenes: impl IntoIterator<Item = &'a SceneLine>) -> String {
    scenes.into_iter().map(|scene| format!("{}: {}\n", scene.effect, scene.text)).collect()
}

pub fn read(bytes: &[u8]) -> Reading {
    // A byte-order mark overrides the encoding.
    let text = UTF_8.decode(bytes).0.replace("\r\n", "\n");
    let lines: Vec<(usize, &str)> =
        (1..).zip(text.split(['\n', '\r']).map(str::trim)).filter(|(_, line)| !line.is_empty()).collect();
    if events_file::is_one(&lines) {
        return events_file::read(&lines);
    }
    let is_title = |line: &str| !line.contains(['{', '(']) && line.to_lowercase().contains("effect");
    let is_blank = |line: &str| line.starts_with('#') || line.trim_matches(DELIMITERS).is_empty();
    let scenes = lines.into_iter().filter(|(_, line)| !(is_blank(line) || is_title(line)));
    scenes.map(|(number, line)| (number, scene(line))).collect()
}

/// Leaves out what the server has already, or has no room for.
pub fn fit(reading: &mut Reading, present: &[SceneLine]) {
    let mut known: HashSet<SceneLine> = present.iter().cloned().collect();
    for (_, read) in reading {
        match read {
            Ok(scene) if known.contains(scene) => *read = Err(BadScene::Repeated),
            Ok(_) if known.len() >= MOST_SCENES => *read = Err(BadScene::NoRoom),
            Ok(scene) => drop(known.insert(scene.clone())),
            Err(_) => {}
        }
    }
}

fn scene(line: &str) -> Result<SceneLine, BadScene> {
    let as_cells = || DELIMITERS.into_iter().find_map(|delimiter| in_cells(line, delimiter));
    let (effect, text) = as_exported(line).or_else(as_cells).ok_or(BadScene::Unreadable)?;
    SceneLine::new(effect, &simulator_markup::with_entrants(&text))
}

fn as_exported(line: &str) -> Option<(Effect, String)> {
    let (effect, text) = line.split_once(':')?;
    Some((effect.trim().parse().ok()?, text.to_owned()))
}

/// A spreadsheet may have the effect first or last, or the whole of an exported line in one cell.
fn in_cells(line: &str, delimiter: char) -> Option<(Effect, String)> {
    let mut reader =
        ReaderBuilder::new().delimiter(delimiter as u8).has_headers(false).from_reader(line.as_bytes());
    let row = reader.records().next()?.ok()?;
    let cells: Vec<&str> = row.iter().filter(|cell| !cell.trim().is_empty()).collect();
    let with = |(effect, text): (&&str, &[&str])| {
        Some((effect.trim().parse().ok()?, text.join(&delimiter.to_string())))
    };
    match cells[..] {
        [whole] => as_exported(whole),
        _ => cells.split_first().and_then(with).or_else(|| cells.split_last().and_then(with)),
    }
}
