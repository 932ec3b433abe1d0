//! An arena's fighters, weapons and rules, as they stand.

use super::controls::{Armory, Fighters};
use super::rules::combat::WeaponKind;
use super::rules::{ArenaRules, Fighter, Owner, Weapon};
use super::store::StoredArena;
use crate::chat::control::Control;
use crate::chat::paging::{PAGE, Paging};
use crate::chat::reply::{Button, Message};
use crate::chat::text::{aside, bold, escape, joined, lines, paragraphs};
use crate::hall::controls::Shortcut;
use crate::words::{Phrase, Words};
use crate::{phrase, say};

pub const COLOUR: u32 = 0xe4572e;

pub fn fighters_button(words: &Words) -> Button {
    Shortcut::new("arena fighters", "🤺", phrase!("arena-button-fighters")).button(words)
}

pub fn armory_button(words: &Words) -> Button {
    Shortcut::new("arena armory", "🗡️", phrase!("arena-button-armory")).button(words)
}

fn rules_button(words: &Words) -> Button {
    Shortcut::new("arena rules", "📜", phrase!("arena-button-rules")).button(words)
}

fn look(kind: WeaponKind) -> (&'static str, Phrase) {
    let emoji = match kind {
        WeaponKind::Melee => "🗡️",
        WeaponKind::Ranged => "🏹",
        WeaponKind::Magic => "🔮",
    };
    (emoji, phrase!("weapon-kind", kind = kind.to_string()))
}

pub fn described(words: &Words, name: &str, kind: WeaponKind, power: i64) -> String {
    let (emoji, kind) = look(kind);
    format!("{emoji} {}", say!(words, "weapon-described", name = escape(name), kind = kind, power = power))
}

fn owned_by(words: &Words, arena: &StoredArena, owner: Owner) -> String {
    match arena.owner_name(owner) {
        Some(name) => say!(words, "arena-owned-by", owner = escape(name)),
        None => say!(words, "arena-owned-by-house"),
    }
}

fn listing<T, C: Control>(
    words: &Words,
    [title, empty]: [Phrase; 2],
    (things, page): (&[T], usize),
    entry: impl Fn(&T) -> String,
    turn_to: impl Fn(usize) -> C,
) -> Message {
    let paging = Paging::new(page, things.len());
    let text = if things.is_empty() {
        words.say(&empty)
    } else {
        lines(things[paging.skipped()..].iter().take(PAGE).map(entry))
    };
    Message::card(COLOUR, format!("{} · {}", words.say(&title), things.len()), text)
        .footer(paging.label(words))
        .buttons(paging.buttons(words, turn_to))
}

pub fn fighters(words: &Words, arena: &StoredArena, page: usize) -> Message {
    let entry = |fighter: &Fighter| {
        let weapon = match arena.weapon_of(fighter.id) {
            Some(weapon) => described(words, &weapon.name, weapon.kind, weapon.power),
            None => say!(words, "fighter-unarmed"),
        };
        let status = match fighter {
            Fighter { condemned: Some(_), .. } => say!(words, "fighter-condemned"),
            Fighter { engaged: true, .. } => say!(words, "fighter-engaged"),
            _ => String::new(),
        };
        let build = say!(words, "fighter-build", strength = fighter.strength, health = fighter.health);
        let details = [
            weapon,
            say!(words, "fighter-purse", purse = fighter.purse),
            owned_by(words, arena, fighter.owner),
            status,
        ];
        format!("{} · {build}\n{}", bold(&fighter.name), aside(joined(details, " · ")))
    };
    let headings = [phrase!("arena-fighters-title"), phrase!("arena-fighters-empty")];
    listing(words, headings, (&arena.fighters, page), entry, |page| Fighters { page })
        .buttons([armory_button(words), rules_button(words)])
}

pub fn armory(words: &Words, arena: &StoredArena, page: usize) -> Message {
    let entry = |weapon: &Weapon| {
        let holder = match arena.holder_of(weapon) {
            Some(holder) => say!(words, "weapon-held", fighter = escape(&holder.name)),
            None => say!(words, "weapon-on-rack"),
        };
        let (emoji, kind) = look(weapon.kind);
        let line = say!(words, "weapon-listed", name = bold(&weapon.name), kind = kind, power = weapon.power);
        format!("{emoji} {line}\n{}", aside(joined([holder, owned_by(words, arena, weapon.owner)], " · ")))
    };
    let headings = [phrase!("arena-armory-title"), phrase!("arena-armory-empty")];
    listing(words, headings, (&arena.weapons, page), entry, |page| Armory { page })
        .buttons([fighters_button(words), rules_button(words)])
}

pub fn rules(words: &Words, rules: ArenaRules, just_changed: bool) -> Message {
    let decree =
        say!(words, "arena-decree", reward = rules.reward, armed = rules.armed, limit = rules.round_limit);
    let title =
        if just_changed { say!(words, "arena-rules-changed") } else { say!(words, "arena-rules-title") };
    Message::card(COLOUR, title, paragraphs([decree, say!(words, "arena-combat")]))
        .buttons([fighters_button(words), armory_button(words)])
}
