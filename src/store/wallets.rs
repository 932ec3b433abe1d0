//! Balances and the ledger. Every change of a balance has a ledger row.

use super::error::Result;
use super::sql::SqlRow;
use super::tx::Tx;
use crate::input::name::Name;
use crate::rules::ids::{GameId, MemberKey};
use crate::rules::tags::Reason;
use crate::rules::wallet::{Asset, Item, LedgerRow, Occasion, Shortfall, Wallet, add_up_to_top};
use crate::{row, sql};

impl Tx {
    pub async fn wallet(&mut self, member: MemberKey) -> Result<Wallet> {
        Ok(self.account(member).await?.wallet)
    }

    /// Adds to a balance, and returns the overflow that did not fit under the top balance.
    pub async fn gain(
        &mut self,
        to: MemberKey,
        item: Item,
        amount: i64,
        why: Reason,
        occasion: impl Into<Occasion>,
    ) -> Result<i64> {
        let occasion = occasion.into();
        let overflow = self.account(to).await?.wallet.gain(item, amount);
        self.post(to, &Asset::Item(item), amount, why, occasion).await?;
        self.post(to, &Asset::Item(item), -overflow, Reason::OVERFLOW, occasion).await?;
        Ok(overflow)
    }

    /// The outer error is the database's, and the inner one a wallet that holds too little. `??` refuses on both.
    pub async fn spend(
        &mut self,
        from: MemberKey,
        item: Item,
        amount: i64,
        why: Reason,
        occasion: impl Into<Occasion>,
    ) -> Result<Result<(), Shortfall>> {
        let spent = self.account(from).await?.wallet.spend(item, amount);
        if spent.is_ok() {
            self.has_spent |= amount > 0;
            self.post(from, &Asset::Item(item), -amount, why, occasion.into()).await?;
        }
        Ok(spent)
    }

    /// Adds to a member's keepsake, and returns the overflow that did not fit under the top balance.
    pub async fn win_keepsake(
        &mut self,
        to: MemberKey,
        name: &Name,
        amount: i64,
        why: Reason,
        game: GameId,
    ) -> Result<i64> {
        let held = sql!(
            "SELECT amount FROM keepsakes WHERE server = $1 AND member = $2 AND name = $3",
            self.server,
            to,
            *name
        );
        let mut held = self.first(held).await?.map_or(Ok(0), |row| row.get("amount"))?;
        let overflow = add_up_to_top(&mut held, amount);
        let save = sql!(
            "INSERT INTO keepsakes (server, member, name, amount) VALUES ($1, $2, $3, $4)
             ON CONFLICT (server, member, name) DO UPDATE SET amount = $4",
            self.server,
            to,
            *name,
            held,
        );
        self.queue([save]);
        self.post(to, &Asset::Keepsake(name.clone()), amount - overflow, why, Some(game).into()).await?;
        Ok(overflow)
    }

    pub async fn keepsakes(&mut self, member: MemberKey) -> Result<Vec<(Name, i64)>> {
        let query =
            sql!("SELECT name, amount FROM keepsakes WHERE server = $1 AND member = $2", self.server, member);
        let rows = self.all(query).await?;
        let mut held = rows
            .iter()
            .map(|row| Ok((row.get("name")?, row.get("amount")?)))
            .collect::<Result<Vec<(Name, i64)>>>()?;
        held.sort_by(|a, b| (b.1, a.0.as_str()).cmp(&(a.1, b.0.as_str())));
        Ok(held)
    }

    /// A page of a member's ledger, newest first.
    pub async fn ledger(&mut self, member: MemberKey, skip: i64, count: i64) -> Result<Vec<LedgerRow>> {
        self.write_accounts();
        let newest = self.account(member).await?.entries - skip;
        let query = sql!(
            "SELECT item, keepsake, amount, reason, game, at, m.member, user_id, name, avatar
             FROM ledger l LEFT JOIN members m ON m.server = l.server AND m.member = other
             WHERE l.server = $1 AND l.member = $2 AND entry <= $3 ORDER BY entry DESC LIMIT $4",
            self.server,
            member,
            newest,
            count,
        );
        self.all(query).await?.iter().map(ledger_row).collect()
    }

    pub(super) async fn post(
        &mut self,
        member: MemberKey,
        asset: &Asset,
        amount: i64,
        why: Reason,
        Occasion { game, other }: Occasion,
    ) -> Result<()> {
        if amount == 0 {
            return Ok(());
        }
        if *asset == Asset::Item(Item::Coins) {
            self.add_coins_moved(&why, amount);
        }
        let account = self.account(member).await?;
        account.entries += 1;
        let entry = account.entries;
        let (item, keepsake) = match asset {
            Asset::Item(item) => (item.to_string(), None),
            Asset::Keepsake(name) => ("keepsake".to_owned(), Some(name.clone())),
        };
        self.accounts.ledger.push(row![
            self.server,
            member,
            entry,
            item,
            keepsake,
            amount,
            why,
            game,
            self.now,
            other
        ]);
        Ok(())
    }

    pub(super) fn add_coins_moved(&mut self, why: &Reason, amount: i64) {
        match self.coins_moved.iter_mut().find(|(reason, _)| reason == why) {
            Some((_, sum)) => *sum = sum.saturating_add(amount),
            None => self.coins_moved.push((why.clone(), amount)),
        }
    }

    /// Queues the changed accounts now, for a query that must see the balances as they are.
    pub fn write_accounts(&mut self) {
        let changes = self.accounts.take_changes(self.server);
        self.queue(changes);
    }
}

fn ledger_row(row: &SqlRow) -> Result<LedgerRow> {
    let asset = match row.get("keepsake")? {
        Some(name) => Asset::Keepsake(name),
        None => Asset::Item(row.get("item")?),
    };
    Ok(LedgerRow {
        asset,
        amount: row.get("amount")?,
        reason: row.get("reason")?,
        game: row.get("game")?,
        other: super::account::member(row)?,
        at: row.get("at")?,
    })
}
