//! The invariants of the stored data.

use futures_util::TryStreamExt;

use super::database::{Backend, Store};
use super::error::Result;
use super::jobs::StoredJob;
use super::sql::Json;
use super::storage::Invariant;
use super::tx::Tx;
use crate::rules::ids::ServerId;
use crate::rules::proof::Proof;
use crate::rules::table::Table;
use crate::sql;

const EXAMPLES: usize = 3;

/// One invariant, and the first few things that break it.
#[derive(Clone, Debug)]
pub struct Finding {
    pub invariant: &'static str,
    pub breaches: Vec<String>,
}

/// What the audit can learn only from the games and features.
pub trait Auditor: Sync {
    fn invariants(&self) -> &[Invariant];
    fn can_read_table(&self, table: &Table) -> bool;
    fn can_read_job(&self, job: StoredJob) -> bool;
    fn accepts_proof(&self, proof: &Proof) -> bool;
}

/// The invariants of the shared SQL tables, as the description, subject and query of an [`Invariant`].
const INVARIANTS: &[(&str, &str, &str)] = &[
    (
        "every balance is the sum of its ledger rows",
        "member",
        "SELECT m.server, m.member AS id FROM members m
         LEFT JOIN ledger l ON l.server = m.server AND l.member = m.member
         GROUP BY m.server, m.member, coins, lives, keys, shields, entries
         HAVING coins <> SUM(CASE WHEN item = 'coins' THEN amount ELSE 0 END)
             OR lives <> SUM(CASE WHEN item = 'lives' THEN amount ELSE 0 END)
             OR keys <> SUM(CASE WHEN item = 'keys' THEN amount ELSE 0 END)
             OR shields <> SUM(CASE WHEN item = 'shields' THEN amount ELSE 0 END)
             OR entries <> COUNT(entry) OR entries <> COALESCE(MAX(entry), 0)",
    ),
    (
        "every keepsake is the sum of its ledger rows",
        "member",
        "SELECT server, member AS id FROM (
             SELECT server, member, keepsake AS name, amount FROM ledger WHERE item = 'keepsake'
             UNION ALL SELECT server, member, name, -amount FROM keepsakes) both_sides
         GROUP BY server, member, name HAVING SUM(amount) <> 0",
    ),
    (
        "every staked coin is held at its table, refunded or won",
        "game",
        "SELECT server, game AS id FROM (
             SELECT server, game, amount FROM ledger WHERE reason IN ('stake', 'refund', 'pot')
             UNION ALL SELECT server, game, stake FROM seats WHERE stake > 0) both_sides
         GROUP BY server, game HAVING SUM(amount) <> 0",
    ),
    (
        "no finished game holds a stake, a member or a loadout",
        "game",
        "SELECT t.server, t.game AS id FROM tables t JOIN seats s ON s.server = t.server AND s.game = t.game
         WHERE running = 0 AND (stake > 0 OR active = 1)",
    ),
    (
        "every record is the sum of its results",
        "member",
        "SELECT server, member AS id FROM (
             SELECT server, member, kind, won, 1 AS games FROM results
             UNION ALL SELECT server, member, kind, -wins, -(wins + draws + losses) FROM records) both_sides
         GROUP BY server, member, kind HAVING SUM(won) <> 0 OR SUM(games) <> 0",
    ),
    (
        "the leaderboards' tallies match their entrants",
        "band",
        "SELECT server, band AS id FROM (
             SELECT server, board, season, channel, band, -entrants AS entrants FROM tallies
             UNION ALL SELECT server, board, season, channel, band, 1 FROM standings
             UNION ALL SELECT server, 'coins', 0, 0, band, 1 FROM members WHERE user_id IS NOT NULL) both_sides
         GROUP BY server, board, season, channel, band HAVING SUM(entrants) <> 0",
    ),
    (
        "no member keeps coins from a game in which their stake was reset",
        "member",
        "SELECT server, member AS id FROM ledger WHERE reason IN ('refund', 'pot', 'fee', 'cut', 'void')
         GROUP BY server, member, game
         HAVING SUM(CASE WHEN reason = 'void' THEN 1 ELSE 0 END) > 0 AND SUM(amount) <> 0",
    ),
    (
        "a forgotten member has no name, balance, place or seat",
        "member",
        "SELECT server, member AS id FROM members m WHERE user_id IS NULL AND (
             name <> '' OR coins + lives + keys + shields > 0
             OR EXISTS (SELECT 1 FROM standings s WHERE s.server = m.server AND s.member = m.member)
             OR EXISTS (SELECT 1 FROM seats s WHERE s.server = m.server AND s.member = m.member AND active = 1))",
    ),
];

impl Store {
    /// Checks every invariant, as of one instant. It works while the bot runs.
    pub async fn audit(&self, auditor: &dyn Auditor) -> Result<Vec<Finding>> {
        let mut tx = self.snapshot().await?;
        let mut findings = Vec::new();
        if let Backend::Sqlite { .. } = self.backend {
            findings.push(Finding { invariant: "the file is intact", breaches: tx.damage().await? });
        }
        findings.extend(tx.check_invariants(auditor.invariants()).await?);
        findings.push(Finding {
            invariant: "every game and job can be read",
            breaches: tx.unreadable(auditor).await?,
        });
        findings.push(Finding { invariant: "every proof holds", breaches: tx.false_proofs(auditor).await? });
        Ok(findings)
    }

    /// Checks only the invariants that SQL alone can check, which is far quicker than a full audit.
    pub async fn audit_invariants(&self, auditor: &dyn Auditor) -> Result<Vec<Finding>> {
        self.snapshot().await?.check_invariants(auditor.invariants()).await
    }
}

impl Tx {
    async fn check_invariants(&mut self, more: &[Invariant]) -> Result<Vec<Finding>> {
        let mut findings = Vec::new();
        let more = more.iter().map(|invariant| (invariant.description, invariant.subject, &*invariant.query));
        for (invariant, thing, text) in INVARIANTS.iter().copied().chain(more).collect::<Vec<_>>() {
            let mut breaches = Vec::new();
            for row in self.all(sql!(format!("{text} LIMIT {EXAMPLES}"))).await? {
                breaches.push(format!(
                    "{thing} {} of server {}",
                    row.get::<i64>("id")?,
                    row.get::<ServerId>("server")?
                ));
            }
            findings.push(Finding { invariant, breaches });
        }
        Ok(findings)
    }

    async fn damage(&mut self) -> Result<Vec<String>> {
        let mut damage = Vec::new();
        for row in self.all(sql!("PRAGMA integrity_check(3)")).await? {
            damage.extend(Some(row.get::<String>("integrity_check")?).filter(|verdict| verdict != "ok"));
        }
        for row in self.all(sql!("SELECT DISTINCT \"table\" AS name FROM pragma_foreign_key_check")).await? {
            damage.push(format!("a row of {} refers to nothing", row.get::<String>("name")?));
        }
        Ok(damage)
    }

    async fn unreadable(&mut self, auditor: &dyn Auditor) -> Result<Vec<String>> {
        let mut unreadable = Vec::new();
        for row in self.all(sql!("SELECT server, game FROM tables WHERE running = 1")).await? {
            let game = row.get("game")?;
            self.server = row.get("server")?;
            if !matches!(self.table(game).await, Ok(Some(table)) if auditor.can_read_table(&table)) {
                unreadable.push(format!("game {game} of server {}", self.server));
            }
        }
        for row in self.all(sql!("SELECT server, name, job FROM jobs")).await? {
            if !StoredJob::of(&row).is_ok_and(|job| auditor.can_read_job(job)) {
                unreadable.push(format!(
                    "job {} of server {}",
                    row.get::<String>("name")?,
                    row.get::<ServerId>("server")?
                ));
            }
        }
        unreadable.truncate(EXAMPLES);
        Ok(unreadable)
    }

    async fn false_proofs(&mut self, auditor: &dyn Auditor) -> Result<Vec<String>> {
        let mut breaches = Vec::new();
        let mut proofs = self.connection()?.stream(sql!("SELECT server, game, proof FROM proofs"));
        while let Some(row) = proofs.try_next().await? {
            if breaches.len() < EXAMPLES
                && !row.get::<Json<Proof>>("proof").is_ok_and(|proof| auditor.accepts_proof(&proof.0))
            {
                breaches.push(format!(
                    "game {} of server {}",
                    row.get::<i64>("game")?,
                    row.get::<ServerId>("server")?
                ));
            }
        }
        Ok(breaches)
    }
}
