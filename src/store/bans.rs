//! Banned members.

use jiff::Timestamp;

use super::account::{digest, member};
use super::error::Result;
use super::sql::SqlRow;
use super::tx::Tx;
use crate::rules::ids::{MemberKey, UserId};
use crate::rules::member::{Ban, Member};
use crate::sql;

impl Tx {
    pub async fn ban_of(&mut self, user: UserId) -> Result<Option<Ban>> {
        let text = "SELECT reason, expires AS banned_until, digest AS ban FROM bans WHERE server = $1 AND digest = $2";
        let row = self.first(sql!(text, self.server, digest(self.server, user))).await?;
        row.map_or(Ok(None), |row| ban(&row, self.now))
    }

    pub async fn is_banned(&mut self, member: &Member) -> Result<bool> {
        Ok(match member.user {
            Some(user) => self.ban_of(user).await?.is_some(),
            None => false,
        })
    }

    /// Each with its member, unless they have been forgotten.
    pub async fn bans(&mut self) -> Result<Vec<(Option<Member>, Ban)>> {
        let text = "SELECT m.member, user_id, name, reason, expires AS banned_until, digest AS ban
                    FROM bans b LEFT JOIN members m ON m.server = b.server AND m.member = b.member
                    WHERE b.server = $1 ORDER BY COALESCE(b.member, 0) DESC, digest";
        let mut bans = Vec::new();
        for row in self.all(sql!(text, self.server)).await? {
            let member = member(&row)?;
            bans.extend(ban(&row, self.now)?.map(|ban| (member, ban)));
        }
        Ok(bans)
    }

    pub fn save_ban(&mut self, user: UserId, member: MemberKey, ban: &Ban) {
        let text = "INSERT INTO bans VALUES ($1, $2, $3, $4, $5)
                    ON CONFLICT (server, digest) DO UPDATE SET member = $3, reason = $4, expires = $5";
        self.queue([sql!(text, self.server, digest(self.server, user), member, ban.reason, ban.until)]);
    }

    pub fn lift_ban(&mut self, user: UserId) {
        let text = "DELETE FROM bans WHERE server = $1 AND digest = $2";
        self.queue([sql!(text, self.server, digest(self.server, user))]);
    }
}

/// None where an outer join found none, or its days are over.
pub(super) fn ban(row: &SqlRow, now: Timestamp) -> Result<Option<Ban>> {
    let ban = Ban { until: row.get("banned_until")?, reason: row.get("reason")? };
    let holds = row.get::<Option<String>>("ban")?.is_some() && ban.until.is_none_or(|until| now < until);
    Ok(holds.then_some(ban))
}
