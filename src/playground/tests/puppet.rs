//! A bot that does only what a test tells it.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::task::JoinHandle;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use crate::playground::message::text;
use crate::playground::{APPLICATION, Action, Actor, Answer, Channel, Failure, Member, StandIn, TOKEN};

pub const SERVER: u64 = 2 << 22;
pub const CHANNEL: u64 = 20;
/// A generous deadline, which exists only so that a broken test ends.
pub const TIME_LIMIT: Duration = Duration::from_secs(30);

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn open(discord: &StandIn, path: &str) -> Self {
        Self(connect_async(discord.url().replace("http", "ws") + path).await.unwrap().0)
    }

    /// Connects to the gateway, and answers its hello with this frame.
    pub async fn greet(discord: &StandIn, op: u8, data: Value) -> Self {
        let mut socket = Self::open(discord, "/gateway?v=10&encoding=json").await;
        assert_eq!(socket.next().await["op"], 10);
        socket.send(op, data).await;
        socket
    }

    pub async fn identify(discord: &StandIn, shard: [u32; 2]) -> Self {
        Self::greet(discord, 2, json!({ "token": TOKEN, "intents": 1, "shard": shard })).await
    }

    pub async fn send(&mut self, op: u8, data: Value) {
        self.0.send(Frame::text(json!({ "op": op, "d": data }).to_string())).await.unwrap();
    }

    /// The next frame. A close reads as its code, and a cut connection as null.
    pub async fn next(&mut self) -> Value {
        match tokio::time::timeout(TIME_LIMIT, self.0.next()).await.unwrap() {
            Some(Ok(Frame::Text(json))) => serde_json::from_str(&json).unwrap(),
            Some(Ok(Frame::Close(Some(close)))) => u16::from(close.code).into(),
            _ => Value::Null,
        }
    }

    /// The next frame that is not a GUILD_CREATE.
    pub async fn event(&mut self) -> Value {
        loop {
            let frame = self.next().await;
            if frame["t"] != "GUILD_CREATE" {
                return frame;
            }
        }
    }
}

pub struct Puppet {
    pub discord: StandIn,
    pub socket: Socket,
    pub ready: Value,
    pub ann: Actor,
    pub http: reqwest::Client,
}

/// An interaction that the puppet has received.
pub struct Pending {
    pub payload: Value,
    pub answer: JoinHandle<Result<Answer, Failure>>,
}

impl Pending {
    pub fn callback(&self) -> String {
        format!("/interactions/{}/{}/callback", text(&self.payload["id"]), text(&self.payload["token"]))
    }

    pub fn webhook(&self) -> String {
        format!("/webhooks/{APPLICATION}/{}", text(&self.payload["token"]))
    }

    pub fn original(&self) -> String {
        self.webhook() + "/messages/@original"
    }
}

impl Puppet {
    pub async fn start() -> Self {
        let discord = StandIn::start(0).await.unwrap();
        let ann = discord.actor(&Member::new(1, "Ann"), &Channel::new(SERVER, CHANNEL));
        let mut socket = Socket::identify(&discord, [0, 1]).await;
        let ready = socket.next().await["d"].take();
        let http = reqwest::Client::builder().no_proxy().build().unwrap();
        let puppet = Self { discord, socket, ready, ann, http };

        let option = |name, kind| json!({ "name": name, "description": "An option.", "type": kind });
        let options =
            [option("note", 3), option("count", 4), option("to", 6), option("at", 7), option("as", 8)];
        let commands = json!([
            { "name": "ping", "description": "Pings." },
            { "name": "setup", "description": "Sets up.", "default_member_permissions": "32" },
            { "name": "gift", "description": "Gifts.", "options": [
                { "name": "send", "description": "Sends a gift.", "type": 1, "options": options },
            ] },
        ]);
        let (status, _) =
            puppet.call(Method::PUT, &format!("/applications/{APPLICATION}/commands"), commands).await;
        assert_eq!(status, 200);
        puppet.discord.ready().await;
        puppet
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let url = format!("{}/api/v10{path}", self.discord.url());
        self.http.request(method, url).header("authorization", format!("Bot {TOKEN}"))
    }

    pub async fn call(&self, method: Method, path: &str, body: Value) -> (u16, Value) {
        let response = self.request(method, path).json(&body).send().await.unwrap();
        (response.status().as_u16(), response.json().await.unwrap_or_default())
    }

    pub async fn receive(&mut self, action: Action) -> Pending {
        let answer = tokio::spawn(action.into_future());
        Pending { payload: self.socket.event().await["d"].take(), answer }
    }

    /// Gives a first response that must be accepted.
    pub async fn respond(&self, pending: &Pending, kind: u8, data: Value) {
        let outcome =
            self.call(Method::POST, &pending.callback(), json!({ "type": kind, "data": data })).await;
        assert_eq!(outcome, (204, Value::Null));
    }

    /// Performs an action and responds to it. Returns the interaction as serenity reads it, and the member's answer.
    pub async fn answer(
        &mut self,
        action: Action,
        kind: u8,
        data: Value,
    ) -> (serenity::all::Interaction, Answer) {
        let pending = self.receive(action).await;
        self.respond(&pending, kind, data).await;
        (serde_json::from_value(pending.payload).unwrap(), pending.answer.await.unwrap().unwrap())
    }

    pub async fn post(&self, body: Value) -> (u16, Value) {
        self.call(Method::POST, &format!("/channels/{CHANNEL}/messages"), body).await
    }
}

pub fn row(controls: Value) -> Value {
    json!({ "type": 1, "components": controls })
}

pub fn button(label: &str) -> Value {
    json!({ "type": 2, "style": 1, "label": label, "custom_id": label.to_lowercase() })
}
