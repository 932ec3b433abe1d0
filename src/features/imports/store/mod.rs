//! Balances from another bot on their way to wallets: in batches, then waiting, then on the ledger.
//!
//! They are kept under the hash of their owner's id, since a file names people who never use Ludus.

pub mod nadeko;
mod waiting;

use jiff::{SignedDuration, Timestamp};

use self::waiting::{WaitingBalance, pay_waiting_coins, withhold_waiting_coins};
use crate::rules::ids::{InteractionId, MemberKey, ServerId, UserId};
use crate::rules::wallet::TOP;
use crate::store::sql::{Json, Query, SqlRow};
use crate::store::{CallerCheck, Invariant, Result, Storage, Tx, digest, digest_bytes};
use crate::{row, sql};

pub use self::waiting::{
    IMPORTED, has_waiting_coins, imported_so_far, opening_wallet, waiting_balances_of, waiting_coins,
};

const HAS_WAITING_COINS: CallerCheck = CallerCheck {
    name: "has_waiting_coins",
    select: "COUNT(*) FROM waiting_coins WHERE server = $1 AND digest = $4",
};
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(365 * 24);
/// Balances in a batch. A step of this size holds the writer for a few hundredths of a second.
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

/// An import's balances as batches of JSON. Building them takes a moment, so it needs no transaction.
pub struct ImportBatches(Vec<String>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportProgress {
    AwaitsReset,
    /// The step was spent on another import, which was confirmed earlier.
    Queued,
    /// This many of the import's balances have been stored as waiting coins.
    SetAside {
        up_to: usize,
    },
    /// This many of the server's wallets have been paid their waiting coins.
    Paid {
        up_to: usize,
        of: usize,
    },
    Finished,
    /// The server has been reset since the import was confirmed.
    Cancelled,
}

impl ImportBatches {
    pub fn new(server: ServerId, coins: &[(UserId, i64)]) -> Self {
        let mut hashed: Vec<_> =
            coins.iter().map(|&(user, coins)| (digest_bytes(server, user), coins)).collect();
        // Sorted in the index's order, each batch touches few of the index's pages.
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

pub fn hold_import(tx: &mut Tx, import: &StoredImport, batches: ImportBatches) {
    let StoredImport { id, fingerprint, format, members, coins, adds, .. } = import;
    let server = tx.server;
    let text = "INSERT INTO imports (server, import, fingerprint, format, members, coins, adds, paid_up_to)
                VALUES ($1, $2, $3, $4, $5, $6, $7, 0)";
    tx.queue([
        sql!("INSERT INTO servers (server) VALUES ($1) ON CONFLICT (server) DO NOTHING", server),
        sql!(text, server, *id, *fingerprint, *format, *members, coins.to_string(), *adds),
    ]);
    let insert = |(batch, balances): (usize, String)| {
        let text = "INSERT INTO import_batches (server, import, batch, balances) VALUES ($1, $2, $3, $4)";
        sql!(text, server, *id, batch, balances)
    };
    tx.queue(batches.0.into_iter().enumerate().map(insert));
}

pub async fn import(tx: &mut Tx, id: InteractionId) -> Result<Option<StoredImport>> {
    let query = sql!("SELECT * FROM imports WHERE server = $1 AND import = $2", tx.server, id);
    tx.first(query).await?.as_ref().map(read_import).transpose()
}

pub async fn confirmed_imports(tx: &mut Tx) -> Result<Vec<StoredImport>> {
    let query = sql!("SELECT * FROM imports WHERE server = $1 AND confirmed_at IS NOT NULL", tx.server);
    tx.all(query).await?.iter().map(read_import).collect()
}

pub fn confirm_import(tx: &mut Tx, id: InteractionId) {
    let text = "UPDATE imports SET confirmed_at = $3 WHERE server = $1 AND import = $2";
    tx.queue([sql!(text, tx.server, id, tx.now)]);
}

pub fn drop_import(tx: &mut Tx, id: InteractionId) {
    let server = tx.server;
    let delete = |table| sql!(format!("DELETE FROM {table} WHERE server = $1 AND import = $2"), server, id);
    tx.queue(["import_batches", "imports"].map(delete));
}

/// Takes one short step of a confirmed import. A step deletes what it moves, so any process can take the next.
///
/// A rise depends on earlier imports, so a server's imports are carried out in the order they were confirmed.
pub async fn run_import_step(tx: &mut Tx, id: InteractionId) -> Result<ImportProgress> {
    match import(tx, id).await?.filter(|import| import.confirmed_at.is_some()) {
        None => return Ok(ImportProgress::Cancelled),
        Some(import) if import.is_finished => return Ok(ImportProgress::Finished),
        Some(_) if tx.settings.is_resetting => return Ok(ImportProgress::AwaitsReset),
        Some(_) => {}
    }
    let text = "SELECT import, confirmed_at, paid_up_to FROM imports
                WHERE server = $1 AND confirmed_at IS NOT NULL AND paid_up_to IS NOT NULL
                ORDER BY confirmed_at, import LIMIT 1";
    let oldest = tx.one(sql!(text, tx.server)).await?;
    let progress = take_import_step(tx, &oldest).await?;
    Ok(if oldest.get::<InteractionId>("import")? == id { progress } else { ImportProgress::Queued })
}

async fn take_import_step(tx: &mut Tx, import: &SqlRow) -> Result<ImportProgress> {
    let id = import.get("import")?;
    let take_batch = "DELETE FROM import_batches WHERE server = $1 AND import = $2
                      AND batch = (SELECT MIN(batch) FROM import_batches WHERE server = $1 AND import = $2)
                      RETURNING batch, balances";
    match tx.returning_all(sql!(take_batch, tx.server, id)).await?.pop() {
        Some(batch) => set_aside(tx, id, &batch, import.get::<Timestamp>("confirmed_at")? + KEPT_FOR).await,
        None => pay_members_after(tx, id, import.get("paid_up_to")?).await,
    }
}

async fn set_aside(
    tx: &mut Tx,
    id: InteractionId,
    batch: &SqlRow,
    expires: Timestamp,
) -> Result<ImportProgress> {
    let server = tx.server;
    let Json(balances) = batch.get::<Json<Vec<(String, i64)>>>("balances")?;
    let rows: Vec<_> =
        balances.iter().map(|(digest, coins)| row![server, *digest, id, *coins, expires]).collect();
    tx.queue(Query::insert_all("waiting_coins (server, digest, import, coins, expires)", &rows, ""));
    // Forgetting a member does not change the batches, so their balance is deleted here.
    let text = "DELETE FROM waiting_coins WHERE server = $1 AND import = $2
                AND digest IN (SELECT digest FROM forgotten WHERE server = $1 AND expires > $3)";
    tx.queue([sql!(text, server, id, tx.now)]);
    Ok(ImportProgress::SetAside { up_to: batch.get::<usize>("batch")? * BATCH + balances.len() })
}

/// Pays the next members after `after`. Anyone who has no wallet yet is paid when theirs opens.
async fn pay_members_after(tx: &mut Tx, id: InteractionId, after: MemberKey) -> Result<ImportProgress> {
    let text = "SELECT member, user_id FROM members WHERE server = $1 AND member > $2 AND user_id IS NOT NULL
                ORDER BY member LIMIT $3";
    let mut owners = Vec::new();
    for row in tx.all(sql!(text, tx.server, after, PAID_AT_ONCE)).await? {
        let member = row.get("member")?;
        owners.push((row.get("user_id")?, member));
    }
    let last = owners.last().map(|&(_, member)| member);
    let text = "UPDATE imports SET paid_up_to = $3 WHERE server = $1 AND import = $2";
    tx.queue([sql!(text, tx.server, id, last)]);
    let Some(last) = last else { return Ok(ImportProgress::Finished) };
    tx.load_accounts(owners.iter().map(|&(_, member)| member)).await?;
    pay_waiting_coins(tx, &owners).await?;
    Ok(ImportProgress::Paid { up_to: last.0 as usize, of: tx.last_member().await?.0 as usize })
}

/// Whether a confirmed import has coins for the user that have not reached a wallet.
pub async fn awaits_imported_coins(tx: &mut Tx, user: UserId) -> Result<bool> {
    Ok(!waiting_balances_of(tx, user).await?.is_empty() || !batches_with(tx, user).await?.is_empty())
}

/// Discards the coins on their way to the member. They count as imported, so a later export brings only its rise.
pub async fn withhold_imported_coins(tx: &mut Tx, member: MemberKey) -> Result<()> {
    let Some(user) = tx.account(member).await?.member.user else { return Ok(()) };
    let owner = digest(tx.server, user);
    let mut taken = Vec::new();
    for batch in batches_with(tx, user).await? {
        let Json(mut balances) = batch.get::<Json<Vec<(String, i64)>>>("balances")?;
        let adds = batch.get("adds")?;
        let theirs = balances.extract_if(.., |(digest, _)| *digest == owner);
        taken.extend(theirs.map(|(_, coins)| WaitingBalance { coins, adds }));
        let text = "UPDATE import_batches SET balances = $4 WHERE server = $1 AND import = $2 AND batch = $3";
        let import: InteractionId = batch.get("import")?;
        tx.queue([sql!(text, tx.server, import, batch.get::<i64>("batch")?, Json(balances))]);
    }
    withhold_waiting_coins(tx, user, member, taken).await
}

/// The batches of confirmed imports that have a balance for the user, oldest first.
async fn batches_with(tx: &mut Tx, user: UserId) -> Result<Vec<SqlRow>> {
    let text = "SELECT b.import, batch, balances, adds FROM imports i
                JOIN import_batches b ON b.server = i.server AND b.import = i.import
                WHERE i.server = $1 AND confirmed_at IS NOT NULL AND balances LIKE $2
                ORDER BY confirmed_at, b.import";
    tx.all(sql!(text, tx.server, format!("%{}%", digest(tx.server, user)))).await
}

async fn pay_new_member(tx: &mut Tx, user: UserId, member: MemberKey) -> Result<()> {
    if tx.may_have_rows(&HAS_WAITING_COINS, user) {
        pay_waiting_coins(tx, &[(user, member)]).await?;
    }
    Ok(())
}

pub async fn forget(tx: &mut Tx, member: MemberKey) -> Result<()> {
    let Some(user) = tx.account(member).await?.member.user else { return Ok(()) };
    tx.queue([
        sql!(
            "DELETE FROM waiting_coins WHERE server = $1 AND digest = $2",
            tx.server,
            digest(tx.server, user)
        ),
        sql!("DELETE FROM imported_totals WHERE server = $1 AND member = $2", tx.server, member),
    ]);
    Ok(())
}

pub fn delete_all(tx: &mut Tx) {
    let server = tx.server;
    let delete = |table| sql!(format!("DELETE FROM {table} WHERE server = $1"), server);
    tx.queue(["imported_totals", "waiting_coins", "import_batches", "imports"].map(delete));
}

/// What imports add to the audit, an export, a move and an erasure.
pub fn storage() -> Storage {
    let invariants = vec![
        Invariant::new(
            "imports have paid no member more than their imported total",
            "member",
            format!(
                "SELECT t.server, t.member AS id FROM imported_totals t
                 JOIN ledger l ON l.server = t.server AND l.member = t.member AND entry > since_entry
                 WHERE reason = '{}' AND coins < {TOP} GROUP BY t.server, t.member, coins HAVING SUM(amount) > coins",
                IMPORTED
            ),
        ),
        Invariant::new(
            "a forgotten member has no imported total",
            "member",
            "SELECT t.server, t.member AS id FROM imported_totals t
             JOIN members m ON m.server = t.server AND m.member = t.member WHERE user_id IS NULL",
        ),
        Invariant::new(
            "no import has moved coins in a server whose reset is under way",
            "import",
            "SELECT i.server, import AS id FROM imports i JOIN servers s ON s.server = i.server AND is_resetting = 1
                 WHERE paid_up_to IS NULL OR paid_up_to > 0
                    OR EXISTS (SELECT 1 FROM waiting_coins w WHERE w.server = i.server AND w.import = i.import)",
        ),
        Invariant::new(
            "all waiting coins come from a confirmed import",
            "import",
            "SELECT DISTINCT w.server, w.import AS id FROM waiting_coins w
             LEFT JOIN imports i ON i.server = w.server AND i.import = w.import WHERE confirmed_at IS NULL",
        ),
        Invariant::new(
            "every unfinished import has its job",
            "import",
            "SELECT i.server, import AS id FROM imports i
             LEFT JOIN jobs j ON j.server = i.server AND name = 'import:' || import
             WHERE paid_up_to IS NOT NULL AND name IS NULL",
        ),
    ];
    // The totals are not in `member_tables`, because a member's reset must keep them.
    Storage {
        server_tables: vec!["imports", "import_batches", "waiting_coins", "imported_totals"],
        expiring: vec![("waiting_coins", "server, digest, import")],
        caller_checks: vec![HAS_WAITING_COINS],
        new_member_hooks: vec![|tx, user, member| Box::pin(pay_new_member(tx, user, member))],
        invariants,
        exports: vec![(
            "imported_total",
            "SELECT coins FROM imported_totals WHERE server = $1 AND member = $2",
        )],
        ..Storage::default()
    }
}

fn read_import(row: &SqlRow) -> Result<StoredImport> {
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
