//! Discord's REST API limits, fails, stalls and drops connections.

use std::time::Duration;

use ludus::playground::{Message, Route, Trouble};

use crate::play::{GRANTS, SPINS, STAKES, assert_says, done, grant, party_lobby, plain};
use crate::process::eventually;
use crate::rig::{CHANNEL, Rig};

const WAIT: Duration = Duration::from_secs(1);
const TROUBLES: [Trouble; 4] =
    [Trouble::RateLimit(WAIT), Trouble::Status(503), Trouble::DropBefore, Trouble::DropAfter];

fn assert_waited_as_told(rig: &Rig, route: Route) {
    let calls = rig.discord.calls(route);
    let limited = calls.iter().position(|call| call.status == Some(429)).unwrap();
    assert!(calls[limited + 1].at - calls[limited].at >= WAIT);
}

/// How many guests each version of a lobby has listed.
fn head_counts(rig: &Rig, lobby: &Message) -> Vec<u32> {
    let count = |text: String| text.split_once("In so far, ")?.1.chars().next()?.to_digit(10);
    rig.discord.history(lobby.id).iter().map(|version| count(plain(version)).unwrap()).collect()
}

#[tokio::test]
async fn a_first_response_is_sent_again_and_its_change_is_not() {
    let rig = Rig::new().await;
    let _bot = rig.start().await;
    for (grants, trouble) in (1..).zip(TROUBLES) {
        rig.discord.plan(Route::Callback, trouble, 1);
        done(grant(&rig.ann)).await;
        eventually("two tries", async || rig.discord.calls(Route::Callback).len() == 2 * grants).await;
        assert_eq!((rig.count(GRANTS).await, rig.transcript(CHANNEL).len()), (grants as i64, grants));
    }
    assert_waited_as_told(&rig, Route::Callback);
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_click_in_trouble_never_overwrites_the_next_clicks_board() {
    for trouble in TROUBLES.into_iter().chain([Trouble::Delay(WAIT)]) {
        let rig = Rig::new().await;
        let _bot = rig.start().await;
        let lobby = party_lobby(&rig.ann).await;
        rig.discord.plan(Route::Callback, trouble, 1);
        tokio::join!(done(rig.bob.click(&lobby, "Join")), async {
            rig.until_count(STAKES, 2).await;
            done(rig.cy.click(&lobby, "Join")).await
        });

        rig.shown("In so far, 3").await;
        assert_eq!(head_counts(&rig, &lobby), [1, 2, 3], "after {trouble:?}");
        assert_eq!(rig.count(STAKES).await, 3);
        rig.assert_sound().await;
    }
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_redraw_in_trouble_never_overwrites_a_later_clicks_board() {
    for trouble in TROUBLES.into_iter().chain([Trouble::Delay(2 * WAIT)]) {
        let rig = Rig::new().await;
        let mut bot = rig.start().await;
        let lobby = party_lobby(&rig.ann).await;
        rig.discord.plan(Route::Edit, trouble, 1);
        rig.kill_and_restart(&mut bot).await;
        let redraws = "jobs WHERE name LIKE 'redraw%'";
        let has_tried = async || !rig.discord.calls(Route::Edit).is_empty();
        let is_trying = async || rig.count(&format!("{redraws} AND attempts > 0")).await == 1;
        eventually("a redraw", async || is_trying().await || has_tried().await).await;

        done(rig.bob.click(&lobby, "Join")).await;
        rig.until_count(redraws, 0).await;
        rig.shown("In so far, 2").await;
        let counts = head_counts(&rig, &lobby);
        assert!(counts.is_sorted(), "{counts:?} after {trouble:?}");
        rig.assert_sound().await;
    }
}

#[tokio::test]
async fn a_board_whose_first_response_never_gets_through_is_edited_through_the_channel() {
    let rig = Rig::new().await;
    let _bot = rig.start().await;
    let lobby = party_lobby(&rig.ann).await;
    rig.discord.plan(Route::Callback, Trouble::Status(502), usize::MAX);
    assert!(rig.bob.click(&lobby, "Join").await.is_err());

    assert_eq!(rig.shown("In so far, 2").await.id, lobby.id);
    assert_eq!(rig.count(STAKES).await, 2);
    rig.discord.take_faults();
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_spins_edits_arrive_in_order_through_every_trouble() {
    let rig = Rig::new().await;
    let _bot = rig.start_in_text().await;
    TROUBLES.into_iter().for_each(|trouble| rig.discord.plan(Route::Edit, trouble, 1));
    let opening = done(rig.ann.run("wheel spin")).await;
    rig.until_count("jobs", 0).await;

    let mut frames = rig.discord.history(opening.id);
    frames.dedup_by_key(|frame| frame.text());
    let expected = ["spins the wheel", "Round it goes", "It is slowing", "Tick", "The wheel has stopped"];
    assert_eq!(frames.len(), expected.len());
    frames.iter().zip(expected).for_each(|(frame, text)| assert_says(frame, text));
    assert_waited_as_told(&rig, Route::Edit);
    assert_eq!(rig.count(SPINS).await, 1);
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_post_appears_once_through_every_trouble() {
    let rig = Rig::new().await;
    let mut bot = rig.start().await;
    rig.discord.delete_message(party_lobby(&rig.ann).await.id);
    rig.discord.expire_tokens();
    TROUBLES.into_iter().for_each(|trouble| rig.discord.plan(Route::Post, trouble, 1));
    rig.kill_and_restart(&mut bot).await;

    eventually("a post", async || rig.discord.calls(Route::Post).len() == TROUBLES.len() + 1).await;
    assert_eq!(rig.transcript(CHANNEL).len(), 1);
    assert_waited_as_told(&rig, Route::Post);
    done(rig.bob.click(&rig.shown("In so far, 1").await, "Join")).await;
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_partys_next_round_is_followed_up_until_it_arrives() {
    let rig = Rig::new().await;
    let _bot = rig.start_in_text().await;
    let lobby = done(rig.bob.click(&party_lobby(&rig.ann).await, "Join")).await;
    done(rig.ann.click(&lobby, "Start")).await;
    let round = rig.shown("Round 1 of 3").await;
    TROUBLES.into_iter().take(3).for_each(|trouble| rig.discord.plan(Route::FollowUp, trouble, 1));
    done(rig.ann.click(&round, "Forage")).await;
    done(rig.bob.click(&round, "Forage")).await;

    rig.shown("Round 2 of 3").await;
    assert_waited_as_told(&rig, Route::FollowUp);
    rig.assert_sound().await;
}
