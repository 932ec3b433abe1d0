//! What the managers' role allows, and what takes more.

use std::sync::Arc;

use ludus::chat::reply::{Message, Reply};
use ludus::chat::request::Request;
use ludus::hall::{Context, Dispatcher, Feature, Result, command, group};
use ludus::rules::ids::RoleId;

use crate::database::Database;
use crate::harness::{Chat, ELSEWHERE, HALL, Member, VIP};
use crate::royale::crowd;

async fn deputy(chat: &Chat) -> Member<'_> {
    chat.member("Caesar").run("/setup manager role:77").await.done();
    let mut deputy = chat.member("Deputy");
    deputy.roles.push(RoleId(77));
    deputy
}

#[tokio::test]
async fn the_role_gives_no_power_over_itself_or_over_manage_server() {
    let chat = Chat::new().await;
    let deputy = deputy(&chat).await;
    chat.member("Caesar").run("/daily").await.done();
    for line in
        ["/setup manager role:52", "/setup manager", "/mod ban member:Caesar", "/mod reset member:Caesar"]
    {
        deputy.run(line).await.refused("Manage Server");
    }
    deputy.run("/mod ban member:Ann").await.done();
}

#[tokio::test]
async fn the_role_cannot_draw_its_own_entry_or_move_a_removed_role() {
    let chat = Chat::new().await;
    let deputy = deputy(&chat).await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    let card = deputy.run("/giveaway start prize:Tea duration:1h").await;
    for entrant in [&deputy, &ann] {
        entrant.click(&card, "Enter").await.done();
    }
    deputy.run("/giveaway end").await.refused("You have entered");
    deputy.run("/giveaway edit duration:10s").await.refused("You have entered");
    caesar.run("/giveaway end").await.done();
    deputy.run("/giveaway reroll").await.refused("You have entered");

    let card = caesar
        .does(&[
            &format!("/rewards add name:VIP role:{VIP}"),
            "/giveaway start prize:Pie duration:1h reward:VIP",
        ])
        .await;
    for entrant in [&ann, &bob] {
        entrant.click(&card, "Enter").await.done();
    }
    deputy.run("/giveaway end").await.done();
    deputy.click(&deputy.run("/rewards remove name:VIP").await, "Confirm").await.done();
    deputy.run("/giveaway reroll").await.refused("you need Manage Roles");
}

#[tokio::test]
async fn one_subcommand_can_be_for_managers() {
    async fn done(_: &mut Context, _: &Request) -> Result<Reply> {
        Ok(Reply::Private(Message::plain("Done")))
    }
    let mixed = group("mixed", [command("open", done), command("guarded", done).for_managers()]);
    let features = ludus::registry::features().into_iter().chain([Feature::new("mixed").command(mixed)]);
    let chat = Chat::of(Arc::new(Dispatcher::new(features).unwrap()), Database::any().await, 0).await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    ann.run("/mixed open").await.done();
    ann.run("/mixed guarded").await.refused("manager");
    caesar.does(&["/mixed guarded", "/mod log"]).await.says("/mixed guarded");
}

#[tokio::test]
async fn a_ban_does_not_turn_a_large_tie_into_champions() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    for member in crowd(&chat, 30) {
        member.run("/daily").await.done();
    }
    caesar.run("/mod ban member:P0x").await.done();
    caesar.click(&caesar.run("/setup season").await, "Confirm").await.says("Season 1 is over").omits("P1x");

    // More banned members lead than fit a page, and the first after them is the champion.
    for number in 0..12 {
        caesar.run(&format!("/setup grant member:P{number}x item:coins amount:{}", 99 - number)).await.done();
    }
    for number in 0..11 {
        caesar.run(&format!("/mod ban member:P{number}x")).await.done();
    }
    caesar.click(&caesar.run("/setup season").await, "Confirm").await.says("P11x");
}

#[tokio::test]
async fn a_season_that_ends_outside_the_listed_channels_is_announced_in_one() {
    let chat = Chat::new().await;
    chat.member("Ann").run("/daily").await.done();
    let caesar = chat.member("Caesar").at(ELSEWHERE);
    let question = caesar.does(&["/setup channels channel:100 on:true", "/setup season"]).await;
    for _ in 0..2 {
        assert!(caesar.click(&question, "Confirm").await.done().is_private);
    }
    let announced = chat.recent(9, |seen| !seen.is_private && seen.text().contains("Season 2 begins"));
    assert_eq!(announced.iter().map(|seen| seen.channel).collect::<Vec<_>>(), [HALL.channel]);
    announced[0].clone().says("Ann");
}

#[tokio::test]
async fn forgetting_takes_a_bans_reason_out_of_the_log() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    caesar.does(&["/mod ban member:Ann reason:lives at number nine", "/mod log"]).await.says("number nine");
    ann.click(&ann.run("/privacy forget").await, "Confirm").await.done();
    caesar.run("/mod log").await.says("/mod ban").omits("number nine");
    chat.audit().await;
}
