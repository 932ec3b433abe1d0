//! Statistics: who plays, what they play, and where the coins go. They are read from daily totals.

pub mod chart;
mod counting;
mod digest;
mod file;
mod names;
mod report;
mod rules;
mod store;
mod view;

use crate::chat::component::Component;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::hall::{Context, Feature, Result, command, component, ensure};
use crate::rules::range::Range;
use crate::{components, localised, options, say};

use self::rules::{PERIODS, Period};

const USUAL_DAYS: i64 = 30;

options! {
    struct ShowStats { days: Option<i64> = Range::new(PERIODS[0], PERIODS[2]) }
}

components! {
    "stats" ChangePeriod { days: i64 },
    "stats-file" Download { days: i64 },
}

pub fn feature() -> Feature {
    let buttons = [component(change_period), component(download)];
    Feature::new("stats")
        .command(command("stats", show).for_managers().reads_only().private())
        .subcommand("setup", command("digest", digest::set).private())
        .components(buttons.map(|button| button.for_managers().reads_only().private()))
        .listener(counting::on_event)
        .job::<digest::PostDigest>()
        .storage(store::storage())
}

/// The last `days` days, with today.
fn period(cx: &Context, days: i64) -> Result<Period> {
    ensure(PERIODS.contains(&days), || localised!("stats-bad-days"))?;
    Ok(Period { last: cx.tx.settings.today(cx.tx.now).number, days })
}

async fn show(cx: &mut Context, _: &Request, ShowStats { days }: ShowStats) -> Result<Reply> {
    Ok(Reply::Private(screen(cx, days.unwrap_or(USUAL_DAYS)).await?))
}

async fn change_period(cx: &mut Context, _: &Request, ChangePeriod { days }: ChangePeriod) -> Result<Reply> {
    Ok(Reply::Update(screen(cx, days).await?))
}

async fn screen(cx: &mut Context, days: i64) -> Result<Message> {
    let period = period(cx, days)?;
    let report = report::read(&mut cx.tx, period).await?;
    let locale = &cx.locale;
    let other = |other: i64| {
        ChangePeriod { days: other }
            .button("📅", say!(locale, "stats-days", days = other))
            .disabled_if(other == days)
    };
    let download = Download { days }.button("📄", say!(locale, "stats-button-file"));
    Ok(view::card(cx, &report, say!(locale, "stats-title", days = days))
        .buttons(PERIODS.map(other).into_iter().chain([download])))
}

async fn download(cx: &mut Context, _: &Request, Download { days }: Download) -> Result<Reply> {
    let period = period(cx, days)?;
    let file = Some(file::write(cx, period).await?);
    Ok(Reply::Private(Message { file, ..Message::plain(say!(cx.locale, "stats-file")) }))
}
