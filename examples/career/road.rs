//! Whole careers, played every day.

use crate::{beast, league};
use ludus::games::arena::rules::combat::WeaponKind;
use ludus::games::arena::rules::{Build, Stable, Weapon, WeaponId};
use ludus::games::career::rules::loot::{FIRST_POWER, FIRST_WEAPON, temper_price};
use ludus::games::career::rules::{Career, CareerRules};
use ludus::rules::dice::SimulationRng;
use strum::IntoEnumIterator;

use crate::players::{Player, median, pick};
use crate::report::Report;

const MEMBERS: u64 = 500;
const DAYS_OF_SPENDING: usize = 90;
/// What the daily gift and the quests pay an active member in a day, as `examples/economy` measures it.
pub const GIFT_AND_QUESTS: f64 = 2_056.0;

/// A member who takes any skill, and spends the career's coins on tempering one weapon of each kind.
struct Member {
    player: Player,
    career: Career,
    stable: Stable,
    coins: i64,
    dice: SimulationRng,
}

struct Day {
    earned: i64,
    /// True if it brought a level, a skill, a new weapon or a new opponent.
    has_news: bool,
    is_on_the_road: bool,
}

impl Member {
    fn new(player: Player, seed: u64) -> Self {
        let mut career = Career::default();
        career.collect(FIRST_WEAPON);
        let weapons = vec![Weapon::found(WeaponId(0), FIRST_WEAPON, FIRST_POWER)];
        Self {
            player,
            career,
            stable: Stable { weapons, ..Stable::default() },
            coins: 0,
            dice: SimulationRng::seeded(seed),
        }
    }

    fn weapon(&self) -> &Weapon {
        let cap = self.career.power_cap();
        self.stable.weapons.iter().max_by_key(|it| (it.power.min(cap), it.find().unwrap().rarity())).unwrap()
    }

    fn temper(&mut self) {
        let cap = self.career.power_cap();
        let id = self.weapon().id;
        let weapon = self.stable.weapon_mut(id).unwrap();
        while weapon.power < cap && self.coins >= temper_price(weapon.power) {
            self.coins -= temper_price(weapon.power);
            weapon.power += 1;
        }
    }

    /// The coins that it would take to bring the best weapon of each kind up to the cap.
    fn wish_list(&self) -> i64 {
        let best = |kind| self.stable.weapons.iter().filter(|it| it.kind == kind).map(|it| it.power).max();
        let kinds = WeaponKind::iter();
        kinds.filter_map(best).flat_map(|power| power..self.career.power_cap()).map(temper_price).sum()
    }

    fn live_a_day(&mut self) -> Day {
        let mut day = Day { earned: 0, has_news: false, is_on_the_road: self.career.city().is_some() };
        for _ in 0..CareerRules::default().bouts {
            self.temper();
            let opponent = self.career.next_opponent();
            let prize = self.career.prize(opponent);
            let side = self.career.side(Build::STANDARD, Some(self.weapon()));
            let fight = self.player.play(self.career.begin(opponent, side, &mut self.dice), &mut self.dice);
            let id = WeaponId(self.stable.weapons.len() as i64);
            let gains = self.career.settle((opponent, &fight), &mut self.stable, id, &mut self.dice);
            let earned = if fight.is_won() == Some(true) { prize } else { 0 };
            day.earned += earned;
            self.coins += earned;
            day.has_news |= gains.new_level.is_some()
                || gains.star == Some(1)
                || gains.loot.is_some_and(|it| !it.is_duplicate);
            let offered = self.career.skills_offered("simulation");
            if !offered.is_empty() {
                let skill = pick(&offered, &mut self.dice);
                self.career.learn(skill);
                self.career.take_up(skill);
            }
        }
        day
    }
}

/// Each member's days on the road.
fn roads(player: Player) -> Vec<Vec<Day>> {
    let road = |seed| {
        let mut member = Member::new(player, seed);
        std::iter::repeat_with(|| member.live_a_day()).take_while(|day| day.is_on_the_road).collect()
    };
    (0..MEMBERS).map(road).collect()
}

/// What the road pays a reader in a day, over their first 90.
fn readers_pay() -> f64 {
    let earned = |seed| {
        let mut member = Member::new(Player::Reader, seed);
        (0..DAYS_OF_SPENDING).map(|_| member.live_a_day().earned).sum::<i64>() as f64
            / DAYS_OF_SPENDING as f64
    };
    median((0..MEMBERS).map(earned).collect())
}

pub fn measure(report: &mut Report) {
    let days = |player| -> Vec<f64> { roads(player).iter().map(|road| road.len() as f64).collect() };
    report.row("Days to the sixth champion: a reader", &days(Player::Reader), " days", 45.0..=75.0);
    report.row("The same for a perfect reader", &days(Player::PerfectReader), " days", 0.0..=f64::INFINITY);
    report.row("The same with random stances", &days(Player::Random), " days", 0.0..=150.0);

    let longest = |road: &Vec<Day>| road.split(|day| day.has_news).map(<[_]>::len).max().unwrap() as f64;
    let runs: Vec<f64> = roads(Player::Reader).iter().map(longest).collect();
    report.row("A reader's longest run of days with nothing new", &runs, " days", 0.0..=2.0);

    let share = 100.0 * (readers_pay() + league::readers_pay() + beast::daily_pay()) / GIFT_AND_QUESTS;
    report.row(
        "What the road, the league and the beast pay a reader, against the gift and quests",
        &[share],
        "%",
        30.0..=60.0,
    );
    let left_to_buy = |seed| {
        let mut member = Member::new(Player::Reader, seed);
        for _ in 0..DAYS_OF_SPENDING {
            member.live_a_day();
        }
        (member.wish_list() - member.coins) as f64
    };
    let left: Vec<f64> = (0..MEMBERS).map(left_to_buy).collect();
    report.row("Tempering that a reader can't yet afford on day 90", &left, " coins", 1.0..=f64::INFINITY);
}
