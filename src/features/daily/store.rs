//! The members who want a reminder.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::rules::ids::{ChannelId, MemberKey};
use crate::sql;
use crate::store::sql::Json;
use crate::store::{Invariant, MemberTable, Result, Storage, Tx};

#[derive(Clone, Serialize, Deserialize)]
pub struct Reminder {
    /// The channel in which the member asked for it.
    pub channel: ChannelId,
    /// Discord's code for the member's language.
    pub language: String,
    /// The member's channel for direct messages, once it has been opened.
    pub direct_channel: Option<ChannelId>,
    pub last_sent: Option<Timestamp>,
    /// How many have been sent since the member's last gift.
    pub unanswered: i64,
}

pub async fn load(tx: &mut Tx, member: MemberKey) -> Result<Option<Reminder>> {
    let row = tx
        .first(sql!("SELECT state FROM reminders WHERE server = $1 AND member = $2", tx.server, member))
        .await?;
    row.map(|row| Ok(row.get::<Json<_>>("state")?.0)).transpose()
}

pub fn save(tx: &mut Tx, member: MemberKey, reminder: Reminder) {
    let text = "INSERT INTO reminders (server, member, state) VALUES ($1, $2, $3)
                ON CONFLICT (server, member) DO UPDATE SET state = $3";
    tx.queue([sql!(text, tx.server, member, Json(reminder))]);
}

pub fn remove(tx: &mut Tx, member: MemberKey) {
    tx.queue([sql!("DELETE FROM reminders WHERE server = $1 AND member = $2", tx.server, member)]);
}

pub fn storage() -> Storage {
    Storage {
        member_tables: vec![MemberTable::new("reminders").exported_as("reminder", "state")],
        invariants: vec![Invariant::new(
            "every reminder has a job that sends it",
            "member",
            "SELECT r.server, member AS id FROM reminders r
             LEFT JOIN jobs j ON j.server = r.server AND j.name = 'remind:' || member WHERE j.name IS NULL",
        )],
        ..Storage::default()
    }
}
