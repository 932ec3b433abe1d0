//! Names that a game or feature chooses for itself. They are stored, so a released one never changes.

use std::borrow::Cow;

macro_rules! tags {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        pub struct $name(Cow<'static, str>);

        impl $name {
            pub const fn new(name: &'static str) -> Self {
                Self(Cow::Borrowed(name))
            }

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl From<String> for $name {
            fn from(name: String) -> Self {
                Self(name.into())
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        impl std::str::FromStr for $name {
            type Err = std::convert::Infallible;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                Ok(name.to_owned().into())
            }
        }
    )*};
}

tags! {
    /// What is played at a table, or what a proof is of.
    Kind,
    /// What a draw decides. It labels the draw in a proof and has no effect on its value.
    Purpose,
    /// Why a balance changed.
    Reason,
    LeaderboardName,
    /// The name of a game or feature. Managers switch it on and off by this name.
    FeatureId,
    /// Something notable that a member did in a game.
    Milestone,
}
