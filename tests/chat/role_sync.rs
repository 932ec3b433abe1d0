//! A member's roles follow their awards, whatever happens in between.

use ludus::chat::api_call::ApiCall;

use crate::harness::{Chat, DAY, HOUR, Member, VIP};
use crate::rewards::{buy, has_vip, question, with_vip};

/// A giveaway of this reward that `winner` has won, and that only `other` is left to win.
async fn won_by(chat: &Chat, reward: &str, winner: &Member<'_>, other: &Member<'_>) {
    let caesar = chat.member("Caesar");
    let card = caesar.run(&format!("/giveaway start prize:Tea duration:1h reward:{reward}")).await.done();
    for entrant in [winner, other] {
        entrant.click(&card, "Enter").await.done();
    }
    chat.roles.leave(other.person.id);
    caesar.run("/giveaway end").await.done();
    chat.roles.rejoin(other.person.id);
}

async fn forget(member: &Member<'_>) {
    member.click(&member.run("/privacy forget").await, "Confirm").await.done();
}

#[tokio::test]
async fn any_command_restores_a_role_after_rejoining_and_its_days_end_as_before() {
    for (terms, line) in [("days:30 price:300", "/wallet"), ("price:300", "/pay member:Bob amount:1")] {
        let chat = with_vip(terms).await;
        let ann = chat.member("Ann");
        buy(&ann, "VIP").await.done();
        chat.roles.leave(ann.person.id);
        chat.wait(10 * DAY).await;
        chat.roles.rejoin(ann.person.id);

        ann.run(line).await;
        assert_eq!((has_vip(&chat, &ann), ann.coins().await), (true, 700));
        chat.wait(20 * DAY).await;
        assert_eq!(has_vip(&chat, &ann), terms == "price:300");
        chat.audit().await;
    }
}

#[tokio::test]
async fn a_role_for_good_is_not_sold_again_and_is_not_restored_during_a_ban() {
    let chat = with_vip("price:300").await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    let second = question(&ann, "VIP").await;
    buy(&ann, "VIP").await.done();
    chat.roles.held.borrow_mut().clear();
    ann.click(&second, "Confirm").await.refused("already");
    assert!(has_vip(&chat, &ann));

    caesar.run("/mod ban member:Ann").await.done();
    chat.roles.held.borrow_mut().clear();
    ann.run("/wallet").await.done();
    assert!(!has_vip(&chat, &ann));
}

#[tokio::test]
async fn a_refused_change_is_logged_once_and_tried_again_at_a_later_command() {
    let chat = with_vip("days:1 price:300").await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    buy(&ann, "VIP").await.done();
    chat.roles.bot_manages_roles.set(false);
    chat.wait(DAY).await;
    let tries = || chat.api_calls.borrow().iter().filter(|it| matches!(it, ApiCall::TakeRole { .. })).count();
    ann.does(&["/wallet", "/wallet"]).await;
    assert_eq!(tries(), 1);
    chat.wait(HOUR).await;
    ann.run("/wallet").await.done();
    assert_eq!(
        (tries(), caesar.run("/mod log").await.text().matches("could not be taken back").count()),
        (2, 1)
    );

    chat.roles.bot_manages_roles.set(true);
    chat.wait(HOUR).await;
    ann.run("/wallet").await.done();
    assert!(!has_vip(&chat, &ann));
    chat.audit().await;
}

#[tokio::test]
async fn a_claimed_role_that_a_manager_gives_by_hand_is_not_taken() {
    let chat = with_vip("days:1").await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    chat.member("Caesar").does(&["/prizes clear", "/prizes add label:Gold reward:VIP"]).await;
    chat.roles.bot_manages_roles.set(false);
    ann.run("/wheel spin").await.done();
    chat.roles.bot_manages_roles.set(true);
    chat.roles.held.borrow_mut().insert((ann.person.id, VIP));
    chat.wait(2 * DAY).await;
    ann.run("/wallet").await.done();
    assert_eq!([&ann, &bob].map(|member| has_vip(&chat, member)), [true, false]);
}

#[tokio::test]
async fn a_reroll_moves_only_what_is_left_of_the_prize() {
    for days_used in [2, 8] {
        let chat = with_vip("days:7 price:100").await;
        let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
        won_by(&chat, "VIP", &ann, &bob).await;
        chat.wait(days_used * DAY).await;
        buy(&ann, "VIP").await.done();
        let told = caesar.run("/giveaway reroll").await.done();
        assert_eq!(told.text().contains("has run out"), days_used > 7);

        let mut days = [0, 0];
        for _ in 0..15 {
            for (days, member) in days.iter_mut().zip([&ann, &bob]) {
                *days += i64::from(has_vip(&chat, member));
            }
            chat.wait(DAY).await;
        }
        assert_eq!(days, [7, (7 - days_used).max(0)]);
        chat.audit().await;
    }
}

#[tokio::test]
async fn a_forgotten_winners_prize_has_one_holder_after_a_reroll() {
    for (reward, claims) in [("VIP", "Open claims: 0"), ("Mug", "Open claims: 1")] {
        let chat = with_vip("stock:1").await;
        let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
        caesar.run("/rewards add name:Mug stock:1").await.done();
        won_by(&chat, reward, &ann, &bob).await;
        forget(&ann).await;
        caesar.run("/giveaway reroll").await.done();
        assert_eq!([&ann, &bob].map(|member| has_vip(&chat, member)), [false, reward == "VIP"]);
        caesar.run("/rewards claims").await.says(claims);
        chat.audit().await;
    }
}

#[tokio::test]
async fn a_role_that_was_bought_for_good_outlives_forgetting() {
    let chat = with_vip("price:1").await;
    let ann = chat.member("Ann");
    buy(&ann, "VIP").await.done();
    forget(&ann).await;
    assert!(has_vip(&chat, &ann));
    chat.audit().await;
}

#[tokio::test]
async fn an_open_list_cannot_close_a_claim_that_has_moved() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    caesar.run("/rewards add name:Mug").await.done();
    won_by(&chat, "Mug", &ann, &bob).await;
    let list = caesar.run("/rewards claims").await;
    caesar.run("/giveaway reroll").await.done();
    caesar.pick(&list, "Ann").await.refused("moved to another member");
    caesar.pick(&caesar.run("/rewards claims").await, "Bob").await.says("handed over to Bob");
}

#[tokio::test]
async fn confirm_buys_what_it_showed_or_asks_again() {
    for change in ["days:1", "role:77", "price:5", "rename:VIP2"] {
        let chat = with_vip("days:30 price:300").await;
        let [ann, caesar] = chat.members(["Ann", "Caesar"]);
        let asked = question(&ann, "VIP").await;
        caesar.run(&format!("/rewards edit name:VIP {change}")).await.done();
        let again = ann.click(&asked, "Confirm").await.says("nothing was bought");
        assert_eq!(ann.coins().await, 1_000);
        ann.click(&again, "Confirm").await.says("on its way");
        question(&ann, "VIP").await.says("You have this role until");
    }
}

#[tokio::test]
async fn a_sold_out_reward_is_marked_and_offers_no_confirm() {
    let chat = with_vip("price:300 stock:0").await;
    let ann = chat.member("Ann");
    ann.pick(&ann.run("/shop").await, "VIP · sold out").await.refused("sold out");
}
