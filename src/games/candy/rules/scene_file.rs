//! Files of scenes: Ludus's own, with `effect: line` on each line, and the events files that communities share.

use std::collections::HashSet;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};
use encoding_rs::UTF_8;

use super::scene::{BadScene, Effect, MAX_SCENES, SceneLine};
use super::simulator_markup::MAX_LINE_BYTES;
use super::{events_file, simulator_markup};
use crate::input::blocklist::{Block, Blocklist};

pub const MAX_BYTES: usize = 1 << 20;
/// The most lines that a file may have, not counting empty ones.
pub const MAX_LINES: usize = 50_000;
const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// Each scene of a file, or why it was refused, with its line number.
pub type Reading = Vec<(usize, Result<SceneLine, BadScene>)>;

pub fn write<'a>(scenes: impl IntoIterator<Item = &'a SceneLine>) -> String {
    scenes.into_iter().map(|scene| format!("{}: {}\n", scene.effect, scene.text)).collect()
}

/// Reads a file in either format. Returns `None` if it has too many lines.
pub fn read(bytes: &[u8]) -> Option<Reading> {
    // A byte-order mark overrides the encoding.
    let text = UTF_8.decode(bytes).0.replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r']).map(str::trim)).filter(|(_, line)| !line.is_empty());
    let lines: Vec<(usize, &str)> = lines.take(MAX_LINES + 1).collect();
    if lines.len() > MAX_LINES {
        return None;
    }
    if events_file::is_one(&lines) {
        return Some(events_file::read(&lines));
    }
    let is_blank =
        |line: &str| line.starts_with('#') || line == "```" || line.trim_matches(DELIMITERS).is_empty();
    let scenes = below_header(&lines).iter().copied().filter(|(_, line)| !is_blank(line));
    let mut readers = DELIMITERS.map(|delimiter| ReaderBuilder::new().delimiter(delimiter as u8).build());
    Some(scenes.map(|(number, line)| (number, scene(line, &mut readers))).collect())
}

/// Skips a spreadsheet's header, which comes before the first scene, and any title above it.
fn below_header<'a>(lines: &'a [(usize, &'a str)]) -> &'a [(usize, &'a str)] {
    let names_an_entrant = |line: &str| line.contains('{') || line.to_lowercase().contains("(player");
    let is_header = |line: &str| !line.contains(['(', ':', '#']) && line.to_lowercase().contains("effect");
    let header =
        lines.iter().take_while(|(_, line)| !names_an_entrant(line)).position(|(_, line)| is_header(line));
    &lines[header.map_or(0, |header| header + 1)..]
}

pub fn leave_out_blocked(reading: &mut Reading, blocks: &[Block]) {
    let blocklist = Blocklist::of(blocks);
    for (_, read) in reading {
        if read.as_ref().is_ok_and(|scene| blocklist.rules_out(&scene.text)) {
            *read = Err(BadScene::Blocked);
        }
    }
}

/// Refuses the scenes that the server already has, or has no room for.
pub fn fit(reading: &mut Reading, present: &[SceneLine]) {
    let mut known: HashSet<SceneLine> = present.iter().cloned().collect();
    for (_, read) in reading {
        match read {
            Ok(scene) if known.contains(scene) => *read = Err(BadScene::Repeated),
            Ok(_) if known.len() >= MAX_SCENES => *read = Err(BadScene::NoRoom),
            Ok(scene) => drop(known.insert(scene.clone())),
            Err(_) => {}
        }
    }
}

fn scene(line: &str, readers: &mut [Reader]) -> Result<SceneLine, BadScene> {
    if line.len() > MAX_LINE_BYTES {
        return Err(BadScene::TooLong);
    }
    let as_cells = || readers.iter_mut().find_map(|reader| in_cells(&cells(line, reader)?));
    let (effect, text) = as_exported(line).or_else(as_cells).ok_or(BadScene::Unreadable)?;
    SceneLine::new(effect, &simulator_markup::with_entrants(&text)?)
}

fn as_exported(line: &str) -> Option<(Effect, String)> {
    let (effect, text) = line.split_once(':')?;
    Some((effect.trim().parse().ok()?, text.to_owned()))
}

/// Finds the effect and the text in a spreadsheet's row. The effect may be first or last, there may be more columns, or
/// one cell may hold a whole exported line.
fn in_cells(cells: &[String]) -> Option<(Effect, String)> {
    let with = |(effect, others): (&String, &[String])| {
        let effect = effect.trim().parse().ok()?;
        let start = others.iter().position(|cell| cell.contains(['{', '('])).unwrap_or(0);
        // In a hand-typed line, the text's own commas are unquoted and have a space after them.
        let is_prose = others[1..].iter().all(|cell| cell.starts_with(' '));
        Some((effect, if is_prose { others.join(",") } else { others[start].clone() }))
    };
    match cells {
        [whole] => as_exported(whole),
        _ => cells.split_first().and_then(with).or_else(|| cells.split_last().and_then(with)),
    }
}

/// The non-empty cells of a CSV line. Returns `None` if a quote is never closed.
fn cells(line: &str, reader: &mut Reader) -> Option<Vec<String>> {
    let mut bytes = vec![0; line.len() + 1];
    let mut ends = vec![0; line.len() + 2];
    reader.reset();
    let (ReadRecordResult::Record, _, _, count) =
        reader.read_record(format!("{line}\n").as_bytes(), &mut bytes, &mut ends)
    else {
        return None;
    };
    let spans = [0].iter().chain(&ends).zip(&ends[..count]);
    let cells = spans.map(|(&start, &end)| String::from_utf8_lossy(&bytes[start..end]).into_owned());
    Some(cells.filter(|cell| !cell.trim().is_empty()).collect())
}
