use ludus::games::candy::rules::roster::{BadRoster, Fault, parse};
use ludus::input::name::BadName;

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
        "1. Batman 5\n2. Katniss Everdeen 4",
        "1) Batman: 5, 2) Katniss Everdeen: 4",
        "1 - Batman 5\n2 - Katniss Everdeen 4",
        "1. Batman 5 2. Katniss Everdeen 4",
        "1\tBatman\t5\n2\tKatniss Everdeen\t4",
        "- Batman - 5 - Katniss Everdeen - 4",
        "Batman 5 | Katniss Everdeen 4",
        "- Batman - 5\n• Katniss Everdeen 4",
        "Name,Candy\r\nBatman,5\r\nKatniss Everdeen,4",
        "Wer\tBonbons\nBatman\t5\nKatniss Everdeen\t4",
        "Players:\nBatman 5\nKatniss Everdeen 4",
        "\"Name\";\"Candy\"\n\"Batman\";5\n“Katniss Everdeen”;\"4\"",
        "Batman 5 and Katniss Everdeen 4",
        "Batman 5, & Katniss Everdeen 4",
        "Batman：５，Katniss Everdeen＝४",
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
        ("1. Ann\n2) Bob\n- Cat", "Ann=10|Bob=10|Cat=10"),
        ("1 - Ann\n2 - Bob", "Ann=10|Bob=10"),
        ("1: Ann 2: Bob", "Ann=10|Bob=10"),
        ("Ann\tBob\tCat", "Ann=10|Bob=10|Cat=10"),
        ("Ann\t+;", "Ann +=10"),
        ("Ann\t5\tBob\t4", "Ann=5|Bob=4"),
        ("Ann, Bob\nCat 5", "Ann=10|Bob=10|Cat=5"),
        ("\"Smith, Ann\",5\n\"Agent 47\",4", "Smith, Ann=5|Agent 47=4"),
        ("\"Big\" Jim 5, Tom and Jerry 4", "\"Big\" Jim=5|Tom and Jerry=4"),
        ("さくら　５、たろう　４", "さくら=5|たろう=4"),
        ("علي ٥، سارة ٤", "علي=5|سارة=4"),
        ("Ann １，０００、Bob ١٬٥٠٠", "Ann=1000|Bob=1500"),
        ("Ann 1k, Bob 2.5K Cat 1m", "Ann=1000|Bob=2500|Cat=1000000"),
        ("Sony 4K 5, 3M", "Sony 4K=5|3M=10"),
        ("Player 1: 10, Player 2: 10", "Player 1=10|Player 2=10"),
        (":gem: 5, Ann :gem:, Bob :gem:: 4", ":gem:=5|Ann :gem:=10|Bob :gem:=4"),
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
        ("5 - Batman\n4 - Katniss", "5 - Batman", Fault::Ambiguous),
        ("Ann, Bob, 5", "5", Fault::Ambiguous),
        ("Ann\t1, 5", "5", Fault::Ambiguous),
        ("Ann 0", "Ann 0", Fault::Candy),
        ("Ann -5", "Ann -5", Fault::Candy),
        ("Ann 1.5", "Ann 1.5", Fault::Candy),
        ("Ann 1000001", "Ann 1000001", Fault::Candy),
        ("Ann 99999999999999999999", "Ann 99999999999999999999", Fault::Candy),
        ("Ann:five", "Ann:five", Fault::Candy),
        ("Ann: five", "Ann: five", Fault::Candy),
        ("Ann 2m", "Ann 2m", Fault::Candy),
        ("Ann 1.2345k", "Ann 1.2345k", Fault::Candy),
        ("Rex, Rex\u{200b}", "Rex\u{200b}", Fault::Repeated),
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
