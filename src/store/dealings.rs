//! What members have won from each other: in all, and today.

use super::account::member;
use super::error::Result;
use super::tx::Tx;
use crate::rules::calendar::Day;
use crate::rules::dealings::pair_off;
use crate::rules::ids::MemberKey;
use crate::rules::member::Member;
use crate::sql;

/// Each figure is net of what was lost to them.
pub struct Dealing {
    pub other: Member,
    pub coins: i64,
    pub rating: i64,
}

impl Tx {
    /// Of one game or payment. Gains count towards the day's limit.
    pub async fn note_coins_moved(&mut self, changes: &[(MemberKey, i64)]) -> Result<()> {
        for (winner, loser, coins) in pair_off(changes) {
            self.add_dealing(winner, loser, coins, 0);
        }
        if self.settings.policy.winnings_limit > 0 {
            let midnight = Day::of(self.now, &self.settings.zone).end;
            for &(member, gain) in changes.iter().filter(|(_, change)| *change > 0) {
                self.add_to_quota(winnings_quota(member), gain, midnight).await?;
            }
        }
        Ok(())
    }

    pub fn note_ratings_moved(&mut self, changes: &[(MemberKey, i64)]) {
        for (winner, loser, rating) in pair_off(changes) {
            self.add_dealing(winner, loser, 0, rating);
        }
    }

    /// What a member may still win from others today. None where there is no limit.
    pub async fn room_to_win(&mut self, member: MemberKey) -> Result<Option<i64>> {
        Ok(match self.settings.policy.winnings_limit {
            0 => None,
            limit => Some((limit - self.quota_used(winnings_quota(member)).await?).max(0)),
        })
    }

    /// The largest, whichever way they went. A point of rating weighs as much as 20 coins.
    pub async fn dealings(&mut self, of: MemberKey, count: usize) -> Result<Vec<Dealing>> {
        let text = "SELECT m.member, user_id, name, d.coins, rating
                    FROM dealings d JOIN members m ON m.server = d.server AND m.member = d.other
                    WHERE d.server = $1 AND d.member = $2 ORDER BY ABS(d.coins) + 20 * ABS(rating) DESC, other LIMIT $3";
        let mut dealings = Vec::new();
        for row in self.all(sql!(text, self.server, of, count)).await? {
            let (coins, rating) = (row.get("coins")?, row.get("rating")?);
            dealings.extend(member(&row)?.map(|other| Dealing { other, coins, rating }));
        }
        Ok(dealings)
    }

    fn add_dealing(&mut self, winner: MemberKey, loser: MemberKey, coins: i64, rating: i64) {
        let text = "INSERT INTO dealings VALUES ($1, $2, $3, $4, $5), ($1, $3, $2, $6, $7)
                    ON CONFLICT (server, member, other) DO UPDATE SET
                        coins = dealings.coins + excluded.coins, rating = dealings.rating + excluded.rating";
        self.queue([sql!(text, self.server, winner, loser, coins, rating, -coins, -rating)]);
    }
}

fn winnings_quota(member: MemberKey) -> String {
    format!("winnings {member}")
}
