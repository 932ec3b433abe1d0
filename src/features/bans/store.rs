//! Banned members.

use jiff::Timestamp;

use crate::rules::ids::{MemberKey, UserId};
use crate::rules::member::{Ban, Member};
use crate::sql;
use crate::store::sql::SqlRow;
use crate::store::{CallerCheck, Result, Storage, Tx, digest, member};

pub const HAS_A_BAN: CallerCheck =
    CallerCheck { name: "has_a_ban", select: "COUNT(*) FROM bans WHERE server = $1 AND digest = $4" };

pub async fn ban_of(tx: &mut Tx, user: UserId) -> Result<Option<Ban>> {
    let text = "SELECT reason, expires AS banned_until FROM bans WHERE server = $1 AND digest = $2";
    let row = tx.first(sql!(text, tx.server, digest(tx.server, user))).await?;
    row.map_or(Ok(None), |row| ban(&row, tx.now))
}

/// The bans in force, each with its member unless they have been forgotten.
pub async fn bans(tx: &mut Tx) -> Result<Vec<(Option<Member>, Ban)>> {
    let text = "SELECT m.member, user_id, name, avatar, reason, expires AS banned_until
                FROM bans b LEFT JOIN members m ON m.server = b.server AND m.member = b.member
                WHERE b.server = $1 ORDER BY COALESCE(b.member, 0) DESC, digest";
    let mut bans = Vec::new();
    for row in tx.all(sql!(text, tx.server)).await? {
        let member = member(&row)?;
        bans.extend(ban(&row, tx.now)?.map(|ban| (member, ban)));
    }
    Ok(bans)
}

pub fn save_ban(tx: &mut Tx, user: UserId, member: MemberKey, ban: &Ban) {
    let text = "INSERT INTO bans (server, digest, member, reason, expires) VALUES ($1, $2, $3, $4, $5)
                ON CONFLICT (server, digest) DO UPDATE SET member = $3, reason = $4, expires = $5";
    tx.queue([sql!(text, tx.server, digest(tx.server, user), member, ban.reason, ban.until)]);
}

pub fn lift_ban(tx: &mut Tx, user: UserId) {
    let text = "DELETE FROM bans WHERE server = $1 AND digest = $2";
    tx.queue([sql!(text, tx.server, digest(tx.server, user))]);
}

/// Reads a ban from its row. None if it has expired.
fn ban(row: &SqlRow, now: Timestamp) -> Result<Option<Ban>> {
    let ban = Ban { until: row.get("banned_until")?, reason: row.get("reason")? };
    let holds = ban.until.is_none_or(|until| now < until);
    Ok(holds.then_some(ban))
}

/// A forgotten member's ban stays in force under their digest, but no longer says who or why.
pub fn anonymise(tx: &mut Tx, member: MemberKey) {
    let text = "UPDATE bans SET member = NULL, reason = NULL WHERE server = $1 AND member = $2";
    tx.queue([sql!(text, tx.server, member)]);
}

pub fn storage() -> Storage {
    Storage {
        server_tables: vec!["bans"],
        expiring: vec![("bans", "server, digest")],
        exports: vec![("ban", "SELECT reason, expires AS until FROM bans WHERE server = $1 AND member = $2")],
        ..Storage::default()
    }
}
