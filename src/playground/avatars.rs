//! Members' avatars, as Discord's file host serves them.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::header::{AUTHORIZATION, CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use resvg::usvg::{Options, Resolvers, Tree};
use tiny_skia::{Pixmap, Transform};

use super::state::{AvatarFile, Shared};

const SIDE: u32 = 128;

pub async fn serve(
    State(shared): State<Arc<Shared>>,
    Path((member, _)): Path<(u64, String)>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, StatusCode> {
    let planned = {
        let mut state = shared.lock();
        if headers.contains_key(AUTHORIZATION) {
            state.fault("an avatar was fetched with a token".to_owned());
        }
        state.avatars_fetched += 1;
        state.avatar_files.get(&member).cloned()
    };
    let file = planned.unwrap_or_else(|| AvatarFile { bytes: animal(member), ..AvatarFile::default() });
    tokio::time::sleep(file.delay).await;
    Ok((
        [(CONTENT_TYPE, "image/png"), (CACHE_CONTROL, "max-age=3600")],
        file.bytes.ok_or(StatusCode::NOT_FOUND)?,
    ))
}

/// A small animal, whose colours and shape follow from the id.
fn animal(member: u64) -> Option<Bytes> {
    // Steps of the golden angle keep neighbours' colours far apart.
    let hue = member % 1_000 * 137;
    let hidden = |class: &str, count: u64| -> String {
        (0..count)
            .filter(|it| *it != member % count)
            .map(|it| format!(".{class}-{it} {{ display: none }}"))
            .collect()
    };
    let style = format!(
        ".fur {{ fill: hsl({}, 70%, 58%) }} .sky {{ fill: hsl({other}, 55%, 30%) }} .glow {{ fill: hsl({other}, 55%, 42%) }} {} {}",
        hue % 360,
        hidden("kind", 5),
        hidden("mood", 3),
        other = (hue + 160) % 360,
    );
    let options = Options { style_sheet: Some(style), ..Options::default() };
    let mut pixmap = Pixmap::new(SIDE, SIDE)?;
    resvg::render(
        &Tree::from_str(include_str!("avatar.svg"), &options, &Resolvers::default()).ok()?,
        Transform::identity(),
        &mut pixmap.as_mut(),
    );
    pixmap.encode_png().ok().map(Bytes::from)
}
