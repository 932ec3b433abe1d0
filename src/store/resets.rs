//! Taking members back to where a newcomer starts.

use std::ops::RangeInclusive;

use strum::IntoEnumIterator;

use super::band::band;
use super::error::Result;
use super::leaderboards::LoadoutRows;
use super::storage::Storage;
use super::tx::Tx;
use crate::rules::ids::MemberKey;
use crate::rules::tags::Reason;
use crate::rules::wallet::{Item, Wallet};
use crate::sql;

impl Tx {
    pub async fn last_member(&mut self) -> Result<MemberKey> {
        let text = "SELECT COALESCE(MAX(member), 0) AS member FROM members WHERE server = $1";
        self.one(sql!(text, self.server)).await?.get("member")
    }

    pub async fn count_members(&mut self) -> Result<i64> {
        let text = "SELECT COUNT(*) AS count FROM members WHERE server = $1 AND user_id IS NOT NULL";
        self.one(sql!(text, self.server)).await?.get("count")
    }

    /// In SQL alone, since a server's worth of accounts would be too slow one by one.
    pub fn reset(&mut self, members: &RangeInclusive<MemberKey>, storage: &Storage) {
        self.write_accounts();
        self.accounts = Default::default();
        let server = self.server;
        let first = *members.start();
        let last = *members.end();
        let now = self.now;
        let these = "server = $1 AND member BETWEEN $2 AND $3";
        let welcome = Wallet::welcome();
        for item in Item::iter() {
            let differs = format!("{these} AND user_id IS NOT NULL AND {item} <> $4");
            let balance = welcome.of(item);
            let post = format!(
                "INSERT INTO ledger (server, member, entry, item, amount, reason, at)
                 SELECT server, member, entries + 1, '{item}', $4 - {item}, $5, $6 FROM members WHERE {differs}"
            );
            let band = if item == Item::Coins { band(balance).start.to_string() } else { "band".to_owned() };
            let set = format!(
                "UPDATE members SET {item} = $4, band = {band}, entries = entries + 1 WHERE {differs}"
            );
            self.queue([
                sql!(post, server, first, last, balance, Reason::RESET, now),
                sql!(set, server, first, last, balance),
            ]);
        }
        let post_keepsakes = "INSERT INTO ledger (server, member, entry, item, keepsake, amount, reason, at)
             SELECT k.server, k.member, entries + ROW_NUMBER() OVER (PARTITION BY k.member ORDER BY k.name),
                    'keepsake', k.name, -amount, $4, $5
             FROM keepsakes k JOIN members m ON m.server = k.server AND m.member = k.member
             WHERE k.server = $1 AND k.member BETWEEN $2 AND $3";
        let count_them = format!(
            "UPDATE members SET entries = entries
                 + (SELECT COUNT(*) FROM keepsakes k WHERE k.server = $1 AND k.member = members.member) WHERE {these}"
        );
        self.queue([
            sql!(post_keepsakes, server, first, last, Reason::RESET, now),
            sql!(count_them, server, first, last),
        ]);
        for table in ["keepsakes", "standings", "results", "records"].iter().chain(&storage.member_tables) {
            self.queue([sql!(format!("DELETE FROM {table} WHERE {these}"), server, first, last)]);
        }
    }

    /// What a server's reset takes that belongs to no member.
    pub fn reset_ownerless(&mut self, loadouts: impl IntoIterator<Item = LoadoutRows>) {
        let server = self.server;
        self.queue([
            sql!("DELETE FROM freezes WHERE server = $1", server),
            sql!("DELETE FROM standings WHERE server = $1 AND member IS NULL", server),
        ]);
        let delete = |table| sql!(format!("DELETE FROM {table} WHERE server = $1"), server);
        self.queue(["imported_totals", "waiting_coins", "import_batches", "imports"].map(delete));
        let no_wins =
            |rows: LoadoutRows| sql!(format!("UPDATE {} SET wins = 0 WHERE server = $1", rows.table), server);
        self.queue(loadouts.into_iter().map(no_wins));
    }
}
