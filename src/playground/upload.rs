//! The body of a REST call: JSON alone, or JSON with files.

use std::fmt::Display;

use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use serde_json::Value;

use super::refusal::Refusal;

pub const BODY_BYTES: usize = 25 << 20;

#[derive(Default)]
pub struct Upload {
    pub json: Value,
    pub files: Vec<UploadedFile>,
}

pub struct UploadedFile {
    /// The `n` of `files[n]`, by which `attachments` refers to it.
    pub index: u64,
    pub name: String,
    pub bytes: Bytes,
}

impl<S: Send + Sync> FromRequest<S> for Upload {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let (head, body) = request.into_parts();
        // Read the whole body first, to tell a bot killed in mid-request from one that sends nonsense.
        let bytes = match Bytes::from_request(Request::from_parts(head.clone(), body), state).await {
            Ok(bytes) => bytes,
            Err(error) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => return Err(unreadable(error)),
            Err(_) => return Err(Refusal::CutShort),
        };
        if !head.headers.get(CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
            return Ok(Self { json: serde_json::from_slice(&bytes).map_err(unreadable)?, files: Vec::new() });
        }

        let mut upload = Self::default();
        let request = Request::from_parts(head, bytes.into());
        let mut parts = Multipart::from_request(request, state).await.map_err(unreadable)?;
        while let Some(part) = parts.next_field().await.map_err(unreadable)? {
            let field = part.name().unwrap_or_default().to_owned();
            let name = part.file_name().unwrap_or_default().to_owned();
            let bytes = part.bytes().await.map_err(unreadable)?;
            if field == "payload_json" {
                upload.json = serde_json::from_slice(&bytes).map_err(unreadable)?;
            } else {
                let index = file_index(&field).ok_or_else(|| unreadable(format!("unknown part {field}")))?;
                // A copy, because a slice would keep the connection's larger buffer alive.
                upload.files.push(UploadedFile { index, name, bytes: Bytes::copy_from_slice(&bytes) });
            }
        }
        Ok(upload)
    }
}

fn file_index(field: &str) -> Option<u64> {
    field.strip_prefix("files[")?.strip_suffix(']')?.parse().ok()
}

fn unreadable(error: impl Display) -> Refusal {
    Refusal::Invalid(error.to_string())
}
