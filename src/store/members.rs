//! Finding and opening members' accounts.

use jiff::{SignedDuration, Timestamp};

use super::account::{Account, account, digest};
use super::error::{Result, StoreError};
use super::sql::{IN_BULK, Query};
use super::tx::Tx;
use crate::chat::request::Person;
use crate::input::name::numbered;
use crate::rules::ids::{MemberKey, UserId};
use crate::rules::member::{Member, Probation};
use crate::rules::tags::Reason;
use crate::rules::wallet::{WELCOME, Wallet};
use crate::{row, sql};

impl Tx {
    /// The user's key, if they have an account.
    pub async fn find(&mut self, user: UserId) -> Result<Option<MemberKey>> {
        if !self.accounts.has_looked_up(user) {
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
            self.accounts.note(user, &row, self.now)?;
        }
        Ok(self.accounts.key_of(user))
    }

    /// Finds or opens the person's account, and notes the name and the avatar that they have now.
    pub async fn get_or_create_member(&mut self, person: &Person) -> Result<Member> {
        let found = self.find(person.id).await?;
        let key = found.unwrap_or_else(|| self.accounts.open_account(person.id));
        let name = self.shown_name(person).await?;
        let account = self.account(key).await?;
        account.member.name = name;
        account.member.avatar.clone_from(&person.avatar);
        account.arrived_at = Some(person.arrived_at);
        let member = account.member.clone();
        if found.is_none() && account.restricted_until.is_none() {
            for (item, amount) in WELCOME {
                self.gain(key, item, amount, Reason::WELCOME, None).await?;
            }
        }
        if found.is_none() {
            for hook in self.new_member_hooks.clone() {
                hook(self, person.id, key).await?;
            }
        }
        Ok(member)
    }

    /// A person's name on Discord, or their number if that name is blocked. Someone with no account is number 0.
    pub async fn shown_name(&mut self, person: &Person) -> Result<String> {
        let key = self.find(person.id).await?;
        // A stored name has been checked, and is checked again whenever a block is added.
        let stored = key.and_then(|key| self.accounts.account(key));
        let is_checked = stored.is_some_and(|account| account.member.name == person.name);
        if !is_checked && self.blocklist().await?.rules_out(&person.name) {
            return Ok(numbered(key.unwrap_or(MemberKey(0))));
        }
        Ok(person.name.clone())
    }

    /// The wallet that a user with no account would start with. They must have been looked up first.
    pub fn welcome_wallet(&self, user: UserId) -> Wallet {
        if self.accounts.was_forgotten_lately(user) { Wallet::default() } else { Wallet::welcome() }
    }

    pub async fn last_member(&mut self) -> Result<MemberKey> {
        let text = "SELECT COALESCE(MAX(member), 0) AS member FROM members WHERE server = $1";
        self.one(sql!(text, self.server)).await?.get("member")
    }

    pub async fn account(&mut self, key: MemberKey) -> Result<&mut Account> {
        self.find_account(key).await?.ok_or_else(|| StoreError::Failed(format!("member {key} is missing")))
    }

    /// When the restriction ends on a member who returned soon after being forgotten. None if there is none now.
    pub async fn restricted_until(&mut self, key: MemberKey) -> Result<Option<Timestamp>> {
        Ok(self.account(key).await?.restricted_until.filter(|until| self.now < *until))
    }

    pub async fn probation(&mut self, key: MemberKey) -> Result<Option<Probation>> {
        if let Some(until) = self.restricted_until(key).await? {
            return Ok(Some(Probation { until, has_returned: true }));
        }
        let days = self.settings.policy.newcomer_days();
        let until = self.account(key).await?.arrived_at.map(|at| at + SignedDuration::from_hours(24 * days));
        Ok(until
            .filter(|until| days > 0 && self.now < *until)
            .map(|until| Probation { until, has_returned: false }))
    }

    /// Reads a crowd's accounts with few queries, before they are asked for one by one.
    pub async fn load_accounts(&mut self, keys: impl IntoIterator<Item = MemberKey>) -> Result<()> {
        let missing: Vec<MemberKey> =
            keys.into_iter().filter(|&key| self.accounts.account(key).is_none()).collect();
        for keys in missing.chunks_exact(IN_BULK) {
            let query =
                Query::values("SELECT m.* FROM (", keys.iter().map(|&key| row![self.server, key]).collect());
            let query =
                query.followed_by(") AS wanted JOIN members m ON m.server = column1 AND m.member = column2");
            for row in self.all(query).await? {
                account(&row)?.into_iter().for_each(|account| self.accounts.keep(account));
            }
        }
        Ok(())
    }

    /// Like [`Self::account`], but None if it is missing: a key from a button can outlive its server's data.
    pub async fn find_account(&mut self, key: MemberKey) -> Result<Option<&mut Account>> {
        if self.accounts.account(key).is_none()
            && let Some(row) = self
                .first(sql!("SELECT * FROM members WHERE server = $1 AND member = $2", self.server, key))
                .await?
            && let Some(account) = account(&row)?
        {
            self.accounts.keep(account);
        }
        Ok(self.accounts.account(key))
    }
}
