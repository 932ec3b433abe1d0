//! A member's progress: their level, stars, skills and finds.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use strum::{IntoEnumIterator, VariantArray};

use super::fight::{Fight, HabitChange};
use super::habits::Habit;
use super::levels::{FOR_A_LOSS, FOR_A_WIN, Level, MAX_SKILLS_IN_USE};
use super::loot::{self, CHAMPIONS_ODDS, DROP_CHANCE, DROP_DRAW, Loot, MAX_POWER, MAX_WINS_TO_A_DROP, ODDS};
use super::opponents::{City, Opponent};
use super::road::{self, ROAD, STARS_EACH, Star};
use crate::games::arena::rules::combat::Combatant;
use crate::games::arena::rules::finds::Find;
use crate::games::arena::rules::skills::{Perk, Skill};
use crate::games::arena::rules::{Build, Stable, Weapon, WeaponId};
use crate::rules::allowance::{Allowance, Rate};
use crate::rules::dice::Dice;
use crate::rules::range::Range;
use crate::rules::tags::Purpose;

/// One shield or one life a day.
pub const AID: Rate = Rate { a_day: 1, most: 1 };
const SKILLS_OFFERED: usize = 3;
/// A new gladiator finds a weapon within this many wins.
const WINS_TO_FIRST_DROP: i64 = 3;

/// What Caesar decides for a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CareerRules {
    /// Paid bouts a day.
    pub bouts: i64,
    /// In percent of the usual.
    pub pay: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    pub experience: i64,
    stars: [usize; Opponent::COUNT],
    pub skills: Vec<Skill>,
    /// The skills that count in a bout, from the one that has been in use longest.
    pub in_use: Vec<Skill>,
    /// The collection. A weapon stays in it when it is melted.
    pub found: Vec<Find>,
    pub wins_without_drop: i64,
    pub bouts: Allowance,
    pub aid: Allowance,
    /// Who comes next once every star is won.
    challenger: Option<Opponent>,
}

/// What a paid bout brought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gains {
    pub experience: i64,
    pub new_level: Option<i64>,
    /// How many of the opponent's stars the member has, if this bout added one.
    pub star: Option<usize>,
    pub loot: Option<Loot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upgrade {
    OtherWeapon,
    Temper,
}

impl Default for CareerRules {
    fn default() -> Self {
        Self { bouts: 5, pay: 100 }
    }
}

impl CareerRules {
    pub const BOUTS: Range = Range::new(1, 20);
    pub const PAY: Range = Range::new(0, 200);

    pub fn bout_rate(self) -> Rate {
        Rate { a_day: self.bouts, most: 2 * self.bouts }
    }

    pub fn paid(self, coins: i64) -> i64 {
        coins * self.pay / 100
    }
}

impl Career {
    pub const CHALLENGER_DRAW: Purpose = Purpose::new("next");

    pub fn level(&self) -> Level {
        Level::of(self.experience)
    }

    pub fn stars_of(&self, opponent: Opponent) -> usize {
        self.stars[opponent as usize]
    }

    pub fn stars(&self) -> usize {
        self.stars.iter().sum()
    }

    /// The first city whose champion has not been beaten. None after the last.
    pub fn city(&self) -> Option<City> {
        City::VARIANTS.iter().copied().find(|city| self.stars_of(city.champion()) == 0)
    }

    pub fn power_cap(&self) -> i64 {
        self.city().map_or(MAX_POWER, City::power_cap)
    }

    /// How many more stars open a city's champion.
    pub fn stars_to_champion(&self, city: City) -> usize {
        city.opponents().filter(|it| !it.is_champion()).map(|it| STARS_EACH - self.stars_of(it)).sum()
    }

    pub fn has_reached(&self, opponent: Opponent) -> bool {
        self.city().is_none_or(|city| opponent.city() <= city)
            && (!opponent.is_champion() || self.stars_to_champion(opponent.city()) == 0)
    }

    /// The opponent's next star. None if the member has them all.
    pub fn next_star(&self, opponent: Opponent) -> Option<Star> {
        Some(Star { opponent, number: self.stars_of(opponent) }).filter(|star| star.number < STARS_EACH)
    }

    /// Whoever has the easiest star that is left, or else the challenger.
    pub fn next_opponent(&self) -> Opponent {
        let easiest = ROAD.iter().find(|star| self.stars_of(star.opponent) == star.number);
        easiest.map(|star| star.opponent).or(self.challenger).unwrap_or(City::Rome.champion())
    }

    pub fn offers_paid_bout(&self, opponent: Opponent) -> bool {
        self.has_reached(opponent) && (self.next_star(opponent).is_some() || opponent == self.next_opponent())
    }

    /// The habits of everyone from whom the member has won a star, and those of the first opponent.
    pub fn habits_met(&self) -> Vec<Habit> {
        let is_met = |it: &Opponent| self.stars_of(*it) > 0 || *it == ROAD[0].opponent;
        Habit::iter()
            .filter(|habit| Opponent::iter().filter(is_met).any(|it| it.habits().contains(habit)))
            .collect()
    }

    /// The coins for a paid win, at the usual pay.
    pub fn prize(&self, opponent: Opponent) -> i64 {
        let coins = 190 + 10 * self.city().unwrap_or(City::Rome) as i64;
        if opponent.is_champion() && self.stars_of(opponent) == 0 { 3 * coins } else { coins }
    }

    /// The member's side in a bout.
    pub fn side(&self, build: Build, weapon: Option<&Weapon>) -> (Combatant, Vec<Perk>) {
        let arms = weapon.map(|weapon| (weapon.kind, weapon.power.min(self.power_cap())));
        let weapons_trait = weapon.and_then(Weapon::find).map(Find::perk);
        (
            self.level().grown(build).with(arms),
            self.in_use.iter().map(|it| it.perk()).chain(weapons_trait).collect(),
        )
    }

    /// How the gladiator's weapon could be made to count for more, if it is clearly behind.
    pub fn upgrade(&self, stable: &Stable, coins: i64) -> Option<Upgrade> {
        let counted = |weapon: &Weapon| weapon.power.min(self.power_cap());
        let held = stable.gladiators_weapon().map(counted);
        match (held, stable.weapons.iter().map(counted).max()?) {
            (None, _) => Some(Upgrade::OtherWeapon),
            (Some(held), best) if best > held + 1 => Some(Upgrade::OtherWeapon),
            (Some(held), _) if held < self.power_cap() - 1 && coins >= loot::temper_price(held) => {
                Some(Upgrade::Temper)
            }
            _ => None,
        }
    }

    pub fn figures_of(&self, opponent: Opponent) -> Combatant {
        self.next_star(opponent).map_or_else(|| road::challenger(opponent, self.level()), Star::figures)
    }

    pub fn begin(&self, opponent: Opponent, side: (Combatant, Vec<Perk>), dice: &mut dyn Dice) -> Fight {
        Fight {
            change: if opponent.is_champion() { HabitChange::AtHalfHealth } else { HabitChange::Never },
            ..Fight::new([side, (self.figures_of(opponent), Vec::new())], opponent.habits(), dice)
        }
    }

    /// Counts a finished paid bout. A weapon that drops goes into the stable with the id `new_weapon`.
    pub fn settle(
        &mut self,
        (opponent, fight): (Opponent, &Fight),
        stable: &mut Stable,
        new_weapon: WeaponId,
        dice: &mut dyn Dice,
    ) -> Gains {
        let is_won = fight.is_won() == Some(true);
        let experience = match is_won {
            true => FOR_A_WIN,
            false if fight.has_given_up => 0,
            false => FOR_A_LOSS,
        };
        let level = self.level().number;
        self.experience += experience;
        let star = self.next_star(opponent).filter(|_| is_won).map(|star| star.number + 1);
        self.stars[opponent as usize] += usize::from(star.is_some());

        let has_beaten_champion = opponent.is_champion() && star == Some(1);
        let loot = (is_won && self.drops(has_beaten_champion, dice)).then(|| {
            let find = loot::draw(if has_beaten_champion { CHAMPIONS_ODDS } else { ODDS }, stable, dice);
            self.collect(find);
            loot::add(stable, new_weapon, find, self.city().unwrap_or(City::Rome).power_cap())
        });
        if self.stars() == ROAD.len() {
            self.challenger = Some(Opponent::VARIANTS[dice.below(Opponent::COUNT, Self::CHALLENGER_DRAW)]);
        }
        Gains { experience, new_level: Some(self.level().number).filter(|new| *new > level), star, loot }
    }

    fn drops(&mut self, is_certain: bool, dice: &mut dyn Dice) -> bool {
        let drops =
            is_certain || self.wins_to_certain_drop() == 1 || dice.below(100, DROP_DRAW) < DROP_CHANCE;
        self.wins_without_drop = if drops { 0 } else { self.wins_without_drop + 1 };
        drops
    }

    pub fn wins_to_certain_drop(&self) -> i64 {
        let limit = if self.found.len() > 1 { MAX_WINS_TO_A_DROP } else { WINS_TO_FIRST_DROP };
        (limit - self.wins_without_drop).max(1)
    }

    pub fn collect(&mut self, find: Find) {
        if !self.found.contains(&find) {
            self.found.push(find);
        }
    }

    pub fn has_skill_to_choose(&self) -> bool {
        self.skills.len() < self.level().skills().min(Skill::iter().len())
    }

    /// The skills between which the member may choose now, if any. docs/fairness.md gives the formula.
    pub fn skills_offered(&self, salt: &str) -> Vec<Skill> {
        let known = self.skills.len();
        if !self.has_skill_to_choose() {
            return Vec::new();
        }
        let mut unknown: Vec<Skill> = Skill::iter().filter(|skill| !self.skills.contains(skill)).collect();
        unknown.sort_by_cached_key(|skill| Sha256::digest(format!("skill {salt} {known} {skill}")));
        unknown.truncate(SKILLS_OFFERED);
        unknown
    }

    /// Learns a skill, and uses it at once if there is room.
    pub fn learn(&mut self, skill: Skill) {
        self.skills.push(skill);
        if self.in_use.len() < MAX_SKILLS_IN_USE {
            self.in_use.push(skill);
        }
    }

    /// Makes a known skill the newest in use. If there is no room, it replaces the oldest.
    pub fn take_up(&mut self, skill: Skill) {
        if self.skills.contains(&skill) {
            self.in_use.retain(|other| *other != skill);
            self.in_use.push(skill);
            self.in_use.drain(..self.in_use.len().saturating_sub(MAX_SKILLS_IN_USE));
        }
    }
}
