//! The league's rules: a member's fights of the day, and a defender's strength.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use strum::VariantArray;

use crate::games::arena::rules::Build;
use crate::games::arena::rules::combat::{Combatant, WeaponKind};
use crate::games::arena::rules::duel::on_even_terms;
use crate::games::arena::rules::skills::Skill;
use crate::games::career::rules::Career;
use crate::games::career::rules::fight::Fight;
use crate::games::career::rules::habits::Habit;
use crate::games::career::rules::opponents::Opponent;
use crate::games::career::rules::road::ROAD;
use crate::rules::allowance::{Allowance, Rate};
use crate::rules::dice::Dice;
use crate::rules::ids::MemberKey;

pub const RIVALS: usize = 3;
pub const FIGHTS: Rate = Rate { a_day: RIVALS as i64, most: RIVALS as i64 };
/// The coins for a won attack, at the usual pay.
pub const PRIZE: i64 = 60;
/// How much stronger a defender is, in percent.
pub const DEFENDERS_EDGE: i64 = 15;
/// Computer rivals come from the road's first two cities.
const COMPUTER_RIVALS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rival {
    Member(MemberKey),
    Computer(Opponent),
}

/// A member's part in the league.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Leaguer {
    pub fights: Allowance,
    /// The number of the day for which the rivals were drawn.
    pub day: i64,
    /// The day's rivals, each with whether they have been attacked.
    pub rivals: Vec<(Rival, bool)>,
    /// The habits that the member has chosen for their gladiator, the oldest first.
    habits: Option<[Habit; 3]>,
}

/// All that counts of a gladiator who is attacked. Their build does not, so nobody can make one weak for a friend.
#[derive(Clone, Copy)]
pub struct Defence {
    pub weapon: Option<WeaponKind>,
    pub skills: [Skill; 2],
    pub habits: [Habit; 3],
}

impl Leaguer {
    /// The chosen habits, or else those of the furthest opponent from whom the member has won a star.
    pub fn habits(&self, career: &Career) -> [Habit; 3] {
        let furthest = Opponent::VARIANTS.iter().rev().find(|it| career.stars_of(**it) > 0);
        self.habits.unwrap_or(furthest.unwrap_or(&ROAD[0].opponent).habits())
    }

    /// Makes a habit that the member has met the newest of their three.
    pub fn take_up(&mut self, habit: Habit, career: &Career) {
        let mut habits = self.habits(career);
        if career.habits_met().contains(&habit) {
            let replaced = habits.iter().position(|it| *it == habit).unwrap_or(0);
            habits[replaced] = habit;
            habits[replaced..].rotate_left(1);
            self.habits = Some(habits);
        }
    }
}

/// A number below `bound` that is the same whenever it is asked for. docs/fairness.md gives the formula.
pub fn lot(salt: &str, slot: usize, bound: usize) -> usize {
    let hash = Sha256::digest(format!("rival {salt} {slot}"));
    (u64::from_be_bytes(std::array::from_fn(|index| hash[index])) % bound.max(1) as u64) as usize
}

pub fn computer_rival(salt: &str, slot: usize) -> Opponent {
    Opponent::VARIANTS[(lot(salt, 0, COMPUTER_RIVALS) + 3 * slot) % COMPUTER_RIVALS]
}

pub fn begin(attacker: Combatant, skills: [Skill; 2], defence: Defence, dice: &mut dyn Dice) -> Fight {
    let even = on_even_terms(Build::STANDARD, defence.weapon);
    let defender = Combatant {
        strength: even.strength + even.attack() * DEFENDERS_EDGE / 100,
        health: even.health * (100 + DEFENDERS_EDGE) / 100,
        ..even
    };
    let perks = |skills: [Skill; 2]| skills.map(Skill::perk).into();
    Fight::new([(attacker, perks(skills)), (defender, perks(defence.skills))], defence.habits, dice)
}

/// The health that the attacker has left, in percent. Its sum ranks members with as many wins.
pub fn margin(fight: &Fight) -> i64 {
    100 * fight.bout.health()[0] / fight.bout.sides[0].health
}
