//! The beast under crowds, restarts, and channels and members that go.

use crate::beast::{attack, begin_attack, leave_health, posts, stored};
use crate::harness::{Chat, DAY, ELSEWHERE, Member, SERVER, Seen};

const PAID: &str = "SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM ledger WHERE reason = 'beast'";
const OWED: &str = "SELECT CAST(SUM(100 * attacks + damage / 10) AS BIGINT) FROM beast_hunters";

/// More members than one batch of the payout, each with an attack whose first round is next.
async fn crowd(chat: &Chat) -> Vec<(Member<'_>, Seen)> {
    let members: Vec<Member<'_>> = (0..120).map(|number| chat.member(&format!("M{number}"))).collect();
    let card = members[0].run("/beast").await;
    let boards = chat.at_once(&members.iter().map(|it| it.press(&card, "Attack")).collect::<Vec<_>>()).await;
    members.into_iter().zip(boards).collect()
}

fn dealt(board: &Seen) -> i64 {
    board.text().split_once("You deal ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
}

#[tokio::test]
async fn a_crowds_damage_adds_up_with_one_last_blow_and_attacks_under_way_still_count() {
    let chat = Chat::new().await;
    let mut total = attack(&chat, &chat.member("Ann")).await;
    let mut crowd = crowd(&chat).await;
    leave_health(&chat, 3_000).await;
    for _ in 0..3 {
        let presses = crowd.iter().flat_map(|(member, board)| [(); 2].map(|()| member.press(board, "Feint")));
        let boards = chat.at_once(&presses.collect::<Vec<_>>()).await;
        for ((_, board), shown) in crowd.iter_mut().zip(boards.into_iter().step_by(2)) {
            total += dealt(&shown);
            *board = shown;
        }
    }
    chat.wait(5).await;
    assert_eq!(crowd.iter().filter(|(_, board)| board.text().contains("You dealt the last blow")).count(), 1);
    assert_eq!(stored(&chat).await["beast"]["damage"], total);
    assert_eq!(chat.database.number("SELECT CAST(SUM(damage) AS BIGINT) FROM beast_hunters").await, total);
    assert_eq!(chat.database.number(PAID).await, chat.database.number(OWED).await);
    chat.audit().await;
}

#[tokio::test]
async fn a_restart_after_each_batch_of_the_payout_pays_everyone_once() {
    let chat = Chat::new().await;
    let crowd = crowd(&chat).await;
    chat.at_once(&crowd.iter().map(|(member, board)| member.press(board, "Strike")).collect::<Vec<_>>())
        .await;
    leave_health(&chat, 1).await;
    let (member, board) = &crowd[0];
    member.click(&chat.current(board), "Strike").await.says("last blow");
    let owed = chat.database.number(OWED).await;
    assert!((1..owed).contains(&chat.database.number(PAID).await));
    for _ in 0..3 {
        chat.audit().await;
        chat.restart_after(1).await;
    }
    assert_eq!(chat.database.number(PAID).await, owed);
    chat.wait(8 * DAY).await;
    assert_eq!(chat.database.number(PAID).await, owed);
    chat.audit().await;
}

#[tokio::test]
async fn a_bot_that_is_down_at_the_weeks_end_lets_the_beast_escape_when_it_is_back() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    caesar.run("/caesar beast channel:200").await.done();
    let board = chat.round(&ann, &begin_attack(&ann).await, true).await;
    let damage = dealt(&board);
    chat.restart_after(16 * DAY).await;
    chat.wait(5).await;
    let result = ann.click(&board, "Strike").await.says(&format!("deals {damage} damage"));
    ann.click(&result, "Verify").await.says("habit");
    assert_eq!(ann.coins().await, 1_000 + (100 + damage / 10) / 3);
    let [old, new] = &posts(&chat)[..] else { panic!() };
    old.clone().says("escaped");
    new.clone().says("It escapes");
    chat.audit().await;
}

#[tokio::test]
async fn a_deleted_message_is_posted_again_and_a_deleted_channel_is_left_alone() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    caesar.run("/caesar beast channel:200").await.done();
    chat.delete(&posts(&chat)[0]);
    let damage = attack(&chat, &ann).await;
    chat.wait(5).await;
    posts(&chat).remove(0).says("Ann");

    chat.hall().channel_deleted(SERVER, ELSEWHERE.channel, chat.now.get()).await.unwrap();
    leave_health(&chat, 1).await;
    attack(&chat, &bob).await;
    chat.wait(8 * DAY).await;
    assert_eq!((posts(&chat).len(), ann.coins().await), (1, 1_100 + damage / 10));
    caesar.run("/caesar beast").await.says("not posted");
    chat.audit().await;
}

#[tokio::test]
async fn a_hunter_who_is_banned_reset_or_forgotten_is_not_paid_and_their_damage_stays() {
    let chat = Chat::new().await;
    let [ann, bob, cat, dan, caesar] = chat.members(["Ann", "Bob", "Cat", "Dan", "Caesar"]);
    caesar.run("/caesar beast channel:200").await.done();
    let mut total = 0;
    for member in [&ann, &bob, &cat] {
        total += attack(&chat, member).await;
        leave_health(&chat, 1_000).await;
    }
    chat.wait(5).await;
    caesar.run("/mod ban member:Ann").await.done();
    caesar.click(&caesar.run("/mod reset member:Bob").await, "Confirm").await.done();
    cat.click(&cat.run("/privacy forget").await, "Confirm").await.done();
    chat.wait(5).await;
    posts(&chat).remove(0).omits("Bob").omits("Cat");

    leave_health(&chat, 1).await;
    let damage = attack(&chat, &dan).await;
    assert_eq!(stored(&chat).await["beast"]["damage"], total + damage);
    assert_eq!(chat.database.number(PAID).await, 100 + damage / 10);
    chat.audit().await;
}

#[tokio::test]
async fn while_the_beast_is_off_an_attack_is_finished_and_paid_and_nothing_is_posted() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    caesar.run("/caesar beast channel:200").await.done();
    let board = chat.round(&ann, &begin_attack(&ann).await, true).await;
    leave_health(&chat, 1).await;
    caesar.run("/setup feature name:beast on:false").await.done();
    chat.fight_out(&ann, board, true).await.says("last blow");
    ann.run("/fight").await.omits("Attacks");
    chat.wait(30 * DAY).await;
    assert_eq!(chat.database.number(PAID).await, chat.database.number(OWED).await);
    assert_eq!(posts(&chat).len(), 1);
}
