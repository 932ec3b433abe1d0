//! Copying everything from one database into another, of either kind.

use futures_util::StreamExt;
use jiff::Timestamp;

use super::database::Store;
use super::error::{Result, StoreError};
use super::jobs::{Erase, Job};
use super::sql::{Query, SqlRow};
use super::storage::Storage;
use super::tx::{NO_SERVER, Tx};
use super::upkeep::default_deadline;
use crate::sql;

const ROWS_A_STATEMENT: usize = 200;

#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error("the target already holds data, and was left as it is; name a new file or an empty database")]
    TargetHasData,
    #[error("{0}; nothing was copied")]
    Store(#[from] StoreError),
}

impl Store {
    /// Copies a snapshot of this database in one transaction. `progress` gets the table, rows done and rows in all.
    pub async fn copy_into(
        &self,
        target: &Self,
        storage: &Storage,
        mut progress: impl FnMut(&str, i64, i64),
    ) -> Result<(), TransferError> {
        let mut from = self.snapshot().await?;
        let mut to = target.write(NO_SERVER, Timestamp::UNIX_EPOCH, default_deadline()).await?;
        let copied = async {
            to.disable_timeouts().await?;
            if to.has_data(storage).await? {
                return Ok(Err(TransferError::TargetHasData));
            }
            // A bot that ran on the target, where nobody played, has left its clocks and its list of servers.
            for table in storage.all_tables().rev() {
                to.run(sql!(format!("DELETE FROM {table}"))).await?;
            }
            for table in storage.all_tables() {
                copy_table(table, &mut from, &mut to, &mut progress).await?;
            }
            Ok(Ok(()))
        };
        let copied = copied.await;
        to.conclude(copied).await?
    }
}

async fn copy_table(
    table: &str,
    from: &mut Tx,
    to: &mut Tx,
    progress: &mut impl FnMut(&str, i64, i64),
) -> Result<()> {
    let total = from.count(table).await?;
    let mut done = 0;
    let mut batches =
        from.connection()?.stream(sql!(format!("SELECT * FROM {table}"))).chunks(ROWS_A_STATEMENT);
    while let Some(batch) = batches.next().await {
        let values = |row: Result<SqlRow>| {
            let row = row?;
            row.columns().into_iter().map(|column| row.value(column)).collect()
        };
        let columns = batch.iter().flatten().next().map(|row| row.columns().join(", ")).unwrap_or_default();
        let rows = batch.into_iter().map(values).collect::<Result<Vec<_>>>()?;
        done += to.run(Query::insert(&format!("{table} ({columns})"), rows)).await? as i64;
        progress(table, done, total);
    }
    if to.count(table).await? == total {
        Ok(())
    } else {
        Err(StoreError::Failed(format!("{table} did not arrive whole")))
    }
}

impl Tx {
    /// Whether there is any row but those that a bot writes by merely being connected.
    async fn has_data(&mut self, storage: &Storage) -> Result<bool> {
        for table in storage.all_tables() {
            let condition = match table {
                "clocks" => continue,
                // A server gets its language with the first request that stores anything.
                "servers" => "WHERE language IS NOT NULL".to_owned(),
                "jobs" => format!("WHERE name <> '{}'", Erase.name()),
                _ => String::new(),
            };
            if self.first(sql!(format!("SELECT 1 FROM {table} {condition} LIMIT 1"))).await?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn count(&mut self, table: &str) -> Result<i64> {
        self.one(sql!(format!("SELECT COUNT(*) AS count FROM {table}"))).await?.get("count")
    }
}
