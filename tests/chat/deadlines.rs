use ludus::chat::delivery::Delivered;

use crate::harness::{Chat, DAY, HOUR};
use crate::{party, payday};

#[tokio::test]
async fn a_late_player_rolls_and_is_told_and_the_third_miss_forfeits() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let board = payday::begin(&ann, &bob, " stake:100")
        .await
        .says(&format!("<t:{}:R>", chat.now.get().as_second() + 60));
    let [absent, present] = payday::by_turn(&board, [&ann, &bob]);
    chat.wait(59).await;
    assert_eq!(chat.current(&board).text(), board.text());
    chat.wait(1).await;
    for _ in 0..2 {
        assert_eq!(chat.newest().message.mentions, [absent.person.id]);
        present
            .click(&chat.current(&board).says(&format!("{} rolls", absent.person.name)), "Pass")
            .await
            .done();
        chat.wait(60).await;
    }
    chat.current(&board).says(&format!("{} wins", present.person.name));
    assert_eq!([absent.coins().await, present.coins().await], [900, 1_100]);
    chat.audit().await;
}

#[tokio::test]
async fn a_partys_next_round_calls_the_absent_in_its_one_new_message() {
    let chat = Chat::new().await;
    let guests = chat.members(["Ann", "Bob"]);
    let first = party::start(&guests, "/candy party stake:10").await;
    guests[0].click(&first, "Guard").await.done();
    chat.wait(60).await;
    assert_eq!((chat.public().len(), chat.current(&first).buttons().count()), (2, 0));
    assert_eq!(chat.newest().says("Bob foraged").message.mentions, [guests[1].person.id]);
}

#[tokio::test]
async fn when_everyone_walks_away_the_stakes_go_back() {
    let chat = Chat::new().await;
    let guests = chat.members(["Ann", "Bob"]);
    party::start(&guests, "/candy party stake:10").await;
    chat.wait(HOUR).await;
    assert_eq!([guests[0].coins().await, guests[1].coins().await], [1_000; 2]);
    guests[0].run("/candy party").await.done();
    chat.audit().await;
}

#[tokio::test]
async fn lobbies_and_challenges_expire_with_refunds() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let mut offers = Vec::new();
    for line in [
        "/payday start opponent:Bob stake:300",
        "/candy party stake:300",
        "/tournament start game:payday stake:300",
    ] {
        offers.push(ann.run(line).await.done());
    }
    assert_eq!(ann.coins().await, 100);
    chat.wait(15 * 60).await;
    assert!(offers.iter().all(|offer| chat.current(offer).text().contains("expired")));
    assert_eq!(ann.coins().await, 1_000);
    bob.click(&offers[1], "Join").await.refused("no longer open");
    chat.audit().await;
}

#[tokio::test]
async fn time_while_the_bot_was_down_counts_against_nobody() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let board = payday::begin(&ann, &bob, "").await;
    chat.wait(20).await;
    chat.restart_after(DAY).await;
    chat.current(&board).says(&format!("<t:{}:R>", chat.now.get().as_second() + 40));
    chat.wait(39).await;
    chat.current(&board).omits("rolls");
    chat.wait(1).await;
    chat.current(&board).says("rolls");
}

#[tokio::test]
async fn a_deleted_board_is_posted_again_and_then_edited() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    chat.delete(&payday::begin(&ann, &bob, "").await);
    chat.wait(120).await;
    assert_eq!(chat.public().iter().filter(|seen| seen.button("Roll").is_some()).count(), 1);
}

#[tokio::test]
async fn the_game_goes_on_while_no_message_can_be_sent() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    payday::begin(&ann, &bob, " stake:50").await;
    chat.wait_with(HOUR, |_| Delivered::TryAgain(std::time::Duration::from_secs(1))).await.unwrap();
    assert_eq!(ann.coins().await + bob.coins().await, 2_000);
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM jobs").await, 0);
}
