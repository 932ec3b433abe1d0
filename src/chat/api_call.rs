//! The Discord API calls that a job can make besides sending a message.

use super::roles::BadRole;
use crate::rules::ids::{ChannelId, RoleId, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ApiCall {
    OpenThread {
        parent: ChannelId,
        name: String,
    },
    ArchiveThread(ChannelId),
    /// Asks for the channel in which a user gets direct messages.
    OpenDirectMessages(UserId),
    /// Asks which roles a member has.
    LookUpMember(UserId),
    /// Looks at the server's roles first, and gives this one only if it is still safe.
    GiveRole {
        user: UserId,
        role: RoleId,
        managers: Option<RoleId>,
    },
    TakeRole {
        user: UserId,
        role: RoleId,
    },
}

/// The answer to an API call about roles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ApiAnswer {
    MembersRoles(Vec<RoleId>),
    RoleGiven,
    RoleTaken,
    RoleRefused(BadRole),
}
