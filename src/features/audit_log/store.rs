//! The audit log's entries. Only their age deletes them.

use jiff::{SignedDuration, Timestamp};

use crate::rules::audit_entry::AuditEntry;
use crate::rules::ids::{MemberKey, UserId};
use crate::rules::member::Member;
use crate::sql;
use crate::store::sql::{Json, SqlRow};
use crate::store::{Invariant, Result, Storage, Tx, member};

pub const KEPT: SignedDuration = SignedDuration::from_hours(90 * 24);
/// Query fragment for the unexpired entries by or about user `$2`, or for all of them if `$2` is null.
const ENTRIES: &str = "FROM log_entries e LEFT JOIN members m ON m.server = e.server AND m.member = subject
                       WHERE e.server = $1 AND ($2 IS NULL OR $2 IN (manager, user_id)) AND expires > $3";

pub struct LogEntry {
    pub audit_entry: AuditEntry,
    pub subject: Option<Member>,
    pub at: Timestamp,
}

/// Stores an entry and returns its number.
pub async fn add(tx: &mut Tx, audit_entry: &AuditEntry) -> Result<i64> {
    let entry = tx.next_number("entry").await?;
    let text = "INSERT INTO log_entries (server, entry, manager, subject, channel, audit_entry, at, expires)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
    tx.queue([sql!(
        text,
        tx.server,
        entry,
        audit_entry.manager,
        audit_entry.subject,
        audit_entry.channel,
        Json(audit_entry.clone()),
        tx.now,
        tx.now + KEPT
    )]);
    Ok(entry)
}

pub async fn count(tx: &mut Tx, of: Option<UserId>) -> Result<usize> {
    tx.one(sql!(format!("SELECT COUNT(*) AS count {ENTRIES}"), tx.server, of, tx.now)).await?.get("count")
}

pub async fn newest(tx: &mut Tx, of: Option<UserId>, skip: usize, count: usize) -> Result<Vec<LogEntry>> {
    let text =
        format!("SELECT e.*, member, user_id, name, avatar {ENTRIES} ORDER BY entry DESC LIMIT $4 OFFSET $5");
    tx.all(sql!(text, tx.server, of, tx.now, count, skip)).await?.iter().map(read).collect()
}

pub async fn entry(tx: &mut Tx, number: i64) -> Result<Option<LogEntry>> {
    let text = format!("SELECT e.*, member, user_id, name, avatar {ENTRIES} AND entry = $4");
    tx.first(sql!(text, tx.server, None::<UserId>, tx.now, number)).await?.as_ref().map(read).transpose()
}

/// Erases the ban reasons in the entries about a forgotten member, since a reason can say anything about them.
pub async fn erase_reasons(tx: &mut Tx, subject: MemberKey) -> Result<()> {
    let text = "SELECT entry, audit_entry FROM log_entries WHERE server = $1 AND subject = $2";
    for row in tx.all(sql!(text, tx.server, subject)).await? {
        let Json(mut audit_entry) = row.get::<Json<AuditEntry>>("audit_entry")?;
        if audit_entry.details.extract_if(.., |detail| detail.name == "reason").count() > 0 {
            let text = "UPDATE log_entries SET audit_entry = $3 WHERE server = $1 AND entry = $2";
            tx.queue([sql!(text, tx.server, row.get::<i64>("entry")?, Json(audit_entry))]);
        }
    }
    Ok(())
}

fn read(row: &SqlRow) -> Result<LogEntry> {
    let audit_entry = AuditEntry {
        manager: row.get("manager")?,
        channel: row.get("channel")?,
        ..row.get::<Json<AuditEntry>>("audit_entry")?.0
    };
    Ok(LogEntry { audit_entry, subject: member(row)?, at: row.get("at")? })
}

pub fn storage() -> Storage {
    let own = "SELECT audit_entry AS act, at FROM log_entries WHERE server = $1
                   AND (subject = $2 OR manager = (SELECT user_id FROM members WHERE server = $1 AND member = $2))
               ORDER BY entry DESC";
    let no_reason = Invariant {
description: "the log keeps no reason for a forgotten member's ban",
subject: "entry",
query: r#"SELECT e.server, entry AS id FROM log_entries e JOIN members m ON m.server = e.server AND m.member = subject
                  WHERE user_id IS NULL AND audit_entry LIKE '%{"name":"reason"%'"#.to_owned(),
};
    Storage {
        invariants: vec![no_reason],
        server_tables: vec!["log_entries"],
        expiring: vec![("log_entries", "server, entry")],
        exports: vec![("managers_log", own)],
        ..Storage::default()
    }
}
