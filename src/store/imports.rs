//! Balances from another bot on their way to wallets: in batches, then waiting, then on the ledger.
//!
//! They are kept under the hash of their owner's id, since a file names people who never use Ludus.

use jiff::{SignedDuration, Timestamp};

use super::account::{account, digest, digest_bytes};
use super::error::Result;
use super::sql::{Json, Query, SqlRow};
use super::storage::{Invariant, Storage};
use super::tx::Tx;
use super::waiting_coins::WaitingBalance;
use crate::rules::ids::{InteractionId, MemberKey, ServerId, UserId};
use crate::rules::tags::Reason;
use crate::rules::wallet::TOP;
use crate::{row, sql};

/// The name of the job that resets a server's members. No import moves while it is stored.
pub const SERVER_RESET_JOB: &str = "reset-members";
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
    /// Whether its balances are paid in full, and not only their rise.
    pub adds: bool,
    pub confirmed_at: Option<Timestamp>,
    pub is_finished: bool,
}

/// Making them takes a moment, for which no transaction is needed.
pub struct ImportBatches(Vec<String>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportProgress {
    AwaitsReset,
    /// The step was spent on an import that was confirmed before it.
    Queued,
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
    /// The server has been reset since it was confirmed.
    Cancelled,
}

impl ImportBatches {
    pub fn new(server: ServerId, coins: &[(UserId, i64)]) -> Self {
        let mut hashed: Vec<_> =
            coins.iter().map(|&(user, coins)| (digest_bytes(server, user), coins)).collect();
        // In the index's order, each batch touches few of its pages.
        hashed.sort_unstable();
        let as_json = |batch: &[([u8; 16], i64)]| {
            let balances: Vec<_> = batch.iter().map(|(digest, coins)| (hex::encode(digest), coins)).collect();
            let mut text = serde_json::json!(balances).to_string();
            text.shrink_to_fit();
            text
        };
        Self(hashed.chunks(BATCH).map(as_json).collect())
    }
}

impl Tx {
    pub fn hold_import(&mut self, import: &StoredImport, batches: ImportBatches) {
        let StoredImport { id, fingerprint, format, members, coins, adds, .. } = import;
        let server = self.server;
        let text =
            "INSERT INTO imports (server, import, fingerprint, format, members, coins, adds, paid_up_to)
                    VALUES ($1, $2, $3, $4, $5, $6, $7, 0)";
        self.queue([
            sql!("INSERT INTO servers (server) VALUES ($1) ON CONFLICT (server) DO NOTHING", server),
            sql!(text, server, *id, *fingerprint, *format, *members, coins.to_string(), *adds),
        ]);
        let insert = |(batch, balances): (usize, String)| {
            let text = "INSERT INTO import_batches (server, import, batch, balances) VALUES ($1, $2, $3, $4)";
            sql!(text, server, *id, batch, balances)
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

    pub async fn is_resetting(&mut self) -> Result<bool> {
        let text = "SELECT due FROM jobs WHERE server = $1 AND name = $2";
        Ok(self.first(sql!(text, self.server, SERVER_RESET_JOB.to_owned())).await?.is_some())
    }

    /// One short step of a confirmed import. Each takes what it moves, so any process can go on from any other.
    ///
    /// A rise depends on what came before it, so a server's imports are carried out in the order of their Confirm.
    pub async fn carry_import(&mut self, id: InteractionId) -> Result<ImportProgress> {
        match self.import(id).await?.filter(|import| import.confirmed_at.is_some()) {
            None => return Ok(ImportProgress::Cancelled),
            Some(import) if import.is_finished => return Ok(ImportProgress::Finished),
            Some(_) if self.is_resetting().await? => return Ok(ImportProgress::AwaitsReset),
            Some(_) => {}
        }
        let text = "SELECT import, confirmed_at, paid_up_to FROM imports
                    WHERE server = $1 AND confirmed_at IS NOT NULL AND paid_up_to IS NOT NULL
                    ORDER BY confirmed_at, import LIMIT 1";
        let oldest = self.one(sql!(text, self.server)).await?;
        let progress = self.take_import_step(&oldest).await?;
        Ok(if oldest.get::<InteractionId>("import")? == id { progress } else { ImportProgress::Queued })
    }

    async fn take_import_step(&mut self, import: &SqlRow) -> Result<ImportProgress> {
        let id = import.get("import")?;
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
        let server = self.server;
        let Json(balances) = batch.get::<Json<Vec<(String, i64)>>>("balances")?;
        let rows: Vec<_> =
            balances.iter().map(|(digest, coins)| row![server, *digest, id, *coins, expires]).collect();
        self.queue(Query::insert_all("waiting_coins (server, digest, import, coins, expires)", &rows, ""));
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
        let mut owners = Vec::new();
        for row in self.all(sql!(text, self.server, after, PAID_AT_ONCE)).await? {
            let member = row.get("member")?;
            owners.push((row.get("user_id")?, member));
            if self.accounts.account(member).is_none()
                && let Some(owner) = account(&row)?
            {
                self.accounts.keep(owner);
            }
        }
        let last = owners.last().map(|&(_, member)| member);
        let text = "UPDATE imports SET paid_up_to = $3 WHERE server = $1 AND import = $2";
        self.queue([sql!(text, self.server, id, last)]);
        let Some(last) = last else { return Ok(ImportProgress::Finished) };
        self.pay_waiting_coins(&owners).await?;
        Ok(ImportProgress::Paid { up_to: last.0 as usize, of: self.last_member().await?.0 as usize })
    }

    /// Whether a confirmed import has coins for the user that have not reached a wallet.
    pub async fn awaits_imported_coins(&mut self, user: UserId) -> Result<bool> {
        Ok(!self.waiting_balances_of(user).await?.is_empty() || !self.batches_with(user).await?.is_empty())
    }

    /// Takes the coins that are on their way to the member. They count as imported, so a later export brings only its rise.
    pub async fn withhold_imported_coins(&mut self, member: MemberKey) -> Result<()> {
        let Some(user) = self.account(member).await?.member.user else { return Ok(()) };
        let owner = digest(self.server, user);
        let mut taken = Vec::new();
        for batch in self.batches_with(user).await? {
            let Json(mut balances) = batch.get::<Json<Vec<(String, i64)>>>("balances")?;
            let adds = batch.get("adds")?;
            let theirs = balances.extract_if(.., |(digest, _)| *digest == owner);
            taken.extend(theirs.map(|(_, coins)| WaitingBalance { coins, adds }));
            let text =
                "UPDATE import_batches SET balances = $4 WHERE server = $1 AND import = $2 AND batch = $3";
            let import: InteractionId = batch.get("import")?;
            self.queue([sql!(text, self.server, import, batch.get::<i64>("batch")?, Json(balances))]);
        }
        self.withhold_waiting_coins(user, member, taken).await
    }

    /// The batches of confirmed imports that have a balance for the user, oldest first.
    async fn batches_with(&mut self, user: UserId) -> Result<Vec<SqlRow>> {
        let text = "SELECT b.import, batch, balances, adds FROM imports i
                    JOIN import_batches b ON b.server = i.server AND b.import = i.import
                    WHERE i.server = $1 AND confirmed_at IS NOT NULL AND balances LIKE $2
                    ORDER BY confirmed_at, b.import";
        self.all(sql!(text, self.server, format!("%{}%", digest(self.server, user)))).await
    }
}

/// What imports add to the audit, an export, a move and an erasure.
pub fn import_storage() -> Storage {
    let invariant = |description, subject, query| Invariant { description, subject, query };
    let invariants = vec![
        invariant(
            "imports have paid no member more than their imported total",
            "member",
            format!(
                "SELECT t.server, t.member AS id FROM imported_totals t
                 JOIN ledger l ON l.server = t.server AND l.member = t.member AND entry > since_entry
                 WHERE reason = '{}' AND coins < {TOP} GROUP BY t.server, t.member, coins HAVING SUM(amount) > coins",
                Reason::IMPORT
            ),
        ),
        invariant(
            "a forgotten member has no imported total",
            "member",
            "SELECT t.server, t.member AS id FROM imported_totals t
             JOIN members m ON m.server = t.server AND m.member = t.member WHERE user_id IS NULL"
                .to_owned(),
        ),
        invariant(
            "no import has moved coins in a server whose reset is under way",
            "import",
            format!(
                "SELECT i.server, import AS id FROM imports i JOIN jobs j ON j.server = i.server AND name = '{SERVER_RESET_JOB}'
                 WHERE paid_up_to IS NULL OR paid_up_to > 0
                    OR EXISTS (SELECT 1 FROM waiting_coins w WHERE w.server = i.server AND w.import = i.import)"
            ),
        ),
        invariant(
            "all waiting coins come from a confirmed import",
            "import",
            "SELECT DISTINCT w.server, w.import AS id FROM waiting_coins w
             LEFT JOIN imports i ON i.server = w.server AND i.import = w.import WHERE confirmed_at IS NULL"
                .to_owned(),
        ),
        invariant(
            "every unfinished import has its job",
            "import",
            "SELECT i.server, import AS id FROM imports i
             LEFT JOIN jobs j ON j.server = i.server AND name = 'import:' || import
             WHERE paid_up_to IS NOT NULL AND name IS NULL"
                .to_owned(),
        ),
    ];
    // The totals are no member table, because a member's reset must keep them.
    Storage {
        server_tables: vec!["imported_totals"],
        invariants,
        exports: vec![(
            "imported_total",
            "SELECT coins FROM imported_totals WHERE server = $1 AND member = $2",
        )],
        ..Storage::default()
    }
}

fn import(row: &SqlRow) -> Result<StoredImport> {
    Ok(StoredImport {
        id: row.get("import")?,
        fingerprint: row.get("fingerprint")?,
        format: row.get("format")?,
        members: row.get("members")?,
        coins: row.get::<Json<i128>>("coins")?.0,
        adds: row.get("adds")?,
        confirmed_at: row.get("confirmed_at")?,
        is_finished: row.get::<Option<MemberKey>>("paid_up_to")?.is_none(),
    })
}
