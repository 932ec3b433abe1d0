//! Duels between members, on even terms and with random stances.

use ludus::games::arena::rules::Build;
use ludus::games::arena::rules::combat::{Bout, Combatant, WeaponKind};
use ludus::games::arena::rules::duel::on_even_terms;
use ludus::games::arena::rules::property::{BUDGET, POINTS_PER_STRENGTH};
use ludus::games::arena::rules::round;
use ludus::games::arena::rules::skills::{Perk, Skill};
use ludus::games::arena::rules::stance::Stance;
use ludus::rules::dice::{Dice, SimulationRng};
use ludus::rules::tags::Purpose;
use strum::IntoEnumIterator;

use crate::players::median;
use crate::report::Report;

type Side = (Combatant, Vec<Perk>);

fn duel(sides: [&Side; 2], dice: &mut dyn Dice) -> Bout {
    let mut bout = Bout::new(sides.map(|side| side.0), 0);
    let mut stances = Vec::new();
    while !bout.is_over() {
        stances.push([Stance::random(dice), Stance::random(dice)]);
        round::fight(&mut bout, &stances, sides.map(|side| &side.1[..]), [false; 2]);
    }
    bout
}

fn any<'a>(field: &'a [Side], dice: &mut dyn Dice) -> &'a Side {
    &field[dice.below(field.len(), Purpose::LOT)]
}

fn win_rate(own: &[Side], field: &[Side], duels: usize) -> f64 {
    let dice = &mut SimulationRng::seeded(duels as u64);
    let won =
        (0..duels).filter(|_| duel([any(own, dice), any(field, dice)], dice).winner() == Some(0)).count();
    100.0 * won as f64 / duels as f64
}

/// Every build that uses the whole budget, with every kind of weapon.
fn fighters() -> Vec<Combatant> {
    let builds = (5..=20).map(|strength| Build { strength, health: BUDGET - POINTS_PER_STRENGTH * strength });
    builds.flat_map(|build| WeaponKind::iter().map(move |kind| on_even_terms(build, Some(kind)))).collect()
}

pub fn pairs() -> Vec<Vec<Perk>> {
    let with_later = |(index, first): (usize, Skill)| {
        Skill::iter().skip(index + 1).map(move |it| vec![first.perk(), it.perk()])
    };
    Skill::iter().enumerate().flat_map(with_later).collect()
}

pub fn measure(report: &mut Report) {
    let having = |perks: Vec<Perk>| fighters().into_iter().map(move |fighter| (fighter, perks.clone()));
    let against_the_rest = |skill: Skill| {
        let rest: Vec<Side> =
            Skill::iter().filter(|it| *it != skill).flat_map(|it| having(vec![it.perk()])).collect();
        win_rate(&having(vec![skill.perk()]).collect::<Vec<_>>(), &rest, 100_000)
    };
    let rates: Vec<f64> = Skill::iter().map(against_the_rest).collect();
    report.row("Each skill alone against the rest, on even terms", &rates, "%", 45.0..=55.0);

    // A short trial finds the leaders, and a long one measures them.
    let field: Vec<Side> = pairs().into_iter().flat_map(having).collect();
    let rate = |side: &Side, duels| win_rate(std::slice::from_ref(side), &field, duels);
    let mut tried: Vec<(f64, &Side)> = field.iter().map(|side| (rate(side, 1_000), side)).collect();
    tried.sort_by(|a, b| b.0.total_cmp(&a.0));
    let best = tried[..200].iter().map(|(_, side)| rate(side, 50_000)).fold(0.0, f64::max);
    report.row(
        "The best build, weapon and pair of skills in a duel, against them all",
        &[best],
        "%",
        0.0..=60.0,
    );

    let dice = &mut SimulationRng::seeded(0);
    let lengths = (0..10_000).map(|_| duel([any(&field, dice), any(&field, dice)], dice).rounds.len() as f64);
    report.row("A duel's median length", &[median(lengths.collect())], " rounds", 3.0..=8.0);
}
