//! The bot's process, and what Linux knows of it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use ludus::playground::{StandIn, TOKEN};
use tokio::process::{Child, Command};

use crate::Result;

/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

pub async fn build_floor() -> Result<PathBuf> {
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/floor/Cargo.toml");
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("floor");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--release", "--locked", "--manifest-path", manifest, "--target-dir"]);
    let is_built = cargo.arg(&target).status().await?.success();
    if is_built { Ok(target.join("release/floor")) } else { Err("the floor bot could not be built".into()) }
}

/// It is killed when this is dropped.
pub struct Bot {
    pub gauges: Gauges,
    pub start_to_ready: Duration,
    process: Child,
}

impl Bot {
    /// It logs at its usual level, to a file in `folder`.
    pub async fn start(binary: &Path, discord: &StandIn, database: &str, folder: &Path) -> Result<Self> {
        let log_path = folder.join("bot.log");
        let log = File::create(&log_path)?;
        let started = Instant::now();
        let mut process = Command::new(binary)
            .env("DISCORD_TOKEN", TOKEN)
            .env("DISCORD_API_URL", discord.url())
            .env("DATABASE_URL", database)
            .stdout(log.try_clone()?)
            .stderr(log)
            .kill_on_drop(true)
            .spawn()?;
        let gauges = Gauges { pid: process.id().ok_or("the bot has no process id")? };
        tokio::select! {
            () = discord.ready() => Ok(Self { gauges, start_to_ready: started.elapsed(), process }),
            _ = process.wait() => Err(format!("the bot stopped: {}", fs::read_to_string(log_path)?).into()),
        }
    }

    /// Waits until it has ended, so that the next run can open the same database.
    pub async fn stop(mut self) -> Result<()> {
        Ok(self.process.kill().await?)
    }
}

#[derive(Clone, Copy)]
pub struct Gauges {
    pid: u32,
}

impl Gauges {
    /// User and system time, over all threads.
    pub fn cpu(self) -> Result<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.pid))?;
        let (_, after_name) = stat.rsplit_once(')').ok_or("/proc gave no process name")?;
        let user_and_system = after_name.split_whitespace().skip(11).take(2);
        user_and_system.map(|ticks| Ok(TICK * ticks.parse::<u32>()?)).sum()
    }

    pub fn resident_megabytes(self) -> Result<f64> {
        self.megabytes("VmRSS:")
    }

    pub fn peak_megabytes(self) -> Result<f64> {
        self.megabytes("VmHWM:")
    }

    fn megabytes(self, field: &str) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pid))?;
        let line = status.lines().find_map(|line| line.strip_prefix(field)).ok_or("the bot has stopped")?;
        let kibibytes: f64 = line.trim_end_matches("kB").trim().parse()?;
        Ok(kibibytes * 1_024.0 / 1e6)
    }
}
