//! Puts planned trouble in the way of REST calls.

use std::io;
use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::state::Shared;
use super::trouble::{Call, Route, Trouble};
use super::upload::BODY_BYTES;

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
