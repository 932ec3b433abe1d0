//! The settings that features declare for a server or a channel. Each is stored as JSON under its name.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::Result;
use super::sql::Json;
use super::tx::Tx;
use crate::rules::ids::ChannelId;
use crate::sql;

pub trait ServerSetting: Serialize + DeserializeOwned + Default {
    /// The setting's key. It is stored, so a released one never changes.
    const NAME: &'static str;
}

/// A setting of a channel, which holds in its threads too.
pub trait ChannelSetting: Serialize + DeserializeOwned {
    /// The setting's key. It is stored, so a released one never changes.
    const NAME: &'static str;
}

impl Tx {
    pub async fn server_setting<T: ServerSetting>(&mut self) -> Result<T> {
        let text = "SELECT value FROM server_settings WHERE server = $1 AND name = $2";
        let row = self.first(sql!(text, self.server, T::NAME.to_owned())).await?;
        row.map_or_else(|| Ok(T::default()), |row| Ok(row.get::<Json<T>>("value")?.0))
    }

    pub fn save_server_setting<T: ServerSetting>(&mut self, setting: T) {
        let text = "INSERT INTO server_settings (server, name, value) VALUES ($1, $2, $3)
                    ON CONFLICT (server, name) DO UPDATE SET value = $3";
        self.queue([sql!(text, self.server, T::NAME.to_owned(), Json(setting))]);
    }

    /// None until the setting has been saved for this channel.
    pub async fn channel_setting<T: ChannelSetting>(
        &mut self,
        parent_channel: ChannelId,
    ) -> Result<Option<T>> {
        let text = "SELECT value FROM channel_settings WHERE server = $1 AND channel = $2 AND name = $3";
        let row = self.first(sql!(text, self.server, parent_channel, T::NAME.to_owned())).await?;
        row.map(|row| Ok(row.get::<Json<T>>("value")?.0)).transpose()
    }

    pub fn save_channel_setting<T: ChannelSetting>(&mut self, parent_channel: ChannelId, setting: T) {
        self.add_channel(parent_channel);
        let text = "INSERT INTO channel_settings (server, channel, name, value) VALUES ($1, $2, $3, $4)
                    ON CONFLICT (server, channel, name) DO UPDATE SET value = $4";
        self.queue([sql!(text, self.server, parent_channel, T::NAME.to_owned(), Json(setting))]);
    }

    /// Makes the channel's own row, to which a feature's tables can refer.
    pub fn add_channel(&mut self, parent_channel: ChannelId) {
        let text = "INSERT INTO channels (server, channel) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        self.queue([sql!(text, self.server, parent_channel)]);
    }
}
