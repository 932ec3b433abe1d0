//! `ludus`: runs the bot until it is told to stop.

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;

use super::report::{CliError, open_to_own, start_logging};
use super::signals::on_signal;
use crate::config::Config;
use crate::discord::{self, Api};
use crate::hall::{Dispatcher, Hall};
use crate::metrics::{self, Metrics};
use crate::store::{Store, StoreError};

const CLOSING: Duration = Duration::from_millis(700);

pub async fn run(config: &Config, dispatcher: Arc<Dispatcher>) -> Result<(), CliError> {
    run_sharing_store(config, dispatcher, async |_| Ok(())).await
}

/// Runs the bot, and hands the database to `on_open` before it connects.
pub async fn run_sharing_store(
    config: &Config,
    dispatcher: Arc<Dispatcher>,
    on_open: impl AsyncFnOnce(Store) -> Result<(), StoreError>,
) -> Result<(), CliError> {
    let api = Api::new(config.token()?, config.api_url()?)?;
    let shards = config.shards()?;
    let location = config.database()?;
    start_logging(config.log_level()?);
    let stopping = on_signal()?;
    let store = open_to_own(&location, &dispatcher).await?;
    on_open(store.clone()).await?;
    let metrics = Arc::<Metrics>::default();
    if let Some(address) = config.metrics_address() {
        let unusable = |error| {
            format!(
                "LUDUS_METRICS can't be used: {error}; it should be a free address such as 127.0.0.1:9100"
            )
        };
        let listener = TcpListener::bind(&address).await.map_err(unusable)?;
        tracing::info!(address = %listener.local_addr()?, "serving /healthz and /metrics");
        tokio::spawn(metrics::serve(listener, metrics.clone(), store.clone()));
    }
    let ended = discord::run(Hall::new(store.clone(), dispatcher), api, shards, metrics, stopping).await;
    // Everything is on disk already. Closing only folds the write-ahead log into the file.
    let _ = tokio::time::timeout(CLOSING, store.close()).await;
    Ok(ended?)
}
