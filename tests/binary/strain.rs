//! The database is locked or full, a handler panics, or a server floods the bot.

use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;
use ludus::hall::MAX_WAITING_IN_A_SERVER;
use tokio::process::Command;
use tokio::time::sleep;

use crate::play::{
    GRANTS, assert_says, done, finish_payday, grant, is_try_again, leaderboard, staked_payday,
    turn_pictures_off,
};
use crate::process::{BINARY, Process, eventually, succeeds};
use crate::rig::{Rig, SERVER};

/// The stand-in takes no answer after Discord's 3 s, so every answer here came in time.
#[tokio::test]
async fn a_locked_database_gets_members_a_private_try_again_and_nothing_half_done() {
    let rig = Rig::new().await;
    let _bot = rig.start_in_text().await;
    staked_payday(&rig.ann, &rig.bob).await;

    let lock = rig.lock_database().await;
    let requests = (0..5).map(async |place| {
        sleep(place * Duration::from_millis(300)).await;
        grant(&rig.ann).await.unwrap()
    });
    let (answers, reading) = tokio::join!(join_all(requests), rig.zoe.run("leaderboard"));
    assert!(answers.iter().all(is_try_again) && reading.is_ok());
    let slowest = answers.iter().map(|answer| answer.latency).max().unwrap();
    println!("locked: the slowest answer took {slowest:.2?}");
    lock.release().await;

    done(grant(&rig.ann)).await;
    assert_eq!(rig.count(GRANTS).await, 1);
    finish_payday(&rig, [&rig.ann, &rig.bob]).await;
    rig.assert_sound().await;
}

/// Past the limit, the system refuses the bot's writes to any file, its log too.
async fn limit_file_size(bot: &Process, bytes: &str) {
    succeeds(Command::new("prlimit").arg(format!("--pid={}", bot.id())).arg(format!("--fsize={bytes}:")))
        .await;
}

#[tokio::test]
async fn a_full_disk_gets_members_a_private_try_again_until_there_is_room() {
    if Command::new("prlimit").arg("--version").output().await.is_err() {
        eprintln!("skipped: prlimit is not installed");
        return;
    }
    let rig = Rig::sqlite().await;
    // With the signal ignored, a write past the limit fails instead of ending the process.
    let bot = rig.start_as(rig.program("/bin/sh").args(["-c", "trap '' XFSZ; exec \"$0\"", BINARY])).await;
    turn_pictures_off(&rig.ann).await;
    staked_payday(&rig.ann, &rig.bob).await;

    // First with room for a few more commits, so that one is torn in the middle.
    let written = rig.path("ludus.db-wal").metadata().unwrap().len();
    limit_file_size(&bot, &(written + 100_000).to_string()).await;
    let mut granted = 0;
    while !is_try_again(&grant(&rig.ann).await.unwrap()) {
        granted += 1;
        assert!(granted < 100, "the disk never filled");
    }
    limit_file_size(&bot, "0").await;
    let answers = join_all((0..10).map(|_| grant(&rig.ann).into_future())).await;
    assert!(answers.into_iter().all(|answer| is_try_again(&answer.unwrap())));
    assert_says(&*leaderboard(&rig.ann, "coins").await, "1. Ann");
    assert_eq!(rig.count(GRANTS).await, granted);

    limit_file_size(&bot, "unlimited").await;
    done(grant(&rig.ann)).await;
    assert_eq!(rig.count(GRANTS).await, granted + 1);
    finish_payday(&rig, [&rig.ann, &rig.bob]).await;
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_handlers_panic_gets_an_apology_and_a_rollback_and_the_bot_goes_on() {
    let rig = Rig::new().await;
    let bot = rig.start_in_text().await;
    staked_payday(&rig.ann, &rig.bob).await;
    let replace = |old, new| {
        format!(r#"UPDATE tables SET state = REPLACE(state, '"to_move":{old}', '"to_move":{new}')"#)
    };
    rig.database.execute(&[replace(0, 7), replace(1, 8)].join(";")).await;
    let revision = rig.database.number("SELECT revision FROM tables").await;

    // The grants may share a commit with the request that panics.
    let (_, answer, _) =
        tokio::join!(done(grant(&rig.ann)), rig.bob.run("payday board"), done(grant(&rig.ann)));
    let answer = answer.unwrap();
    assert!(answer.is_private() && answer.text().contains("Sorry"), "{}", answer.text());
    assert!(bot.log().contains("the handler panicked"));
    assert_eq!(rig.database.number("SELECT revision FROM tables").await, revision);
    assert_eq!(rig.count(GRANTS).await, 2);

    rig.database.execute(&[replace(7, 0), replace(8, 1)].join(";")).await;
    finish_payday(&rig, [&rig.ann, &rig.bob]).await;
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_flood_is_turned_away_past_the_bound_while_a_quiet_server_is_served() {
    const FLOOD: usize = MAX_WAITING_IN_A_SERVER + 20;
    let rig = Rig::new().await;
    let bot = rig.start().await;
    // The lock lets the queue fill however fast the machine is.
    let lock = rig.lock_database().await;
    let mut flood: FuturesUnordered<_> =
        (0..FLOOD).map(|_| tokio::spawn(grant(&rig.ann).into_future())).collect();
    let first = flood.next().await.unwrap().unwrap().unwrap();
    assert!(is_try_again(&first), "{}", first.text());
    bot.logged("too many requests are waiting").await;
    lock.release().await;

    let asked = Instant::now();
    done(rig.zoe.run("daily")).await;
    let quiet = asked.elapsed();

    // A slow machine answers some of the flood late, so its outcomes are counted in the log.
    let outcomes = |outcome| {
        bot.log().matches(&format!(r#""/setup grant" server={SERVER} outcome="{outcome}""#)).count()
    };
    eventually("an outcome for each", async || outcomes("done") + outcomes("busy") == FLOOD).await;
    let served = outcomes("done");
    assert_eq!(rig.count(GRANTS).await, served as i64);
    done(grant(&rig.ann)).await;
    succeeds(&mut rig.ludus(&["audit"])).await;
    println!("flood: {served} of {FLOOD} served, the first turned away in {:.2?}", first.latency);
    println!("the quiet server was served in {quiet:.2?}");
}

#[tokio::test]
async fn many_long_exports_at_once_leave_other_servers_served() {
    let rig = Rig::new().await;
    let _bot = rig.start().await;
    done(grant(&rig.ann)).await;
    let history = "WITH RECURSIVE n (i) AS (SELECT 10 UNION ALL SELECT i + 1 FROM n WHERE i < 30000)
                   INSERT INTO ledger SELECT server, member, i, 'coins', NULL, 1, 'grant', NULL, 0, NULL FROM members, n";
    rig.database.execute(history).await;
    let exports = join_all((0..30).map(|_| rig.ann.run("privacy export").into_future()));
    let elsewhere = async {
        for _ in 0..10 {
            done(rig.zoe.run("profile")).await;
        }
    };
    tokio::join!(exports, elsewhere);
    let has_file = |message: &ludus::playground::Message| !message.files.is_empty();
    assert!(rig.discord.wait_for(rig.ann.channel.id, crate::process::TIME_LIMIT, has_file).await.is_some());
}
