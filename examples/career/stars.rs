//! Single stars, at the level that each expects.

use ludus::games::arena::rules::Build;
use ludus::games::arena::rules::finds::Find;
use ludus::games::arena::rules::skills::Skill;
use ludus::games::arena::rules::stance::STANCES;
use ludus::games::career::rules::fight::{Fight, HabitChange};
use ludus::games::career::rules::levels::MAX_SKILLS_IN_USE;
use ludus::games::career::rules::loot::{FIRST_POWER, FIRST_WEAPON};
use ludus::games::career::rules::road::{LESSONS, ROAD, Star};
use ludus::rules::dice::{Dice, SimulationRng, shuffle};
use strum::IntoEnumIterator;

use crate::players::{Player, median, pick};
use crate::report::Report;

const BOUTS: usize = 10_000;
/// The highest and the lowest of many stars exaggerate any error, so each star gets more bouts.
const BOUTS_A_STAR: usize = 50_000;

/// A weapon, and skills in the order in which they would be learned.
#[derive(Clone)]
struct Gear {
    find: Find,
    skills: Vec<Skill>,
}

impl Gear {
    fn any(dice: &mut dyn Dice) -> Self {
        let mut skills: Vec<Skill> = Skill::iter().collect();
        shuffle(&mut skills, dice);
        Self { find: pick(&Find::iter().collect::<Vec<_>>(), dice), skills }
    }

    fn bout(&self, star: Star, power: i64, dice: &mut dyn Dice) -> Fight {
        let level = star.expected_level();
        let skills = self.skills.iter().take(level.skills().min(MAX_SKILLS_IN_USE));
        let perks = skills.map(|skill| skill.perk()).chain([self.find.perk()]).collect();
        let member = level.grown(Build::STANDARD).with(Some((self.find.kind(), power)));
        Fight {
            change: if star.opponent.is_champion() { HabitChange::AtHalfHealth } else { HabitChange::Never },
            ..Fight::new([(member, perks), (star.figures(), Vec::new())], star.opponent.habits(), dice)
        }
    }

    /// The win rate over these stars, with a weapon at the city's cap.
    fn win_rate(&self, player: Player, stars: &[Star], bouts: usize) -> f64 {
        player.win_rate(bouts, 0, |dice| {
            let star = pick(stars, dice);
            self.bout(star, star.expected_city().power_cap(), dice)
        })
    }

    /// Changes one piece at a time for the best other, twice over.
    fn best_for(player: Player, stars: &[Star]) -> Self {
        let best = |all: Vec<Self>| {
            let rated = all.into_iter().map(|gear| (gear.win_rate(player, stars, BOUTS), gear));
            rated.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
        };
        let mut gear = Self { find: FIRST_WEAPON, skills: Skill::iter().take(MAX_SKILLS_IN_USE).collect() };
        for _ in 0..2 {
            gear = best(Find::iter().map(|find| Self { find, ..gear.clone() }).collect());
            for slot in 0..MAX_SKILLS_IN_USE {
                let with = |skill| {
                    let mut changed = gear.clone();
                    changed.skills[slot] = skill;
                    changed
                };
                let is_free = |skill: &Skill| *skill == gear.skills[slot] || !gear.skills.contains(skill);
                gear = best(Skill::iter().filter(is_free).map(with).collect());
            }
        }
        gear
    }
}

pub fn measure(report: &mut Report) {
    let first = Gear { find: FIRST_WEAPON, skills: Vec::new() };
    let rate = Player::Random.win_rate(BOUTS, 0, |dice| first.bout(ROAD[0], FIRST_POWER, dice));
    report.row("The first bout, with random stances", &[rate], "%", 90.0..=f64::INFINITY);

    let stars = &ROAD[LESSONS.len()..];
    let usual =
        |star: Star, dice: &mut dyn Dice| Gear::any(dice).bout(star, star.expected_city().power_cap(), dice);
    let rates = |player: Player| -> Vec<f64> {
        stars.iter().map(|&star| player.win_rate(BOUTS_A_STAR, 0, |dice| usual(star, dice))).collect()
    };
    report.row("Each later star: a reader", &rates(Player::Reader), "%", 55.0..=75.0);
    report.row("The same for a perfect reader", &rates(Player::PerfectReader), "%", 0.0..=f64::INFINITY);
    report.row("The same with random stances", &rates(Player::Random), "%", 0.0..=35.0);

    let best = Gear::best_for(Player::Random, stars);
    let rates: Vec<f64> =
        stars.iter().map(|&star| best.win_rate(Player::Random, &[star], BOUTS_A_STAR)).collect();
    report.row("The same with random stances, and the best weapon and skills", &rates, "%", 0.0..=35.0);

    let pressing =
        |stance| Gear::best_for(Player::Always(stance), stars).win_rate(Player::Always(stance), stars, BOUTS);
    let measure = "All later stars: always one stance, with the best weapon and skills for it";
    report.row(measure, &STANCES.map(pressing), "%", 0.0..=50.0);

    let dice = &mut SimulationRng::seeded(0);
    let lengths = [Player::Random, Player::Reader, Player::PerfectReader].map(|player| {
        let rounds = |_| {
            let star = pick(stars, dice);
            player.play(usual(star, dice), dice).stances.len() as f64
        };
        median((0..BOUTS).map(rounds).collect())
    });
    report.row("A bout's median length, for each of the three players", &lengths, " rounds", 5.0..=8.0);
}
