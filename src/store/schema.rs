//! The versions of the schema, and the way from each to the next.

use sqlx::SqlStr;
use sqlx::migrate::{MigrationType, Migrator};

use super::error::OpenError;

#[derive(Clone, Copy)]
pub struct Migration {
    pub name: &'static str,
    pub sqlite: &'static str,
    pub postgres: &'static str,
}

macro_rules! migration {
    ($name:literal, $file:literal) => {
        Migration {
            name: $name,
            sqlite: include_str!(concat!("../../migrations/sqlite/", $file, ".sql")),
            postgres: include_str!(concat!("../../migrations/postgres/", $file, ".sql")),
        }
    };
}

/// The migrations in order, from version 1. A released one is never edited.
pub const MIGRATIONS: &[Migration] = &[
    migration!("hall", "0001_hall"),
    migration!("any game", "0002_any_game"),
    migration!("owed boards", "0003_owed_boards"),
    migration!("gradual seasons", "0004_gradual_seasons"),
    migration!("game nights", "0005_game_nights"),
    migration!("rewards and order", "0006_rewards_and_order"),
    migration!("moving in", "0007_moving_in"),
    migration!("safe defaults", "0008_safe_defaults"),
    migration!("blocked words", "0009_blocked_words"),
    migration!("imported totals", "0010_imported_totals"),
    migration!("plain names", "0011_plain_names"),
    migration!("career", "0012_career"),
    migration!("league and beast", "0013_league_and_beast"),
    migration!("events and statistics", "0014_events_and_statistics"),
    migration!("faces", "0015_faces"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Creates and migrates the database. On SQLite, only one process at a time may.
    Own,
    /// Writes beside the process that owns it.
    Share,
    /// Changes nothing, and works while the bot runs.
    Inspect,
}

pub(super) const LAST_VERSION: &str = "SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations";

pub(super) fn has_history(tables: &[String]) -> Result<bool, OpenError> {
    let has = |name| tables.iter().any(|table| table == name);
    let others = tables.len() - usize::from(has("_sqlx_migrations"));
    if others == 0 || (has("_sqlx_migrations") && has("ledger")) {
        Ok(others > 0)
    } else {
        Err(OpenError::Foreign)
    }
}

/// Refuses a schema version that this access can't use, and returns whether there is anything to migrate.
pub(super) fn check_version(found: i64, access: Access, migrations: &[Migration]) -> Result<bool, OpenError> {
    let known = migrations.len() as i64;
    match access {
        _ if found > known => Err(OpenError::Newer { found, known }),
        Access::Share | Access::Inspect if found == 0 => Err(OpenError::Missing),
        Access::Share | Access::Inspect if found < known => Err(OpenError::Older),
        _ => Ok(found < known),
    }
}

pub(super) fn migrator(migrations: &[Migration], dialect: fn(&Migration) -> &'static str) -> Migrator {
    let numbered = (1..).zip(migrations).map(|(version, migration)| {
        let text = SqlStr::from_static(dialect(migration));
        sqlx::migrate::Migration::new(version, migration.name.into(), MigrationType::Simple, text, false)
    });
    Migrator::with_migrations(numbered.collect())
}
