//! The order of the road's stars, and how hard each is.

use std::sync::LazyLock;

use strum::{IntoEnumIterator, VariantArray};

use super::levels::{Level, MAX_SKILLS_IN_USE};
use super::opponents::{City, Opponent};
use crate::games::arena::rules::Build;
use crate::games::arena::rules::combat::Combatant;

pub const STARS_EACH: usize = 6;
pub const ALL_STARS: usize = STARS_EACH * Opponent::COUNT;
/// The first stars' share of their usual strength, in percent. They teach the game.
pub const LESSONS: [i64; 6] = [58, 74, 82, 88, 93, 97];

/// The length of a city, in the units of [`Star::position`].
const CITY_LENGTH: usize = 100;
/// What a member who reads habits earns for each star, counting their losses on the way.
const EXPERIENCE_A_STAR: i64 = 12;
/// An opponent's health, in hundredths of the attack that the member is expected to have.
const HEALTH_IN_BLOWS: i64 = 1_160;
/// The member's expected health, in hundredths of an opponent's attack.
const BLOWS_TO_FALL: i64 = 836;
/// What an opponent's attack and health each gain for a skill that the member is expected to use, in percent.
const FOR_EACH_SKILL: i64 = 4;
/// A champion lasts longer and hits less hard, which leaves time to read their second habit. In percent.
const CHAMPIONS_HEALTH: i64 = 115;
const CHAMPIONS_ATTACK: i64 = 88;

/// One of an opponent's stars. `number` counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Star {
    pub opponent: Opponent,
    pub number: usize,
}

/// Every star, from the easiest to the hardest.
pub static ROAD: LazyLock<Vec<Star>> = LazyLock::new(|| {
    let stars = |opponent| (0..STARS_EACH).map(move |number| Star { opponent, number });
    let mut road: Vec<Star> = Opponent::iter().flat_map(stars).collect();
    road.sort_by_key(|star| star.position());
    road
});

impl Star {
    /// A city's opponents appear one after another. A beaten champion comes back along the rest of the road.
    fn position(self) -> usize {
        let in_city = match self.opponent.is_champion() {
            true => CITY_LENGTH - 1 + 31 * self.number,
            false => 12 * self.opponent.place() + 10 * self.number,
        };
        self.opponent.city() as usize * CITY_LENGTH + in_city
    }

    /// How many stars are easier.
    pub fn step(self) -> usize {
        ROAD.iter().take_while(|star| **star != self).count()
    }

    pub fn expected_level(self) -> Level {
        Level::of(self.step() as i64 * EXPERIENCE_A_STAR)
    }

    /// The city that a member has reached when this star is their easiest.
    pub fn expected_city(self) -> City {
        City::VARIANTS.get(self.position() / CITY_LENGTH).copied().unwrap_or(City::Rome)
    }

    pub fn figures(self) -> Combatant {
        let cap = self.expected_city().power_cap();
        let way_through = (self.position() - self.expected_city() as usize * CITY_LENGTH) as i64;
        // In hundredths, so that even the stars between two levels differ.
        let power = 100 * cap - 30 + way_through / 3;
        let share = LESSONS.get(self.step()).copied().unwrap_or(100);
        let figures = figures(self.opponent, self.expected_level(), power, share);
        // Two stars can fall on one level, and the later must still be the harder.
        Combatant { health: figures.health + self.number as i64 - 1, ..figures }
    }
}

/// An opponent who is met after the road, at the member's own level.
pub fn challenger(opponent: Opponent, level: Level) -> Combatant {
    figures(opponent, level, 100 * (City::Rome.power_cap() + 2), 100)
}

/// An opponent who suits a member of this level whose weapon has `power` hundredths. `share` is in percent.
fn figures(opponent: Opponent, level: Level, power: i64, share: i64) -> Combatant {
    // A build in hundredths, for the same reason.
    let expected =
        level.grown(Build { strength: 100 * Build::STANDARD.strength, health: 100 * Build::STANDARD.health });
    let scale = share * (100 + FOR_EACH_SKILL * level.skills().min(MAX_SKILLS_IN_USE) as i64);
    let (health, attack) =
        if opponent.is_champion() { (CHAMPIONS_HEALTH, CHAMPIONS_ATTACK) } else { (100, 100) };
    let health = (expected.strength + power) * HEALTH_IN_BLOWS * scale * health / 10_000_000_000;
    let attack = (expected.health * scale * attack / BLOWS_TO_FALL + 500_000) / 1_000_000;
    let weapon_power = opponent.city().power_cap();
    Combatant {
        strength: attack - weapon_power,
        health,
        weapon: Some((opponent.weapon_kind(), weapon_power)),
    }
}
