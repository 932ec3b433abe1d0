//! The server's side of the chat page.

mod act;
mod feed;
mod files;

use super::limits::FILE_BYTES;
use axum::extract::DefaultBodyLimit;
use std::sync::Arc;

use axum::Router;
use axum::http::HeaderValue;
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::{get, post};

use super::state::Shared;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
                      require-trusted-types-for 'script'";

pub fn routes() -> Router<Arc<Shared>> {
    files::embedded()
        .route("/files/{id}", get(files::attachment))
        .route("/uploads/{name}", post(files::upload).layer(DefaultBodyLimit::max(FILE_BYTES)))
        .route("/members/{member}/feed", get(feed::connect))
        .route("/members/{member}/channels/{channel}", post(act::act))
        .layer(map_response(harden))
}

async fn harden(mut response: Response) -> Response {
    for (name, value) in [
        ("content-security-policy", POLICY),
        ("cross-origin-resource-policy", "same-origin"),
        ("referrer-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
