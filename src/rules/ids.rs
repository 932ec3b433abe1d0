//! Ids, each a type of its own so that one can't stand in for another.

use jiff::Timestamp;

const DISCORD_EPOCH_MS: i64 = 1_420_070_400_000;

/// Declares a type for each name.
#[macro_export]
macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub struct $name(pub i64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        impl std::str::FromStr for $name {
            type Err = std::num::ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}

ids! {
    ServerId,
    ChannelId,
    UserId,
    RoleId,
    MessageId,
    InteractionId,
    /// A member within one server. Only one stored row ties it to a [`UserId`].
    MemberKey,
    /// Anything that has dice or a table, numbered from 1 within its server.
    GameId,
    /// Something of a member's own with which they enter a game, as that game numbers it.
    LoadoutId,
    RewardId,
    AwardId,
}

/// The high bits of an interaction's id are the millisecond in which Discord made it.
impl InteractionId {
    pub fn first_at(moment: Timestamp) -> Self {
        Self((moment.as_millisecond() - DISCORD_EPOCH_MS) << 22)
    }

    pub fn millisecond(self) -> i64 {
        (self.0 >> 22) + DISCORD_EPOCH_MS
    }
}

impl UserId {
    pub fn created(self) -> Timestamp {
        Timestamp::from_millisecond(InteractionId(self.0).millisecond()).unwrap_or_default()
    }
}
