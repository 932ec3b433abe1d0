//! The wheel, at rest and turning.

pub mod face;
pub mod layout;
mod scenes;
mod spin;
pub mod stand;
mod still;

pub use self::scenes::{RestingWheel, SpinningWheel};
pub use self::spin::SPIN_TIME;
