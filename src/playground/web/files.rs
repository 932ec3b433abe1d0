//! The page's own files, the bot's attachments, and members' uploads.

use axum::body::Bytes;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use axum::routing::get;

use crate::playground::state::Shared;

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        [$((concat!("/", $name), include_str!(concat!("../page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = &embed![
    "index.html",
    "icon.svg",
    "styles/theme.css",
    "styles/layout.css",
    "styles/messages.css",
    "styles/controls.css",
    "styles/composer.css",
    "styles/touch.css",
    "scripts/main.js",
    "scripts/server.js",
    "scripts/dom.js",
    "scripts/focus.js",
    "scripts/locale.js",
    "scripts/repeats.js",
    "scripts/sidebar.js",
    "scripts/drawer.js",
    "scripts/scroller.js",
    "scripts/view.js",
    "scripts/welcome.js",
    "scripts/timeline.js",
    "scripts/message.js",
    "scripts/embeds.js",
    "scripts/controls.js",
    "scripts/menu.js",
    "scripts/markdown.js",
    "scripts/time.js",
    "scripts/form.js",
    "scripts/composer.js",
    "scripts/line.js",
    "scripts/hints.js",
    "scripts/crowd.js",
    "scripts/days.js",
    "scripts/files.js",
];

pub fn embedded() -> Router<Arc<Shared>> {
    FILES.iter().fold(Router::new(), |router, &(path, content)| {
        let kind = match extension(path) {
            "html" => "text/html; charset=utf-8",
            "css" => "text/css; charset=utf-8",
            "svg" => "image/svg+xml",
            _ => "text/javascript; charset=utf-8",
        };
        let serve = async move || ([(CONTENT_TYPE, kind), (CACHE_CONTROL, "no-cache")], content);
        router.route(path.trim_end_matches("index.html"), get(serve))
    })
}

/// Serves an attachment. Pictures are shown inline; anything else is a download, since it may hold users' text.
pub async fn attachment(
    State(shared): State<Arc<Shared>>,
    Path(id): Path<u64>,
) -> Result<impl IntoResponse, StatusCode> {
    let (name, bytes) = shared.lock().messages.file(id).ok_or(StatusCode::NOT_FOUND)?;
    let (kind, disposition) = match extension(&name) {
        "png" => ("image/png", "inline"),
        "gif" => ("image/gif", "inline"),
        "webp" => ("image/webp", "inline"),
        "jpg" | "jpeg" => ("image/jpeg", "inline"),
        _ => ("application/octet-stream", "attachment"),
    };
    Ok(([(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, disposition), (CACHE_CONTROL, "max-age=3600")], bytes))
}

/// Stores a member's upload, and answers with its id, which the page passes as an option's value.
pub async fn upload(State(shared): State<Arc<Shared>>, Path(name): Path<String>, bytes: Bytes) -> String {
    shared.lock().messages.take_upload(name, bytes).to_string()
}

fn extension(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, extension)| extension)
}
