//! What games and features keep in SQL tables of their own, so that the audit, an export, a move and an
//! erasure cover it too.

use super::tx::{CallerCheck, NewMemberHook};
use crate::rules::tags::Reason;

/// The hall's SQL tables, each after those that it refers to. `tallies` is left out because triggers rebuild it.
const SHARED_TABLES: &[&str] = &[
    "servers",
    "channels",
    "server_settings",
    "channel_settings",
    "counters",
    "members",
    "ledger",
    "keepsakes",
    "tables",
    "seats",
    "results",
    "records",
    "proofs",
    "standings",
    "quotas",
    "forgotten",
    "blocks",
    "winnings",
    "jobs",
    "interactions",
    "clocks",
];

#[derive(Default)]
pub struct Storage {
    /// SQL statements that make the feature's tables, each with a name that never changes. Each runs once, in order.
    ///
    /// This is for a feature outside this repository. The bot's own tables are made by the files in `migrations/`.
    pub migrations: Vec<(&'static str, &'static str)>,
    /// Tables that have a `server` and a `channel` column. List each after those that it refers to.
    pub channel_tables: Vec<&'static str>,
    /// Tables whose rows belong to a server, and go only when that is erased.
    pub server_tables: Vec<&'static str>,
    pub member_tables: Vec<MemberTable>,
    /// Those of the tables above whose rows are deleted at their `expires`, each with the columns of its key.
    /// `expires` holds a `Timestamp`, which is stored as milliseconds.
    pub expiring: Vec<(&'static str, &'static str)>,
    pub invariants: Vec<Invariant>,
    /// More sections of an export: each has a name, and a query about member `$2` of server `$1`.
    pub exports: Vec<(&'static str, &'static str)>,
    pub caller_checks: Vec<CallerCheck>,
    pub new_member_hooks: Vec<NewMemberHook>,
}

/// A table that has a `server` and a `member` column. A member's rows are in their export, and are deleted when
/// they are forgotten or reset.
pub struct MemberTable {
    pub(super) name: &'static str,
    pub(super) section: &'static str,
    pub(super) columns: &'static str,
}

impl MemberTable {
    pub fn new(name: &'static str) -> Self {
        Self { name, section: name, columns: "*" }
    }

    /// Gives the table's section of an export another name, and only these columns.
    pub fn exported_as(self, section: &'static str, columns: &'static str) -> Self {
        Self { section, columns, ..self }
    }
}

#[derive(Clone)]
pub struct Invariant {
    /// What must hold, in words for the operator.
    pub description: &'static str,
    /// What the query's ids name, such as `member`.
    pub subject: &'static str,
    /// A query for the `server` and `id` of whatever breaks the invariant.
    pub query: String,
}

impl Invariant {
    pub fn new(description: &'static str, subject: &'static str, query: impl Into<String>) -> Self {
        Self { description, subject, query: query.into() }
    }

    /// The invariant for a ledger reason under which coins only pass from one member to another.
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
        self.migrations.extend(other.migrations);
        self.caller_checks.extend(other.caller_checks);
        self.new_member_hooks.extend(other.new_member_hooks);
    }

    pub(super) fn member_table_names(&self) -> impl Iterator<Item = &'static str> {
        self.member_tables.iter().map(|table| table.name)
    }

    pub(super) fn all_tables(&self) -> impl DoubleEndedIterator<Item = &'static str> + Send + use<> {
        let member_tables: Vec<_> = self.member_table_names().collect();
        [SHARED_TABLES, &self.server_tables, &member_tables, &self.channel_tables].concat().into_iter()
    }
}
