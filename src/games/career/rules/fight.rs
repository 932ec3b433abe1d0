//! A member's fight against an opponent who has habits. The member is side 0.

use serde::{Deserialize, Serialize};

use super::habits::Habit;
use crate::games::arena::rules::combat::{Bout, Combatant};
use crate::games::arena::rules::round;
use crate::games::arena::rules::skills::Perk;
use crate::games::arena::rules::stance::{Edge, STANCES, Stance};
use crate::rules::dice::Dice;
use crate::rules::tags::Purpose;

pub const HABIT_DRAW: Purpose = Purpose::new("habit");
/// The draw for a round after the first. Values from [`FOLLOWS_HABIT`] up each stand for one stance.
pub const MOVE_DRAW: Purpose = Purpose::new("move");
pub const FOLLOWS_HABIT: usize = 7;
pub const MOVE_OUTCOMES: usize = FOLLOWS_HABIT + STANCES.len();
/// After this many rounds, the larger share of health wins. It bounds the size of a proof.
pub const MAX_ROUNDS: i64 = 14;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    pub bout: Bout,
    /// The stances of each round so far.
    pub stances: Vec<[Stance; 2]>,
    pub perks: [Vec<Perk>; 2],
    /// The three habits that the member is shown.
    pub habits: [Habit; 3],
    /// The one that the opponent follows. It stays secret until the end.
    pub habit: Habit,
    pub change: HabitChange,
    /// True while a shield waits for the next round that the member loses.
    pub is_shielded: bool,
    pub has_given_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HabitChange {
    Never,
    AtHalfHealth,
    Made { after_round: usize, from: Habit },
}

impl Fight {
    pub fn new(sides: [(Combatant, Vec<Perk>); 2], habits: [Habit; 3], dice: &mut dyn Dice) -> Self {
        let [(member, members_perks), (opponent, opponents_perks)] = sides;
        Self {
            bout: Bout::new([member, opponent], MAX_ROUNDS),
            stances: Vec::new(),
            perks: [members_perks, opponents_perks],
            habits,
            habit: habits[dice.below(habits.len(), HABIT_DRAW)],
            change: HabitChange::Never,
            is_shielded: false,
            has_given_up: false,
        }
    }

    /// The number of the round that comes next.
    pub fn round(&self) -> usize {
        self.stances.len() + 1
    }

    /// Fights one round. The opponent's stance does not depend on `stance`.
    pub fn play(&mut self, stance: Stance, dice: &mut dyn Dice) {
        let theirs = self.opponents_stance(dice);
        self.stances.push([stance, theirs]);
        let uses_shield = self.is_shielded && stance.against(theirs) == Edge::Lost;
        self.is_shielded &= !uses_shield;
        round::fight(
            &mut self.bout,
            &self.stances,
            self.perks.each_ref().map(|it| &it[..]),
            [uses_shield, false],
        );

        let is_at_half = 2 * self.bout.health()[1] <= self.bout.sides[1].health;
        if self.change == HabitChange::AtHalfHealth && is_at_half {
            let others: Vec<Habit> = self.habits.into_iter().filter(|it| *it != self.habit).collect();
            self.change = HabitChange::Made { after_round: self.stances.len(), from: self.habit };
            self.habit = others[dice.below(others.len(), HABIT_DRAW)];
        }
    }

    fn opponents_stance(&self, dice: &mut dyn Dice) -> Stance {
        let Some(by_habit) = self.habit.stance(&self.stances) else { return Stance::random(dice) };
        let drawn = dice.below(MOVE_OUTCOMES, MOVE_DRAW);
        drawn.checked_sub(FOLLOWS_HABIT).map_or(by_habit, |index| STANCES[index])
    }

    /// Whether the member has won. None while the fight goes on.
    pub fn is_won(&self) -> Option<bool> {
        let [mine, theirs] = self.bout.health();
        let is_ahead = mine * self.bout.sides[1].health > theirs * self.bout.sides[0].health;
        (self.has_given_up || self.bout.is_over()).then_some(is_ahead && !self.has_given_up)
    }

    pub fn is_down(&self) -> bool {
        self.bout.health()[0] == 0
    }

    /// Whether the latest round's blows were enough to fell both sides.
    pub fn both_fell(&self) -> bool {
        let Some(last) = self.bout.rounds.last() else { return false };
        let before = self.bout.health_after(self.bout.rounds.len() - 1);
        [0, 1].into_iter().all(|side| before[side] <= last.dealt[1 - side] && last.health[side] <= 1)
    }

    /// Gets the member up again, with half of their health.
    pub fn revive(&mut self) {
        if let Some(last) = self.bout.rounds.last_mut() {
            last.health[0] = self.bout.sides[0].health / 2;
        }
    }

    /// The rounds that say something about the current habit, as indexes.
    pub fn telling_rounds(&self) -> std::ops::Range<usize> {
        let first = if let HabitChange::Made { after_round, .. } = self.change { after_round } else { 1 };
        first..self.stances.len()
    }

    /// In how many of the [`Self::telling_rounds`] the opponent did what this habit says.
    pub fn times_followed(&self, habit: Habit) -> usize {
        self.telling_rounds()
            .filter(|&it| habit.stance(&self.stances[..it]) == Some(self.stances[it][1]))
            .count()
    }

    /// The most rounds in a row that the member has won.
    pub fn best_run(&self) -> usize {
        let runs = self.stances.split(|[mine, theirs]| mine.against(*theirs) != Edge::Won);
        runs.map(<[_]>::len).max().unwrap_or(0)
    }
}
