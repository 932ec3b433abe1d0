//! The simulated members.

use ludus::games::arena::rules::stance::{STANCES, Stance};
use ludus::games::career::rules::fight::{FOLLOWS_HABIT, Fight, HabitChange};
use ludus::rules::dice::{Dice, SimulationRng};
use ludus::rules::tags::Purpose;

#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    Random,
    Always(Stance),
    /// Plays four rounds at random, and then as well as can be.
    Reader,
    /// Plays as well as can be from the second round on.
    PerfectReader,
}

impl Player {
    fn choose(self, fight: &Fight, dice: &mut dyn Dice) -> Stance {
        match self {
            Self::Always(stance) => stance,
            Self::Reader if fight.round() > 4 => best_guess(fight),
            Self::PerfectReader if fight.round() > 1 => best_guess(fight),
            _ => Stance::random(dice),
        }
    }

    pub fn play(self, mut fight: Fight, dice: &mut dyn Dice) -> Fight {
        while fight.is_won().is_none() {
            let stance = self.choose(&fight, dice);
            fight.play(stance, dice);
        }
        fight
    }

    /// How many of these fights the player wins, in percent.
    pub fn win_rate(self, fights: usize, seed: u64, begin: impl Fn(&mut dyn Dice) -> Fight) -> f64 {
        let dice = &mut SimulationRng::seeded(seed);
        let won = (0..fights).filter(|_| self.play(begin(dice), dice).is_won() == Some(true)).count();
        100.0 * won as f64 / fights as f64
    }
}

/// The stance with the best chance, from what the board shows.
fn best_guess(fight: &Fight) -> Stance {
    let mut weights = [0_i64; 3];
    for habit in fight.habits {
        // A round that fits a habit is eight times as likely under it as one that does not.
        let mut weight = (FOLLOWS_HABIT as i64 + 1).pow(fight.times_followed(habit) as u32);
        if let HabitChange::Made { after_round, .. } = fight.change {
            let before = Fight {
                stances: fight.stances[..after_round].to_vec(),
                change: HabitChange::Never,
                ..fight.clone()
            };
            let others = fight.habits.into_iter().filter(|other| *other != habit);
            weight *= others
                .map(|it| (FOLLOWS_HABIT as i64 + 1).pow(before.times_followed(it) as u32))
                .sum::<i64>();
        }
        weights[habit.stance(&fight.stances).unwrap() as usize] += weight;
    }
    STANCES.into_iter().max_by_key(|it| weights[it.next() as usize] - weights[it.counter() as usize]).unwrap()
}

pub fn pick<T: Copy>(items: &[T], dice: &mut dyn Dice) -> T {
    items[dice.below(items.len(), Purpose::LOT)]
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
