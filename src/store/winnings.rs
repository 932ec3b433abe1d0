//! What members have won from each other: in all, and today.

use super::account::member;
use super::error::Result;
use super::sql::Query;
use super::tx::Tx;
use crate::rules::calendar::Day;
use crate::rules::ids::MemberKey;
use crate::rules::member::Member;
use crate::rules::stakes::GAMES_A_DAY;
use crate::rules::winnings::pair_off;
use crate::{row, sql};

/// What a member has won from one other member. The coins and the rating are net of what was lost to them.
pub struct Winnings {
    pub other: Member,
    pub coins: i64,
    pub rating: i64,
    /// How often the other was beaten in a game that moves no rating.
    pub beaten: i64,
}

impl Tx {
    /// Records who won coins from whom, given each member's net change in one game or payment.
    pub fn note_coins_moved(&mut self, changes: &[(MemberKey, i64)]) {
        for (winner, loser, coins) in pair_off(changes) {
            self.add_winnings(winner, loser, coins, 0);
        }
    }

    /// Counts a gain from other members towards the day's limit.
    pub async fn count_winnings(&mut self, member: MemberKey, gain: i64) -> Result<()> {
        if gain > 0 && self.settings.policy.winnings_limit() > 0 {
            let midnight = Day::of(self.now, &self.settings.zone).end;
            self.add_to_quota(winnings_quota(member), gain, midnight).await?;
        }
        Ok(())
    }

    /// Notes a win over these rivals in a game that moves no rating. Returns how many of them count, since a pair's
    /// games count only a few times a day.
    pub async fn note_beaten(&mut self, winner: MemberKey, rivals: &[MemberKey]) -> Result<i64> {
        let server = self.server;
        let today = self.settings.today(self.now).number;
        let text =
            "SELECT other FROM winnings WHERE server = $1 AND member = $2 AND met_on = $3 AND meetings >= $4";
        let met_often = self.all(sql!(text, server, winner, today, GAMES_A_DAY)).await?;
        let met_often = met_often.iter().map(|row| row.get("other")).collect::<Result<Vec<MemberKey>>>()?;

        let both_ways = |&rival: &MemberKey| {
            [(winner, rival, 1_i64), (rival, winner, 0)].map(|(member, other, beaten)| {
                row![server, member, other, 0_i64, 0_i64, beaten, today, 1_i64]
            })
        };
        self.queue(Query::insert_all(
            "winnings (server, member, other, coins, rating, beaten, met_on, meetings)",
            &rivals.iter().flat_map(both_ways).collect::<Vec<_>>(),
            "ON CONFLICT (server, member, other) DO UPDATE SET beaten = winnings.beaten + excluded.beaten,
                 meetings = CASE WHEN winnings.met_on = excluded.met_on THEN winnings.meetings + 1 ELSE 1 END,
                 met_on = excluded.met_on",
        ));
        Ok(rivals.iter().filter(|rival| !met_often.contains(rival)).count() as i64)
    }

    pub fn note_ratings_moved(&mut self, changes: &[(MemberKey, i64)]) {
        for (winner, loser, rating) in pair_off(changes) {
            self.add_winnings(winner, loser, 0, rating);
        }
    }

    /// What a member may still win from others today. None where there is no limit.
    pub async fn room_to_win(&mut self, member: MemberKey) -> Result<Option<i64>> {
        Ok(match self.settings.policy.winnings_limit() {
            0 => None,
            limit => Some((limit - self.quota_used(winnings_quota(member)).await?).max(0)),
        })
    }

    /// A member's largest wins from and losses to others. A rating point weighs as much as 20 coins, and a win as 100.
    pub async fn winnings(&mut self, of: MemberKey, count: usize) -> Result<Vec<Winnings>> {
        let text = "SELECT m.member, user_id, name, avatar, d.coins, rating, beaten
                    FROM winnings d JOIN members m ON m.server = d.server AND m.member = d.other
                    WHERE d.server = $1 AND d.member = $2 AND (d.coins <> 0 OR rating <> 0 OR beaten > 0)
                    ORDER BY ABS(d.coins) + 20 * ABS(rating) + 100 * beaten DESC, other LIMIT $3";
        let mut winnings = Vec::new();
        for row in self.all(sql!(text, self.server, of, count)).await? {
            if let Some(other) = member(&row)? {
                winnings.push(Winnings {
                    other,
                    coins: row.get("coins")?,
                    rating: row.get("rating")?,
                    beaten: row.get("beaten")?,
                });
            }
        }
        Ok(winnings)
    }

    fn add_winnings(&mut self, winner: MemberKey, loser: MemberKey, coins: i64, rating: i64) {
        let text = "INSERT INTO winnings (server, member, other, coins, rating)
                    VALUES ($1, $2, $3, $4, $5), ($1, $3, $2, $6, $7)
                    ON CONFLICT (server, member, other) DO UPDATE SET
                        coins = winnings.coins + excluded.coins, rating = winnings.rating + excluded.rating";
        self.queue([sql!(text, self.server, winner, loser, coins, rating, -coins, -rating)]);
    }
}

fn winnings_quota(member: MemberKey) -> String {
    format!("winnings {member}")
}
