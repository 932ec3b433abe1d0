//! A prize with its share of a weighted draw.

use serde::{Deserialize, Serialize};

use super::range::{OutOfRange, Range};
use super::reward::RewardLabel;
use super::wallet::Item;
use crate::input::name::Name;

pub const VALUE: Range = Range::new(1, 1_000_000);
pub const WIDTH: Range = Range::new(1, 100);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sector {
    pub label: Name,
    pub value: i64,
    pub width: u32,
    /// What the sector pays. None if its label says that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pays: Option<Pays>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pays {
    Item(Item),
    Keepsake,
    Nothing,
    Reward(RewardLabel),
    /// The sector is somebody's name, and being picked is all there is to it.
    Name,
}

/// The form in which a proof's seal covers it.
impl std::fmt::Display for Pays {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Item(item) => item.fmt(f),
            Self::Keepsake => f.write_str("keepsake"),
            Self::Nothing => f.write_str("nothing"),
            Self::Reward(reward) => write!(f, "reward {} {}", reward.id, &*reward.name),
            Self::Name => f.write_str("name"),
        }
    }
}

impl Sector {
    pub fn new(label: Name, value: i64, width: i64) -> Result<Self, OutOfRange> {
        Ok(Self {
            label,
            value: VALUE.check("value", value)?,
            width: WIDTH.check("width", width)? as u32,
            pays: None,
        })
    }

    /// What the sector pays: `pays` if that is set, or else the item that its label names, or else a keepsake.
    pub fn payment(&self) -> Pays {
        self.pays.clone().unwrap_or_else(|| self.label.parse().map_or(Pays::Keepsake, Pays::Item))
    }

    /// What it pays into the wallet.
    pub fn item(&self) -> Option<Item> {
        if let Pays::Item(item) = self.payment() { Some(item) } else { None }
    }

    pub fn has_a_value(&self) -> bool {
        matches!(self.payment(), Pays::Item(_) | Pays::Keepsake)
    }
}

/// The sector that covers a point, with the widths laid end to end from zero.
pub fn sector_at(sectors: &[Sector], point: u64) -> Option<usize> {
    let mut end = 0;
    sectors.iter().position(|sector| {
        end += u64::from(sector.width);
        point < end
    })
}
