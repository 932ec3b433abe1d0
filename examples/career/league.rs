//! League fights, against every set of habits that an owner could choose.

use ludus::games::arena::rules::Build;
use ludus::games::arena::rules::combat::WeaponKind;
use ludus::games::arena::rules::duel::on_even_terms;
use ludus::games::arena::rules::skills::Skill;
use ludus::games::career::rules::habits::Habit;
use ludus::games::career::rules::opponents::Opponent;
use ludus::games::league::rules::{self, Defence, PRIZE, RIVALS};
use ludus::rules::dice::{Dice, shuffle};
use strum::{IntoEnumIterator, VariantArray};

use crate::players::{Player, median, pick};
use crate::report::Report;

const FIGHTS: usize = 4_000;
const SECOND_ACCOUNTS: usize = 10;

fn any_skills(dice: &mut dyn Dice) -> [Skill; 2] {
    let mut skills: Vec<Skill> = Skill::iter().collect();
    shuffle(&mut skills, dice);
    [skills[0], skills[1]]
}

fn any_kind(dice: &mut dyn Dice) -> Option<WeaponKind> {
    Some(pick(&WeaponKind::iter().collect::<Vec<_>>(), dice))
}

fn any_defence(habits: [Habit; 3], dice: &mut dyn Dice) -> Defence {
    Defence { weapon: any_kind(dice), skills: any_skills(dice), habits }
}

fn win_rate(player: Player, fights: usize, defence: impl Fn(&mut dyn Dice) -> Defence) -> f64 {
    player.win_rate(fights, 0, |dice| {
        rules::begin(on_even_terms(Build::STANDARD, any_kind(dice)), any_skills(dice), defence(dice), dice)
    })
}

/// The win rate against members who keep the habits that they start with.
fn usual_rate(player: Player) -> f64 {
    win_rate(player, 10 * FIGHTS, |dice| any_defence(pick(Opponent::VARIANTS, dice).habits(), dice))
}

/// What the league pays a reader in a day.
pub fn readers_pay() -> f64 {
    usual_rate(Player::Reader) / 100.0 * RIVALS as f64 * PRIZE as f64
}

fn habit_sets() -> Vec<[Habit; 3]> {
    let all: Vec<Habit> = Habit::iter().collect();
    let pairs = (0..all.len()).flat_map(|a| (a + 1..all.len()).map(move |b| (a, b)));
    pairs
        .flat_map(|(a, b)| (b + 1..all.len()).map(move |c| [a, b, c]))
        .map(|set| set.map(|it| all[it]))
        .collect()
}

pub fn measure(report: &mut Report) {
    for (who, player) in [("a reader", Player::Reader), ("random stances", Player::Random)] {
        report.row(&format!("A league attack: {who}"), &[usual_rate(player)], "%", 0.0..=f64::INFINITY);
    }
    let (mut ratios, mut gains) = (Vec::new(), Vec::new());
    for player in [Player::Reader, Player::PerfectReader] {
        let rate = |habits, fights| win_rate(player, fights, |dice| any_defence(habits, dice));
        let mut rates: Vec<(f64, [Habit; 3])> =
            habit_sets().into_iter().map(|set| (rate(set, FIGHTS), set)).collect();
        rates.sort_by(|a, b| a.0.total_cmp(&b.0));
        let middle = median(rates.iter().map(|(rate, _)| *rate).collect());
        ratios.push((100.0 - rate(rates[0].1, 10 * FIGHTS)) / (100.0 - middle));

        // The second accounts have the easiest habits and the weakest skills, in a server with two other members.
        let habits = rates[rates.len() - 1].1;
        let with = |skills| win_rate(player, FIGHTS, |dice| Defence { skills, ..any_defence(habits, dice) });
        let mut skills: Vec<(f64, Skill)> = Skill::iter().map(|skill| (with([skill; 2]), skill)).collect();
        skills.sort_by(|a, b| b.0.total_cmp(&a.0));
        let share = SECOND_ACCOUNTS as f64 / (SECOND_ACCOUNTS + 2) as f64;
        gains.push(share * (with([skills[0].1, skills[1].1]) - usual_rate(player)));
    }
    report.row(
        "The best set of a defender's habits over the median set, against each reader",
        &ratios,
        " times",
        0.0..=1.5,
    );
    report.row(
        "What ten second accounts add to each reader's share of league wins",
        &gains,
        " points",
        0.0..=10.0,
    );
}
