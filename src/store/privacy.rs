//! Handing a member their data, and deleting a member's, a channel's or a server's.

use jiff::SignedDuration;
use serde_json::{Map, Value as JsonValue, json};
use strum::IntoEnumIterator;

use super::account::digest;
use super::error::{Result, StoreError};
use super::sql::{Json, SqlRow, Value};
use super::storage::{MemberTable, Storage};
use super::tx::Tx;
use crate::rules::gift::Gift;
use crate::rules::ids::{ChannelId, MemberKey, UserId};
use crate::rules::tags::Reason;
use crate::rules::wallet::{Asset, Item};
use crate::sql;

/// How long a forgotten member's trace is kept: longer than a calendar day lasts in any time zone.
pub const REMEMBERED: SignedDuration = SignedDuration::from_hours(48);
/// With this many rows of each history, an export still fits Discord's limit for a file.
const EXPORTED_ROWS: i64 = 25_000;

impl Tx {
    /// A JSON file of all that is stored about a member in this server, but for secrets of draws still to come.
    ///
    /// `export` holds the sections that features have made by other means than a query.
    pub async fn export(
        &mut self,
        member: MemberKey,
        storage: &Storage,
        mut export: JsonValue,
    ) -> Result<Vec<u8>> {
        let sections = [
            ("account", "SELECT CAST(user_id AS TEXT) AS user_id, name, avatar, coins, lives, keys, shields, gift AS last_gift,
                                arrived_at, entries AS ledger_rows FROM members WHERE server = $1 AND member = $2"),
            ("keepsakes", "SELECT name, amount FROM keepsakes WHERE server = $1 AND member = $2"),
            ("standings", "SELECT board, season, CAST(channel AS TEXT) AS channel, name, score, wins, games
                           FROM standings WHERE server = $1 AND member = $2"),
            ("records", "SELECT kind, wins, draws, losses FROM records WHERE server = $1 AND member = $2"),
            ("running_games", "SELECT game, stake FROM seats WHERE server = $1 AND member = $2 AND active = 1"),
            ("dealings", "SELECT other AS with_member, coins, rating, beaten FROM winnings WHERE server = $1 AND member = $2"),
            ("results", "SELECT game, kind, place, won, at FROM results
                         WHERE server = $1 AND member = $2 ORDER BY game DESC"),
            ("ledger", "SELECT entry, COALESCE(keepsake, item) AS item, amount, reason, game, at FROM ledger
                        WHERE server = $1 AND member = $2 ORDER BY entry DESC"),
        ];
        export["server"] = json!(self.server.to_string());
        export["exported"] = json!(self.now);
        export["most_rows"] = json!(EXPORTED_ROWS);
        let queries =
            sections.iter().chain(&storage.exports).map(|&(section, text)| (section, text.to_owned()));
        let whole_tables = storage.member_tables.iter().map(|MemberTable { name, section, columns }| {
            (*section, format!("SELECT {columns} FROM {name} WHERE server = $1 AND member = $2"))
        });
        let mut read = Vec::new();
        for (section, text) in queries.chain(whole_tables).collect::<Vec<_>>() {
            read.push((
                section,
                self.all(sql!(format!("{text} LIMIT $3"), self.server, member, EXPORTED_ROWS)).await?,
            ));
        }
        // Writing a long history out would hold up every other request.
        let written = tokio::task::spawn_blocking(move || {
            for (section, rows) in read {
                export[section] = rows.iter().map(as_json).collect::<Result<_>>()?;
            }
            Ok(serde_json::to_vec_pretty(&export)?)
        });
        written.await.map_err(|error| StoreError::Failed(error.to_string()))?
    }

    /// Empties the wallet on the ledger and blanks the row that ties the key to a person.
    /// The member's games and loadouts must be gone by now.
    pub async fn forget(&mut self, member: MemberKey, user: UserId, storage: &Storage) -> Result<()> {
        self.anonymise_past_places(member);
        let wallet = self.wallet(member).await?;
        for item in Item::iter() {
            // Spending exactly the balance can't fall short.
            let _ = self.spend(member, item, wallet.of(item), Reason::FORGOTTEN, None).await?;
        }
        for (name, amount) in self.keepsakes(member).await? {
            self.post(member, &Asset::Keepsake(name), -amount, Reason::FORGOTTEN, None.into()).await?;
        }
        let account = self.account(member).await?;
        let gift = account.gift.take().map(|gift| Json(Gift { streak: 0, ..gift }));
        account.member.name = String::new();
        account.member.avatar = None;

        account.restricted_until = None;
        account.arrived_at = None;
        self.write_accounts();

        let trace = "INSERT INTO forgotten (server, digest, gift, expires) VALUES ($1, $2, $3, $4)
                     ON CONFLICT (server, digest) DO UPDATE SET gift = $3, expires = $4";
        self.run(sql!(trace, self.server, digest(self.server, user), gift, self.now + REMEMBERED)).await?;
        for text in [
            "UPDATE members SET user_id = NULL WHERE server = $1 AND member = $2",
            "UPDATE seats SET loadout_name = '', equipment_name = NULL
             WHERE server = $1 AND member = $2 AND loadout IS NOT NULL",
        ] {
            self.run(sql!(text, self.server, member)).await?;
        }
        for table in ["keepsakes", "standings", "winnings"].into_iter().chain(storage.member_table_names()) {
            self.queue([sql!(
                format!("DELETE FROM {table} WHERE server = $1 AND member = $2"),
                self.server,
                member
            )]);
        }
        Ok(())
    }

    /// Deletes a channel's settings and what games keep in it. What was won there stays on the server's leaderboards.
    pub async fn erase_channel(&mut self, channel: ChannelId, storage: &Storage) -> Result<()> {
        for table in storage.channel_tables.iter().rev().chain(&["channel_settings", "channels"]) {
            self.run(sql!(
                format!("DELETE FROM {table} WHERE server = $1 AND channel = $2"),
                self.server,
                channel
            ))
            .await?;
        }
        Ok(())
    }

    pub async fn erase_server(&mut self, storage: &Storage) -> Result<()> {
        self.disable_timeouts().await?;
        // The tallies go last, since deleting standings writes to them.
        for table in storage.all_tables().rev().filter(|table| *table != "clocks").chain(["tallies"]) {
            self.run(sql!(format!("DELETE FROM {table} WHERE server = $1"), self.server)).await?;
        }
        Ok(())
    }
}

fn as_json(row: &SqlRow) -> Result<JsonValue> {
    let mut object = Map::new();
    for column in row.columns().into_iter().filter(|column| !["server", "member"].contains(column)) {
        let value = match row.value(column)? {
            _ if ["at", "until", "arrived_at"].contains(&column) => {
                json!(row.get::<Option<jiff::Timestamp>>(column)?)
            }
            _ if column == "last_gift" => json!(row.get::<Option<Json<Gift>>>(column)?.map(|gift| gift.0)),
            Value::Integer(value) => json!(value),
            Value::Real(value) => json!(value),
            Value::Text(value) => json!(value),
        };
        object.insert(column.to_owned(), value);
    }
    Ok(object.into())
}
