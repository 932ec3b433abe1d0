use ludus::games::candy::rules::scene::{BadScene, Effect, SceneLine};
use ludus::games::candy::rules::scene_file::{read, write};
use proptest::prelude::*;

use crate::seeded;

fn shown(bytes: &[u8]) -> Vec<String> {
    let show = |(line, read): (usize, Result<SceneLine, BadScene>)| match read {
        Ok(scene) => format!("{}: {}", scene.effect, scene.text),
        Err(fault) => format!("line {line}: {fault}"),
    };
    read(bytes).unwrap().into_iter().map(show).collect()
}

#[test]
fn an_export_is_read_as_editors_and_spreadsheets_save_it() {
    let clean = ["find: {1} says \"hi\", twice: yes", "out: {1} tips {2} over"];
    let utf16: Vec<u8> =
        format!("\u{feff}{}", clean.join("\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(shown(&utf16), clean);
    for saved in [
        "\u{feff}FIND :  {1} says  \"hi\", twice: yes \r\n\r\n# old\r\nOut:{ 1 } tips (Player2) over",
        "find: {1} says \"hi\", twice: yes\rout: {1} tips {2} over\r",
        "Effect,Text\nfind,\"{1} says \"\"hi\"\", twice: yes\"\nout,{1} tips {2} over,,\n,,",
        "\"effect\";\"text\"\n\"find\";\"{1} says \"\"hi\"\", twice: yes\"\n\"out\";\"{1} tips {2} over\"",
        "effect,text,author\nfind,\"{1} says \"\"hi\"\", twice: yes\",Ann\nout,{1} tips {2} over,Bob",
        "find, {1} says \"hi\", twice: yes\nout | {1} tips {2} over",
        "text\teffect\n{1} says \"hi\", twice: yes\tfind\n{1} tips {2} over\tout",
        "\"find: {1} says \"\"hi\"\", twice: yes\"\nout: {1} tips {2} over",
    ] {
        assert_eq!(shown(saved.as_bytes()), clean, "{saved}");
    }
    assert_eq!(
        shown(b"find: {1} caf\xe9\nsing: {1}\nsteal: {1}"),
        ["line 1: encoding", "line 2: unreadable", "line 3: missing-entrant"]
    );
}

#[test]
fn only_lines_above_the_first_scene_can_be_titles() {
    assert_eq!(shown(b"```\nsep=,\nSaved: Friday\n\neffect,text\nfind,{1} wins\n```"), ["find: {1} wins"]);
    assert_eq!(shown(b"Scenes by effect\nfind: {1}\nno effect"), ["find: {1}", "line 3: unreadable"]);
}

const EVENTS: &str = "Day Events
(Player1) (hums/hums/hums/hums/hum1) to [typeD1]. [TypeA1] (is/is/are/is/are1) off key.
1

(Player2) (waves/waves/wave/wave2) (twice).
2

(Player1), (Player2), (Player3), (Player4) and (Player5) queue.
5

(Player1) lacks a count.

(Player1) drops (his/her1) hat. (He/She1) isn't glad, so (he/she1) quietly sulks by (himself/herself1).
1

(Player1) (odd/markup1).
1

Arena Events
The jelly rises.
Surviving Scenarios
(Player1) floats.
1
Fatal Scenarios
(Player1) is bounced off by (Player2) and (Player3), who wave at [typeB1].
3
Player2, Player3
Player1
(Player1) and (Player2) sink.
2
None
Player1, Player2

Endgame Events
[Players] call it a day.
It works.
It does not.
50%

Fatal Night Events
(Player1) snores too loudly.
2
Player1
Player2

(Player1) has no lists.
1";

#[test]
fn an_events_file_gives_colour_and_exits_and_names_the_rest_by_line() {
    let expected = [
        "nothing: {1} hums to themselves. They are off key.",
        "nothing: {1} waves (twice).",
        "line 8: too-many-entrants",
        "line 11: unreadable",
        "nothing: {1} drops their hat. They aren't glad, so {1} quietly sulks by themselves.",
        "line 16: markup",
        "nothing: {1} floats.",
        "out: {3} is bounced off by {1} and {2}, who wave at them.",
        "line 29: several-out",
        "line 35: endgame",
        "line 41: missing-entrant",
        "line 46: unreadable",
    ];
    assert_eq!(shown(EVENTS.as_bytes()), expected);
    assert_eq!(
        shown(format!("\u{feff}{}", EVENTS.replace('\n', " \r\n").replace("Events", "EVENTS")).as_bytes()),
        expected
    );
}

#[test]
fn a_verb_agrees_with_the_name_or_pronoun_before_it() {
    for (event, scene) in [
        (
            "(Player1) (naps/naps/naps/naps/nap1) until [typeA1] (wakes/wakes/wakes/wakes/wake1).",
            "{1} naps until they wake.",
        ),
        (
            "(Player1) (is/is/are/is/are1) sure [typeA1] never (snores/snores/snores/snore1).",
            "{1} is sure they never snore.",
        ),
        (
            "(Player1) naps. [TypeA1] wakes, and (yawns/yawns/yawns/yawns/yawn1).",
            "{1} naps. {1} wakes, and yawns.",
        ),
        ("(Player1) hums as [typeA1] pass by.", "{1} hums as they pass by."),
        (
            "(Player1) says [typeA1] is a tall (man/woman/person/thing/people1).",
            "{1} says they are a tall person.",
        ),
    ] {
        assert_eq!(shown(format!("{event}\n1").as_bytes()), [format!("nothing: {scene}")]);
    }
}

#[test]
fn unknown_markup_is_left_out_in_every_format_and_other_brackets_stay() {
    for markup in ["(Deadplayer1)", "(DeadPlayer)", "(Item2)", "[typeE1]", "[Players]", "(odd/forms1)"] {
        assert_eq!(shown(format!("(Player1) sees {markup}.\n1").as_bytes()), ["line 1: markup"]);
        assert_eq!(shown(format!("find: {{1}} sees {markup}.").as_bytes()), ["line 1: markup"]);
    }
    let plain = "find: {1} hums (24/7) to an (mp3) [twice] (round 2) (a team player)";
    assert_eq!(shown(plain.as_bytes()), [plain]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_scene_is_kept_survives_its_export(text in r#"[a-c "{}()\[\]:,;#/1-3é\t]{0,12}"#, after in r#"[a-c ":,;0-9]{0,6}"#) {
        let text = ludus::games::candy::rules::simulator_markup::with_entrants(&format!("{text}{{1}}{after}"));
        if let Ok(scene) = text.and_then(|text| SceneLine::new(Effect::Lose, &text)) {
            prop_assert_eq!(read(write([&scene]).as_bytes()).unwrap(), [(1, Ok(scene))]);
        }
    }

    #[test]
    fn any_file_gives_only_valid_scenes(lines in prop::collection::vec(r"(\(Player[0-9]\)|\{[0-9]\}|\(he/she1\)|\[typeé1\]|[(\[)\]é:,/ ]|find|None|Player1|[0-9]| Events){0,5}", 0..12)) {
        for scene in read(lines.join("\n").as_bytes()).unwrap().into_iter().filter_map(|(_, read)| read.ok()) {
            prop_assert_eq!(SceneLine::new(scene.effect, &scene.text), Ok(scene));
        }
    }
}
