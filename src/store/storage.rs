//! What games and features keep in SQL tables of their own, so that the audit, an export, a move and an
//! erasure cover it too.

/// Each comes after those that it refers to. The tallies are missing because triggers rebuild them.
const SHARED_TABLES: [&str; 17] = [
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
    pub invariants: Vec<Invariant>,
    /// A section's name, and the query for what it holds of member `$2` in server `$1`.
    pub exports: Vec<(&'static str, &'static str)>,
}

#[derive(Clone)]
pub struct Invariant {
    /// For the operator.
    pub claim: &'static str,
    /// What the query's ids are of.
    pub subject: &'static str,
    /// Gives the `server` and `id` of whatever breaks the claim.
    pub query: String,
}

impl Storage {
    pub fn absorb(&mut self, other: Self) {
        self.channel_tables.extend(other.channel_tables);
        self.server_tables.extend(other.server_tables);
        self.invariants.extend(other.invariants);
        self.exports.extend(other.exports);
    }

    pub(super) fn all_tables(&self) -> impl DoubleEndedIterator<Item = &'static str> + Send + use<> {
        [&SHARED_TABLES[..], &self.server_tables, &self.channel_tables].concat().into_iter()
    }
}
