//! The week's beast: who it is, its health, an attack on it, and what that pays.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::games::arena::rules::Build;
use crate::games::arena::rules::combat::{Combatant, WeaponKind};
use crate::games::arena::rules::duel::on_even_terms;
use crate::games::career::rules::fight::Fight;
use crate::games::career::rules::habits::Habit;
use crate::rules::allowance::Rate;
use crate::rules::dice::Dice;
use crate::rules::ids::MemberKey;

const MAX_SAVED_ATTACKS: i64 = 3;
pub const ROUNDS: i64 = 5;
/// How many earlier beasts decide the next one's health.
pub const BEASTS_REMEMBERED: usize = 5;
/// About four attacks of a beginner.
const HEALTH_FOR_A_HUNTER: i64 = 480;
const MIN_HEALTH: i64 = 240;
/// A later beast's health, in tenths of the average daily damage.
const TENTHS_OF_DAYS: i64 = 55;
const COINS_AN_ATTACK: i64 = 100;
const DAMAGE_FOR_A_COIN: i64 = 10;
/// Three lost rounds knock a gladiator out.
const BEASTS_BLOW: i64 = 34;
/// Days of the week count from 0 on Monday.
const SUNDAY: i64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Species {
    Bully,
    Hydra,
    Minotaur,
    Kraken,
    Goose,
    Cyclops,
    Sphinx,
    Cerberus,
}

impl Species {
    pub fn of_week(week: i64) -> Self {
        Self::VARIANTS[week.rem_euclid(Self::VARIANTS.len() as i64) as usize]
    }

    fn traits(self) -> (&'static str, [Habit; 3]) {
        use Habit::*;
        match self {
            Self::Bully => ("👹", [Strikes, Copies, Angry]),
            Self::Hydra => ("🐉", [Forwards, Backwards, Repeats]),
            Self::Minotaur => ("🐂", [Strikes, Backwards, Counters]),
            Self::Kraken => ("🦑", [Feints, Forwards, Counters]),
            Self::Goose => ("🦢", [Angry, Counters, Feints]),
            Self::Cyclops => ("👁️", [Copies, Parries, Yields]),
            Self::Sphinx => ("🦁", [Counters, Alternates, Repeats]),
            Self::Cerberus => ("🐕", [Strikes, Feints, Parries]),
        }
    }

    pub fn face(self) -> &'static str {
        self.traits().0
    }

    /// The beast's file in `art/`.
    pub fn drawing(self) -> String {
        format!("beasts/{self}")
    }

    pub fn habits(self) -> [Habit; 3] {
        self.traits().1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Beast {
    pub week: i64,
    pub health: i64,
    /// All damage dealt to it, also after it fell.
    pub damage: i64,
    pub attacks: i64,
    pub hunters: i64,
    /// Whether it gains health with each new hunter, because nobody knows yet how many will come.
    pub grows: bool,
    /// The weekday from which its days are counted. After a week without a hunt, it is that of the first attack.
    pub hunted_since: Option<i64>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub weekday: i64,
    /// Who felled it. None if it escaped.
    pub last_blow: Option<MemberKey>,
    /// The server's pay at that time, in percent.
    pub pay: i64,
}

impl Beast {
    /// A week's beast, from the last ones that were hunted, the newest first.
    pub fn after(earlier: &[Self], week: i64) -> Self {
        let daily_damage = |beast: &Self| Some(beast.damage / beast.days_hunted()?);
        let rates: Vec<i64> = earlier.iter().filter_map(daily_damage).take(BEASTS_REMEMBERED).collect();
        let health = (rates.iter().sum::<i64>() * TENTHS_OF_DAYS / 10).checked_div(rates.len() as i64);
        let last = earlier.first();
        Self {
            week,
            health: health.unwrap_or(HEALTH_FOR_A_HUNTER).max(MIN_HEALTH),
            damage: 0,
            attacks: 0,
            hunters: 0,
            // A fall by Tuesday means that the server has grown, and that earlier beasts say little.
            grows: last.is_none_or(|last| last.has_fallen() && last.days_hunted() <= Some(2)),
            hunted_since: last.is_some_and(|last| last.week + 1 == week).then_some(0),
            ending: None,
        }
    }

    pub fn count_attack(&mut self, weekday: i64, is_new_hunter: bool) {
        self.hunted_since.get_or_insert(weekday);
        self.attacks += 1;
        self.hunters += i64::from(is_new_hunter);
        if self.grows && self.ending.is_none() {
            self.health = self.health.max(HEALTH_FOR_A_HUNTER * self.hunters);
        }
    }

    pub fn species(&self) -> Species {
        Species::of_week(self.week)
    }

    pub fn health_left(&self) -> i64 {
        (self.health - self.damage).max(0)
    }

    pub fn has_fallen(&self) -> bool {
        self.ending.is_some_and(|ending| ending.last_blow.is_some())
    }

    /// True from the blow that takes its last health until its ending is recorded.
    pub fn is_falling(&self) -> bool {
        self.ending.is_none() && self.health_left() == 0
    }

    /// Lets it escape, unless it has fallen.
    pub fn escape(&mut self, pay: i64) {
        self.ending.get_or_insert(Ending { weekday: SUNDAY, last_blow: None, pay });
    }

    /// For how many days it was hunted. A day that has begun counts whole, since a member's attacks come all at once.
    fn days_hunted(&self) -> Option<i64> {
        Some((self.ending?.weekday - self.hunted_since? + 1).max(1))
    }

    /// What a hunter has earned in all. It is nothing until the beast has fallen or escaped.
    pub fn pay_for(&self, attacks: i64, damage: i64) -> i64 {
        let coins = (attacks * COINS_AN_ATTACK + damage / DAMAGE_FOR_A_COIN)
            * self.ending.map_or(0, |it| it.pay)
            / 100;
        if self.has_fallen() { coins } else { coins / 3 }
    }
}

/// A member's attacks on a day of the week.
///
/// Saved attacks don't carry over to the next beast. In a small server they would make its fall a matter of chance.
pub fn attacks_on(weekday: i64) -> Rate {
    Rate { a_day: 1, most: MAX_SAVED_ATTACKS.min(weekday + 1) }
}

/// An attack. Only the kind of the weapon counts, so a newcomer helps as much as anyone.
pub fn begin_attack(species: Species, weapon: Option<WeaponKind>, dice: &mut dyn Dice) -> Fight {
    // The beast's real health is shared, so within one attack it can't run out.
    let beast = Combatant { strength: BEASTS_BLOW - 1, health: 10_000, weapon: None };
    let sides = [on_even_terms(Build::STANDARD, weapon), beast].map(|side| (side, Vec::new()));
    let mut fight = Fight::new(sides, species.habits(), dice);
    fight.bout.round_limit = ROUNDS;
    fight
}

pub fn damage_dealt(fight: &Fight) -> i64 {
    fight.bout.rounds.iter().map(|round| round.dealt[0]).sum()
}
