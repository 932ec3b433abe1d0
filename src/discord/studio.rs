//! Draws pictures off the async thread. Every fact is in the text, so a picture may always be left out.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread;

use tokio::sync::{Mutex, mpsc, oneshot};

use crate::chat::reply::{Drawn, File, Picture};

/// Each thread draws one picture at a time, so this bounds the memory that drawing takes.
const MOST_PAINTERS: usize = 3;

type Order = (Picture, oneshot::Sender<Drawn>);

/// Animations have a thread of their own, so that a burst of spins never delays a board.
pub struct Studio {
    stills: mpsc::Sender<Order>,
    animations: mpsc::Sender<Order>,
}

impl Default for Studio {
    fn default() -> Self {
        let painters = thread::available_parallelism().map_or(1, usize::from).min(MOST_PAINTERS);
        // Either queue is about a second of work for one thread.
        Self { stills: easel("stills", painters, 400), animations: easel("animations", 1, 40) }
    }
}

fn easel(name: &str, painters: usize, queue: usize) -> mpsc::Sender<Order> {
    let (easel, orders) = mpsc::channel(queue);
    let orders = Arc::new(Mutex::new(orders));
    for orders in std::iter::repeat_n(orders, painters) {
        if let Err(error) = thread::Builder::new().name(name.to_owned()).spawn(move || paint(&orders)) {
            tracing::warn!(%error, "a thread to draw {name} on could not be started");
        }
    }
    easel
}

fn paint(orders: &Mutex<mpsc::Receiver<Order>>) {
    // Requests hand over to the database many times, and must not wait behind a picture each time.
    // Only on Linux does a thread have a priority of its own. Failing to lower it does no harm.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
    let next = || orders.blocking_lock().blocking_recv();
    while let Some((picture, customer)) = next() {
        let drawn = catch_unwind(AssertUnwindSafe(&*picture.draw));
        let _ = customer.send(drawn.unwrap_or_else(|_| Err("it panicked".into())));
    }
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
