//! Each channel's wheel.

use std::collections::BTreeSet;

use super::rules::{KeyRule, Wheel};
use crate::rules::ids::ChannelId;
use crate::rules::sector::{Pays, Sector};
use crate::rules::wallet::Item;
use crate::store::sql::{Json, Query};
use crate::store::{Storage, StoreError, Tx};
use crate::{columns, row, sql};

columns!(Integer for KeyRule: |rule| *rule as i64, |number| KeyRule::from_repr(number.try_into().ok()?));

pub fn storage() -> Storage {
    Storage { channel_tables: vec!["sectors"], ..Storage::default() }
}

pub async fn load(tx: &mut Tx, parent_channel: ChannelId) -> Result<Wheel, StoreError> {
    let query = sql!(
        "SELECT wheel_price, wheel_takes_keys, label, value, width, pays FROM channels c
         LEFT JOIN sectors s ON s.server = c.server AND s.channel = c.channel
         WHERE c.server = $1 AND c.channel = $2 AND wheel_edited = 1 ORDER BY position",
        tx.server,
        parent_channel,
    );
    let rows = tx.all(query).await?;
    let Some(first) = rows.first() else { return Ok(Wheel::default()) };
    let price = first.get("wheel_price")?;
    let keys = first.get("wheel_takes_keys")?;
    let mut wheel = Wheel { sectors: Vec::new(), resting: Vec::new(), price, keys };
    for row in &rows {
        let Some(label) = row.get("label")? else { continue };
        let pays = row.get::<Option<Json<Pays>>>("pays")?.map(|pays| pays.0);
        let sector = Sector { label, value: row.get("value")?, width: row.get("width")?, pays };
        let Some(Pays::Reward(named)) = &sector.pays else {
            wheel.sectors.push(sector);
            continue;
        };
        // A reward that was removed takes its sector with it.
        if let Some(reward) = tx.reward(named.id).await? {
            let place = if reward.is_sold_out() { &mut wheel.resting } else { &mut wheel.sectors };
            place.push(Sector { pays: Some(Pays::Reward(reward.label())), ..sector });
        }
    }
    Ok(wheel)
}

pub fn save(tx: &mut Tx, parent_channel: ChannelId, wheel: &Wheel) {
    let price = sql!(
        "INSERT INTO channels (server, channel, wheel_edited, wheel_price, wheel_takes_keys) VALUES ($1, $2, 1, $3, $4)
         ON CONFLICT (server, channel) DO UPDATE SET wheel_edited = 1, wheel_price = $3, wheel_takes_keys = $4",
        tx.server,
        parent_channel,
        wheel.price,
wheel.keys,
    );
    tx.queue([price]);
    tx.queue([sql!("DELETE FROM sectors WHERE server = $1 AND channel = $2", tx.server, parent_channel)]);
    let row = |(position, s): (i64, &Sector)| {
        row![tx.server, parent_channel, position, s.label, s.value, s.width, s.pays.clone().map(Json)]
    };
    let rows: Vec<_> = (1..).zip(wheel.sectors.iter().chain(&wheel.resting)).map(row).collect();
    if !rows.is_empty() {
        tx.queue([Query::insert("sectors", rows)]);
    }
}

/// The labels of every channel's wheel. One such as `Coins` is left out, since it says what its sector pays.
pub async fn typed_labels(tx: &mut Tx) -> Result<BTreeSet<(ChannelId, String)>, StoreError> {
    let mut labels = BTreeSet::new();
    for row in tx.all(sql!("SELECT channel, label FROM sectors WHERE server = $1", tx.server)).await? {
        let label: String = row.get("label")?;
        if label.parse::<Item>().is_err() {
            labels.insert((row.get("channel")?, label));
        }
    }
    Ok(labels)
}

pub fn relabel(tx: &mut Tx, parent_channel: ChannelId, old: &str, new: &str) {
    let text = "UPDATE sectors SET label = $4 WHERE server = $1 AND channel = $2 AND label = $3";
    tx.queue([sql!(text, tx.server, parent_channel, old.to_owned(), new.to_owned())]);
}
