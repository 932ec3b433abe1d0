use ludus::chat::component::Component;
use ludus::chat::limits::{self, check_message};
use ludus::chat::reply::Message;
use ludus::chat::request::Input;
use ludus::chat::text::{escape, shorten};
use ludus::features::leaderboard::components as leaderboard;
use ludus::features::setup::stop;
use ludus::features::{help, privacy, seasons, shop, wallet};
use ludus::games::arena::components as arena;
use ludus::games::candy::components as candy;
use ludus::games::wheel::components as wheel;
use ludus::hall::components as hall;
use ludus::i18n::and_list;
use ludus::render::figures;

use crate::dispatcher::DISPATCHER;

#[test]
fn users_text_is_made_inert() {
    assert_eq!(escape("**a** _b_ `c` ||d|| ~~e~~"), r"\*\*a\*\* \_b\_ \`c\` \|\|d\|\| \~\~e\~\~");
    assert_eq!(escape("@everyone <@&1> :smile:"), r"\@everyone \<\@&1> \:smile\:");
    assert_eq!(escape("[a](https://example.com)"), r"\[a\](https\:\/\/example.com)");
    assert_eq!(escape("# x\u{202e}\\"), r"\# x\\");
    assert_eq!(escape("Zoë O'Neil-Smith #1"), "Zoë O'Neil-Smith #1");
}

#[test]
fn figures_lists_and_cuts() {
    let locale = &DISPATCHER.locale;
    assert_eq!(
        [0, 999, -1_000, i64::MIN].map(|number| locale.number(number)),
        ["0", "999", "-1,000", "-9,223,372,036,854,775,808"]
    );
    assert_eq!(
        [3, 2].map(|most| locale.show(&and_list(["A", "B", "C"].map(String::from), most))),
        ["A, B and C", "A, B and 1 more"]
    );
    assert_eq!(shorten("ab👨‍👩‍👧‍👦cd", 6), "ab…");
}

#[test]
fn figures_in_pictures_stay_short() {
    let locale = &DISPATCHER.locale;
    let amounts = [0, 1005, -9_999_999, 10_000_000, 12_399_999, 999_999_999, 1_000_000_000_000_000];
    let shown = amounts.map(|amount| figures::amount(locale, amount));
    assert_eq!(shown, ["0", "1,005", "−9,999,999", "10M", "12.3M", "999M", "1,000T"]);
    assert_eq!([2, -200].map(|change| figures::change(locale, change)), ["+2", "−200"]);
}

#[test]
fn each_limit_holds_at_its_boundary() {
    type Build = fn(usize) -> Message;
    fn x(size: usize) -> String {
        "x".repeat(size)
    }
    fn button(page: usize) -> ludus::chat::reply::Button {
        wheel::Odds { page }.button("🎲", "x")
    }
    let cases: [(usize, Build); 10] = [
        (limits::CONTENT, |n| Message::plain(x(n))),
        (limits::TITLE, |n| Message::card(0, x(n), "")),
        (limits::DESCRIPTION, |n| Message::card(0, "", x(n))),
        (limits::FIELD, |n| Message::default().field("", x(n))),
        (limits::FOOTER, |n| Message::default().footer(x(n))),
        (limits::EMBED, |n| Message::card(0, "", x(4_000)).footer(x(n - 4_000))),
        (limits::ENTRIES, |n| (0..n).fold(Message::default(), |message, _| message.field("x", "x"))),
        (limits::COMPONENTS, |n| Message::default().buttons((0..n).map(button))),
        (limits::COMPONENTS, |n| {
            (0..n).fold(Message::default(), |message, row| message.buttons([button(row)]))
        }),
        (1, |n| Message::default().buttons((0..n).map(|_| button(0)))),
    ];
    for (case, (most, build)) in cases.into_iter().enumerate() {
        assert!(
            check_message(&build(most)).is_ok() && check_message(&build(most + 1)).is_err(),
            "case {case}"
        );
    }
}

fn meaning<C: Component + std::fmt::Debug>(id: &str) -> String {
    let component = C::parse(id).unwrap_or_else(|| panic!("{id}"));
    assert_eq!(component.id(), id);
    format!("{id} => {component:?}\n")
}

/// These are on messages that were already sent. Add to the list, and never change it.
#[test]
fn released_control_ids_keep_their_meaning() {
    let meanings = [
        meaning::<hall::Run>("1:run:wheel spin"),
        meaning::<help::Help>("1:help"),
        meaning::<hall::Cancel>("1:cancel"),
        meaning::<hall::Join>("1:join:7"),
        meaning::<hall::PickLoadout>("1:pick:7").replace("PickLoadout", "PickFighter"),
        meaning::<hall::Leave>("1:leave:7"),
        meaning::<hall::Start>("1:start:7"),
        meaning::<hall::Computer>("1:computer:7"),
        // The hall hands a move's text to its game. `tests/chat/released.rs` makes each of the ten.
        meaning::<hall::Play>("1:play:7:3:roll").replace("\"roll\"", "Roll"),
        meaning::<hall::Play>("1:play:7:3:shield").replace("\"shield\"", "Shield"),
        meaning::<hall::Rematch>("1:rematch:7"),
        meaning::<hall::Verify>("1:verify:7"),
        meaning::<candy::Roster>("1:roster"),
        meaning::<candy::Event>("1:event:7:3:tough-luck"),
        meaning::<candy::Gold>("1:gold:7"),
        meaning::<candy::Finish>("1:finish:7:3"),
        meaning::<arena::Verdict>("1:verdict:2:1798180351000:kill"),
        meaning::<arena::Fighters>("1:fighters:1"),
        meaning::<arena::Armory>("1:armory:1"),
        meaning::<arena::Copy>("1:copy:55:66"),
        meaning::<wheel::SpinAgain>("1:again:4:7"),
        meaning::<wheel::Odds>("1:odds:1"),
        meaning::<shop::Buy>("1:buy:lives:66"),
        meaning::<wallet::Ledger>("1:ledger:4:1"),
        meaning::<leaderboard::Leaderboard>("1:board:candy-hosted:server:2:1")
            .replace("LeaderboardName(\"candy-hosted\")", "CandyHosted"),
        meaning::<leaderboard::PickLeaderboard>("1:boards:channel:2").replace("PickLeaderboard", "PickBoard"),
        meaning::<seasons::EndSeason>("1:season:2"),
        meaning::<seasons::KeepSeason>("1:keep"),
        meaning::<stop::Stop>("1:stop:7"),
        meaning::<privacy::Forget>("1:forget:4"),
    ];
    for (id, _) in meanings.iter().skip(1).filter_map(|line| line.split_once(" => ")) {
        assert!(is_routed(id), "{id}");
    }
    insta::assert_snapshot!(meanings.concat());
}

fn is_routed(id: &str) -> bool {
    DISPATCHER.router.target(&Input::Component { id: id.to_owned(), values: Vec::new() }).is_some()
}

#[test]
fn other_control_ids_are_not_guessed_at() {
    for id in
        ["", "1", "2:join:7", "1:join", "1:join:x", "1:join:7:8", "1:keep:1", "1:play:7:-1:roll", "1:dance"]
    {
        assert!(!is_routed(id), "{id}");
    }
}
