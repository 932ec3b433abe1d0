//! The career under double clicks, stale buttons, restarts and managers' interventions.

use serde_json::Value;

use crate::career::{go_to, stars_of_the_first};
use crate::harness::{Chat, DAY};

#[tokio::test]
async fn two_home_screens_start_one_bout() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let homes = [ann.run("/fight").await, ann.run("/fight").await];
    let boards = chat.at_once(&homes.each_ref().map(|home| ann.press(home, "Fight"))).await;
    assert_eq!(boards[0].text(), boards[1].text());
    ann.click(&boards[0], "Home").await.says("left: 4").says("under way");
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM member_fighters").await, 1);
}

#[tokio::test]
async fn every_round_survives_a_restart_and_takes_one_of_three_racing_clicks() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let first = chat.begin_bout(&ann).await;
    let mut board = first.clone();
    for round in 1.. {
        if board.button("Strike").is_none() {
            break;
        }
        let clicks = ["Strike", "Feint", "Parry"]
            .map(|stance| ann.press(&board.clone().says(&format!("Round {round}")), stance));
        board = chat.at_once(&clicks).await.remove(0);
        chat.restart_after(1).await;
    }
    let coins = ann.coins().await;
    let late = ann.click(&first, "Feint").await;
    assert!(late.text().starts_with(board.text().lines().next().unwrap()));
    assert_eq!(ann.coins().await, coins);

    // A button of the last bout makes no move in the next.
    chat.begin_bout(&ann).await;
    ann.click(&first, "Strike").await.says("Round 1");
    chat.audit().await;
}

#[tokio::test]
async fn a_bout_waits_a_month_with_its_figures_and_its_melted_weapon() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let board = chat.round(&ann, &chat.begin_bout(&ann).await, false).await;
    ann.run("/arena destroy weapon:Practice Sword").await.done();
    chat.wait(31 * DAY).await;
    chat.hall().store().prune(chat.now.get(), &chat.dispatcher.registry.storage).await.unwrap();
    let again = ann.run("/fight").await;
    assert_eq!(again.text(), board.text());
    chat.fight_out(&ann, again, true).await.says("Victory");
    chat.audit().await;
}

#[tokio::test]
async fn giving_up_is_a_loss_that_earns_nothing() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let board = chat.round(&ann, &chat.begin_bout(&ann).await, true).await;
    let question = ann.click(&board, "Give up").await;
    ann.click(&question, "Cancel").await.says("Round 2");
    for _ in 0..2 {
        ann.click(&question, "Confirm").await.says("Defeat").omits("XP").says("left: 4");
    }
    ann.click(&board, "Strike").await.says("Defeat");
    chat.audit().await;
}

#[tokio::test]
async fn another_time_zone_brings_no_extra_bouts() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    chat.bout(&ann, false).await;
    for zone in ["Pacific/Kiritimati", "Pacific/Pago_Pago", "Pacific/Kiritimati"] {
        caesar.run(&format!("/setup timezone zone:{zone}")).await.done();
        ann.run("/fight").await.says("left: 4");
    }
}

#[tokio::test]
async fn a_ban_stops_a_bout_and_a_reset_ends_it() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    chat.bout(&ann, true).await;
    let gear = go_to(&ann, &["Gear"]).await;
    let board = chat.begin_bout(&ann).await;
    caesar.run("/mod ban member:Ann").await.done();
    ann.click(&board, "Strike").await.refused("ban");
    caesar.run("/mod unban member:Ann").await.done();
    let board = chat.round(&ann, &board, true).await;

    caesar.click(&caesar.run("/mod reset member:Ann").await, "Confirm").await.done();
    ann.click(&board, "Strike").await.says("road to Rome");
    ann.click(&gear, "Collection").await.refused("/fight");
    assert_eq!((ann.coins().await, ann.run("/leaderboard board:road").await.board().len()), (1_000, 0));
    chat.audit().await;
}

#[tokio::test]
async fn an_export_has_no_open_secret_and_forgetting_brings_no_extra_bouts() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    chat.bout(&ann, true).await;
    let board = chat.begin_bout(&ann).await;
    let file = ann.run("/privacy export").await.message.file.unwrap();
    let export: Value = serde_json::from_slice(&file.bytes).unwrap();
    assert_eq!(
        (&export["career"][0]["stars"], &export["fighters"][0]["name"]),
        (&1.into(), &"Titus Ursa".into())
    );
    assert_eq!(export["fights"][0]["state"], Value::Null);

    ann.click(&ann.run("/privacy forget").await, "Confirm").await.done();
    for table in ["careers", "fights", "member_fighters", "member_weapons", "standings"] {
        assert_eq!(chat.database.number(&format!("SELECT COUNT(*) FROM {table}")).await, 0, "{table}");
    }
    let welcome = ann.click(&board, "Strike").await.says("road to Rome");
    ann.click(&welcome, "Fight").await.says("no prize bouts left");
    chat.wait(2 * DAY).await;
    ann.run("/fight").await.says("left: 5");
    chat.audit().await;
}

#[tokio::test]
async fn a_struck_name_leaves_an_open_bout() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    ann.run("/arena recruit name:Rude strength:10 health:200").await.done();
    chat.begin_bout(&ann).await.says("Rude");
    caesar.run("/mod strike name:Rude").await.done();
    ann.run("/fight").await.says("Round 1").omits("Rude");
}

#[tokio::test]
async fn a_bout_under_way_can_be_finished_while_the_career_is_off() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    let board = chat.begin_bout(&ann).await;
    caesar.run("/setup feature name:career on:false").await.done();
    ann.run("/fight").await.refused("off");
    assert!(chat.fight_out(&ann, board, true).await.says("190 coins").button("Fight").is_none());
}

#[tokio::test]
async fn the_longest_paid_bout_leaves_at_most_two_kilobytes() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    chat.bout(&ann, true).await;
    // After the road, with a champion, a drop and the next opponent all drawn.
    chat.edit_career(&ann, |career| {
        (career["stars"], career["wins_without_drop"]) = (stars_of_the_first(30), 7.into());
    })
    .await;
    let board = chat.begin_bout(&ann).await;
    let state = chat.database.text("SELECT state FROM fights").await;
    let mut stored: Value = serde_json::from_str(&state).unwrap();
    let sides = &mut stored["fight"]["bout"]["sides"];
    (sides[0]["health"], sides[1]["health"]) = (9_000.into(), 600.into());
    chat.database.execute(&format!("UPDATE fights SET state = '{stored}'")).await;
    chat.fight_out(&ann, board, true).await.says("Victory").says("second was").says("You find");

    let proof = chat.database.text("SELECT proof FROM proofs ORDER BY game DESC LIMIT 1").await;
    assert_eq!(proof.matches("\"move\"").count(), 13);
    assert!(proof.len() < 1_950, "{}", proof.len());
}
