//! `/setup feature`, and what the hall checks of features at start.

use ludus::hall::components::Shortcut;
use ludus::hall::{Dispatcher, Feature};
use ludus::localised;

use crate::harness::{Chat, DAY, ELSEWHERE, HOUR};
use crate::{party, payday};

const OFF: &str = "switched off in this server";

async fn switch(chat: &Chat, name: &str, on: bool) {
    chat.member("Caesar").run(&format!("/setup feature name:{name} on:{on}")).await.done();
}

#[tokio::test]
async fn each_switch_refuses_its_commands_in_every_channel_until_it_is_on_again() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.run("/setup transfers limit:100").await.done();
    let commands = [
        ("career", "/fight"),
        ("league", "/league"),
        ("beast", "/beast"),
        ("candy", "/candy party"),
        ("payday", "/payday start"),
        ("arena", "/arena fighters"),
        ("wheel", "/wheel odds"),
        ("giveaways", "/giveaway start prize:Tea duration:1h"),
        ("tournaments", "/tournament start game:payday"),
        ("nights", "/schedule add game:royale when:in 2 hours"),
        ("daily", "/daily"),
        ("shop", "/shop"),
        ("pay", "/pay member:Ann amount:1"),
        ("quests", "/quests"),
    ];
    let switches = chat.dispatcher.registry.switches.iter().map(|switch| switch.feature.as_str());
    assert!(switches.eq(commands.map(|(name, _)| name)));
    for (name, line) in commands {
        switch(&chat, name, false).await;
        caesar.run(line).await.refused(OFF);
        caesar.at(ELSEWHERE).run(line).await.refused(OFF);
        switch(&chat, name, true).await;
        caesar.run(line).await.done();
    }
    caesar.run("/mod log").await.says("setup feature");
}

#[tokio::test]
async fn a_feature_that_is_off_leaves_help_the_shop_and_shortcuts() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let old_help = ann.run("/help").await.says("/wheel spin").says("/daily");
    assert!(ann.run("/wallet").await.button("Spin").is_some());
    let old_shop = ann.run("/shop").await.says("spin");
    for name in ["wheel", "daily", "arena", "career"] {
        switch(&chat, name, false).await;
    }
    let help = ann.run("/help").await.omits("/wheel").omits("/daily").omits("duels").says("/quests");
    assert!(help.menu().unwrap().choices.iter().all(|page| !page.label.contains("wheel")));
    for seen in [help, ann.run("/wallet").await, ann.run("/shop").await.omits("spin")] {
        assert!(seen.buttons().all(|button| !button.id.contains("wheel") && !button.id.contains("daily")));
    }
    assert!(ann.run("/shop").await.buttons().all(|button| !button.id.contains("lives")));
    let life = old_shop.buttons().find(|button| button.id.contains("lives")).unwrap();
    ann.click(&old_shop, &life.label).await.refused("on sale");
    ann.run("/help game:wheel").await.refused(OFF);
    ann.click(&old_help, "Spin").await.refused(OFF);
    chat.member("Caesar").run("/setup show").await.says("Off in this server: Gladiator career");
}

#[tokio::test]
async fn quests_come_only_from_games_that_are_on() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    ann.run("/quests").await.says("3.");
    for name in ["candy", "payday", "arena", "career", "league", "beast"] {
        switch(&chat, name, false).await;
    }
    ann.run("/quests").await.omits("2.");
    bob.run("/quests").await.says("wheel").omits("2.");
}

#[tokio::test]
async fn what_is_under_way_finishes_and_nothing_new_starts() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    let board = payday::begin(&ann, &bob, " stake:100").await;
    let giveaway = caesar.run("/giveaway start prize:Tea duration:1h").await;
    party::start(&chat.members(["Cat", "Dan", "Eve"]), "/tournament start game:payday").await;
    for name in ["payday", "giveaways"] {
        switch(&chat, name, false).await;
    }
    let result = payday::roll_to_the_end(board, [&ann, &bob]).await;
    chat.jump(1);
    ann.click(&result, "Rematch").await.refused(OFF);
    ann.at(ELSEWHERE).run("/tournament start game:payday").await.refused(OFF);
    ann.click(&giveaway, "Enter").await.done();
    chat.wait(DAY).await;
    chat.current(&giveaway).says("Ann");
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM tables WHERE running = 1").await, 0);
    chat.audit().await;
}

#[tokio::test]
async fn a_game_night_is_skipped_while_nights_or_its_game_are_off() {
    for name in ["nights", "candy"] {
        let chat = Chat::new().await;
        let caesar = chat.member("Caesar");
        caesar.run("/schedule add game:royale when:in 2 hours").await.done();
        switch(&chat, name, false).await;
        chat.wait(3 * HOUR).await;
        assert!(chat.public().is_empty(), "{name}");
        caesar.run("/mod log").await.says("switched off");
    }
}

#[tokio::test]
async fn a_feature_keeps_its_data_while_it_is_off() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    ann.run("/arena recruit name:Ox strength:10 health:100").await.done();
    switch(&chat, "arena", false).await;
    chat.restart_after(DAY).await;
    ann.run("/arena fighters").await.refused(OFF);
    switch(&chat, "arena", true).await;
    ann.run("/arena fighters").await.says("Ox");
}

#[test]
fn a_shortcut_to_a_command_that_does_not_exist_fails_at_start() {
    let typo =
        Feature::new("typo").help_button("coins", Shortcut::new("wheel spn", "🎡", localised!("wheel")));
    let refusal = Dispatcher::new(ludus::registry::features().into_iter().chain([typo])).err().unwrap();
    assert!(refusal.contains("/wheel spn"), "{refusal}");
}

#[tokio::test]
async fn a_game_that_is_stored_in_another_format_fails_alone() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    payday::begin(&ann, &bob, "").await;
    party::start(&chat.members(["Cat", "Dan"]), "/candy party").await;
    chat.database.execute("UPDATE tables SET format = 2 WHERE kind = 'payday'").await;
    assert_eq!(ann.run("/payday board").await.status, ludus::hall::Status::Failed);
    ann.run("/candy board").await.says("Round 1");
}
