//! Finding a fighter or a weapon by name, where several can have the same one.

use std::collections::{HashMap, HashSet};

use super::stable::Stable;
use crate::input::likeness::fold_accents;
use crate::input::name::{NotFound, look_up};
use crate::rules::ids::MemberKey;

/// A fighter or a weapon that a command can name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// None for the house.
    pub owner: Option<MemberKey>,
    pub id: i64,
    pub name: String,
}

/// A member's own fighters.
pub fn of_fighters(stable: &Stable, owner: MemberKey) -> Vec<Listed> {
    stable
        .fighters
        .iter()
        .map(|it| Listed { owner: Some(owner), id: it.id.0, name: it.name.to_string() })
        .collect()
}

/// A name with its id, such as `Ox #12`.
pub fn with_id(name: &str, id: i64) -> String {
    format!("{name} #{id}")
}

/// What to type for each entry. A member's entry gets its id if another has the same name.
pub fn labels(roster: &[Listed]) -> Vec<String> {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    roster.iter().for_each(|it| *counts.entry(&it.name).or_default() += 1);
    let needs_id = |it: &Listed| it.owner.is_some() && counts[&*it.name] > 1;
    roster.iter().map(|it| if needs_id(it) { with_id(&it.name, it.id) } else { it.name.clone() }).collect()
}

/// Finds the entry that was typed, with its id or without. Among namesakes, the name alone means the house's.
pub fn find<'a>(roster: &'a [Listed], typed: &str) -> Result<&'a Listed, NotFound> {
    if let Some((name, id)) = typed.rsplit_once('#')
        && let Ok(id) = id.trim().parse::<i64>()
        && let Some(entry) =
            roster.iter().find(|it| it.id == id && fold_accents(&it.name) == fold_accents(name))
    {
        return Ok(entry);
    }
    let mut seen = HashSet::new();
    let names: Vec<&str> = roster.iter().map(|it| &*it.name).filter(|name| seen.insert(*name)).collect();
    let name = names[look_up(typed, names.iter().copied())?];
    let namesakes: Vec<&Listed> = roster.iter().filter(|it| it.name == name).collect();
    match (namesakes.iter().find(|it| it.owner.is_none()), &namesakes[..]) {
        (Some(only), _) | (None, [only]) => Ok(only),
        _ => Err(NotFound::Several {
            typed: name.to_owned(),
            candidates: namesakes.iter().map(|it| with_id(name, it.id)).collect(),
        }),
    }
}
