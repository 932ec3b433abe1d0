use std::time::Duration;

use ludus::chat::outbox::{OutgoingMessage, SendResult};
use ludus::store::Shard;

use crate::harness::{Chat, DAY, HOUR, channel};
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
    assert!(offers.iter().all(|offer| chat.current(offer).text().contains("Nobody started it in time")));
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
async fn jobs_that_are_due_together_run_in_the_order_of_their_names() {
    let chat = Chat::new().await;
    for venue in (1..=12).map(channel) {
        chat.member(&format!("Host {}", venue.channel)).at(venue).run("/payday start").await.done();
    }
    let until = chat.now.get() + Duration::from_secs(3_600);
    let jobs =
        chat.hall().store().next_jobs(Shard::ONLY, ludus::store::Priority::Urgent, until, 100).await.unwrap();
    assert!(jobs.len() >= 12 && jobs.is_sorted_by_key(|(job, due)| (due, &job.name)), "{jobs:?}");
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
async fn a_final_refusal_stops_no_clock() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    payday::begin(&ann, &bob, " stake:50").await;
    chat.wait_with(HOUR, |_| SendResult::Dropped).await.unwrap();
    assert_eq!(ann.coins().await + bob.coins().await, 2_000);
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM jobs").await, 0);
}

#[tokio::test]
async fn a_turn_has_its_whole_length_from_when_its_board_is_shown() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let board = payday::begin(&ann, &bob, " stake:50").await;
    chat.wait_with(60 + HOUR, |_| SendResult::TryAgain(Duration::from_secs(1))).await.unwrap();
    let mut waited = 0;
    while !chat.current(&board).text().contains("rolls") {
        chat.wait(1).await;
        waited += 1;
        assert!(waited <= 10, "the board is still owed");
    }
    let second_turn = chat.current(&board).text();
    chat.wait(58).await;
    assert_eq!(chat.current(&board).text(), second_turn);
    chat.wait(2).await;
    assert_ne!(chat.current(&board).text(), second_turn);
    chat.audit().await;
}

#[tokio::test]
async fn a_board_whose_reply_was_never_sent_is_shown_by_its_job() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let board = payday::begin(&ann, &bob, " stake:50").await;
    chat.hall().handle(&ann.command("/payday resign")).await;
    chat.restart_after(60).await;
    chat.newest().says("Bob wins");
    assert!(chat.current(&board).message.rows.is_empty());
}

#[tokio::test]
async fn a_turn_lasts_its_length_whichever_way_the_clock_jumps() {
    for jump in [-HOUR, 20, DAY] {
        let chat = Chat::new().await;
        let [ann, bob, cy, di] = chat.members(["Ann", "Bob", "Cy", "Di"]);
        let before = payday::begin(&ann, &bob, "").await;
        chat.wait(45).await;
        chat.hall().store().heartbeat(Shard::ONLY, chat.now.get()).await.unwrap();
        chat.jump(jump);
        let challenge = chat.handle(&cy.command("/payday start opponent:Di")).await;
        let after = chat.handle(&di.press(&challenge, "Accept")).await;
        chat.hall().give_back_time(Shard::ONLY, chat.now.get()).await.unwrap();
        for (board, left) in [(before, 15), (after, 45)] {
            chat.wait(left - 1).await;
            chat.current(&board).omits("rolls");
            chat.wait(1).await;
            chat.current(&board).says("rolls");
        }
    }
}

#[tokio::test]
async fn after_a_restart_countdowns_are_redrawn_at_a_pace_with_the_nearest_deadline_first() {
    let chat = Chat::new().await;
    for game in 0..70 {
        chat.member(&format!("M{game}")).run("/payday start").await.done();
        chat.jump(if game % 2 == 0 { -game } else { game });
    }
    chat.hall().store().heartbeat(Shard::ONLY, chat.now.get()).await.unwrap();
    chat.jump(HOUR);
    chat.hall().give_back_time(Shard::ONLY, chat.now.get()).await.unwrap();
    let mut by_second = Vec::new();
    for seconds in [0, 1, 1] {
        let mut games = Vec::new();
        let note = |delivery: &OutgoingMessage| {
            games.push(delivery.deadline.unwrap());
            chat.deliver(delivery)
        };
        chat.wait_with(seconds, note).await.unwrap();
        by_second.push(games);
    }
    assert_eq!(by_second.iter().map(Vec::len).collect::<Vec<_>>(), [30, 30, 10]);
    assert!(by_second.windows(2).all(|pair| pair[0].iter().max() <= pair[1].iter().min()));
}

#[tokio::test]
async fn a_board_that_a_typed_command_leaves_behind_is_closed() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    payday::begin(&ann, &bob, "").await;
    ann.does(&["/payday board", "/candy host players:Ox 5, Fox 4", "/candy rain", "/candy board"]).await;
    bob.does(&["/tournament start game:payday", "/tournament bracket"]).await;
    let (live, closed): (Vec<_>, Vec<_>) =
        chat.public().into_iter().partition(|seen| !seen.message.rows.is_empty());
    assert_eq!((live.len(), closed.len()), (3, 4));
    closed.into_iter().for_each(|seen| _ = seen.says("the board has moved down").omits("<t:"));
    chat.recent(1, |seen| seen.text().contains("Raining Candy") && seen.message.rows.is_empty())
        .remove(0)
        .says("Ox");
}

#[tokio::test]
async fn a_spin_is_not_left_turning_when_the_clock_is_set_back() {
    let chat = Chat::new().await;
    let spin = chat.member("Ann").run("/wheel spin").await;
    let before = chat.now.get();
    chat.jump(-HOUR);
    chat.hall().store().bring_jobs_forward(Shard::ONLY, before, chat.now.get()).await.unwrap();
    chat.wait(3).await;
    chat.current(&spin).omits("has stopped");
    chat.wait(1).await;
    chat.current(&spin).says("has stopped");
}

#[tokio::test]
async fn with_turns_of_five_minutes_a_player_is_mentioned_when_theirs_comes() {
    for (seconds, is_called) in [(299, false), (300, true)] {
        let chat = Chat::new().await;
        let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
        caesar.run(&format!("/setup turn seconds:{seconds}")).await.done();
        let board = payday::begin(&ann, &bob, "").await;
        let [first, second] = payday::by_turn(&board, [&ann, &bob]);
        first.click(&board, "Roll").await.done();
        let calls = chat.recent(9, |seen| seen.text().contains("it is your turn"));
        let called: Vec<_> = calls.iter().flat_map(|call| call.message.mentions.clone()).collect();
        assert_eq!(called, if is_called { vec![second.person.id, first.person.id] } else { vec![] });
    }
}
