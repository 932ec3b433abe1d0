//! The Arena's rules.

pub mod combat;
pub mod duel;
pub mod finds;
pub mod house;
pub mod property;
pub mod purses;
pub mod roster;
pub mod round;
pub mod show;
pub mod skills;
mod stable;
pub mod stance;

pub use self::stable::{
    ArenaError, Build, Costume, Fighter, FighterId, Handover, Look, Stable, Thing, Weapon, WeaponId,
    WeaponName,
};
