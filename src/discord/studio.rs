//! Draws pictures off the async thread. Every fact is in the text, so a picture may always be left out.

use std::panic::{AssertUnwindSafe, catch_unwind};

use tokio::sync::{mpsc, oneshot};

use crate::chat::reply::{Drawn, File, Picture};

type Easel = mpsc::Sender<(Picture, oneshot::Sender<Drawn>)>;

/// Animations have a thread of their own, so that a burst of spins never delays a board.
/// Each thread draws one picture at a time, which also bounds the memory that drawing takes.
pub struct Studio {
    stills: Easel,
    animations: Easel,
}

impl Default for Studio {
    fn default() -> Self {
        // Either queue is about a second and a half of work.
        Self { stills: easel("stills", 400), animations: easel("animations", 40) }
    }
}

fn easel(name: &str, queue: usize) -> Easel {
    let (easel, mut orders): (Easel, _) = mpsc::channel(queue);
    let painter = std::thread::Builder::new().name(name.to_owned()).spawn(move || {
        // Requests hand over to the database many times, and must not wait behind a picture each time.
        // Only on Linux does a thread have a priority of its own. Failing to lower it does no harm.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(5);
        while let Some((picture, customer)) = orders.blocking_recv() {
            let drawn = catch_unwind(AssertUnwindSafe(&*picture.draw));
            let _ = customer.send(drawn.unwrap_or_else(|_| Err("it panicked".into())));
        }
    });
    if let Err(error) = painter {
        tracing::warn!(%error, "no thread to draw {name} on, so messages go as text");
    }
    easel
}

impl Studio {
    pub async fn draw(&self, picture: Option<&Picture>) -> Option<File> {
        let picture = picture?;
        let easel = if picture.plays_for.is_some() { &self.animations } else { &self.stills };
        let (customer, drawn) = oneshot::channel();
        easel.try_send((picture.clone(), customer)).ok()?;
        match drawn.await.ok()? {
            Ok(bytes) => Some(File { name: picture.name.to_owned(), bytes }),
            Err(error) => {
                tracing::warn!(picture = picture.name, %error, "a picture failed, so its message goes as text");
                None
            }
        }
    }
}
