//! Whatever the bot has told a member is on disk, and happens once, however the process ends.

use std::fs;
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;
use ludus::playground::{APPLICATION, Member, Route, Trouble};
use serde_json::json;
use sqlx::{Connection, Executor, SqliteConnection};

use crate::play::{GRANTS, done, grant, is_try_again};
use crate::process::{eventually, succeeds};
use crate::rig::{CHANNEL, Rig, SERVER};

const BURST: u64 = 24;

#[tokio::test]
#[ignore = "takes long"]
async fn every_announced_change_is_stored_once_when_bursts_are_cut_short_by_kills() {
    let kills: u64 = std::env::var("LUDUS_TEST_KILLS").map_or(100, |count| count.parse().unwrap());
    let rig = Rig::new().await;
    let began = Instant::now();
    for round in 0..kills {
        let mut bot = rig.start().await;
        // Each request comes from a member of its own, so a reply names the change that it announces.
        let manager = |id| rig.discord.actor(&Member::new(id, "Manager").manager(), &rig.ann.channel);
        let requests = (0..BURST).map(|place| grant(&manager(100 + round * BURST + place)).into_future());
        // Six at a time, so that the kill finds some unread, some uncommitted and some unanswered.
        let answers = futures_util::stream::iter(requests).buffer_unordered(6);
        answers.take(1 + (round % (BURST - 6)) as usize).count().await;
        rig.kill(&mut bot).await;
    }

    let _bot = rig.start().await;
    let replies = rig.discord.messages(CHANNEL);
    let granted = replies.iter().filter(|reply| reply.private_to.is_none());
    let told: Vec<String> = granted.map(|reply| reply.invoked_by.as_ref().unwrap().0.to_string()).collect();
    let of_those_told = format!("members WHERE user_id IN ({})", told.join(","));
    let stored = format!("{of_those_told} AND member IN (SELECT member FROM {GRANTS})");
    assert_eq!(rig.count(&stored).await, told.len() as i64);
    // Each change enrols a member and grants to them, so a half or a repeat would show here.
    let grants = rig.count(GRANTS).await;
    assert_eq!([rig.count("members").await, rig.count("members WHERE coins = 1001").await], [grants; 2]);
    rig.assert_sound().await;
    println!("{kills} kills in {:.1?}: {} changes announced, {grants} stored", began.elapsed(), told.len());
}

/// A new or restored file has a rollback journal for a moment, as the bot switches it to write-ahead logging.
#[tokio::test]
async fn a_journal_left_by_a_kill_during_the_first_start_is_rolled_back() {
    let rig = Rig::sqlite().await;
    let mut bot = rig.start().await;
    done(grant(&rig.ann)).await;
    bot.stop().await;
    succeeds(&mut rig.ludus(&["backup", "copy.db"])).await;
    let mut writer = SqliteConnection::connect(rig.path("copy.db").to_str().unwrap()).await.unwrap();
    let spilled =
        "PRAGMA cache_size = 1; BEGIN; DELETE FROM ledger; CREATE TABLE half AS SELECT zeroblob(1000000)";
    writer.execute(spilled).await.unwrap();
    for suffix in ["", "-journal"] {
        fs::copy(rig.path(&format!("copy.db{suffix}")), rig.path(&format!("ludus.db{suffix}"))).unwrap();
    }

    rig.connections(0).await;
    let _bot = rig.start().await;
    assert_eq!(rig.count(GRANTS).await, 1);
    rig.assert_sound().await;
}

async fn requests_in_hand_finish_after(signal: &str) {
    let rig = Rig::new().await;
    let mut bot = rig.start().await;
    let lock = rig.lock_database().await;
    let in_hand = join_all((0..10).map(|_| grant(&rig.ann).into_future()));
    let (answers, signalled) = tokio::join!(biased; in_hand, async {
        // Events are read in order, so this answer shows that the bot has all ten.
        rig.zoe.run("help").await.unwrap();
        bot.signal(signal).await;
        let signalled = Instant::now();
        bot.logged("stopping").await;
        lock.release().await;
        signalled
    });
    assert_eq!(bot.exit().await.code(), Some(0));
    println!("SIG{signal}: exit after {:.2?}", signalled.elapsed());

    let granted = answers.into_iter().map(Result::unwrap).filter(|answer| !is_try_again(answer));
    assert_eq!(rig.count(GRANTS).await, granted.count() as i64);
    assert!(!rig.path("ludus.db-wal").exists());
    rig.assert_sound().await;
}

#[tokio::test]
async fn sigterm_lets_requests_in_hand_finish() {
    requests_in_hand_finish_after("TERM").await;
}

#[tokio::test]
async fn ctrl_c_lets_requests_in_hand_finish() {
    requests_in_hand_finish_after("INT").await;
}

#[tokio::test]
async fn a_reply_that_discord_sits_on_does_not_keep_the_bot_from_stopping() {
    let rig = Rig::new().await;
    let mut bot = rig.start().await;
    rig.discord.plan(Route::Callback, Trouble::Delay(Duration::from_secs(600)), 1);
    tokio::spawn(grant(&rig.ann).into_future());
    rig.until_count(GRANTS, 1).await;

    let signalled = Instant::now();
    bot.stop().await;
    println!("SIGTERM with a reply stuck: exit after {:.2?}", signalled.elapsed());
    assert!(bot.log().contains("a reply could not be sent"));
}

#[tokio::test]
async fn an_interaction_delivered_twice_is_applied_and_answered_once() {
    let rig = Rig::new().await;
    let _bot = rig.start().await;
    let repeated: FuturesUnordered<_> = (0..5).map(|_| done(grant(&rig.ann).twice())).collect();
    repeated.count().await;
    rig.ann.run("help").twice().await.unwrap();
    done(grant(&rig.ann)).await;

    assert_eq!(rig.count(GRANTS).await, 6);
    assert_eq!(rig.discord.calls(Route::Callback).len(), 7);
    rig.assert_sound().await;
}

#[tokio::test]
async fn an_interaction_delivered_again_after_a_restart_is_not_applied() {
    let rig = Rig::new().await;
    let mut bot = rig.start().await;
    let first = rig.ann.run("wheel spin").await.unwrap();
    rig.kill_and_restart(&mut bot).await;

    let user = json!({ "id": "1", "username": "ann", "discriminator": "0" });
    let again = json!({
        "id": first.id.to_string(), "application_id": APPLICATION.to_string(), "token": "again",
        "type": 2, "version": 1, "locale": "en-US", "entitlements": [], "attachment_size_limit": 1,
        "guild_id": SERVER.to_string(), "channel_id": CHANNEL.to_string(),
        "member": { "user": user, "roles": [], "deaf": false, "mute": false, "flags": 0 },
        "data": {
            "id": "1", "name": "wheel", "type": 1,
            "options": [{ "name": "spin", "type": 1, "options": [] }],
        },
    });
    rig.discord.dispatch(SERVER, "INTERACTION_CREATE", &again);
    eventually("a repeat", async || bot.log().contains(r#"outcome="repeated""#)).await;
    assert_eq!(rig.count("proofs").await, 1);
    rig.assert_sound().await;
}
