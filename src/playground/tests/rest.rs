use std::time::Duration;

use reqwest::Method;
use reqwest::multipart::{Form, Part};
use serde_json::{Value, json};

use super::puppet::{CHANNEL, Puppet, TIME_LIMIT, button, row};
use crate::playground::{Route, StandIn, Trouble, permissions};

fn messages_path() -> String {
    format!("/channels/{CHANNEL}/messages")
}

#[tokio::test]
async fn a_wrong_token_is_unauthorized() {
    let bot = Puppet::start().await;
    let url = bot.discord.url() + "/api/v10/users/@me";

    assert_eq!(bot.http.get(url).header("authorization", "Bot wrong").send().await.unwrap().status(), 401);
    let me = bot.request(Method::GET, "/users/@me").send().await.unwrap();
    assert!(me.json::<serenity::all::CurrentUser>().await.unwrap().bot);
}

#[tokio::test]
async fn an_edit_keeps_files_unless_it_lists_others() {
    let bot = Puppet::start().await;
    let payload = json!({ "content": "Board", "attachments": [{ "id": 0, "description": "The board." }] });
    let picture = Part::bytes(b"pixels".as_slice()).file_name("board.png");
    let form = Form::new().text("payload_json", payload.to_string()).part("files[0]", picture);
    let posted = bot.request(Method::POST, &messages_path()).multipart(form).send().await.unwrap();
    let id = posted.json::<serenity::all::Message>().await.unwrap().id.get();
    let path = format!("{}/{id}", messages_path());

    bot.call(Method::PATCH, &path, json!({ "content": "Moved" })).await;
    let file = &bot.discord.message(id).unwrap().files[0];
    assert_eq!(file.description, "The board.");
    assert_eq!(bot.discord.download(file).unwrap(), "pixels");

    bot.call(Method::PATCH, &path, json!({ "attachments": [] })).await;
    assert_eq!(bot.discord.message(id).unwrap().files, []);

    bot.discord.delete_message(id);
    assert_eq!(bot.call(Method::PATCH, &path, json!({ "content": "Gone" })).await.1["code"], 10008);
    assert_eq!(bot.discord.faults(), [""; 0]);
}

#[tokio::test]
async fn messages_past_a_limit_are_refused_as_faults() {
    let bot = Puppet::start().await;
    let long_embed = json!({ "description": "x".repeat(3001) });
    let broken = [
        json!({}),
        json!({ "content": "é".repeat(2001) }),
        json!({ "embeds": [long_embed, long_embed] }),
        json!({ "embeds": [{ "image": { "url": "attachment://missing.png" } }] }),
        json!({ "components": [row(json!(["A", "B", "C", "D", "E", "F"].map(button)))] }),
        json!({ "components": [row(json!([button("Twin"), button("Twin")]))] }),
    ];
    for body in &broken {
        assert_eq!(bot.post(body.clone()).await.1["code"], 50035, "{body}");
    }

    assert_eq!(bot.post(json!({ "content": "é".repeat(2000) })).await.0, 200);
    assert_eq!(bot.discord.faults().len(), broken.len());
    assert_eq!(bot.discord.messages(CHANNEL).len(), 1);
}

#[tokio::test]
async fn only_allowed_mentions_notify() {
    let bot = Puppet::start().await;

    bot.post(json!({ "content": "<@1> <@2>", "allowed_mentions": { "parse": [], "users": ["2"] } })).await;

    assert_eq!(bot.discord.messages(CHANNEL)[0].mentions, [2]);
}

#[tokio::test]
async fn posting_needs_permission_and_a_channel() {
    let bot = Puppet::start().await;

    bot.discord.set_app_permissions(permissions::VIEW_CHANNEL);
    assert_eq!(bot.post(json!({ "content": "Hello" })).await.1["code"], 50013);
    bot.discord.delete_channel(&bot.ann.channel);
    assert_eq!(bot.post(json!({ "content": "Hello" })).await.1["code"], 10003);
}

#[tokio::test]
async fn planned_trouble_comes_in_order_and_a_nonce_makes_the_retry_harmless() {
    let bot = Puppet::start().await;
    bot.discord.plan(Route::Edit, Trouble::Status(500), 1);
    bot.discord.plan(Route::Post, Trouble::RateLimit(Duration::from_millis(250)), 1);
    bot.discord.plan(Route::Any, Trouble::Status(503), 2);
    bot.discord.plan(Route::Post, Trouble::DropBefore, 1);
    bot.discord.plan(Route::Post, Trouble::DropAfter, 1);
    let body = json!({ "content": "Once", "nonce": "n", "enforce_nonce": true });
    let post = || bot.request(Method::POST, &messages_path()).json(&body).send();
    let posted = || bot.discord.messages(CHANNEL).len();

    let limited = post().await.unwrap();
    assert_eq!(limited.headers()["retry-after"], "1");
    assert_eq!(limited.json::<Value>().await.unwrap()["retry_after"], 0.25);
    post().await.unwrap();
    post().await.unwrap();
    assert_eq!((post().await.is_err(), posted()), (true, 0));
    assert_eq!((post().await.is_err(), posted()), (true, 1));
    assert_eq!((post().await.is_err(), posted()), (false, 1));

    let statuses: Vec<_> = bot.discord.calls(Route::Post).iter().map(|call| call.status).collect();
    assert_eq!(statuses, [Some(429), Some(503), Some(503), None, None, Some(200)]);
}

#[tokio::test]
async fn a_wait_ends_when_a_delayed_post_lands() {
    let bot = Puppet::start().await;
    bot.discord.plan(Route::Post, Trouble::Delay(Duration::from_millis(50)), 1);

    let waiting = bot.discord.wait_for(CHANNEL, TIME_LIMIT, |message| message.content == "Late");
    let (found, (_, posted)) = tokio::join!(waiting, bot.post(json!({ "content": "Late" })));

    assert_eq!(found.unwrap().id.to_string(), posted["id"]);
}

#[tokio::test]
async fn dropping_the_last_handle_ends_its_connections() {
    let discord = StandIn::start(0).await.unwrap();
    let mut socket = super::puppet::Socket::open(&discord, "/gateway").await;
    assert_eq!(socket.next().await["op"], 10);

    drop(discord);

    assert_eq!(socket.next().await, Value::Null);
}
