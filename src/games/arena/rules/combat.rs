//! Damage, and a fight's rounds.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

use super::stance::Stance;

const BARE_HANDS: i64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum WeaponKind {
    Melee,
    Ranged,
    Magic,
}

impl WeaponKind {
    /// The stance in which a weapon of this kind deals more, in a duel or a career's fight.
    pub fn stance(self) -> Stance {
        match self {
            Self::Melee => Stance::Strike,
            Self::Ranged => Stance::Feint,
            Self::Magic => Stance::Parry,
        }
    }

    /// The kind over which this one has the advantage, in a fight that Caesar stages.
    pub fn beats(self) -> Self {
        match self {
            Self::Melee => Self::Ranged,
            Self::Ranged => Self::Magic,
            Self::Magic => Self::Melee,
        }
    }
}

/// A fighter's strength, health and weapon at the start of a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Combatant {
    pub strength: i64,
    pub health: i64,
    /// The weapon's kind and power.
    pub weapon: Option<(WeaponKind, i64)>,
}

impl Combatant {
    pub fn has_advantage(&self, other: &Self) -> bool {
        self.weapon.is_some_and(|(mine, _)| other.weapon.is_none_or(|(theirs, _)| mine.beats() == theirs))
    }

    pub fn attack(&self) -> i64 {
        self.strength + self.weapon.map_or(BARE_HANDS, |(_, power)| power)
    }

    pub fn damage(&self, other: &Self) -> i64 {
        if self.has_advantage(other) { 2 * self.attack() } else { self.attack() }
    }
}

/// One round: the blow that each side dealt, and the health that each has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exchange {
    pub dealt: [i64; 2],
    pub health: [i64; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bout {
    pub sides: [Combatant; 2],
    /// The most rounds that the bout may last, or zero for no limit.
    pub round_limit: i64,
    pub rounds: Vec<Exchange>,
}

impl Bout {
    pub fn new(sides: [Combatant; 2], round_limit: i64) -> Self {
        Self { sides, round_limit, rounds: Vec::new() }
    }

    pub fn fight_to_the_end(mut self) -> Self {
        while !self.is_over() {
            self.exchange(self.usual_damage());
        }
        self
    }

    pub fn usual_damage(&self) -> [i64; 2] {
        let [first, second] = &self.sides;
        [first.damage(second), second.damage(first)]
    }

    pub fn health(&self) -> [i64; 2] {
        self.health_after(self.rounds.len())
    }

    pub fn health_after(&self, rounds: usize) -> [i64; 2] {
        self.rounds[..rounds].last().map_or(self.sides.map(|side| side.health), |round| round.health)
    }

    /// Plays one round. Both blows land at once, so both sides can fall.
    pub fn exchange(&mut self, dealt: [i64; 2]) {
        let [first, second] = self.health();
        self.rounds.push(Exchange { dealt, health: [first - dealt[1], second - dealt[0]] });
    }

    pub fn is_over(&self) -> bool {
        let out_of_rounds = self.round_limit > 0 && self.rounds.len() as i64 >= self.round_limit;
        out_of_rounds || self.health().iter().any(|&health| health <= 0)
    }

    /// The winning side, if exactly one is still standing.
    pub fn winner(&self) -> Option<usize> {
        match self.health().map(|health| health > 0) {
            [true, false] => Some(0),
            [false, true] => Some(1),
            _ => None,
        }
    }
}
