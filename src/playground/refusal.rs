//! The errors of Discord's REST API.

use axum::http::StatusCode;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("401: Unauthorized")]
    WrongToken,
    #[error("404: Not Found")]
    UnknownRoute,
    #[error("400: The request was cut short")]
    CutShort,
    #[error("Unknown Channel")]
    UnknownChannel,
    #[error("Unknown Member")]
    UnknownMember,
    #[error("Unknown Role")]
    UnknownRole,
    #[error("Unknown Message")]
    UnknownMessage { excused: bool },
    #[error("Unknown Webhook")]
    UnknownWebhook { excused: bool },
    #[error("Unknown interaction")]
    UnknownInteraction,
    #[error("Interaction has already been acknowledged.")]
    AnsweredTwice { excused: bool },
    #[error("Missing Access")]
    MissingAccess,
    #[error("Missing Permissions")]
    MissingPermissions,
    #[error("Invalid Webhook Token")]
    ExpiredToken { excused: bool },
    #[error("A bulk update can't remove the Entry Point command")]
    EntryPointLeftOut,
    #[error("Thread is archived")]
    ArchivedThread,
    #[error("Thread is archived")]
    EditInLockedThread,
    #[error("Thread is locked")]
    PostInLockedThread,
    #[error("Cannot send messages in a non-text channel")]
    PostInForum,
    #[error("Cannot send messages to this user")]
    ClosedDirectMessages,
    #[error("Two factor is required for this operation")]
    TwoFactorRequired,
    #[error("Invalid Form Body: {0}")]
    Invalid(String),
}

impl Refusal {
    /// The HTTP status, and Discord's own code.
    pub fn codes(&self) -> (StatusCode, u32) {
        match self {
            Self::WrongToken => (StatusCode::UNAUTHORIZED, 0),
            Self::UnknownRoute => (StatusCode::NOT_FOUND, 0),
            Self::CutShort => (StatusCode::BAD_REQUEST, 0),
            Self::UnknownChannel => (StatusCode::NOT_FOUND, 10003),
            Self::UnknownRole => (StatusCode::NOT_FOUND, 10011),
            Self::UnknownMessage { .. } => (StatusCode::NOT_FOUND, 10008),
            Self::UnknownWebhook { .. } => (StatusCode::NOT_FOUND, 10015),
            Self::UnknownInteraction => (StatusCode::NOT_FOUND, 10062),
            Self::AnsweredTwice { .. } => (StatusCode::BAD_REQUEST, 40060),
            Self::MissingAccess => (StatusCode::FORBIDDEN, 50001),
            Self::MissingPermissions => (StatusCode::FORBIDDEN, 50013),
            Self::ExpiredToken { .. } => (StatusCode::UNAUTHORIZED, 50027),
            Self::EntryPointLeftOut => (StatusCode::BAD_REQUEST, 50240),
            Self::UnknownMember => (StatusCode::NOT_FOUND, 10007),
            Self::PostInLockedThread => (StatusCode::FORBIDDEN, 160005),
            Self::ClosedDirectMessages => (StatusCode::FORBIDDEN, 50007),
            Self::PostInForum => (StatusCode::BAD_REQUEST, 50008),
            Self::TwoFactorRequired => (StatusCode::FORBIDDEN, 60003),
            Self::ArchivedThread | Self::EditInLockedThread => (StatusCode::BAD_REQUEST, 50083),
            Self::Invalid(_) => (StatusCode::BAD_REQUEST, 50035),
        }
    }

    /// Whether the refusal is the bot's fault. It is not if the bot couldn't know, as when its message was deleted.
    pub fn is_fault(&self) -> bool {
        match self {
            Self::UnknownMessage { excused }
            | Self::UnknownWebhook { excused }
            | Self::AnsweredTwice { excused }
            | Self::ExpiredToken { excused } => !excused,
            Self::CutShort
            | Self::UnknownMember
            | Self::ClosedDirectMessages
            | Self::EditInLockedThread
            | Self::PostInLockedThread
            | Self::TwoFactorRequired
            | Self::UnknownChannel
            | Self::UnknownRole
            | Self::MissingAccess
            | Self::MissingPermissions => false,
            Self::WrongToken
            | Self::UnknownRoute
            | Self::UnknownInteraction
            | Self::EntryPointLeftOut
            | Self::ArchivedThread
            | Self::PostInForum
            | Self::Invalid(_) => true,
        }
    }
}
