//! One way for whatever sells or awards a reward: take it from the stock, then give a role or open a claim.

pub mod awards;
pub mod choice;
pub mod refunds;
pub mod roles;
pub mod view;
