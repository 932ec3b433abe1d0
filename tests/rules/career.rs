use jiff::Timestamp;
use jiff::tz::TimeZone;
use ludus::games::arena::rules::combat::{Combatant, WeaponKind};
use ludus::games::arena::rules::finds::{Find, Rarity};
use ludus::games::arena::rules::stance::Stance::{Feint, Parry, Strike};
use ludus::games::arena::rules::stance::{STANCES, Stance};
use ludus::games::arena::rules::{Build, Stable, Weapon, WeaponId};
use ludus::games::career::rules::fight::{Fight, HabitChange};
use ludus::games::career::rules::habits::Habit;
use ludus::games::career::rules::levels::Level;
use ludus::games::career::rules::loot::MAX_WINS_TO_A_DROP;
use ludus::games::career::rules::opponents::{City, Opponent};
use ludus::games::career::rules::road::{ALL_STARS, ROAD};
use ludus::games::career::rules::{Career, Gains};
use ludus::rules::allowance::{Allowance, Rate};
use ludus::rules::calendar::{Day, Week};
use ludus::rules::dice::{Dice, SimulationRng};
use strum::IntoEnumIterator;

use crate::Loaded;

const SIDE: Combatant = Combatant { strength: 20, health: 200, weapon: Some((WeaponKind::Melee, 0)) };
const HABITS: [Habit; 3] = [Habit::Feints, Habit::Parries, Habit::Copies];

fn even_fight(dice: &mut dyn Dice) -> Fight {
    Fight::new([(SIDE, Vec::new()), (SIDE, Vec::new())], HABITS, dice)
}

/// Wins the career's next bout.
fn win(career: &mut Career, stable: &mut Stable, dice: &mut dyn Dice) -> Gains {
    let opponent = career.next_opponent();
    assert!(career.offers_paid_bout(opponent));
    let mut fight = career.begin(opponent, (Combatant { strength: 9_999, ..SIDE }, Vec::new()), dice);
    fight.play(Strike, dice);
    let id = WeaponId(stable.weapons.len() as i64);
    career.settle((opponent, &fight), stable, id, dice)
}

#[test]
fn each_habit_does_what_its_words_say() {
    use Habit::*;
    // The member chose Parry, and then lost with Feint to the opponent's Strike.
    let earlier = [[Parry, Parry], [Feint, Strike]];
    let expected = [
        (Strikes, Strike),
        (Feints, Feint),
        (Parries, Parry),
        (Copies, Feint),
        (Counters, Strike),
        (Yields, Parry),
        (Repeats, Strike),
        (Forwards, Feint),
        (Backwards, Parry),
        (KeepsWin, Strike),
        (KeepsLoss, Feint),
        (TakesWinner, Strike),
        (TakesUnused, Parry),
        (Angry, Parry),
        (Proud, Feint),
        (Alternates, Feint),
        (CountersLate, Feint),
    ];
    assert_eq!(expected.len(), Habit::iter().len());
    for (habit, stance) in expected {
        assert_eq!((habit.stance(&[]), habit.stance(&earlier)), (None, Some(stance)), "{habit}");
    }
}

#[test]
fn no_two_habits_are_the_same_and_each_is_met_on_the_road() {
    let rounds: Vec<[Stance; 2]> = STANCES.into_iter().flat_map(|a| STANCES.map(|b| [a, b])).collect();
    let moves = |habit: Habit| -> Vec<_> {
        rounds.iter().flat_map(|first| rounds.iter().map(|second| habit.stance(&[*first, *second]))).collect()
    };
    for habit in Habit::iter() {
        assert_eq!(Habit::iter().filter(|other| moves(*other) == moves(habit)).count(), 1, "{habit}");
        assert!(Opponent::iter().any(|opponent| opponent.habits().contains(&habit)), "{habit}");
    }
}

#[test]
fn the_opponent_follows_the_habit_seven_times_in_ten_whatever_the_member_chooses() {
    let second_move = |drawn: &'static [usize], stance| {
        let mut fight = even_fight(&mut Loaded(&[0]));
        fight.play(Strike, &mut Loaded(&[0]));
        fight.play(stance, &mut Loaded(drawn));
        fight.stances[1][1]
    };
    for stance in STANCES {
        let moves = [&[0], &[6], &[7], &[8], &[9]].map(|drawn| second_move(drawn, stance));
        assert_eq!(moves, [Feint, Feint, Strike, Feint, Parry]);
    }
}

#[test]
fn a_champion_changes_habit_once_at_half_health() {
    let mut fight = Fight { change: HabitChange::AtHalfHealth, ..even_fight(&mut Loaded(&[0])) };
    fight.play(Strike, &mut Loaded(&[1]));
    assert_eq!((fight.bout.health()[1], fight.habit), (150, Habit::Feints));
    fight.play(Strike, &mut Loaded(&[0, 0]));
    assert_eq!(
        (fight.habit, fight.change),
        (Habit::Parries, HabitChange::Made { after_round: 2, from: Habit::Feints })
    );
}

#[test]
fn a_shield_waits_for_a_lost_round() {
    let mut fight = Fight { is_shielded: true, ..even_fight(&mut Loaded(&[0])) };
    fight.play(Feint, &mut Loaded(&[1]));
    fight.play(Parry, &mut Loaded(&[0]));
    fight.play(Parry, &mut Loaded(&[0]));
    assert_eq!(fight.bout.rounds.iter().map(|round| round.dealt[1]).collect::<Vec<_>>(), [20, 0, 40]);
}

#[test]
fn the_road_can_be_walked_to_its_end_and_goes_on_after_it() {
    let (mut career, mut stable, dice) =
        (Career::default(), Stable::default(), &mut SimulationRng::seeded(1));
    let mut wins_since_drop = 0;
    for star in ROAD.iter() {
        assert_eq!(career.next_opponent(), star.opponent);
        let gains = win(&mut career, &mut stable, dice);
        assert_eq!(gains.star, Some(star.number + 1));
        wins_since_drop = if gains.loot.is_some() { 0 } else { wins_since_drop + 1 };
        assert!(wins_since_drop < MAX_WINS_TO_A_DROP);
        if star.opponent.is_champion() && star.number == 0 {
            assert!(gains.loot.unwrap().find.rarity() > Rarity::Common);
        }
    }
    assert_eq!((career.stars(), career.city()), (ALL_STARS, None));
    while career.found.len() < Find::COUNT {
        assert_eq!(win(&mut career, &mut stable, dice).star, None);
    }
    assert_eq!(stable.weapons.len(), Find::COUNT);
}

#[test]
fn each_of_an_opponents_stars_is_harder_than_the_last() {
    for opponent in Opponent::iter() {
        let stars = ROAD.iter().filter(|star| star.opponent == opponent);
        let might: Vec<i64> = stars.map(|star| star.figures().attack() * star.figures().health).collect();
        assert!(might.is_sorted_by(|a, b| a < b), "{opponent}: {might:?}");
    }
}

#[test]
fn a_city_caps_a_weapons_power_and_a_champion_waits_for_its_stars() {
    let career = Career::default();
    let weapon = Weapon::found(WeaponId(1), Find::Moon, 15);
    assert_eq!(career.side(Build::STANDARD, Some(&weapon)).0.weapon, Some((WeaponKind::Magic, 5)));
    assert!(!career.has_reached(City::Ostia.champion()) && !career.has_reached(Opponent::Crusta));
    assert!(City::Ostia.opponents().take(4).all(|opponent| career.offers_paid_bout(opponent)));
}

#[test]
fn a_win_or_three_losses_bring_the_first_level_and_a_choice_of_three_skills() {
    assert_eq!([9, 10, 3 * 4, 150].map(|experience| Level::of(experience).number), [1, 2, 2, 6]);
    let mut career = Career::default();
    career.experience = 10;
    let offered = career.skills_offered("salt");
    assert_eq!(offered.len(), 3);
    career.learn(offered[0]);
    assert_eq!((career.skills_offered("salt"), &career.in_use[..]), (Vec::new(), &offered[..1]));
}

#[test]
fn an_allowance_saves_two_days_and_gains_nothing_from_another_zone() {
    let rate = Rate { a_day: 5, most: 10 };
    let mut bouts = Allowance::default();
    let mut left_at = |time: &str, zone: &str, used| {
        let now: Timestamp = time.parse().unwrap();
        bouts.fill(rate, now, Day::of(now, &TimeZone::get(zone).unwrap()));
        let left = bouts.left;
        (0..used).for_each(|_| assert!(bouts.take()));
        left
    };
    assert_eq!(left_at("2027-01-04T12:00Z", "UTC", 5), 5);
    assert_eq!(left_at("2027-01-04T12:00Z", "Pacific/Kiritimati", 0), 0);
    assert_eq!(left_at("2027-01-05T00:00Z", "Pacific/Kiritimati", 1), 5);
    assert_eq!(left_at("2027-02-05T00:00Z", "UTC", 0), 10);
}

#[test]
fn a_week_runs_from_monday_to_sunday_in_the_servers_zone() {
    let zone = TimeZone::get("Europe/Berlin").unwrap();
    let week = |time: &str| Week::of(Day::of(time.parse().unwrap(), &zone), &zone);
    let (monday, sunday) = (week("2027-03-21T23:00Z"), week("2027-03-28T21:59Z"));
    assert_eq!((monday.number, monday.days_gone, sunday.days_gone), (sunday.number, 0, 6));
    // The clocks go forward on that Sunday.
    assert_eq!(monday.end.to_string(), "2027-03-28T22:00:00Z");
    assert_eq!(week("2027-03-28T22:00Z").number, monday.number + 1);
}
