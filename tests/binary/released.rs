//! Whatever could be typed to a release can still be typed.

use serde_json::Value;

use crate::rig::Rig;

const FORUM: u8 = 15;

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Commands, options and choices may be added, and ranges widened.
fn assert_kept(above: &str, released: &Value, siblings: &[Value]) {
    let path = format!("{above} {}", released["name"]);
    let now = siblings.iter().find(|it| it["name"] == released["name"]).expect(&path);
    for field in ["type", "default_member_permissions", "contexts", "integration_types"] {
        assert_eq!(now[field], released[field], "{field} of{path}");
    }
    assert!(released["autocomplete"] != true || now["autocomplete"] == true, "autocomplete of{path}");
    let least = |option: &Value| option["min_value"].as_f64().unwrap_or(f64::MIN);
    let most = |option: &Value| option["max_value"].as_f64().unwrap_or(f64::MAX);
    assert!(least(now) <= least(released) && most(released) <= most(now), "the range of{path}");
    for choice in items(&released["choices"]) {
        assert!(items(&now["choices"]).iter().any(|it| it["value"] == choice["value"]), "{choice} of{path}");
    }
    // Nothing could ever be posted to a forum, which the log once offered.
    let has_worked = |kind: &&Value| !(path.contains(r#""setup" "log""#) && **kind == FORUM);
    for kind in items(&released["channel_types"]).iter().filter(has_worked) {
        assert!(items(&now["channel_types"]).contains(kind), "channel type {kind} of{path}");
    }
    for needed in items(&now["options"]).iter().filter(|option| option["required"] == true) {
        let was_needed = |old: &Value| old["name"] == needed["name"] && old["required"] == true;
        assert!(items(&released["options"]).iter().any(was_needed), "{needed} is newly required in{path}");
    }
    for option in items(&released["options"]) {
        assert_kept(&path, option, items(&now["options"]));
    }
}

#[tokio::test]
async fn every_released_command_is_registered_with_its_options() {
    let rig = Rig::sqlite().await;
    let _bot = rig.start().await;
    let first = include_str!("../fixtures/release-1/commands.json");
    let second = include_str!("../fixtures/release-2/commands.json");
    for (file, count) in [(first, 16), (second, 26)] {
        let released: Vec<Value> = serde_json::from_str(file).unwrap();
        assert_eq!(released.len(), count);
        for command in &released {
            assert_kept("", command, &rig.discord.registered());
        }
    }
}
