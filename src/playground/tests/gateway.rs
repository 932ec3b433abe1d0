use serde_json::{Value, json};

use super::puppet::{Puppet, SERVER, Socket};
use crate::playground::{StandIn, TOKEN};

async fn resume(bot: &Puppet, seen: &Value) -> Socket {
    Socket::greet(
        &bot.discord,
        6,
        json!({ "token": TOKEN, "session_id": bot.ready["session_id"], "seq": seen }),
    )
    .await
}

#[tokio::test]
async fn a_session_starts_with_its_servers_and_has_its_heartbeats_acknowledged() {
    let mut bot = Puppet::start().await;
    let ready: serenity::all::Ready = serde_json::from_value(bot.ready).unwrap();

    let server: serenity::all::Guild = serde_json::from_value(bot.socket.next().await["d"].take()).unwrap();
    assert_eq!((ready.guilds[0].id.get(), server.id.get()), (SERVER, SERVER));

    bot.socket.send(1, Value::Null).await;
    assert_eq!(bot.socket.event().await["op"], 11);
}

#[tokio::test]
async fn a_bad_identify_is_closed_with_its_code() {
    let discord = StandIn::start(0).await.unwrap();
    for (identify, code) in [
        (json!({ "token": "wrong", "intents": 1 }), 4004),
        (json!({ "token": TOKEN, "intents": 1, "shard": [0, 0] }), 4010),
        (json!({ "token": TOKEN, "intents": 1 << 15 }), 4014),
    ] {
        assert_eq!(Socket::greet(&discord, 2, identify).await.next().await, code);
    }
}

#[tokio::test]
async fn a_resume_replays_what_was_missed() {
    let mut bot = Puppet::start().await;
    bot.discord.dispatch(SERVER, "SEEN", &json!({}));
    let seen = bot.socket.event().await;

    bot.discord.drop_gateway();
    assert_eq!(bot.socket.event().await, Value::Null);
    bot.discord.remove_from_server(SERVER);
    let mut socket = resume(&bot, &seen["s"]).await;

    assert_eq!(socket.next().await["t"], "GUILD_DELETE");
    assert_eq!(socket.next().await["t"], "RESUMED");
    assert_eq!((bot.discord.identifies().len(), bot.discord.resumes()), (1, 1));

    bot.discord.close_gateway(4000);
    assert_eq!(socket.next().await, 4000);
}

#[tokio::test]
async fn an_invalidated_session_cannot_resume() {
    let mut bot = Puppet::start().await;

    bot.discord.invalidate_sessions();

    assert_eq!(bot.socket.event().await["op"], 9);
    assert_eq!(resume(&bot, &json!(1)).await.next().await["op"], 9);
}

#[tokio::test]
async fn a_gateway_that_is_down_refuses_connections() {
    let discord = StandIn::start(0).await.unwrap();
    let url = discord.url().replace("http", "ws") + "/gateway";

    discord.set_gateway_up(false);
    assert!(tokio_tungstenite::connect_async(&url).await.is_err());
    discord.set_gateway_up(true);
    assert!(tokio_tungstenite::connect_async(&url).await.is_ok());
}

#[tokio::test]
async fn an_event_reaches_every_session_that_holds_its_shard() {
    let discord = StandIn::start(0).await.unwrap();
    let mut sessions = Vec::new();
    for (shard, expected) in [(0, "EVEN"), (1, "ODD"), (1, "ODD")] {
        let mut socket = Socket::identify(&discord, [shard, 2]).await;
        assert_eq!(socket.next().await["d"]["shard"], json!([shard, 2]));
        sessions.push((socket, expected));
    }

    discord.dispatch(3 << 22, "ODD", &json!({}));
    discord.dispatch(4 << 22, "EVEN", &json!({}));

    for (mut socket, expected) in sessions {
        assert_eq!(socket.event().await["t"], expected);
    }
    discord.connections(0).await;
}
