//! The operator's settings, from the environment and then from `.env`.

pub mod env_file;

use std::collections::HashMap;
use std::io::{ErrorKind, Read};
use std::str::FromStr;

use tracing::Level;

use self::env_file::BadLine;
use crate::chat::handle::Token;
use crate::store::{Location, OpenError};

const NAMES: [&str; 6] =
    ["DISCORD_TOKEN", "DATABASE_URL", "DISCORD_API_URL", "LUDUS_SHARDS", "LUDUS_METRICS", "LUDUS_LOG"];
const MAX_TYPOS: usize = 2;
const DEFAULT_DATABASE: &str = "sqlite://ludus.db";
const MAX_ENV_FILE_BYTES: u64 = 1 << 20;
const MAX_SHARDS: u32 = 4_096;

#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error(
        "DISCORD_TOKEN is not set: put your bot's token in a .env file here, or try the games with no token by running `ludus playground`"
    )]
    NoToken,
    #[error("line {0} of .env can't be read: write it as NAME=value, with any quotes closed")]
    Line(usize),
    #[error("line {0} of .env can't be read: save it as UTF-8")]
    Encoding(usize),
    #[error(".env can't be read: {0}")]
    File(std::io::Error),
    #[error("DATABASE_URL can't be used: {0}")]
    Database(OpenError),
    #[error("{0} can't be used: {1}")]
    Value(&'static str, &'static str),
}

/// The settings as text. Each is checked when it is read, so a command fails only over those that it needs.
pub struct Config(HashMap<String, String>);

/// Which shards this process runs, of how many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shards {
    pub ids: Vec<u32>,
    pub total: u32,
}

impl Config {
    pub fn load() -> Result<Self, ConfigError> {
        let mut bytes = Vec::new();
        match std::fs::File::open(".env")
            .and_then(|file| file.take(MAX_ENV_FILE_BYTES + 1).read_to_end(&mut bytes))
        {
            Ok(size) if size as u64 > MAX_ENV_FILE_BYTES => {
                return Err(ConfigError::Value(".env", "it is over 1 MiB"));
            }
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(ConfigError::File(error)),
            _ => {}
        }
        let mut variables = env_file::parse(&bytes).map_err(|line| match line {
            BadLine::Syntax(number) => ConfigError::Line(number),
            BadLine::Encoding(number) => ConfigError::Encoding(number),
        })?;
        let environment = std::env::vars_os()
            .filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)));
        variables.extend(environment.filter(|(_, value)| !value.trim().is_empty()));
        Ok(Self(variables))
    }

    pub fn of(variables: &[(&str, &str)]) -> Self {
        Self(variables.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect())
    }

    /// Reads a setting without its quotes, which Docker's `--env-file` and Windows' `set` leave in the value.
    fn get(&self, name: &str) -> Option<&str> {
        self.0
            .get(name)
            .map(|value| value.trim().trim_matches(['"', '\'']).trim())
            .filter(|value| !value.is_empty())
    }

    /// A variable whose name is nearly that of a setting which has no value, and that setting.
    pub fn misspelt_name(&self) -> Option<(&str, &'static str)> {
        NAMES.into_iter().filter(|name| self.get(name).is_none()).find_map(|name| {
            let is_near = |typed: &&String| (1..=MAX_TYPOS).contains(&strsim::osa_distance(typed, name));
            Some((self.0.keys().find(is_near)?.as_str(), name))
        })
    }

    pub fn token(&self) -> Result<Token, ConfigError> {
        let words: Vec<&str> =
            self.get("DISCORD_TOKEN").ok_or(ConfigError::NoToken)?.split_whitespace().collect();
        match words[..] {
            [token] | ["Bot" | "bot" | "BOT", token] if token.bytes().all(|b| b.is_ascii_graphic()) => {
                Ok(Token(token.to_owned()))
            }
            _ => Err(ConfigError::Value(
                "DISCORD_TOKEN",
                "it holds a space or a character that no token has; copy it again",
            )),
        }
    }

    pub fn database(&self) -> Result<Location, ConfigError> {
        self.get("DATABASE_URL").unwrap_or(DEFAULT_DATABASE).parse().map_err(ConfigError::Database)
    }

    pub fn api_url(&self) -> Result<Option<&str>, ConfigError> {
        let Some(url) = self.get("DISCORD_API_URL") else { return Ok(None) };
        if !reqwest::Url::parse(url).is_ok_and(|url| matches!(url.scheme(), "http" | "https")) {
            return Err(ConfigError::Value("DISCORD_API_URL", "it should look like http://127.0.0.1:8080"));
        }
        Ok(Some(url.trim_end_matches('/').trim_end_matches("/v10").trim_end_matches("/api")))
    }

    pub fn shards(&self) -> Result<Option<Shards>, ConfigError> {
        self.get("LUDUS_SHARDS").map(str::parse).transpose()
    }

    /// The address for the metrics server. A bare port means loopback.
    pub fn metrics_address(&self) -> Option<String> {
        let address = self.get("LUDUS_METRICS")?.trim_start_matches("http://").trim_end_matches('/');
        Some(
            address
                .trim_start_matches(':')
                .parse::<u16>()
                .map_or(address.to_owned(), |port| format!("127.0.0.1:{port}")),
        )
    }

    pub fn log_level(&self) -> Result<Level, ConfigError> {
        let unknown = |_| ConfigError::Value("LUDUS_LOG", "it should be debug, info, warn or error");
        self.get("LUDUS_LOG").map_or(Ok(Level::INFO), str::parse).map_err(unknown)
    }
}

/// Reads `0-3/8`, `2/8` and `0,2,4-5/8`.
impl FromStr for Shards {
    type Err = ConfigError;

    fn from_str(text: &str) -> Result<Self, ConfigError> {
        let read = || {
            let (ranges, total) = text.split_once('/')?;
            let total = total.trim().parse().ok().filter(|total| *total <= MAX_SHARDS)?;
            let mut ids = Vec::new();
            for range in ranges.split(',') {
                let (first, last) = range.split_once(['-', '–']).unwrap_or((range, range));
                let first: u32 = first.trim().parse().ok()?;
                let last: u32 = last.trim().parse().ok()?;
                (first <= last && last < total).then(|| ids.extend(first..=last))?;
            }
            ids.sort_unstable();
            ids.dedup();
            Some(Self { ids, total })
        };
        read().ok_or(ConfigError::Value(
            "LUDUS_SHARDS",
            "it should look like 0-3/8: shards counted from 0, then how many there are, up to 4096",
        ))
    }
}
