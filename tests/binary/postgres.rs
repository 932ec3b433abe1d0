//! What only PostgreSQL has: moving to and from it, and several processes.

use std::fs;
use std::time::Instant;

use futures_util::future::join_all;
use ludus::playground::{Action, Channel, Conditions, Member, Route};
use ludus::store::MIGRATIONS;

use crate::gateway::IDENTIFY_GAP;
use crate::play::{
    GRANTS, SPINS, STAKES, assert_says, done, finish_payday, grant, leaderboard, party_lobby, plain,
    play_out, staked_payday, turn_pictures_off,
};
use crate::process::{eventually, fails, succeeds};
use crate::rig::{Rig, SERVER};

const FRAMES_OF_A_SPIN: usize = 4;

#[tokio::test]
#[ignore = "needs a PostgreSQL server in LUDUS_TEST_POSTGRES"]
async fn running_games_are_moved_to_postgres_and_back_and_played_on() {
    let rig = Rig::postgres().await;
    let ann = &rig.ann;
    let bob = &rig.bob;
    let postgres = &*rig.database.url;
    let on = |url: &str, arguments: &[&str]| {
        let mut command = rig.ludus(arguments);
        command.env("DATABASE_URL", url);
        command
    };
    let standings = async || {
        let boards = ["coins", "wheel", "payday", "arena"];
        join_all(boards.map(async |board| plain(&*leaderboard(ann, board).await))).await
    };
    let mut bot = rig.start_as(&mut on("first.db", &[])).await;
    turn_pictures_off(ann).await;
    done(ann.run("caesar legion")).await;
    done(ann.run("prizes preset").with("name", "classic")).await;
    done(ann.run("wheel spin")).await;
    let lobby = done(bob.click(&party_lobby(ann).await, "Join")).await;
    staked_payday(ann, bob).await;
    let before = standings().await;
    bot.stop().await;

    let source = fs::read(rig.path("first.db")).unwrap();
    let progress = succeeds(&mut on("first.db", &["move", postgres])).await;
    assert!(progress.contains("members: 2 of 2 rows"), "{progress}");
    fails(&mut on("first.db", &["move", postgres]), "already holds data").await;
    fails(&mut on(postgres, &["move", "first.db"]), "already holds data").await;
    assert!(fs::read(rig.path("first.db")).unwrap() == source);

    rig.connections(0).await;
    bot = rig.start().await;
    assert_eq!(standings().await, before);
    finish_payday(&rig, [ann, bob]).await;
    done(ann.click(&lobby, "Start")).await;
    let before = standings().await;
    rig.kill(&mut bot).await;

    let ledger = rig.count("ledger").await;
    succeeds(&mut on(postgres, &["move", "sqlite://second.db"])).await;
    let _bot = rig.start_as(&mut on("second.db", &[])).await;
    assert_eq!(standings().await, before);
    play_out(&rig, &[ann, bob], "Forage", "Candy party: game over").await;
    rig.shown("The wheel has stopped").await;
    succeeds(&mut on("second.db", &["audit"])).await;
    assert_eq!((rig.count("ledger").await, rig.count("tables WHERE running = 1").await), (ledger, 1));
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server in LUDUS_TEST_POSTGRES"]
async fn doctor_and_audit_work_and_backups_are_left_to_postgres_own_tools() {
    let rig = Rig::postgres().await;
    assert!(succeeds(&mut rig.ludus(&["doctor"])).await.contains("will be set up"));
    let _bot = rig.start().await;
    done(grant(&rig.ann)).await;
    assert!(succeeds(&mut rig.ludus(&["doctor"])).await.contains("passes the audit"));
    fails(&mut rig.ludus(&["backup", "copy.db"]), "pg_dump").await;
    fails(&mut rig.ludus(&["restore", "copy.db"]), "pg_restore").await;
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server in LUDUS_TEST_POSTGRES"]
async fn of_two_processes_on_two_shards_one_is_killed_in_a_game_and_comes_back() {
    let rig = Rig::postgres().await;
    let launch = |shards| rig.launch(rig.ludus(&[]).env("LUDUS_SHARDS", shards));
    let began = Instant::now();
    let _first = launch("0/2");
    let mut second = launch("1/2");
    rig.ready().await;
    let yan = rig.discord.actor(&Member::new(5, "Yan"), &rig.zoe.channel);
    for manager in [&rig.ann, &rig.zoe] {
        turn_pictures_off(manager).await;
        done(manager.run("wheel spin")).await;
    }
    rig.until_count("jobs", 0).await;
    assert_eq!(rig.discord.calls(Route::Edit).len(), 2 * FRAMES_OF_A_SPIN);

    staked_payday(&rig.zoe, &yan).await;
    second.kill().await;
    rig.connections(1).await;
    done(grant(&rig.ann)).await;
    let _second = launch("1/2");
    rig.ready().await;
    finish_payday(&rig, [&rig.zoe, &yan]).await;

    // A loaded machine can delay an identify, so each is measured from the start and not from the one before.
    let identifies = rig.discord.identifies();
    assert_eq!(identifies.len(), 3);
    assert!((0..).zip(&identifies).all(|(place, identify)| identify.at - began >= place * IDENTIFY_GAP));
    println!("identifies apart: {:.2?}", [1, 2].map(|place| identifies[place].at - identifies[place - 1].at));
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server in LUDUS_TEST_POSTGRES"]
async fn two_processes_that_start_together_on_one_shard_apply_everything_once() {
    let rig = Rig::postgres().await;
    let [mut old, new] = [(); 2].map(|()| rig.launch(&mut rig.ludus(&[])));
    rig.connections(2).await;
    rig.ready().await;
    assert_eq!(rig.count("_sqlx_migrations").await, MIGRATIONS.len() as i64);

    turn_pictures_off(&rig.ann).await;
    join_all((0..10).map(|_| done(grant(&rig.ann)))).await;
    let repeats = || (old.log() + new.log().as_str()).matches(r#"outcome="repeated""#).count();
    eventually("a repeat of each", async || repeats() == 11).await;
    done(rig.ann.run("wheel spin")).await;
    rig.until_count("jobs", 0).await;
    assert_eq!((rig.count(GRANTS).await, rig.count(SPINS).await), (10, 1));
    assert_eq!(rig.discord.calls(Route::Edit).len(), FRAMES_OF_A_SPIN);

    staked_payday(&rig.ann, &rig.bob).await;
    old.stop().await;
    finish_payday(&rig, [&rig.ann, &rig.bob]).await;
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server in LUDUS_TEST_POSTGRES"]
async fn with_two_processes_and_a_slow_discord_every_lobby_ends_on_its_newest_board() {
    let rig = Rig::postgres().await;
    let _both = [(); 2].map(|()| rig.launch(&mut rig.ludus(&[])));
    rig.connections(2).await;
    rig.ready().await;
    turn_pictures_off(&rig.ann).await;
    rig.discord.set_conditions(Conditions::realistic(1));
    let fill = async |channel: u64| {
        let guest =
            |n| rig.discord.actor(&Member::new(channel + n, format!("G{n}")), &Channel::new(SERVER, channel));
        let lobby = done(guest(0).run("candy party")).await;
        join_all((1..6).map(|n| done(guest(n).click(&lobby, "Join")))).await;
        lobby.id
    };
    let mut lobbies = Vec::new();
    for number in 1..=15 {
        lobbies.push(fill(1_000 * number).await);
    }
    rig.until_count("jobs WHERE name LIKE 'redraw%'", 0).await;
    lobbies.into_iter().for_each(|id| assert_says(&rig.discord.message(id).unwrap(), "In so far, 6"));
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server in LUDUS_TEST_POSTGRES"]
async fn a_transaction_that_stalls_gets_a_private_note_and_then_its_outcome() {
    let rig = Rig::postgres().await;
    let _bot = rig.start_in_text().await;
    let stall = "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(3); RETURN NULL; END';
                 CREATE TRIGGER stall AFTER INSERT ON interactions EXECUTE FUNCTION stall()";
    rig.database.execute(stall).await;
    let outcome = async |action: Action| {
        let answer = action.await.unwrap();
        assert!(answer.is_private() && answer.text().contains("longer than usual"), "{}", answer.text());
        let note = || rig.discord.message(answer.message.id).unwrap();
        eventually("the outcome", async || note().edits > 0).await;
        note()
    };

    assert_says(&*outcome(grant(&rig.ann)).await, "1,001");
    assert_says(&*outcome(rig.ann.run("candy party").with("stake", 10)).await, "went through");
    let lobby = rig.shown("In so far, 1").await;
    assert_eq!(lobby.private_to, None);
    assert_says(&*outcome(rig.bob.click(&lobby, "Join")).await, "went through");
    assert_eq!(rig.shown("In so far, 2").await.id, lobby.id);
    assert_eq!((rig.count(GRANTS).await, rig.count(STAKES).await), (1, 2));
    rig.assert_sound().await;
}
