//! Messages that report a change to a stable, or say why it was refused.

use super::components;
use super::lists::{armory_button, fighters_button};
use super::rules::property::{Actor, CAPACITY, FIGHTER_PRICE, FIGHTERS_EACH, WEAPONS_EACH};
use super::rules::{ArenaError, Fighter, Handover, Stable, Thing, Weapon};
use super::words::{self, COLOUR};
use crate::chat::component::Component;
use crate::chat::reply::Message;
use crate::chat::text::{aside, bold, channel, command, lines, sentences};
use crate::hall::balances::coins;
use crate::hall::components::{Cancel, confirmation};
use crate::hall::not_found;
use crate::i18n::{Locale, LocalisedText, and_list};
use crate::input::name::Name;
use crate::rules::ids::ChannelId;
use crate::{localised, say};

pub enum ArenaChange {
    Recruited(Fighter),
    Forged(Weapon),
    /// The dismissed fighter, and the weapon that they leave behind.
    Dismissed((Fighter, Option<Weapon>)),
    Armed(Handover),
    Disarmed((Fighter, Weapon)),
    /// The destroyed weapon, and the fighter who held it.
    Destroyed((Weapon, Option<Name>)),
    Mustered(Vec<Name>),
}

/// Reports a change. `owner` names the member whose stable Caesar has changed.
pub fn changed(locale: &Locale, actor: Actor, owner: Option<&str>, change: &ArenaChange) -> Message {
    let by_caesar = actor == Actor::Caesar;
    let money = match change {
        _ if by_caesar => None,
        ArenaChange::Recruited(_) => Some(localised!("herald-paid", coins = coins(FIGHTER_PRICE))),
        ArenaChange::Forged(weapon) => Some(localised!("herald-paid", coins = coins(weapon.spent))),
        ArenaChange::Destroyed((weapon, _)) if weapon.melt_value() > 0 => {
            Some(localised!("herald-refunded", coins = coins(weapon.melt_value())))
        }
        _ => None,
    };
    let owner = owner.map(|owner| localised!("herald-owner", owner = bold(owner)));
    let told = |phrases: Vec<LocalisedText>| sentences(phrases.iter().map(|phrase| locale.say(phrase)));
    let text = lines([
        told(news(locale, change).into_iter().chain(money).chain(owner).collect()),
        aside(told(advice(by_caesar, change))),
    ]);
    let title = if by_caesar { say!(locale, "herald-title-caesar") } else { say!(locale, "herald-title") };
    Message::card(COLOUR, title, text).buttons([fighters_button(locale), armory_button(locale)])
}

fn news(locale: &Locale, change: &ArenaChange) -> Vec<LocalisedText> {
    let name_of = |weapon: &Weapon| bold(&words::weapon_name(locale, weapon));
    let left_unarmed = |name: &Option<Name>| {
        name.as_ref().map(|name| localised!("herald-left-unarmed", fighter = bold(name)))
    };
    let (first, more) = match change {
        ArenaChange::Recruited(Fighter { name, build, .. }) => (
            localised!(
                "herald-recruited",
                fighter = bold(name),
                strength = build.strength,
                health = build.health
            ),
            vec![],
        ),
        ArenaChange::Forged(weapon) => {
            (localised!("herald-forged", weapon = words::weapon(locale, weapon)), vec![])
        }
        ArenaChange::Dismissed((fighter, left)) => (
            localised!("herald-dismissed", fighter = bold(&fighter.name)),
            vec![left.as_ref().map(|weapon| localised!("herald-weapon-stays", weapon = name_of(weapon)))],
        ),
        ArenaChange::Armed(Handover { fighter, weapon, disarmed, dropped }) => (
            localised!("herald-armed", fighter = bold(&fighter.name), weapon = words::weapon(locale, weapon)),
            vec![
                left_unarmed(disarmed),
                dropped.as_ref().map(|weapon| localised!("herald-weapon-returns", weapon = name_of(weapon))),
            ],
        ),
        ArenaChange::Disarmed((fighter, weapon)) => {
            (localised!("herald-disarmed", fighter = bold(&fighter.name), weapon = name_of(weapon)), vec![])
        }
        ArenaChange::Destroyed((weapon, holder)) => {
            (localised!("herald-destroyed", weapon = name_of(weapon)), vec![left_unarmed(holder)])
        }
        ArenaChange::Mustered(added) if added.is_empty() => (localised!("herald-legion-present"), vec![]),
        ArenaChange::Mustered(added) => {
            (localised!("herald-legion", names = and_list(added.iter().map(|name| bold(name)), 6)), vec![])
        }
    };
    [first].into_iter().chain(more.into_iter().flatten()).collect()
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

/// Asks Caesar whether a member's fighter or weapon should really go.
pub fn confirm_removal(locale: &Locale, name: &str, owner: &str, confirm: &impl Component) -> Message {
    let text = say!(locale, "removal-question", name = bold(name), owner = bold(owner));
    Message::card(COLOUR, say!(locale, "removal-question-title"), text).buttons(confirmation(
        locale,
        confirm,
        &Cancel {},
    ))
}

/// Asks Caesar whether a copy of `source` should replace the house's stable in another channel.
pub fn confirm_copy(locale: &Locale, source: &Stable, replaced: &Stable, copy: &components::Copy) -> Message {
    let text =
        lines([say!(locale, "copy-question", channel = channel(copy.to)), losses(locale, source, replaced)]);
    Message::card(COLOUR, say!(locale, "copy-question-title"), text).buttons(confirmation(
        locale,
        copy,
        &Cancel {},
    ))
}

pub fn copied(locale: &Locale, source: &Stable, replaced: &Stable, to: ChannelId) -> Message {
    let (fighters, weapons) = (source.fighters.len(), source.weapons.len());
    let done = say!(locale, "copy-done", fighters = fighters, weapons = weapons, channel = channel(to));
    Message::card(COLOUR, say!(locale, "copy-done-title"), lines([done, losses(locale, source, replaced)]))
}

fn losses(locale: &Locale, source: &Stable, replaced: &Stable) -> String {
    if replaced.size() == 0 {
        return String::new();
    }
    let names = replaced
        .fighters
        .iter()
        .map(|it| &it.name)
        .chain(replaced.weapons.iter().filter_map(Weapon::forged_name));
    lines([
        say!(locale, "copy-losses", names = and_list(names.map(|name| bold(name)), 8)),
        if source.size() == 0 { say!(locale, "copy-brings-nothing") } else { String::new() },
    ])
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
            ArenaError::Gone(Fighter) => localised!("fighter-gone"),
            ArenaError::Gone(Weapon) => localised!("weapon-gone"),
            ArenaError::NameTaken(Fighter, name) => localised!("fighter-name-taken", name = bold(&name)),
            ArenaError::NameTaken(Weapon, name) => localised!("weapon-name-taken", name = bold(&name)),
            ArenaError::Full(Fighter) => localised!("arena-full-of-fighters", most = CAPACITY),
            ArenaError::Full(Weapon) => localised!("arena-full-of-weapons", most = CAPACITY),
            ArenaError::OwnsTooMany(Fighter) => localised!("fighter-owns-too-many", most = FIGHTERS_EACH),
            ArenaError::OwnsTooMany(Weapon) => localised!("weapon-owns-too-many", most = WEAPONS_EACH),
            ArenaError::OverBudget => localised!("fighter-over-budget"),
            ArenaError::Engaged(name) => localised!("fighter-is-engaged", fighter = bold(&name)),
            ArenaError::Condemned(name) => localised!("fighter-is-condemned", fighter = bold(&name)),
            ArenaError::NoVerdictDue(name) => localised!("verdict-not-due", fighter = bold(&name)),
            ArenaError::Unarmed(name) => localised!("fighter-is-unarmed", fighter = bold(&name)),
        }
    }
}
