//! A period's figures, each beside that of the period before.

use std::collections::BTreeMap;

use super::rules::{self, Metric, Period};
use super::store::{self, Attendance, Sum};
use crate::hall::Result;
use crate::store::Tx;

pub struct Report {
    pub period: Period,
    today: i64,
    /// The days of both periods on which anybody played.
    attendance: Vec<Attendance>,
    sums: Vec<Sum>,
    /// The percentage of all coins that the richest tenth hold now.
    richest_tenth: i64,
}

/// A figure in a period, and in the one before.
#[derive(Clone, Copy, Default)]
pub struct Figure {
    pub now: i64,
    pub before: i64,
}

pub async fn read(tx: &mut Tx, period: Period) -> Result<Report> {
    let mut report = Report {
        period,
        today: tx.settings.today(tx.now).number,
        attendance: store::attendance(tx, Period { days: 2 * period.days, ..period }).await?,
        sums: store::sums(tx, period).await?,
        richest_tenth: rules::share_of_richest_tenth(&store::balances(tx).await?),
    };
    // A change from nothing would only repeat each figure, so the figures count as unchanged.
    if !report.has_comparison() {
        report.sums.iter_mut().for_each(|sum| sum.before = sum.now);
    }
    Ok(report)
}

impl Report {
    /// Whether anybody played in the period before.
    pub fn has_comparison(&self) -> bool {
        self.attendance.iter().any(|it| it.day < self.period.first() && it.players > 0)
    }

    /// Each key of a metric, with its sums. `name` can give several keys one name, and they are then added up.
    pub fn by_name(&self, metric: Metric, name: impl Fn(&str) -> String) -> BTreeMap<String, Figure> {
        let mut figures = BTreeMap::<String, Figure>::new();
        for sum in self.sums.iter().filter(|sum| sum.metric == metric) {
            let figure = figures.entry(name(&sum.key)).or_default();
            *figure = figure.plus(Figure { now: sum.now, before: sum.before });
        }
        figures
    }

    pub fn total(&self, metric: Metric) -> Figure {
        self.by_name(metric, |_| String::new()).into_values().next().unwrap_or_default()
    }

    /// Every day of the period, also those on which nobody played.
    pub fn days(&self) -> Vec<Attendance> {
        let on = |day| self.attendance.iter().find(|it| it.day == day).copied().unwrap_or_default();
        (self.period.first()..=self.period.last).map(on).collect()
    }

    /// The members who played on an average day of both periods, to one decimal. Days before the first play don't count.
    pub fn average_players(&self) -> [f64; 2] {
        let first = self.attendance.first().map_or(i64::MIN, |it| it.day);
        let Figure { now, before } = self.total(Metric::Players);
        [(self.period, now), (self.period.previous(), before)].map(|(period, sum)| {
            let days = (period.last - period.first().max(first) + 1).max(1);
            (10.0 * sum as f64 / days as f64).round() / 10.0
        })
    }

    /// The percentage of new members who came back, among those who have been here for at least `days`.
    /// None for a period that has no such member.
    pub fn came_back(&self, metric: Metric, days: i64) -> [Option<i64>; 2] {
        let Figure { now, before } = self.total(metric);
        [(self.period, now), (self.period.previous(), before)].map(|(period, back)| {
            let could = period.first()..=period.last.min(self.today - days);
            let new: i64 = self.attendance.iter().filter(|it| could.contains(&it.day)).map(|it| it.new).sum();
            (100 * back + new / 2).checked_div(new)
        })
    }

    /// The share of the richest tenth now, and when it was last noted before this period.
    pub fn richest_tenth(&self) -> [Option<i64>; 2] {
        let earlier = self.attendance.iter().rev().filter(|it| it.day < self.period.first());
        [Some(self.richest_tenth), earlier.into_iter().find_map(|it| it.richest_tenth)]
    }
}

impl Figure {
    pub fn plus(self, other: Self) -> Self {
        Self { now: self.now.saturating_add(other.now), before: self.before.saturating_add(other.before) }
    }
}
