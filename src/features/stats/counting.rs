//! Adds what happens to the day's totals, in the transaction in which it happens.

use super::digest;
use super::rules::{self, Metric};
use super::store::{self, Total};
use crate::hall::{Context, Result};
use crate::rules::event::Event;
use crate::rules::ids::MemberKey;
use crate::store::Tx;

pub async fn on_event(cx: &mut Context, event: &Event) -> Result<()> {
    let tx = &mut cx.tx;
    let counts = match event {
        Event::Played(kind) => vec![(Metric::Games, kind.to_string(), 1)],
        Event::NightEnded { night, kind, members } => {
            let key = format!("{night} {kind}");
            vec![(Metric::Nights, key.clone(), 1), (Metric::Turnout, key, *members as i64)]
        }
        Event::Activity { coins, .. } => {
            coins.iter().map(|(why, sum)| (Metric::Coins, why.to_string(), *sum)).collect()
        }
        _ => return Ok(()),
    };
    let day = tx.settings.today(tx.now).number;
    let mut totals: Vec<Total> =
        counts.into_iter().map(|(metric, key, value)| Total { day, metric, key, value }).collect();
    if let Event::Activity { player: Some(caller), .. } = event {
        totals.extend(count_play(tx, *caller, day).await?);
    }
    store::add(tx, totals);
    Ok(())
}

/// Counts a request by which the caller has played.
async fn count_play(tx: &mut Tx, caller: MemberKey, today: i64) -> Result<Vec<Total>> {
    let hour = tx.settings.zone.to_datetime(tx.now).hour();
    let mut totals = vec![Total { day: today, metric: Metric::Hour, key: format!("{hour:02}"), value: 1 }];
    let has_day_begun = store::has_begun(tx, today).await?;
    let counts = rules::counts_of_play(today, store::callers_days_played(tx));
    if !counts.is_empty() {
        store::add_day_of_play(tx, caller, today);
    }
    totals.extend(counts.into_iter().map(|(day, metric)| Total {
        day,
        metric,
        key: String::new(),
        value: 1,
    }));
    if !has_day_begun {
        let value = rules::share_of_richest_tenth(&store::balances(tx).await?);
        totals.push(Total { day: today, metric: Metric::RichestTenth, key: String::new(), value });
        digest::schedule(tx);
    }
    Ok(totals)
}
