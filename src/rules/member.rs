//! A member of one server.

use jiff::Timestamp;

use super::avatar::Avatar;
use super::ids::{MemberKey, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub key: MemberKey,
    /// None once they have been forgotten, and the name is then empty.
    pub user: Option<UserId>,
    pub name: String,
    pub avatar: Option<Avatar>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ban {
    /// When the ban ends. None if it is permanent.
    pub until: Option<Timestamp>,
    pub reason: Option<String>,
}

/// A time in which a member plays unrated, and can't stake, bet, pay or enter for a prize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Probation {
    pub until: Timestamp,
    /// True if the member was forgotten a short while ago. Otherwise their account or their membership is new.
    pub has_returned: bool,
}
