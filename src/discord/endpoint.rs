//! The calls that the bot makes, and the rate limit that each falls under.

use reqwest::Method;

use crate::chat::handle::Token;
use crate::rules::ids::{ChannelId, InteractionId, MessageId, RoleId, ServerId, UserId};

#[derive(Clone, Copy)]
pub enum Endpoint<'a> {
    /// A GET of this path, with the bot's token.
    Get(&'a str),
    Put(&'a str),
    Answer(InteractionId, &'a Token),
    /// Edits a message through an interaction's token. With no message id, it edits the first response.
    EditByToken(&'a str, &'a Token, Option<MessageId>),
    FollowUp(&'a str, &'a Token),
    Edit(ChannelId, MessageId),
    Delete(ChannelId, MessageId),
    Post(ChannelId),
    OpenThread(ChannelId),
    OpenDirectMessages,
    EditChannel(ChannelId),
    Server(ServerId),
    Channels(ServerId),
    Member(ServerId, UserId),
    GiveRole(ServerId, UserId, RoleId),
    TakeRole(ServerId, UserId, RoleId),
}

impl Endpoint<'_> {
    pub fn method(self) -> Method {
        match self {
            Self::Get(_) | Self::Server(_) | Self::Channels(_) | Self::Member(..) => Method::GET,
            Self::Put(_) | Self::GiveRole(..) => Method::PUT,
            Self::Delete(..) | Self::TakeRole(..) => Method::DELETE,
            Self::EditByToken(..) | Self::Edit(..) | Self::EditChannel(_) => Method::PATCH,
            Self::Answer(..)
            | Self::FollowUp(..)
            | Self::Post(_)
            | Self::OpenThread(_)
            | Self::OpenDirectMessages => Method::POST,
        }
    }

    pub fn path(self) -> String {
        match self {
            Self::Get(path) | Self::Put(path) => path.to_owned(),
            Self::Answer(id, Token(token)) => format!("interactions/{id}/{token}/callback"),
            Self::EditByToken(application, Token(token), message) => {
                let message = message.map_or("@original".to_owned(), |id| id.to_string());
                format!("webhooks/{application}/{token}/messages/{message}")
            }
            Self::FollowUp(application, Token(token)) => format!("webhooks/{application}/{token}?wait=true"),
            Self::Edit(channel, message) | Self::Delete(channel, message) => {
                format!("channels/{channel}/messages/{message}")
            }
            Self::Post(channel) => format!("channels/{channel}/messages"),
            Self::OpenThread(channel) => format!("channels/{channel}/threads"),
            Self::OpenDirectMessages => "users/@me/channels".to_owned(),
            Self::EditChannel(channel) => format!("channels/{channel}"),
            Self::Server(server) => format!("guilds/{server}"),
            Self::Channels(server) => format!("guilds/{server}/channels"),
            Self::Member(server, user) => format!("guilds/{server}/members/{user}"),
            Self::GiveRole(server, user, role) | Self::TakeRole(server, user, role) => {
                format!("guilds/{server}/members/{user}/roles/{role}")
            }
        }
    }

    /// The key of the call's rate limit. Calls with the same key share a limit.
    pub fn bucket(self) -> String {
        match self {
            Self::Get(path) | Self::Put(path) => format!("{} {path}", self.method()),
            Self::Answer(id, _) => format!("answer {id}"),
            Self::EditByToken(_, token, _) | Self::FollowUp(_, token) => token.0.clone(),
            Self::Edit(channel, _) | Self::EditChannel(channel) => format!("edit {channel}"),
            Self::Delete(channel, _) => format!("delete {channel}"),
            // A new thread posts a notice in its channel.
            Self::Post(channel) | Self::OpenThread(channel) => format!("post {channel}"),
            Self::OpenDirectMessages => "direct messages".to_owned(),
            Self::Server(server) => format!("server {server}"),
            Self::Channels(server) => format!("channels {server}"),
            Self::Member(server, _) => format!("member {server}"),
            Self::GiveRole(server, ..) | Self::TakeRole(server, ..) => format!("roles {server}"),
        }
    }

    /// The reason to show in the server's audit log on Discord.
    pub fn reason(self) -> Option<&'static str> {
        match self {
            Self::GiveRole(..) => Some("Ludus reward"),
            Self::TakeRole(..) => Some("Ludus reward ended"),
            _ => None,
        }
    }

    /// Whether the call uses an interaction's token. Such calls need no bot token, and skip the global rate limit.
    pub fn is_by_token(self) -> bool {
        matches!(self, Self::Answer(..) | Self::EditByToken(..) | Self::FollowUp(..))
    }
}
