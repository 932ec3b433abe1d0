//! Members: the one row that ties a Discord id and a name to our own key.

use jiff::Timestamp;

use super::privacy::digest;
use super::sql::{Json, Row, sql};
use super::wallets::Books;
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

/// A user with no account. One who was forgotten a short while ago left a trace.
pub(super) struct Stranger {
    user: UserId,
    trace: Option<(Option<Gift>, Timestamp)>,
}

impl Books {
    /// Keeps what a look-up of a user found, so that it is not asked again.
    pub(super) fn note(
        &mut self,
        user: UserId,
        found: Option<Account>,
        row: &Row,
        now: Timestamp,
    ) -> Result<()> {
        if let Some(account) = found {
            self.open(account);
            return Ok(());
        }
        let gift = row.get::<Option<Json<Gift>>>("last_gift")?.map(|gift| gift.0);
        let expires = row.get::<Option<Timestamp>>("expires")?.filter(|expires| now < *expires);
        self.strangers.push(Stranger { user, trace: expires.map(|expires| (gift, expires)) });
        Ok(())
    }

    fn key_of(&self, user: UserId) -> Option<MemberKey> {
        self.accounts().find(|account| account.member.user == Some(user)).map(|account| account.member.key)
    }
}

impl Tx {
    /// The user's key, if they have an account.
    pub async fn find(&mut self, user: UserId) -> Result<Option<MemberKey>> {
        if self.books.key_of(user).is_none() && !self.books.strangers.iter().any(|other| other.user == user) {
            let query = sql!(
                "SELECT m.*, f.gift AS last_gift, f.expires FROM servers s
                 LEFT JOIN members m ON m.server = s.server AND m.user_id = $2
                 LEFT JOIN forgotten f ON f.server = s.server AND f.digest = $3
                 WHERE s.server = $1",
                self.server,
                user,
                digest(self.server, user),
            );
            if let Some(row) = self.first(query).await? {
                self.books.note(user, account(&row)?, &row, self.now)?;
            }
        }
        Ok(self.books.key_of(user))
    }

    /// Finds or opens the person's account, and notes the name that they go by now.
    pub async fn enrol(&mut self, person: &Person) -> Result<Member> {
        let key = match self.find(person.id).await? {
            Some(key) => key,
            None => self.open_account(person).await?,
        };
        let account = self.account(key).await?;
        account.member.name.clone_from(&person.name);
        Ok(account.member.clone())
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
            self.books.open(account);
        }
        Ok(self.books.account(key))
    }

    async fn open_account(&mut self, person: &Person) -> Result<MemberKey> {
        let trace =
            self.books.strangers.iter().find(|stranger| stranger.user == person.id).and_then(|s| s.trace);
        let query = sql!(
            "INSERT INTO members (server, member, user_id, name, coins, lives, keys, shields, band, entries)
             VALUES ($1, (SELECT COALESCE(MAX(member), 0) + 1 FROM members WHERE server = $1), $2, $3, 0, 0, 0, 0, 0, 0)
             RETURNING member",
            self.server,
            person.id,
            person.name,
        );
        let key = self.returning(query).await?.get("member")?;
        let member = Member { key, user: Some(person.id), name: person.name.clone() };
        let wallet = Wallet::default();
        self.books.open(Account {
            member,
            gift: None,
            spin_secret: None,
            restricted_until: None,
            wallet,
            entries: 0,
        });
        if let Some((gift, expires)) = trace {
            let account = self.account(key).await?;
            (account.gift, account.restricted_until) = (gift, Some(expires));
        } else {
            for (item, amount) in WELCOME {
                self.gain(key, item, amount, Reason::Welcome, None).await?;
            }
        }
        Ok(key)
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
