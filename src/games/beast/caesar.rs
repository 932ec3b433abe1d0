//! `/caesar beast`

use super::store::{BeastSettings, Prize};
use super::{view, week};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::{Channel, Request};
use crate::chat::text::{self, aside, lines};
use crate::features::rewards::awards;
use crate::features::rewards::choice::{self, RewardName};
use crate::games::arena::words::COLOUR;
use crate::hall::{Context, Result};
use crate::rules::event::Event;
use crate::rules::prize::PRIZE_COINS;
use crate::{localised, options, say};

options! {
    pub struct SetUp { channel: Option<Channel>, reward: Option<RewardName>, coins: Option<i64> = PRIZE_COINS, clear: Option<bool> }
}

pub async fn set_up(
    cx: &mut Context,
    request: &Request,
    SetUp { channel, reward, coins, clear }: SetUp,
) -> Result<Reply> {
    let old: BeastSettings = cx.tx.server_setting().await?;
    let is_cleared = clear == Some(true);
    let is_new_prize = reward.is_some() || coins.is_some();
    let mut new = if is_cleared { BeastSettings::default() } else { old.clone() };
    if let Some(Channel { venue, may_post }) = channel {
        if !may_post {
            return Err(localised!("beast-channel-closed", channel = text::channel(venue.channel)).into());
        }
        new.channel = Some(venue.channel);
    }
    if let Some(replaced) = old.prize.filter(|_| is_cleared || is_new_prize) {
        choice::ensure_may_steer_game(cx, request, replaced.game).await?;
        awards::release_held(&mut cx.tx, replaced.game).await?;
    }
    if is_new_prize {
        let reward = choice::offered(cx, request, reward).await?;
        let game = cx.tx.next_game().await?;
        if let Some(reward) = &reward {
            awards::take(&mut cx.tx, reward.id, Some(game), 0).await?;
        }
        new.prize = Some(Prize { name: reward.map(|it| it.name), coins, game, secret: (cx.new_secret)() });
    }
    cx.audit_entry.change("channel", old.channel, new.channel);
    cx.tx.save_server_setting(new.clone());
    week::post(&mut cx.tx).await?;

    let locale = &cx.locale;
    let text = lines([
        match new.channel {
            Some(channel) => say!(locale, "beast-posted-in", channel = text::channel(channel)),
            None => say!(locale, "beast-not-posted"),
        },
        match new.prize {
            Some(prize) => say!(locale, "beast-prize", reward = view::prize_name(locale, &prize)),
            None => say!(locale, "beast-no-prize"),
        },
        aside(say!(locale, "beast-settings-advice")),
    ]);
    Ok(Reply::Public(Message::card(COLOUR, say!(locale, "beast-settings-title"), text)))
}

/// Stops posting in a channel in which nothing can be shown any more.
pub async fn on_event(cx: &mut Context, event: &Event) -> Result<()> {
    if let Event::ChannelDeleted(gone) | Event::ThreadLocked(gone) = *event {
        let settings: BeastSettings = cx.tx.server_setting().await?;
        if settings.channel == Some(gone) {
            cx.tx.save_server_setting(BeastSettings { channel: None, ..settings });
        }
    }
    Ok(())
}
