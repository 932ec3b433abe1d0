use ludus::games::candy::rules::roster::{BadRoster, Fault, parse};
use ludus::rules::name::BadName;

fn read(typed: &str) -> String {
    let entries = parse(typed).unwrap_or_else(|error| panic!("{typed:?}: {error:?}"));
    entries.iter().map(|entry| format!("{}={}", entry.name, entry.candy)).collect::<Vec<_>>().join("|")
}

#[test]
fn these_rosters_are_all_the_same() {
    for typed in [
        "Batman 5, KatnissEverdeen 4",
        "Batman:5; Katniss Everdeen=4",
        "Batman 5\nKatniss Everdeen 4",
        "\u{feff}Batman\t5\r\n\r\nKatniss  Everdeen : 4\r\n",
        "Batman 5 KatnissEverdeen 4",
        "Batman 5 Katniss Everdeen 4",
        "Batman: 5 KatnissEverdeen =4",
        "Batman - 5，KatnissEverdeen\u{a0}4",
        "Batman,5\nKatnissEverdeen,4",
        "Batman 5,KatnissEverdeen 4",
    ] {
        for trailing in ["", ",", ";", " , ", "\n"] {
            assert_eq!(read(&format!("{typed}{trailing}")), "Batman=5|Katniss Everdeen=4", "{typed:?}");
        }
    }
}

#[test]
fn names_and_amounts_are_read_as_meant() {
    for (typed, meant) in [
        ("Ann, Bob 3", "Ann=10|Bob=3"),
        ("peterParker, R2D2 7", "peter Parker=10|R2D2=7"),
        ("Jack 1, jack 2", "Jack=1|jack=2"),
        ("Ann 1,000,000, Bob 1,500", "Ann=1000000|Bob=1500"),
        ("Agent 47: 5, Re:Zero 2", "Agent 47=5|Re:Zero=2"),
        ("[a](https://example.com) 5, ```", "[a](https://example.com)=5|```=10"),
    ] {
        assert_eq!(read(typed), meant);
    }
}

#[test]
fn a_bad_entry_is_quoted() {
    for (typed, entry, fault) in [
        ("Ann 1, Batman 5 Katniss", "Batman 5 Katniss", Fault::Ambiguous),
        ("Agent 47 5", "Agent 47 5", Fault::Ambiguous),
        ("5 Batman", "5 Batman", Fault::Ambiguous),
        ("Ann, Bob, 5", "5", Fault::Ambiguous),
        ("Ann\t1, 5", "5", Fault::Ambiguous),
        ("Ann 0", "Ann 0", Fault::Candy),
        ("Ann -5", "Ann -5", Fault::Candy),
        ("Ann 1.5", "Ann 1.5", Fault::Candy),
        ("Ann 1000001", "Ann 1000001", Fault::Candy),
        ("Ann 99999999999999999999", "Ann 99999999999999999999", Fault::Candy),
        ("Ann:five", "Ann:five", Fault::Candy),
        ("Ann: five", "Ann: five", Fault::Candy),
        ("PeterParker 1, Peter Parker 2", "Peter Parker", Fault::Repeated),
        ("\u{200b} 5", "\u{200b} 5", Fault::Name(BadName::Invisible)),
    ] {
        assert_eq!(parse(typed), Err(BadRoster::Entry { typed: entry.to_owned(), fault }), "{typed:?}");
    }
}

#[test]
fn a_roster_has_one_to_twenty_players() {
    let players = |count| (0..count).map(|n| format!("P{n},")).collect::<String>();
    assert_eq!(parse(" ,; "), Err(BadRoster::Empty));
    assert_eq!(parse(&players(20)).map(|roster| roster.len()), Ok(20));
    assert_eq!(parse(&players(21)), Err(BadRoster::TooMany));
}
