//! A file that a member gave to a command.

use std::fmt::Debug;
use std::sync::Arc;

use async_trait::async_trait;

#[derive(Clone, Debug)]
pub struct Attachment {
    pub url: String,
    /// The size in bytes, as Discord states it.
    pub size: usize,
    /// Fetches the file. The hall uses it only once it knows that the caller may send one.
    pub downloader: Option<Arc<dyn Downloader>>,
}

#[async_trait]
pub trait Downloader: Debug + Send + Sync {
    /// None if the file can't be had, or turns out to be larger than `max_bytes`.
    async fn download(&self, url: &str, max_bytes: usize) -> Option<Vec<u8>>;
}

impl Attachment {
    pub async fn download(&self, max_bytes: usize) -> Option<Vec<u8>> {
        self.downloader.as_ref()?.download(&self.url, max_bytes).await
    }
}
