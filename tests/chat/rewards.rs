//! Rewards: bought, won, given as roles, and handed over.

use ludus::chat::api_call::ApiCall;
use ludus::chat::outbox::SendResult;
use ludus::rules::ids::RoleId;

use crate::harness::{Chat, DAY, HIGH, HOUR, MODERATORS, Member, SERVER, Seen, VIP};
use crate::party;
use crate::royale::{crowd, play_out};

pub async fn question(member: &Member<'_>, item: &str) -> Seen {
    member.pick(&member.run("/shop").await, item).await.done()
}

pub async fn buy(member: &Member<'_>, item: &str) -> Seen {
    member.click(&question(member, item).await, "Confirm").await
}

pub fn has_vip(chat: &Chat, member: &Member<'_>) -> bool {
    chat.roles.of(member.person.id).contains(&VIP)
}

pub async fn with_vip(terms: &str) -> Chat {
    let chat = Chat::new().await;
    chat.member("Caesar").run(&format!("/rewards add name:VIP role:{VIP} {terms}")).await.done();
    chat
}

#[tokio::test]
async fn a_timed_role_adds_up_its_days_and_ends_through_a_restart() {
    let chat = with_vip("days:2 price:300").await;
    let ann = chat.member("Ann");
    let asked = question(&ann, "VIP").await.says("for 2 days");
    chat.at_once(&[ann.press(&asked, "Confirm"), ann.press(&asked, "Confirm")]).await;
    assert_eq!((has_vip(&chat, &ann), ann.coins().await), (true, 700));
    chat.wait(DAY).await;
    buy(&ann, "VIP").await.says("on its way");
    chat.restart_after(3 * DAY - HOUR).await;
    assert!(has_vip(&chat, &ann));
    chat.wait(HOUR).await;
    assert!(!has_vip(&chat, &ann));
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM holdings").await, 0);
    chat.audit().await;
}

#[tokio::test]
async fn a_crash_after_any_step_gives_the_days_once() {
    for steps in 1..=2 {
        let chat = with_vip("days:1 price:300").await;
        let ann = chat.member("Ann");
        chat.handle(&ann.press(&question(&ann, "VIP").await, "Confirm")).await.done();
        for step in 1..=steps {
            let hall = chat.hall();
            let now = chat.now.get();
            let (job, _) = chat.next_job(now).await.unwrap().unwrap();
            if let Some(pending) = hall.run_job(&job, now).await.unwrap() {
                let ludus::hall::OutboxItem::ApiCall(call) = &pending.item else { panic!("no API call") };
                let report = chat.roles.run(call);
                if step < steps {
                    hall.finish_job(&pending, SendResult::Reported(report), now).await.unwrap();
                }
            }
        }
        chat.restart_after(60).await;
        assert!(has_vip(&chat, &ann), "after step {steps}");
        chat.wait(DAY + 1).await;
        assert!(!has_vip(&chat, &ann), "after step {steps}");
        chat.audit().await;
    }
}

#[tokio::test]
async fn it_takes_back_only_what_it_gave() {
    let chat = with_vip("days:1 price:300").await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    chat.roles.held.borrow_mut().insert((ann.person.id, VIP));
    buy(&ann, "VIP").await.refused("already");
    caesar.does(&["/prizes clear", "/prizes add label:Gold reward:VIP"]).await;
    ann.run("/wheel spin").await.done();
    chat.wait(2 * DAY).await;
    assert!(has_vip(&chat, &ann));
    assert!(!chat.api_calls.borrow().iter().any(|call| matches!(call, ApiCall::TakeRole { .. })));
}

#[tokio::test]
async fn twenty_buyers_share_a_stock_of_two() {
    let chat = with_vip("price:300 stock:2").await;
    let buyers = crowd(&chat, 20);
    let mut presses = Vec::new();
    for buyer in &buyers {
        presses.push(buyer.press(&question(buyer, "VIP").await, "Confirm"));
    }
    let answers = chat.at_once(&presses).await;
    assert_eq!(answers.iter().filter(|seen| seen.text().contains("sold out")).count(), 18);
    assert_eq!(chat.roles.held.borrow().len(), 2);
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM members WHERE coins = 700").await, 2);
    chat.audit().await;
}

#[tokio::test]
async fn a_role_that_cannot_be_given_is_refunded_or_owed_and_all_are_told() {
    type Mishap = fn(&Chat, &Member<'_>);
    let mishaps: [(Mishap, &str); 5] = [
        (|chat, _| chat.roles.rungs.borrow_mut()[0].position = 9, "drag the bot's role"),
        (|chat, _| chat.roles.rungs.borrow_mut()[0].powers.push("administrator".into()), "administrator"),
        (|chat, _| drop(chat.roles.rungs.borrow_mut().remove(0)), "has been deleted"),
        (|chat, _| chat.roles.bot_manages_roles.set(false), "lacks Manage Roles"),
        (|chat, ann| chat.roles.departed.borrow_mut().push(ann.person.id), "they have left the server"),
    ];
    for (mishap, cause) in mishaps {
        let chat = with_vip("price:300 stock:2").await;
        let [ann, caesar] = chat.members(["Ann", "Caesar"]);
        caesar.does(&["/prizes clear", "/prizes add label:Gold reward:VIP"]).await;
        mishap(&chat, &ann);
        buy(&ann, "VIP").await.done();
        ann.run("/wheel spin").await.done();
        let told = chat.recent(9, |seen| seen.message.mentions == [ann.person.id]);
        if chat.roles.departed.borrow().is_empty() {
            told[1].clone().says(cause).says("your 300 coins back");
            told[0].clone().says(cause).says("the managers owe it to you");
        } else {
            assert!(told.is_empty());
            caesar.run("/mod log").await.says(cause);
        }
        assert_eq!((has_vip(&chat, &ann), ann.coins().await), (false, 1_000));
        caesar.run("/rewards list").await.says("1 left");
        caesar.run("/mod log").await.says("its price was refunded").says("a manager must give it");
        caesar.run("/rewards claims").await.says("Open claims: 1");
        chat.audit().await;
    }
}

#[tokio::test]
async fn no_reward_is_a_way_to_a_moderators_powers() {
    let chat = with_vip("price:1").await;
    let [mut deputy, ann, caesar] = chat.members(["Deputy", "Ann", "Caesar"]);
    caesar.run("/setup manager role:77").await.done();
    for (role, cause) in [
        (MODERATORS, "ban members"),
        (HIGH, "drag the bot's role"),
        (RoleId(53), "belongs to an app"),
        (RoleId(77), "the managers' role"),
        (RoleId(SERVER.0), "Everyone has"),
    ] {
        caesar.run(&format!("/rewards add name:X role:{role}")).await.refused(cause);
        caesar.run(&format!("/rewards edit name:VIP role:{role}")).await.refused(cause);
    }
    caesar.run(&format!("/setup manager role:{VIP}")).await.refused("That role is a reward");
    ann.run("/candy royale reward:VIP").await.refused("Only a manager");
    deputy.roles.push(RoleId(77));
    caesar.run("/prizes add label:x reward:VIP").await.done();
    for line in [
        "/prizes remove position:1",
        "/rewards edit name:VIP price:2",
        "/prizes add label:x reward:VIP",
        "/candy royale reward:VIP",
        "/tournament start game:payday reward:VIP",
        "/schedule add game:royale when:8pm reward:VIP",
        "/giveaway start prize:x duration:1h reward:VIP",
        "/setup season reward:VIP",
    ] {
        deputy.run(line).await.refused("you need Manage Roles");
    }
    chat.roles.rungs.borrow_mut()[0].position = 2;
    let mut request = deputy.command("/rewards edit name:VIP price:2");
    request.manages_roles = true;
    chat.send(&request).await.refused("not below your own highest");
}

#[tokio::test]
async fn a_game_holds_its_reward_through_its_removal_and_returns_it_if_called_off() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    caesar.run("/rewards add name:Mug stock:1 price:5").await.done();
    let lobby = caesar.run("/candy royale reward:mug").await.says("The winner gets Mug");
    caesar.click(&lobby, "Start").await.refused("2");
    ann.pick(&ann.run("/shop").await, "Mug").await.refused("sold out");
    caesar.click(&lobby, "Leave").await.done();
    caesar.run("/rewards list").await.says("1 left");

    party::start(&[caesar.clone(), ann], "/candy royale reward:Mug").await;
    caesar
        .click(&caesar.run("/rewards remove name:Mug").await.says("still give it: 1"), "Confirm")
        .await
        .done();
    play_out(&chat).await.pop().unwrap().says("gets Mug!");
    let claims = caesar.run("/rewards claims").await;
    caesar.pick(&claims, "Mug").await.says("Mug has been handed over").says("Nothing is owed");
    caesar.pick(&claims, "Mug").await.refused("closed already");
    chat.audit().await;
}

#[tokio::test]
async fn a_night_runs_without_a_reward_that_is_sold_out_and_the_log_hears() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar
        .does(&[
            "/rewards add name:Mug stock:1",
            "/schedule add game:party when:in 1h repeat:daily reward:Mug",
        ])
        .await;
    chat.wait(HOUR).await;
    chat.newest().says("The winner gets Mug");
    chat.wait(HOUR).await;
    caesar.run("/rewards edit name:Mug stock:0").await.says("sold out");
    chat.wait(DAY - HOUR).await;
    chat.newest().omits("Mug");
    chat.restart_after(DAY + HOUR).await;
    caesar.run("/mod log").await.says("runs without its reward").says("night was skipped").says("1 → 0");
    chat.audit().await;
}

#[tokio::test]
async fn a_wheel_shows_true_odds_and_a_sector_says_what_it_pays() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    caesar
        .does(&[
            "/rewards add name:Mug stock:1",
            "/prizes clear",
            "/prizes add label:Coins reward:Mug",
            "/prizes keys on:false",
        ])
        .await;
    let spin = ann.run("/wheel spin").await.says("500 coins");
    chat.wait(9).await;
    chat.current(&spin).says("the reward Mug");
    ann.run("/verify game:1").await.says("Verified");
    caesar.run("/prizes add label:Coins pays:nothing").await.says("100%").says("not on the wheel for now");
    let spin = ann.run("/wheel spin").await;
    chat.wait(9).await;
    chat.current(&spin).says("wins nothing").omits("🎉");
    caesar
        .does(&[
            "/prizes remove position:1",
            "/prizes add label:Jackpot value:7 pays:lives",
            "/prizes keys on:true",
        ])
        .await;
    ann.run("/wheel spin").await.done();
    assert_eq!((ann.has("Lives").await, ann.coins().await), (7, 0));
    caesar.run("/rewards edit name:Mug stock:3").await.done();
    ann.run("/wheel odds").await.says("50%");
    chat.audit().await;
}

#[tokio::test]
async fn a_deleted_role_goes_off_sale_and_forgetting_takes_a_timed_one_back() {
    let chat = with_vip("days:9 price:300").await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    buy(&ann, "VIP").await.done();
    ann.click(&ann.run("/privacy forget").await, "Confirm").await.done();
    assert!(!has_vip(&chat, &ann));
    let asked = question(&bob, "VIP").await;
    chat.hall().role_deleted(SERVER, VIP, chat.now.get()).await.unwrap();
    bob.click(&asked, "Confirm").await.refused("no longer on sale");
    caesar.run("/mod log").await.says("role was deleted");
    chat.audit().await;
}
