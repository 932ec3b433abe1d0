//! Fetches the avatars that a picture shows. A picture waits only briefly, and shows initials for those that are late.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::cdn::Cdn;
use super::expiring::Expiring;
use crate::render::{Memo, Photo, Portrait};

/// How long a picture waits. A download goes on after that, for the next picture.
const WAIT: Duration = Duration::from_millis(400);
const TIMEOUT: Duration = Duration::from_secs(5);
/// How long an avatar that has failed is not asked for again.
const FAILED_FOR: Duration = Duration::from_secs(600);
const MAX_FILE_BYTES: usize = 200_000;
const MAX_DOWNLOADS: usize = 32;
const CACHE_BYTES: u64 = 6 << 20;

pub struct Avatars {
    cdn: Cdn,
    photos: Memo<String, Arc<Photo>>,
    failed: Expiring<String>,
    downloads: Arc<Semaphore>,
}

impl Avatars {
    pub fn new(cdn: Cdn) -> Self {
        Self {
            cdn,
            photos: Memo::new(CACHE_BYTES, |path, photo| path.len() + photo.bytes()),
            failed: Expiring::default(),
            downloads: Arc::new(Semaphore::new(MAX_DOWNLOADS)),
        }
    }

    /// Gives each portrait its photo, if that arrives in time.
    pub async fn fill_in(self: &Arc<Self>, portraits: Vec<&Portrait>) {
        let fill = async |portrait: &Portrait| {
            let photo = self.photo(portrait.avatar.as_ref()?).await?;
            portrait.photo.set(photo).ok()
        };
        timeout(WAIT, join_all(portraits.into_iter().map(fill).collect::<Vec<_>>())).await.ok();
    }

    async fn photo(self: &Arc<Self>, path: &String) -> Option<Arc<Photo>> {
        if let Some(photo) = self.photos.cached(path) {
            return Some(photo);
        }
        let permit = self.downloads.clone().acquire_owned().await.ok()?;
        let (avatars, path) = (self.clone(), path.clone());
        let download = async move {
            let _permit = permit;
            avatars.photos.get_or_load(&path, avatars.download(&path)).await
        };
        tokio::spawn(download).await.ok()?
    }

    async fn download(&self, path: &String) -> Option<Arc<Photo>> {
        if self.failed.recall(path).is_some() {
            return None;
        }
        let file = timeout(TIMEOUT, self.cdn.fetch(&self.cdn.url(path), MAX_FILE_BYTES)).await.ok().flatten();
        let photo = tokio::task::spawn_blocking(|| Photo::decode(&file?)).await.ok().flatten();
        if photo.is_none() {
            self.failed.note(path.clone(), (), FAILED_FOR);
        }
        photo.map(Arc::new)
    }
}
