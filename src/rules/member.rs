//! A member of one server.

use super::ids::{MemberKey, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub key: MemberKey,
    /// None once they have been forgotten, and the name is then empty.
    pub user: Option<UserId>,
    pub name: String,
}
