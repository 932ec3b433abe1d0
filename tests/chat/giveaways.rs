//! Giveaways, and the wheel of names.

use std::time::Duration;

use ludus::chat::outbox::SendResult;
use ludus::rules::proof::Proof;

use crate::harness::{Chat, HOUR, SERVER, VIP};
use crate::rewards::has_vip;
use crate::royale::crowd;

#[tokio::test]
async fn winners_are_drawn_once_through_a_restart_and_a_reroll_moves_the_reward() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let entrants = crowd(&chat, 3);
    caesar.run(&format!("/rewards add name:VIP role:{VIP} days:7 stock:2")).await.done();
    caesar.run("/giveaway start prize:Tea duration:1h winners:3 reward:VIP").await.refused("only 2 left");
    let card =
        caesar.run("/giveaway start prize:@everyone **Tea** duration:1h winners:2 reward:VIP").await.done();
    for (number, entrant) in (1..).zip(&entrants) {
        entrant.click(&card, "Enter").await.says(&format!("You are in, as entrant {number}"));
    }
    let ticket = entrants[0].click(&card, "Enter").await.says("already, as entrant 1").text();
    chat.wait(5).await;
    chat.current(&card).says("so far: 3");
    chat.restart_after(HOUR).await;
    chat.current(&card).says("turning").omits("👑");
    chat.wait(60).await;
    let winners = chat.newest().says("win @everyone **Tea**").message.mentions;
    let holders =
        || entrants.iter().filter(|it| has_vip(&chat, it)).map(|it| it.person.id).collect::<Vec<_>>();
    assert!(
        winners.len() == 2 && holders().iter().all(|user| winners.contains(user)) && holders().len() == 2
    );
    entrants[0].click(&card, "Enter").await.refused("is over");

    caesar.run("/giveaway reroll").await.done();
    chat.wait(60).await;
    let new = chat.newest().message.mentions;
    assert!(new.len() == 1 && !winners.contains(&new[0]));
    assert!(holders().len() == 2 && holders().contains(&new[0]) && !holders().contains(&winners[1]));
    caesar.run("/giveaway reroll").await.refused("nobody to draw");

    let file = caesar.click(&chat.current(&card), "Verify").await.says("Verified").message.file.unwrap();
    let proof = serde_json::from_slice::<Proof>(&file.bytes).unwrap();
    let text = String::from_utf8_lossy(&file.bytes);
    assert!(proof.setting.contains(&format!("entrant 1 {}", ticket.split('`').nth(1).unwrap())));
    assert!(proof.setting[1].starts_with("replaced"));
    assert!(entrants.iter().all(|it| !text.contains(&it.person.id.to_string())));
    chat.audit().await;
}

#[tokio::test]
async fn only_those_who_may_win_do_and_what_is_left_goes_back() {
    let chat = Chat::new().await;
    let [ann, bob, cat, caesar] = chat.members(["Ann", "Bob", "Cat", "Caesar"]);
    chat.roles.held.borrow_mut().extend([&ann, &bob].map(|member| (member.person.id, VIP)));
    caesar.run("/rewards add name:Mug stock:5").await.done();
    caesar.run("/giveaway start prize:Tea duration:9s").await.refused("10 seconds to 30 days");
    let card = caesar
        .run(&format!("/giveaway start prize:Tea duration:3 days winners:5 role:{VIP} reward:Mug"))
        .await;
    cat.click(&card, "Enter").await.refused("for members with");
    chat.at_once(&[ann.press(&card, "Enter"), bob.press(&card, "Enter"), bob.press(&card, "Enter")]).await;
    caesar.does(&["/mod ban member:Bob", "/giveaway edit prize:Cake duration:10m"]).await;
    chat.wait(HOUR).await;
    assert_eq!(chat.newest().says("wins Cake").message.mentions, [ann.person.id]);
    caesar.run("/giveaway start prize:Pie duration:1h reward:Mug").await.done();
    caesar.run("/giveaway cancel").await.done();
    chat.newest().says("called this giveaway off");
    caesar.run("/giveaway end").await.refused("is over");
    caesar.run("/rewards list").await.says("4 left");
    chat.audit().await;
}

#[tokio::test]
async fn ten_thousand_enter_and_no_more() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    let card = caesar.run("/giveaway start prize:Tea duration:1h winners:20").await;
    let numbers = "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 9999)";
    chat.database
        .execute(&format!(
            "{numbers} INSERT INTO members (server, member, user_id, name, coins, lives, keys, shields, band, entries)
                 SELECT {SERVER}, i, i, 'M' || i, 0, 0, 0, 0, 0, 0 FROM n;
             INSERT INTO entrants SELECT server, 1, member, member, 0 FROM members;
             UPDATE giveaways SET state = REPLACE(state, '\"entrants\":0', '\"entrants\":9999')"
        ))
        .await;
    ann.click(&card, "Enter").await.says("entrant 10,000");
    bob.click(&card, "Enter").await.refused("full");
    chat.wait(2 * HOUR).await;
    assert_eq!(chat.newest().message.mentions.iter().collect::<std::collections::HashSet<_>>().len(), 20);
    bob.run("/verify game:1").await.says("of 10,000");
    chat.audit().await;
}

#[tokio::test]
async fn a_wheel_of_names_is_free_and_spins_down_to_the_last_two() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    for typed in ["Team 1, Team 2,Team 3", "Team 1; Team 2; Team 3;", "Ox Fox Elk", "1. Ox 2. Fox 3. Elk"] {
        ann.run(&format!("/wheel pick names:{typed}")).await.says("on it: 3").omits("picks");
    }
    ann.run("/wheel pick names:Ox").await.refused("2 to 50");
    chat.wait(9).await;
    let first = chat.newest().says("The wheel picks");
    let winner = first.text().split("picks ").nth(1).unwrap().split('!').next().unwrap().to_owned();
    bob.click(&first, "Remove").await.refused("someone else's");
    ann.click(&first, "Remove").await.done();
    ann.click(&first, "Remove").await.refused("already");
    chat.wait(9).await;
    assert!(chat.newest().says("The wheel picks").omits(&winner).button("Remove").is_none());
    ann.click(&first, "Verify").await.says("of 3");
    assert_eq!((ann.coins().await, ann.has("Keys").await), (1_000, 1));
}

#[tokio::test]
async fn the_count_is_redrawn_while_entries_keep_coming_and_seldom_once_the_card_is_old() {
    let chat = Chat::new().await;
    let card =
        chat.member("Caesar").run("/giveaway start prize:Tea duration:3h").await.says("Hosted by Caesar");
    let entrants = crowd(&chat, 21);
    for entrant in &entrants[..20] {
        chat.jump_millis(400);
        entrant.click(&card, "Enter").await.done();
    }
    chat.current(&card).says("so far: 18");
    chat.wait(HOUR).await;
    entrants[20].click(&card, "Enter").await.done();
    chat.wait(59).await;
    chat.current(&card).says("so far: 20");
    chat.wait(1).await;
    chat.current(&card).says("so far: 21");
}

#[tokio::test]
async fn an_entrant_is_judged_as_they_are_at_the_draw() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let card = caesar.run(&format!("/giveaway start prize:Tea duration:1h winners:5 role:{VIP}")).await;
    let [gone, demoted, banned, unbanned, unwilling] =
        chat.members(["Gone", "Demoted", "Banned", "Unbanned", "Unwilling"]);
    for entrant in [&gone, &demoted, &banned, &unbanned, &unwilling] {
        chat.roles.held.borrow_mut().insert((entrant.person.id, VIP));
        entrant.click(&card, "Enter").await.done();
    }
    chat.roles.leave(gone.person.id);
    chat.roles.held.borrow_mut().remove(&(demoted.person.id, VIP));
    caesar.does(&["/mod ban member:Banned", "/mod ban member:Unbanned", "/mod unban member:Unbanned"]).await;
    unwilling.click(&unwilling.click(&card, "Enter").await, "Leave").await.says("You have left");
    chat.wait(5).await;
    chat.current(&card).says("so far: 4");

    chat.wait(2 * HOUR).await;
    assert_eq!(chat.newest().says("wins Tea").message.mentions, [unbanned.person.id]);
    let file =
        caesar.click(&chat.current(&card).says("could no longer win"), "Verify").await.message.file.unwrap();
    let proof: Proof = serde_json::from_slice(&file.bytes).unwrap();
    assert!((1..=3).all(|number| proof.setting.contains(&format!("passed over {number}"))));

    // A reroll that finds nobody leaves the winner, and one after a return finds the one who came back.
    caesar.run("/giveaway reroll").await.done();
    chat.wait(60).await;
    chat.current(&card).says("👑 Unbanned").omits("Rerolls");
    caesar.does(&["/mod unban member:Banned", "/giveaway reroll"]).await;
    chat.wait(60).await;
    chat.current(&card).says("👑 Banned").says("Rerolls by a manager: 1").says("Hosted by Caesar");
    chat.audit().await;
}

#[tokio::test]
async fn a_winner_is_shown_after_an_outage_of_hours() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    let card = caesar.run("/giveaway start prize:Tea duration:1m").await;
    ann.click(&card, "Enter").await.done();
    chat.refuses_api_calls.set(true);
    chat.wait(HOUR).await;
    chat.refuses_api_calls.set(false);
    chat.wait_with(HOUR, |_| SendResult::TryAgain(Duration::ZERO)).await.unwrap();
    chat.wait(60).await;
    chat.current(&card).says("👑 Ann");
    assert_eq!(chat.newest().message.mentions, [ann.person.id]);
}

#[tokio::test]
async fn each_command_takes_and_suggests_the_giveaways_that_fit_it() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.run("/giveaway list").await.says("There are none");
    caesar
        .does(&[
            "/giveaway start prize:Old duration:1h",
            "/giveaway start prize:New duration:1h",
            "/giveaway end",
        ])
        .await;
    assert_eq!(caesar.suggestions("/giveaway end", "giveaway", "").await, ["1"]);
    assert_eq!(caesar.suggestions("/giveaway reroll", "giveaway", "").await, ["2"]);
    caesar.run("/giveaway list").await.says("#1 Old · <#100> · ends").says("#2 New · <#100> · drawn");
    caesar.run("/giveaway end").await.says("Old is being drawn");
}

#[tokio::test]
async fn a_pick_leaves_the_promised_hash_alone_and_shows_its_result_after_forgetting() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let odds = ann.run("/wheel odds").await.text();
    let (_, hash) = odds.rsplit_once(' ').unwrap();
    ann.run("/wheel pick names:Ox, Fox").await.omits(&hash[..8]);
    ann.run("/wheel spin").await.says(&hash[..8]);

    let pick = ann.run("/wheel pick names:Elk, Yak").await;
    ann.click(&ann.run("/privacy forget").await, "Confirm").await.done();
    chat.wait(9).await;
    chat.current(&pick).says("The wheel picks");
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM picks").await, 0);
}
