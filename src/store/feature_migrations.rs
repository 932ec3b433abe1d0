//! Makes the tables of features that bring their own.

use jiff::Timestamp;

use super::database::Store;
use super::error::Result;
use super::storage::Storage;
use super::tx::NO_SERVER;
use super::upkeep::default_deadline;
use crate::sql;

impl Store {
    /// Runs each of [`Storage::migrations`] that this database has not had yet, all in one transaction.
    pub async fn migrate_features(&self, storage: &Storage) -> Result<()> {
        if storage.migrations.is_empty() {
            return Ok(());
        }
        let mut tx = self.write(NO_SERVER, Timestamp::UNIX_EPOCH, default_deadline()).await?;
        let migrated = async {
            tx.disable_timeouts().await?;
            for &(name, statement) in &storage.migrations {
                let note = "INSERT INTO feature_migrations (name) VALUES ($1) ON CONFLICT DO NOTHING";
                if tx.run(sql!(note, name.to_owned())).await? == 1 {
                    tx.run(sql!(statement)).await?;
                }
            }
            Ok(())
        }
        .await;
        tx.conclude(migrated).await
    }
}
