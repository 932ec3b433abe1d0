//! Planned failures of the REST API, and the log of its calls.

use std::time::{Duration, Instant};

use axum::http::Method;

/// A kind of REST call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// Matches every kind of call.
    Any,
    /// Asking for the gateway, the application, a server or a user.
    Lookup,
    Commands,
    /// An interaction's first response.
    Callback,
    /// An edit, through an interaction's token or through the channel, or a deletion.
    Edit,
    FollowUp,
    /// A new message through the channel.
    Post,
    /// Giving a role, or taking one back.
    Role,
}

/// What a call meets instead of its usual answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// A 429 that asks for this wait.
    RateLimit(Duration),
    /// The 429 for too many edits of a message that is over an hour old. It applies to that message alone.
    OldMessageLimit(Duration),
    /// An answer with this status, such as 503. The call has no effect.
    Status(u16),
    /// The call takes effect this late, even if the bot has given up on it.
    Delay(Duration),
    /// The connection drops, and the call has no effect.
    DropBefore,
    /// The call takes effect, and then the connection drops.
    DropAfter,
}

/// A REST call that has ended.
#[derive(Clone, Debug)]
pub struct Call {
    pub route: Route,
    /// The path after `/api/v10`.
    pub path: String,
    /// The answer's HTTP status, or `None` if the connection was dropped.
    pub status: Option<u16>,
    /// When the call arrived.
    pub at: Instant,
}

impl Route {
    pub(super) fn of(method: &Method, path: &str) -> Self {
        match (method.as_str(), path.split('/').nth(1)) {
            ("PUT" | "DELETE", Some("guilds")) => Self::Role,
            ("PATCH" | "DELETE", _) => Self::Edit,
            ("POST", Some("interactions")) => Self::Callback,
            ("POST", Some("webhooks")) => Self::FollowUp,
            ("POST", Some("channels")) => Self::Post,
            _ if path.ends_with("/commands") => Self::Commands,
            _ => Self::Lookup,
        }
    }
}

/// Each plan's route and trouble, with the number of calls that it has yet to meet.
#[derive(Default)]
pub struct Plans(Vec<(Route, Trouble, usize)>);

impl Plans {
    pub fn add(&mut self, route: Route, trouble: Trouble, times: usize) {
        if times > 0 {
            self.0.push((route, trouble, times));
        }
    }

    pub(super) fn take(&mut self, route: Route) -> Option<Trouble> {
        let (_, trouble, left) =
            self.0.iter_mut().find(|(planned, ..)| [route, Route::Any].contains(planned))?;
        let trouble = *trouble;
        *left -= 1;
        self.0.retain(|&(.., left)| left > 0);
        Some(trouble)
    }
}
