//! Discord itself: gateway events become requests, and replies become HTTP. No game is known here.

mod api;
mod delays;
mod deliver;
mod events;
mod gateway;
mod identify;
mod lanes;
mod registration;
mod respond;
mod studio;
mod translate;
mod wire;
mod worker;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;
use jiff::Timestamp;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use self::api::{Api, Failure};
pub use self::registration::{Application, invite_link};
use crate::commands::Hall;
use crate::config::Shards;
use crate::metrics::Metrics;
use crate::store::Shard;

/// How long requests in hand may take to finish once the bot is told to stop.
const FAREWELL: Duration = Duration::from_millis(3_500);

/// A reason to exit that trying again would not mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fatal {
    #[error(
        "Discord rejected DISCORD_TOKEN; copy a new one from the developer portal, under Bot > Reset Token"
    )]
    Token,
    #[error("Discord closed the connection for good with code {code}: {cause}")]
    Closed { code: u16, cause: &'static str },
    #[error("Discord refused to {doing}: {failure}")]
    Refused { doing: &'static str, failure: Failure },
}

/// What all of the bot's tasks share.
struct Bot {
    hall: Hall,
    api: Api,
    application: Application,
    metrics: Arc<Metrics>,
    lanes: lanes::Lanes,
    delays: delays::Delays,
    studio: studio::Studio,
    tasks: TaskTracker,
    stopping: CancellationToken,
}

/// Runs until `stopping` is cancelled, and then lets the requests in hand finish.
pub async fn run(
    hall: Hall,
    api: Api,
    shards: Option<Shards>,
    metrics: Arc<Metrics>,
    stopping: CancellationToken,
) -> Result<(), Fatal> {
    let Some(introduced) = stopping.run_until_cancelled(registration::introduce(&api)).await else {
        return Ok(());
    };
    let (gateway, application) = introduced?;
    tracing::info!(link = %invite_link(&application), "invite the bot to a server with this link");

    let gate = identify::Gate::new(
        gateway.session_start_limit.max_concurrency,
        shards.as_ref().map(|_| hall.store().clone()),
    );
    let shards =
        shards.unwrap_or(Shards { ids: (0..gateway.shards.max(1)).collect(), total: gateway.shards.max(1) });
    metrics.shards.set(shards.ids.len() as i64);
    let (lanes, studio, tasks) = (lanes::Lanes::default(), studio::Studio::default(), TaskTracker::new());
    let delays = delays::Delays::default();
    let bot = Arc::new(Bot { hall, api, application, metrics, lanes, delays, studio, tasks, stopping });

    let connections = try_join_all(shards.ids.iter().map(|&id| {
        let (shard, online) = (Shard { id, total: shards.total }, watch::Sender::new(false));
        tokio::spawn(worker::run_jobs(bot.clone(), shard, online.subscribe()));
        gateway::hold(events::Listener::new(bot.clone(), shard, online), &gateway.url, &gate)
    }));
    tokio::spawn(worker::prune(bot.clone()));
    let registered = async {
        bot.stopping
            .run_until_cancelled(registration::register(&bot.api, &bot.application))
            .await
            .unwrap_or(Ok(()))
    };
    let ended = tokio::try_join!(connections, registered).map(drop);

    bot.stopping.cancel();
    bot.tasks.close();
    if tokio::time::timeout(FAREWELL, bot.tasks.wait()).await.is_err() {
        tracing::warn!(
            unsent = bot.tasks.len(),
            "stopping before every reply was sent; their changes are stored"
        );
    }
    ended
}

/// To the millisecond, as times are stored.
fn now() -> Timestamp {
    let now = Timestamp::now();
    Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now)
}

/// Doubles from a quarter of a second. At the top, a whole day stays under Discord's 1,000 identifies.
fn back_off(failures: u32) -> Duration {
    let pause = (Duration::from_millis(250) * (1 << failures.min(10))).min(Duration::from_secs(90));
    // Spread out, so that many shards don't all come back in one instant.
    pause.mul_f64(1.0 + rand::random::<f64>() / 4.0)
}
