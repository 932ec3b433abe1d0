//! One shard's connection: heartbeats, resuming, backing off, and the close codes that are final.
//!
//! serenity's client is not used for this. It reconnects for ever after three of the final codes, ignores
//! the address for resuming, and can't share Discord's limit on identifies with another process.

use std::pin::pin;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::all::GatewayIntents;
use serenity::constants::Opcode;
use tokio::net::TcpStream;
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::clock::back_off;
use super::events::Listener;
use super::fatal::Fatal;
use super::identify::Gate;

const HANDSHAKE: Duration = Duration::from_secs(15);
/// A connection that lasted this long counts as healthy, and resets the back-off.
const HEALTHY_AFTER: Duration = Duration::from_secs(30);
/// The read buffer is small because the websocket library zeroes all of it before every read.
const READ_BUFFER: usize = 16 * 1024;

/// Discord describes a large server in one frame, which can pass the library's own limit of 16 MiB.
const MAX_FRAME: usize = 256 << 20;
const MAX_FAILURES_AT_RESUME_ADDRESS: u32 = 2;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

#[derive(Deserialize)]
struct Frame<'a> {
    op: Opcode,
    s: Option<u64>,
    t: Option<&'a str>,
    #[serde(borrow)]
    d: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Session {
    session_id: String,
    resume_gateway_url: String,
    #[serde(skip)]
    sequence: u64,
}

enum Ended {
    Dropped(String),
    Final(Fatal),
}

impl<E: std::error::Error> From<E> for Ended {
    fn from(error: E) -> Self {
        Self::Dropped(error.to_string())
    }
}

/// Keeps the shard connected until the bot stops, or Discord turns it away for good.
pub async fn hold(mut listener: Listener, url: &str, gate: &Gate) -> Result<(), Fatal> {
    let stopping = listener.bot.stopping.clone();
    let shard = listener.shard;
    let mut session = None::<Session>;
    let mut failures = 0;
    let mut failed_connections = 0;
    loop {
        let began = Instant::now();
        let resumable = session.as_ref().filter(|_| failed_connections < MAX_FAILURES_AT_RESUME_ADDRESS);
        let address = resumable.map_or(url, |session| &session.resume_gateway_url).to_owned();
        let ended = match stopping.run_until_cancelled(connect(&address)).await {
            Some(Ok((mut socket, pace))) => {
                failed_connections = 0;
                run_connection(&mut socket, pace, &mut session, &mut listener, gate).await
            }
            Some(Err(ended)) => {
                failed_connections += 1;
                Err(ended)
            }
            None => Ok(()),
        };
        listener.set_online(false);
        let cause = match ended {
            Ok(()) => return Ok(()),
            Err(Ended::Final(fatal)) => return Err(fatal),
            Err(Ended::Dropped(cause)) => cause,
        };
        failures = if began.elapsed() > HEALTHY_AFTER { 0 } else { failures + 1 };
        // After this many failures Discord has forgotten the session.
        session = session.filter(|_| failures < 8);
        let pause = back_off(failures);
        tracing::warn!(%shard, cause, ms = pause.as_millis() as u64, "lost the gateway; connecting again");
        if stopping.run_until_cancelled(sleep(pause)).await.is_none() {
            return Ok(());
        }
    }
}

/// Connects as far as Discord's hello, which spends none of the day's identifies.
pub async fn try_gateway(url: &str) -> Result<(), String> {
    match connect(url).await {
        Ok(_) => Ok(()),
        Err(Ended::Dropped(cause)) => Err(cause),
        Err(Ended::Final(fatal)) => Err(fatal.to_string()),
    }
}

/// Returns the socket, and how often Discord wants a heartbeat on it.
async fn connect(address: &str) -> Result<(Socket, Duration), Ended> {
    let mut url = reqwest::Url::parse(address)?;
    url.set_query(Some("v=10&encoding=json"));
    let greeted = async {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .max_frame_size(Some(MAX_FRAME))
            .max_message_size(Some(MAX_FRAME));
        let (mut socket, _) = connect_async_with_config(url.as_str(), Some(config), true).await?;
        let hello = match socket.next().await.transpose()? {
            Some(Message::Text(text)) => serde_json::from_str::<Value>(&text)?,
            Some(Message::Close(frame)) => return Err(closed(frame, &mut None)),
            _ => Value::Null,
        };
        let pace = hello["d"]["heartbeat_interval"].as_u64().filter(|pace| *pace > 0);
        Ok((socket, Duration::from_millis(pace.ok_or(Ended::Dropped("it sent no hello".into()))?)))
    };
    timeout(HANDSHAKE, greeted).await?
}

async fn run_connection(
    socket: &mut Socket,
    pace: Duration,
    session: &mut Option<Session>,
    listener: &mut Listener,
    gate: &Gate,
) -> Result<(), Ended> {
    let bot = listener.bot.clone();
    let shard = listener.shard;
    let token = &bot.api.token().0;
    let mut must_identify = session.is_none();
    if let Some(Session { session_id, sequence, .. }) = session {
        send(socket, Opcode::Resume, json!({ "token": token, "session_id": session_id, "seq": sequence }))
            .await?;
    }
    let mut turn = pin!(gate.wait_for_turn(shard));
    let mut stopping = pin!(bot.stopping.cancelled());
    let mut heartbeat = interval_at(Instant::now() + pace.mul_f64(rand::random()), pace);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut is_alive = true;
    loop {
        let sequence = session.as_ref().map(|session| session.sequence);
        tokio::select! {
                    () = &mut stopping => {
                        // A normal close ends the session, so the bot shows as offline at once. It is only a courtesy.
                        let goodbye = socket.close(Some(CloseFrame { code: CloseCode::Normal, reason: "".into() }));
                        let _ = timeout(Duration::from_millis(250), goodbye).await;
                        return Ok(());
                    }
                    () = &mut turn, if must_identify => {
                        must_identify = false;
                        let properties = json!({ "os": std::env::consts::OS, "browser": "ludus", "device": "ludus" });
        let intents = GatewayIntents::GUILDS.bits(); let shard = [shard.id, shard.total];
                        send(socket, Opcode::Identify, json!({ "token": token, "intents": intents, "shard": shard, "properties": properties })).await?;
                    }
                    _ = heartbeat.tick() => {
                        if !std::mem::replace(&mut is_alive, false) {
                            return Err(Ended::Dropped("it stopped answering heartbeats".into()));
                        }
                        send(socket, Opcode::Heartbeat, json!(sequence)).await?;
                    }
                    message = socket.next() => match message.transpose()? {
                        Some(Message::Text(text)) => match receive(&text, session, listener)? {
                            Opcode::Heartbeat => send(socket, Opcode::Heartbeat, json!(sequence)).await?,
                            Opcode::HeartbeatAck => is_alive = true,
                            _ => {}
                        },
                        Some(Message::Close(frame)) => return Err(closed(frame, session)),
                        Some(_) => {}
                        None => return Err(closed(None, session)),
                    },
                }
    }
}

fn receive(text: &str, session: &mut Option<Session>, listener: &mut Listener) -> Result<Opcode, Ended> {
    let Ok(frame) = serde_json::from_str::<Frame<'_>>(text) else {
        tracing::warn!("ignored a gateway frame that could not be read");
        return Ok(Opcode::Dispatch);
    };
    let data = frame.d.map_or("null", RawValue::get);
    match (frame.op, frame.t) {
        (Opcode::Dispatch, Some(event)) => {
            if event == "READY" {
                *session = Some(serde_json::from_str(data)?);
            }
            if let Some((session, sequence)) = session.as_mut().zip(frame.s) {
                session.sequence = sequence;
            }
            listener.hear(event, data);
        }
        (Opcode::Reconnect, _) => return Err(Ended::Dropped("it asked for a new connection".into())),
        (Opcode::InvalidSession, _) => {
            *session = session.take().filter(|_| data == "true");
            return Err(Ended::Dropped("it ended the session".into()));
        }
        _ => {}
    }
    Ok(frame.op)
}

async fn send(socket: &mut Socket, op: Opcode, data: Value) -> Result<(), Ended> {
    Ok(timeout(HANDSHAKE, socket.send(Message::text(json!({ "op": op, "d": data }).to_string()))).await??)
}

fn closed(frame: Option<CloseFrame>, session: &mut Option<Session>) -> Ended {
    let code = frame.map_or(1_006, |frame| frame.code.into());
    let cause = match code {
        4_004 => "the token was rejected; copy a new DISCORD_TOKEN from the developer portal",
        4_010 => "the shard is invalid; check LUDUS_SHARDS",
        4_011 => "more shards are required; raise the total in LUDUS_SHARDS, or leave it unset",
        4_012 => "this API version is no longer accepted; upgrade Ludus",
        4_013 | 4_014 => "the intents were refused; upgrade Ludus",
        _ => {
            // 4007 and 4009 mean that the session can't be resumed.
            *session = session.take().filter(|_| !matches!(code, 4_007 | 4_009));
            return Ended::Dropped(format!("it closed with code {code}"));
        }
    };
    Ended::Final(Fatal::Closed { code, cause })
}
