use ludus::chat::request::{Input, OptionValue};

use crate::harness::{Chat, DAY, Member, Seen, file};
use crate::party::start;
use crate::royale::{crowd, play_out};

async fn import(manager: &Member<'_>, chat: &Chat, value: OptionValue) -> Seen {
    let mut request = manager.command("/story import file:");
    let Input::Command(call) = &mut request.input else { unreachable!() };
    call.options[0].1 = value;
    chat.send(&request).await
}

async fn story_of_a_royale(chat: &Chat) -> String {
    start(&crowd(chat, 12), "/candy royale").await;
    play_out(chat).await.iter().map(Seen::markup).collect()
}

#[tokio::test]
async fn a_scene_is_added_shown_as_text_and_removed() {
    let chat = Chat::new().await;
    let [caesar, ann] = chat.members(["Caesar", "Ann"]);
    ann.run("/story add text:{1} wins effect:find").await.refused("managers");
    for (text, cause) in [
        ("{1} steals", "needs two"),
        ("{1} and {3}", "left out"),
        ("{1} {2} {3} {4} {5}", "4 entrants"),
        (&"{1}{2}".repeat(51), "300"),
    ] {
        caesar.run(&format!("/story add text:{text} effect:steal")).await.refused(cause);
    }
    let added = caesar.run("/story add text:{ 2 }  pings @everyone, **and** <@1> (Player1) effect:out").await;
    added.says("#1").says("Fudgebot pings @everyone, **and** <@1> Toffeebot").says("Fudgebot drops out");
    caesar.run("/story add text:{2} pings @everyone, **and** <@1> {1} effect:OUT").await.refused("already");
    caesar.does(&["/story add text:{1} naps effect:nothing", "/story builtin on:false"]).await;
    let story = story_of_a_royale(&chat).await;
    assert!(story.contains(r"pings \@everyone, \*\*and\*\* \<\@1>") && story.contains("naps"), "{story}");
    // The built-in scenes still serve the other effects.
    assert!(story.contains("🦝") && story.matches("💨 ").count() > 5);

    assert_eq!(caesar.suggestions("/story remove", "scene", "NAPS").await, ["2"]);
    caesar.run("/story remove scene:{1}").await.refused("2 scenes fit");
    caesar.run("/story remove scene:#1").await.says("pings");
    caesar.run("/story remove scene:1").await.refused("No scene");
    caesar.run("/story list").await.says("1 of 1,000").says("#2 nothing").says("are off");
}

#[tokio::test]
async fn no_imported_scene_is_used_before_confirm_which_may_follow_a_restart() {
    let chat = Chat::new().await;
    let [caesar, ann] = chat.members(["Caesar", "Ann"]);
    let text = "out: {1} melts\n\nwhat is this\nfind: {1} wins\nfind: nobody\nfind: {1} wins\n";
    let question =
        import(&caesar, &chat, file(text.as_bytes())).await.says("2 scenes were read").says("Left out: 3");
    let question =
        question.says("could not be read (line 3)").says("missing (line 5)").says("already here (line 6)");
    caesar.run("/story builtin on:false").await.done();
    assert!(!story_of_a_royale(&chat).await.contains("melts"));
    chat.restart_after(3_600).await;
    ann.click(&question, "Confirm").await.refused("managers");
    caesar.click(&question, "Confirm").await.says("2 scenes are in");
    caesar.click(&question, "Confirm").await.refused("already");
    assert!(story_of_a_royale(&chat).await.contains("melts"));

    let exported = caesar.run("/story export").await.message.file.unwrap().bytes;
    assert_eq!(&*exported, b"out: {1} melts\nfind: {1} wins\n");
    let clearing = caesar.run("/story clear").await.says("all 2");
    caesar.run("/story add text:{1} stays effect:lose").await.done();
    caesar.click(&clearing, "Confirm").await.says("2 scenes are gone");
    let cancelled = import(&caesar, &chat, file(&exported)).await;
    caesar.click(&cancelled, "Cancel").await.done();
    caesar.click(&cancelled, "Confirm").await.refused("cancelled");
    let again = import(&caesar, &chat, file(&exported)).await.omits("Left out");
    chat.audit().await;
    chat.wait(DAY).await;
    caesar.click(&again, "Confirm").await.refused("more than a day");
    caesar.run("/story list").await.says("1 of 1,000").says("stays");
}

#[tokio::test]
async fn a_file_past_a_limit_is_refused_or_cut_by_name() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    import(&caesar, &chat, file(&vec![b'x'; (1 << 20) + 1])).await.refused("1,024 KB");
    import(&caesar, &chat, file(&b"1\n".repeat(50_001))).await.refused("more than 50,000 lines");
    import(&caesar, &chat, file(b"")).await.refused("no scene");
    import(&caesar, &chat, file(&[0xff, 0, b'\n'].repeat(9_999))).await.refused("lines 1, 2, 3");
    let OptionValue::File(unfetched) = file(b"find: {1}") else { unreachable!() };
    let unfetched = OptionValue::File(ludus::chat::attachment::Attachment { downloader: None, ..unfetched });
    import(&caesar, &chat, unfetched).await.refused("Send it again");

    let many: String =
        (0..1_005).map(|number| format!("find: {{1}} {number} {}\n", "_".repeat(280))).collect();
    let question = import(&caesar, &chat, file(many.as_bytes())).await.says("1,000 scenes").says("5 past");
    caesar.run("/story add text:{1} was first effect:find").await.done();
    caesar.click(&question, "Confirm").await.says("999 scenes are in").says("the place of 1");
    caesar.run("/story add text:{1} is late effect:find").await.refused("Make room");
    caesar.click(&caesar.run("/story list").await, "Next").await.says("Page 2 of 100");
}

#[tokio::test]
async fn scenes_with_a_blocked_word_or_unknown_markup_are_left_out_and_counted() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.run("/mod block word:turnip").await.done();
    let text =
        "find: {1} digs up a Turnip\nfind: {1} finds a leek\nfind: {1} wins\nfind: {1} robs (Deadplayer1)";
    let question = import(&caesar, &chat, file(text.as_bytes())).await.says("2 scenes were read");
    let question = question.says("1 with a blocked word (line 1)").says("Ludus does not know (line 4)");
    caesar.run("/mod block word:leek").await.done();
    caesar.click(&question, "Confirm").await.says("1 scene is in").says("blocked after the preview: 1");
    caesar.run("/story list").await.says("1 of 1,000").says("wins");
    caesar.run("/story add text:{1} robs (Deadplayer1) effect:find").await.refused("placeholder");
}
