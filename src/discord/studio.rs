//! Draws pictures off the async threads. Every fact is in the text, so a picture may always be left out.

use tokio::sync::Semaphore;

use crate::chat::reply::{File, Picture};

/// Animations have an easel of their own, so that a burst of spins never delays a board.
pub struct Studio {
    stills: Easel,
    animations: Easel,
}

/// Draws one picture at a time, which also bounds the memory that drawing takes.
struct Easel {
    waiting: Semaphore,
    drawing: Semaphore,
}

impl Default for Studio {
    fn default() -> Self {
        // Either queue is about a second and a half of work.
        let easel = |queue| Easel { waiting: Semaphore::new(queue), drawing: Semaphore::new(1) };
        Self { stills: easel(400), animations: easel(40) }
    }
}

impl Studio {
    pub async fn draw(&self, picture: Option<&Picture>) -> Option<File> {
        let picture = picture?;
        let easel = if picture.plays_for.is_some() { &self.animations } else { &self.stills };
        let _queued = easel.waiting.try_acquire().ok()?;
        let _drawing = easel.drawing.acquire().await.ok()?;
        let draw = picture.draw.clone();
        match tokio::task::spawn_blocking(move || draw()).await.unwrap_or_else(|panic| Err(panic.into())) {
            Ok(bytes) => Some(File { name: picture.name.to_owned(), bytes }),
            Err(error) => {
                tracing::warn!(picture = picture.name, %error, "a picture failed, so its message goes as text");
                None
            }
        }
    }
}
