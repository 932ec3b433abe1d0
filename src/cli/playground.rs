//! `ludus playground`: runs the unchanged bot against a local stand-in for Discord.

use std::sync::Arc;

use async_trait::async_trait;

use super::bot;
use super::report::{CliError, print_line};
use super::seating::StoredSeating;
use crate::config::Config;
use crate::discord::set_days_ahead;
use crate::hall::{DemoCard, Dispatcher};
use crate::playground::{Calendar, StandIn, Suggestion, TOKEN, permissions};
use crate::store::Store;

const DEFAULT_PORT: u16 = 8_642;

/// Keeps the skipped days in the database, so that a restart does not take the clock back.
struct StoredCalendar(Store);

#[async_trait]
impl Calendar for StoredCalendar {
    async fn skip_a_day(&self) -> Result<i64, String> {
        self.0.skip_days(1).await.inspect(|days| set_days_ahead(*days)).map_err(|error| error.to_string())
    }
}

pub async fn run(port: Option<u16>, database: &str, dispatcher: Arc<Dispatcher>) -> Result<(), CliError> {
    let stand_in = match StandIn::start(port.unwrap_or(DEFAULT_PORT)).await {
        Err(_) if port.is_none() => StandIn::start(0).await,
        started => started,
    };
    let stand_in =
        stand_in.map_err(|error| format!("can't listen on that port: {error}; try another --port"))?;
    let suggest = |demo_card: &DemoCard| Suggestion {
        title: dispatcher.locale.say(&demo_card.title),
        blurb: dispatcher.locale.say(&demo_card.blurb),
        lines: demo_card.line.lines().map(str::to_owned).collect(),
    };
    stand_in.suggest(dispatcher.registry.demo_cards.iter().map(suggest).collect());
    stand_in
        .set_routines(dispatcher.registry.demo_routines.iter().map(|it| (it.command, it.presses)).collect());

    stand_in
        .set_app_permissions(permissions::USUAL | permissions::CREATE_THREADS | permissions::MANAGE_ROLES);
    let url = stand_in.url();
    let config = Config::of(&[
        ("DISCORD_TOKEN", TOKEN),
        ("DISCORD_API_URL", &url),
        ("DATABASE_URL", database),
        ("LUDUS_LOG", "warn"),
    ]);
    let announce = async {
        stand_in.ready().await;
        print_line!("The playground is open at {url}\nPress Ctrl-C to close it.");
        std::future::pending().await
    };
    let share_store = async |store: Store| {
        let days_skipped = store.skip_days(0).await?;
        set_days_ahead(days_skipped);
        stand_in.lend_calendar(Arc::new(StoredCalendar(store.clone())), days_skipped);
        stand_in.admit_crowd(Arc::new(StoredSeating { store, dispatcher: dispatcher.clone() }));
        Ok(())
    };
    tokio::select! {
        ended = bot::run_sharing_store(&config, dispatcher.clone(), share_store) => ended,
        never = announce => never,
    }
}
