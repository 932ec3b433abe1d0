//! Reports an IP ban to the operator, and probes for its end, so that no member's request has to be the first try.

use std::sync::Arc;

use tokio::time::sleep;

use super::api::Api;
use super::clock::back_off;
use crate::metrics::Metrics;

pub async fn watch(api: Arc<Api>, metrics: Arc<Metrics>) {
    let mut ban = api.scheduler.ban();
    while ban.wait_for(|is_banned| *is_banned).await.is_ok() {
        metrics.banned.set(1);
        tracing::warn!(
            "Discord has banned this machine's address for now, which it does after too many refused calls from \
             any program on it; nothing is sent or charged, and deadlines wait, until the ban ends"
        );
        while *ban.borrow() {
            // The scheduler holds this call back until the ban is due to end.
            if api.application().await.is_err() {
                sleep(back_off(2)).await;
            }
        }
        metrics.banned.set(0);
        tracing::info!("the ban is over");
    }
}
