//! Renders pictures off the async thread. Every fact is in the text too, so a picture may always be left out.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread;

use tokio::sync::{Mutex, mpsc, oneshot};

use super::avatars::Avatars;
use super::cdn::Cdn;
use crate::chat::picture::Picture;
use crate::chat::reply::File;

/// The most threads for still pictures. Each renders one at a time, so this bounds their memory.
const MAX_RENDERERS: usize = 3;

type RenderJob = (Picture, oneshot::Sender<Result<Arc<[u8]>, String>>);

/// The queues of the render threads. Animations have their own thread, so a burst of them never delays a board.
pub struct Renderers {
    stills: mpsc::Sender<RenderJob>,
    animations: mpsc::Sender<RenderJob>,
    avatars: Arc<Avatars>,
}

impl Renderers {
    pub fn new(cdn: Cdn) -> Self {
        let renderers = thread::available_parallelism().map_or(1, usize::from).min(MAX_RENDERERS);
        // Either queue is about a second of work for one thread.
        Self {
            stills: queue_for("stills", renderers, 400),
            animations: queue_for("animations", 1, 40),
            avatars: Arc::new(Avatars::new(cdn)),
        }
    }

    pub async fn draw(&self, picture: Option<&Picture>) -> Option<File> {
        let picture = picture?;
        self.avatars.fill_in(picture.scene.portraits()).await;
        let queue = if picture.scene.plays_for().is_some() { &self.animations } else { &self.stills };
        let (asker, drawn) = oneshot::channel();
        queue.try_send((picture.clone(), asker)).ok()?;
        match drawn.await.ok()? {
            Ok(bytes) => Some(File { name: picture.name().to_owned(), bytes }),
            Err(error) => {
                tracing::warn!(picture = picture.name(), %error, "a picture failed, so its message goes as text");
                None
            }
        }
    }
}

fn queue_for(name: &str, renderers: usize, length: usize) -> mpsc::Sender<RenderJob> {
    let (queue, orders) = mpsc::channel(length);
    let orders = Arc::new(Mutex::new(orders));
    for orders in std::iter::repeat_n(orders, renderers) {
        if let Err(error) = thread::Builder::new().name(name.to_owned()).spawn(move || render(&orders)) {
            tracing::warn!(%error, "a thread to draw {name} on could not be started");
        }
    }
    queue
}

fn render(orders: &Mutex<mpsc::Receiver<RenderJob>>) {
    // Lower this thread's priority: a request switches to the database many times, and must not wait behind a
    // picture each time. Only Linux has priorities per thread, and a failure here does no harm.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
    let next = || orders.blocking_lock().blocking_recv();
    while let Some((picture, asker)) = next() {
        // Nobody waits for this picture any more, as when a newer board has replaced it.
        if asker.is_closed() {
            continue;
        }
        let drawn = catch_unwind(AssertUnwindSafe(|| picture.draw().map_err(|error| error.to_string())));
        let _ = asker.send(drawn.unwrap_or_else(|_| Err("it panicked".into())));
    }
}
