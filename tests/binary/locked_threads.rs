//! Channels in which the bot can show nothing.

use ludus::playground::{Actor, Channel, permissions};

use crate::play::{staked_payday, told};
use crate::process::eventually;
use crate::rig::{Rig, SERVER};

fn in_thread(rig: &Rig, thread: &Channel) -> [Actor; 2] {
    [&rig.bob, &rig.cy].map(|actor| rig.discord.actor(&actor.member, thread))
}

#[tokio::test]
async fn a_game_in_a_locked_thread_is_refunded_whether_or_not_the_bot_is_told() {
    for is_told in [true, false] {
        let rig = Rig::new().await;
        let mut bot = rig.start_in_text().await;
        let thread = rig.ann.channel.thread(502);
        let [bob, cy] = in_thread(&rig, &thread);
        staked_payday(&bob, &cy).await;
        rig.discord.lock_thread(&thread, is_told);
        if !is_told {
            // After a start, the bot redraws every running game.
            rig.kill_and_restart(&mut bot).await;
        }

        rig.until_count("tables WHERE running = 1", 0).await;
        assert_eq!([rig.coins(&bob).await, rig.coins(&cy).await], [1_000; 2]);
        told(rig.ann.run("mod log"), "thread was locked").await;
        told(bob.run("daily"), "thread is locked").await;
        assert_eq!(rig.coins(&bob).await, 1_000);
        rig.assert_sound().await;
    }
}

#[tokio::test]
async fn the_log_and_whatever_is_shown_later_need_a_channel_that_the_bot_can_post_in() {
    let rig = Rig::new().await;
    let _bot = rig.start_in_text().await;
    let forum = Channel::new(SERVER, 503);
    rig.discord.actor(&rig.ann.member, &forum);
    rig.discord.make_forum(&forum);
    let log_to = |channel: &Channel| rig.ann.run("setup log").with("channel", channel.id);
    told(log_to(&forum), "can't post").await;

    rig.discord.set_app_permissions(permissions::USUAL & !permissions::SEND_MESSAGES);
    told(log_to(&rig.ann.channel), "can't post").await;
    told(rig.ann.run("schedule add").with("game", "royale").with("when", "8pm"), "may not post").await;
    told(rig.ann.run("giveaway start").with("prize", "Tea").with("duration", "1h"), "may not post").await;

    rig.discord.set_app_permissions(permissions::USUAL);
    told(log_to(&rig.ann.channel), "posted").await;
    eventually("a log post", async || {
        rig.transcript(rig.ann.channel.id).concat().contains(&format!("<@{}>", rig.ann.member.id))
    })
    .await;
    rig.assert_sound().await;
}
