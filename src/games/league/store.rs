//! Members' days in the league, the reports of attacks on them, and the last champion.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::rules::Leaguer;
use crate::rules::ids::{GameId, MemberKey};
use crate::rules::member::Member;
use crate::rules::tags::LeaderboardName;
use crate::sql;
use crate::store::sql::Json;
use crate::store::{Invariant, MemberTable, Result, ServerSetting, Storage, Tx, member};

pub const LEAGUE: LeaderboardName = LeaderboardName::new("league");
const REPORTS_KEPT: SignedDuration = SignedDuration::from_hours(3 * 24);
const REPORTS_SHOWN: usize = 3;

/// The newest week whose champion has been named.
#[derive(Default, Serialize, Deserialize)]
pub struct LastWeek {
    pub week: i64,
    /// The champion, with their wins.
    pub champion: Option<(MemberKey, i64)>,
}

impl ServerSetting for LastWeek {
    const NAME: &'static str = "league";
}

/// An attack on a member's gladiator.
pub struct Report {
    pub game: GameId,
    pub attacker: Member,
    pub was_beaten: bool,
    pub is_answered: bool,
}

impl Report {
    pub fn can_be_avenged(&self) -> bool {
        self.was_beaten && !self.is_answered && self.attacker.user.is_some()
    }
}

pub async fn load(tx: &mut Tx, member: MemberKey) -> Result<Leaguer> {
    let text = "SELECT state FROM league_members WHERE server = $1 AND member = $2";
    let row = tx.first(sql!(text, tx.server, member)).await?;
    row.map_or(Ok(Leaguer::default()), |row| Ok(row.get::<Json<_>>("state")?.0))
}

pub fn save(tx: &mut Tx, member: MemberKey, leaguer: &Leaguer) {
    let text = "INSERT INTO league_members (server, member, state) VALUES ($1, $2, $3)
                ON CONFLICT (server, member) DO UPDATE SET state = $3";
    tx.queue([sql!(text, tx.server, member, Json(leaguer.clone()))]);
}

/// Tells a defender of an attack, unless they have been reset or forgotten since it began.
pub fn report(tx: &mut Tx, defender: MemberKey, game: GameId, attacker: MemberKey, was_beaten: bool) {
    let text = "INSERT INTO league_reports (server, member, game, attacker, was_beaten, is_answered, expires)
                SELECT server, member, $3, $4, $5, 0, $6 FROM careers WHERE server = $1 AND member = $2";
    tx.queue([sql!(text, tx.server, defender, game, attacker, was_beaten, tx.now + REPORTS_KEPT)]);
}

/// The newest attacks on a member's gladiator.
pub async fn reports(tx: &mut Tx, defender: MemberKey) -> Result<Vec<Report>> {
    let text = "SELECT game, was_beaten, is_answered, m.member, user_id, name, avatar
                FROM league_reports r JOIN members m ON m.server = r.server AND m.member = attacker
                WHERE r.server = $1 AND r.member = $2 AND expires > $3 ORDER BY game DESC LIMIT $4";
    let mut reports = Vec::new();
    for row in tx.all(sql!(text, tx.server, defender, tx.now, REPORTS_SHOWN)).await? {
        if let Some(attacker) = member(&row)? {
            let (game, was_beaten, is_answered) =
                (row.get("game")?, row.get("was_beaten")?, row.get("is_answered")?);
            reports.push(Report { game, attacker, was_beaten, is_answered });
        }
    }
    Ok(reports)
}

pub fn mark_answered(tx: &mut Tx, defender: MemberKey, game: GameId) {
    let text = "UPDATE league_reports SET is_answered = 1 WHERE server = $1 AND member = $2 AND game = $3";
    tx.queue([sql!(text, tx.server, defender, game)]);
}

pub fn storage() -> Storage {
    Storage {
        member_tables: vec![
            MemberTable::new("league_members").exported_as("league", "state"),
            MemberTable::new("league_reports")
                .exported_as("attacks_on_you", "game, attacker, was_beaten, is_answered"),
        ],
        expiring: vec![("league_reports", "server, member, game")],
        invariants: vec![
            Invariant::new(
                "every league fight has paid once at most",
                "game",
                "SELECT server, game AS id FROM ledger WHERE reason = 'league' GROUP BY server, game HAVING COUNT(*) > 1",
            ),
            Invariant::new(
                "every open league fight has a job that ends it",
                "member",
                "SELECT f.server, member AS id FROM fights f
                 LEFT JOIN jobs j ON j.server = f.server AND j.name = 'league-midnight:' || member
                 WHERE kind = 'league' AND is_open = 1 AND j.name IS NULL",
            ),
            Invariant::new(
                "every week of the league that has a table has a job that names its champion",
                "member",
                "SELECT s.server, member AS id FROM standings s
                 LEFT JOIN jobs j ON j.server = s.server AND j.name = 'league-week:' || (season - 1000000000)
                 WHERE board = 'league' AND j.name IS NULL",
            ),
        ],
        ..Storage::default()
    }
}
