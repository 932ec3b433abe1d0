//! The herald's reports of changes to an arena, and of why one can't be made.

use super::controls;
use super::lists::{COLOUR, armory_button, described, fighters_button};
use super::rules::copy::Copied;
use super::rules::property::{
    BUDGET, FIGHTER_PRICE, FIGHTERS_EACH, Handover, POINTS_PER_STRENGTH, WEAPONS_EACH, weapon_price,
};
use super::rules::{ArenaError, CAPACITY, Fighter, Owner, Thing, Weapon};
use super::store::StoredArena;
use crate::chat::reply::Message;
use crate::chat::text::{aside, bold, channel, command, lines, sentences};
use crate::hall::balances::coins;
use crate::hall::controls::{Cancel, confirmation};
use crate::hall::not_found;
use crate::rules::ids::InteractionId;
use crate::rules::name::Name;
use crate::words::{Phrase, Words, and_list};
use crate::{phrase, say};

pub enum ArenaChange {
    Recruited(Fighter),
    Forged(Weapon),
    /// With the weapon that they leave behind.
    Dismissed((Fighter, Option<Name>)),
    Armed(Handover),
    Disarmed((Fighter, Weapon)),
    /// With the fighter who held it.
    Destroyed((Weapon, Option<Name>)),
    Mustered(Vec<Name>),
}

impl ArenaChange {
    /// What a member pays for it.
    pub fn price(&self) -> Option<i64> {
        match self {
            Self::Recruited(_) => Some(FIGHTER_PRICE),
            Self::Forged(weapon) => Some(weapon_price(weapon.power)),
            _ => None,
        }
    }
}

pub fn changed(words: &Words, arena: &StoredArena, actor: Owner, change: &ArenaChange) -> Message {
    let by_caesar = actor == Owner::House;
    let paid =
        change.price().filter(|_| !by_caesar).map(|price| phrase!("herald-paid", coins = coins(price)));
    let owners = if by_caesar { owners(arena, change) } else { Vec::new() };
    let told = |phrases: Vec<Phrase>| sentences(phrases.iter().map(|phrase| words.say(phrase)));
    let text = lines([
        told(news(words, change).into_iter().chain(paid).chain(owners).collect()),
        aside(told(advice(by_caesar, change))),
    ]);
    let title = if by_caesar { say!(words, "herald-title-caesar") } else { say!(words, "herald-title") };
    Message::card(COLOUR, title, text).buttons([fighters_button(words), armory_button(words)])
}

fn news(words: &Words, change: &ArenaChange) -> Vec<Phrase> {
    let in_full = |weapon: &Weapon| described(words, &weapon.name, weapon.kind, weapon.power);
    let left_unarmed =
        |name: &Option<Name>| name.as_ref().map(|name| phrase!("herald-left-unarmed", fighter = bold(name)));
    let (first, more) = match change {
        ArenaChange::Recruited(Fighter { name, strength, health, purse, .. }) => (
            phrase!(
                "herald-recruited",
                fighter = bold(name),
                strength = *strength,
                health = *health,
                purse = *purse
            ),
            vec![],
        ),
        ArenaChange::Forged(weapon) => (phrase!("herald-forged", weapon = in_full(weapon)), vec![]),
        ArenaChange::Dismissed((fighter, left)) => (
            phrase!("herald-dismissed", fighter = bold(&fighter.name)),
            vec![left.as_ref().map(|weapon| phrase!("herald-weapon-stays", weapon = bold(weapon)))],
        ),
        ArenaChange::Armed(Handover { fighter, weapon, disarmed, dropped }) => (
            phrase!("herald-armed", fighter = bold(&fighter.name), weapon = in_full(weapon)),
            vec![
                left_unarmed(disarmed),
                dropped.as_ref().map(|it| phrase!("herald-weapon-returns", weapon = bold(it))),
            ],
        ),
        ArenaChange::Disarmed((fighter, weapon)) => {
            (phrase!("herald-disarmed", fighter = bold(&fighter.name), weapon = bold(&weapon.name)), vec![])
        }
        ArenaChange::Destroyed((weapon, holder)) => {
            (phrase!("herald-destroyed", weapon = bold(&weapon.name)), vec![left_unarmed(holder)])
        }
        ArenaChange::Mustered(added) if added.is_empty() => (phrase!("herald-legion-present"), vec![]),
        ArenaChange::Mustered(added) => {
            (phrase!("herald-legion", names = and_list(added.iter().map(|name| bold(name)), 6)), vec![])
        }
    };
    [first].into_iter().chain(more.into_iter().flatten()).collect()
}

/// Whose things Caesar has touched.
fn owners(arena: &StoredArena, change: &ArenaChange) -> Vec<Phrase> {
    let fighter_named =
        |name: &Option<Name>| arena.fighters.iter().find(|fighter| Some(&fighter.name) == name.as_ref());
    let (gone, fighters, weapon) = match change {
        ArenaChange::Dismissed((fighter, _)) => (Some((&fighter.name, fighter.owner)), [None, None], None),
        ArenaChange::Destroyed((weapon, holder)) => {
            (Some((&weapon.name, weapon.owner)), [fighter_named(holder), None], None)
        }
        ArenaChange::Disarmed((fighter, _)) => (None, [Some(fighter), None], None),
        ArenaChange::Armed(it) => (None, [Some(&it.fighter), fighter_named(&it.disarmed)], Some(&it.weapon)),
        ArenaChange::Recruited(_) | ArenaChange::Forged(_) | ArenaChange::Mustered(_) => return Vec::new(),
    };
    let named = |(name, owner): (&Name, Owner)| Some((bold(name), bold(arena.owner_name(owner)?)));
    let touched = fighters
        .into_iter()
        .flatten()
        .map(|it| (&it.name, it.owner))
        .chain(weapon.map(|it| (&it.name, it.owner)));
    let gone =
        gone.and_then(named).map(|(name, owner)| phrase!("herald-belonged", name = name, owner = owner));
    gone.into_iter()
        .chain(
            touched
                .filter_map(named)
                .map(|(name, owner)| phrase!("herald-belongs", name = name, owner = owner)),
        )
        .collect()
}

/// What to do next.
fn advice(by_caesar: bool, change: &ArenaChange) -> Vec<Phrase> {
    let own = |subcommand| command(&format!("{} {subcommand}", if by_caesar { "caesar" } else { "arena" }));
    let fight = if by_caesar { phrase!("herald-next-fight") } else { phrase!("herald-next-duel") };
    match change {
        ArenaChange::Recruited(_) => {
            vec![phrase!("herald-next-equip", forge = own("forge"), arm = own("arm")), fight]
        }
        ArenaChange::Forged(_) | ArenaChange::Disarmed(_) => {
            vec![phrase!("herald-next-arm", arm = own("arm"))]
        }
        ArenaChange::Dismissed(_) => vec![phrase!("herald-next-recruit", recruit = own("recruit"))],
        ArenaChange::Destroyed(_) => vec![phrase!("herald-next-forge", forge = own("forge"))],
        ArenaChange::Mustered(added) if !added.is_empty() => vec![phrase!("herald-next-legion")],
        ArenaChange::Armed(_) | ArenaChange::Mustered(_) => vec![fight],
    }
}

pub fn confirm_copy(
    words: &Words,
    target: &StoredArena,
    rehearsed: &Copied,
    offer: InteractionId,
) -> Message {
    let text = lines([
        say!(words, "copy-question", channel = channel(target.home)),
        losses(words, target, rehearsed),
    ]);
    Message::card(COLOUR, say!(words, "copy-question-title"), text).buttons(confirmation(
        words,
        &controls::Copy { to: target.home, offer },
        &Cancel {},
    ))
}

pub fn copied(words: &Words, target: &StoredArena, copied: &Copied) -> Message {
    let Copied { fighters, weapons, skipped, .. } = copied;
    let names = and_list(skipped.iter().map(|name| bold(name)), 10);
    let text = lines([
        say!(words, "copy-done", fighters = *fighters, weapons = *weapons, channel = channel(target.home)),
        if skipped.is_empty() { String::new() } else { say!(words, "copy-skipped", names = names) },
        losses(words, target, copied),
    ]);
    Message::card(COLOUR, say!(words, "copy-done-title"), text)
}

fn losses(
    words: &Words,
    target: &StoredArena,
    Copied { fighters, weapons, replaced, disarmed, .. }: &Copied,
) -> String {
    let owned = |fighter: &Fighter| {
        say!(
            words,
            "copy-owned",
            owner = bold(target.owner_name(fighter.owner).unwrap_or_default()),
            fighter = bold(&fighter.name)
        )
    };
    let losses = [
        (!replaced.is_empty())
            .then(|| say!(words, "copy-losses", names = and_list(replaced.iter().map(|name| bold(name)), 8))),
        (!replaced.is_empty() && fighters + weapons == 0).then(|| say!(words, "copy-brings-nothing")),
        (!disarmed.is_empty())
            .then(|| say!(words, "copy-disarmed", fighters = and_list(disarmed.iter().map(owned), 6))),
    ];
    lines(losses.into_iter().flatten())
}

impl From<ArenaError> for Phrase {
    fn from(error: ArenaError) -> Self {
        use Thing::{Fighter, Weapon};
        match error {
            ArenaError::Range(range) => range.into(),
            ArenaError::NotFound(Fighter, miss) => not_found(&miss, |case, typed, names| {
                phrase!("fighter-not-found", case = case, typed = typed, names = names)
            }),
            ArenaError::NotFound(Weapon, miss) => not_found(&miss, |case, typed, names| {
                phrase!("weapon-not-found", case = case, typed = typed, names = names)
            }),
            ArenaError::Gone => phrase!("fighter-gone"),
            ArenaError::NameTaken(Fighter, name) => phrase!("fighter-name-taken", name = bold(&name)),
            ArenaError::NameTaken(Weapon, name) => phrase!("weapon-name-taken", name = bold(&name)),
            ArenaError::Full(Fighter) => phrase!("arena-full-of-fighters", most = CAPACITY),
            ArenaError::Full(Weapon) => phrase!("arena-full-of-weapons", most = CAPACITY),
            ArenaError::OwnsTooMany(Fighter) => phrase!("fighter-owns-too-many", most = FIGHTERS_EACH),
            ArenaError::OwnsTooMany(Weapon) => phrase!("weapon-owns-too-many", most = WEAPONS_EACH),
            ArenaError::NotYours(name) => phrase!("arena-not-yours", name = bold(&name)),
            ArenaError::OverBudget { points } => {
                phrase!("fighter-over-budget", cost = points, budget = BUDGET, points = POINTS_PER_STRENGTH)
            }
            ArenaError::Engaged(name) => phrase!("fighter-is-engaged", fighter = bold(&name)),
            ArenaError::Condemned(name) => phrase!("fighter-is-condemned", fighter = bold(&name)),
            ArenaError::NoVerdictDue(name) => phrase!("verdict-not-due", fighter = bold(&name)),
            ArenaError::Unarmed(name) => phrase!("fighter-is-unarmed", fighter = bold(&name)),
            ArenaError::AgainstItself => phrase!("fighter-against-itself"),
        }
    }
}
