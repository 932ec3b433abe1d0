//! What a member owns, and what it costs.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

use super::ids::{GameId, MemberKey};
use super::member::Member;
use super::range::Range;
use super::tags::Reason;
use crate::input::name::Name;

/// No balance goes above this.
pub const TOP: i64 = 1_000_000_000_000_000;
pub const GRANT: Range = Range::new(-TOP, TOP);
pub const WELCOME: [(Item, i64); 2] = [(Item::Coins, 1_000), (Item::Keys, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumString, EnumIter)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Item {
    #[strum(to_string = "coins", serialize = "coin")]
    Coins,
    #[strum(to_string = "lives", serialize = "life")]
    Lives,
    #[strum(to_string = "keys", serialize = "key")]
    Keys,
    #[strum(to_string = "shields", serialize = "shield")]
    Shields,
}

impl Item {
    /// What the item is worth in coins. The shop sells it for that, and games value their prizes by it.
    pub fn price(self) -> Option<i64> {
        match self {
            Self::Shields => Some(200),
            Self::Lives => Some(600),
            Self::Coins | Self::Keys => None,
        }
    }
}

/// The reasons that the hall itself gives. A game or feature declares its own.
impl Reason {
    pub const WELCOME: Self = Self::new("welcome");
    pub const STAKE: Self = Self::new("stake");
    pub const REFUND: Self = Self::new("refund");
    pub const POT: Self = Self::new("pot");
    /// The house's part of a pot.
    pub const FEE: Self = Self::new("fee");
    /// The part of a gain that would have passed [`TOP`].
    pub const OVERFLOW: Self = Self::new("cut");
    /// What a game paid to a member who was reset while it ran.
    pub const VOID: Self = Self::new("void");
    pub const RESET: Self = Self::new("reset");

    pub const FORGOTTEN: Self = Self::new("forgotten");
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wallet {
    pub coins: i64,
    pub lives: i64,
    pub keys: i64,
    pub shields: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortfall {
    pub item: Item,
    pub needed: i64,
    pub held: i64,
}

impl Wallet {
    pub fn welcome() -> Self {
        let mut wallet = Self::default();
        for (item, amount) in WELCOME {
            wallet.gain(item, amount);
        }
        wallet
    }

    pub fn of(mut self, item: Item) -> i64 {
        *self.balance(item)
    }

    /// Adds to a balance, up to [`TOP`], and returns the overflow.
    pub fn gain(&mut self, item: Item, amount: i64) -> i64 {
        add_up_to_top(self.balance(item), amount)
    }

    pub fn spend(&mut self, item: Item, needed: i64) -> Result<(), Shortfall> {
        let balance = self.balance(item);
        if *balance < needed {
            return Err(Shortfall { item, needed, held: *balance });
        }
        *balance -= needed;
        Ok(())
    }

    fn balance(&mut self, item: Item) -> &mut i64 {
        match item {
            Item::Coins => &mut self.coins,
            Item::Lives => &mut self.lives,
            Item::Keys => &mut self.keys,
            Item::Shields => &mut self.shields,
        }
    }
}

/// Adds to a balance, up to [`TOP`], and returns the overflow.
pub fn add_up_to_top(balance: &mut i64, amount: i64) -> i64 {
    let added = amount.min(TOP - *balance);
    *balance += added;
    amount - added
}

/// What a ledger row counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Asset {
    Item(Item),
    Keepsake(Name),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LedgerRow {
    pub asset: Asset,
    pub amount: i64,
    pub reason: Reason,
    pub game: Option<GameId>,
    pub other: Option<Member>,
    pub at: Timestamp,
}

/// What a ledger row names beside its reason.
#[derive(Clone, Copy, Debug, Default)]
pub struct Occasion {
    pub game: Option<GameId>,
    pub other: Option<MemberKey>,
}

impl From<Option<GameId>> for Occasion {
    fn from(game: Option<GameId>) -> Self {
        Self { game, other: None }
    }
}

impl From<MemberKey> for Occasion {
    fn from(other: MemberKey) -> Self {
        Self { game: None, other: Some(other) }
    }
}
