//! The events file of BrantSteele's Hunger Games simulator.
//!
//! An event is a line of text and a line with its number of players. A fatal one has two more, with the killers
//! and the killed.

use super::scene::{BadScene, Effect, MAX_CAST, SceneLine, replace_between};
use super::simulator_markup;

type Line<'a> = (usize, &'a str);

pub fn is_one(lines: &[Line<'_>]) -> bool {
    lines.windows(2).any(|pair| is_count(pair[1].1) && pair[0].1.to_lowercase().contains("(player"))
}

/// Reads the events as scenes. `lines` are numbered and trimmed, and none is empty.
pub fn read(mut lines: &[Line<'_>]) -> Vec<(usize, Result<SceneLine, BadScene>)> {
    let mut reading = Vec::new();
    let mut section = String::new();
    while let [(number, text), after @ ..] = lines {
        let ahead = |index: usize| after.get(index).map_or("", |(_, line)| *line);
        let (read, length) = match (is_count(ahead(0)), players(ahead(1)), players(ahead(2))) {
            _ if is_heading(text) => {
                section = text.to_lowercase();
                (None, 1)
            }
            _ if section.starts_with("endgame") => (text.contains('[').then_some(Err(BadScene::Endgame)), 1),
            (true, Some(_), Some(killed)) => (Some(scene(text, &killed)), 4),
            (true, Some(_), None) => (Some(Err(BadScene::Unreadable)), 3),
            (true, ..) if section.starts_with("fatal") => (Some(Err(BadScene::Unreadable)), 2),
            (true, ..) => (Some(scene(text, &[])), 2),
            // The title of one of the arena's blocks, or of the file.
            _ if is_heading(ahead(0)) && !text.contains('(') => (None, 1),
            _ => (Some(Err(BadScene::Unreadable)), 1),
        };
        reading.extend(read.map(|read| (*number, read)));
        lines = &lines[length..];
    }
    reading
}

fn is_count(line: &str) -> bool {
    line.parse::<u8>().is_ok()
}

fn is_heading(line: &str) -> bool {
    let line = line.trim_end_matches(':').to_lowercase();
    !line.contains('(') && (line.ends_with(" events") || line.ends_with(" scenarios"))
}

/// Parses a line of killers or killed, such as `Player1, Player2` or `None`.
fn players(line: &str) -> Option<Vec<usize>> {
    let line = line.to_lowercase().replace(' ', "");
    let number = |player: &str| player.strip_prefix("player")?.parse().ok();
    if line == "none" { Some(Vec::new()) } else { line.split([',', ';']).map(number).collect() }
}

fn scene(text: &str, killed: &[usize]) -> Result<SceneLine, BadScene> {
    let text = simulator_markup::with_entrants(text)?;
    match *killed {
        [] => SceneLine::new(Effect::Nothing, &renumbered(&text, None)?),
        [victim] => SceneLine::new(Effect::Out, &renumbered(&text, Some(victim))?),
        _ => Err(BadScene::SeveralOut),
    }
}

/// Renumbers the players so that the victim is last, and a player whom the text never names leaves no gap.
fn renumbered(text: &str, victim: Option<usize>) -> Result<String, BadScene> {
    let mut order: Vec<usize> =
        text.split('{').skip(1).filter_map(|rest| rest.split_once('}')?.0.parse().ok()).collect();
    order.sort_by_key(|&player| (Some(player) == victim, player));
    order.dedup();
    if victim.is_some() && order.last().copied() != victim {
        return Err(BadScene::MissingEntrant);
    }
    let place = |player: usize| order.iter().take(2 * MAX_CAST).position(|named| *named == player);
    Ok(replace_between(text, ['{', '}'], |inside| Some(format!("{{{}}}", place(inside.parse().ok()?)? + 1))))
}
