//! The one row that ties a Discord id and a name to our own key, and holds a wallet.

use jiff::Timestamp;
use sha2::{Digest, Sha256};

use super::error::Result;
use super::sql::{Json, SqlRow};
use crate::columns;
use crate::rules::avatar::Avatar;
use crate::rules::gift::Gift;
use crate::rules::ids::{ServerId, UserId};
use crate::rules::member::Member;
use crate::rules::wallet::Wallet;

columns!(Text for Avatar: ToString::to_string, |text| Avatar::parse(&text));

/// A member's row. Changes to it are written once, at the commit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub member: Member,
    pub gift: Option<Gift>,
    /// Set for a member who returned soon after being forgotten.
    /// Until then their games are friendly, and whatever has a daily limit is closed to them.
    pub restricted_until: Option<Timestamp>,
    /// When their account was made or they joined the server, whichever is later.
    pub arrived_at: Option<Timestamp>,
    /// Private to the store, so that it changes only with a ledger row.
    pub(super) wallet: Wallet,
    pub(super) entries: i64,
}

impl Account {
    pub fn wallet(&self) -> Wallet {
        self.wallet
    }

    pub fn ledger_length(&self) -> i64 {
        self.entries
    }
}

/// Reads a member from a row. None where an outer join found no member.
pub fn member(row: &SqlRow) -> Result<Option<Member>> {
    let Some(key) = row.get("member")? else { return Ok(None) };
    Ok(Some(Member { key, user: row.get("user_id")?, name: row.get("name")?, avatar: row.get("avatar")? }))
}

pub(super) fn account(row: &SqlRow) -> Result<Option<Account>> {
    let Some(member) = member(row)? else { return Ok(None) };
    Ok(Some(Account {
        member,
        gift: row.get::<Option<Json<Gift>>>("gift")?.map(|gift| gift.0),

        restricted_until: row.get("restricted_until")?,
        arrived_at: row.get("arrived_at")?,
        wallet: Wallet {
            coins: row.get("coins")?,
            lives: row.get("lives")?,
            keys: row.get("keys")?,
            shields: row.get("shields")?,
        },
        entries: row.get("entries")?,
    }))
}

/// A hash by which a user can be recognised without storing their id.
pub fn digest(server: ServerId, user: UserId) -> String {
    hex::encode(digest_bytes(server, user))
}

pub fn digest_bytes(server: ServerId, user: UserId) -> [u8; 16] {
    let hash = Sha256::digest(format!("forgotten {server} {user}"));
    std::array::from_fn(|index| hash[index])
}
