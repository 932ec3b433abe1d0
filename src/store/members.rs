//! Members: the one row that ties a Discord id and a name to our own key.

use jiff::Timestamp;

use super::privacy::digest;
use super::sql::{Json, Row, sql};
use super::{Result, StoreError, Tx};
use crate::chat::request::Person;
use crate::rules::daily::Gift;
use crate::rules::dice::Secret;
use crate::rules::gathering::Member;
use crate::rules::ids::{MemberKey, UserId};
use crate::rules::wallet::{Reason, WELCOME, Wallet};

/// A member's row. Changes to it are written once, at the commit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub member: Member,
    pub gift: Option<Gift>,
    /// The secret of their next spin, once they have been shown its hash.
    pub spin_secret: Option<Secret>,
    /// Until then their games are friendly, and generous wheels are closed to them.
    pub restricted_until: Option<Timestamp>,
    /// Only the ledger changes it.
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

impl Tx {
    /// The user's key, if they have an account.
    pub async fn find(&mut self, user: UserId) -> Result<Option<MemberKey>> {
        if !self.books.has_looked_up(user) {
            let query = sql!(
                "SELECT m.*, f.gift AS last_gift, f.expires,
                        (SELECT MAX(member) FROM members WHERE server = $1) AS last_member
                 FROM (SELECT 1) one_row
                 LEFT JOIN members m ON m.server = $1 AND m.user_id = $2
                 LEFT JOIN forgotten f ON f.server = $1 AND f.digest = $3",
                self.server,
                user,
                digest(self.server, user),
            );
            let row = self.one(query).await?;
            self.books.note(user, &row, self.now)?;
        }
        Ok(self.books.key_of(user))
    }

    /// Finds or opens the person's account, and notes the name that they go by now.
    pub async fn enrol(&mut self, person: &Person) -> Result<Member> {
        let found = self.find(person.id).await?;
        let key = found.unwrap_or_else(|| self.books.open_account(person.id));
        let account = self.account(key).await?;
        account.member.name.clone_from(&person.name);
        let member = account.member.clone();
        if found.is_none() && account.restricted_until.is_none() {
            for (item, amount) in WELCOME {
                self.gain(key, item, amount, Reason::Welcome, None).await?;
            }
        }
        Ok(member)
    }

    pub async fn account(&mut self, key: MemberKey) -> Result<&mut Account> {
        self.find_account(key).await?.ok_or_else(|| StoreError::Failed(format!("member {key} is missing")))
    }

    /// For a key from a button, which can outlive its server's data.
    pub async fn find_account(&mut self, key: MemberKey) -> Result<Option<&mut Account>> {
        if self.books.account(key).is_none()
            && let Some(row) = self
                .first(sql!("SELECT * FROM members WHERE server = $1 AND member = $2", self.server, key))
                .await?
            && let Some(account) = account(&row)?
        {
            self.books.keep(account);
        }
        Ok(self.books.account(key))
    }
}

/// None where an outer join found no member.
pub(super) fn member(row: &Row) -> Result<Option<Member>> {
    let Some(key) = row.get("member")? else { return Ok(None) };
    Ok(Some(Member { key, user: row.get("user_id")?, name: row.get("name")? }))
}

pub(super) fn account(row: &Row) -> Result<Option<Account>> {
    let Some(member) = member(row)? else { return Ok(None) };
    Ok(Some(Account {
        member,
        gift: row.get::<Option<Json<Gift>>>("gift")?.map(|gift| gift.0),
        spin_secret: row.get::<Option<Json<Secret>>>("spin_secret")?.map(|secret| secret.0),
        restricted_until: row.get("restricted_until")?,
        wallet: Wallet {
            coins: row.get("coins")?,
            lives: row.get("lives")?,
            keys: row.get("keys")?,
            shields: row.get("shields")?,
        },
        entries: row.get("entries")?,
    }))
}
