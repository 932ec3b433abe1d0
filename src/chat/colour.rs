//! Colours for the stripe down the side of an embed. A game may bring its own.

pub const HALL: u32 = 0x7c5cff;
pub const GOLD: u32 = 0xf5b301;
pub const WARNING: u32 = 0xe4572e;
pub const CLOSED: u32 = 0x80848e;
