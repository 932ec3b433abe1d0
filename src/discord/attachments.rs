//! Fetches the files that members give to commands.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use tokio::time::timeout;

use super::bot::Bot;
use super::cdn::Cdn;
use crate::chat::attachment::Downloader;
use crate::chat::request::Request;

const TIMEOUT: Duration = Duration::from_secs(10);

/// Gives the request's attachments a downloader, if its command reads files.
pub fn with_downloader<'a>(bot: &Bot, request: &'a Request) -> Cow<'a, Request> {
    if bot.hall.dispatcher().router.file_reader(&request.input).is_none() {
        return Cow::Borrowed(request);
    }
    let cdn = Arc::new(Cdn::of(&bot.api));
    let mut request = request.clone();
    for file in request.attachments_mut() {
        file.downloader = Some(cdn.clone());
    }
    Cow::Owned(request)
}

#[async_trait]
impl Downloader for Cdn {
    async fn download(&self, url: &str, max_bytes: usize) -> Option<Vec<u8>> {
        let bytes = timeout(TIMEOUT, self.fetch(url, max_bytes)).await.ok().flatten();
        if bytes.is_none() {
            tracing::warn!("a member's file could not be fetched");
        }
        bytes
    }
}
