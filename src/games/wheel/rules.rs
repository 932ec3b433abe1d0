//! The prize wheel: its sectors, its odds and its return.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

use crate::input::likeness::fold_case;
use crate::input::name::Name;
use crate::rules::dice::Dice;
use crate::rules::range::{OutOfRange, Range};
use crate::rules::sector::{Pays, Sector, sector_at};
use crate::rules::tags::Purpose;
use crate::rules::wallet::{Item, Wallet};

pub const SPIN: Purpose = Purpose::new("spin");
pub const MAX_SECTORS: usize = 50;
pub const POSITION: Range = Range::new(1, MAX_SECTORS as i64);
pub const PRICE: Range = Range::new(1, 1_000_000);
pub const DEFAULT_PRICE: i64 = 500;
/// The spins that each member gets a day on a wheel that returns more than it costs.
pub const GENEROUS_SPINS: i64 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Preset {
    House,
    Classic,
}

impl Preset {
    pub fn sectors(self) -> Vec<Sector> {
        let sectors: &[(&str, i64, u32)] = match self {
            Self::House => &[
                ("Coins", 100, 5),
                ("Shields", 1, 4),
                ("Coins", 500, 3),
                ("Life", 1, 2),
                ("Coins", 1500, 1),
                ("Keys", 1, 3),
                ("Coins", 250, 5),
                ("Coins", 3000, 1),
            ],
            Self::Classic => &[("Coins", 1500, 1), ("Life", 3, 1), ("Keys", 20, 1), ("Shields", 10, 1)],
        };
        sectors
            .iter()
            .map(|&(label, value, width)| Sector { label: Name::trusted(label), value, width, pays: None })
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wheel {
    pub sectors: Vec<Sector>,
    /// Sectors whose reward has run out. They can't be won, and their positions follow those of `sectors`.
    pub resting: Vec<Sector>,
    pub price: i64,
    pub keys: KeyRule,
}

/// How much of a spin's price a key pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum KeyRule {
    Nothing,
    /// A key pays no more than the default price. This is the default rule, because keys are free.
    DefaultPrice,
    WholeSpin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub keys: i64,
    pub coins: i64,
}

impl Default for Wheel {
    fn default() -> Self {
        Self {
            sectors: Preset::House.sectors(),
            resting: Vec::new(),
            price: DEFAULT_PRICE,
            keys: KeyRule::DefaultPrice,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WheelError {
    Empty,
    Full,
    Position(OutOfRange),
}

impl Wheel {
    /// Inserts a sector at `position`, or last, and returns its position.
    pub fn insert(&mut self, sector: Sector, position: Option<i64>) -> Result<usize, WheelError> {
        if self.sectors.len() + self.resting.len() >= MAX_SECTORS {
            return Err(WheelError::Full);
        }
        let index = index(position, self.sectors.len() + 1)?;
        self.sectors.insert(index, sector);
        Ok(index + 1)
    }

    /// Removes the sector at `position`, or the last one.
    pub fn remove(&mut self, position: Option<i64>) -> Result<Sector, WheelError> {
        let on_ring = self.sectors.len();
        let index = index(position, self.sectors.len() + self.resting.len())?;
        Ok(if index < on_ring { self.sectors.remove(index) } else { self.resting.remove(index - on_ring) })
    }

    pub fn at(&self, position: i64) -> Result<&Sector, WheelError> {
        Ok(&self.sectors[index(Some(position), self.sectors.len())?])
    }

    /// The sectors' labels, sorted and without duplicates.
    pub fn labels(&self) -> Vec<&str> {
        let mut labels: Vec<&str> = self.sectors.iter().map(|sector| &*sector.label).collect();
        labels.sort_by_cached_key(|label| (fold_case(label), *label));
        labels.dedup();
        labels
    }

    pub fn has_a_reward(&self) -> bool {
        self.sectors.iter().any(|sector| matches!(sector.pays, Some(Pays::Reward(_))))
    }

    pub fn width(&self) -> u32 {
        self.sectors.iter().map(|sector| sector.width).sum()
    }

    pub fn chance(&self, sector: &Sector) -> f64 {
        f64::from(sector.width) / f64::from(self.width())
    }

    /// How many coins of the price a key pays.
    pub fn key_value(&self) -> i64 {
        if self.keys == KeyRule::WholeSpin { self.price } else { self.price.min(DEFAULT_PRICE) }
    }

    /// What a spin costs a member: a key if they have one and keys count, and the rest of the price in coins.
    pub fn cost(&self, wallet: &Wallet) -> Cost {
        let keys = i64::from(self.keys != KeyRule::Nothing && wallet.keys > 0);
        Cost { keys, coins: self.price - keys * self.key_value() }
    }

    /// Spins the wheel, and returns the index of the sector won.
    pub fn spin(&self, dice: &mut dyn Dice) -> Result<usize, WheelError> {
        let point = dice.below(self.width() as usize, SPIN);
        sector_at(&self.sectors, point as u64).ok_or(WheelError::Empty)
    }

    /// The average prize divided by the price. Items count at shop prices, and a key at what it pays on this wheel.
    pub fn return_rate(&self) -> f64 {
        self.weighted_worth() as f64 / (self.price * i64::from(self.width().max(1))) as f64
    }

    pub fn is_generous(&self) -> bool {
        self.weighted_worth() > self.price * i64::from(self.width())
    }

    pub fn worth(&self, sector: &Sector) -> i64 {
        sector.value
            * match sector.item() {
                Some(Item::Coins) => 1,
                Some(Item::Keys) => self.key_value(),
                other => other.and_then(Item::price).unwrap_or(0),
            }
    }

    fn weighted_worth(&self) -> i64 {
        self.sectors.iter().map(|sector| self.worth(sector) * i64::from(sector.width)).sum()
    }
}

fn index(position: Option<i64>, last: usize) -> Result<usize, WheelError> {
    if last == 0 {
        return Err(WheelError::Empty);
    }
    let last = last as i64;
    let position =
        Range::new(1, last).check("position", position.unwrap_or(last)).map_err(WheelError::Position)?;
    Ok(position as usize - 1)
}
