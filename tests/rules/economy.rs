use jiff::{SignedDuration, Timestamp};
use ludus::features::daily::rules::{claim, streak_bonus};
use ludus::games::wheel::rules::{Preset, Wheel, WheelError};
use ludus::input::name::Name;
use ludus::input::zone;
use ludus::rules::dice::SealedDice;
use ludus::rules::gift::Gift;
use ludus::rules::rating::rate;
use ludus::rules::sector::Sector;
use ludus::rules::stakes::share;
use ludus::rules::wallet::{Item, TOP, Wallet};
use proptest::prelude::*;

use crate::{Loaded, seeded};

fn gift(last: Option<Gift>, at: &str, zone: &str) -> Option<Gift> {
    claim(last, at.parse().unwrap(), &zone::by_key(zone).unwrap()).ok()
}

fn sector(label: &str, width: i64) -> Sector {
    Sector::new(Name::new(label).unwrap(), 1, width).unwrap()
}

#[test]
fn the_streak_adds_50_a_day_up_to_350_and_breaks_with_a_missed_day() {
    let mut last = None;
    let coins = [1, 2, 3, 4, 5, 6, 7, 8, 10].map(|day| {
        last = gift(last, &format!("2027-01-{day:02}T12:00Z"), "UTC");
        ludus::rules::settings::DEFAULT_GIFT + streak_bonus(last.unwrap().streak)
    });
    assert_eq!(coins, [550, 600, 650, 700, 750, 800, 850, 850, 550]);
}

#[test]
fn a_day_is_the_calendars_in_the_servers_zone_even_when_clocks_change() {
    let first = gift(None, "2027-03-28T00:10+01:00", "Europe/Rome");
    assert_eq!(gift(first, "2027-03-28T23:59+02:00", "Europe/Rome"), None);
    assert_eq!(gift(first, "2027-03-29T00:00+02:00", "Europe/Rome").unwrap().streak, 2);
}

#[test]
fn changing_the_zone_grants_no_extra_gift() {
    let first = gift(None, "2027-01-01T09:00Z", "UTC");
    assert_eq!(gift(first, "2027-01-01T11:00Z", "Pacific/Kiritimati"), None);
    assert_eq!(gift(first, "2027-01-01T13:00Z", "Etc/GMT+12"), None);
}

#[test]
fn a_gain_past_the_top_is_cut() {
    let mut wallet = Wallet { coins: TOP - 1, ..Wallet::default() };
    assert_eq!((wallet.gain(Item::Coins, TOP), wallet.coins), (TOP - 1, TOP));
}

#[test]
fn the_presets_return_what_is_published() {
    let house = Wheel::default();
    let classic = Wheel { sectors: Preset::Classic.sectors(), price: 500, ..Wheel::default() };
    assert_eq!((house.return_rate(), house.is_generous()), (0.9375, false));
    assert_eq!((classic.return_rate(), classic.is_generous()), (7.65, true));
}

#[test]
fn four_labels_pay_into_the_wallet_in_any_case_and_number() {
    let items =
        ["COIN", "lives", "Life", "key", "Shields", "Rubber duck"].map(|label| sector(label, 1).item());
    assert_eq!(
        items,
        [
            Some(Item::Coins),
            Some(Item::Lives),
            Some(Item::Lives),
            Some(Item::Keys),
            Some(Item::Shields),
            None
        ]
    );
}

#[test]
fn positions_count_from_one_and_an_empty_wheel_does_not_spin() {
    let mut wheel = Wheel { sectors: Vec::new(), price: 1, ..Wheel::default() };
    assert_eq!(wheel.spin(&mut Loaded(&[])), Err(WheelError::Empty));
    assert_eq!(
        [None, Some(1), Some(3)].map(|at| wheel.insert(sector(&format!("{at:?}"), 1), at)),
        [Ok(1), Ok(1), Ok(3)]
    );
    assert!(matches!(wheel.insert(sector("far", 1), Some(5)), Err(WheelError::Position(_))));
    assert_eq!([None, Some(1)].map(|at| wheel.remove(at).unwrap().label.to_string()), ["Some(3)", "Some(1)"]);
}

#[test]
fn a_million_house_spins_lose_coins() {
    use rand::{RngExt, SeedableRng};
    let wheel = Wheel::default();
    let mut points = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let (width, worth): (usize, Vec<i64>) =
        (wheel.width() as usize, wheel.sectors.iter().map(|sector| wheel.worth(sector)).collect());
    let won: i64 = (0..1_000_000)
        .map(|_| worth[wheel.spin(&mut Loaded(&[points.random_range(0..width)])).unwrap()])
        .sum();
    assert!((450_000_000..485_000_000).contains(&won), "{won} for 500,000,000");
}

#[test]
fn the_real_dice_follow_the_widths() {
    let wheel = Wheel::default();
    let dice = &mut SealedDice::seeded(1);
    let mut hits = [0.0; 8];
    (0..12_000).for_each(|_| hits[wheel.spin(dice).unwrap()] += 1.0);
    let misfit = |(sector, hits): (&Sector, f64)| {
        (hits - 12_000.0 * wheel.chance(sector)).powi(2) / (12_000.0 * wheel.chance(sector))
    };
    // Chi-squared with seven degrees of freedom passes 24.3 one time in a thousand.
    assert!(wheel.sectors.iter().zip(hits).map(misfit).sum::<f64>() < 24.3, "{hits:?}");
}

#[test]
fn an_even_game_moves_sixteen_points() {
    assert_eq!(rate(&[(1_000.0, 2), (1_000.0, 1)]), [984.0, 1_016.0]);
    assert_eq!(rate(&[(1_000.0, 1), (1_000.0, 1)]), [1_000.0, 1_000.0]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn each_sector_owns_as_many_points_as_it_is_wide(widths in prop::collection::vec(1..=20i64, 1..=50)) {
        let wheel = Wheel { sectors: widths.iter().map(|&width| sector("x", width)).collect(), price: 1, ..Wheel::default() };
        let mut hits = vec![0; widths.len()];
        (0..wheel.width() as usize).for_each(|point| hits[wheel.spin(&mut Loaded(&[point])).unwrap()] += 1);
        prop_assert_eq!(hits, widths);
    }

    #[test]
    fn a_shared_pot_loses_no_coin(pot in 1..64_000i64, winners in 1..=20usize) {
        prop_assert_eq!(share(pot, &(0..winners).collect::<Vec<_>>()).iter().map(|(_, coins)| coins).sum::<i64>(), pot);
    }

    #[test]
    fn ratings_only_change_hands(field in prop::collection::vec((500.0..2_000.0, 1..5usize), 2..=20)) {
        let moved: f64 = rate(&field).iter().zip(&field).map(|(after, (before, _))| after - before).sum();
        prop_assert!(moved.abs() < 1e-6);
    }

    #[test]
    fn hopping_between_zones_earns_at_most_a_gift_for_each_date(offsets in prop::collection::vec(-14..=12i8, 240)) {
let mut last = None; let mut dates = Vec::new();
        for (hour, offset) in (0..).zip(offsets) {
            let now = Timestamp::UNIX_EPOCH + SignedDuration::from_hours(500_000 + hour);
            if let Ok(gift) = claim(last, now, &zone::by_key(&format!("Etc/GMT{offset:+}")).unwrap()) {
                dates.push(gift.day);
                last = Some(gift);
            }
        }
        prop_assert!(dates.is_sorted_by(|a, b| a < b) && dates.len() <= 12, "{dates:?}");
    }
}
