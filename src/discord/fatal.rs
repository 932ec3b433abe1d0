//! Why the bot gives up.

use super::api::ApiError;

/// A reason to exit that a retry would not fix.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fatal {
    #[error(
        "Discord rejected DISCORD_TOKEN; copy a new one from the developer portal, under Bot > Reset Token"
    )]
    Token,
    #[error("Discord closed the connection for good with code {code}: {cause}")]
    Closed { code: u16, cause: &'static str },
    #[error("Discord refused to {doing}: {failure}")]
    Refused { doing: &'static str, failure: ApiError },
}
