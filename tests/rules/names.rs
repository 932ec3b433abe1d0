use ludus::input::name::{BadName, Name, NotFound, completions, look_up};
use ludus::input::zone;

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
    for component in ["a\0", "\u{202e}x", "\u{1b}[31m"] {
        assert_eq!(Name::new(component), Err(BadName::Control));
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
        assert_eq!(zone::find(typed).unwrap().iana_name(), Some(zone));
    }
    assert!(
        matches!(zone::find("Europe/Roam"), Err(NotFound::Unknown { nearest, .. }) if nearest[0] == "Europe/Rome")
    );
}

#[test]
fn a_zones_abbreviation_offers_its_cities() {
    for (typed, city) in [("EST", "America/New_York"), ("ist", "Asia/Kolkata"), ("MEZ", "Europe/Berlin")] {
        let cities = zone::suggestions(typed);
        assert_eq!(cities[0], city);
        assert!(cities.iter().all(|city| zone::find(city).is_ok()));
        assert_eq!(zone::find(typed), Err(NotFound::Several { typed: typed.into(), candidates: cities }));
    }
    assert_eq!(zone::find("мск").unwrap().iana_name(), Some("Europe/Moscow"));
    assert!(!zone::suggestions("ES").contains(&"EST".to_owned()));
    assert_eq!(zone::by_key("EST").unwrap().iana_name(), Some("EST"));
}

#[test]
fn a_name_is_found_as_another_keyboard_types_it() {
    let names = ["O'Neil", "İpek", "❤️ Rex", "Jean-Luc", "Zoë", "Zoe", "がく"];
    for (typed, index) in
        [("O’Neil", 0), ("ipek", 1), ("❤ Rex", 2), ("ｊｅａｎ–luc", 3), ("ZOË", 4), ("zoe", 5)]
    {
        assert_eq!(look_up(typed, names), Ok(index));
        assert!(completions(typed, names).contains(&names[index]), "{typed}");
    }
    assert!(look_up("かく", names).is_err());
}

#[test]
fn an_offset_means_what_people_mean_and_is_shown_so() {
    for (typed, shown, minutes) in [
        ("GMT+2", "UTC+2", 120),
        ("utc −３", "UTC-3", -180),
        ("UTC+5:30", "UTC+5:30", 330),
        ("+0545", "UTC+5:45", 345),
        ("GMT-3.30", "UTC-3:30", -210),
        ("UTC+0", "UTC", 0),
    ] {
        let stored = zone::by_key(&zone::key(&zone::find(typed).unwrap())).unwrap();
        assert_eq!(
            (&*zone::label(&stored), stored.to_offset(jiff::Timestamp::UNIX_EPOCH).seconds()),
            (shown, minutes * 60)
        );
        assert_eq!(zone::suggestions(typed), [shown]);
    }
    assert_eq!(zone::label(&zone::find("Etc/GMT+2").unwrap()), "UTC-2");
    assert_eq!(zone::suggestions("São Paulo"), ["America/Sao_Paulo"]);
    assert_eq!(zone::find("São Paulo").unwrap().iana_name(), Some("America/Sao_Paulo"));
    assert!(["UTC+15", "UTC+5.5", "UTC+", "+"].iter().all(|typed| zone::find(typed).is_err()));
}

#[test]
fn a_mention_or_a_servers_emoji_reads_as_the_member_saw_it() {
    let plain = |typed| {
        ludus::chat::markup::to_plain(typed, |id| {
            ["Ann", "Bob"].get(id.parse::<usize>().ok()?).map(|it| it.to_string())
        })
    };
    assert_eq!(plain("<@0> 5, Sir <@!1> <a:gem:12>"), "Ann 5, Sir Bob :gem:");
    assert_eq!(plain("<@0> <@1><@0>"), "Ann, Bob, Ann");
    assert_eq!(plain("<@7> a<b <:x:> <"), "<@7> a<b <:x:> <");
}
