//! Careers, Caesar's rules for them, and the road's leaderboard.

pub mod fights;

use super::rules::{Career, CareerRules};
use crate::rules::ids::MemberKey;
use crate::rules::leaderboard::Period;
use crate::rules::tags::LeaderboardName;
use crate::sql;
use crate::store::sql::Json;
use crate::store::{Invariant, MemberTable, Result, ServerSetting, Storage, Tx};

pub const ROAD: LeaderboardName = LeaderboardName::new("road");

impl ServerSetting for CareerRules {
    const NAME: &'static str = "career";
}

/// A member's career, with its number in the server.
pub async fn load(tx: &mut Tx, member: MemberKey) -> Result<Option<(i64, Career)>> {
    let text = "SELECT number, state FROM careers WHERE server = $1 AND member = $2";
    let row = tx.first(sql!(text, tx.server, member)).await?;
    row.map(|row| Ok((row.get("number")?, row.get::<Json<Career>>("state")?.0))).transpose()
}

pub async fn new_number(tx: &mut Tx) -> Result<i64> {
    tx.next_number("career").await
}

pub async fn last_number(tx: &mut Tx) -> Result<i64> {
    let text = "SELECT COALESCE(MAX(number), 0) AS number FROM careers WHERE server = $1";
    tx.one(sql!(text, tx.server)).await?.get("number")
}

/// The members who have a gladiator, in the order of their careers' numbers from `first` on.
pub async fn gladiators_from(tx: &mut Tx, first: i64, count: usize) -> Result<Vec<MemberKey>> {
    let text = "SELECT member FROM careers c WHERE server = $1 AND number >= $2
                  AND EXISTS (SELECT 1 FROM member_fighters f WHERE f.server = c.server AND f.member = c.member)
                ORDER BY number LIMIT $3";
    tx.all(sql!(text, tx.server, first, count)).await?.iter().map(|row| row.get("member")).collect()
}

pub fn save(tx: &mut Tx, member: MemberKey, number: i64, career: &Career) {
    let text = "INSERT INTO careers (server, member, number, stars, state) VALUES ($1, $2, $3, $4, $5)
                ON CONFLICT (server, member) DO UPDATE SET stars = $4, state = $5";
    tx.queue([sql!(text, tx.server, member, number, career.stars(), Json(career.clone()))]);
}

/// Puts a member's new number of stars on the leaderboard. Of two with as many, whoever got there first is ahead.
pub async fn rank(tx: &mut Tx, member: MemberKey, career: &Career) -> Result<()> {
    let mut standing = tx.standing_for_period(&ROAD, Period::Always.number(0), member).await?;
    standing.score = career.stars() as i64;
    standing.tiebreak = -tx.now.as_millisecond();
    tx.save_standing(&standing);
    Ok(())
}

pub fn storage() -> Storage {
    Storage {
        member_tables: vec![
            MemberTable::new("careers").exported_as("career", "stars, state"),
            // An open fight's state holds the secret of its draws.
            MemberTable::new("fights").exported_as("fights", "kind, game, CASE is_open WHEN 0 THEN state END AS state"),
        ],
        invariants: vec![
            Invariant::new(
                "every career's stars are on the road's leaderboard",
                "member",
                "SELECT server, member AS id FROM (
                     SELECT server, member, stars FROM careers
                     UNION ALL SELECT server, member, -score FROM standings WHERE board = 'road') both_sides
                 GROUP BY server, member HAVING SUM(stars) <> 0",
            ),
            Invariant::new(
                "every bout that has paid has a proof, and has paid once",
                "game",
                "SELECT l.server, l.game AS id FROM ledger l LEFT JOIN proofs p ON p.server = l.server AND p.game = l.game
                 WHERE reason = 'bout' GROUP BY l.server, l.game HAVING COUNT(*) > 1 OR COUNT(p.game) = 0",
            ),
            Invariant::new(
                "a fight's secret is revealed exactly when the fight is over",
                "game",
                "SELECT f.server, f.game AS id FROM fights f LEFT JOIN proofs p ON p.server = f.server AND p.game = f.game
                 WHERE f.game IS NOT NULL AND (is_open = 1) = (p.game IS NOT NULL)",
            ),
        ],
        ..Storage::default()
    }
}
