//! The invariants of the stored data.

use futures_util::TryStreamExt;

use super::sql::{Json, sql};
use super::{Backend, Job, Result, Store, Tx};
use crate::rules::ids::ServerId;
use crate::rules::proof::Proof;

const EXAMPLES: usize = 3;

/// One invariant, and the first few things that break it.
#[derive(Clone, Debug)]
pub struct Finding {
    pub invariant: &'static str,
    pub breaches: Vec<String>,
}

/// Each query gives the `server` and `id` of whatever breaks its invariant; the word says what the id is.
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
        "no finished game holds a stake, a member or a fighter",
        "game",
        "SELECT t.server, t.game AS id FROM tables t JOIN seats s ON s.server = t.server AND s.game = t.game
         WHERE running = 0 AND (stake > 0 OR active = 1)",
    ),
    (
        "every running game has a deadline that a job enforces",
        "game",
        "SELECT t.server, t.game AS id FROM tables t
         LEFT JOIN jobs j ON j.server = t.server AND j.name = 'deadline:' || t.game
         WHERE running = 1 AND (deadline IS NOT NULL OR kind IN ('party', 'payday', 'duel')) AND j.name IS NULL",
    ),
    (
        "every running tournament has a lobby or a match under way",
        "game",
        "SELECT t.server, t.game AS id FROM tables t
         WHERE running = 1 AND deadline IS NULL AND kind LIKE '%-tournament' AND NOT EXISTS (
             SELECT 1 FROM tables m WHERE m.server = t.server AND m.channel = t.channel AND m.running = 1
                AND m.kind || '-tournament' = t.kind AND m.game > t.game)",
    ),
    (
        "every duellist's fighter is alive and their own",
        "game",
        "SELECT s.server, s.game AS id FROM seats s JOIN tables t ON t.server = s.server AND t.game = s.game
         LEFT JOIN fighters f ON f.server = s.server AND f.channel = t.home AND f.fighter = s.fighter AND f.owner = s.member
         WHERE active = 1 AND s.member IS NOT NULL AND s.fighter IS NOT NULL AND f.fighter IS NULL",
    ),
    (
        "every awaited verdict has its day's limit",
        "fighter",
        "SELECT f.server, fighter AS id FROM fighters f
         LEFT JOIN jobs j ON j.server = f.server AND j.name = 'mercy:' || channel || ':' || fighter
         WHERE condemned IS NOT NULL AND j.name IS NULL",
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
    pub async fn audit(&self) -> Result<Vec<Finding>> {
        let mut tx = self.snapshot().await?;
        let mut findings = Vec::new();
        if let Backend::Sqlite { .. } = self.backend {
            findings.push(Finding { invariant: "the file is intact", breaches: tx.damage().await? });
        }
        findings.extend(tx.check_books().await?);
        findings
            .push(Finding { invariant: "every game and job can be read", breaches: tx.unreadable().await? });
        findings.push(Finding { invariant: "every proof holds", breaches: tx.false_proofs().await? });
        Ok(findings)
    }

    /// Only the invariants that SQL alone can check, which is far quicker.
    pub async fn audit_books(&self) -> Result<Vec<Finding>> {
        self.snapshot().await?.check_books().await
    }
}

impl Tx {
    async fn check_books(&mut self) -> Result<Vec<Finding>> {
        let mut findings = Vec::new();
        for &(invariant, thing, text) in INVARIANTS {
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

    async fn unreadable(&mut self) -> Result<Vec<String>> {
        let mut unreadable = Vec::new();
        for row in self.all(sql!("SELECT server, game FROM tables WHERE running = 1")).await? {
            let game = row.get("game")?;
            self.server = row.get("server")?;
            if self.table(game).await.is_err() {
                unreadable.push(format!("game {game} of server {}", self.server));
            }
        }
        for row in self.all(sql!("SELECT server, name, job FROM jobs")).await? {
            if row.get::<Json<Job>>("job").is_err() {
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

    async fn false_proofs(&mut self) -> Result<Vec<String>> {
        let mut breaches = Vec::new();
        let mut proofs = self.connection()?.stream(sql!("SELECT server, game, proof FROM proofs"));
        while let Some(row) = proofs.try_next().await? {
            if breaches.len() < EXAMPLES
                && !row.get::<Json<Proof>>("proof").is_ok_and(|proof| proof.0.check().is_ok())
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
