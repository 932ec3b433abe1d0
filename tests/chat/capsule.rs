//! The example feature, added by one line. The switch, the export, forgetting, backups and moves come from the hall.

#[path = "../../examples/capsule/main.rs"]
#[allow(dead_code)]
mod example;

use std::sync::Arc;

use ludus::hall::Dispatcher;
use ludus::store::{Location, restore};
use serde_json::Value;

use crate::database::Database;
use crate::harness::{Chat, DAY, HOUR};

const OPENED: &str = "A time capsule from Ann has opened: Hello, future";

async fn with_capsules(database: Database) -> Chat {
    let features = ludus::registry::features().into_iter().chain([example::feature()]);
    Chat::of(Arc::new(Dispatcher::new(features).unwrap()), database, 0).await
}

/// Ann's capsule opens in two days.
async fn sealed(database: Database) -> Chat {
    let chat = with_capsules(database).await;
    chat.member("Caesar").run("/capsule-days days:2").await.done();
    chat.member("Ann").run("/capsule note:Hello, future").await.says("Your note is sealed");
    chat
}

/// Shows that the note, its job and the setting are all there.
async fn assert_whole(chat: &Chat) {
    chat.jump(1);
    chat.member("Bob").run("/capsule note:Second").await.done();
    chat.wait(2 * DAY).await;
    let posted: Vec<String> = chat.public().iter().map(|seen| seen.text()).collect();
    assert!(posted.len() == 2 && posted[0].contains(OPENED), "{posted:?}");
    chat.audit().await;
}

#[tokio::test]
async fn it_has_a_command_a_setting_a_table_and_a_job() {
    let chat = sealed(Database::any().await).await;
    let ann = chat.member("Ann");
    ann.run("/capsule note:Again").await.refused("sealed capsule already");
    ann.run("/capsule-days days:1").await.refused("managers");
    chat.member("Caesar").run("/capsule-days days:0").await.refused("from 1 to 365");
    chat.restart_after(DAY).await;
    assert!(chat.public().is_empty());
    chat.wait(DAY).await;
    chat.newest().says(OPENED);
    let again = ann.run("/capsule note:Again").await.done();
    ann.click(&again, "Discard").await.says("has been discarded");
    ann.run("/capsule note:Third").await.done();
    chat.jump(1);
    ann.click(&again, "Discard").await.refused("discarded already");
    chat.member("Caesar").run("/mod log").await.says("7 → 2");
}

#[tokio::test]
async fn its_switch_stops_its_commands_and_holds_its_job_back() {
    let chat = sealed(Database::any().await).await;
    let caesar = chat.member("Caesar");
    caesar.run("/setup feature name:capsules on:false").await.says("Off in this server: Time capsules");
    chat.member("Bob").run("/capsule note:Second").await.refused("switched off in this server");
    chat.wait(2 * DAY + HOUR).await;
    assert!(chat.public().is_empty());
    caesar.run("/setup feature name:capsules on:true").await.done();
    chat.wait(HOUR).await;
    chat.newest().says(OPENED);
}

#[tokio::test]
async fn its_rows_are_in_an_export() {
    let chat = sealed(Database::any().await).await;
    let file = chat.member("Ann").run("/privacy export").await.message.file.unwrap();
    let export: Value = serde_json::from_slice(&file.bytes).unwrap();
    assert_eq!(export["capsules"][0]["note"], "Hello, future");
}

#[tokio::test]
async fn its_rows_go_when_their_member_is_forgotten() {
    let chat = sealed(Database::any().await).await;
    let ann = chat.member("Ann");
    ann.click(&ann.run("/privacy forget").await, "Confirm").await.done();
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM capsules").await, 0);
    chat.wait(3 * DAY).await;
    assert!(chat.public().is_empty());
}

#[tokio::test]
async fn a_backup_has_it() {
    let chat = sealed(Database::sqlite()).await;
    let backup = chat.database.folder.path().join("backup.db");
    chat.database.url.parse::<Location>().unwrap().back_up(&backup, false).await.unwrap();
    let restored = Database::sqlite();
    restore(&backup, &restored.url.parse::<Location>().unwrap(), false).await.unwrap();
    assert_whole(&with_capsules(restored).await).await;
}

#[tokio::test]
async fn a_move_takes_it_along() {
    let chat = sealed(Database::sqlite()).await;
    let target = with_capsules(Database::any().await).await;
    let storage = &chat.dispatcher.registry.storage;
    chat.hall().store().copy_into(target.hall().store(), storage, |_, _, _| {}).await.unwrap();
    assert_whole(&target).await;
}
