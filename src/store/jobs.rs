//! Work that is owed later. It is saved with the change that causes it, so it survives a restart.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::sql::{Json, sql};
use super::upkeep::{Shard, patience};
use super::{Result, Store, Tx, tx::NO_SERVER};
use crate::chat::anchor::Anchor;
use crate::rules::ids::{ChannelId, FighterId, GameId, MemberKey, ServerId};
use crate::rules::table::Seat;

/// The worker looks for jobs this often anyway, so only those due sooner ring its bell.
const SOON: SignedDuration = SignedDuration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// A turn's time, or a lobby's, is up.
    Deadline { game: GameId },
    /// Shows a game as it is now.
    Redraw { game: GameId },
    /// Winds up a message that a game has left for a new one: a party's round, or a tournament's bracket.
    CloseSheet { game: GameId, round: u32, sheet: u32, anchor: Anchor },
    /// Tells members that they missed a turn.
    Nudge { game: GameId, seats: Vec<Seat> },
    /// Shows a spin's next frame; after the last, its prize.
    Spin(Spun),
    /// Spares a fighter who has waited a day.
    Mercy { home: ChannelId, fighter: FighterId },
    /// Deletes the data of a server that removed the bot.
    Erase,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spun {
    pub game: GameId,
    pub member: MemberKey,
    pub frame: usize,
    /// How much of the prize did not fit into the wallet.
    pub cut: i64,
    pub anchor: Anchor,
}

impl Job {
    /// Jobs of one name merge into the latest.
    fn name(&self) -> String {
        match self {
            Self::Deadline { game } => format!("deadline:{game}"),
            Self::Redraw { game } => format!("redraw:{game}"),
            Self::CloseSheet { game, round, .. } => format!("close:{game}:{round}"),
            Self::Nudge { game, .. } => format!("nudge:{game}"),
            Self::Spin(spun) => format!("spin:{}", spun.game),
            Self::Mercy { home, fighter } => format!("mercy:{home}:{fighter}"),
            Self::Erase => "erase".to_owned(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Due {
    pub server: ServerId,
    pub name: String,
}

/// A job as it was when a worker took it up.
#[derive(Clone, Debug)]
pub struct Claim {
    pub job: Job,
    pub serial: i64,
    pub attempts: u32,
}

impl Store {
    /// The shard's next jobs and when each is due, soonest first.
    pub async fn next_jobs(
        &self,
        shard: Shard,
        until: Timestamp,
        count: usize,
    ) -> Result<Vec<(Due, Timestamp)>> {
        let query = sql!(
            "SELECT server, name, due FROM jobs WHERE due <= $1 AND (server >> 22) % $2 = $3 ORDER BY due LIMIT $4",
            until,
            shard.total,
            shard.id,
            count,
        );
        let rows = self.read(NO_SERVER, until, patience()).await?.all(query).await?;
        rows.iter()
            .map(|row| Ok((Due { server: row.get("server")?, name: row.get("name")? }, row.get("due")?)))
            .collect()
    }
}

impl Tx {
    pub fn schedule(&mut self, job: Job, due: Timestamp) {
        self.rings_bell |= due < self.now + SOON;
        let query = sql!(
            "INSERT INTO jobs VALUES ($1, $2, $3, $4, 0, $5)
             ON CONFLICT (server, name) DO UPDATE SET due = $3, serial = jobs.serial + 1, attempts = 0, job = $5",
            self.server,
            job.name(),
            due,
            self.now,
            Json(job),
        );
        self.queue([query]);
    }

    pub fn unschedule(&mut self, job: &Job) {
        self.queue([sql!("DELETE FROM jobs WHERE server = $1 AND name = $2", self.server, job.name())]);
    }

    /// The job, unless another process has taken or moved it meanwhile.
    pub async fn claim(&mut self, name: &str) -> Result<Option<Claim>> {
        let query = sql!(
            "SELECT job, serial, attempts FROM jobs WHERE server = $1 AND name = $2 AND due <= $3",
            self.server,
            name.to_owned(),
            self.now,
        );
        let Some(row) = self.first(query).await? else { return Ok(None) };
        Ok(Some(Claim {
            job: row.get::<Json<Job>>("job")?.0,
            serial: row.get("serial")?,
            attempts: row.get("attempts")?,
        }))
    }

    /// Leaves a job to be tried again then, unless it has been scheduled anew.
    pub fn postpone(&mut self, claim: &Claim, due: Timestamp) {
        self.rings_bell |= due < self.now + SOON;
        let query = sql!(
            "UPDATE jobs SET due = $4, attempts = $5 WHERE server = $1 AND name = $2 AND serial = $3",
            self.server,
            claim.job.name(),
            claim.serial,
            due,
            claim.attempts + 1,
        );
        self.queue([query]);
    }

    /// Leaves a job that failed, or can't even be read, for later.
    pub fn shelve(&mut self, name: &str, due: Timestamp) {
        let query = sql!(
            "UPDATE jobs SET due = $3 WHERE server = $1 AND name = $2",
            self.server,
            name.to_owned(),
            due
        );
        self.queue([query]);
    }

    /// Deletes a job, unless it has been scheduled anew or cancelled, and says whether it did.
    pub async fn complete(&mut self, claim: &Claim) -> Result<bool> {
        let query = sql!(
            "DELETE FROM jobs WHERE server = $1 AND name = $2 AND serial = $3",
            self.server,
            claim.job.name(),
            claim.serial
        );
        Ok(self.run(query).await? == 1)
    }
}
