//! `ludus playground`: the unchanged bot, against the stand-in.

use std::sync::Arc;

use super::bot;
use super::report::{CliError, print_line};
use super::seating::StoredSeating;
use crate::config::Config;
use crate::hall::{Lineup, TryOut};
use crate::playground::{StandIn, Suggestion, TOKEN, permissions};

const USUAL_PORT: u16 = 8_642;

pub async fn run(port: Option<u16>, database: &str, lineup: Arc<Lineup>) -> Result<(), CliError> {
    let stand_in = match StandIn::start(port.unwrap_or(USUAL_PORT)).await {
        Err(_) if port.is_none() => StandIn::start(0).await,
        started => started,
    };
    let stand_in =
        stand_in.map_err(|error| format!("can't listen on that port: {error}; try another --port"))?;
    let suggest = |try_out: &TryOut| Suggestion {
        title: lineup.words.say(&try_out.title),
        blurb: lineup.words.say(&try_out.blurb),
        lines: try_out.line.lines().map(str::to_owned).collect(),
    };
    stand_in.suggest(lineup.directory.try_outs.iter().map(suggest).collect());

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
    let admit_crowd = |store| stand_in.admit_crowd(Arc::new(StoredSeating { store, lineup: lineup.clone() }));
    tokio::select! {
        ended = bot::run_sharing_store(&config, lineup.clone(), admit_crowd) => ended,
        never = announce => never,
    }
}
