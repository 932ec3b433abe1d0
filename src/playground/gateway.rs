//! One connection to the gateway.

use std::ops::ControlFlow;
use std::sync::Arc;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::message::text;
use super::people::Member;
use super::sessions::{Link, Outgoing};
use super::state::Shared;
use super::{APPLICATION, TOKEN, snowflake};

pub const RECONNECT: &str = r#"{"op":7,"d":null}"#;
pub const INVALID_SESSION: &str = r#"{"op":9,"d":false}"#;
const HEARTBEAT_ACK: &str = r#"{"op":11}"#;

const DECODE_ERROR: u16 = 4002;
const AUTHENTICATION_FAILED: u16 = 4004;
const ALREADY_AUTHENTICATED: u16 = 4005;
const INVALID_SHARD: u16 = 4010;
const DISALLOWED_INTENTS: u16 = 4014;

const GUILDS_INTENT: u64 = 1;
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
const QUEUED_FRAMES: usize = 65_536;

pub async fn connect_to_resume(shared: State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    if !shared.lock().sessions.is_resume_address_up {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    connect(shared, upgrade).await
}

pub async fn connect(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    if !shared.lock().sessions.is_up {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade.on_upgrade(async move |socket| {
        let (link, outbox) = mpsc::channel(QUEUED_FRAMES);
        let mut connection = Connection { shared: shared.clone(), link, session: None };
        shared.stopped.run_until_cancelled(connection.serve(socket, outbox)).await;
        if let Some(session) = connection.session {
            shared.change(|state| state.sessions.detach(session, &connection.link));
        }
    })
}

struct Connection {
    shared: Arc<Shared>,
    link: Link,
    session: Option<u64>,
}

impl Connection {
    /// Serves the connection until either side ends it.
    async fn serve(&mut self, mut socket: WebSocket, mut outbox: mpsc::Receiver<Outgoing>) -> Option<()> {
        let interval = self.shared.lock().sessions.heartbeat_interval.as_millis();
        let hello = json!({ "op": 10, "d": { "heartbeat_interval": interval } });
        socket.send(Frame::text(hello.to_string())).await.ok()?;
        loop {
            tokio::select! {
                incoming = socket.recv() => self.receive(incoming?.ok()?),
                outgoing = outbox.recv() => send(&mut socket, outgoing?).await.continue_value()?,
            }
        }
    }

    fn receive(&mut self, frame: Frame) {
        match frame {
            Frame::Text(json) => {
                if let Err(code) = self.handle_frame(&json) {
                    self.shared.lock().fault(format!("the gateway closed with {code}"));
                    self.queue(Outgoing::Close(code));
                }
            }
            // A normal close ends the session. Any other leaves it to be resumed.
            Frame::Close(Some(CloseFrame { code: 1000 | 1001, .. })) => {
                if let Some(session) = self.session {
                    self.shared.change(|state| state.sessions.end(session));
                }
            }
            _ => {}
        }
    }

    /// Handles one frame from the bot. An error is the code to close the connection with.
    fn handle_frame(&mut self, json: &str) -> Result<(), u16> {
        let frame: Value = serde_json::from_str(json).map_err(|_| DECODE_ERROR)?;
        let data = &frame["d"];
        match frame["op"].as_u64().ok_or(DECODE_ERROR)? {
            1 if self.shared.lock().sessions.acknowledges_heartbeats => {
                self.queue(Outgoing::Frame(HEARTBEAT_ACK))
            }
            2 | 6 if self.session.is_some() => return Err(ALREADY_AUTHENTICATED),
            2 | 6 if text(&data["token"]).trim_start_matches("Bot ") != TOKEN => {
                return Err(AUTHENTICATION_FAILED);
            }
            2 => self.identify(data)?,
            6 => self.resume(data),
            _ => {}
        }
        Ok(())
    }

    fn identify(&mut self, data: &Value) -> Result<(), u16> {
        let given: Option<(u32, u32)> =
            serde_json::from_value(data["shard"].clone()).map_err(|_| INVALID_SHARD)?;
        let (shard, shards) = given.unwrap_or((0, 1));
        let intents = data["intents"].as_u64().ok_or(DECODE_ERROR)?;
        if shard >= shards {
            return Err(INVALID_SHARD);
        }
        if intents & PRIVILEGED_INTENTS != 0 {
            return Err(DISALLOWED_INTENTS);
        }

        self.session = Some(self.shared.change(|state| {
            let session = state.sessions.start(shard, shards, self.link.clone());
            let servers = state.directory.servers_on(shard, shards);
            let promised = servers.iter().map(|server| json!({ "id": server["id"], "unavailable": true }));
            let ready = json!({
                "v": 10,
                "user": Member::the_bot().user_json(),
                "application": { "id": APPLICATION.to_string(), "flags": 0 },
                "session_id": session.to_string(),
                "resume_gateway_url": self.shared.resume_url(),
                "shard": [shard, shards],
                "guilds": promised.collect::<Vec<_>>(),
            });
            state.sessions.send(session, "READY", ready.to_string().into());
            for server in servers.iter().filter(|_| intents & GUILDS_INTENT != 0) {
                state.sessions.send(session, "GUILD_CREATE", server.to_string().into());
            }
            session
        }));
        Ok(())
    }

    fn resume(&mut self, data: &Value) {
        let seen = data["seq"].as_u64().unwrap_or(0);
        self.session = snowflake::read(&data["session_id"])
            .filter(|&id| self.shared.change(|state| state.sessions.resume(id, seen, &self.link)).is_some());
        if self.session.is_none() {
            self.queue(Outgoing::Frame(INVALID_SESSION));
        }
    }

    fn queue(&self, outgoing: Outgoing) {
        self.link.try_send(outgoing).ok();
    }
}

async fn send(socket: &mut WebSocket, outgoing: Outgoing) -> ControlFlow<()> {
    let frame = match outgoing {
        Outgoing::Event { sequence, name, data } => {
            Frame::text(format!(r#"{{"t":"{name}","s":{sequence},"op":0,"d":{data}}}"#))
        }
        Outgoing::Frame(json) => Frame::text(json),
        Outgoing::Close(code) => Frame::Close(Some(CloseFrame { code, reason: "".into() })),
        Outgoing::Cut => return ControlFlow::Break(()),
    };
    // After a close frame, the bot's own close ends the loop. Leaving earlier could reset the connection
    // before the bot has read the code.
    if socket.send(frame).await.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}
