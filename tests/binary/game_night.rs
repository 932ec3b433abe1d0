//! Crowds, files, threads and nights, over the wire.

use std::time::Duration;

use futures_util::future::join_all;
use ludus::playground::{Actor, Channel, Conditions, Member, Route, permissions};
use tokio::time::sleep;

use crate::play::{done, told};
use crate::process::eventually;
use crate::rig::{CHANNEL, Rig, SERVER};

fn crowd(rig: &Rig, size: u64) -> Vec<Actor> {
    (0..size)
        .map(|n| rig.discord.actor(&Member::new(100 + n, format!("P{n}x")), &Channel::new(SERVER, CHANNEL)))
        .collect()
}

/// An unoptimised build gets a smaller crowd.
#[tokio::test]
#[ignore = "takes long"]
async fn a_crowd_on_a_slow_discord_is_answered_and_charged_once_and_its_lobby_ends_up_right() {
    const SIZE: u64 = 80;
    let rig = Rig::new().await;
    let mut bot = rig.start_in_text().await;
    let lobby = done(rig.ann.run("candy royale").with("stake", 10)).await;
    rig.discord.set_conditions(Conditions::realistic(1));
    let members = crowd(&rig, SIZE);
    let lobby = &lobby;
    let join = async |(order, member): (u64, &Actor)| {
        sleep(Duration::from_millis(order * 100)).await;
        member.click(lobby, "Join").twice().await.unwrap();
    };
    join_all((0..).zip(&members).map(join)).await;
    rig.shown("81 of 500").await;
    assert_eq!(rig.count("members WHERE coins = 990").await, 81);

    done(rig.ann.click(lobby, "Start")).await;
    rig.kill_and_restart(&mut bot).await;
    rig.shown("Round 1 · 54 players left").await;
    rig.kill_and_restart(&mut bot).await;
    let question = told(rig.ann.run("setup stop"), "Cancel 1 game").await;
    told(rig.ann.click(&question, "Confirm"), "Cancelled").await;
    rig.shown("refunded").await;
    assert_eq!(rig.count("members WHERE coins = 1000").await, 81);
    assert!(rig.discord.calls(Route::Any).iter().all(|call| call.status != Some(429)));
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_file_is_fetched_and_confirmed_after_a_kill_and_too_large_a_one_is_not() {
    let rig = Rig::new().await;
    let mut bot = rig.start().await;
    let import = |bytes: Vec<u8>| rig.ann.run("story import").with_file("file", "scenes.txt", bytes);
    assert!(import(vec![b'x'; 2 << 20]).await.unwrap().text().contains("2,048 KB"));
    let understated = import(vec![b'x'; 2 << 20]).altered(|interaction| {
        let files = interaction["data"]["resolved"]["attachments"].as_object_mut().unwrap();
        files.values_mut().for_each(|file| file["size"] = 9.into());
    });
    assert!(understated.await.unwrap().text().contains("did not hand that file over"));
    let question = told(import(b"find: {1} is lucky\n".to_vec()), "1 scene was read").await;
    rig.kill_and_restart(&mut bot).await;
    told(rig.ann.click(&question, "Confirm"), "1 scene is in").await;
    let exported = told(rig.ann.run("story export"), "scene").await;
    assert_eq!(rig.discord.download(&exported.files[0]).unwrap(), "find: {1} is lucky\n");
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_match_is_played_in_a_thread_that_is_linked_and_then_archived() {
    let rig = Rig::new().await;
    rig.discord.set_app_permissions(permissions::USUAL | permissions::CREATE_THREADS);
    let _bot = rig.start_in_text().await;
    let entrants = crowd(&rig, 9);
    let lobby = done(entrants[0].run("tournament start").with("game", "payday")).await;
    for entrant in &entrants[1..] {
        done(entrant.click(&lobby, "Join")).await;
    }
    done(entrants[0].click(&lobby, "Start")).await;
    eventually("four threads", async || rig.discord.threads().len() == 4).await;
    let (thread, _) = rig.discord.threads().remove(0);
    let board = rig.shown_in(thread.id, "match is ready").await;
    rig.shown(&format!("<#{}>", thread.id)).await;
    let quitter = entrants.iter().find(|entrant| entrant.member.id == board.mentions[0]).unwrap();
    told(rig.discord.actor(&quitter.member, &thread).run("tournament leave"), "withdrawn").await;
    rig.shown_in(thread.id, "resigns").await;
    eventually("an archived thread", async || rig.discord.threads()[0].1).await;
    assert!(rig.transcript(CHANNEL).iter().all(|text| !text.contains("match is ready")));
    rig.assert_sound().await;
}

async fn a_night_opens_once(rig: &Rig) {
    told(
        rig.ann
            .run("schedule add")
            .with("game", "royale")
            .with("when", "in 2s")
            .with("starts", "2s")
            .with("ping", 9),
        "is planned",
    )
    .await;
    let lobby = rig.shown("0 of 500").await;
    assert_eq!(lobby.role_mentions, [9]);
    rig.shown("Too few").await;
    assert_eq!((rig.count("tables").await, rig.count("nights").await), (1, 0));
    assert_eq!(
        rig.discord.messages(CHANNEL).iter().filter(|message| message.private_to.is_none()).count(),
        1
    );
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_night_opens_with_no_interaction_and_mentions_its_role() {
    let rig = Rig::new().await;
    let _bot = rig.start().await;
    a_night_opens_once(&rig).await;
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server in LUDUS_TEST_POSTGRES"]
async fn two_processes_open_a_night_once() {
    let rig = Rig::postgres().await;
    let _bots = [rig.start().await, rig.launch(&mut rig.ludus(&[]))];
    rig.connections(2).await;
    a_night_opens_once(&rig).await;
}
