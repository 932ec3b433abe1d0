//! What an import will add to each wallet, and what it cuts or leaves out.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};
use strum::Display;

use super::figure::Figure;
use super::source::{BadSource, EntryFault, Origin, Source, SourceEntry};
use crate::rules::ids::UserId;
use crate::rules::range::Range;
use crate::rules::wallet::TOP;

pub const CAP: Range = Range::new(1, TOP);
pub const MOST_ENTRIES: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conversion {
    pub rate: Figure,
    pub cap: Option<i64>,
}

impl Default for Conversion {
    fn default() -> Self {
        Self { rate: Figure::whole(1), cap: None }
    }
}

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
}

#[derive(Debug, PartialEq, Eq)]
pub struct ImportPlan {
    pub coins: Vec<(UserId, i64)>,
    pub remarks: BTreeMap<Remark, Vec<Origin>>,
    /// Of the balances as they were read, so it is the same at any rate, and however the file is saved.
    pub fingerprint: String,
}

impl ImportPlan {
    pub fn new(source: &Source, conversion: Conversion) -> Result<Self, BadSource> {
        if source.entries.len() > MOST_ENTRIES {
            return Err(BadSource::TooMany);
        }
        let (mut balances, mut coins) = (BTreeMap::new(), Vec::new());
        let mut remarks: BTreeMap<Remark, Vec<Origin>> = BTreeMap::new();
        for &SourceEntry { origin, user, balance } in &source.entries {
            let remark = match (user, balance) {
                (None, _) => Some(Remark::NoId),
                (_, None) => Some(Remark::NoBalance),
                (Some(user), Some(balance)) => match balances.insert(user, balance) {
                    Some(earlier) if earlier == balance => Some(Remark::Repeated),
                    Some(_) => return Err(EntryFault::Conflict.at(origin, &user.to_string())),
                    None => {
                        let (given, remark) = conversion.apply(balance);
                        coins.extend((given > 0).then_some((user, given)));
                        remark
                    }
                },
            };
            remark.into_iter().for_each(|remark| remarks.entry(remark).or_default().push(origin));
        }
        let mut hash = Sha256::new();
        for (user, balance) in balances.into_iter().filter(|(_, balance)| balance.0 > 0) {
            hash.update(user.0.to_be_bytes());
            hash.update(balance.0.to_be_bytes());
        }
        Ok(Self { coins, remarks, fingerprint: hex::encode(hash.finalize()) })
    }

    pub fn total(&self) -> i128 {
        self.coins.iter().map(|(_, coins)| i128::from(*coins)).sum()
    }
}

impl Conversion {
    fn apply(self, balance: Figure) -> (i64, Option<Remark>) {
        let (whole, has_a_rest) = balance.times(self.rate);
        match (i64::try_from(whole).unwrap_or(i64::MAX), self.cap) {
            _ if balance.0 < 0 => (0, Some(Remark::Debt)),
            (_, None) if balance == Figure::INFINITE => (0, Some(Remark::Infinite)),
            (0, _) => (0, Some(Remark::Zero)),
            (coins, Some(cap)) if coins > cap => (cap, Some(Remark::Capped)),
            (coins, _) if coins > TOP => (TOP, Some(Remark::Topped)),
            (coins, _) => (coins, has_a_rest.then_some(Remark::Rounded)),
        }
    }
}
