//! What all of the bot's tasks share.

use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::api::Api;
use super::command_links::CommandLinks;
use super::expiring::Expiring;
use super::registration::Application;
use super::renderers::Renderers;
use super::send_order::SendOrder;
use crate::chat::handle::{TOKEN_LIFE, Token};
use crate::hall::Hall;
use crate::metrics::Metrics;
use crate::rules::ids::ChannelId;

pub struct Bot {
    pub hall: Hall,
    pub api: Arc<Api>,
    pub application: Application,
    pub metrics: Arc<Metrics>,
    pub links: CommandLinks,
    pub send_order: SendOrder,
    pub renderers: Renderers,
    pub learned: Learned,
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}

/// What earlier failures have shown, so that the bot skips calls that are bound to fail.
#[derive(Default)]
pub struct Learned {
    pub tokens: Expiring<Token, TokenFault>,
    /// Channels that the bot may not see.
    pub hidden_channels: Expiring<ChannelId>,
    /// Set when a picture uploaded too slowly to be a first response.
    pub slow_uploads: Expiring<()>,
}

impl Learned {
    pub fn note_token(&self, token: &Token, fault: TokenFault) {
        self.tokens.note(token.clone(), fault, TOKEN_LIFE.unsigned_abs());
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TokenFault {
    /// The token's first response is a private note, which no board may replace.
    SpentOnNote,
    /// The token is unusable: Discord never got its first response, or no longer knows it.
    Dead,
}
