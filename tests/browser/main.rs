//! The real `ludus playground`, played in headless Chromium. These tests need `chromedriver` on the PATH.

mod driver;
mod games;
mod readme;

use std::process::Stdio;

use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

/// It has a new database, and is killed when this is dropped.
struct Playground {
    url: String,
    _process: Child,
    _folder: TempDir,
}

impl Playground {
    async fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut process = Command::new(env!("CARGO_BIN_EXE_ludus"))
            .args(["playground", "--port", "0"])
            .current_dir(&folder)
            .stdout(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(process.stdout.as_mut().unwrap()).lines();
        while let Some(line) = lines.next_line().await.unwrap() {
            if let Some(url) = line.split_whitespace().find(|word| word.starts_with("http://")) {
                return Self { url: url.to_owned(), _process: process, _folder: folder };
            }
        }
        panic!("the playground exited before it printed its address");
    }
}
