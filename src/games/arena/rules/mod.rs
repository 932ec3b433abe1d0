//! The Arena's rules.

mod arena;
pub mod combat;
pub mod copy;
pub mod duel;
pub mod fights;
pub mod property;
pub mod show;

pub use self::arena::{
    Arena, ArenaError, ArenaRules, CAPACITY, FIRST_PURSE, Fighter, FighterId, HEALTH, Owner, POWER, REWARD,
    ROUND_LIMIT, STRENGTH, Thing, Weapon, WeaponId,
};
