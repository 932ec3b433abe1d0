//! A prize with its share of a weighted draw.

use serde::{Deserialize, Serialize};

use super::name::Name;
use super::range::{OutOfRange, Range};
use super::wallet::Item;

pub const VALUE: Range = Range::new(1, 1_000_000);
pub const WIDTH: Range = Range::new(1, 100);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sector {
    pub label: Name,
    pub value: i64,
    pub width: u32,
}

impl Sector {
    pub fn new(label: Name, value: i64, width: i64) -> Result<Self, OutOfRange> {
        Ok(Self { label, value: VALUE.check("value", value)?, width: WIDTH.check("width", width)? as u32 })
    }

    /// What the sector pays into the wallet. Any other label is a keepsake.
    pub fn item(&self) -> Option<Item> {
        self.label.parse().ok()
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
