//! `ludus doctor --channel`, which tries each shape of message in a real channel.

use std::time::Duration;

use ludus::playground::{Route, TOKEN, Trouble, permissions};

use crate::process::{fails, succeeds};
use crate::rig::{CHANNEL, Rig};

const SHAPES: usize = 8;

fn problems(report: &str) -> Vec<&str> {
    report.lines().filter_map(|line| line.strip_prefix("PROBLEM  ")).collect()
}

#[tokio::test]
async fn every_shape_is_posted_edited_and_deleted_through_a_rate_limit() {
    let rig = Rig::sqlite().await;
    rig.discord.plan(Route::Post, Trouble::RateLimit(Duration::from_millis(50)), 2);
    let link = format!(" https://discord.com/channels/1/{CHANNEL}/ ");
    let report = succeeds(&mut rig.ludus(&["doctor", "--channel", &link])).await;
    assert_eq!(report.matches("posted, edited and deleted").count(), SHAPES, "{report}");
    assert!(report.starts_with(concat!("Ludus ", env!("CARGO_PKG_VERSION"))) && !report.contains(TOKEN));
    assert_eq!(rig.discord.calls(Route::Edit).len(), 2 * SHAPES);
    assert!(rig.discord.messages(CHANNEL).is_empty());
    assert_eq!(rig.discord.faults(), [""; 0]);
}

#[tokio::test]
async fn a_missing_permission_is_reported_for_just_the_shapes_that_need_it() {
    let rig = Rig::sqlite().await;
    rig.discord.set_app_permissions(permissions::USUAL & !permissions::ATTACH_FILES);
    let report = fails(&mut rig.ludus(&["doctor", "--channel", &format!("<#{CHANNEL}>")]), "4 of 13").await;
    let shapes: Vec<_> = problems(&report).iter().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!(shapes, ["a still picture", "an animation", "a file", "an edit that keeps a picture"]);
    assert!(report.contains("(status 403, code 50013); give the bot") && !report.contains(TOKEN), "{report}");
}

#[tokio::test]
async fn a_message_whose_edit_is_refused_is_still_deleted() {
    let rig = Rig::sqlite().await;
    rig.discord.plan(Route::Edit, Trouble::Status(400), 1);
    let report = fails(&mut rig.ludus(&["doctor", "--channel", &CHANNEL.to_string()]), "1 of 13").await;
    assert_eq!(problems(&report), ["plain text: editing failed: A planned failure. (status 400, code 0)"]);
    assert!(rig.discord.messages(CHANNEL).is_empty());
}

#[tokio::test]
async fn a_channels_name_is_refused_with_the_way_to_its_id() {
    let rig = Rig::sqlite().await;
    let output = rig.ludus(&["doctor", "--channel", "#general"]).output().await.unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("Copy Channel ID"));
    assert!(rig.discord.calls(Route::Any).is_empty());
}
