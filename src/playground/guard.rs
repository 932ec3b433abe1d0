//! Keeps other websites out. A browser lets any page reach loopback, directly or by rebinding a name to it.

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

pub async fn refuse_strangers(request: Request, next: Next) -> Response {
    if is_local(request.headers()) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, "The playground answers only its own page, on 127.0.0.1 or localhost.")
            .into_response()
    }
}

/// Whether the host is loopback, and any origin is that same host. Any port passes, so that forwarding works.
fn is_local(headers: &HeaderMap) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else { return false };
    let is_loopback = |authority: Authority| matches!(authority.host(), "127.0.0.1" | "localhost");
    let is_own = |origin: &[u8]| origin.strip_prefix(b"http://") == Some(host.as_bytes());
    !host.contains('@')
        && host.parse().is_ok_and(is_loopback)
        && headers.get_all(header::ORIGIN).iter().all(|origin| is_own(origin.as_bytes()))
}
