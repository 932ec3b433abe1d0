//! An arena's fighters, weapons and rules, as they stand.

use super::components::{Armory, Fighters};
use super::rules::combat::WeaponKind;
use super::rules::{ArenaRules, Fighter, Owner, Weapon};
use super::store::StoredArena;
use crate::chat::component::Component;
use crate::chat::paging::{PAGE, Paging};
use crate::chat::reply::{Button, Message};
use crate::chat::text::{aside, bold, escape, joined, lines, paragraphs};
use crate::hall::components::Shortcut;
use crate::i18n::{Locale, LocalisedText};
use crate::{localised, say};

pub const COLOUR: u32 = 0xe4572e;

pub fn fighters_button(locale: &Locale) -> Button {
    Shortcut::new("arena fighters", "🤺", localised!("arena-button-fighters")).button(locale)
}

pub fn armory_button(locale: &Locale) -> Button {
    Shortcut::new("arena armory", "🗡️", localised!("arena-button-armory")).button(locale)
}

fn rules_button(locale: &Locale) -> Button {
    Shortcut::new("arena rules", "📜", localised!("arena-button-rules")).button(locale)
}

fn look(kind: WeaponKind) -> (&'static str, LocalisedText) {
    let emoji = match kind {
        WeaponKind::Melee => "🗡️",
        WeaponKind::Ranged => "🏹",
        WeaponKind::Magic => "🔮",
    };
    (emoji, localised!("weapon-kind", kind = kind.to_string()))
}

pub fn described(locale: &Locale, name: &str, kind: WeaponKind, power: i64) -> String {
    let (emoji, kind) = look(kind);
    format!("{emoji} {}", say!(locale, "weapon-described", name = escape(name), kind = kind, power = power))
}

fn owned_by(locale: &Locale, arena: &StoredArena, owner: Owner) -> String {
    match arena.owner_name(owner) {
        Some(name) => say!(locale, "arena-owned-by", owner = escape(name)),
        None => say!(locale, "arena-owned-by-house"),
    }
}

fn listing<T, C: Component>(
    locale: &Locale,
    [title, empty]: [LocalisedText; 2],
    (things, page): (&[T], usize),
    entry: impl Fn(&T) -> String,
    turn_to: impl Fn(usize) -> C,
) -> Message {
    let paging = Paging::new(page, things.len());
    let text = if things.is_empty() {
        locale.say(&empty)
    } else {
        lines(things[paging.skipped()..].iter().take(PAGE).map(entry))
    };
    Message::card(COLOUR, format!("{} · {}", locale.say(&title), things.len()), text)
        .footer(paging.label(locale))
        .buttons(paging.buttons(locale, turn_to))
}

pub fn fighters(locale: &Locale, arena: &StoredArena, page: usize) -> Message {
    let entry = |fighter: &Fighter| {
        let weapon = match arena.weapon_of(fighter.id) {
            Some(weapon) => described(locale, &weapon.name, weapon.kind, weapon.power),
            None => say!(locale, "fighter-unarmed"),
        };
        let status = match fighter {
            Fighter { condemned: Some(_), .. } => say!(locale, "fighter-condemned"),
            Fighter { engaged: true, .. } => say!(locale, "fighter-engaged"),
            _ => String::new(),
        };
        let build = say!(locale, "fighter-build", strength = fighter.strength, health = fighter.health);
        let details = [
            weapon,
            say!(locale, "fighter-purse", purse = fighter.purse),
            owned_by(locale, arena, fighter.owner),
            status,
        ];
        format!("{} · {build}\n{}", bold(&fighter.name), aside(joined(details, " · ")))
    };
    let headings = [localised!("arena-fighters-title"), localised!("arena-fighters-empty")];
    listing(locale, headings, (&arena.fighters, page), entry, |page| Fighters { page })
        .buttons([armory_button(locale), rules_button(locale)])
}

pub fn armory(locale: &Locale, arena: &StoredArena, page: usize) -> Message {
    let entry = |weapon: &Weapon| {
        let holder = match arena.holder_of(weapon) {
            Some(holder) => say!(locale, "weapon-held", fighter = escape(&holder.name)),
            None => say!(locale, "weapon-on-rack"),
        };
        let (emoji, kind) = look(weapon.kind);
        let line =
            say!(locale, "weapon-listed", name = bold(&weapon.name), kind = kind, power = weapon.power);
        format!("{emoji} {line}\n{}", aside(joined([holder, owned_by(locale, arena, weapon.owner)], " · ")))
    };
    let headings = [localised!("arena-armory-title"), localised!("arena-armory-empty")];
    listing(locale, headings, (&arena.weapons, page), entry, |page| Armory { page })
        .buttons([fighters_button(locale), rules_button(locale)])
}

pub fn rules(locale: &Locale, rules: ArenaRules, just_changed: bool) -> Message {
    let decree =
        say!(locale, "arena-decree", reward = rules.reward, armed = rules.armed, limit = rules.round_limit);
    let title =
        if just_changed { say!(locale, "arena-rules-changed") } else { say!(locale, "arena-rules-title") };
    Message::card(COLOUR, title, paragraphs([decree, say!(locale, "arena-combat")]))
        .buttons([fighters_button(locale), armory_button(locale)])
}
