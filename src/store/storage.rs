//! What games and features keep in SQL tables of their own, so that the audit, an export, a move and an
//! erasure cover it too.

use crate::rules::tags::Reason;

/// Each comes after those that it refers to. The tallies are missing because triggers rebuild them.
const SHARED_TABLES: [&str; 26] = [
    "servers",
    "channels",
    "members",
    "ledger",
    "keepsakes",
    "tables",
    "seats",
    "results",
    "records",
    "proofs",
    "standings",
    "freezes",
    "quotas",
    "forgotten",
    "bans",
    "blocks",
    "dealings",
    "rewards",
    "awards",
    "holdings",
    "imports",
    "import_batches",
    "waiting_coins",
    "jobs",
    "interactions",
    "clocks",
];

#[derive(Default)]
pub struct Storage {
    /// Keyed by `server` and `channel`. Each comes after those that it refers to.
    pub channel_tables: Vec<&'static str>,
    /// Keyed by `server` alone.
    pub server_tables: Vec<&'static str>,
    /// Keyed by `server` and `member`. Their rows go when a member is forgotten or reset.
    pub member_tables: Vec<&'static str>,
    /// Of the tables above, those whose rows go at their `expires`, each with its key.
    pub expiring: Vec<(&'static str, &'static str)>,
    pub invariants: Vec<Invariant>,
    /// A section's name, and the query for what it holds of member `$2` in server `$1`.
    pub exports: Vec<(&'static str, &'static str)>,
}

#[derive(Clone)]
pub struct Invariant {
    /// For the operator.
    pub description: &'static str,
    /// What the query's ids are of.
    pub subject: &'static str,
    /// Gives the `server` and `id` of whatever breaks the claim.
    pub query: String,
}

impl Invariant {
    /// For a reason under which coins only pass from one member to another.
    pub fn between_members(reason: &Reason) -> Self {
        let query = format!(
            "SELECT server, member AS id FROM (
                 SELECT server, member, other, amount FROM ledger WHERE reason = '{reason}'
                 UNION ALL SELECT server, other, member, amount FROM ledger WHERE reason = '{reason}') both_sides
             GROUP BY server, member, other HAVING SUM(amount) <> 0"
        );
        Self { description: "every payment is on both members' ledgers", subject: "member", query }
    }
}

impl Storage {
    pub fn absorb(&mut self, other: Self) {
        self.channel_tables.extend(other.channel_tables);
        self.server_tables.extend(other.server_tables);
        self.member_tables.extend(other.member_tables);
        self.expiring.extend(other.expiring);
        self.invariants.extend(other.invariants);
        self.exports.extend(other.exports);
    }

    pub(super) fn all_tables(&self) -> impl DoubleEndedIterator<Item = &'static str> + Send + use<> {
        [&SHARED_TABLES[..], &self.server_tables, &self.member_tables, &self.channel_tables]
            .concat()
            .into_iter()
    }
}
