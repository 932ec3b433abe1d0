//! What an import will add to each wallet, and what it cuts or leaves out.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use super::figure::Figure;
use super::remarks::{Remark, Remarks};
use super::source::{BadSource, EntryFault, SourceEntry};
use crate::rules::ids::UserId;
use crate::rules::range::Range;
use crate::rules::wallet::TOP;

pub const CAP: Range = Range::new(1, TOP);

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

#[derive(Debug, PartialEq, Eq)]
pub struct ImportPlan {
    pub coins: Vec<(UserId, i64)>,
    pub remarks: Remarks,
    /// Of the balances as they were read, so it is the same at any rate, and however the file is saved.
    pub fingerprint: String,
}

impl ImportPlan {
    /// `remarks` holds those that were made while the file was read.
    pub fn new(
        entries: Vec<SourceEntry>,
        mut remarks: Remarks,
        conversion: Conversion,
    ) -> Result<Self, BadSource> {
        let mut balances = BTreeMap::new();
        let mut coins = Vec::new();
        for SourceEntry { origin, user, balance } in entries {
            let remark = match balances.insert(user, balance) {
                Some(earlier) if earlier == balance => Some(Remark::Repeated),
                Some(_) => return Err(EntryFault::Conflict.at(origin, &user.to_string())),
                None => {
                    let (given, remark) = conversion.apply(balance);
                    coins.extend((given > 0).then_some((user, given)));
                    remark
                }
            };
            if let Some(remark) = remark {
                remarks.note(remark, origin);
            }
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
