//! Members' fighters and weapons, which earlier releases kept in channels.

use serde_json::json;

use super::first::upgraded;
use super::{press, upgraded_from};
use crate::harness::{SERVER, channel};

const ROWS: &str = include_str!("../../fixtures/release-1/rows.sql");
const NOW: &str = "2027-01-05T09:06:40Z";

#[tokio::test]
async fn every_fighter_and_weapon_is_kept_past_the_limits_and_namesakes_can_be_told_apart() {
    let chat = upgraded().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let names = ann.suggestions("/arena duel", "fighter", "").await;
    assert_eq!((names.len(), ann.suggestions("/arena arm", "weapon", "Twig #").await.len()), (6, 6));
    ann.run("/arena retire fighter:Ox").await.refused(&names[0]);
    ann.run(&format!("/arena disarm fighter:{}", names[0])).await.says("Twig");
    ann.run("/arena recruit name:Yak strength:9 health:99").await.refused("at most");

    // One win, and 1,000 gained, make 50 experience.
    ann.run("/fight").await.says("Ox · Level 3 (20/30 XP)").says("Twig");
    bob.run("/arena fighters").await.omits("verdict");
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM jobs WHERE name LIKE 'mercy%'").await, 0);
    chat.bout(&ann, true).await.says("Victory");
    chat.audit().await;
}

#[tokio::test]
async fn experience_stops_at_five_levels_and_a_weapon_leaves_another_owners_hand() {
    let changes = format!(
        "UPDATE fighters SET wins = 99, purse = 999999 WHERE channel = 2 AND name = 'Elk';
         INSERT INTO fighters VALUES ({SERVER}, 2, 5, 'Guard', NULL, 9, 99, 1000, 0, NULL);
         UPDATE weapons SET holder = 5 WHERE channel = 2;
         INSERT INTO weapons VALUES ({SERVER}, 2, 6, 'Pike', NULL, 'melee', 9, 3);
         UPDATE channels SET last_id = 6 WHERE channel = 2;"
    );
    let chat = upgraded_from(1, &format!("{ROWS}{changes}"), NOW).await;
    let cat = chat.member("Cat").at(channel(2));
    cat.run("/fight").await.says("Level 6 (0/60 XP)").says("unarmed");
    cat.run("/arena armory").await.says("Pike · melee · power 9\n-# not in use").omits("Guard");
    cat.run("/arena fighters").await.says("Guard");
}

#[tokio::test]
async fn a_duel_under_way_keeps_its_arithmetic_and_a_weapon_that_was_swapped_in_secret() {
    let swap = json!([null, { "weapon": 5, "kind": "Ranged", "power": 7 }]);
    let chosen = r#""chosen":["Strike",null]"#;
    let rows = ROWS.replace(chosen, &format!(r#"{chosen},"allows_swaps":true,"swaps":{swap}"#));
    let bow = format!(
        "INSERT INTO weapons VALUES ({SERVER}, 6, 5, 'Bow', 2, 'ranged', 7, NULL);
         UPDATE channels SET last_id = 5 WHERE channel = 6;"
    );
    let chat = upgraded_from(1, &format!("{rows}{bow}"), NOW).await;
    press(&chat, "Bob", 6, "1:ask-swap:23").await.says("Bow (ranged, power 7) · double damage");
    press(&chat, "Bob", 6, "1:play:23:1:strike").await.says("Fox chose Strike and dealt 54").says("dealt 21");
}
