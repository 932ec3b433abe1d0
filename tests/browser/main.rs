//! The real `ludus playground`, played in headless Chromium. These tests need `chromedriver` on the PATH.

mod career;
mod composer;
mod crowd;
mod driver;
mod first_week;
mod games;
mod keyboard;
mod languages;
mod messages;
mod phone;
mod readme;
mod replies;
mod scrolling;
mod steady_view;

use std::process::Stdio;

use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::driver::Browser;

/// It has a new database, and is killed when this is dropped.
struct Playground {
    url: String,
    process: Child,
    folder: TempDir,
}

impl Playground {
    async fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (process, url) = launch(&folder, "0").await;
        Self { url, process, folder }
    }

    async fn stop(&mut self) {
        self.process.kill().await.unwrap();
    }

    /// On the same port and database.
    async fn start_again(&mut self) {
        let port = self.url.trim_end_matches('/').rsplit(':').next().unwrap();
        (self.process, _) = launch(&self.folder, port).await;
    }
}

async fn launch(folder: &TempDir, port: &str) -> (Child, String) {
    let mut process = Command::new(env!("CARGO_BIN_EXE_ludus"))
        .args(["playground", "--port", port])
        .current_dir(folder)
        .stdout(Stdio::piped())
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(process.stdout.as_mut().unwrap()).lines();
    while let Some(line) = lines.next_line().await.unwrap() {
        if let Some(url) = line.split_whitespace().find(|word| word.starts_with("http://")) {
            return (process, url.to_owned());
        }
    }
    panic!("the playground exited before it printed its address");
}

/// A new playground, and its page on a phone of a common size.
async fn open_on_phone() -> (Playground, Browser) {
    let playground = Playground::start().await;
    let page = Browser::open_on_phone(&playground.url, 390, 720).await;
    (playground, page)
}

/// A new playground, and its page in a wide window.
async fn open() -> (Playground, Browser) {
    let playground = Playground::start().await;
    let page = Browser::open(&playground.url).await;
    (playground, page)
}
