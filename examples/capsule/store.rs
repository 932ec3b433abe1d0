//! The sealed notes. Each query works on both SQLite and PostgreSQL.

use ludus::rules::ids::{InteractionId, MemberKey};
use ludus::sql;
use ludus::store::{MemberTable, Result, Storage, Tx};

const CREATE: &str = "CREATE TABLE capsules (
    server BIGINT NOT NULL,
    member BIGINT NOT NULL,
    seal   BIGINT NOT NULL,
    note   TEXT NOT NULL,
    PRIMARY KEY (server, member)
)";

pub fn storage() -> Storage {
    Storage {
        migrations: vec![("capsules-1", CREATE)],
        member_tables: vec![MemberTable::new("capsules")],
        ..Storage::default()
    }
}

pub async fn note_of(tx: &mut Tx, member: MemberKey) -> Result<Option<String>> {
    let query = sql!("SELECT note FROM capsules WHERE server = $1 AND member = $2", tx.server, member);
    tx.first(query).await?.map(|row| row.get("note")).transpose()
}

pub fn save(tx: &mut Tx, member: MemberKey, seal: InteractionId, note: String) {
    let text = "INSERT INTO capsules (server, member, seal, note) VALUES ($1, $2, $3, $4)";
    tx.queue([sql!(text, tx.server, member, seal, note)]);
}

pub fn delete(tx: &mut Tx, member: MemberKey) {
    tx.queue([sql!("DELETE FROM capsules WHERE server = $1 AND member = $2", tx.server, member)]);
}

/// Returns false if that capsule is no longer there.
pub async fn discard(tx: &mut Tx, member: MemberKey, seal: InteractionId) -> Result<bool> {
    let text = "DELETE FROM capsules WHERE server = $1 AND member = $2 AND seal = $3";
    Ok(tx.run(sql!(text, tx.server, member, seal)).await? == 1)
}
