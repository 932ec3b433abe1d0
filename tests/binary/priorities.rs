//! Deadlines, boards and results don't wait behind roles and log posts.

use std::time::Duration;

use ludus::playground::{Conditions, Member, Route, Trouble};

use crate::play::{done, grant, told};
use crate::process::eventually;
use crate::rig::{CHANNEL, Rig};
use crate::roles::{VIP, buy_vip, owner};

/// Longer than a test waits for anything.
const STUCK: Trouble = Trouble::Delay(Duration::from_secs(120));

#[tokio::test]
async fn a_lobby_starts_while_more_roles_are_stuck_than_a_server_has_workers() {
    let rig = Rig::new().await;
    let _bot = rig.start_in_text().await;
    told(owner(&rig).run("rewards add").with("name", "VIP").with("role", VIP).with("price", 1), "saved")
        .await;
    rig.discord.plan(Route::Role, STUCK, 1_000);
    for id in 100..160 {
        buy_vip(&rig.discord.actor(&Member::new(id, "Buyer"), &rig.ann.channel)).await;
    }

    done(rig.ann.run("candy royale").with("starts", "1s")).await;
    rig.shown("6 enter").await;
    assert_eq!(rig.count("awards WHERE state = 'giving'").await, 60);
}

#[tokio::test]
async fn a_board_is_posted_before_the_log_that_shares_its_channel() {
    let rig = Rig::new().await;
    let _bot = rig.start_in_text().await;
    rig.discord.set_conditions(Conditions { has_rate_limits: true, ..Conditions::default() });
    told(rig.ann.run("setup log").with("channel", CHANNEL), "posted").await;
    for _ in 0..60 {
        done(grant(&rig.ann)).await;
    }
    told(rig.ann.run("schedule add").with("game", "royale").with("when", "in 1s"), "Candy Royale").await;

    rig.shown("It starts").await;
    assert!(rig.discord.calls(Route::Post).len() < 20);
    assert!(rig.discord.calls(Route::Post).iter().all(|call| call.status == Some(200)));
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn an_old_messages_limit_holds_up_no_other_message() {
    let rig = Rig::new().await;
    let mut bot = rig.start_in_text().await;
    let card = done(rig.ann.run("giveaway start").with("prize", "Tea").with("duration", "2h")).await;
    rig.until_count("jobs WHERE name LIKE 'show-giveaway:%'", 0).await;
    let other = done(rig.ann.run("giveaway start").with("prize", "Pie").with("duration", "2h")).await;
    rig.until_count("jobs WHERE name LIKE 'show-giveaway:%'", 0).await;
    // With the tokens gone, both cards are edited through their channel.
    rig.database
        .execute("UPDATE giveaways SET state = REPLACE(state, '\"issued\":\"20', '\"issued\":\"19')")
        .await;
    rig.kill_and_restart(&mut bot).await;

    rig.discord.plan(Route::Edit, Trouble::OldMessageLimit(Duration::from_secs(600)), 1);
    told(rig.bob.click(&card, "Enter"), "You are in").await;
    eventually("the refusal", async || {
        rig.discord.calls(Route::Edit).iter().any(|it| it.status == Some(429))
    })
    .await;
    told(rig.bob.click(&other, "Enter"), "You are in").await;
    assert_eq!(rig.shown("so far: 1").await.id, other.id);
    rig.assert_sound().await;
}
