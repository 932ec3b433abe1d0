//! Jobs: work to be done later. A job is saved with the change that causes it, so it survives a restart.

use jiff::{SignedDuration, Timestamp};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::database::Store;
use super::error::Result;
use super::sql::{Json, SqlRow};
use super::tx::{NO_SERVER, Tx};
use super::upkeep::{Shard, default_deadline};
use crate::rules::ids::{GameId, ServerId};
use crate::{columns, sql};

/// The worker looks for jobs this often anyway, so only those due sooner wake it up.
const SOON: SignedDuration = SignedDuration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Priority {
    /// Members are waiting for it: a deadline, a board or a result.
    Urgent,
    /// It can come in bulk, so it has workers of its own and goes last under Discord's rate limits.
    Background,
}

columns!(Integer for Priority:
    |priority| i64::from(*priority == Priority::Background),
    |flag| Some(if flag == 0 { Priority::Urgent } else { Priority::Background }));

/// Work to be done later. Its tag, its name and its fields are stored, so those of a released job never change.
pub trait Job: Serialize + DeserializeOwned {
    const TAG: &'static str;
    const PRIORITY: Priority = Priority::Urgent;

    /// The job's key within its server. Scheduling a job replaces any other of the same name.
    fn name(&self) -> String;
}

/// A turn's time, or a lobby's, is up.
#[derive(Serialize, Deserialize)]
pub struct Deadline {
    pub game: GameId,
}

impl Job for Deadline {
    const TAG: &'static str = "Deadline";

    fn name(&self) -> String {
        format!("deadline:{}", self.game)
    }
}

/// Deletes the data of a server that removed the bot.
#[derive(Serialize, Deserialize)]
pub struct Erase;

impl Job for Erase {
    const TAG: &'static str = "Erase";
    const PRIORITY: Priority = Priority::Background;

    fn name(&self) -> String {
        "erase".to_owned()
    }
}

/// A job of any kind, as it is stored.
#[derive(Clone, Debug)]
pub struct StoredJob {
    pub tag: String,
    pub fields: Value,
}

impl StoredJob {
    pub(super) fn of(row: &SqlRow) -> Result<Self> {
        let Json(tagged): Json<Map<String, Value>> = row.get("job")?;
        let (tag, fields) = tagged.into_iter().next().unwrap_or_default();
        Ok(Self { tag, fields })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DueJob {
    pub server: ServerId,
    pub name: String,
    pub priority: Priority,
}

/// A job as it was when a worker took it up.
#[derive(Clone, Debug)]
pub struct LeasedJob {
    pub name: String,
    pub job: StoredJob,
    pub serial: i64,
    pub failures: u32,
}

impl Store {
    /// The shard's next jobs of one priority, with their due times. Every server's first comes before any second.
    pub async fn next_jobs(
        &self,
        shard: Shard,
        priority: Priority,
        until: Timestamp,
        count: usize,
    ) -> Result<Vec<(DueJob, Timestamp)>> {
        let query = sql!(
            "SELECT server, name, due, ROW_NUMBER() OVER (PARTITION BY server ORDER BY due, name) AS place
             FROM (SELECT server, name, due FROM jobs
                   WHERE is_background = $5 AND due <= $1 AND (server >> 22) % $2 = $3 ORDER BY due LIMIT 20000) soon
             ORDER BY place, due, server LIMIT $4",
            until,
            shard.total,
            shard.id, count, priority,
        );
        let rows = self.read(NO_SERVER, until, default_deadline()).await?.all(query).await?;
        rows.iter()
            .map(|row| {
                Ok((DueJob { server: row.get("server")?, name: row.get("name")?, priority }, row.get("due")?))
            })
            .collect()
    }
}

impl Tx {
    /// Schedules a job. It replaces any job of the same name, and that job's due time.
    pub fn schedule<J: Job>(&mut self, job: &J, due: Timestamp) {
        self.save_job(job, due, "$3");
    }

    /// Like [`Self::schedule`], but a job that is due sooner keeps its time. So frequent changes can't put it off.
    pub fn schedule_by<J: Job>(&mut self, job: &J, latest: Timestamp) {
        self.save_job(job, latest, "CASE WHEN jobs.due < $3 THEN jobs.due ELSE $3 END");
    }

    fn save_job<J: Job>(&mut self, job: &J, due: Timestamp, merged_due: &str) {
        self.wakes_worker |= J::PRIORITY == Priority::Urgent && due < self.now + SOON;
        let text = format!(
"INSERT INTO jobs (server, name, due, serial, attempts, job, is_background) VALUES ($1, $2, $3, $4, 0, $5, $6)
             ON CONFLICT (server, name) DO UPDATE SET due = {merged_due}, serial = jobs.serial + 1, attempts = 0, job = $5"
);
        self.queue([sql!(
            text,
            self.server,
            job.name(),
            due,
            self.now,
            Json(json!({ J::TAG: job })),
            J::PRIORITY
        )]);
    }

    pub fn unschedule(&mut self, job: &impl Job) {
        self.queue([sql!("DELETE FROM jobs WHERE server = $1 AND name = $2", self.server, job.name())]);
    }

    pub async fn is_scheduled(&mut self, job: &impl Job) -> Result<bool> {
        let query = sql!("SELECT due FROM jobs WHERE server = $1 AND name = $2", self.server, job.name());
        Ok(self.first(query).await?.is_some())
    }

    /// Cancels a job, unless it has since been scheduled for another time than `due`.
    pub fn unschedule_if_due(&mut self, job: &impl Job, due: Timestamp) {
        let text = "DELETE FROM jobs WHERE server = $1 AND name = $2 AND due = $3";
        self.queue([sql!(text, self.server, job.name(), due)]);
    }

    /// Reads a due job. None if another process has taken or moved it meanwhile.
    pub async fn lease(&mut self, name: &str) -> Result<Option<LeasedJob>> {
        let query = sql!(
            "SELECT job, serial, attempts FROM jobs WHERE server = $1 AND name = $2 AND due <= $3",
            self.server,
            name.to_owned(),
            self.now,
        );
        let Some(row) = self.first(query).await? else { return Ok(None) };
        Ok(Some(LeasedJob {
            name: name.to_owned(),
            job: StoredJob::of(&row)?,
            serial: row.get("serial")?,
            failures: row.get("attempts")?,
        }))
    }

    /// Puts a leased job off until `due`, unless it has been scheduled anew.
    pub fn postpone(&mut self, lease: &LeasedJob, due: Timestamp, failures: u32) {
        self.wakes_worker |= due < self.now + SOON;
        let query = sql!(
            "UPDATE jobs SET due = $4, attempts = $5 WHERE server = $1 AND name = $2 AND serial = $3",
            self.server,
            lease.name,
            lease.serial,
            due,
            failures,
        );
        self.queue([query]);
    }

    /// Leaves a job that failed, or can't even be read, for later.
    pub fn retry_later(&mut self, name: &str, due: Timestamp) {
        let query = sql!(
            "UPDATE jobs SET due = $3 WHERE server = $1 AND name = $2",
            self.server,
            name.to_owned(),
            due
        );
        self.queue([query]);
    }

    /// Deletes a job, unless it has been scheduled anew or cancelled, and says whether it did.
    pub async fn complete(&mut self, lease: &LeasedJob) -> Result<bool> {
        let query = sql!(
            "DELETE FROM jobs WHERE server = $1 AND name = $2 AND serial = $3",
            self.server,
            lease.name,
            lease.serial
        );
        Ok(self.run(query).await? == 1)
    }
}
