//! Servers that hunt beasts week after week.

use ludus::games::beast::rules::{self, Beast, Ending};
use ludus::rules::dice::{Dice, SimulationRng};
use ludus::rules::ids::MemberKey;
use ludus::rules::tags::Purpose;

use crate::players::{Player, pick};
use crate::report::Report;

const WEEKS: i64 = 20;
/// The chance that a member plays on a day, in percent.
const TURNOUT: usize = 60;

#[derive(Clone, Default)]
struct Hunter {
    saved: i64,
    attacks: i64,
    damage: i64,
    earned: i64,
}

fn attack(beast: &Beast, dice: &mut dyn Dice) -> i64 {
    let player = pick(&[Player::Random, Player::Reader, Player::PerfectReader], dice);
    rules::damage_dealt(&player.play(rules::begin_attack(beast.species(), None, dice), dice))
}

/// Returns the day from 1 on which each week's beast fell, if it did, and what the first member earned in a day.
fn hunt(members: usize, turnout: usize, dice: &mut dyn Dice) -> (Vec<Option<i64>>, f64) {
    let mut hunters = vec![Hunter::default(); members];
    let mut earlier: Vec<Beast> = Vec::new();
    let mut falls = Vec::new();
    for week in 0..WEEKS {
        let mut beast = Beast::after(&earlier, week);
        let mut fell_on = None;
        for weekday in 0..7 {
            let rate = rules::attacks_on(weekday);
            for (place, hunter) in (0..).zip(&mut hunters) {
                hunter.saved = (hunter.saved + rate.a_day).min(rate.most);
                let plays = dice.below(100, Purpose::LOT) < turnout;
                while plays && hunter.saved > 0 && beast.ending.is_none() {
                    let damage = attack(&beast, dice);
                    (hunter.saved, hunter.attacks, hunter.damage) =
                        (hunter.saved - 1, hunter.attacks + 1, hunter.damage + damage);
                    beast.count_attack(weekday, hunter.attacks == 1);
                    beast.damage += damage;
                    if beast.is_falling() {
                        beast.ending = Some(Ending { weekday, last_blow: Some(MemberKey(place)), pay: 100 });
                        fell_on = Some(weekday + 1);
                    }
                }
            }
        }
        beast.escape(100);
        for hunter in &mut hunters {
            hunter.earned +=
                beast.pay_for(std::mem::take(&mut hunter.attacks), std::mem::take(&mut hunter.damage));
        }
        falls.push(fell_on);
        if beast.damage > 0 {
            earlier.insert(0, beast);
        }
    }
    (falls, hunters[0].earned as f64 / (7 * WEEKS) as f64)
}

/// What the beast pays, in a day, a member of a server of ten who all play daily.
pub fn daily_pay() -> f64 {
    hunt(10, 100, &mut SimulationRng::seeded(0)).1
}

pub fn measure(report: &mut Report) {
    let dice = &mut SimulationRng::seeded(0);
    let damage =
        (0..10_000).map(|week| attack(&Beast::after(&[], week), dice)).sum::<i64>() as f64 / 10_000.0;
    report.row(
        "An attack on the beast, by any of the three players",
        &[damage],
        " damage",
        0.0..=f64::INFINITY,
    );
    for (members, servers) in [(1, 500), (3, 200), (10, 100), (1_000, 2), (5_000, 1)] {
        let falls: Vec<Option<i64>> = (0..servers).flat_map(|_| hunt(members, TURNOUT, dice).0).collect();
        let share =
            100.0 * falls.iter().filter(|day| matches!(day, Some(5..=7))).count() as f64 / falls.len() as f64;
        let measure = format!("Weeks in which the beast falls on day 5 to 7, in a server of {members}");
        report.row(&measure, &[share], "%", 70.0..=f64::INFINITY);
    }
}
