//! Other bots' files, and spreadsheets as people save them.

use std::io::{self, Read};

use ludus::features::imports::files::ColumnHints;
use ludus::features::imports::rules::figure::{BadRate, Figure};
use ludus::features::imports::rules::plan::{Conversion, ImportPlan};
use ludus::features::imports::rules::source::BadSource;
use ludus::features::imports::{files, view};
use ludus::rules::ids::ServerId;
use ludus::rules::wallet::TOP;
use proptest::prelude::*;

use crate::dispatcher::DISPATCHER;
use crate::seeded;

const SERVER: ServerId = ServerId(700_000_000_000_000_007);
const FIRST_ID: i64 = 810_000_000_000_000_000;

/// `§1` to `§9` stand for ids, and `¶` for the server's.
fn spelled_out(file: &str) -> String {
    file.replace('§', &(FIRST_ID / 10).to_string()).replace('¶', &SERVER.to_string())
}

fn plan_of(file: &[u8], conversion: Conversion) -> Result<ImportPlan, BadSource> {
    plan_with(file, conversion, &hints(None, None))
}

fn hints(currency: Option<&str>, column: Option<&str>) -> ColumnHints {
    let headings = view::headings(&DISPATCHER.registry.languages);
    ColumnHints { headings, currency: currency.map(str::to_owned), column: column.map(str::to_owned) }
}

fn plan_with(file: impl Read, conversion: Conversion, hints: &ColumnHints) -> Result<ImportPlan, BadSource> {
    let source = files::read(file, SERVER, hints)?;
    ImportPlan::new(source.entries, source.remarks, conversion)
}

fn told(fault: &BadSource) -> String {
    DISPATCHER.locale.say(&view::bad_source(fault, SERVER, str::to_owned))
}

fn plan(file: &str) -> ImportPlan {
    plan_of(spelled_out(file).as_bytes(), Conversion::default())
        .unwrap_or_else(|fault| panic!("{fault:?}: {file}"))
}

fn coins(plan: &ImportPlan) -> Vec<(i64, i64)> {
    plan.coins.iter().map(|(user, coins)| (user.0 - FIRST_ID, *coins)).collect()
}

fn remarks(plan: &ImportPlan) -> Vec<String> {
    plan.remarks.0.iter().map(|(remark, occurrences)| format!("{remark} {}", occurrences.count)).collect()
}

#[test]
fn a_sheet_reads_the_same_however_it_is_saved() {
    let clean = plan("user_id,balance\n§1,1250\n§2,40\n");
    assert_eq!(coins(&clean), [(1, 1_250), (2, 40)]);
    for file in [
        "§1,1250\n§2,40",
        "1250\t§1\r40\t§2\r",
        "\u{feff}USER ID;Balance\r\n\r\n§1;1.250\r\n;\r\n§2;40\r\n",
        "sep=;\nOur bank, as of Friday\n\nRank;Name;Discord ID;Cash;Bank;Total\n1;Doe, J;§1;0;1 250;1 250,00\n2;B;§2;40;0;40",
        "Export of,¶\nid,coins\n§1,\"1,250\"\n§2, 40 \n,1290",
        "[Bank]\nname,member,Balance (gems),level\n\"A\nB\",<@§1>,\"$1,250.00\",3\nC,'§2,40 🪙,4",
        "Nutzer-ID;Guthaben\n§1;1'250\n§2;40\nSumme;1290",
        "Участник\tБаланс\n=\"§1\"\t1\u{a0}250\n§2\t4E+1",
        "id,balance\n§1,1250,\n§2,40,",
        "id;gems\n§1;1.250 Gems\n§2;40,-",
        "guild id,user id,xp\n¶,§1,1250\n§9,§3,7\n¶,§2,40",
        "id,balance\n§1,1250\n§2,40\n§1,1250\n§3,0\n§4,",
    ] {
        let read = plan(file);
        assert_eq!((coins(&read), &read.fingerprint), (coins(&clean), &clean.fingerprint), "{file}");
    }
    let wide = spelled_out("\u{feff}id\tbalance\r\n§1\t1250\r\n§2\t40\r\n");
    let wide: Vec<u8> = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(plan_of(&wide, Conversion::default()), Ok(clean));
}

#[test]
fn what_is_ambiguous_is_refused_by_its_row() {
    for (file, refusal) in [
        (
            "Bank\r\n\r\nid,balance\r\n§1,5\r\n\r\n1.2E+18,7",
            "row 6: a spreadsheet has rounded the id “1.2E+18”",
        ),
        ("810000000000001000,1\n810000000000002000,2", "row 1: a spreadsheet has rounded"),
        ("id,balance\n§1,5\n81000000000,7", "row 3: “81000000000” is not a user id"),
        ("id,balance\n§1.0,5", "row 2: a spreadsheet has rounded"),
        ("id,balance\n§1,1.250", "row 2: “1.250” could have a thousands separator"),
        ("id;balance\n§1;1,5\n§2;1.5\n§3;1.250", "row 4: “1.250” could have"),
        ("id,balance\n§1,1,250", "row 2: the balance “1” seems to run on"),
        ("id,balance,note\n§1,9,250,", "row 2: the balance “9” seems to run on"),
        ("id,balance,\n§1,9,250", "row 2: the balance “9” seems to run on"),
        (
            "id,name,balance\r§1,Ann,5\r§2,Agent, 47,9000",
            "row 3: the row that starts with “810000000000000002” has more",
        ),
        ("id,name,balance\n§1,Ann,5\n§2,Agent, 47,", "row 3: the row that starts with"),
        ("name,id,balance\nAnn,§1,5\nDoe, J,§2,6", "row 3: the row that starts with “Doe” has more cells"),
        ("server id,id,balance\n¶,§1,5\n9.87E+17,§2,5", "row 3: a spreadsheet has rounded the id “9.87E+17”"),
        ("server id,id,balance\n700000000000000000,§1,5", "row 2: a spreadsheet has rounded"),
        ("server id,id,balance\nOurs,§1,5", "row 2: “Ours” is not a server id"),
        ("server id,id,balance\n§9,§1,5", "no balances for this server"),
        ("id;level;gems\n§1;3;1200 gems", "the columns level and gems. Name the right one"),
        ("id;level;gems\n§1;3;1.2k", "the columns level and gems"),
        ("id,balance\n§1,5 million", "is not a number"),
        (r#"{"§1": {"wallet": 90}}"#, "Save that as a CSV file"),
        (r#"["§1", 90]"#, "Save that as a CSV file"),
        (r#"[{"user_id": 8.1e17, "total": 5}]"#, "row 1: a spreadsheet has rounded"),
        ("id,balance\n§1,lots", "row 2: “lots” is not a number"),
        ("id,balance\n§1,\"12,34,5\"", "is not a number"),
        ("id,balance\n§1,5\n§1,6", "row 3: the id “810000000000000001” came earlier"),
        ("id,balance,name\n§1,5,\"Ann\n§2,6,Bob", "row 2: the quotation mark before “Ann”"),
        ("id,cash,bank\n§1,5,6", "Row 1: the balances could be in any of the columns cash and bank"),
        ("1,§1,5", "the columns 1 and 3"),
        ("a,b,coins\n§1,§2,5", "the user ids could be in any of the columns a and b"),
        ("name,balance\nAnn,5", "no column of user ids"),
        ("", "no column of user ids"),
        ("id,name\n§1,Ann", "no column of balances"),
        ("PK\u{3}\u{4}", "Save the sheet as CSV"),
        ("SQLite format 3\0", "ludus import"),
        ("{\n\"users\": [", "from line 2"),
        ("{\"a\": 1}", "neither Red's bank nor"),
        (r#"{"384734293238749": {"MEMBER": {"1": {}}}}"#, "no balances for this server"),
        (r#"[{"user_id": "§1", "total": "NaN"}]"#, "810000000000000001: “NaN” is not a number"),
    ] {
        let fault = plan_of(spelled_out(file).as_bytes(), Conversion::default()).unwrap_err();
        let told = told(&fault);
        assert!(told.contains(refusal), "{file}: {told}");
    }
}

#[test]
fn a_dash_of_any_kind_on_either_side_is_a_debt() {
    for debt in ["-100", "–100", "—100", "−100", "100-", "100 –", "$100.00-", "(100)", "- 100", "–100 coins"]
    {
        let plan = plan(&format!("id;balance\n§1;{debt}"));
        assert_eq!((coins(&plan), remarks(&plan)), (vec![], vec!["debt 1".to_owned()]), "{debt}");
    }
}

#[test]
fn the_manager_or_the_currencys_name_picks_among_columns() {
    let sheet = "id;level;gems\n§1;3;1200 gems\n§2;4;1 gem";
    let read = |file: &str, currency, column| {
        let plan = plan_with(spelled_out(file).as_bytes(), Conversion::default(), &hints(currency, column));
        plan.map(|plan| coins(&plan)).map_err(|fault| told(&fault))
    };
    for (currency, column) in [(Some("Gems"), None), (None, Some(" GEMS ")), (None, Some("3"))] {
        assert_eq!(read(sheet, currency, column), Ok(vec![(1, 1_200), (2, 1)]));
    }
    assert_eq!(read(sheet, Some("gems"), Some("level")), Ok(vec![(1, 3), (2, 4)]));
    for column in ["gold", "id", "4"] {
        assert!(read(sheet, None, Some(column)).unwrap_err().contains("one of these: level and gems"));
    }
    assert!(read("§1,Ann,5\n§2,Agent, 47,9000", None, Some("3")).unwrap_err().contains("row 2"));
    assert!(read("[]", None, Some("cash")).unwrap_err().contains("only with a CSV file"));
}

/// Repeats its bytes for ever.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Ok(buffer.iter_mut().zip(&mut self.0).map(|(place, byte)| *place = byte).count())
    }
}

#[test]
fn a_file_past_a_limit_is_refused_long_before_its_end() {
    for (start, repeated, refusal) in [
        ("", "1\n", "no column of user ids"),
        ("", ",", "more than 1,000 columns"),
        ("id,balance\n§1,", "9", "row 2: the row that starts with “810000000000000001” has more than 64 KB"),
        ("id,balance\n§1,\"5\n", "810000000000000002,6\n", "row 2: the quotation mark before “5”"),
        ("id,balance\n§1,5\n", ",x\n", "more than 1,000,000 balances"),
        ("[", r#"{"a":0},"#, "neither Red's bank"),
        (r#"{"a":"#, "[", "neither Red's bank"),
        (r#"{""#, r#"\""#, "neither Red's bank"),
    ] {
        let start = spelled_out(start);
        let mut file = start.as_bytes().chain(Endless(repeated.bytes().cycle())).take(4 << 20);
        let told = told(&plan_with(&mut file, Conversion::default(), &hints(None, None)).unwrap_err());
        assert!(told.contains(refusal) && file.limit() > 0, "{start}{repeated}: {told}");
    }
}

#[test]
fn a_columns_other_figures_say_what_a_mark_is() {
    assert_eq!(coins(&plan("§1,1.250\n§2,7.5")), [(1, 1), (2, 7)]);
    assert_eq!(coins(&plan("§1,1.250\n§2,2.000.000")), [(1, 1_250), (2, 2_000_000)]);
    assert_eq!(coins(&plan("§1;1,250\n§2;12,34,567")), [(1, 1_250), (2, 1_234_567)]);
}

#[test]
fn reds_bank_gives_this_servers_balances_or_the_bot_wide_ones() {
    let bank = r#""MEMBER": {"¶": {"§1": {"balance": 9223372036854775807}, "§2": {"balance": 7.5}, "§3": {}},
                            "1": {"§1": {"balance": 3}}}, "USER": {"§4": {"balance": 999999999999999}}"#;
    let own = plan(&format!(r#"{{"384734293238749": {{{bank}}}}}"#));
    assert_eq!(coins(&own), [(1, TOP), (2, 7)]);
    assert_eq!(remarks(&own), ["topped 1", "rounded 1", "no-balance 1"]);
    let wide = plan(&format!(r#"{{"384734293238749": {{"GLOBAL": {{"is_global": true}}, {bank}}}}}"#));
    assert_eq!(coins(&wide), [(4, TOP - 1)]);
}

#[test]
fn a_leaderboard_gives_its_totals_at_a_rate_and_up_to_a_cap() {
    let users = r#"[{"user_id": "§1", "cash": 1, "total": 905}, {"user_id": "§2", "total": -4},
                    {"user_id": "§3", "total": "Infinity"}, {"user_id": "§4", "total": 9}, {"user_id": "§5", "total": 2000}]"#;
    assert_eq!(remarks(&plan(users)), ["debt 1", "infinite 1"]);
    let conversion = Conversion { rate: Figure::read_rate("0,1").unwrap(), cap: Some(100) };
    let paged = plan_of(spelled_out(&format!(r#"{{"users": {users}}}"#)).as_bytes(), conversion).unwrap();
    assert_eq!(coins(&paged), [(1, 90), (3, 100), (5, 100)]);
    assert_eq!(remarks(&paged), ["capped 2", "rounded 1", "zero 1", "debt 1"]);
    assert_eq!(paged.fingerprint, plan(users).fingerprint);
}

#[test]
fn a_rate_is_exact_or_refused() {
    for (typed, rate) in
        [(" 2 ", "2"), (".5", "0.5"), ("0,001", "0.001"), ("1.2500", "1.25"), ("1000000", "1000000")]
    {
        assert_eq!(Figure::read_rate(typed).map(|it| it.written('.')).as_deref(), Ok(rate));
    }
    for typed in ["", "0", "-1", "inf", "NaN", "10%", "1/2", "0.0000001", "1000001", "two"] {
        assert_eq!(Figure::read_rate(typed), Err(BadRate::Unreadable), "{typed}");
    }
    assert_eq!(Figure::read_rate("1,000"), Err(BadRate::Ambiguous));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_file_gives_more_than_the_top_balance(file in "(§[1-3]|[-,;\t\n\".e ]|[0-9]{1,40}|id|total|\\PC){0,20}") {
        let plan = plan_of(spelled_out(&file).as_bytes(), Conversion { rate: Figure::whole(1_000_000), cap: None });
        prop_assert!(plan.iter().flat_map(|plan| &plan.coins).all(|(_, coins)| (1..=TOP).contains(coins)));
    }
}
