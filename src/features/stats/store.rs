//! The daily totals, and the days on which each member played.

use jiff::SignedDuration;

use super::rules::{DAYS_KEPT, Metric, PERIODS, Period};
use crate::rules::ids::MemberKey;
use crate::store::sql::{Json, Query, SqlRow};
use crate::store::{CallerCheck, Invariant, MemberTable, Result, Storage, Tx};
use crate::{columns, row, sql};

/// The longest period, the one before it, and a few days to spare.
const TOTALS_KEPT: SignedDuration = SignedDuration::from_hours(24 * (2 * PERIODS[2] + 5));
/// No total passes this, so that the sum of a period's totals fits into 64 bits.
const MAX_TOTAL: i64 = i64::MAX / 1_000;

// Every play needs these, so they come with the request's first query. Each is 0 if there is no such day.
const FIRST_DAY_PLAYED: CallerCheck = CallerCheck {
    name: "first_day_played",
    select: "COALESCE(MIN(day), 0) FROM play_days WHERE server = $1 AND member = m.member",
};
const LAST_DAY_PLAYED: CallerCheck = CallerCheck {
    name: "last_day_played",
    select: "COALESCE(MAX(day), 0) FROM play_days WHERE server = $1 AND member = m.member",
};
const LAST_DAY_BEGUN: CallerCheck = CallerCheck {
    name: "last_day_begun",
    select: "COALESCE(MAX(day), 0) FROM daily_totals WHERE server = $1 AND metric = 'richest-tenth'",
};

columns!(Text for Metric: ToString::to_string, |text| text.parse().ok());

pub struct Total {
    pub day: i64,
    pub metric: Metric,
    pub key: String,
    pub value: i64,
}

/// A metric's sum over a period, and over the period before it.
pub struct Sum {
    pub metric: Metric,
    pub key: String,
    pub now: i64,
    pub before: i64,
}

/// The members of one day.
#[derive(Clone, Copy, Default)]
pub struct Attendance {
    pub day: i64,
    pub players: i64,
    pub new: i64,
    pub richest_tenth: Option<i64>,
}

/// Adds to totals, no two of which may be the same.
pub fn add(tx: &mut Tx, totals: Vec<Total>) {
    let expires = tx.now + TOTALS_KEPT;
    let row = |it: Total| {
        row![tx.server, it.day, it.metric, it.key, it.value.clamp(-MAX_TOTAL, MAX_TOTAL), expires]
    };
    let rows: Vec<_> = totals.into_iter().map(row).collect();
    if !rows.is_empty() {
        let add_up = format!(
            " ON CONFLICT (server, day, metric, key) DO UPDATE SET value = daily_totals.value + excluded.value
              WHERE ABS(daily_totals.value + excluded.value) <= {MAX_TOTAL}"
        );
        tx.queue([Query::insert("daily_totals (server, day, metric, key, value, expires)", rows)
            .followed_by(&add_up)]);
    }
}

/// The first and the last day on which the caller has played.
pub fn callers_days_played(tx: &Tx) -> Option<(i64, i64)> {
    tx.checked(&FIRST_DAY_PLAYED).zip(tx.checked(&LAST_DAY_PLAYED)).filter(|(first, _)| *first > 0)
}

/// Whether anybody has played on this day.
pub async fn has_begun(tx: &mut Tx, day: i64) -> Result<bool> {
    let text = "SELECT day FROM daily_totals WHERE server = $1 AND day = $2 AND metric = 'richest-tenth'";
    Ok(tx.checked(&LAST_DAY_BEGUN) == Some(day) || tx.first(sql!(text, tx.server, day)).await?.is_some())
}

pub fn add_day_of_play(tx: &mut Tx, member: MemberKey, day: i64) {
    let text = "INSERT INTO play_days (server, member, day, expires) VALUES ($1, $2, $3, $4)";
    tx.queue([sql!(text, tx.server, member, day, tx.now + SignedDuration::from_hours(24 * DAYS_KEPT))]);
}

/// How many members have each balance, richest first. Balances are rounded down by about 2%.
pub async fn balances(tx: &mut Tx) -> Result<Vec<(i64, i64)>> {
    let bands = tx.rows_as_json("band, entrants", "band DESC")?;
    let text = format!(
        "SELECT {bands} AS bands FROM tallies
         WHERE server = $1 AND board = 'coins' AND season = 0 AND channel = 0 AND entrants > 0"
    );
    let Json(bands) = tx.one(sql!(text, tx.server)).await?.get("bands")?;
    Ok(bands)
}

pub async fn sums(tx: &mut Tx, period: Period) -> Result<Vec<Sum>> {
    let text = "SELECT metric, key, CAST(SUM(CASE WHEN day >= $3 THEN value ELSE 0 END) AS BIGINT) AS recent,
                                    CAST(SUM(CASE WHEN day < $3 THEN value ELSE 0 END) AS BIGINT) AS earlier
                FROM daily_totals WHERE server = $1 AND day BETWEEN $2 AND $4 GROUP BY metric, key";
    let sum = |row: &SqlRow| {
        Ok(Sum {
            metric: row.get("metric")?,
            key: row.get("key")?,
            now: row.get("recent")?,
            before: row.get("earlier")?,
        })
    };
    let query = sql!(text, tx.server, period.previous().first(), period.first(), period.last);
    tx.all(query).await?.iter().map(sum).collect()
}

/// The days of a period on which anybody played, oldest first.
pub async fn attendance(tx: &mut Tx, period: Period) -> Result<Vec<Attendance>> {
    let text = "SELECT day, MAX(CASE metric WHEN 'players' THEN value ELSE 0 END) AS players,
                       MAX(CASE metric WHEN 'new' THEN value ELSE 0 END) AS arrivals,
                       MAX(CASE metric WHEN 'richest-tenth' THEN value END) AS richest
                FROM daily_totals
                WHERE server = $1 AND day BETWEEN $2 AND $3 AND metric IN ('players', 'new', 'richest-tenth')
                GROUP BY day ORDER BY day";
    let day = |row: &SqlRow| {
        Ok(Attendance {
            day: row.get("day")?,
            players: row.get("players")?,
            new: row.get("arrivals")?,
            richest_tenth: row.get("richest")?,
        })
    };
    tx.all(sql!(text, tx.server, period.first(), period.last)).await?.iter().map(day).collect()
}

pub async fn totals(tx: &mut Tx, period: Period) -> Result<Vec<Total>> {
    let text = "SELECT day, metric, key, value FROM daily_totals WHERE server = $1 AND day BETWEEN $2 AND $3";
    let total = |row: &SqlRow| {
        Ok(Total {
            day: row.get("day")?,
            metric: row.get("metric")?,
            key: row.get("key")?,
            value: row.get("value")?,
        })
    };
    tx.all(sql!(text, tx.server, period.first(), period.last)).await?.iter().map(total).collect()
}

pub fn storage() -> Storage {
    Storage {
        caller_checks: vec![FIRST_DAY_PLAYED, LAST_DAY_PLAYED, LAST_DAY_BEGUN],
        server_tables: vec!["daily_totals"],
        member_tables: vec![MemberTable::new("play_days").exported_as("days_played", "day")],
        expiring: vec![("daily_totals", "server, day, metric, key"), ("play_days", "server, member, day")],
        invariants: vec![Invariant::new(
            "every member who has played on a day is in that day's total",
            "day",
            "SELECT p.server, p.day AS id FROM play_days p
             LEFT JOIN daily_totals t ON t.server = p.server AND t.day = p.day AND metric = 'players'
             GROUP BY p.server, p.day, value HAVING COUNT(*) > COALESCE(value, 0)",
        )],
        ..Storage::default()
    }
}
