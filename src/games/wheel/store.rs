//! Each channel's wheel.

use super::rules::Wheel;
use crate::rules::ids::ChannelId;
use crate::rules::sector::Sector;
use crate::store::sql::Query;
use crate::store::{Storage, StoreError, Tx};
use crate::{row, sql};

pub fn storage() -> Storage {
    Storage { channel_tables: vec!["sectors"], ..Storage::default() }
}

pub async fn load(tx: &mut Tx, home: ChannelId) -> Result<Wheel, StoreError> {
    let query = sql!(
        "SELECT wheel_price, label, value, width FROM channels c
         LEFT JOIN sectors s ON s.server = c.server AND s.channel = c.channel
         WHERE c.server = $1 AND c.channel = $2 AND wheel_edited = 1 ORDER BY position",
        tx.server,
        home,
    );
    let rows = tx.all(query).await?;
    let Some(first) = rows.first() else { return Ok(Wheel::default()) };
    let mut wheel = Wheel { price: first.get("wheel_price")?, sectors: Vec::new() };
    for row in &rows {
        if let Some(label) = row.get("label")? {
            wheel.sectors.push(Sector { label, value: row.get("value")?, width: row.get("width")? });
        }
    }
    Ok(wheel)
}

pub fn save(tx: &mut Tx, home: ChannelId, wheel: &Wheel) {
    let price = sql!(
        "INSERT INTO channels (server, channel, wheel_edited, wheel_price) VALUES ($1, $2, 1, $3)
         ON CONFLICT (server, channel) DO UPDATE SET wheel_edited = 1, wheel_price = $3",
        tx.server,
        home,
        wheel.price,
    );
    tx.queue([price]);
    tx.queue([sql!("DELETE FROM sectors WHERE server = $1 AND channel = $2", tx.server, home)]);
    let row = |(position, s): (i64, &Sector)| row![tx.server, home, position, s.label, s.value, s.width];
    let rows: Vec<_> = (1..).zip(&wheel.sectors).map(row).collect();
    if !rows.is_empty() {
        tx.queue([Query::insert("sectors", rows)]);
    }
}
