//! Messages that must tell a member something in particular, whatever their wording.

use crate::dispatcher::read_proof;
use crate::harness::{Chat, HOUR, Member};
use crate::{beast, party};

/// The whole hash that `/verify` shows for a game that is still running.
async fn promised_hash(member: &Member<'_>, game: i64) -> String {
    let reply = member.run(&format!("/verify game:{game}")).await.says("still running");
    assert!(reply.message.file.is_none());
    reply.text().split('`').nth(1).unwrap().to_owned()
}

async fn proved_hash(member: &Member<'_>, game: i64) -> String {
    let file = member.run(&format!("/verify game:{game}")).await.says("Verified").message.file.unwrap();
    read_proof(&file.bytes).unwrap().commitment
}

#[tokio::test]
async fn a_running_bout_shows_the_whole_hash_that_its_proof_will_have() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let board = chat.begin_bout(&ann).await;
    let hash = promised_hash(&ann, 1).await;
    chat.fight_out(&ann, board.says(&hash[..8]).omits(&hash[..9]), true).await;
    assert_eq!(proved_hash(&ann, 1).await, hash);
}

#[tokio::test]
async fn an_open_giveaway_shows_the_whole_hash_that_its_proof_will_have() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    let card = caesar.run("/giveaway start prize:Tea duration:1h").await;
    ann.click(&card, "Enter").await.done();
    let hash = promised_hash(&ann, 1).await;
    card.says(&hash[..8]).omits(&hash[..9]);
    chat.wait(2 * HOUR).await;
    assert_eq!(proved_hash(&ann, 1).await, hash);
}

#[tokio::test]
async fn a_beasts_reward_shows_the_whole_hash_that_its_proof_will_have() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    caesar.does(&["/rewards add name:Mug stock:1", "/caesar beast reward:Mug"]).await;
    let hash = promised_hash(&ann, 1).await;
    beast::attack(&chat, &ann).await;
    beast::leave_health(&chat, 1).await;
    beast::attack(&chat, &bob).await;
    assert_eq!(proved_hash(&ann, 1).await, hash);
}

#[tokio::test]
async fn the_check_of_a_pick_says_the_name() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let pick = ann.run("/wheel pick names:Ox, Fox, Elk").await;
    chat.wait(9).await;
    let result = chat.current(&pick);
    let picked =
        ["Fox", "Elk", "Ox"].into_iter().find(|name| result.text().contains(&format!("picks {name}")));
    ann.click(&result, "Verify").await.says(&format!("That is {}.", picked.unwrap()));
}

#[tokio::test]
async fn help_leads_with_what_a_member_can_do_alone() {
    let chat = Chat::new().await;
    let help = chat.member("Ann").run("/help").await.text();
    let places = ["by yourself", "`/fight`", "`/wheel pick`", "with others", "`/tournament start`"];
    assert!(places.map(|words| help.find(words).unwrap()).is_sorted(), "{help}");
}

#[tokio::test]
async fn an_import_speaks_of_the_servers_own_currency() {
    let chat = Chat::new().await;
    chat.member("Caesar").run("/setup currency name:gems emoji:💎").await.done();
    crate::import::preview(&chat, 2, "").await.says("gems in all").omits("oins");
}

#[tokio::test]
async fn the_log_keeps_a_long_reason_whole() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let reason = "played against their own second account all evening for the stakes";
    caesar.run(&format!("/mod ban member:Bob reason:{reason}")).await.done();
    caesar.run("/mod log").await.says(reason);
}

#[tokio::test]
async fn a_square_with_a_right_to_left_name_does_not_turn_its_figure_around() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.run("/squares set letter:Z name:جائزة money:9999 count:3").await.done();
    for letter in "PGLBFC".chars() {
        caesar.run(&format!("/squares remove letter:{letter}")).await.done();
    }
    let board = party::start(&chat.members(["Ann"]), "/payday party").await;
    assert!(board.button("جائزة\u{200e} +$9,999").is_some());
}
