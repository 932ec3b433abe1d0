//! `ludus playground`: the unchanged bot, against the stand-in.

use super::{Failure, bot, say};
use crate::config::Config;
use crate::playground::{StandIn, Suggestion, TOKEN};

const USUAL_PORT: u16 = 8_642;

const SUGGESTIONS: [[&str; 3]; 6] = [
    ["🎡 Spin the wheel", "Your first spin is free.", "/wheel spin"],
    ["🎉 Throw a Candy party", "Press Start, and three computers join you.", "/candy party"],
    ["💵 Play Pay Day", "Against the computer, or switch members and take the other seat.", "/payday start"],
    ["🏛️ Call up the legion", "Then stage a fight with /caesar fight.", "/caesar legion"],
    [
        "🍬 Host Candy Catchers",
        "You call the events.",
        "/candy host players:Batman 5, KatnissEverdeen 4, PeterParker 2",
    ],
    ["🎲 See everything", "Every game, in a few lines each.", "/help"],
];

pub async fn run(port: Option<u16>, database: &str) -> Result<(), Failure> {
    let stand_in = match StandIn::start(port.unwrap_or(USUAL_PORT)).await {
        Err(_) if port.is_none() => StandIn::start(0).await,
        started => started,
    };
    let stand_in =
        stand_in.map_err(|error| format!("can't listen on that port: {error}; try another --port"))?;
    let suggest = |[title, blurb, line]: [&str; 3]| Suggestion {
        title: title.into(),
        blurb: blurb.into(),
        line: line.into(),
    };
    stand_in.suggest(SUGGESTIONS.map(suggest).into());

    let url = stand_in.url();
    let config = Config::of(&[
        ("DISCORD_TOKEN", TOKEN),
        ("DISCORD_API_URL", &url),
        ("DATABASE_URL", database),
        ("LUDUS_LOG", "warn"),
    ]);
    let announce = async {
        stand_in.ready().await;
        say!("The playground is open at {url}\nPress Ctrl-C to close it.");
        std::future::pending().await
    };
    tokio::select! {
        ended = bot::run(&config) => ended,
        never = announce => never,
    }
}
