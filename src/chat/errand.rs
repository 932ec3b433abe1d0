//! What the bot owes Discord besides messages.

use crate::rules::ids::{ChannelId, RoleId, UserId};
use crate::rules::roles::{BadRole, RoleLadder};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    OpenThread { parent: ChannelId, name: String },
    ArchiveThread(ChannelId),
    LookAtRoles(UserId),
    GiveRole(UserId, RoleId),
    TakeRole(UserId, RoleId),
}

/// What came of an errand about roles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Roles { ladder: RoleLadder, held: Vec<RoleId> },
    RoleGiven,
    RoleTaken,
    RoleRefused(BadRole),
}
