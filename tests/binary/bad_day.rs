//! Whole tournaments and parties under Discord's limits and an outage, by members who act only on what they see.

use std::time::Duration;

use crate::process::eventually;
use futures_util::future::join_all;
use jiff::Timestamp;
use ludus::playground::{Actor, Channel, Conditions, Member, Message, Outage};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::time::sleep;

use crate::delivery::count_of;
use crate::play::{done, plain};
use crate::rig::{Rig, SERVER};

const TURN: Duration = Duration::from_secs(10);
const RUNNING: &str = "tables WHERE running = 1";

/// Returns the players of a game that has just started in a channel of its own.
async fn start(
    rig: &Rig,
    channel: u64,
    players: u64,
    open: impl Fn(&Actor) -> ludus::playground::Action,
) -> Vec<Actor> {
    let seat =
        |n| rig.discord.actor(&Member::new(channel + n, format!("P{n}x")), &Channel::new(SERVER, channel));
    let players: Vec<Actor> = (0..players).map(seat).collect();
    let lobby = done(open(&players[0])).await;
    for player in &players[1..] {
        done(player.click(&lobby, "Join")).await;
    }
    done(players[0].click(&lobby, "Start")).await;
    players
}

/// Answers each version of a board that waits for this player, once.
async fn play(rig: &Rig, player: &Actor, button: &str, waits_for: impl Fn(&Message) -> bool) {
    let mut answered = Vec::new();
    while rig.count(RUNNING).await > 0 {
        let is_new = |board: &Message| {
            waits_for(board)
                && board.button(button).is_some_and(|control| !answered.contains(&control.custom_id))
        };
        if let Some(board) = rig.discord.wait_for(player.channel.id, Duration::from_secs(1), is_new).await {
            answered.push(board.button(button).unwrap().custom_id);
            // In the outage the click is heard and not answered.
            player.click(&board, button).await.ok();
        }
    }
}

/// Makes the boards that Discord has not taken an hour older, and waits until the bot has dealt with their deadlines.
async fn outlast_the_turn(rig: &Rig) {
    const UNSEEN: &str = "tables WHERE redraw_pending_since IS NOT NULL";
    eventually("boards that Discord has refused", async || {
        count_of(rig, 502) >= 5 && rig.count(UNSEEN).await > 0
    })
    .await;
    let an_hour_passes = format!(
        "BEGIN;
         UPDATE jobs SET due = due - 3600000 WHERE name IN (SELECT 'deadline:' || game FROM {UNSEEN});
         UPDATE tables SET deadline = deadline - 3600000, clock_from = clock_from - 3600000,
                           redraw_pending_since = redraw_pending_since - 3600000
         WHERE redraw_pending_since IS NOT NULL;
         COMMIT"
    );
    rig.database.execute(&an_hour_passes).await;
    rig.until_count(&format!("tables WHERE deadline < {}", Timestamp::now().as_millisecond()), 0).await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn every_message_ends_up_current_and_nobody_misses_a_turn_that_they_could_not_see() {
    let seed = std::env::var("LUDUS_SEED").map_or(1, |seed| seed.parse().unwrap());
    let rig = Rig::new().await;
    let _bot = rig.start_in_text().await;
    rig.ann.run("setup turn").with("seconds", TURN.as_secs()).await.unwrap();
    let entrants = start(&rig, 700, 6, |host| host.run("tournament start").with("game", "payday")).await;
    let guests = start(&rig, 800, 8, |host| host.run("candy party").with("rounds", 8)).await;
    rig.discord.set_conditions(Conditions::realistic(seed));

    let rolling = entrants.iter().map(|player| {
        play(&rig, player, "Roll", move |board| {
            plain(board).contains(&format!("{}'s turn", player.member.name))
        })
    });
    let foraging = guests.iter().map(|player| play(&rig, player, "Forage", |_| true));
    let outage = async {
        sleep(Duration::from_millis(ChaCha8Rng::seed_from_u64(seed).random_range(500..4_000))).await;
        rig.discord
            .set_conditions(Conditions { outage: Some(Outage::Status(502)), ..Conditions::realistic(seed) });
        outlast_the_turn(&rig).await;
        rig.discord.set_conditions(Conditions::realistic(seed));
    };
    tokio::join!(join_all(rolling), join_all(foraging), outage);
    rig.until_count("jobs", 0).await;

    for message in [700, 800].into_iter().flat_map(|channel| rig.discord.messages(channel)) {
        assert!(
            ["Roll", "Forage", "Join"].iter().all(|label| message.button(label).is_none()),
            "{}",
            plain(&message)
        );
        let versions = rig.discord.history(message.id);
        assert!(
            versions.iter().all(|version| !plain(version).contains("missed")),
            "seed {seed}: {}",
            plain(&message)
        );
    }
    assert!(count_of(&rig, 502) > 0 && count_of(&rig, 429) <= 5);
    assert!(rig.discord.take_faults().iter().all(|fault| fault.contains("no answer within 3 s")));
    rig.assert_sound().await;
}
