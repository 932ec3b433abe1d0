//! From another bot's balances to the coins that each member gets.

pub mod figure;
pub mod id;
pub mod plan;
pub mod remarks;
pub mod source;
