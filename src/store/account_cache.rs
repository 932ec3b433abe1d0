//! The accounts that one transaction has touched. Each is read once and written once, with its ledger rows.

use jiff::Timestamp;

use super::account::{Account, account};
use super::band::band;
use super::error::Result;
use super::sql::{IN_BULK, Json, Query, SqlRow, Value};
use crate::rules::gift::Gift;
use crate::rules::ids::{MemberKey, ServerId, UserId};
use crate::rules::member::Member;
use crate::rules::wallet::Wallet;
use crate::{row, sql};

/// Ledger rows in one small insert: few enough that the statements for each size stay prepared.
const ROWS_A_STATEMENT: usize = 8;

const LEDGER: &str = "ledger (server, member, entry, item, keepsake, amount, reason, game, at, other)";

#[derive(Default)]
pub struct AccountCache {
    /// Each account as it is stored (None if it is new), and as it is now.
    accounts: Vec<(Option<Account>, Account)>,
    strangers: Vec<Stranger>,
    last_key: i64,
    /// Rows that have yet to be written.
    pub ledger: Vec<Vec<Value>>,
}

/// A user with no account. One who was forgotten a short while ago left a trace.
struct Stranger {
    user: UserId,
    gift: Option<Gift>,
    remembered_until: Option<Timestamp>,
}

impl AccountCache {
    /// Keeps what a look-up of a user found, so that it is not asked again.
    pub fn note(&mut self, user: UserId, row: &SqlRow, now: Timestamp) -> Result<()> {
        self.last_key = self.last_key.max(row.get::<Option<i64>>("last_member")?.unwrap_or(0));
        if let Some(account) = account(row)? {
            self.keep(account);
            return Ok(());
        }
        let remembered_until = row.get::<Option<Timestamp>>("expires")?.filter(|expires| now < *expires);
        let gift = row.get::<Option<Json<Gift>>>("last_gift")?.map(|gift| gift.0);
        let gift = remembered_until.and(gift);

        self.strangers.push(Stranger { user, gift, remembered_until });
        Ok(())
    }

    pub fn keep(&mut self, account: Account) {
        self.accounts.push((Some(account.clone()), account));
    }

    /// Opens an account with an empty wallet, for a user who was looked up and not found.
    pub fn open_account(&mut self, user: UserId) -> MemberKey {
        let stranger = self.strangers.iter().find(|stranger| stranger.user == user);
        self.last_key += 1;
        let key = MemberKey(self.last_key);
        let account = Account {
            member: Member { key, user: Some(user), name: String::new(), avatar: None },
            gift: stranger.and_then(|stranger| stranger.gift),
            restricted_until: stranger.and_then(|stranger| stranger.remembered_until),

            arrived_at: None,
            wallet: Wallet::default(),
            entries: 0,
        };
        self.accounts.push((None, account));
        key
    }

    pub fn was_forgotten_lately(&self, user: UserId) -> bool {
        self.strangers.iter().any(|stranger| stranger.user == user && stranger.remembered_until.is_some())
    }

    pub fn has_looked_up(&self, user: UserId) -> bool {
        self.key_of(user).is_some() || self.strangers.iter().any(|stranger| stranger.user == user)
    }

    pub fn has_new_accounts(&self) -> bool {
        self.accounts.iter().any(|(stored, _)| stored.is_none())
    }

    pub fn key_of(&self, user: UserId) -> Option<MemberKey> {
        self.accounts.iter().map(|(_, account)| &account.member).find(|m| m.user == Some(user)).map(|m| m.key)
    }

    pub fn account(&mut self, key: MemberKey) -> Option<&mut Account> {
        self.accounts.iter_mut().map(|(_, account)| account).find(|account| account.member.key == key)
    }

    /// The queries that bring the database up to date. From here on they count as written.
    pub fn take_changes(&mut self, server: ServerId) -> Vec<Query> {
        let mut queries = self.take_coins_in_bulk(server);
        for (stored, account) in self.accounts.iter_mut().filter(|(stored, now)| stored.as_ref() != Some(now))
        {
            let text = match stored.replace(account.clone()) {
                None => {
                    "INSERT INTO members (server, member, user_id, name, coins, lives, keys, shields, band, entries,
                                          gift, restricted_until, arrived_at, avatar)
                     VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)"
                }
                Some(_) => {
                    "UPDATE members SET name = $4, coins = $5, lives = $6, keys = $7, shields = $8, band = $9,
                                        entries = $10, gift = $11, restricted_until = $12, arrived_at = $13, avatar = $14
                     WHERE server = $1 AND member = $2"
                }
            };
            let Wallet { coins, lives, keys, shields } = account.wallet;
            queries.push(sql!(
                text,
                server,
                account.member.key,
                account.member.user,
                account.member.name,
                coins,
                lives,
                keys,
                shields,
                band(coins).start,
                account.entries,
                account.gift.map(Json),
                account.restricted_until,
                account.arrived_at,
                account.member.avatar,
            ));
        }
        let rows = std::mem::take(&mut self.ledger);
        let (bulk, rest) = rows.as_chunks::<IN_BULK>();
        let rows = bulk.iter().map(|rows| &rows[..]).chain(rest.chunks(ROWS_A_STATEMENT));
        queries.extend(rows.map(|rows| Query::insert(LEDGER, rows.to_vec())));
        queries
    }

    /// Updates in bulk the accounts in which only the coins have changed, as they do in an import.
    fn take_coins_in_bulk(&mut self, server: ServerId) -> Vec<Query> {
        let is_paid = |(stored, now): &&mut (Option<Account>, Account)| {
            let paid = |it: &Account| Account {
                wallet: Wallet { coins: now.wallet.coins, ..it.wallet },
                entries: now.entries,
                ..it.clone()
            };
            stored.as_ref().is_some_and(|stored| stored.entries != now.entries && paid(stored) == *now)
        };
        let mut paid: Vec<_> = self.accounts.iter_mut().filter(is_paid).collect();
        let update = |accounts: &mut [&mut (Option<Account>, Account)]| {
            let rows = accounts.iter_mut().map(|(stored, now)| {
                *stored = Some(now.clone());
                row![server, now.member.key, now.wallet.coins, band(now.wallet.coins).start, now.entries]
            });
            Query::values(
                "UPDATE members SET coins = column3, band = column4, entries = column5 FROM (",
                rows.collect(),
            )
            .followed_by(") AS paid WHERE server = column1 AND member = column2")
        };
        paid.chunks_exact_mut(IN_BULK).map(update).collect()
    }
}
