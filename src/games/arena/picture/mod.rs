//! The pictures of fighters and their fights.

mod fight;
mod figure;
mod pose;
mod replay;

pub use self::fight::{Corner, FightScene, FightStage, HOME_CITY};
pub use self::figure::{Figure, weapon_files};
pub use self::pose::Pose;
pub use self::replay::Replay;
