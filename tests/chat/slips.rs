//! Double clicks, a button pressed by mistake, and a form filled in wrongly.

use ludus::chat::reply::{Reply, Row};

use crate::duels::{ox_wins, rivals};
use crate::harness::Chat;
use crate::party::start;

#[tokio::test]
async fn the_second_half_of_a_double_click_spends_nothing() {
    let chat = Chat::new().await;
    let [ann, bob, _] = rivals(&chat).await;
    let shop = ann.click(&ann.run("/shop").await, "shield").await.done();
    let coins = ann.coins().await;
    chat.jump_millis(599);
    assert!(matches!(chat.send(&ann.press(&shop, "shield")).await.reply, Some(Reply::Acknowledge)));
    assert_eq!(ann.coins().await, coins);

    chat.jump(1);
    let result = ox_wins([&ann, &bob], " stake:100").await;
    assert_eq!(result.button("Rematch").unwrap().label, "Rematch · stake 100");
    assert!(matches!(chat.send(&bob.press(&result, "Rematch")).await.reply, Some(Reply::Acknowledge)));
    assert_eq!(bob.coins().await, 650);
    chat.jump_millis(600);
    let offer = chat.send(&bob.press(&result, "Rematch")).await.done();
    assert_eq!((bob.coins().await, &*offer.button("Accept").unwrap().label), (550, "Accept · stake 100"));
    chat.audit().await;
}

#[tokio::test]
async fn a_move_is_never_dropped_for_being_fast_even_where_it_spends() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    caesar.does(&["/setup grant member:Ann item:shields amount:1"]).await;
    let shields = ann.has("Shields").await;
    let round = start(std::slice::from_ref(&ann), "/candy party").await;
    chat.send(&ann.press(&round, "Shield")).await.done();
    assert_eq!(ann.has("Shields").await, shields - 1);
}

#[tokio::test]
async fn resign_has_a_row_of_its_own_and_asks_first() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = rivals(&chat).await;
    let board = bob.click(&ann.run("/arena duel fighter:Ox opponent:Fox").await, "Accept").await;
    assert!(matches!(&board.message.rows[..], [_, Row::Buttons(alone)] if alone.len() == 1));
    caesar.click(&board, "Resign").await.refused("not playing");
    let question = ann.click(&board, "Resign").await.says("Give this game up?");
    assert!(question.is_private && chat.current(&board).button("Strike").is_some());
    ann.click(&question, "Give up").await.says("given up");
    chat.current(&board).says("Ann resigns");
    ann.click(&question, "Give up").await.says("is over");
}

#[tokio::test]
async fn with_a_match_and_an_open_seat_board_shows_both_and_resign_asks_which() {
    let chat = Chat::new().await;
    let entrants = chat.members(["Ann", "Bob", "Cat", "Dan"]);
    start(&entrants, "/tournament start game:payday").await;
    let ann = &entrants[0];
    ann.does(&["/payday start stake:10"]).await;
    ann.run("/payday board").await.says("tournament match");
    let seat = chat.newest().says("seat open");

    let question =
        ann.run("/payday resign").await.says("Which do you give up?").says("Game 4: an invitation");
    ann.click(&question, "game 4").await.done();
    chat.current(&seat).says("withdrawn");
    ann.run("/payday resign").await.says("Ann resigns");
    chat.audit().await;
}

#[tokio::test]
async fn a_refused_form_is_offered_back() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let typed = |seen: &crate::harness::Seen| match &seen.reply {
        Some(Reply::Modal(modal)) => modal.fields.iter().map(|field| field.text.clone()).collect::<Vec<_>>(),
        other => panic!("{other:?}"),
    };
    let refusal =
        ann.submit(&ann.run("/candy host").await, &["Player 1\nPlayer 2"]).await.says("Player 1: 10");
    let again = ann.click(&refusal, "Correct").await;
    assert_eq!(typed(&again), ["Player 1\nPlayer 2"]);
    let board = ann.submit(&again, &["Ox 5\nFox 4"]).await.done();

    let refusal = ann.submit(&ann.click(&board, "Gold").await, &["Fix", "3"]).await;
    let again = ann.click(&refusal, "Correct").await;
    assert_eq!(typed(&again), ["Fix", "3"]);
    assert!(!ann.submit(&again, &["Fox", "３"]).await.says("Fox 7").is_private);
    chat.restart_after(0).await;
    ann.click(&refusal, "Correct").await.refused("no longer have");
}
