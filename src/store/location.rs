//! Where a database is, as an operator writes it.

use std::path::PathBuf;
use std::str::FromStr;

use sqlx::postgres::PgConnectOptions;

use super::error::OpenError;

#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl FromStr for Location {
    type Err = OpenError;

    fn from_str(url: &str) -> Result<Self, OpenError> {
        let url = url.trim();
        let (scheme, rest) = url.split_once(':').unwrap_or(("", url));
        let path = match scheme.to_ascii_lowercase().as_str() {
            "postgres" | "postgresql" => {
                let unreadable =
                    OpenError::BadLocation("it should look like postgres://user:password@host/database");
                // With a slash too few or too many, the password would be read as the database's name, and shown.
                let is_sound = |options: &PgConnectOptions| {
                    rest.starts_with("//")
                        && !rest.contains('#')
                        && !options.get_database().unwrap_or_default().contains(['@', ':'])
                };
                return url
                    .parse()
                    .ok()
                    .filter(is_sound)
                    .map(|options| Self::Postgres(Box::new(options)))
                    .ok_or(unreadable);
            }
            "sqlite" | "file" => {
                rest.strip_prefix("//").unwrap_or(rest).split('?').next().unwrap_or_default()
            }
            // Another tool's connection string must not become a file name, password and all.
            _ if url.contains("://") || url.contains('=') => {
                return Err(OpenError::BadLocation("it should start with sqlite:// or postgres://"));
            }
            _ => url,
        };
        if is_like_a_server(path) {
            return Err(OpenError::BadLocation(
                "it should look like sqlite://ludus.db or postgres://user:password@host/database",
            ));
        }
        if path.is_empty() || path == ":memory:" {
            return Err(OpenError::BadLocation("it should name a file, as in sqlite://ludus.db"));
        }
        Ok(Self::Sqlite(path.into()))
    }
}

/// Whether a path has a password before a host, or a mistyped scheme. A drive letter is not taken for a user.
fn is_like_a_server(path: &str) -> bool {
    let has_password =
        path.rsplit_once('@').and_then(|(before, _)| before.rfind(':')).is_some_and(|colon| colon > 1);
    has_password || path.to_ascii_lowercase().starts_with("postgres") && path.contains("//")
}

/// Shows the location without its password. A file has its whole path, so that a wrong folder can be seen.
impl std::fmt::Display for Location {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Sqlite(path) => std::path::absolute(path).as_ref().unwrap_or(path).display().fmt(f),
            Self::Postgres(to) => {
                write!(
                    f,
                    "postgres://{}:{}/{}",
                    to.get_host(),
                    to.get_port(),
                    to.get_database().unwrap_or_default()
                )
            }
        }
    }
}
