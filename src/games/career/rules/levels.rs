//! Experience, and what levels bring.

use crate::games::arena::rules::Build;

pub const MAX_LEVEL: i64 = 50;
pub const MAX_SKILLS_IN_USE: usize = 4;
pub const FOR_A_WIN: i64 = 10;
pub const FOR_A_LOSS: i64 = 4;
/// What each level adds to strength and health, in percent of the build.
pub const GROWTH: i64 = 2;
/// Three days of nothing but losses still earn this much, so that nobody waits longer for a level.
const MAX_LEVEL_COST: i64 = 60;

/// A level, and the way from it to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub number: i64,
    pub earned: i64,
    /// The experience from this level to the next.
    pub cost: i64,
}

impl Level {
    pub fn of(experience: i64) -> Self {
        let mut level = Self { number: 1, earned: experience, cost: FOR_A_WIN };
        while level.earned >= level.cost && level.number < MAX_LEVEL {
            let cost = (level.cost + FOR_A_WIN).min(MAX_LEVEL_COST);
            level = Self { number: level.number + 1, earned: level.earned - level.cost, cost };
        }
        level
    }

    /// How many skills a member of this level has been offered.
    pub fn skills(self) -> usize {
        self.number as usize / 2
    }

    pub fn grown(self, build: Build) -> Build {
        let grown = |figure: i64| (figure * (100 + GROWTH * (self.number - 1)) + 50) / 100;
        Build { strength: grown(build.strength), health: grown(build.health) }
    }
}
