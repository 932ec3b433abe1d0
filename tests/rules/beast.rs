//! How much health a beast gets.

use ludus::games::beast::rules::{Beast, Ending, attacks_on};
use ludus::rules::ids::MemberKey;

/// A beast that was hunted from Monday, and that fell on this weekday.
fn fallen(week: i64, damage: i64, weekday: i64) -> Beast {
    let ending = Ending { weekday, last_blow: Some(MemberKey(1)), pay: 100 };
    Beast { damage, hunted_since: Some(0), ending: Some(ending), ..Beast::after(&[], week) }
}

fn with_hunters(mut beast: Beast, count: usize) -> i64 {
    (0..count).for_each(|_| beast.count_attack(0, true));
    beast.health
}

#[test]
fn the_first_beast_has_four_attacks_of_health_for_each_hunter() {
    assert_eq!([0, 1, 5_000].map(|count| with_hunters(Beast::after(&[], 10), count)), [480, 480, 2_400_000]);
}

#[test]
fn a_later_beast_has_five_and_a_half_days_of_the_recent_damage() {
    let earlier = [fallen(9, 6_000, 5), fallen(8, 15_000, 4)];
    assert_eq!(with_hunters(Beast::after(&earlier, 10), 1_000), 11_000);
}

#[test]
fn a_server_that_has_just_grown_gets_a_beast_for_its_new_size() {
    let earlier = [fallen(9, 600, 0), fallen(8, 600, 5)];
    assert_eq!(with_hunters(Beast::after(&earlier, 10), 1_000), 480_000);
}

#[test]
fn days_before_a_server_took_up_hunting_do_not_count() {
    for (week, first_day) in [(9, 0), (10, 4)] {
        let mut beast = Beast::after(&[fallen(8, 600, 5)], week);
        beast.count_attack(4, true);
        assert_eq!(beast.hunted_since, Some(first_day));
    }
}

#[test]
fn saved_attacks_do_not_carry_over_to_the_next_beast() {
    assert_eq!([0, 1, 2, 6].map(|weekday| attacks_on(weekday).most), [1, 2, 3, 3]);
}
