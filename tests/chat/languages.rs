//! Whose language a message is in, and what can be typed in it.

use crate::harness::{Chat, ELSEWHERE};
use crate::payday;

#[tokio::test]
async fn a_new_server_starts_with_its_locale_and_keeps_it() {
    let chat = Chat::new().await;
    chat.servers_locale_code.set("es-419");
    chat.member("Ann").run("/daily").await.says("Regalo diario");
    chat.servers_locale_code.set("de");
    chat.member("Bob").run("/daily").await.says("Regalo diario");
    chat.member("Caesar").run("/setup language language:pt-BR").await.says("Português");
    chat.member("Cat").run("/daily").await.says("Presente diário");
}

#[tokio::test]
async fn a_member_whose_language_ludus_lacks_gets_the_servers() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann").speaking("fr");
    let bob = chat.member("Bob").speaking("ja");
    chat.member("Caesar").run("/setup language language:de").await.done();
    ann.run("/wallet").await.says("Pièces 1\u{202f}000");
    bob.run("/wallet").await.says("Münzen 1.000");
    ann.run("/daily").await.says("550 Münzen");
    ann.run("/daily").await.refused("cadeau");
}

#[tokio::test]
async fn what_a_closed_channel_makes_private_is_in_the_members_language() {
    let chat = Chat::new().await;
    chat.member("Caesar").run("/setup channels channel:100 on:true").await.done();
    chat.member("Ann").at(ELSEWHERE).speaking("ru").run("/daily").await.says("550 монет");
}

#[tokio::test]
async fn a_game_goes_on_by_its_old_buttons_when_the_language_changes() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    let board = payday::begin(&ann, &bob, " stake:100").await;
    caesar.run("/setup language language:ru").await.done();
    payday::by_turn(&board, [&ann, &bob])[0].click(&board, "Roll").await.says("Игра 1");
    caesar.run("/setup language language:en").await.done();
    payday::roll_to_the_end(ann.run("/payday board").await, [&ann, &bob]).await.says("200 coins");
    ann.run("/verify game:Игра 1 · хеш 7ef0ca62").await.says("Verified");
    chat.audit().await;
}

#[tokio::test]
async fn times_and_amounts_can_be_typed_in_the_members_language_or_the_servers() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.run("/schedule add game:royale when:viernes 20:00").await.refused("can't read");
    caesar.does(&["/setup language language:es", "/caesar legion"]).await;
    caesar
        .run("/schedule add game:royale when:los viernes a las 8 de la tarde")
        .await
        .says("every Friday at 20:00");
    caesar.speaking("de").run("/schedule add game:party when:8.1. um 20 Uhr").await.says("2027-01-08");
    caesar.run("/schedule add game:party when:8/2 20:00").await.refused("day first or month first");

    let show = caesar.run("/caesar show first:Warrior second:Mage").await;
    let ann = chat.member("Ann");
    ann.submit(&ann.click(&show, "Warrior").await, &["1.000 monedas"]).await.says("1,000 coins");
}

#[tokio::test]
async fn a_label_pays_into_the_wallet_as_it_is_shown() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar").speaking("fr");
    caesar
        .does(&["/prizes clear", "/prizes add label:cles value:2", "/setup currency name:gems emoji:💎"])
        .await;
    caesar.run("/prizes add label:Gems value:9").await.done();
    caesar.run("/wheel odds").await.says("2 keys 🔑").says("9 gems 💎");
    caesar.run("/wheel odds label:Clés").await.says("50%");
}
