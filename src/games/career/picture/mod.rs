//! The career's own pictures.

mod poster;
mod road_map;
mod weapons;

pub use self::poster::Poster;
pub use self::road_map::RoadMap;
pub use self::weapons::{WeaponCase, WeaponRack};
