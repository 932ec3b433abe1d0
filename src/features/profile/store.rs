//! How often members have done each deed, the finery that they own, and what they wear.

use std::collections::HashMap;

use crate::rules::ids::MemberKey;
use crate::rules::stat::Stat;
use crate::store::sql::{IN_BULK, Query};
use crate::store::{Storage, StoreError, Tx};
use crate::{row, sql};

type Result<T> = std::result::Result<T, StoreError>;

/// Doing a deed more often in a day brings no achievement nearer.
pub const COUNTED_A_DAY: i64 = 10;

#[derive(Default)]
pub struct Outfit {
    pub title: Option<String>,
    pub style: Option<String>,
}

/// Returns the new total of each member for whom it counted.
pub async fn count(tx: &mut Tx, stat: &Stat, members: &[MemberKey]) -> Result<Vec<(MemberKey, i64)>> {
    let today = tx.settings.today(tx.now).number;
    let mut totals = Vec::new();
    let once_more = format!(
        "ON CONFLICT (server, member, deed) DO UPDATE SET times = deeds.times + 1, day = excluded.day,
             today = CASE WHEN deeds.day < excluded.day THEN 1 ELSE deeds.today + 1 END
         WHERE deeds.day < excluded.day OR deeds.today < {COUNTED_A_DAY} RETURNING member, times"
    );
    for members in members.chunks(IN_BULK) {
        let rows = members
            .iter()
            .map(|member| row![tx.server, *member, stat.to_string(), 1_i64, today, 1_i64])
            .collect();
        for row in tx.returning_all(Query::insert("deeds", rows).followed_by(&once_more)).await? {
            totals.push((row.get("member")?, row.get("times")?));
        }
    }
    totals.sort();
    Ok(totals)
}

pub async fn totals(tx: &mut Tx, member: Option<MemberKey>) -> Result<HashMap<String, i64>> {
    let rows = tx
        .all(sql!("SELECT deed, times FROM deeds WHERE server = $1 AND member = $2", tx.server, member))
        .await?;
    rows.iter().map(|row| Ok((row.get("deed")?, row.get("times")?))).collect()
}

pub async fn owned(tx: &mut Tx, member: MemberKey) -> Result<Vec<String>> {
    let text = "SELECT piece FROM finery WHERE server = $1 AND member = $2 ORDER BY piece";
    tx.all(sql!(text, tx.server, member)).await?.iter().map(|row| row.get("piece")).collect()
}

pub fn give(tx: &mut Tx, member: MemberKey, cosmetic: &str) {
    tx.queue([sql!(
        "INSERT INTO finery VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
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
    let text = "INSERT INTO outfits VALUES ($1, $2, $3, $4) ON CONFLICT (server, member) DO UPDATE SET title = $3, style = $4";
    tx.queue([sql!(text, tx.server, member, *title, *style)]);
}

pub fn storage() -> Storage {
    Storage {
        member_tables: vec!["deeds", "finery", "outfits"],
        exports: vec![
            ("deeds", "SELECT deed, times FROM deeds WHERE server = $1 AND member = $2"),
            ("titles_and_styles", "SELECT piece FROM finery WHERE server = $1 AND member = $2"),
            ("worn", "SELECT title, style FROM outfits WHERE server = $1 AND member = $2"),
        ],
        ..Storage::default()
    }
}
