//! The beast's two messages in the channel that a manager has named: one with its health, and one for its fall.

use async_trait::async_trait;
use jiff::SignedDuration;
use serde::{Deserialize, Serialize};
use strum::Display;

use super::store::{self, BeastSettings, StoredBeast};
use super::view;
use crate::chat::handle::MessageHandle;
use crate::hall::{Context, OutboxItem, Receipt, Result, RunJob};
use crate::rules::event::Event;
use crate::rules::ids::ChannelId;
use crate::rules::tags::FeatureId;
use crate::store::{Job, Tx};

pub const FEATURE: FeatureId = FeatureId::new("beast");
/// All damage within this time shares one edit.
const BETWEEN_EDITS: SignedDuration = SignedDuration::from_secs(3);

/// Where the beast is posted, unless it is nowhere or switched off.
pub async fn channel(tx: &mut Tx) -> Result<Option<ChannelId>> {
    Ok(tx.server_setting::<BeastSettings>().await?.channel.filter(|_| tx.settings.policy.is_on(&FEATURE)))
}

/// Brings a beast's messages up to date soon, if it has a channel.
pub async fn refresh(tx: &mut Tx, stored: &StoredBeast) -> Result<()> {
    if channel(tx).await?.is_some() {
        let week = stored.beast.week;
        tx.schedule_by(&ShowPost { week, post: Post::Health }, tx.now + BETWEEN_EDITS);
        if stored.beast.has_fallen() {
            tx.schedule_by(&ShowPost { week, post: Post::Fall }, tx.now + BETWEEN_EDITS);
        }
    }
    Ok(())
}

/// Takes hunters who are reset or forgotten off this week's messages.
pub async fn on_event(cx: &mut Context, event: &Event) -> Result<()> {
    let tx = &mut cx.tx;
    if matches!(event, Event::Forgetting { .. } | Event::Resetting { .. })
        && let Some(stored) = store::load(tx, tx.settings.this_week(tx.now).number).await?
    {
        refresh(tx, &stored).await?;
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Post {
    Health,
    Fall,
}

#[derive(Serialize, Deserialize)]
pub struct ShowPost {
    pub week: i64,
    pub post: Post,
}

impl Job for ShowPost {
    const TAG: &'static str = "ShowBeast";

    fn name(&self) -> String {
        format!("beast-show:{}:{}", self.week, self.post)
    }
}

impl ShowPost {
    fn handle<'a>(&self, stored: &'a mut StoredBeast) -> &'a mut Option<MessageHandle> {
        match self.post {
            Post::Health => &mut stored.handle,
            Post::Fall => &mut stored.announcement,
        }
    }
}

#[async_trait]
impl RunJob for ShowPost {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let tx = &mut cx.tx;
        let Some((channel, mut stored)) = channel(tx).await?.zip(store::load(tx, self.week).await?) else {
            return Ok(None);
        };
        let handle = self.handle(&mut stored).take().filter(|handle| handle.channel == channel);
        let message = view::card(tx, &cx.locale, self.week, String::new()).await?;
        // A deleted message comes back only while the beast stands.
        let may_post = match self.post {
            Post::Health => stored.beast.ending.is_none(),
            Post::Fall => handle.is_none() && self.week == tx.settings.this_week(tx.now).number,
        };
        Ok(match may_post {
            true => Some(OutboxItem::edit_or_post(handle.unwrap_or(MessageHandle::new_in(channel)), message)),
            false => handle.map(|handle| OutboxItem::edit(handle, message)),
        })
    }

    async fn after_sending(&self, cx: &mut Context, receipt: Receipt<'_>) -> Result<()> {
        if let Some(mut stored) = store::load(&mut cx.tx, self.week).await?
            && receipt.reached.is_some()
            && receipt.reached != *self.handle(&mut stored)
        {
            *self.handle(&mut stored) = receipt.reached;
            store::save(&mut cx.tx, &stored);
        }
        Ok(())
    }
}
