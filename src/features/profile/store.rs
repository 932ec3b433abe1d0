//! Members' stat totals, the cosmetics that they own, and what they wear.

use std::collections::HashMap;

use crate::rules::ids::MemberKey;
use crate::rules::stat::Stat;
use crate::store::sql::{IN_BULK, Query};
use crate::store::{MemberTable, Result, Storage, Tx};
use crate::{row, sql};

/// How many times a day one stat counts towards achievements.
pub const COUNTED_A_DAY: i64 = 10;

#[derive(Default)]
pub struct Outfit {
    pub title: Option<String>,
    pub style: Option<String>,
}

/// Adds one to a stat for each member, up to the daily limit. Returns the new totals of those for whom it counted.
pub async fn count(tx: &mut Tx, stat: &Stat, members: &[MemberKey]) -> Result<Vec<(MemberKey, i64)>> {
    let today = tx.settings.today(tx.now).number;
    let mut totals = Vec::new();
    let once_more = format!(
        "ON CONFLICT (server, member, stat) DO UPDATE SET times = stats.times + 1, day = excluded.day,
             today = CASE WHEN stats.day < excluded.day THEN 1 ELSE stats.today + 1 END
         WHERE stats.day < excluded.day OR stats.today < {COUNTED_A_DAY} RETURNING member, times"
    );
    for members in members.chunks(IN_BULK) {
        let rows = members
            .iter()
            .map(|member| row![tx.server, *member, stat.to_string(), 1_i64, today, 1_i64])
            .collect();
        for row in tx
            .returning_all(
                Query::insert("stats (server, member, stat, times, day, today)", rows)
                    .followed_by(&once_more),
            )
            .await?
        {
            totals.push((row.get("member")?, row.get("times")?));
        }
    }
    totals.sort();
    Ok(totals)
}

pub async fn totals(tx: &mut Tx, member: Option<MemberKey>) -> Result<HashMap<String, i64>> {
    let rows = tx
        .all(sql!("SELECT stat, times FROM stats WHERE server = $1 AND member = $2", tx.server, member))
        .await?;
    rows.iter().map(|row| Ok((row.get("stat")?, row.get("times")?))).collect()
}

pub async fn owned(tx: &mut Tx, member: MemberKey) -> Result<Vec<String>> {
    let text = "SELECT cosmetic FROM cosmetics WHERE server = $1 AND member = $2 ORDER BY cosmetic";
    tx.all(sql!(text, tx.server, member)).await?.iter().map(|row| row.get("cosmetic")).collect()
}

pub fn give(tx: &mut Tx, member: MemberKey, cosmetic: &str) {
    tx.queue([sql!(
        "INSERT INTO cosmetics (server, member, cosmetic) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        tx.server,
        member,
        cosmetic.to_owned()
    )]);
}

pub async fn outfit(tx: &mut Tx, member: MemberKey) -> Result<Outfit> {
    let row =
        tx.first(sql!("SELECT * FROM outfits WHERE server = $1 AND member = $2", tx.server, member)).await?;
    row.map_or(Ok(Outfit::default()), |row| Ok(Outfit { title: row.get("title")?, style: row.get("style")? }))
}

pub fn dress(tx: &mut Tx, member: MemberKey, Outfit { title, style }: &Outfit) {
    let text = "INSERT INTO outfits (server, member, title, style) VALUES ($1, $2, $3, $4)
                ON CONFLICT (server, member) DO UPDATE SET title = $3, style = $4";
    tx.queue([sql!(text, tx.server, member, *title, *style)]);
}

pub fn storage() -> Storage {
    Storage {
        member_tables: vec![
            MemberTable::new("stats").exported_as("deeds", "stat AS deed, times"),
            MemberTable::new("cosmetics").exported_as("titles_and_styles", "cosmetic AS piece"),
            MemberTable::new("outfits").exported_as("worn", "title, style"),
        ],
        ..Storage::default()
    }
}
