//! Each channel's wheel.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::rules::{KeyRule, Wheel};
use crate::features::rewards::store as reward_store;
use crate::rules::dice::Secret;
use crate::rules::ids::{ChannelId, MemberKey};
use crate::rules::sector::{Pays, Sector};
use crate::rules::wallet::Item;
use crate::store::sql::{Json, Query};
use crate::store::{ChannelSetting, Storage, StoreError, Tx};
use crate::{row, sql};

/// A channel has this setting once a manager has edited its wheel.
#[derive(Serialize, Deserialize)]
struct WheelSettings {
    price: i64,
    keys: KeyRule,
}

impl ChannelSetting for WheelSettings {
    const NAME: &'static str = "wheel";
}

pub fn storage() -> Storage {
    // The secrets are not in `member_tables`: an export must not reveal one, and a reset must not break its promise.
    Storage { channel_tables: vec!["sectors"], server_tables: vec!["spin_secrets"], ..Storage::default() }
}

pub async fn load(tx: &mut Tx, parent_channel: ChannelId) -> Result<Wheel, StoreError> {
    let Some(WheelSettings { price, keys }) = tx.channel_setting(parent_channel).await? else {
        return Ok(Wheel::default());
    };
    let mut wheel = Wheel { sectors: Vec::new(), resting: Vec::new(), price, keys };
    let text =
        "SELECT label, value, width, pays FROM sectors WHERE server = $1 AND channel = $2 ORDER BY position";
    for row in tx.all(sql!(text, tx.server, parent_channel)).await? {
        let label = row.get("label")?;
        let pays = row.get::<Option<Json<Pays>>>("pays")?.map(|pays| pays.0);
        let sector = Sector { label, value: row.get("value")?, width: row.get("width")?, pays };
        let Some(Pays::Reward(named)) = &sector.pays else {
            wheel.sectors.push(sector);
            continue;
        };
        // A reward that was removed takes its sector with it.
        if let Some(reward) = reward_store::reward(tx, named.id).await? {
            let place = if reward.is_sold_out() { &mut wheel.resting } else { &mut wheel.sectors };
            place.push(Sector { pays: Some(Pays::Reward(reward.label())), ..sector });
        }
    }
    Ok(wheel)
}

pub fn save(tx: &mut Tx, parent_channel: ChannelId, wheel: &Wheel) {
    tx.save_channel_setting(parent_channel, WheelSettings { price: wheel.price, keys: wheel.keys });
    tx.queue([sql!("DELETE FROM sectors WHERE server = $1 AND channel = $2", tx.server, parent_channel)]);
    let row = |(position, s): (i64, &Sector)| {
        row![tx.server, parent_channel, position, s.label, s.value, s.width, s.pays.clone().map(Json)]
    };
    let rows: Vec<_> = (1..).zip(wheel.sectors.iter().chain(&wheel.resting)).map(row).collect();
    if !rows.is_empty() {
        tx.queue([Query::insert("sectors (server, channel, position, label, value, width, pays)", rows)]);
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

/// The secret of a member's next spin, if they have been shown its hash.
pub async fn promised_secret(tx: &mut Tx, member: MemberKey) -> Result<Option<Secret>, StoreError> {
    let query = sql!("SELECT secret FROM spin_secrets WHERE server = $1 AND member = $2", tx.server, member);
    tx.first(query).await?.map(|row| Ok(row.get::<Json<Secret>>("secret")?.0)).transpose()
}

pub fn promise_secret(tx: &mut Tx, member: MemberKey, secret: Secret) {
    let text = "INSERT INTO spin_secrets (server, member, secret) VALUES ($1, $2, $3)
                ON CONFLICT (server, member) DO UPDATE SET secret = $3";
    tx.queue([sql!(text, tx.server, member, Json(secret))]);
}

pub fn delete_secret(tx: &mut Tx, member: MemberKey) {
    tx.queue([sql!("DELETE FROM spin_secrets WHERE server = $1 AND member = $2", tx.server, member)]);
}
