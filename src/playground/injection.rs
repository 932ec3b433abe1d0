//! Middleware that applies the conditions, and any planned trouble, to REST calls.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::conditions::{old_message_limited, rate_limited};
use super::state::Shared;
use super::trouble::{Call, Route, Trouble};
use super::upload::BODY_BYTES;

pub async fn inject(State(shared): State<Arc<Shared>>, request: Request, next: Next) -> Response {
    let at = Instant::now();
    let path = request.uri().path().to_owned();
    let route = Route::of(request.method(), &path);
    let planned = shared.lock().plans.take(route);
    let response = match planned {
        None => weather(&shared, route, request, next).await,
        Some(trouble) => {
            if let Some(interaction) = shared.lock().interactions.in_path(&path) {
                interaction.repeats_expected |= matches!(trouble, Trouble::DropAfter | Trouble::Delay(_));
            }
            // Spawned, so that the call still takes effect if the bot closes the connection.
            tokio::spawn(meet(trouble, request, next)).await.ok().flatten()
        }
    };
    let status = response.as_ref().map(|response| response.status().as_u16());
    shared.lock().calls.push(Call { route, path, status, at });
    response.unwrap_or_else(dropped_connection)
}

async fn weather(shared: &Shared, route: Route, request: Request, next: Next) -> Option<Response> {
    let has_files = request
        .headers()
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"));
    let (there, back) = shared.lock().weather.delays(has_files);
    let request = if there.is_zero() { request } else { read_whole(request).await? };
    pause(there).await;
    let admitted = shared.lock().weather.admit(route, request.uri().path());
    let response = match admitted {
        Ok(headers) => (headers, next.run(request).await).into_response(),
        Err(refusal) => read_whole(request).await.map(|_| *refusal)?,
    };
    pause(back).await;
    Some(response)
}

/// Sleeps unless the length is zero, since even a zero sleep waits for the timer's next tick.
async fn pause(length: Duration) {
    if !length.is_zero() {
        tokio::time::sleep(length).await;
    }
}

/// Buffers the request's body, since answering in the middle of an upload would reset the connection.
async fn read_whole(request: Request) -> Option<Request> {
    let (head, body) = request.into_parts();
    Some(Request::from_parts(head, to_bytes(body, BODY_BYTES).await.ok()?.into()))
}

async fn meet(trouble: Trouble, request: Request, next: Next) -> Option<Response> {
    let request = read_whole(request).await?;
    match trouble {
        Trouble::RateLimit(wait) => Some(rate_limited(wait, false)),
        Trouble::OldMessageLimit(wait) => Some(old_message_limited(wait)),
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

/// Drops the connection: when a body fails at once, the server closes before it has sent the headers.
fn dropped_connection() -> Response {
    let failure = futures_util::stream::iter([Err::<Bytes, _>(io::Error::other("a planned drop"))]);
    (StatusCode::BAD_GATEWAY, Body::from_stream(failure)).into_response()
}
