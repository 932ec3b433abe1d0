//! Discord itself: gateway events become requests, and replies become HTTP. No game is known here.

mod answer;
mod api;
mod api_calls;
mod attachments;
mod avatars;
mod ban;
mod bot;
mod cdn;
mod channel_check;
mod clock;
mod codes;
mod command_links;
mod declarations;
mod deliver;
mod endpoint;
mod events;
mod expiring;
mod fatal;
mod freshness;
mod gateway;
mod identify;
mod interaction;
mod job_pool;
mod registration;
mod renderers;
mod respond;
mod roles;
mod samples;
mod scheduler;
mod send_order;
mod translate;
mod wire;
mod worker;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

pub use self::api::{Api, ApiError};
use self::bot::Bot;
pub use self::channel_check::check_channel;
pub use self::clock::set_days_ahead;
pub use self::fatal::Fatal;
pub use self::gateway::try_gateway;
pub use self::registration::{Application, invite_link};
use crate::config::Shards;
use crate::hall::Hall;
use crate::metrics::Metrics;
use crate::store::Shard;

/// How long running requests may take to finish once the bot is told to stop.
const SHUTDOWN_GRACE: Duration = Duration::from_millis(3_500);

/// Runs the bot until `stopping` is cancelled, and then lets running requests finish.
pub async fn run(
    hall: Hall,
    api: Api,
    shards: Option<Shards>,
    metrics: Arc<Metrics>,
    stopping: CancellationToken,
) -> Result<(), Fatal> {
    let api = Arc::new(api);
    tokio::spawn(ban::watch(api.clone(), metrics.clone()));
    let Some(introduced) = stopping.run_until_cancelled(registration::fetch_startup_info(&api)).await else {
        return Ok(());
    };
    let (gateway, application) = introduced?;
    tracing::info!(link = %invite_link(&application), "invite the bot to a server with this link");

    let gate = identify::Gate::new(
        api.clone(),
        &gateway.session_start_limit,
        shards.as_ref().map(|_| hall.store().clone()),
    );
    let shards =
        shards.unwrap_or(Shards { ids: (0..gateway.shards.max(1)).collect(), total: gateway.shards.max(1) });
    metrics.shards.set(shards.ids.len() as i64);
    api.scheduler.take_share(shards.ids.len() as u32, shards.total);
    let (links, send_order, learned, tasks) = Default::default();
    let renderers = renderers::Renderers::new(cdn::Cdn::of(&api));
    let bot = Arc::new(Bot {
        hall,
        api,
        application,
        metrics,
        links,
        send_order,
        renderers,
        learned,
        tasks,
        stopping,
    });

    let connections = try_join_all(shards.ids.iter().map(|&id| {
        let shard = Shard { id, total: shards.total };
        let online = watch::Sender::new(false);
        tokio::spawn(worker::run_urgent_jobs(bot.clone(), shard, online.subscribe()));
        tokio::spawn(worker::run_background_jobs(bot.clone(), shard, online.subscribe()));
        gateway::hold(events::Listener::new(bot.clone(), shard, online), &gateway.url, &gate)
    }));
    tokio::spawn(worker::prune(bot.clone()));
    let registered = async {
        let registering = registration::register(&bot.api, &bot.application, bot.hall.dispatcher());
        if let Some(ids) = bot.stopping.run_until_cancelled(registering).await.transpose()? {
            bot.links.0.get_or_init(|| ids);
        }
        Ok(())
    };
    let ended = tokio::try_join!(connections, registered).map(drop);

    bot.stopping.cancel();
    bot.tasks.close();
    if tokio::time::timeout(SHUTDOWN_GRACE, bot.tasks.wait()).await.is_err() {
        tracing::warn!(
            unsent = bot.tasks.len(),
            "stopping before every reply was sent; their changes are stored"
        );
    }
    ended
}
