//! Settings of servers and channels, counters, and quotas that expire.

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::account::digest;

use super::blocks::BLOCK_LINES;
use super::error::Result;
use super::jobs::Erase;
use super::sql::{Json, SqlRow};
use super::tx::{CallerCheck, Tx};
use crate::chat::request::Request;
use crate::input::zone;
use crate::rules::ids::{ChannelId, GameId, InteractionId, ServerId};
use crate::rules::settings::{Policy, Settings};
use crate::rules::tags::FeatureId;
use crate::sql;

impl Tx {
    /// Loads, with one query, what nearly every request needs: the settings and the caller's account.
    /// False if the interaction was applied before.
    pub async fn enter(&mut self, request: &Request, checks: &[CallerCheck]) -> Result<bool> {
        let caller = request.caller.id;
        let checked: String = checks
            .iter()
            .map(|CallerCheck { name, select }| format!("(SELECT {select}) AS {name},"))
            .collect();
        // The caller's name needs a check against the blocks only if it is not the stored one.
        let text = format!(
            "SELECT s.server, manager_role, zone, turn_seconds, pictures, season, language, policy, removed_at,
                    is_resetting, min_day,
                    switched_off, m.member, user_id, name, avatar, coins, lives, keys, shields, entries, m.gift,
                    restricted_until, arrived_at, f.gift AS last_gift, f.expires,
                    (SELECT MAX(member) FROM members WHERE server = $1) AS last_member,
                    {checked}
                    CASE WHEN m.name = $6 THEN NULL ELSE {BLOCK_LINES} END AS block_lines,
                    (SELECT interaction FROM interactions WHERE interaction = $5) AS seen
             FROM (SELECT 1) one_row
             LEFT JOIN servers s ON s.server = $1
             LEFT JOIN channels c ON c.server = $1 AND c.channel = $2
             LEFT JOIN members m ON m.server = $1 AND m.user_id = $3
             LEFT JOIN forgotten f ON f.server = $1 AND f.digest = $4"
        );
        let query = sql!(
            text,
            self.server,
            request.venue.parent_channel,
            caller,
            digest(self.server, caller),
            request.id,
            request.caller.name,
        );
        let row = self.one(query).await?;
        if row.get::<Option<InteractionId>>("seen")?.is_some() {
            return Ok(false);
        }
        self.interaction = self.is_writing().then_some(request.id);
        let mut found = Vec::new();
        for check in checks {
            found.push((check.name, row.get(check.name)?));
        }
        self.caller = Some((caller, found));
        self.block_lines = row.get("block_lines")?;
        self.accounts.note(caller, &row, self.now)?;
        // A click under a direct message does not show that the bot is still in the server.
        let shows_presence = self.is_writing() && request.server.is_some();
        if row.get::<Option<ServerId>>("server")?.is_some() {
            self.settings = settings(&row)?;
        } else if shows_presence {
            self.run(sql!("INSERT INTO servers (server) VALUES ($1)", self.server)).await?;
        }
        if shows_presence && row.get::<Option<Timestamp>>("removed_at")?.is_some() {
            self.mark_present();
        }
        self.switched_off = Some((request.venue.parent_channel, switches(&row)?));
        Ok(true)
    }

    pub async fn switched_off(&mut self, parent_channel: ChannelId) -> Result<Vec<FeatureId>> {
        if let Some((_, known)) = self.switched_off.as_ref().filter(|(channel, _)| *channel == parent_channel)
        {
            return Ok(known.clone());
        }
        let query = sql!(
            "SELECT switched_off FROM channels WHERE server = $1 AND channel = $2",
            self.server,
            parent_channel
        );
        self.first(query).await?.map_or(Ok(Vec::new()), |row| switches(&row))
    }

    /// Loads the server's settings, and returns whether the server is known.
    pub async fn load_settings(&mut self) -> Result<bool> {
        let row = self.first(sql!("SELECT * FROM servers WHERE server = $1", self.server)).await?;
        if let Some(row) = &row {
            self.settings = settings(row)?;
        }
        Ok(row.is_some())
    }

    pub fn save_settings(&mut self) {
        let Settings { manager_role, zone, turn, pictures, season, language, policy, is_resetting, min_day } =
            &self.settings;
        let query =
            sql!(
            "UPDATE servers SET manager_role = $2, zone = $3, turn_seconds = $4, pictures = $5, season = $6,
                                language = $7, policy = $8, is_resetting = $9, min_day = $10
             WHERE server = $1",
            self.server,
            *manager_role,
            zone::key(zone),
            turn.as_secs(),
            *pictures,
            *season,
            language.clone(),
            Json(policy.clone()), *is_resetting, *min_day,
        );
        self.queue([query]);
    }

    pub fn save_switches(&mut self, parent_channel: ChannelId, switched_off: Vec<FeatureId>) {
        let query = sql!(
            "INSERT INTO channels (server, channel, switched_off) VALUES ($1, $2, $3)
             ON CONFLICT (server, channel) DO UPDATE SET switched_off = $3",
            self.server,
            parent_channel,
            switched_off.iter().map(ToString::to_string).collect::<Vec<_>>().join(","),
        );
        self.queue([query]);
        self.switched_off = Some((parent_channel, switched_off));
    }

    pub async fn next_game(&mut self) -> Result<GameId> {
        let text = "UPDATE servers SET last_game = last_game + 1 WHERE server = $1 RETURNING last_game";
        self.returning(sql!(text, self.server)).await?.get("last_game")
    }

    /// Takes the next number from one of the server's counters. A counter starts at 1 and never repeats.
    pub async fn next_number(&mut self, counter: &str) -> Result<i64> {
        self.take_numbers(counter, 1).await
    }

    /// Takes several numbers from a counter, and returns the last of them.
    pub async fn take_numbers(&mut self, counter: &str, count: usize) -> Result<i64> {
        let text = "INSERT INTO counters (server, name, last) VALUES ($1, $2, $3)
                    ON CONFLICT (server, name) DO UPDATE SET last = counters.last + $3 RETURNING last";
        self.returning(sql!(text, self.server, counter.to_owned(), count)).await?.get("last")
    }

    /// Counts one use of a quota, and returns the count and when it expires. The first use sets that time.
    pub async fn use_quota(&mut self, name: String, expires: Timestamp) -> Result<(i64, Timestamp)> {
        self.add_to_quota(name, 1, expires).await
    }

    pub async fn quota_used(&mut self, name: String) -> Result<i64> {
        let text = "SELECT used FROM quotas WHERE server = $1 AND name = $2 AND expires > $3";
        self.first(sql!(text, self.server, name, self.now)).await?.map_or(Ok(0), |row| row.get("used"))
    }

    /// Adds to a count that lapses, and returns the new count and when it expires. All features share the names.
    ///
    /// It enforces no limit. The caller compares the count and refuses, which takes the addition back.
    pub async fn add_to_quota(
        &mut self,
        name: String,
        amount: i64,
        expires: Timestamp,
    ) -> Result<(i64, Timestamp)> {
        let query = sql!(
            "INSERT INTO quotas (server, name, used, expires) VALUES ($1, $2, $5, $3) ON CONFLICT (server, name) DO UPDATE SET
                 used = CASE WHEN quotas.expires > $4 THEN quotas.used + $5 ELSE $5 END,
                 expires = CASE WHEN quotas.expires > $4 THEN quotas.expires ELSE $3 END
             RETURNING used, expires",
            self.server,
            name,
            expires,
            self.now,
            amount,
        );
        let row = self.returning(query).await?;
        Ok((row.get("used")?, row.get("expires")?))
    }

    /// Starts the countdown to the deletion of the server's data, unless it is running already.
    pub async fn mark_removed(&mut self, grace: SignedDuration) -> Result<()> {
        let query = sql!(
            "UPDATE servers SET removed_at = $2, had_bot_user = 0 WHERE server = $1 AND removed_at IS NULL",
            self.server,
            self.now
        );
        if self.run(query).await? == 1 {
            self.schedule(&Erase, self.now + grace);
        }
        Ok(())
    }

    pub fn mark_present(&mut self) {
        self.queue([sql!("UPDATE servers SET removed_at = NULL WHERE server = $1", self.server)]);
        self.unschedule(&Erase);
    }

    /// Records that the bot's user is in the server. If Discord later stops listing it, the bot has been removed.
    pub fn mark_joined(&mut self) {
        let text = "INSERT INTO servers (server, had_bot_user) VALUES ($1, 1)
                    ON CONFLICT (server) DO UPDATE SET had_bot_user = 1";
        self.queue([sql!(text, self.server)]);
        self.mark_present();
    }

    pub async fn is_marked_removed(&mut self) -> Result<bool> {
        let text = "SELECT server FROM servers WHERE server = $1 AND removed_at IS NOT NULL";
        Ok(self.first(sql!(text, self.server)).await?.is_some())
    }

    pub async fn is_marked_joined(&mut self) -> Result<bool> {
        let text = "SELECT server FROM servers WHERE server = $1 AND had_bot_user = 1 AND removed_at IS NULL";
        Ok(self.first(sql!(text, self.server)).await?.is_some())
    }
}

fn settings(row: &SqlRow) -> Result<Settings> {
    Ok(Settings {
        manager_role: row.get("manager_role")?,
        // A zone that a later list of zones has dropped must not lock a server out.
        zone: zone::by_key(&row.get::<String>("zone")?).unwrap_or(TimeZone::UTC),
        turn: SignedDuration::from_secs(row.get("turn_seconds")?),
        pictures: row.get("pictures")?,
        season: row.get("season")?,
        language: row.get("language")?,
        policy: row.get::<Json<Policy>>("policy")?.0,
        is_resetting: row.get("is_resetting")?,
        min_day: row.get("min_day")?,
    })
}

fn switches(row: &SqlRow) -> Result<Vec<FeatureId>> {
    let names = row.get::<Option<String>>("switched_off")?.unwrap_or_default();
    Ok(names.split_terminator(',').map(|name| name.to_owned().into()).collect())
}
