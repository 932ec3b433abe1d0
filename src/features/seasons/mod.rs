//! Seasons: `/setup season` crowns the champions, keeps every leaderboard as it is, and starts the next.

mod champions;
mod store;

use async_trait::async_trait;
use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use crate::chat::handle::MessageHandle;
use crate::features::rewards::choice::RewardName;
use crate::features::rewards::store as reward_store;
use crate::hall::balances::coins;
use crate::hall::eligibility::ensure_not_resetting;
use crate::hall::{Feature, command, component};
use crate::options;
use crate::rules::event::Event;
use crate::rules::prize::PRIZE_COINS;

use crate::chat::colour;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, lines, paragraphs};
use crate::features::rewards::choice;

use crate::hall::components::{Shortcut, confirmation};
use crate::hall::{Context, OutboxItem, Result, RunJob, ensure, unknown};
use crate::i18n::{Locale, and_list};
use crate::rules::audit_entry::AuditEntry;
use crate::rules::ids::{ChannelId, RewardId, UserId};
use crate::store::{Job, ScoreSource};
use crate::{components, localised, say};

options! {
    pub struct AskToEnd { reward: Option<RewardName>, coins: Option<i64> = PRIZE_COINS }
}

components! {
    /// Ends a season. It names the season, so that a second press can't end the next one.
    "season" EndSeason { season: i64 },
    /// Ends a season with a reward. Only `asker` may press it, since only their right to give the reward was checked.
    "season-with" EndSeasonWith { season: i64, reward: RewardId, asker: UserId },
    /// The same with coins. A reward of 0 is none.
    "season-for" EndSeasonFor { season: i64, coins: i64, reward: RewardId, asker: UserId },
    /// Cancels the question. The question is public, so it needs a Cancel that only managers can press.
    "keep" KeepSeason {},
}

pub fn feature() -> Feature {
    Feature::new("seasons")
        .subcommand("setup", command("season", ask).reads_only())
        .components([
            component(end).managing("setup season"),
            component(end_with_reward).managing("setup season"),
            component(end_for_coins).managing("setup season"),
            component(keep).for_managers().reads_only(),
        ])
        .job::<FreezeWallets>()
        .job::<AnnounceSeason>()
        .listener(on_event)
        .storage(store::storage())
}

async fn on_event(cx: &mut Context, event: &Event) -> Result<()> {
    match *event {
        Event::Forgetting { member } | Event::MemberResetBegun { member } => {
            store::freeze_wallet(&mut cx.tx, member)
        }
        Event::ServerResetBegun => store::stop_freezing(&mut cx.tx),
        _ => {}
    }
    Ok(())
}

async fn ask(cx: &mut Context, request: &Request, asked: AskToEnd) -> Result<Reply> {
    let reward = choice::offered(cx, request, asked.reward).await?;
    // The question gets no audit entry. Only its confirmation does.
    cx.audit_entry = AuditEntry::default();
    let locale = &cx.locale;
    let season = cx.tx.settings.season;
    let asker = request.caller.id;
    let buttons = match (asked.coins, reward.as_ref().map(|reward| reward.id)) {
        (Some(coins), reward) => {
            let reward = reward.unwrap_or(RewardId(0));
            confirmation(locale, &EndSeasonFor { season, coins, reward, asker }, &KeepSeason {})
        }
        (None, Some(reward)) => {
            confirmation(locale, &EndSeasonWith { season, reward, asker }, &KeepSeason {})
        }
        (None, None) => confirmation(locale, &EndSeason { season }, &KeepSeason {}),
    };
    let prizes = [
        reward.map(|reward| bold(&reward.name)),
        asked.coins.map(|it| format!("**{}**", locale.say(&coins(it)))),
    ];
    let promise =
        lines(prizes.into_iter().flatten().map(|prize| say!(locale, "season-reward", reward = prize)));
    let title = say!(locale, "season-question-title", season = season);
    Ok(Reply::Public(
        Message::card(colour::HALL, title, lines([say!(locale, "season-question"), promise]))
            .buttons(buttons),
    ))
}

async fn keep(cx: &mut Context, _: &Request, _: KeepSeason) -> Result<Reply> {
    Ok(Reply::Update(Message::plain(say!(cx.locale, "cancelled"))))
}

async fn end(cx: &mut Context, request: &Request, EndSeason { season }: EndSeason) -> Result<Reply> {
    finish(cx, request, season, None, 0).await
}

async fn end_with_reward(
    cx: &mut Context,
    request: &Request,
    EndSeasonWith { season, reward, asker }: EndSeasonWith,
) -> Result<Reply> {
    end_for_coins(cx, request, EndSeasonFor { season, coins: 0, reward, asker }).await
}

async fn end_for_coins(cx: &mut Context, request: &Request, asked: EndSeasonFor) -> Result<Reply> {
    ensure(asked.asker == request.caller.id, || localised!("season-askers-only"))?;
    ensure((0..=PRIZE_COINS.max).contains(&asked.coins), unknown)?;
    // The reward may have been given a role since the question.
    choice::ensure_may_steer(cx, request, asked.reward).await?;
    finish(cx, request, asked.season, Some(asked.reward), asked.coins).await
}

async fn finish(
    cx: &mut Context,
    request: &Request,
    season: i64,
    reward: Option<RewardId>,
    prize: i64,
) -> Result<Reply> {
    ensure(season <= cx.tx.settings.season, unknown)?;
    ensure_not_resetting(&cx.tx)?;
    let is_ending = season == cx.tx.settings.season;
    let champions = champions::of(cx, season, request.venue.parent_channel).await?;
    let (mut rewarded, mut paid) = (Vec::new(), Vec::new());
    cx.audit_entry.change("season", cx.tx.settings.season, cx.tx.settings.season.max(season + 1));
    if is_ending {
        if let Some(reward) =
            reward_store::rewards(&mut cx.tx).await?.into_iter().find(|it| Some(it.id) == reward)
        {
            cx.audit_entry.after("reward", &*reward.name);
        }
        rewarded = champions::crown(cx, request, &champions, reward).await?;
        for leaderboard in &cx.registry.leaderboards {
            match leaderboard.source {
                ScoreSource::Standings | ScoreSource::Period(_) => {}
                ScoreSource::Wallets => store::begin_freezing_wallets(&mut cx.tx, &leaderboard.name),
                ScoreSource::Loadouts(rows) => {
                    store::freeze_loadouts(&mut cx.tx, &leaderboard.name, rows).await?
                }
            }
        }
        cx.tx.settings.season += 1;
        cx.tx.save_settings();
        FreezeWallets.run(cx).await?;
        // The coins come after the freeze, so that they count for the new season only.
        if prize > 0 {
            cx.audit_entry.after("coins", prize);
            paid = champions::pay(&mut cx.tx, &champions, prize).await?;
        }
    }
    let results = |locale: &Locale| {
        let rewarded = (!rewarded.is_empty())
            .then(|| say!(locale, "season-rewarded", members = and_list(rewarded.clone(), 4)));
        let paid = (!paid.is_empty())
            .then(|| say!(locale, "season-paid", coins = coins(prize), members = and_list(paid.clone(), 4)));
        paragraphs([
            champions::listed(locale, &champions),
            lines([rewarded, paid].into_iter().flatten()),
            say!(locale, "season-over", season = season),
        ])
    };
    // Outside the listed channels only the manager sees the reply, so the results are also posted publicly.
    if is_ending && request.source_is_private {
        let channel = cx.tx.settings.policy.channels.first().copied().unwrap_or(request.venue.channel);
        cx.tx.schedule(&AnnounceSeason { season, channel, results: results(&cx.servers_locale) }, cx.tx.now);
    }
    Ok(Reply::Update(announcement(&cx.locale, season, results(&cx.locale))))
}

fn announcement(locale: &Locale, season: i64, results: String) -> Message {
    Message::card(colour::GOLD, say!(locale, "season-begins", season = season + 1), results)
        .buttons([Shortcut::help().button(locale)])
}

#[derive(Serialize, Deserialize)]
struct AnnounceSeason {
    season: i64,
    channel: ChannelId,
    results: String,
}

impl Job for AnnounceSeason {
    const TAG: &'static str = "AnnounceSeason";

    fn name(&self) -> String {
        format!("announce-season:{}", self.season)
    }
}

#[async_trait]
impl RunJob for AnnounceSeason {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let message = announcement(&cx.locale, self.season, self.results.clone());
        Ok(Some(OutboxItem::edit_or_post(MessageHandle::new_in(self.channel), message)))
    }
}

/// Copies an ended season's wallets in small steps, with a pause for other requests after each.
#[derive(Serialize, Deserialize)]
struct FreezeWallets;

impl Job for FreezeWallets {
    const TAG: &'static str = "FreezeWallets";

    fn name(&self) -> String {
        "freeze-wallets".to_owned()
    }
}

#[async_trait]
impl RunJob for FreezeWallets {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        if store::freeze_more_wallets(&mut cx.tx).await? {
            cx.tx.schedule(self, cx.tx.now + SignedDuration::from_millis(20));
        }
        Ok(None)
    }
}
