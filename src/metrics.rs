//! `/healthz` and Prometheus `/metrics`.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use jiff::Timestamp;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;

use crate::store::Store;

pub struct Metrics {
    registry: Registry,
    requests: Family<[(&'static str, String); 2], Counter>,
    seconds: Histogram,
    pub jobs: Counter,
    pub unsent: Counter,
    pub dropped: Counter,
    pub banned: Gauge,
    pub shards: Gauge,
    pub shards_online: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        let mut all = Self {
            registry: Registry::with_prefix("ludus"),
            requests: Family::default(),
            seconds: Histogram::new([0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0]),
            jobs: Counter::default(),
            unsent: Counter::default(),
            dropped: Counter::default(),
            banned: Gauge::default(),
            shards: Gauge::default(),
            shards_online: Gauge::default(),
        };
        let registry = &mut all.registry;
        registry.register("requests", "Interactions, by command and outcome", all.requests.clone());
        registry.register(
            "request_seconds",
            "From an interaction's arrival until its reply was sent",
            all.seconds.clone(),
        );
        registry.register("jobs", "Deadlines, redraws and other jobs that were run", all.jobs.clone());
        registry.register("unsent_replies", "Replies that Discord did not take", all.unsent.clone());
        registry.register(
            "dropped_interactions",
            "Interactions left unanswered under overload or a ban",
            all.dropped.clone(),
        );
        registry.register("banned", "1 while Discord bans this machine's address", all.banned.clone());
        registry.register("shards", "Shards that this process runs", all.shards.clone());
        registry.register("shards_online", "Those of them that are connected", all.shards_online.clone());
        all
    }
}

impl Metrics {
    pub fn count_request(&self, command: String, outcome: &str, took: Duration) {
        self.requests.get_or_create(&[("command", command), ("outcome", outcome.to_owned())]).inc();
        self.seconds.observe(took.as_secs_f64());
    }
}

pub async fn serve(listener: TcpListener, metrics: Arc<Metrics>, store: Store) {
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(scrape));
    if let Err(error) = axum::serve(listener, routes.with_state((metrics, store))).await {
        tracing::warn!(%error, "the metrics server stopped");
    }
}

async fn health(State((metrics, store)): State<(Arc<Metrics>, Store)>) -> (StatusCode, &'static str) {
    if metrics.banned.get() > 0 {
        (StatusCode::SERVICE_UNAVAILABLE, "Discord has banned this machine's address for now\n")
    } else if metrics.shards_online.get() < metrics.shards.get().max(1) {
        (StatusCode::SERVICE_UNAVAILABLE, "not connected to Discord\n")
    } else if store.ping(Timestamp::now()).await.is_err() {
        (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}

async fn scrape(State((metrics, _)): State<(Arc<Metrics>, Store)>) -> impl IntoResponse {
    let mut text = String::new();
    let status =
        encode(&mut text, &metrics.registry).map_or(StatusCode::INTERNAL_SERVER_ERROR, |()| StatusCode::OK);
    (status, [(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}
