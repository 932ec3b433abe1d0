//! The career, as a member plays it.

use serde_json::json;

use crate::harness::{Chat, DAY, ELSEWHERE, Member, Seen};

/// Opens a screen by pressing these buttons, from the home screen.
pub async fn go_to(member: &Member<'_>, buttons: &[&str]) -> Seen {
    let mut screen = member.run("/fight").await;
    for button in buttons {
        screen = member.click(&screen, button).await.done();
    }
    screen
}

/// The stars of a member who has all from the first `opponents`, and none from the rest.
pub fn stars_of_the_first(opponents: usize) -> serde_json::Value {
    json!((0..30).map(|index| if index < opponents { 6 } else { 0 }).collect::<Vec<_>>())
}

#[tokio::test]
async fn one_press_gives_a_gladiator_and_starts_a_private_bout() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let welcome = ann.run("/fight").await;
    assert_eq!(welcome.buttons().map(|button| &*button.label).collect::<Vec<_>>(), ["Fight"]);
    let board = ann
        .click(&welcome, "Fight")
        .await
        .says("Titus Ursa")
        .says("Bubo the Porter")
        .says("Chooses ⚔️ Strike");
    assert!(board.is_private && chat.public().is_empty());
    assert_eq!(ann.coins().await, 1_000);

    let result =
        chat.fight_out(&ann, board, true).await.says("Victory").says("The habit was").says("level 2");
    assert_eq!(ann.coins().await, 1_190);
    ann.click(&result, "Verify").await.says("the opponent takes habit");
    let home = ann.click(&result, "Home").await.says("Level 2").says("⭐ 1/180").says("left: 4");
    assert!(["Fight", "Gear", "Skills"].iter().all(|label| home.button(label).is_some()));
    ann.at(ELSEWHERE).run("/gladiator").await.says("Titus Ursa").says("Practice Sword");
    ann.run("/profile").await.says("Titus Ursa");
    chat.audit().await;
}

#[tokio::test]
async fn a_day_has_five_paid_bouts_and_two_days_can_be_saved() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let first_home = ann.run("/fight").await;
    for _ in 0..5 {
        chat.bout(&ann, false).await.says("Defeat").says("+4 XP");
    }
    assert!(ann.click(&first_home, "Fight").await.says("no prize bouts left").button("Fight").is_none());
    assert_eq!(ann.coins().await, 1_000);

    chat.wait(DAY).await;
    ann.run("/fight").await.says("left: 5");
    chat.wait(9 * DAY).await;
    ann.run("/fight").await.says("left: 10");
}

#[tokio::test]
async fn practice_has_hints_earns_nothing_and_keeps_no_proof() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let home = ann.click(&chat.bout(&ann, true).await, "Home").await;
    let board = chat.round(&ann, &ann.click(&home, "Practice").await, true).await.says("To beat it now");
    assert!(chat.fight_out(&ann, board, true).await.says("earns nothing").button("Verify").is_none());
    assert_eq!(ann.run("/fight").await.text(), home.text());
    assert_eq!((ann.coins().await, chat.database.number("SELECT COUNT(*) FROM proofs").await), (1_190, 1));
}

#[tokio::test]
async fn a_skill_is_chosen_once_and_four_are_in_use() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let offer = ann.click(&chat.bout(&ann, true).await, "Skills").await.says("Choose one");
    let names: Vec<String> = offer.buttons().take(3).map(|button| button.label.clone()).collect();
    ann.click(&offer, &names[0]).await.says(&format!("✅ {}", names[0]));
    ann.click(&offer, &names[1]).await.omits(&names[1]).says("at level 4");

    chat.edit_career(&ann, |career| career["experience"] = 400.into()).await;
    let mut screen = go_to(&ann, &["Skills"]).await;
    let mut newest = String::new();
    while screen.text().contains("Choose one") {
        newest = screen.buttons().next().unwrap().label.clone();
        screen = ann.click(&screen, &newest).await;
    }
    ann.pick(&screen.says("4/4").says(&format!("Not in use: {newest}")), &newest)
        .await
        .says(&format!("✅ {newest}"))
        .says(&format!("Not in use: {}", names[0]));
}

#[tokio::test]
async fn a_weapon_drops_within_three_wins_and_can_be_used_tempered_and_melted() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    let mut result = chat.bout(&ann, true).await;
    for _ in 0..2 {
        if result.button("See the weapon").is_none() {
            result = chat.bout(&ann, true).await;
        }
    }
    ann.click(&ann.click(&result, "See the weapon").await, "Use it")
        .await
        .says("In your hand")
        .omits("Practice Sword");
    go_to(&ann, &["Gear", "Collection"]).await.says("2/36").says("20% chance");

    caesar.run("/setup grant member:Ann item:coins amount:9000").await.done();
    let before = ann.coins().await;
    let sword = ann.pick(&go_to(&ann, &["Gear"]).await, "Practice Sword").await.says("power 3");
    for _ in 0..2 {
        chat.jump(1);
        ann.click(&sword, "Temper").await.says("(melee, power 4)");
    }
    chat.jump(1);
    let at_cap = ann.click(&chat.current(&sword), "Temper").await.says("counts up to power 5");
    assert!(at_cap.button("Temper").is_none());
    assert_eq!(ann.coins().await, before - 145 - 180);

    let question = ann.click(&at_cap, "Melt").await.says("65 coins");
    ann.click(&question, "Confirm").await.says("You melt down");
    ann.click(&question, "Confirm").await.omits("Practice Sword");
    assert_eq!(ann.coins().await, before - 325 + 65);
    go_to(&ann, &["Gear", "Collection"]).await.says("Practice Sword");
    chat.audit().await;
}

#[tokio::test]
async fn a_citys_stars_open_its_champion_whose_defeat_can_be_shared_once() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    chat.bout(&ann, true).await;
    let road = go_to(&ann, &["Road"]).await.says("Stars still needed here: 23");
    assert_eq!(road.menu().unwrap().choices.len(), 4);
    let livia = ann.pick(&road, "Livia").await.says("Copies your last move");
    chat.fight_out(&ann, ann.click(&livia, "Fight").await.says("Livia"), true).await.says("It was fresh");

    chat.edit_career(&ann, |career| career["stars"] = stars_of_the_first(4)).await;
    let board = chat.begin_bout(&ann).await.says("Captain Marina").says("at half health");
    let result =
        chat.fight_out(&ann, board, true).await.says("The second was").says("Pompeii").says("570 coins");
    let shared = ann.click(&result.clone().says("You find"), "Share").await.says("Ann has beaten");
    assert!(!shared.is_private);
    ann.click(&result, "Share").await.refused("already");
    assert!(chat.member("Bob").click(&shared, "My gladiator").await.says("road to Rome").is_private);
    assert_eq!(ann.run("/leaderboard board:road").await.board(), ["1. Ann 25 stars"]);
    chat.audit().await;
}

#[tokio::test]
async fn one_shield_or_one_life_can_be_used_each_day() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    caesar
        .does(&[
            "/setup grant member:Ann item:shields amount:2",
            "/setup grant member:Ann item:lives amount:2",
        ])
        .await;
    let board = chat.begin_bout(&ann).await;
    chat.jump(1);
    chat.fight_out(&ann, ann.click(&board, "shield").await, true).await.says("so you keep it");
    assert_eq!(ann.has("Shields").await, 2);

    let board = chat.begin_bout(&ann).await;
    for _ in 0..2 {
        chat.jump(1);
        ann.click(&board, "shield").await.says("Your shield will stop");
    }
    let board = chat.round(&ann, &chat.current(&board), false).await.says("take 0");
    assert!(board.button("shield").is_none());
    chat.fight_out(&ann, board, false).await.says("Defeat").says("could not use a life");

    chat.wait(DAY).await;
    let down = chat.bout(&ann, false).await.says("You are down");
    chat.restart_after(1).await;
    ann.run("/fight").await.says("You are down");
    for _ in 0..2 {
        chat.jump(1);
        ann.click(&down, "life").await.says("▱ 102 ");
    }
    chat.fight_out(&ann, chat.current(&down), true).await.says("Victory");
    assert_eq!([ann.has("Shields").await, ann.has("Lives").await], [1, 1]);

    chat.wait(DAY).await;
    ann.click(&chat.bout(&ann, false).await, "Accept defeat").await.says("+4 XP");
    assert_eq!(ann.has("Lives").await, 1);
    chat.audit().await;
}

#[tokio::test]
async fn name_face_build_and_gladiator_can_be_changed_and_progress_stays() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    chat.bout(&ann, true).await;
    bob.run("/arena recruit name:Fox strength:5 health:60").await.done();
    caesar.run("/mod block word:rude").await.done();
    let screen = go_to(&ann, &["Gear", "Name"]).await;
    for (name, cause) in [("Fox", "already"), ("RUDE", "blocked"), (" ", "name")] {
        ann.submit(&ann.click(&screen, "Rename").await, &[name]).await.refused(cause);
    }
    let screen = ann.submit(&ann.click(&screen, "Rename").await, &["  *Max*  "]).await.says("*Max*");
    assert_ne!(ann.click(&screen, "New face").await.text(), screen.text());
    ann.click(&screen, "More strength").await.says("strength 11 · health 190");

    ann.run("/arena recruit name:Elk strength:5 health:250").await.done();
    ann.pick(&go_to(&ann, &["Gear", "Name"]).await, "Elk").await.says("Elk");
    ann.run("/fight").await.says("Elk · Level 2").says("Practice Sword");
}

#[tokio::test]
async fn the_gift_comes_once_and_is_worth_nothing() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    chat.bout(&ann, true).await;
    ann.does(&["/arena destroy weapon:practice sword", "/arena retire fighter:Titus Ursa"]).await;
    assert_eq!(ann.coins().await, 1_190);
    let home = ann.run("/fight").await.says("250 coins");
    for _ in 0..2 {
        chat.jump(1);
        ann.click(&home, "Recruit").await.says("Level 2").says("unarmed");
    }
    assert_eq!(ann.coins().await, 940);
}

#[tokio::test]
async fn caesar_sets_the_bouts_and_the_pay_but_not_of_a_bout_under_way() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    let board = chat.begin_bout(&ann).await;
    ann.run("/caesar career pay:200").await.refused("managers");
    caesar.run("/caesar career bouts:21").await.refused("20");
    caesar.run("/caesar career bouts:1 pay:50").await.says("50%");
    chat.fight_out(&ann, board, true).await.says("190 coins").says("left: 2");
    chat.bout(&bob, true).await.says("95 coins").says("no prize bouts left");

    caesar.run("/caesar career pay:0").await.done();
    let road = bob.click(&bob.run("/fight").await, "Road").await;
    bob.pick(&road, "Bubo").await.says("pay is switched off").omits("0 coins");
}

#[tokio::test]
async fn the_roads_board_has_the_earlier_member_first_and_outlasts_a_season() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    chat.bout(&bob, true).await;
    chat.jump(1);
    chat.bout(&ann, true).await;
    caesar.click(&caesar.run("/setup season").await, "Confirm").await.omits("road");
    let board = ann.at(ELSEWHERE).run("/leaderboard board:road").await.says("All time");
    assert_eq!(board.board(), ["1. Bob 1 star", "2. Ann 1 star"]);
}

#[tokio::test]
async fn a_defeat_points_to_a_better_weapon() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    assert!(chat.bout(&ann, false).await.says("coins to make it stronger").button("Gear").is_some());
    ann.run("/arena forge name:Maul kind:melee power:5").await.done();
    chat.bout(&ann, false).await.says("stronger weapon");
    ann.run("/arena arm weapon:Maul fighter:Titus Ursa").await.done();
    chat.bout(&ann, false).await.omits("Press Gear");
}
