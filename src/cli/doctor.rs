//! `ludus doctor`: says what is wrong with the setup, and how to fix it. It changes no data.

use std::env::consts::{ARCH, OS};
use std::path::Path;

use super::report::{CliError, print_line};
use crate::config::Config;
use crate::discord::{self, Api, Application, Fatal, check_channel, invite_link, try_gateway};
use crate::hall::Dispatcher;
use crate::rules::ids::ChannelId;
use crate::store::{Access, Location, OpenError, Store};

/// Reads a channel's id, its mention or its link.
pub fn read_channel(typed: &str) -> Result<ChannelId, &'static str> {
    let id = typed.trim().trim_end_matches(['>', '/']).rsplit(['#', '/']).next().unwrap_or_default();
    id.parse().ok().filter(|id| *id > 0).map(ChannelId).ok_or(
        "that is not a channel's id; switch on Developer Mode in Discord, right-click the channel, and choose Copy Channel ID",
    )
}

pub async fn run(dispatcher: &Dispatcher, channel: Option<ChannelId>) -> Result<(), CliError> {
    let config = Config::load()?;
    print_line!("Ludus {} on {} {}", env!("CARGO_PKG_VERSION"), OS, ARCH);
    let mut checks =
        vec![("settings", settings(&config).await), ("database", database(&config, dispatcher).await)];
    match introduce(&config).await {
        Ok((api, application)) => {
            checks.extend([
                ("token", token(&application)),
                ("installing", installing(&application)),
                ("gateway", gateway(&api).await),
            ]);
            if let Some(channel) = channel {
                checks.extend(messages(&api, channel, dispatcher).await);
            }
        }
        Err(problem) => checks.push(("token", Err(problem))),
    }
    for (subject, check) in &checks {
        match check {
            Ok(finding) => print_line!("ok       {subject}: {finding}"),
            Err(problem) => print_line!("PROBLEM  {subject}: {problem}"),
        }
    }
    match checks.iter().filter(|(_, check)| check.is_err()).count() {
        0 => Ok(()),
        problems => Err(format!("{problems} of {} checks found a problem", checks.len()).into()),
    }
}

async fn settings(config: &Config) -> Result<String, CliError> {
    config.log_level()?;
    if Path::new(".env.txt").exists() && !Path::new(".env").exists() {
        return Err("there is a .env.txt here, which is not read; rename it to .env".into());
    }
    if let Some((typed, meant)) = config.misspelt_name() {
        return Err(format!("{typed} is not a setting; did you mean {meant}?").into());
    }
    if let Some(address) = config.metrics_address() {
        let unusable =
            |error| format!("LUDUS_METRICS can't be used: {error}; it should look like 127.0.0.1:9100");
        tokio::net::lookup_host(address).await.map(drop).map_err(unusable)?;
    }
    Ok(match config.shards()? {
        Some(shards)
            if shards.ids.len() < shards.total as usize
                && matches!(config.database(), Ok(Location::Sqlite(_))) =>
        {
            return Err("LUDUS_SHARDS leaves shards to other processes, but only one can use a SQLite file; use PostgreSQL".into());
        }
        Some(shards) => format!("this process runs {} of {} shards", shards.ids.len(), shards.total),
        None => "this process runs every shard that Discord recommends".to_owned(),
    })
}

async fn database(config: &Config, dispatcher: &Dispatcher) -> Result<String, CliError> {
    let location = config.database()?;
    if let Location::Sqlite(path) = &location
        && let Some(folder) =
            path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir())
    {
        return Err(format!(
            "the folder {} does not exist; create it, or change DATABASE_URL",
            folder.display()
        )
        .into());
    }
    let store = match Store::open(&location, Access::Inspect).await {
        Ok(store) => store,
        Err(OpenError::Missing) => return Ok(format!("{location} will be set up when the bot first starts")),
        Err(OpenError::Older) => return Ok(format!("{location} will be migrated when the bot next starts")),
        Err(error) => return Err(format!("can't open {location}: {error}").into()),
    };
    let findings = store.audit(dispatcher).await;
    store.close().await;
    match findings?.iter().find(|finding| !finding.breaches.is_empty()) {
        Some(broken) => {
            Err(format!("it is not true of {location} that {}; `ludus audit` says more", broken.invariant)
                .into())
        }
        None => Ok(format!("{location} opens, and its data passes the audit")),
    }
}

async fn introduce(config: &Config) -> Result<(Api, Application), CliError> {
    let api = Api::new(config.token()?, config.api_url()?)?;
    match api.application().await {
        Ok(application) => Ok((api, application)),
        Err(discord::ApiError::Final { status: 401, .. }) => Err(Fatal::Token.into()),
        Err(failure) => Err(format!(
            "could not ask Discord ({failure}); check the network, and DISCORD_API_URL if it is set"
        )
        .into()),
    }
}

fn token(application: &Application) -> Result<String, CliError> {
    if application.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty()) {
        return Err("Discord sends commands to an Interactions Endpoint URL; clear it in the developer portal, under General Information".into());
    }
    if application.bot_require_code_grant {
        return Err(
            "invites will fail; switch off Requires OAuth2 Code Grant in the developer portal, under Bot"
                .into(),
        );
    }
    Ok(format!(
        "Discord accepts it, for {:?}. Invite the bot with\n{}\nFor rewards that are roles it needs Manage Roles, and its own role above theirs under \
         Server Settings > Roles. Nothing else needs Manage Roles.",
        application.name,
        invite_link(application)
    ))
}

fn installing(application: &Application) -> Result<String, CliError> {
    if application.installs_without_bot_user() {
        return Err("the portal's Add App link adds the commands without the bot, which then can't redraw older boards; \
                    under Installation > Default Install Settings, add the scope `bot`"
            .into());
    }
    Ok("the portal's install settings are fine".to_owned())
}

async fn gateway(api: &Api) -> Result<String, CliError> {
    let gateway = api.gateway().await.map_err(|failure| format!("Discord did not name it ({failure})"))?;
    let Err(cause) = try_gateway(&gateway.url).await else {
        return Ok(format!(
            "it answers, and {} connections are left for today",
            gateway.session_start_limit.remaining
        ));
    };
    let proxy = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"]
        .into_iter()
        .find(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()));
    let advice = proxy.map_or("check that the firewall lets websockets out".to_owned(), |name| {
        format!("{name} is set, and is the likely cause: the gateway is never reached through a proxy, so let it out directly")
    });
    Err(format!("{} can't be reached ({cause}); {advice}", gateway.url).into())
}

async fn messages(
    api: &Api,
    channel: ChannelId,
    dispatcher: &Dispatcher,
) -> Vec<(&'static str, Result<String, CliError>)> {
    let results = check_channel(api, channel, &dispatcher.locale).await;
    let check = |errors: Vec<_>| match errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ") {
        problems if problems.is_empty() => Ok("it was posted, edited and deleted".to_owned()),
        problems => Err(problems.into()),
    };
    results.into_iter().map(|(shape, errors)| (shape, check(errors))).collect()
}
