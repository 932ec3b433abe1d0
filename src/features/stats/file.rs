//! A period's totals as a CSV file, with one row for each day.

use std::collections::BTreeMap;

use super::names;
use super::rules::{Metric, Period, date_of};
use super::store::{self, Total};
use crate::chat::reply::File;
use crate::hall::{Context, Error, Result};
use crate::say;

/// Without it, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub async fn write(cx: &mut Context, period: Period) -> Result<File> {
    let mut columns = BTreeMap::<(Metric, String), BTreeMap<i64, i64>>::new();
    for Total { day, metric, key, value } in store::totals(&mut cx.tx, period).await? {
        *columns.entry((metric, heading(cx, metric, &key))).or_default().entry(day).or_default() += value;
    }
    let headings = columns.keys().map(|(_, heading)| as_text(heading));
    let mut rows =
        vec![[say!(cx.locale, "stats-column-date")].into_iter().chain(headings).collect::<Vec<_>>()];
    for day in period.first()..=period.last {
        let cells = columns.iter().map(|((metric, _), values)| match values.get(&day) {
            Some(value) => value.to_string(),
            None if *metric == Metric::RichestTenth => String::new(),
            None => "0".to_owned(),
        });
        rows.push([date_of(day).to_string()].into_iter().chain(cells).collect());
    }

    let failed = |error: &dyn std::error::Error| Error::Bug(error.to_string());
    let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    rows.iter().try_for_each(|row| writer.write_record(row)).map_err(|error| failed(&error))?;
    let bytes = writer.into_inner().map_err(|error| failed(&error))?;
    Ok(File { name: format!("ludus-{}.csv", date_of(period.last)), bytes: bytes.into() })
}

fn heading(cx: &Context, metric: Metric, key: &str) -> String {
    let name = match metric {
        Metric::Games => names::game(cx, key),
        Metric::Nights | Metric::Turnout => names::night(cx, key),
        Metric::Coins => names::reason(cx, key),
        Metric::Hour => format!("{key}:00"),
        _ => String::new(),
    };
    say!(cx.locale, "stats-column", metric = metric.to_string(), name = name)
}

/// Keeps a spreadsheet from reading a heading as a formula. A manager chooses the name of the server's coins.
fn as_text(heading: &str) -> String {
    // Some spreadsheets split a row at semicolons, which would start a new cell inside the heading.
    let heading = heading.replace(';', " ");
    if heading.starts_with(char::is_alphanumeric) { heading } else { format!("'{heading}") }
}
