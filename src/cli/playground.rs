//! `ludus playground`: runs the unchanged bot against a local stand-in for Discord.

use std::sync::Arc;

use super::bot;
use super::report::{CliError, print_line};
use super::seating::StoredSeating;
use crate::config::Config;
use crate::hall::{DemoCard, Dispatcher};
use crate::playground::{StandIn, Suggestion, TOKEN, permissions};

const DEFAULT_PORT: u16 = 8_642;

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
    let admit_crowd =
        |store| stand_in.admit_crowd(Arc::new(StoredSeating { store, dispatcher: dispatcher.clone() }));
    tokio::select! {
        ended = bot::run_sharing_store(&config, dispatcher.clone(), admit_crowd) => ended,
        never = announce => never,
    }
}
