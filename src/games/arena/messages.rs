//! Messages that report a change to an arena, or say why it was refused.

use super::components;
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
use crate::hall::components::{Cancel, confirmation};
use crate::hall::not_found;
use crate::i18n::{Locale, LocalisedText, and_list};
use crate::input::name::Name;
use crate::rules::ids::InteractionId;
use crate::{localised, say};

pub enum ArenaChange {
    Recruited(Fighter),
    Forged(Weapon),
    /// The dismissed fighter, and the weapon that they leave behind.
    Dismissed((Fighter, Option<Name>)),
    Armed(Handover),
    Disarmed((Fighter, Weapon)),
    /// The destroyed weapon, and the fighter who held it.
    Destroyed((Weapon, Option<Name>)),
    Mustered(Vec<Name>),
}

impl ArenaChange {
    /// The coins that a member pays for the change.
    pub fn price(&self) -> Option<i64> {
        match self {
            Self::Recruited(_) => Some(FIGHTER_PRICE),
            Self::Forged(weapon) => Some(weapon_price(weapon.power)),
            _ => None,
        }
    }
}

pub fn changed(locale: &Locale, arena: &StoredArena, actor: Owner, change: &ArenaChange) -> Message {
    let by_caesar = actor == Owner::House;
    let paid =
        change.price().filter(|_| !by_caesar).map(|price| localised!("herald-paid", coins = coins(price)));
    let owners = if by_caesar { owners(arena, change) } else { Vec::new() };
    let told = |phrases: Vec<LocalisedText>| sentences(phrases.iter().map(|localised| locale.say(localised)));
    let text = lines([
        told(news(locale, change).into_iter().chain(paid).chain(owners).collect()),
        aside(told(advice(by_caesar, change))),
    ]);
    let title = if by_caesar { say!(locale, "herald-title-caesar") } else { say!(locale, "herald-title") };
    Message::card(COLOUR, title, text).buttons([fighters_button(locale), armory_button(locale)])
}

fn news(locale: &Locale, change: &ArenaChange) -> Vec<LocalisedText> {
    let in_full = |weapon: &Weapon| described(locale, &weapon.name, weapon.kind, weapon.power);
    let left_unarmed = |name: &Option<Name>| {
        name.as_ref().map(|name| localised!("herald-left-unarmed", fighter = bold(name)))
    };
    let (first, more) = match change {
        ArenaChange::Recruited(Fighter { name, strength, health, purse, .. }) => (
            localised!(
                "herald-recruited",
                fighter = bold(name),
                strength = *strength,
                health = *health,
                purse = *purse
            ),
            vec![],
        ),
        ArenaChange::Forged(weapon) => (localised!("herald-forged", weapon = in_full(weapon)), vec![]),
        ArenaChange::Dismissed((fighter, left)) => (
            localised!("herald-dismissed", fighter = bold(&fighter.name)),
            vec![left.as_ref().map(|weapon| localised!("herald-weapon-stays", weapon = bold(weapon)))],
        ),
        ArenaChange::Armed(Handover { fighter, weapon, disarmed, dropped }) => (
            localised!("herald-armed", fighter = bold(&fighter.name), weapon = in_full(weapon)),
            vec![
                left_unarmed(disarmed),
                dropped.as_ref().map(|it| localised!("herald-weapon-returns", weapon = bold(it))),
            ],
        ),
        ArenaChange::Disarmed((fighter, weapon)) => (
            localised!("herald-disarmed", fighter = bold(&fighter.name), weapon = bold(&weapon.name)),
            vec![],
        ),
        ArenaChange::Destroyed((weapon, holder)) => {
            (localised!("herald-destroyed", weapon = bold(&weapon.name)), vec![left_unarmed(holder)])
        }
        ArenaChange::Mustered(added) if added.is_empty() => (localised!("herald-legion-present"), vec![]),
        ArenaChange::Mustered(added) => {
            (localised!("herald-legion", names = and_list(added.iter().map(|name| bold(name)), 6)), vec![])
        }
    };
    [first].into_iter().chain(more.into_iter().flatten()).collect()
}

/// Sentences that name the owners of the fighters and weapons that Caesar changed.
fn owners(arena: &StoredArena, change: &ArenaChange) -> Vec<LocalisedText> {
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
        gone.and_then(named).map(|(name, owner)| localised!("herald-belonged", name = name, owner = owner));
    gone.into_iter()
        .chain(
            touched
                .filter_map(named)
                .map(|(name, owner)| localised!("herald-belongs", name = name, owner = owner)),
        )
        .collect()
}

/// Suggests the commands to use after a change.
fn advice(by_caesar: bool, change: &ArenaChange) -> Vec<LocalisedText> {
    let own = |subcommand| command(&format!("{} {subcommand}", if by_caesar { "caesar" } else { "arena" }));
    let fight = if by_caesar { localised!("herald-next-fight") } else { localised!("herald-next-duel") };
    match change {
        ArenaChange::Recruited(_) => {
            vec![localised!("herald-next-equip", forge = own("forge"), arm = own("arm")), fight]
        }
        ArenaChange::Forged(_) | ArenaChange::Disarmed(_) => {
            vec![localised!("herald-next-arm", arm = own("arm"))]
        }
        ArenaChange::Dismissed(_) => vec![localised!("herald-next-recruit", recruit = own("recruit"))],
        ArenaChange::Destroyed(_) => vec![localised!("herald-next-forge", forge = own("forge"))],
        ArenaChange::Mustered(added) if !added.is_empty() => vec![localised!("herald-next-legion")],
        ArenaChange::Armed(_) | ArenaChange::Mustered(_) => vec![fight],
    }
}

pub fn confirm_copy(
    locale: &Locale,
    target: &StoredArena,
    preview: &Copied,
    offer: InteractionId,
) -> Message {
    let text = lines([
        say!(locale, "copy-question", channel = channel(target.parent_channel)),
        losses(locale, target, preview),
    ]);
    Message::card(COLOUR, say!(locale, "copy-question-title"), text).buttons(confirmation(
        locale,
        &components::Copy { to: target.parent_channel, offer },
        &Cancel {},
    ))
}

pub fn copied(locale: &Locale, target: &StoredArena, copied: &Copied) -> Message {
    let Copied { fighters, weapons, skipped, .. } = copied;
    let names = and_list(skipped.iter().map(|name| bold(name)), 10);
    let text = lines([
        say!(
            locale,
            "copy-done",
            fighters = *fighters,
            weapons = *weapons,
            channel = channel(target.parent_channel)
        ),
        if skipped.is_empty() { String::new() } else { say!(locale, "copy-skipped", names = names) },
        losses(locale, target, copied),
    ]);
    Message::card(COLOUR, say!(locale, "copy-done-title"), text)
}

fn losses(
    locale: &Locale,
    target: &StoredArena,
    Copied { fighters, weapons, replaced, disarmed, .. }: &Copied,
) -> String {
    let owned = |fighter: &Fighter| {
        say!(
            locale,
            "copy-owned",
            owner = bold(target.owner_name(fighter.owner).unwrap_or_default()),
            fighter = bold(&fighter.name)
        )
    };
    let losses = [
        (!replaced.is_empty()).then(|| {
            say!(locale, "copy-losses", names = and_list(replaced.iter().map(|name| bold(name)), 8))
        }),
        (!replaced.is_empty() && fighters + weapons == 0).then(|| say!(locale, "copy-brings-nothing")),
        (!disarmed.is_empty())
            .then(|| say!(locale, "copy-disarmed", fighters = and_list(disarmed.iter().map(owned), 6))),
    ];
    lines(losses.into_iter().flatten())
}

impl From<ArenaError> for LocalisedText {
    fn from(error: ArenaError) -> Self {
        use Thing::{Fighter, Weapon};
        match error {
            ArenaError::Range(range) => range.into(),
            ArenaError::NotFound(Fighter, miss) => not_found(&miss, |case, typed, names| {
                localised!("fighter-not-found", case = case, typed = typed, names = names)
            }),
            ArenaError::NotFound(Weapon, miss) => not_found(&miss, |case, typed, names| {
                localised!("weapon-not-found", case = case, typed = typed, names = names)
            }),
            ArenaError::Gone => localised!("fighter-gone"),
            ArenaError::NameTaken(Fighter, name) => localised!("fighter-name-taken", name = bold(&name)),
            ArenaError::NameTaken(Weapon, name) => localised!("weapon-name-taken", name = bold(&name)),
            ArenaError::Full(Fighter) => localised!("arena-full-of-fighters", most = CAPACITY),
            ArenaError::Full(Weapon) => localised!("arena-full-of-weapons", most = CAPACITY),
            ArenaError::OwnsTooMany(Fighter) => localised!("fighter-owns-too-many", most = FIGHTERS_EACH),
            ArenaError::OwnsTooMany(Weapon) => localised!("weapon-owns-too-many", most = WEAPONS_EACH),
            ArenaError::NotYours(name) => localised!("arena-not-yours", name = bold(&name)),
            ArenaError::OverBudget { points } => {
                localised!(
                    "fighter-over-budget",
                    cost = points,
                    budget = BUDGET,
                    points = POINTS_PER_STRENGTH
                )
            }
            ArenaError::Engaged(name) => localised!("fighter-is-engaged", fighter = bold(&name)),
            ArenaError::Condemned(name) => localised!("fighter-is-condemned", fighter = bold(&name)),
            ArenaError::NoVerdictDue(name) => localised!("verdict-not-due", fighter = bold(&name)),
            ArenaError::Unarmed(name) => localised!("fighter-is-unarmed", fighter = bold(&name)),
            ArenaError::AgainstItself => localised!("fighter-against-itself"),
        }
    }
}
