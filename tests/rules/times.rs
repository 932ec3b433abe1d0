use jiff::ZonedDateTime;
use ludus::input::moment::{BadMoment, Repeat};
use ludus::input::{duration, moment, zone};
use proptest::prelude::*;

use crate::seeded;

/// A Monday, at 13:00 in Rome.
fn now() -> ZonedDateTime {
    ZonedDateTime::new("2027-01-04T12:00Z".parse().unwrap(), zone::find("Rome").unwrap())
}

fn read(typed: &str) -> Result<String, BadMoment> {
    moment::read(typed, &now(), false).map(|moment| moment.wall_time.strftime("%F %R").to_string())
}

#[test]
fn a_length_of_time_needs_its_unit() {
    for (typed, seconds) in [
        ("90s", 90),
        (" 10 M ", 600),
        ("2h 30m", 9_000),
        ("2h30m", 9_000),
        ("1.5 hours", 5_400),
        ("an hour and 5 mins", 3_900),
        ("3 days", 259_200),
        ("1 month", 2_592_000),
        ("a month and 2 days", 2_764_800),
        ("in ２ minutes.", 120),
    ] {
        assert_eq!(duration::read(typed).map(|it| it.as_secs()), Some(seconds), "{typed}");
    }
    for typed in ["", "5", "0s", "-5m", "2h ago", "1 month ago", "soon", "99999999999999999999s"] {
        assert_eq!(duration::read(typed), None, "{typed}");
    }
}

#[test]
fn a_time_is_read_as_people_type_it() {
    for (meant, forms) in [
        (
            "2027-01-04 20:00",
            &[
                "20:00",
                "8pm",
                " 8 P.M. ",
                "20h",
                "20.00",
                "at 8:00 pm",
                "tonight 8pm",
                "２０：００",
                "20:00:00",
                "monday 20:00",
                "in 7h",
                "7 hours",
            ][..],
        ),
        ("2027-01-05 09:30", &["9:30", "9.30am", "tomorrow at 09:30", "9h30 tomorrow", "Tues 9:30"]),
        (
            "2027-01-08 20:00",
            &[
                "friday 8pm",
                "Fri, 20:00",
                "8pm on Friday",
                "every friday at 8pm",
                "fridays 20:00",
                "2027-01-08 20:00",
                "2027-01-08T20:00",
                "2027/1/8 8pm",
                "8 January 20:00",
                "Jan 8th, 8pm",
                "Friday 8 Jan 2027 20:00",
                "2027-01-08T19:00Z",
                "<t:1799434800:F>",
            ],
        ),
        ("2027-01-11 12:00", &["monday noon", "next mon 12pm"]),
        ("2027-01-05 00:00", &["midnight", "tonight midnight", "monday midnight"]),
        ("2027-01-11 20:30", &["next monday 20:30"]),
        (
            "2027-01-04 20:30",
            &["tonight 8:30", "every day at 20:30", "every night at 8:30", "this evening 8:30"],
        ),
        ("2027-01-05 01:00", &["tonight at 1am", "tonight 1:00", "monday night 1am", "every night at 1:00"]),
        ("2027-01-05 00:30", &["tonight 12:30", "tonight 0:30", "tonight 12:30am"]),
        ("2027-01-05 15:30", &["tomorrow afternoon 3:30"]),
        (
            "2027-09-25 20:00",
            &["25/9 20:00", "9/25 8pm", "25.09.2027 20:00", "Sept 25 8pm", "8pm sat 25 sep"],
        ),
        ("2028-01-01 09:00", &["1 jan 9am", "1/1 9:00"]),
        ("2027-01-04 15:30", &["in 2h 30m", "2h30m"]),
    ] {
        for typed in forms {
            assert_eq!(read(typed).as_deref(), Ok(meant), "{typed}");
        }
    }
}

#[test]
fn what_could_mean_two_times_or_none_says_why() {
    for (fault, forms) in [
        (BadMoment::NoTime, &["", "8", "friday", "friday 8", "2027-01-08"][..]),
        (BadMoment::AmbiguousDate, &["1/8 20:00", "08.01.2027 20:00", "1-8-27 8pm"]),
        (BadMoment::NamesAZone, &["20:00 CET", "8 PM EST", "friday 20:00 UTC+2"]),
        (BadMoment::NoTime, &["tonight 4:30", "every night at 5:00"]),
        (
            BadMoment::Interval,
            &["every 2 hours", "every 30m", "every hour", "every other friday 8pm", "every 8 jan 20:00"],
        ),
        (BadMoment::Past, &["today 12:59", "2026-12-31 20:00", "<t:1>"]),
        (BadMoment::Unreadable, &["25:00", "13pm", "2027-02-30 20:00", "thursday 8 jan 20:00", "in 2 moons"]),
    ] {
        for typed in forms {
            assert_eq!(read(typed), Err(fault), "{typed}");
        }
    }
}

#[test]
fn tonight_goes_on_after_midnight() {
    let now = ZonedDateTime::new("2027-01-05T00:30Z".parse().unwrap(), zone::find("UTC").unwrap());
    assert_eq!(moment::read("tonight at 1am", &now, false).unwrap().at.to_string(), "2027-01-05T01:00:00Z");
}

#[test]
fn a_time_can_say_that_it_repeats() {
    let typed = [
        "friday 8pm",
        "in 3 days",
        "Every day 8pm",
        "daily 9:00",
        "every Fri, 8pm",
        "fridays 7pm",
        "weekly 20:00",
    ];
    let daily = Some(Repeat::Daily);
    let weekly = Some(Repeat::Weekly);
    assert_eq!(typed.map(moment::repeat), [None, None, daily, daily, weekly, weekly, weekly]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_read_lies_ahead(typed in "([0-9]{1,5}|[ :./-]|in |am|pm|h|t|th|é|fri|jan|<t:|9999-12-31|days){0,7}") {
        if let Ok(moment) = moment::read(&typed, &now(), false) {
            prop_assert!(moment.at > now().timestamp());
        }
    }
}
