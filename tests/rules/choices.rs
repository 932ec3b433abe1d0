use ludus::input::choices;
use proptest::prelude::*;

use crate::dialects::speaking;
use crate::seeded;

fn read(language: &str, typed: &str) -> String {
    choices::read(typed, speaking(language)).join("¦")
}

#[test]
fn these_lists_are_all_the_same() {
    for typed in [
        "pea soup, fried rice",
        "pea soup;fried rice;",
        "pea soup | fried rice",
        "pea soup|fried rice",
        "pea soup / fried rice",
        "pea soup/fried rice",
        "pea soup or fried rice",
        "pea soup OR fried rice",
        "pea soup and fried rice",
        "pea soup, or fried rice",
        "pea soup - fried rice",
        "\"pea soup\" \"fried rice\"",
        "“pea soup”, « fried rice »",
        "- pea soup - fried rice",
        "-pea soup -fried rice",
        "• pea soup • fried rice",
        "1. pea soup 2. fried rice",
        "1.pea soup, 2.fried rice",
        "(1) pea soup (2) fried rice",
        "1 - pea soup 2 - fried rice",
        "pea soup\r\nfried rice\r\n",
        "pea soup\tfried rice",
        "pea soup\t5 fried rice\t4",
        "pea soup 5 fried rice 4",
        "1\tpea soup 2\tfried rice",
        "pea\tsoup fried\trice",
        "pea\tsoup\nfried\trice",
        "Name\tVotes pea soup\t5 fried rice\t4",
        "Name,Votes\npea soup,5\nfried rice,4",
    ] {
        assert_eq!(read("en", typed), "pea soup¦fried rice", "{typed:?}");
    }
}

#[test]
fn a_weaker_separator_stays_in_its_choice() {
    for (typed, meant) in [
        ("Ox Fox Elk", "Ox¦Fox¦Elk"),
        ("Ann, Bob and Cy", "Ann¦Bob¦Cy"),
        ("Ann, Bob, & Cy", "Ann¦Bob¦Cy"),
        ("Tom and Jerry, Ann and Bob", "Tom and Jerry¦Ann and Bob"),
        ("soup or fish and chips", "soup¦fish and chips"),
        ("soup, \"fish and chips\"", "soup¦fish and chips"),
        ("Lee, Ann | Ray, Bob", "Lee, Ann¦Ray, Bob"),
        ("1. Lee, Ann 2. Ray, Bob", "Lee, Ann¦Ray, Bob"),
        ("AC/DC, Jay-Z", "AC/DC¦Jay-Z"),
        ("\"AC/DC\" Queen", "AC/DC¦Queen"),
        ("Ann, 7, Bob, 8", "Ann¦7¦Bob¦8"),
        ("101,102,103", "101¦102¦103"),
        ("98,99,100,101", "98¦99¦100¦101"),
        ("1,000 coins, 2,000 coins", "1,000 coins¦2,000 coins"),
        ("1 day, 2 days", "1 day¦2 days"),
        ("1.5 2.5", "1.5¦2.5"),
        ("1/8 2/8", "1/8¦2/8"),
        ("Team 1 Team 2", "Team 1¦Team 2"),
        ("さくら、たろう", "さくら¦たろう"),
        ("Ox", "Ox"),
        (" , ", ""),
    ] {
        assert_eq!(read("en", typed), meant, "{typed:?}");
    }
}

#[test]
fn and_and_or_are_read_in_every_language() {
    for (language, and, or) in [
        ("de", "und", "oder"),
        ("es", "y", "o"),
        ("fr", "et", "ou"),
        ("pt-BR", "e", "ou"),
        ("ru", "и", "или"),
    ] {
        assert_eq!(read(language, &format!("Ann, Bob {and} Cy")), "Ann¦Bob¦Cy");
        assert_eq!(read(language, &format!("Ann Lee {or} Bob")), "Ann Lee¦Bob");
    }
    assert_eq!(read("es", "sopa, arroz con pollo"), "sopa¦arroz con pollo");
    assert_eq!(read("es", "X Y Z"), "X¦Y¦Z");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_choice_is_empty(typed in "([-,|/\"«»\t\n (.]|1|2|000|é|、|and|or){0,12}") {
        prop_assert!(choices::read(&typed, speaking("en")).iter().all(|choice| !choice.trim().is_empty()));
    }
}
