//! A server removes the bot or has an outage, or a channel is deleted.

use serde_json::json;

use crate::play::{FIRST_COINS, STAKE, done, finish_payday, grant, party_lobby, staked_payday};
use crate::rig::{OTHER_SERVER, Rig, SERVER};

const RUNNING: &str = "tables WHERE running = 1";
const REMOVED: &str = "servers WHERE removed_at IS NOT NULL";

#[tokio::test]
async fn an_outage_changes_nothing() {
    let rig = Rig::new().await;
    let _bot = rig.start_in_text().await;
    staked_payday(&rig.ann, &rig.bob).await;
    done(grant(&rig.zoe)).await;
    rig.discord.dispatch(SERVER, "GUILD_DELETE", &json!({ "id": SERVER.to_string(), "unavailable": true }));
    // Such events are applied in order, so once this one shows, the outage has been heard.
    rig.discord.remove_from_server(OTHER_SERVER);
    rig.until_count(&format!("{REMOVED} AND server = {OTHER_SERVER}"), 1).await;

    assert_eq!(rig.count(REMOVED).await, 1);
    finish_payday(&rig, [&rig.ann, &rig.bob]).await;
    rig.assert_sound().await;
}

#[tokio::test]
async fn removal_refunds_games_and_thirty_days_later_deletes_the_servers_data() {
    let rig = Rig::new().await;
    let _bot = rig.start_in_text().await;
    staked_payday(&rig.ann, &rig.bob).await;
    done(grant(&rig.zoe)).await;
    rig.discord.remove_from_server(SERVER);
    rig.until_count(REMOVED, 1).await;
    assert_eq!((rig.count(RUNNING).await, rig.coins(&rig.bob).await), (0, FIRST_COINS));

    let grace = rig.database.number("SELECT due - removed_at FROM jobs JOIN servers USING (server)").await;
    assert_eq!(grace, 30 * 24 * 3_600_000);
    rig.database.execute(&format!("UPDATE jobs SET due = due - {grace}")).await;
    rig.until_count(&format!("servers WHERE server = {SERVER}"), 0).await;
    assert_eq!((rig.count("members").await, rig.coins(&rig.zoe).await), (1, FIRST_COINS + 1));
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_removal_while_the_bot_is_down_is_noticed_and_a_return_takes_it_back() {
    let rig = Rig::new().await;
    let mut bot = rig.start().await;
    done(grant(&rig.ann)).await;
    rig.until_count(&format!("servers WHERE had_bot_user = 1 AND server = {SERVER}"), 1).await;
    rig.kill(&mut bot).await;
    rig.discord.remove_from_server(SERVER);
    let _bot = rig.start().await;
    rig.until_count(REMOVED, 1).await;

    rig.discord.dispatch(SERVER, "GUILD_CREATE", &json!({ "id": SERVER.to_string() }));
    rig.until_count(REMOVED, 0).await;
    assert_eq!((rig.count("jobs").await, rig.coins(&rig.ann).await), (0, FIRST_COINS + 1));
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_deleted_channels_games_are_refunded_with_those_of_its_threads() {
    let rig = Rig::new().await;
    let _bot = rig.start_in_text().await;
    let threads = [502, 503].map(|id| rig.ann.channel.thread(id));
    staked_payday(&rig.ann, &rig.bob).await;
    for thread in &threads {
        party_lobby(&rig.discord.actor(&rig.cy.member, thread)).await;
    }

    rig.discord.delete_channel(&threads[0]);
    rig.until_count(RUNNING, 2).await;
    assert_eq!(rig.coins(&rig.cy).await, FIRST_COINS - STAKE);
    rig.discord.delete_channel(&rig.ann.channel);
    rig.until_count(RUNNING, 0).await;
    assert_eq!(rig.count(&format!("members WHERE coins = {FIRST_COINS}")).await, 3);
    assert_eq!(rig.count("jobs").await, 0);
    rig.assert_sound().await;
}
