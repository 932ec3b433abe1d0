//! Balances from another bot on their way to wallets: in batches, then waiting, then on the ledger.
//!
//! They are kept under the hash of their owner's id, since a file names people who never use Ludus.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};

use super::account::{account, digest};
use super::error::Result;
use super::sql::{Json, Query, SqlRow};
use super::tx::Tx;
use crate::rules::ids::{InteractionId, MemberKey, ServerId, UserId};
use crate::rules::tags::Reason;
use crate::rules::wallet::Item;
use crate::{row, sql};

const WAITS: SignedDuration = SignedDuration::from_hours(365 * 24);
/// Each step holds the writer for a few hundredths of a second.
const BATCH: usize = 2_000;
const PAID_AT_ONCE: usize = 500;

pub struct StoredImport {
    pub id: InteractionId,
    pub fingerprint: String,
    pub format: String,
    pub members: usize,
    pub coins: i128,
    pub confirmed_at: Option<Timestamp>,
    pub is_finished: bool,
}

/// Making them takes a moment, for which no transaction is needed.
pub struct ImportBatches(Vec<String>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportProgress {
    /// So many of its balances have begun to wait.
    SetAside {
        up_to: usize,
    },
    /// So many of the server's wallets have been given what waited for them.
    Paid {
        up_to: usize,
        of: usize,
    },
    Finished,
}

impl ImportBatches {
    pub fn new(server: ServerId, coins: &[(UserId, i64)]) -> Self {
        let mut hashed: Vec<_> = coins.iter().map(|&(user, coins)| (digest(server, user), coins)).collect();
        // In the index's order, each batch touches few of its pages.
        hashed.sort_unstable();
        Self(hashed.chunks(BATCH).map(|batch| serde_json::json!(batch).to_string()).collect())
    }
}

impl Tx {
    pub fn hold_import(&mut self, import: &StoredImport, batches: ImportBatches) {
        let StoredImport { id, fingerprint, format, members, coins, .. } = import;
        let (server, text) = (self.server, "INSERT INTO imports VALUES ($1, $2, $3, $4, $5, $6, NULL, 0)");
        self.queue([
            sql!("INSERT INTO servers (server) VALUES ($1) ON CONFLICT (server) DO NOTHING", server),
            sql!(text, server, *id, *fingerprint, *format, *members, coins.to_string()),
        ]);
        let insert = |(batch, balances): (usize, String)| {
            sql!("INSERT INTO import_batches VALUES ($1, $2, $3, $4)", server, *id, batch, balances)
        };
        self.queue(batches.0.into_iter().enumerate().map(insert));
    }

    pub async fn import(&mut self, id: InteractionId) -> Result<Option<StoredImport>> {
        let query = sql!("SELECT * FROM imports WHERE server = $1 AND import = $2", self.server, id);
        self.first(query).await?.as_ref().map(import).transpose()
    }

    pub async fn confirmed_imports(&mut self) -> Result<Vec<StoredImport>> {
        let query = sql!("SELECT * FROM imports WHERE server = $1 AND confirmed_at IS NOT NULL", self.server);
        self.all(query).await?.iter().map(import).collect()
    }

    pub fn confirm_import(&mut self, id: InteractionId) {
        let text = "UPDATE imports SET confirmed_at = $3 WHERE server = $1 AND import = $2";
        self.queue([sql!(text, self.server, id, self.now)]);
    }

    pub fn drop_import(&mut self, id: InteractionId) {
        let server = self.server;
        let delete =
            |table| sql!(format!("DELETE FROM {table} WHERE server = $1 AND import = $2"), server, id);
        self.queue(["import_batches", "imports"].map(delete));
    }

    /// One short step of a confirmed import. Each takes what it moves, so any process can go on from any other.
    pub async fn carry_import(&mut self, id: InteractionId) -> Result<ImportProgress> {
        let text = "SELECT confirmed_at, paid_up_to FROM imports
                    WHERE server = $1 AND import = $2 AND confirmed_at IS NOT NULL AND paid_up_to IS NOT NULL";
        let Some(import) = self.first(sql!(text, self.server, id)).await? else {
            return Ok(ImportProgress::Finished);
        };
        let take_batch = "DELETE FROM import_batches WHERE server = $1 AND import = $2
                          AND batch = (SELECT MIN(batch) FROM import_batches WHERE server = $1 AND import = $2)
                          RETURNING batch, balances";
        match self.returning_all(sql!(take_batch, self.server, id)).await?.pop() {
            Some(batch) => self.set_aside(id, &batch, import.get::<Timestamp>("confirmed_at")? + WAITS).await,
            None => self.pay_members_after(id, import.get("paid_up_to")?).await,
        }
    }

    async fn set_aside(
        &mut self,
        id: InteractionId,
        batch: &SqlRow,
        expires: Timestamp,
    ) -> Result<ImportProgress> {
        let (server, Json(balances)) = (self.server, batch.get::<Json<Vec<(String, i64)>>>("balances")?);
        let rows: Vec<_> =
            balances.iter().map(|(digest, coins)| row![server, *digest, id, *coins, expires]).collect();
        self.queue(Query::insert_all("waiting_coins", &rows, ""));
        // Being forgotten could not reach into a batch.
        let text = "DELETE FROM waiting_coins WHERE server = $1 AND import = $2
                    AND digest IN (SELECT digest FROM forgotten WHERE server = $1 AND expires > $3)";
        self.queue([sql!(text, server, id, self.now)]);
        Ok(ImportProgress::SetAside { up_to: batch.get::<usize>("batch")? * BATCH + balances.len() })
    }

    /// Those who have a wallet already. Anyone else is paid when theirs opens.
    async fn pay_members_after(&mut self, id: InteractionId, after: MemberKey) -> Result<ImportProgress> {
        let text = "SELECT * FROM members WHERE server = $1 AND member > $2 AND user_id IS NOT NULL
                    ORDER BY member LIMIT $3";
        let (mut owners, mut last) = (HashMap::new(), None);
        for row in self.all(sql!(text, self.server, after, PAID_AT_ONCE)).await? {
            last = Some(row.get::<MemberKey>("member")?);
            owners.insert(digest(self.server, row.get("user_id")?), row);
        }
        let text = "UPDATE imports SET paid_up_to = $3 WHERE server = $1 AND import = $2";
        self.queue([sql!(text, self.server, id, last)]);
        let Some(last) = last else { return Ok(ImportProgress::Finished) };
        let progress =
            ImportProgress::Paid { up_to: last.0 as usize, of: self.last_member().await?.0 as usize };
        for (digest, coins) in &self.take_waiting_coins(owners.keys()).await? {
            let Some(owner) = owners.get(digest).map(account).transpose()?.flatten() else { continue };
            let member = owner.member.key;
            if self.accounts.account(member).is_none() {
                self.accounts.keep(owner);
            }
            self.gain(member, Item::Coins, *coins, Reason::IMPORT, None).await?;
        }
        Ok(progress)
    }

    /// Each balance that has not expired, with its owner's digest.
    pub(super) async fn take_waiting_coins(
        &mut self,
        digests: impl IntoIterator<Item = &String>,
    ) -> Result<Vec<(String, i64)>> {
        let digests: Vec<_> = digests.into_iter().flat_map(|digest| row![*digest]).collect();
        let places: Vec<String> = (3..3 + digests.len()).map(|place| format!("${place}")).collect();
        let text = format!(
            "DELETE FROM waiting_coins WHERE server = $1 AND digest IN ({}) AND expires > $2 RETURNING digest, coins",
            places.join(",")
        );
        let mut query = sql!(text, self.server, self.now);
        query.arguments.extend(digests);
        self.returning_all(query)
            .await?
            .iter()
            .map(|row| Ok((row.get("digest")?, row.get("coins")?)))
            .collect()
    }

    pub async fn waiting_coins(&mut self, user: UserId) -> Result<Vec<i64>> {
        let text = "SELECT coins FROM waiting_coins WHERE server = $1 AND digest = $2 AND expires > $3";
        let rows = self.all(sql!(text, self.server, digest(self.server, user), self.now)).await?;
        rows.iter().map(|row| row.get("coins")).collect()
    }
}

fn import(row: &SqlRow) -> Result<StoredImport> {
    Ok(StoredImport {
        id: row.get("import")?,
        fingerprint: row.get("fingerprint")?,
        format: row.get("format")?,
        members: row.get("members")?,
        coins: row.get::<Json<i128>>("coins")?.0,
        confirmed_at: row.get("confirmed_at")?,
        is_finished: row.get::<Option<MemberKey>>("paid_up_to")?.is_none(),
    })
}
