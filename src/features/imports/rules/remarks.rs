//! What an import cuts or leaves out, with the first few entries of each kind.

use std::collections::BTreeMap;

use strum::Display;

use crate::rules::ids::UserId;

const MAX_EXAMPLES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Remark {
    Capped,
    Topped,
    Rounded,
    Zero,
    Debt,
    Infinite,
    Repeated,
    NoBalance,
    NoId,
    BotAccount,
}

/// Where to look for an entry in its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Row(usize),
    Id(UserId),
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Remarks(pub BTreeMap<Remark, Occurrences>);

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Occurrences {
    pub count: usize,
    pub examples: Vec<Origin>,
}

impl Remarks {
    pub fn note(&mut self, remark: Remark, origin: Origin) {
        let occurrences = self.0.entry(remark).or_default();
        occurrences.count += 1;
        if occurrences.examples.len() < MAX_EXAMPLES {
            occurrences.examples.push(origin);
        }
    }
}
