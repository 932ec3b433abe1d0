//! `/setup guide`: a new server's settings on one screen, with a button for each that has an obvious choice.

use strum::{Display, EnumString};

use super::{overview, policy};
use crate::chat::colour;
use crate::chat::component::Component;
use crate::chat::reply::{Message, Reply, Style};
use crate::chat::request::{Channel, Request};
use crate::chat::text::{lines, paragraphs};
use crate::features::rewards::store as reward_store;
use crate::hall::balances::coins;
use crate::hall::components::Shortcut;
use crate::hall::{Context, Result};
use crate::i18n::LocalisedText;
use crate::rules::settings::DEFAULT_NEWCOMER_DAYS;
use crate::{components, localised, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum GuideStep {
    Channel,
    Guards,
    Log,
    Done,
}

components! {
    "guide" TakeStep { step: GuideStep },
}

pub async fn show(cx: &mut Context, request: &Request) -> Result<Reply> {
    Ok(Reply::Private(screen(cx, request).await?))
}

pub async fn take_step(cx: &mut Context, request: &Request, TakeStep { step }: TakeStep) -> Result<Reply> {
    match step {
        GuideStep::Channel => policy::list_channel(cx, request.venue.parent_channel, true)?,
        GuideStep::Log => {
            policy::move_log(cx, request, Some(Channel { venue: request.venue, may_post: request.may_post }))?
        }
        GuideStep::Guards => {
            let policy = &mut cx.tx.settings.policy;
            cx.audit_entry.change("newcomers", policy.newcomer_days(), DEFAULT_NEWCOMER_DAYS);
            cx.audit_entry.change("winnings", policy.winnings_limit(), policy.default_winnings_limit());
            policy.newcomer_days = None;
            policy.winnings_limit = None;
        }
        GuideStep::Done => {}
    }
    cx.tx.settings.policy.is_set_up = true;
    cx.tx.save_settings();
    Ok(Reply::Update(match step {
        GuideStep::Done => {
            Message::plain(say!(cx.locale, "guide-done")).buttons([Shortcut::help().button(&cx.locale)])
        }
        _ => screen(cx, request).await?,
    }))
}

async fn screen(cx: &mut Context, request: &Request) -> Result<Message> {
    let rewards = reward_store::rewards(&mut cx.tx).await?.len();
    let locale = &cx.locale;
    let settings = &cx.tx.settings;
    let policy = &settings.policy;
    let step = |advice: LocalisedText, state: &[String]| lines([locale.say(&advice), lines(state.to_vec())]);
    let text = paragraphs([
        say!(locale, "guide-opening"),
        step(
            localised!("guide-where"),
            &[overview::channels(cx), overview::zone(cx), overview::language(cx)],
        ),
        step(
            localised!(
                "guide-guards",
                days = DEFAULT_NEWCOMER_DAYS,
                limit = coins(cx.tx.settings.policy.default_winnings_limit())
            ),
            &overview::guards(cx),
        ),
        step(localised!("guide-managers"), &[overview::managers(cx), overview::log(cx)]),
        step(localised!("guide-economy"), &overview::economy(cx)),
        say!(locale, "guide-import"),
        say!(locale, "guide-prizes", rewards = rewards),
    ]);
    let button = |step, emoji, label: LocalisedText, is_done| {
        TakeStep { step }.button(emoji, locale.say(&label)).disabled_if(is_done)
    };
    let is_guarded = policy.newcomer_days() > 0 && policy.winnings_limit() > 0;
    let logs_here = policy.log_channel == Some(request.venue.channel);
    Ok(Message::card(colour::HALL, say!(locale, "guide-title"), text)
        .buttons([
            button(
                GuideStep::Channel,
                "📍",
                localised!("guide-button-channel"),
                policy.channels.contains(&request.venue.parent_channel),
            ),
            button(GuideStep::Guards, "🛡️", localised!("guide-button-guards"), is_guarded),
            button(
                GuideStep::Log,
                "📒",
                localised!("guide-button-log"),
                logs_here || !request.caller.manages_server,
            ),
        ])
        .buttons([
            button(GuideStep::Done, "🏁", localised!("guide-button-done"), false).style(Style::Success)
        ]))
}
