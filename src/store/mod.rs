//! Connections, transactions and the shared tables' SQL. Each query is written once, in SQL that SQLite and
//! PostgreSQL both accept.

mod account;
mod account_cache;
mod audit;
mod backup;
mod band;
mod boards;
mod database;
mod error;
mod jobs;
mod leaderboards;
mod location;
mod members;
mod open;
mod postgres;
mod privacy;
mod results;
mod schema;
mod seasons;
mod servers;
pub mod sql;
mod sqlite_file;
mod standings;
mod storage;
mod tables;
mod transfer;
mod tx;
mod upkeep;
mod wallets;
mod writer;

pub use self::audit::{Auditor, Finding};
pub use self::backup::restore;
pub use self::boards::BoardState;
pub use self::database::Store;
pub use self::error::{OpenError, StoreError};
pub use self::jobs::{ClaimedJob, Deadline, DueJob, Erase, Job, StoredJob};
pub use self::leaderboards::{PieceRows, ScoreSource};
pub use self::location::Location;
pub use self::privacy::REMEMBERED;
pub use self::schema::{Access, MIGRATIONS, Migration};
pub use self::storage::{Invariant, Storage};
pub use self::tables::StoredTable;
pub use self::transfer::TransferError;
pub use self::tx::Tx;
pub use self::upkeep::{Shard, patience};
