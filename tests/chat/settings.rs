use crate::dispatcher::DISPATCHER;
use ludus::rules::ids::RoleId;

use crate::harness::{Chat, ELSEWHERE, THREAD};
use crate::payday;

#[tokio::test]
async fn every_managers_command_refuses_a_member_until_they_have_the_role() {
    let chat = Chat::new().await;
    let [caesar, mut ann] = chat.members(["Caesar", "Ann"]);
    ann.roles.push(RoleId(77));
    for command in DISPATCHER
        .router
        .commands()
        .iter()
        .filter(|command| ["caesar", "prizes", "setup"].contains(&&*command.name))
    {
        for leaf in &command.subcommands {
            ann.run(&format!("/{} {}", command.name, leaf.name)).await.refused("managers");
        }
    }
    let shown = caesar.run("/setup manager role:77").await.says("Integrations");
    ann.run("/caesar legion").await.done();
    caesar.run("/setup manager").await.done();
    chat.send(&ann.component(&shown, "1:run:prizes clear", &[])).await.refused("managers");
}

#[tokio::test]
async fn a_game_is_switched_off_in_one_channel_and_its_threads() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.does(&["/caesar legion", "/caesar copy to:200"]).await;
    for (game, lines) in [
        ("wheel", &["/wheel spin"][..]),
        ("candy", &["/candy host", "/candy party"]),
        ("payday", &["/payday start", "/tournament start game:payday"]),
        ("arena", &["/caesar fight first:Mage second:Ranger", "/arena recruit name:Ox strength:1 health:60"]),
    ] {
        caesar.run(&format!("/setup games game:{game} on:false")).await.done();
        for line in lines {
            caesar.at(THREAD).run(line).await.refused("switched off");
        }
        caesar.at(ELSEWHERE).run(lines[0]).await.done();
        caesar.does(&[&format!("/setup games game:{game} on:true"), lines[0]]).await;
    }
}

#[tokio::test]
async fn pictures_are_left_out_when_switched_off_or_not_allowed() {
    let chat = Chat::new().await;
    let [caesar, mut ann] = chat.members(["Caesar", "Ann"]);
    assert!(ann.run("/wheel odds").await.message.picture.is_some());
    ann.may_attach = false;
    let spin = ann.run("/wheel spin").await.says("👉");
    chat.wait(10).await;
    assert!(chat.current(&spin).message.picture.is_none());
    assert!(caesar.does(&["/setup pictures on:false", "/wheel odds"]).await.message.picture.is_none());
}

#[tokio::test]
async fn the_turn_is_as_long_as_it_is_set() {
    let chat = Chat::new().await;
    let [caesar, ann] = chat.members(["Caesar", "Ann"]);
    caesar.does(&["/setup turn seconds:10", "/setup show"]).await.says("10 seconds");
    let board = payday::begin(&caesar, &ann, "").await;
    chat.wait(10).await;
    chat.current(&board).says("rolls");
}

#[tokio::test]
async fn stop_cancels_the_games_that_it_asked_about_with_refunds() {
    let chat = Chat::new().await;
    let [caesar, ann, bob] = chat.members(["Caesar", "Ann", "Bob"]);
    caesar.run("/setup stop").await.refused("nothing to stop");
    let board = payday::begin(&ann, &bob, " stake:400").await;
    let question = caesar.does(&["/candy host players:A", "/setup stop"]).await.says("2 games");
    caesar.run("/payday start").await.done();
    caesar.click(&question, "Confirm").await.says("2 games");
    assert_eq!([ann.coins().await, bob.coins().await], [1_000; 2]);
    ann.click(&board, "Roll").await.says("cancelled");
    caesar.does(&["/payday board", "/candy party"]).await;
    chat.audit().await;
}

#[tokio::test]
async fn every_button_of_every_help_page_works() {
    let titles = DISPATCHER
        .registry
        .help_pages
        .all()
        .map(|page| format!("{} {}", page.emoji, DISPATCHER.locale.say(&page.title)));
    for help_page in titles.chain([String::new()]) {
        let chat = Chat::new().await;
        let mut page = chat.member("Ann").run("/help").await;
        if !help_page.is_empty() {
            page = chat.member("Ann").pick(&page, &help_page).await.done();
        }
        for (channel, button) in (1..).zip(page.buttons()) {
            let channel = ludus::rules::ids::ChannelId(channel);
            chat.jump(1);
            chat.member("Ann")
                .at(ludus::chat::request::Venue { channel, parent_channel: channel })
                .click(&page, &button.label)
                .await
                .done();
        }
    }
}
