//! What managers decide for a server.

use jiff::SignedDuration;
use jiff::tz::TimeZone;

use super::ids::RoleId;
use super::range::Range;

pub const TURN_SECONDS: Range = Range::new(10, 86_400);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub manager_role: Option<RoleId>,
    pub zone: TimeZone,
    pub turn: SignedDuration,
    pub pictures: bool,
    pub season: i64,
}

impl Default for Settings {
    fn default() -> Self {
        let turn = SignedDuration::from_secs(60);
        Self { manager_role: None, zone: TimeZone::UTC, turn, pictures: true, season: 1 }
    }
}
