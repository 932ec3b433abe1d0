//! The names of stances, skills and weapons.

use super::rules::combat::WeaponKind;
use super::rules::finds::Find;
use super::rules::round::KIND_BONUS;
use super::rules::skills::{Perk, Skill};
use super::rules::stance::Stance;
use super::rules::{Weapon, WeaponName};
use crate::chat::limits;
use crate::chat::text::{escape, shorten};
use crate::i18n::{Locale, LocalisedText};
use crate::{localised, say};

pub const COLOUR: u32 = 0xe4572e;

pub fn stance_emoji(stance: Stance) -> &'static str {
    match stance {
        Stance::Strike => "⚔️",
        Stance::Feint => "🌀",
        Stance::Parry => "🛡️",
    }
}

pub fn stance_name(stance: Stance) -> LocalisedText {
    match stance {
        Stance::Strike => localised!("duel-strike"),
        Stance::Feint => localised!("duel-feint"),
        Stance::Parry => localised!("duel-parry"),
    }
}

/// A stance's emoji and name.
pub fn stance(locale: &Locale, stance: Stance) -> String {
    format!("{} {}", stance_emoji(stance), locale.say(&stance_name(stance)))
}

pub fn skill_name(locale: &Locale, skill: Skill) -> String {
    say!(locale, "skill-name", skill = skill.to_string())
}

pub fn perk_effect(locale: &Locale, Perk { skill, percent }: Perk) -> String {
    say!(locale, "skill-effect", skill = skill.to_string(), percent = percent)
}

/// A skill's name, and what it does.
pub fn skill(locale: &Locale, skill: Skill) -> String {
    format!("**{}** · {}", skill_name(locale, skill), perk_effect(locale, skill.perk()))
}

/// The same for a menu, with room for a mark in front.
pub fn skill_label(locale: &Locale, skill: Skill) -> String {
    shorten(&format!("{} · {}", skill_name(locale, skill), perk_effect(locale, skill.perk())), limits::ID - 2)
}

pub fn kind_emoji(kind: WeaponKind) -> &'static str {
    match kind {
        WeaponKind::Melee => "🗡️",
        WeaponKind::Ranged => "🏹",
        WeaponKind::Magic => "🔮",
    }
}

pub fn kind_name(kind: WeaponKind) -> LocalisedText {
    localised!("weapon-kind", kind = kind.to_string())
}

/// What a weapon of this kind adds to its stance.
pub fn kind_bonus(locale: &Locale, kind: WeaponKind) -> String {
    say!(locale, "weapon-bonus", stance = stance_name(kind.stance()), percent = KIND_BONUS)
}

pub fn find_name(locale: &Locale, find: Find) -> String {
    say!(locale, "find-name", find = find.to_string())
}

/// A weapon's name, unescaped.
pub fn weapon_name(locale: &Locale, weapon: &Weapon) -> String {
    match &weapon.name {
        WeaponName::Forged(name) => name.to_string(),
        WeaponName::Found(find) => find_name(locale, *find),
    }
}

pub fn weapon_emoji(weapon: &Weapon) -> &'static str {
    weapon.find().map_or(kind_emoji(weapon.kind), Find::emoji)
}

/// A weapon's emoji, name, kind and power.
pub fn weapon(locale: &Locale, weapon: &Weapon) -> String {
    described(locale, weapon_emoji(weapon), &weapon_name(locale, weapon), (weapon.kind, weapon.power))
}

pub fn described(locale: &Locale, emoji: &str, name: &str, (kind, power): (WeaponKind, i64)) -> String {
    format!(
        "{emoji} {}",
        say!(locale, "weapon-described", name = escape(name), kind = kind_name(kind), power = power)
    )
}
