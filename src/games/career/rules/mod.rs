//! The career's rules.

mod career;
pub mod fight;
pub mod habits;
pub mod levels;
pub mod loot;
pub mod names;
pub mod opponents;
pub mod road;

pub use self::career::{AID, Career, CareerRules, Gains, Upgrade};
