//! The names and lines of cities, opponents, habits and rarities.

use super::rules::habits::Habit;
use super::rules::levels::{Level, MAX_LEVEL};
use super::rules::opponents::{City, Opponent};
use super::rules::road::STARS_EACH;
use crate::chat::text::lines;
use crate::games::arena::rules::finds::{Find, Rarity};
use crate::games::arena::words::{find_name, perk_effect};
use crate::i18n::Locale;
use crate::say;

pub fn city(locale: &Locale, city: City) -> String {
    say!(locale, "city-name", city = city.to_string())
}

/// An opponent's name alone, such as "Bubo".
pub fn short_name(locale: &Locale, opponent: Opponent) -> String {
    say!(locale, "opponent-name", who = opponent.to_string())
}

/// An opponent's face, name and trade.
pub fn full_name(locale: &Locale, opponent: Opponent) -> String {
    format!("{} {}", opponent.face(), say!(locale, "opponent-title", who = opponent.to_string()))
}

pub fn opponents_weapon(locale: &Locale, opponent: Opponent) -> String {
    say!(locale, "opponent-weapon", who = opponent.to_string())
}

/// The part of an opponent's story that comes with this many stars. With none, it introduces them.
pub fn story(locale: &Locale, opponent: Opponent, stars: usize) -> String {
    format!("*{}*", say!(locale, "opponent-story", who = opponent.to_string(), stars = stars))
}

pub fn taunt(locale: &Locale, opponent: Opponent) -> String {
    format!("*{}*", say!(locale, "opponent-taunt", who = opponent.to_string()))
}

pub fn stars(won: usize) -> String {
    ["★".repeat(won), "☆".repeat(STARS_EACH.saturating_sub(won))].concat()
}

pub fn habit(locale: &Locale, habit: Habit) -> String {
    say!(locale, "habit", habit = habit.to_string())
}

pub fn habits(locale: &Locale, habits: [Habit; 3]) -> String {
    lines(habits.map(|it| format!("• {}", habit(locale, it))))
}

pub fn level(locale: &Locale, Level { number, earned, cost }: Level) -> String {
    match number {
        MAX_LEVEL => say!(locale, "career-level-top", level = number),
        _ => say!(locale, "career-level", level = number, earned = earned, cost = cost),
    }
}

pub fn rarity(locale: &Locale, rarity: Rarity) -> String {
    say!(locale, "rarity", rarity = rarity.to_string())
}

pub fn find(locale: &Locale, find: Find) -> String {
    format!("{} {}", find.emoji(), find_name(locale, find))
}

/// A found weapon's rarity and trait.
pub fn find_trait(locale: &Locale, find: Find) -> String {
    format!("{} · {}", rarity(locale, find.rarity()), perk_effect(locale, find.perk()))
}
