use ludus::rules::name::{BadName, Name, NotFound, completions, look_up};
use ludus::rules::zones;

#[test]
fn a_name_is_tidied_before_it_is_measured() {
    assert_eq!(Name::new("  Zoe\u{308} \t the  Bold ").unwrap().as_str(), "Zoë the Bold");
    assert!(Name::new(&"e\u{301}".repeat(32)).is_ok());
    assert!(Name::new("👨‍👩‍👧‍👦").is_ok());
}

#[test]
fn what_is_no_name() {
    assert_eq!(Name::new("  "), Err(BadName::Empty));
    assert_eq!(Name::new(&"x".repeat(33)), Err(BadName::TooLong));
    for control in ["a\0", "\u{202e}x", "\u{1b}[31m"] {
        assert_eq!(Name::new(control), Err(BadName::Control));
    }
    for invisible in ["\u{200b}", "\u{3164}", "\u{2800}\u{fe0f}"] {
        assert_eq!(Name::new(invisible), Err(BadName::Invisible));
    }
}

#[test]
fn a_look_up_takes_the_exact_match_then_the_only_alike_one() {
    let names = ["Jack", "jack", "Iron Maß"];
    assert_eq!(look_up("jack", names), Ok(1));
    assert_eq!(look_up(" IRONMASS ", names), Ok(2));
    assert_eq!(
        look_up("JACK", names),
        Err(NotFound::Several { typed: "JACK".into(), candidates: vec!["Jack".into(), "jack".into()] })
    );
    assert!(
        matches!(look_up("Irn Mas", names), Err(NotFound::Unknown { nearest, .. }) if nearest[0] == "Iron Maß")
    );
}

#[test]
fn completions_put_names_that_start_with_the_text_first() {
    assert_eq!(completions("RA", ["Vera", "Mage", "Ranger"]), ["Ranger", "Vera"]);
}

#[test]
fn time_zones_are_found_as_people_name_them() {
    for (typed, zone) in [
        ("Europe/Rome", "Europe/Rome"),
        (" america/new york ", "America/New_York"),
        ("tokyo", "Asia/Tokyo"),
        ("utc", "UTC"),
        ("UTC+2", "Etc/GMT-2"),
        ("GMT -05:00", "Etc/GMT+5"),
    ] {
        assert_eq!(zones::find(typed).unwrap().iana_name(), Some(zone));
    }
    assert!(
        matches!(zones::find("Europe/Roam"), Err(NotFound::Unknown { nearest, .. }) if nearest[0] == "Europe/Rome")
    );
}
