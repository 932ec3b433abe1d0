//! A report in words, with its chart.

use super::chart::StatsChart;
use super::names;
use super::report::{Figure, Report};
use super::rules::{Metric, WEEK, date_of};
use crate::chat::colour;
use crate::chat::picture::Picture;
use crate::chat::reply::Message;
use crate::chat::text::{aside, escape, lines, paragraphs, sentences};
use crate::hall::Context;
use crate::i18n::Locale;
use crate::input::zone;
use crate::say;

/// A longer list ends with the sum of the rest.
const MAX_LINES: usize = 6;
const HOURS_NAMED: usize = 3;

pub fn card(cx: &Context, report: &Report, title: String) -> Message {
    let locale = &cx.locale;
    if report.total(Metric::Players).now + report.total(Metric::Players).before == 0 {
        return Message::card(colour::HALL, title, say!(locale, "stats-nobody"));
    }
    let arrows = report.has_comparison().then(|| say!(locale, "stats-legend", days = report.period.days));
    let legend = aside(sentences([arrows.unwrap_or_default(), say!(locale, "stats-legend-new")]));
    let coins = report.by_name(Metric::Coins, |key| names::reason(cx, key));
    let side = |sign: i64| {
        let part = |it: Figure| Figure { now: (sign * it.now).max(0), before: (sign * it.before).max(0) };
        coins.iter().map(|(name, figure)| (name.clone(), part(*figure))).collect::<Vec<_>>()
    };
    let (created, spent) = (side(1), side(-1));
    let games: Vec<_> = report.by_name(Metric::Games, |key| names::game(cx, key)).into_iter().collect();
    let zone = escape(&zone::label(&cx.tx.settings.zone));
    let fields = [
        (say!(locale, "stats-games", total = sum(locale, &games)), ranked(locale, games)),
        (say!(locale, "stats-nights"), nights(cx, report)),
        (say!(locale, "stats-hours"), lines([busiest_hours(locale, report), aside(zone)])),
        (say!(locale, "stats-created", total = sum(locale, &created)), ranked(locale, created)),
        (say!(locale, "stats-spent", total = sum(locale, &spent)), ranked(locale, spent)),
    ];
    let card = Message::card(colour::HALL, title, paragraphs([members(locale, report), legend]));
    let shown = fields.into_iter().filter(|(_, value)| !value.is_empty());
    shown.fold(card, |card, (name, value)| card.field(name, value)).picture(chart(locale, report))
}

fn members(locale: &Locale, report: &Report) -> String {
    let [now, before] = report.average_players();
    let change = if report.has_comparison() { now - before } else { 0.0 };
    let average =
        sentences([format!("**{}**", locale.fraction(now)), arrow(change, locale.fraction(change.abs()))]);
    let most = report.days().iter().map(|day| day.players).max().unwrap_or(0);
    let came_back = |metric, days| {
        let rate = percentage(report.came_back(metric, days));
        rate.map(|rate| format!("**{}** · {rate}", locale.number(report.total(metric).now)))
    };
    let rows = [
        Some(say!(locale, "stats-players", average = average, most = most)),
        Some(say!(locale, "stats-new", count = figure(locale, report.total(Metric::New)))),
        came_back(Metric::BackNextDay, 1).map(|count| say!(locale, "stats-back-next-day", count = count)),
        came_back(Metric::BackNextWeek, WEEK)
            .map(|count| say!(locale, "stats-back-next-week", count = count)),
        percentage(report.richest_tenth()).map(|share| say!(locale, "stats-richest", share = share)),
    ];
    lines(rows.into_iter().flatten())
}

fn nights(cx: &Context, report: &Report) -> String {
    let [held, turnout] =
        [Metric::Nights, Metric::Turnout].map(|it| report.by_name(it, |key| names::night(cx, key)));
    let mut nights: Vec<_> =
        held.into_iter().zip(turnout.into_values()).filter(|((_, held), _)| held.now > 0).collect();
    nights.sort_by_key(|(_, turnout)| -turnout.now);
    lines(nights.into_iter().take(MAX_LINES).map(|((night, held), turnout)| {
        let average = |members: i64, nights: i64| (members + nights / 2) / nights.max(1);
        let average =
            Figure { now: average(turnout.now, held.now), before: average(turnout.before, held.before) };
        say!(cx.locale, "stats-night", night = night, held = held.now, members = figure(&cx.locale, average))
    }))
}

fn busiest_hours(locale: &Locale, report: &Report) -> String {
    let all = report.total(Metric::Hour);
    let mut hours: Vec<_> =
        report.by_name(Metric::Hour, str::to_owned).into_iter().filter(|(_, it)| it.now > 0).collect();
    hours.sort_by_key(|(_, plays)| -plays.now);
    lines(hours.into_iter().take(HOURS_NAMED).filter_map(|(hour, plays)| {
        let share = percentage(
            [(plays.now, all.now), (plays.before, all.before)]
                .map(|(part, all)| (100 * part + all / 2).checked_div(all)),
        )?;
        Some(say!(locale, "stats-hour", hour = format!("{hour}:00"), share = share))
    }))
}

/// A line for each of the largest figures.
fn ranked(locale: &Locale, mut figures: Vec<(String, Figure)>) -> String {
    figures.retain(|(_, figure)| figure.now > 0 || figure.before > 0);
    figures.sort_by_key(|(_, figure)| -figure.now);
    if figures.len() > MAX_LINES {
        let rest =
            figures.drain(MAX_LINES - 1..).map(|(_, figure)| figure).fold(Figure::default(), Figure::plus);
        figures.push((say!(locale, "stats-others"), rest));
    }
    lines(figures.into_iter().map(|(name, value)| format!("{name}: {}", figure(locale, value))))
}

fn sum(locale: &Locale, figures: &[(String, Figure)]) -> String {
    let Figure { now, before } =
        figures.iter().map(|(_, figure)| *figure).fold(Figure::default(), Figure::plus);
    sentences([locale.number(now), change(locale, now - before)])
}

fn figure(locale: &Locale, Figure { now, before }: Figure) -> String {
    sentences([format!("**{}**", locale.number(now)), change(locale, now - before)])
}

fn change(locale: &Locale, by: i64) -> String {
    arrow(by as f64, locale.number(by.abs()))
}

/// A percentage, with its change in points if there is an earlier one.
fn percentage([now, before]: [Option<i64>; 2]) -> Option<String> {
    let now = now?;
    let by = now - before.unwrap_or(now);
    Some(sentences([format!("**{now}%**"), arrow(by as f64, by.abs().to_string())]))
}

fn arrow(direction: f64, size: String) -> String {
    match direction {
        0.0 => String::new(),
        ..0.0 => format!("(▼ {size})"),
        _ => format!("(▲ {size})"),
    }
}

fn chart(locale: &Locale, report: &Report) -> Picture {
    let by_hour = report.by_name(Metric::Hour, str::to_owned);
    let chart = StatsChart {
        days: report.days().iter().map(|day| (day.players, day.new)).collect(),
        dates: [report.period.first(), report.period.last].map(|day| date_of(day).to_string()),
        hours: std::array::from_fn(|hour| by_hour.get(&format!("{hour:02}")).map_or(0, |plays| plays.now)),
    };
    Picture::new(chart, locale, &say!(locale, "stats-alt"))
}
