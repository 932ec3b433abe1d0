//! Connections, transactions and the shared tables' SQL. Each query is written once, in SQL that SQLite and
//! PostgreSQL both accept.

mod account;
mod account_cache;
mod audit;
mod backup;
mod band;

mod blocks;
mod boards;
mod database;
mod error;

mod feature_migrations;
mod jobs;
mod leaderboards;
mod location;
mod members;

mod open;
mod postgres;
mod privacy;
mod resets;
mod results;

mod schema;

mod servers;
mod settings;
pub mod sql;
mod sqlite_file;
mod standings;
mod storage;
mod table_invariants;
mod tables;
mod transfer;
mod tx;
mod upkeep;

mod wallets;
mod winnings;
mod writer;

pub use self::account::{digest, digest_bytes, member};
pub use self::audit::{Auditor, Finding};
pub use self::backup::restore;
pub use self::band::band;
pub use self::boards::BoardState;
pub use self::database::Store;
pub use self::error::{OpenError, Result, StoreError};
pub use self::jobs::{Deadline, DueJob, Erase, Job, LeasedJob, Priority, StoredJob};
pub use self::leaderboards::{LoadoutRows, ScoreSource};
pub use self::location::Location;
pub use self::privacy::REMEMBERED;
pub use self::schema::{Access, MIGRATIONS, Migration};
pub use self::settings::{ChannelSetting, ServerSetting};
pub use self::sqlite_file::foreign_file_options;
pub use self::storage::{Invariant, MemberTable, Storage};
pub use self::table_invariants::table_invariants;
pub use self::tables::StoredTable;
pub use self::transfer::TransferError;
pub use self::tx::{CallerCheck, NewMemberHook, Tx};
pub use self::upkeep::{Shard, default_deadline};
pub use self::winnings::Winnings;
