//! Running the binary, and waiting for what it does.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::Duration;

use tokio::process::{Child, Command};
use tokio::time::{Instant, sleep, timeout};

pub const BINARY: &str = env!("CARGO_BIN_EXE_ludus");
/// Far more than anything takes, even on a loaded machine. Only a failing test waits this long.
pub const TIME_LIMIT: Duration = Duration::from_secs(60);

/// A running `ludus`, killed when it is dropped.
pub struct Process {
    child: Child,
    log: PathBuf,
}

impl Process {
    pub fn spawn(command: &mut Command, log: PathBuf) -> Self {
        let file = File::create(&log).unwrap();
        Self { child: command.stdout(file.try_clone().unwrap()).stderr(file).spawn().unwrap(), log }
    }

    pub fn id(&self) -> u32 {
        self.child.id().unwrap()
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.log).unwrap()).into_owned()
    }

    /// Waits for a line that holds the marker, and returns the word that follows it.
    pub async fn logged(&self, marker: &str) -> String {
        let rest = || Some(self.log().split_once(marker)?.1.split_once('\n')?.0.to_owned());
        eventually(marker, async || rest().is_some()).await;
        rest().unwrap().split_whitespace().next().unwrap_or_default().to_owned()
    }

    /// A page of a bot that was started with `LUDUS_METRICS`.
    pub async fn get(&self, path: &str) -> (u16, String) {
        fetch(&format!("http://{}{path}", self.logged("address=").await)).await
    }

    pub async fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.id());
        assert!(Command::new("/bin/sh").args(["-c", &kill]).status().await.unwrap().success());
    }

    /// As `kill -9` does.
    pub async fn kill(&mut self) {
        assert_eq!(self.child.try_wait().unwrap(), None, "it had already ended");
        self.child.kill().await.unwrap();
    }

    pub async fn exit(&mut self) -> ExitStatus {
        timeout(TIME_LIMIT, self.child.wait()).await.expect("it went on running").unwrap()
    }

    pub async fn stop(&mut self) {
        self.signal("TERM").await;
        assert!(self.exit().await.success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let log = self.log();
            let lines: Vec<&str> = log.lines().collect();
            eprintln!("The bot's last lines:\n{}", lines[lines.len().saturating_sub(30)..].join("\n"));
        }
    }
}

/// Runs a command that must succeed, and returns what it printed.
pub async fn succeeds(command: &mut Command) -> String {
    let (status, printed, complaint) = finish(command).await;
    assert!(status.success(), "{printed}{complaint}");
    printed
}

/// Runs a command that must end with one line that holds the cause, and returns all that it printed.
pub async fn fails(command: &mut Command, cause: &str) -> String {
    let (status, printed, complaint) = finish(command).await;
    assert!(matches!(status.code(), Some(1 | 78)), "{printed}{complaint}");
    assert_eq!(complaint.lines().count(), 1, "{complaint}");
    assert!(complaint.starts_with("ludus: ") && complaint.contains(cause), "{complaint}");
    printed + complaint.as_str()
}

async fn finish(command: &mut Command) -> (ExitStatus, String, String) {
    let output = timeout(TIME_LIMIT, command.output()).await.expect("it went on running").unwrap();
    (output.status, String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let deadline = Instant::now() + TIME_LIMIT;
    while !holds().await {
        assert!(Instant::now() < deadline, "waited in vain for: {what}");
        sleep(Duration::from_millis(20)).await;
    }
}

/// The status and the body of a page on loopback.
pub async fn fetch(url: &str) -> (u16, String) {
    let client = reqwest::Client::builder().no_proxy().timeout(TIME_LIMIT).build().unwrap();
    let response = client.get(url).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}
