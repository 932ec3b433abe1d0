//! Taking members back to where a newcomer starts.

use std::ops::RangeInclusive;

use strum::IntoEnumIterator;

use super::band::band;
use super::error::Result;
use super::storage::Storage;
use super::tx::Tx;
use crate::rules::ids::MemberKey;
use crate::rules::tags::Reason;
use crate::rules::wallet::{Item, Wallet};
use crate::sql;

impl Tx {
    /// Resets wallets on the ledger, and deletes what the members have won.
    /// It works in SQL alone, since a server's worth of accounts would be too slow one by one.
    pub async fn reset(&mut self, members: &RangeInclusive<MemberKey>, storage: &Storage) -> Result<()> {
        self.write_accounts();
        self.accounts = Default::default();
        let server = self.server;
        let first = *members.start();
        let last = *members.end();
        let now = self.now;
        let these = "server = $1 AND member BETWEEN $2 AND $3";
        let welcome = Wallet::welcome();
        let change = format!(
            "SELECT CAST(COALESCE(SUM($4 - coins), 0) AS BIGINT) AS change FROM members WHERE {these} AND user_id IS NOT NULL"
        );
        let change = self.one(sql!(change, server, first, last, welcome.coins)).await?.get("change")?;
        self.add_coins_moved(&Reason::RESET, change);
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
        for table in
            ["keepsakes", "standings", "results", "records"].into_iter().chain(storage.member_table_names())
        {
            self.queue([sql!(format!("DELETE FROM {table} WHERE {these}"), server, first, last)]);
        }
        Ok(())
    }
}
