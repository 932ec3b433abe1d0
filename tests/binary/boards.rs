//! Boards that are hard to reach, and deadlines that outlive the process.
//!
//! A restart redraws every board that shows a deadline, so these tests use one to make the bot send unasked.

use std::time::{Duration, Instant};

use ludus::playground::permissions::{ATTACH_FILES, SEND_MESSAGES, USUAL};
use ludus::playground::{Route, Trouble};

use crate::play::{assert_says, done, finish_payday, party_lobby, plain, play_out, staked_payday};
use crate::process::eventually;
use crate::rig::{CHANNEL, Rig};

#[tokio::test]
async fn a_deleted_board_is_posted_again() {
    let rig = Rig::new().await;
    let mut bot = rig.start_in_text().await;
    let deleted = staked_payday(&rig.ann, &rig.bob).await;
    rig.discord.delete_message(deleted.id);

    rig.kill_and_restart(&mut bot).await;
    assert_ne!(finish_payday(&rig, [&rig.ann, &rig.bob]).await.id, deleted.id);
    rig.assert_sound().await;
}

#[tokio::test]
async fn after_its_token_expires_a_board_is_edited_through_the_channel() {
    let rig = Rig::new().await;
    let mut bot = rig.start_in_text().await;
    let board = staked_payday(&rig.ann, &rig.bob).await;
    rig.discord.expire_tokens();

    rig.kill_and_restart(&mut bot).await;
    let path = format!("/channels/{CHANNEL}/messages/{}", board.id);
    let edits = || rig.discord.calls(Route::Edit);
    eventually("an edit", async || edits().iter().any(|edit| edit.path == path && edit.status == Some(200)))
        .await;
    assert_eq!(finish_payday(&rig, [&rig.ann, &rig.bob]).await.id, board.id);
    assert!(rig.discord.calls(Route::Post).is_empty());
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_party_is_played_in_text_where_the_bot_may_neither_attach_nor_send() {
    let rig = Rig::new().await;
    rig.discord.set_app_permissions(USUAL & !ATTACH_FILES & !SEND_MESSAGES);
    let _bot = rig.start().await;
    let lobby = done(rig.bob.click(&party_lobby(&rig.ann).await, "Join")).await;
    done(rig.ann.click(&lobby, "Start")).await;
    play_out(&rig, &[&rig.ann, &rig.bob], "Forage", "Candy party: game over").await;

    let messages = rig.discord.messages(CHANNEL);
    let versions = messages.iter().flat_map(|message| rig.discord.history(message.id));
    assert_eq!(versions.flat_map(|version| version.files.clone()).count(), 0);
    assert!(rig.discord.calls(Route::Post).is_empty());
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_refused_picture_is_left_out() {
    let rig = Rig::new().await;
    let _bot = rig.start().await;
    let challenge = done(rig.ann.run("payday start").with("opponent", rig.bob.member.id)).await;
    let board = done(rig.bob.click(&challenge, "Accept")).await;
    eventually("a picture", async || rig.discord.message(board.id).unwrap().files.len() == 1).await;

    rig.discord.plan(Route::Callback, Trouble::Status(413), 1);
    let again = done(rig.ann.run("payday board")).await;
    assert!(again.files.is_empty() && again.button("Roll").is_some());
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_board_that_cannot_be_reached_is_given_up_until_it_is_asked_for() {
    let rig = Rig::new().await;
    let mut bot = rig.start_in_text().await;
    rig.discord.delete_message(staked_payday(&rig.ann, &rig.bob).await.id);
    rig.discord.expire_tokens();
    rig.discord.set_app_permissions(USUAL & !SEND_MESSAGES);

    rig.kill_and_restart(&mut bot).await;
    eventually("a post", async || !rig.discord.calls(Route::Post).is_empty()).await;
    rig.until_count("jobs WHERE name LIKE 'redraw%'", 0).await;
    assert_eq!(
        rig.discord.calls(Route::Post).iter().map(|post| post.status).collect::<Vec<_>>(),
        [Some(403)]
    );

    done(rig.bob.run("payday board")).await;
    finish_payday(&rig, [&rig.ann, &rig.bob]).await;
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_deadline_survives_a_restart_and_the_time_down_is_given_back() {
    const TURN: Duration = Duration::from_secs(10);
    let rig = Rig::new().await;
    let mut bot = rig.start_in_text().await;
    rig.ann.run("setup turn").with("seconds", TURN.as_secs()).await.unwrap();
    let began = Instant::now();
    let board = staked_payday(&rig.ann, &rig.bob).await;
    rig.kill(&mut bot).await;
    let most_of_the_turn_passes =
        "UPDATE tables SET deadline = deadline - 7000, clock_from = clock_from - 7000;
                                   UPDATE jobs SET due = due - 7000";
    rig.database.execute(most_of_the_turn_passes).await;
    let left = (TURN - Duration::from_secs(7)).saturating_sub(began.elapsed());

    let an_hour_passes = "UPDATE tables SET deadline = deadline - 3600000, clock_from = clock_from - 3600000;
                          UPDATE jobs SET due = due - 3600000; UPDATE clocks SET at = at - 3600000";
    rig.database.execute(an_hour_passes).await;
    let restarted = Instant::now();
    let _bot = rig.start().await;
    let nudge = rig.shown("you missed your turn").await;
    assert!(restarted.elapsed() >= left);

    let late = if plain(&board).contains("Ann's turn") { &rig.ann } else { &rig.bob };
    assert_eq!(nudge.mentions, [late.member.id]);
    assert_says(&nudge, "A move was made for you");
    assert_eq!(rig.shown(&format!("{} rolls", late.member.name)).await.id, board.id);
    rig.assert_sound().await;
}
