//! Each channel's wheel.

use super::sql::{Query, row, sql};
use super::{Result, Tx};
use crate::rules::ids::ChannelId;
use crate::rules::wheel::{Sector, Wheel};

impl Tx {
    pub async fn wheel(&mut self, home: ChannelId) -> Result<Wheel> {
        let query = sql!(
            "SELECT wheel_price, label, value, width FROM channels c
             LEFT JOIN sectors s ON s.server = c.server AND s.channel = c.channel
             WHERE c.server = $1 AND c.channel = $2 AND wheel_edited = 1 ORDER BY position",
            self.server,
            home,
        );
        let rows = self.all(query).await?;
        let Some(first) = rows.first() else { return Ok(Wheel::default()) };
        let mut wheel = Wheel { price: first.get("wheel_price")?, sectors: Vec::new() };
        for row in &rows {
            if let Some(label) = row.get("label")? {
                wheel.sectors.push(Sector { label, value: row.get("value")?, width: row.get("width")? });
            }
        }
        Ok(wheel)
    }

    pub fn save_wheel(&mut self, home: ChannelId, wheel: &Wheel) {
        let price = sql!(
            "INSERT INTO channels (server, channel, wheel_edited, wheel_price) VALUES ($1, $2, 1, $3)
             ON CONFLICT (server, channel) DO UPDATE SET wheel_edited = 1, wheel_price = $3",
            self.server,
            home,
            wheel.price,
        );
        self.queue([price]);
        self.queue([sql!("DELETE FROM sectors WHERE server = $1 AND channel = $2", self.server, home)]);
        let row =
            |(position, s): (i64, &Sector)| row![self.server, home, position, s.label, s.value, s.width];
        let rows: Vec<_> = (1..).zip(&wheel.sectors).map(row).collect();
        if !rows.is_empty() {
            self.queue([Query::insert("sectors", rows)]);
        }
    }
}
