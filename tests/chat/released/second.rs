//! The second release, with schema 7.
//!
//! In its rows, channel 1 holds finished games, 3 and 4 lobbies and open giveaways, 5 to 7 games under way, and 8
//! draws that have yet to be shown. Role 50 is VIP. Eve, Fay, Gus, Hal and Ivy have each just bought it, and
//! their jobs are at different steps. Kim had it, and has just been forgotten.

use ludus::rules::ids::{RoleId, ServerId};

use super::{assert_proofs_hold, assert_shown, press, upgraded_from};
use crate::harness::{Chat, DAY, HOUR, VIP, channel, person};
use crate::import;

const PATRON: RoleId = RoleId(77);

async fn upgraded() -> Chat {
    let chat =
        upgraded_from(7, include_str!("../../fixtures/release-2/rows.sql"), "2027-01-04T17:03:28Z").await;
    let held = [("Cat", VIP), ("Dan", VIP), ("Dan", PATRON), ("Gus", VIP), ("Kim", VIP)];
    chat.roles.held.borrow_mut().extend(held.map(|(name, role)| (person(name).id, role)));
    chat
}

fn holders(chat: &Chat, role: RoleId) -> Vec<&'static str> {
    let names = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Jo", "Kim"];
    names.into_iter().filter(|name| chat.roles.of(person(name).id).contains(&role)).collect()
}

fn count_saying(chat: &Chat, words: &str) -> usize {
    chat.recent(usize::MAX, |seen| seen.text().contains(words)).len()
}

#[tokio::test]
async fn a_game_of_every_new_kind_and_phase_is_shown() {
    let boards: &[(i64, &[&str])] = &[
        (1, &["Candy Royale", "Ann takes 30 coins", "Ann gets Mug"]),
        (2, &["Pay Day: game over", "Ratings"]),
        (3, &["Pay Day party: game over"]),
        (4, &["Mage", "Ranger", "takes"]),
        (11, &["Candy party", "It starts"]),
        (12, &["Ann and Bob", "20 coins"]),
        (13, &["Ann and Bob", "30 coins"]),
        (17, &["Pay Day party", "Pizza", "30 coins"]),
        (18, &["Round 1", "left"]),
        (19, &["40 coins in 1 bet"]),
        (20, &["Pay Day tournament", "<#50"]),
        (22, &["tournament match"]),
    ];
    assert_shown(&upgraded().await, boards).await;
}

#[tokio::test]
async fn old_buttons_are_answered() {
    let chat = upgraded().await;
    press(&chat, "Cat", 3, "1:join:11").await.says("Cat");
    press(&chat, "Ann", 4, "1:start:12").await.says("2 enter");
    press(&chat, "Ann", 4, "1:start:13").await.says("Pay Day party");
    press(&chat, "Ann", 5, "1:peek:18").await.says("Round 1");
    press(&chat, "Ann", 4, "1:enter:15").await.says("entrant 3");
    press(&chat, "Cat", 4, "1:enter:15").await.says("already, as entrant 1");
    press(&chat, "Ann", 1, "1:pick-again:5").await.says("on it: 2");
    press(&chat, "Caesar", 8, "1:import-scenes:1589690738147328166").await.says("1 scene is in");
    chat.audit().await;
}

#[tokio::test]
async fn roles_are_given_and_end_when_they_would_have() {
    let chat = upgraded().await;
    chat.wait(60).await;
    assert_eq!(holders(&chat, VIP), ["Ann", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"]);
    assert_eq!(
        count_saying(&chat, &format!("<@{}>, the role for VIP could not be given", person("Jo").id)),
        1
    );
    chat.member("Caesar").run("/rewards claims").await.says("Open claims: 2");
    // Cat won her seven days three hours before the others got theirs.
    chat.wait(7 * DAY - 2 * HOUR).await;
    assert_eq!(holders(&chat, VIP), ["Ann", "Dan", "Eve", "Fay", "Gus", "Hal"]);
    chat.wait(3 * HOUR).await;
    assert_eq!(holders(&chat, VIP), ["Dan"]);
    chat.wait(7 * DAY).await;
    assert_eq!((holders(&chat, VIP), holders(&chat, PATRON)), (vec![], vec!["Dan"]));
    chat.audit().await;
}

#[tokio::test]
async fn a_drawn_giveaway_can_be_rerolled_and_open_ones_are_drawn() {
    let chat = upgraded().await;
    chat.wait(60).await;
    assert_eq!([count_saying(&chat, "wins Gum"), count_saying(&chat, "wins Nuts")], [1, 1]);
    chat.member("Caesar").run("/giveaway reroll giveaway:7").await.done();
    chat.wait(60).await;
    assert_eq!(count_saying(&chat, "wins Tea"), 1);
    assert!(!holders(&chat, VIP).contains(&"Cat"));
    chat.wait(3 * DAY).await;
    assert_eq!(count_saying(&chat, "wins Jam"), 1);
    assert_eq!(count_saying(&chat, &format!("<@{}> wins Cake", person("Dan").id)), 1);
    chat.audit().await;
}

#[tokio::test]
async fn settings_bans_and_progress_hold() {
    let chat = upgraded().await;
    let [ann, dan, caesar] = chat.members(["Ann", "Dan", "Caesar"]);
    caesar.run("/setup show").await.says("Europe/Rome").says("<#99>").says("Cap on winnings off");
    caesar.run("/schedule list").await.says("every Friday at 20:00");
    caesar.run("/mod log member:Troll").await.says("spam");
    chat.member("Troll").run("/daily").await.refused("Their reason: spam");
    chat.member("Gone").run("/daily").await.refused("banned");
    for name in ["Mud", "Turnips", "Rude"] {
        ann.run(&format!("/wheel pick names:Ann, {name}")).await.refused("blocked");
    }
    ann.run("/daily").await.refused("already");
    ann.run("/quests").await.says("Today's quests");
    dan.run("/profile").await.says("Dan · Dabbler");
    ann.at(channel(1)).run("/leaderboard board:royale season:1").await.says("1. Ann");
    let mut abroad = caesar.speaking("ja");
    abroad.server = Some(ServerId(8));
    abroad.run("/daily").await.says("Gems").omits("coins");
}

#[tokio::test]
async fn every_stored_job_runs_and_every_game_ends() {
    let chat = upgraded().await;
    chat.wait(60).await;
    assert_eq!([count_saying(&chat, "The wheel picks"), count_saying(&chat, "`/giveaway end`")], [1, 2]);
    assert_eq!(import::numbered(&chat, 3).coins().await, 1_300);
    assert_eq!(
        chat.database.number("SELECT COUNT(*) FROM members WHERE server = 7 AND coins = 1000").await,
        3
    );
    chat.member("Caesar").run("/schedule remove night:1").await.done();
    chat.wait(31 * DAY).await;
    for rows in
        ["jobs", "freezes", "tables WHERE running = 1", "giveaways WHERE running = 1", "scene_imports"]
    {
        assert_eq!(chat.database.number(&format!("SELECT COUNT(*) FROM {rows}")).await, 0, "{rows}");
    }
    chat.audit().await;
}

#[tokio::test]
async fn a_proof_of_each_new_kind_holds() {
    let seals = [
        ("royale", "652ec41dbe9f1054"),
        ("payday", "fc71240ca4e92f56"),
        ("payday-party", "7e4af0e71b195065"),
        ("show", "880c8e24d7490171"),
        ("pick", "b7c36a1c61015296"),
        ("spin", "3beea619a6f673ce"),
        ("giveaway", "298ed8b267ae8832"),
    ];
    assert_proofs_hold(&upgraded().await, 2, &seals).await;
}
