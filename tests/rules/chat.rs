use ludus::chat::limits::{self, check_message};
use ludus::chat::reply::Message;
use ludus::chat::text::{escape, figure, list, shorten};
use ludus::views::action::Action;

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
    assert_eq!([0, 999, -1_000, i64::MIN].map(figure), ["0", "999", "-1,000", "-9,223,372,036,854,775,808"]);
    assert_eq!(
        [3, 2].map(|most| list(["A", "B", "C"].map(String::from), most)),
        ["A, B and C", "A, B and 1 more"]
    );
    assert_eq!(shorten("ab👨‍👩‍👧‍👦cd", 6), "ab…");
}

#[test]
fn each_limit_holds_at_its_boundary() {
    type Build = fn(usize) -> Message;
    fn x(size: usize) -> String {
        "x".repeat(size)
    }
    fn button(page: usize) -> ludus::chat::reply::Button {
        Action::Odds { page }.button("🎲", "x")
    }
    let cases: [(usize, Build); 10] = [
        (limits::CONTENT, |n| Message::plain(x(n))),
        (limits::TITLE, |n| Message::card(0, x(n), "")),
        (limits::DESCRIPTION, |n| Message::card(0, "", x(n))),
        (limits::FIELD, |n| Message::default().field("", x(n))),
        (limits::FOOTER, |n| Message::default().footer(x(n))),
        (limits::EMBED, |n| Message::card(0, "", x(4_000)).footer(x(n - 4_000))),
        (limits::ENTRIES, |n| (0..n).fold(Message::default(), |message, _| message.field("x", "x"))),
        (limits::CONTROLS, |n| Message::default().buttons((0..n).map(button))),
        (limits::CONTROLS, |n| {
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

/// These are on messages that were already sent. Add to the list, and never change it.
#[test]
fn released_control_ids_keep_their_meaning() {
    let released = "1:run:wheel spin|1:help|1:cancel|1:join:7|1:pick:7|1:leave:7|1:start:7|1:computer:7|1:play:7:3:roll|\
        1:play:7:3:shield|1:resign:7|1:rematch:7|1:verify:7|1:roster|1:event:7:3:tough-luck|1:gold:7|1:finish:7:3|\
        1:verdict:2:1798180351000:kill|1:fighters:1|1:armory:1|1:copy:55:66|1:again:4:7|1:odds:1|1:buy:lives:66|1:ledger:4:1|\
        1:board:candy-hosted:server:2:1|1:boards:channel:2|1:season:2|1:keep|1:stop:7|1:forget:4";
    let meanings = released.split('|').map(|id| {
        let action = Action::parse(id).unwrap_or_else(|| panic!("{id}"));
        assert_eq!(action.id(), id);
        format!("{id} => {action:?}\n")
    });
    insta::assert_snapshot!(meanings.collect::<String>());
}

#[test]
fn other_control_ids_are_not_guessed_at() {
    for id in ["", "1", "2:join:7", "1:join", "1:join:x", "1:join:7:8", "1:play:7:-1:roll", "1:dance"] {
        assert_eq!(Action::parse(id), None, "{id}");
    }
}
