//! Planned failures of the REST API, and the log of its calls.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::{Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::rest::BODY_BYTES;
use super::state::Shared;

/// A kind of REST call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// In a plan, every call.
    Any,
    /// Asking for the gateway, the application or the bot's user.
    Lookup,
    Commands,
    /// An interaction's first response.
    Callback,
    /// An edit, through an interaction's token or through the channel.
    Edit,
    FollowUp,
    /// A new message through the channel.
    Post,
}

/// What a call meets instead of its usual answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// A 429 that asks for this wait.
    RateLimit(Duration),
    /// This status, such as 503. The call has no effect.
    Status(u16),
    /// The call takes effect this late, even if the bot has given up on it.
    Delay(Duration),
    /// The connection drops, and the call has no effect.
    DropBefore,
    /// The call takes effect, and then the connection drops.
    DropAfter,
}

/// A REST call that has ended.
#[derive(Clone, Debug)]
pub struct Call {
    pub route: Route,
    /// What follows `/api/v10`.
    pub path: String,
    /// `None` if the connection was dropped.
    pub status: Option<u16>,
    /// When it arrived.
    pub at: Instant,
}

impl Route {
    fn of(method: &Method, path: &str) -> Self {
        match (method.as_str(), path.split('/').nth(1)) {
            ("PATCH", _) => Self::Edit,
            ("POST", Some("interactions")) => Self::Callback,
            ("POST", Some("webhooks")) => Self::FollowUp,
            ("POST", Some("channels")) => Self::Post,
            _ if path.ends_with("/commands") => Self::Commands,
            _ => Self::Lookup,
        }
    }
}

/// Each plan's route and trouble, with the number of calls that it has yet to meet.
#[derive(Default)]
pub struct Plans(Vec<(Route, Trouble, usize)>);

impl Plans {
    pub fn add(&mut self, route: Route, trouble: Trouble, times: usize) {
        if times > 0 {
            self.0.push((route, trouble, times));
        }
    }

    fn take(&mut self, route: Route) -> Option<Trouble> {
        let (_, trouble, left) =
            self.0.iter_mut().find(|(planned, ..)| [route, Route::Any].contains(planned))?;
        let trouble = *trouble;
        *left -= 1;
        self.0.retain(|&(.., left)| left > 0);
        Some(trouble)
    }
}

pub async fn inject(State(shared): State<Arc<Shared>>, request: Request, next: Next) -> Response {
    let (at, path) = (Instant::now(), request.uri().path().to_owned());
    let route = Route::of(request.method(), &path);
    let planned = shared.lock().plans.take(route);
    let response = match planned {
        None => Some(next.run(request).await),
        Some(trouble) => {
            if let Some(interaction) = shared.lock().interactions.in_path(&path) {
                interaction.repeats_expected |= matches!(trouble, Trouble::DropAfter | Trouble::Delay(_));
            }
            // A task of its own outlives the connection.
            tokio::spawn(meet(trouble, request, next)).await.ok().flatten()
        }
    };
    let status = response.as_ref().map(|response| response.status().as_u16());
    shared.lock().calls.push(Call { route, path, status, at });
    response.unwrap_or_else(dropped_connection)
}

async fn meet(trouble: Trouble, request: Request, next: Next) -> Option<Response> {
    // Answering in the middle of an upload would reset the connection.
    let (head, body) = request.into_parts();
    let request = Request::from_parts(head, to_bytes(body, BODY_BYTES).await.ok()?.into());
    match trouble {
        Trouble::RateLimit(wait) => {
            let seconds = wait.as_secs_f64();
            let body =
                json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": false });
            let whole_seconds = [(header::RETRY_AFTER, seconds.ceil().to_string())];
            Some((StatusCode::TOO_MANY_REQUESTS, whole_seconds, Json(body)).into_response())
        }
        Trouble::Status(status) => {
            let body = json!({ "message": "A planned failure.", "code": 0 });
            Some((StatusCode::from_u16(status).ok()?, Json(body)).into_response())
        }
        Trouble::Delay(delay) => {
            tokio::time::sleep(delay).await;
            Some(next.run(request).await)
        }
        Trouble::DropBefore => None,
        Trouble::DropAfter => {
            next.run(request).await;
            None
        }
    }
}

/// When a body fails at once, the server closes the connection before it has sent the head.
fn dropped_connection() -> Response {
    let failure = futures_util::stream::iter([Err::<Bytes, _>(io::Error::other("a planned drop"))]);
    (StatusCode::BAD_GATEWAY, Body::from_stream(failure)).into_response()
}
