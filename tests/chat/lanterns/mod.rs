//! Moves with a payload, private views, the crowd, rounds by the clock, hostless lobbies and events.

pub mod game;

use std::sync::Arc;

use ludus::hall::{Context, Dispatcher, Error, Feature, Result, Status};
use ludus::rules::event::Event;
use ludus::rules::tags::Reason;
use ludus::rules::wallet::Item;

use crate::database::Database;
use crate::harness::Chat;
use crate::{party, payday};

async fn with(feature: Feature) -> Chat {
    let dispatcher = Dispatcher::new(ludus::registry::features().into_iter().chain([feature])).unwrap();
    Chat::of(Arc::new(dispatcher), Database::any().await, 0).await
}

#[tokio::test]
async fn rounds_advance_by_the_clock_alone_and_nobody_misses_a_turn() {
    let chat = with(game::feature()).await;
    let players = chat.members(["Ann", "Bob"]);
    let first = party::start(&players, "/lanterns start stake:50").await.says("Round 1");
    players[1].click(&first, "Pour 4").await.says("Round 1: [0, 4]");
    chat.wait(14).await;
    chat.restart_after(600).await;
    chat.newest().says("Round 1");
    chat.wait(1).await;
    chat.newest().says("Round 2: [0, 4]");
    assert_eq!(chat.current(&first).says("Round 1 is closed").buttons().count(), 0);
    players[0].click(&first, "Pour 6").await.refused("Round 1 has closed");
    chat.wait(30).await;
    chat.newest().says("Bob wins").says("Bob takes 100 coins");
    assert!(chat.public().iter().all(|seen| !seen.text().contains("missed")));
    chat.audit().await;
}

#[tokio::test]
async fn a_seat_has_a_private_view_and_the_crowd_has_its_own_moves() {
    let chat = with(game::feature()).await;
    let players = chat.members(["Ann", "Bob"]);
    let [eve, dan] = chat.members(["Eve", "Dan"]);
    let [ann, bob] = &players;
    let board = party::start(&players, "/lanterns start").await;
    assert_eq!(board.message.rows.len(), 4);
    ann.click(&board, "Pour 5").await.done();
    ann.click(&board, "Pour 2").await.refused("buttons under the game");
    assert!(ann.click(&board, "My oil").await.says("1 oil").is_private);
    bob.click(&board, "My oil").await.says("6 oil");
    eve.click(&board, "My oil").await.refused("not playing");

    eve.click(&board, "Pour 1").await.refused("not playing");
    bob.click(&board, "Fan 2").await.refused("buttons under the game");
    for (fan, flames) in [(&eve, "[5, 1]"), (&eve, "[5, 1]"), (&dan, "[5, 2]")] {
        fan.click(&board, "Fan 2").await.says(flames);
    }
}

#[tokio::test]
async fn a_job_opens_a_lobby_that_has_no_host_and_starts_by_itself() {
    let chat = with(game::feature()).await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    ann.run("/lanterns night").await.done();
    chat.wait(60).await;
    let lobby = chat.newest().says("starts by itself").says("0 of 4");
    ann.click(&lobby, "Join").await.done();
    ann.click(&lobby, "Start").await.refused("managers");
    ann.click(&lobby, "Leave").await.says("0 of 4");
    chat.jump(1);
    chat.at_once(&[ann.press(&lobby, "Join"), bob.press(&lobby, "Join")]).await;
    chat.wait(300).await;
    chat.newest().says("Round 1").says("20 coins");
    chat.wait(60).await;
    chat.audit().await;
}

#[tokio::test]
async fn a_hostless_lobby_with_too_few_lapses_and_refunds() {
    let chat = with(game::feature()).await;
    let ann = chat.member("Ann");
    ann.run("/lanterns night").await.done();
    chat.wait(60).await;
    let lobby = ann.click(&chat.newest(), "Join").await;
    assert_eq!(ann.coins().await, 990);
    chat.wait(300).await;
    chat.current(&lobby).says("Too few");
    assert_eq!(ann.coins().await, 1_000);
}

async fn pay_a_life_for_a_win_or_a_spin(cx: &mut Context, event: &Event) -> Result<()> {
    let tx = &mut cx.tx;
    let members = match event {
        Event::Finished(finish) => {
            finish.finishers.iter().filter(|it| it.won).map(|it| it.member.key).collect()
        }
        Event::Achieved { member, milestone, .. } if milestone.as_str() == "spin" => vec![*member],
        _ => Vec::new(),
    };
    for member in members {
        tx.gain(member, Item::Lives, 1_000, Reason::new("quest"), None).await?;
    }
    Ok(())
}

#[tokio::test]
async fn a_listener_hears_every_game_and_no_game_knows_it() {
    let chat = with(Feature::new("listener").listener(pay_a_life_for_a_win_or_a_spin)).await;
    let [ann, bob, cat] = chat.members(["Ann", "Bob", "Cat"]);
    payday::begin(&ann, &bob, "").await;
    bob.run("/payday resign").await.done();
    cat.run("/wheel spin").await.done();
    assert_eq!(
        [ann.has("Lives").await, bob.has("Lives").await, cat.has("Lives").await / 1_000],
        [1_000, 0, 1]
    );
    chat.audit().await;
}

async fn fail(_: &mut Context, _: &Event) -> Result<()> {
    Err(Error::Bug("deaf".into()))
}

#[tokio::test]
async fn a_listener_that_fails_takes_the_whole_request_back() {
    let chat = with(Feature::new("listener").listener(fail)).await;
    let ann = chat.member("Ann");
    assert_eq!(ann.run("/wheel spin").await.status, Status::Failed);
    assert_eq!(
        chat.database.number("SELECT (SELECT COUNT(*) FROM ledger) + (SELECT COUNT(*) FROM proofs)").await,
        0
    );
}
