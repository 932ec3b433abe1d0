use std::collections::HashSet;

use jiff::Timestamp;
use reqwest::Method;
use serde_json::{Value, json};

use super::puppet::{Puppet, Socket, button, row};
use crate::playground::message::{items, text};
use crate::playground::{Member, Suggestion, cast, snowflake};

async fn feed(bot: &Puppet, member: &Member) -> Socket {
    Socket::open(&bot.discord, &format!("/members/{}/feed", member.id)).await
}

#[tokio::test]
async fn every_route_refuses_foreign_hosts_and_origins() {
    let bot = Puppet::start().await;
    let own = bot.discord.url();
    let strangers = [
        ("host", "elsewhere.example"),
        ("host", "127.0.0.1.elsewhere.example"),
        ("host", "elsewhere.example@localhost"),
        ("origin", "http://elsewhere.example"),
        ("origin", "http://127.0.0.1:1"),
        ("origin", "null"),
    ];
    let paths = [
        "/",
        "/files/1",
        "/members/1/feed",
        "/members/1/channels/1",
        "/gateway",
        "/api/v10/gateway",
        "/none",
    ];

    for path in paths {
        for method in [Method::GET, Method::POST] {
            let request = || bot.http.request(method.clone(), format!("{own}{path}"));
            for (header, value) in strangers {
                let status = request().header(header, value).send().await.unwrap().status();
                assert_eq!(status, 403, "{method} {path} with {header}: {value}");
            }
            for (header, value) in [("origin", own.as_str()), ("host", "localhost:8080")] {
                assert_ne!(request().header(header, value).send().await.unwrap().status(), 403);
            }
        }
    }
}

#[tokio::test]
async fn every_script_and_style_is_served_under_a_strict_policy() {
    let bot = Puppet::start().await;
    let page = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/playground/page");
    let mut paths = vec![String::new()];
    for folder in ["scripts", "styles"] {
        let names = page.join(folder).read_dir().unwrap().map(|file| file.unwrap().file_name());
        paths.extend(names.map(|name| format!("{folder}/{}", name.display())));
    }

    for path in paths.iter().filter(|path| !path.ends_with(".d.ts")) {
        let response = bot.http.get(format!("{}/{path}", bot.discord.url())).send().await.unwrap();
        assert_eq!(response.status(), 200, "{path}");
        assert!(
            response.headers()["content-security-policy"].to_str().unwrap().starts_with("default-src 'none'")
        );
    }
}

#[tokio::test]
async fn a_member_is_offered_what_their_permissions_or_roles_allow() {
    let bot = Puppet::start().await;
    let suggestion = |lines: &str| Suggestion {
        title: "Try".into(),
        blurb: "It is fun.".into(),
        lines: lines.lines().map(Into::into).collect(),
    };
    bot.discord.suggest(["/gift send count:1", "/setup\n/ping", "/pinged"].map(suggestion).into());
    let [manager, role_holder, .., member] = cast::members();
    let offered = async |member| {
        let world = feed(&bot, member).await.next().await["world"].take();
        let listed = |list: &str, key: &str| {
            items(&world[list]).iter().map(|each| each[key].clone()).collect::<Value>()
        };
        (listed("commands", "path"), listed("suggestions", "lines"))
    };

    let everything =
        (json!(["gift send", "ping", "setup"]), json!([["/gift send count:1"], ["/setup", "/ping"]]));
    assert_eq!(offered(&manager).await, everything);
    assert_eq!(offered(&role_holder).await, (everything.0, json!([["/gift send count:1"]])));
    assert_eq!(offered(&member).await, (json!(["gift send", "ping"]), json!([["/gift send count:1"]])));
}

#[tokio::test]
async fn a_private_reply_is_seen_and_used_by_its_member_alone() {
    let mut bot = Puppet::start().await;
    let [asker, other, ..] = cast::members();
    let [hall, ..] = cast::channels();
    let mut asker_feed = feed(&bot, &asker).await;
    let mut other_feed = feed(&bot, &other).await;
    asker_feed.next().await;
    other_feed.next().await;
    let actor = bot.discord.actor(&asker, &hall);

    let secret = json!({ "content": "Secret", "flags": 64, "components": [row(json!([button("Confirm")]))] });
    bot.answer(actor.run("ping"), 4, secret).await;
    bot.answer(actor.run("ping"), 4, json!({ "content": "Public" })).await;

    let secret = asker_feed.next().await["written"].take();
    assert_eq!(secret["content"], "Secret");
    assert_eq!(other_feed.next().await["written"]["content"], "Public");
    assert_eq!(items(&feed(&bot, &other).await.next().await["messages"]).len(), 1);

    let press = json!({ "kind": "press", "message": secret["id"], "control": "confirm", "picked": [] });
    let url = format!("{}/members/{}/channels/{}", bot.discord.url(), other.id, hall.id);
    let outcome: Value = bot.http.post(url).json(&press).send().await.unwrap().json().await.unwrap();
    assert_eq!(text(&outcome["error"]), "That is no longer there.");
}

#[test]
fn every_member_has_a_name_of_their_own_and_is_no_newcomer() {
    let long_ago: Timestamp = "2025-01-01T00:00:00Z".parse().unwrap();
    let mut names = HashSet::new();
    for member in cast::members().into_iter().chain(cast::crowd()) {
        let joined_at: Timestamp = text(&member.json()["joined_at"]).parse().unwrap();
        assert!(snowflake::time_of(member.id) < long_ago && joined_at < long_ago, "{member:?}");
        assert!(names.insert(member.name));
    }
}
