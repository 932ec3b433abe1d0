//! `/setup guide`: a new server's settings on one screen, with a button for each that has an obvious choice.

use strum::{Display, EnumString};

use super::{overview, policy};
use crate::chat::colour;
use crate::chat::control::Control;
use crate::chat::reply::{Message, Reply, Style};
use crate::chat::request::{Channel, Request};
use crate::chat::text::{lines, paragraphs};
use crate::hall::balances::coins;
use crate::hall::controls::Shortcut;
use crate::hall::{Context, Result};
use crate::rules::settings::{DEFAULT_NEWCOMER_DAYS, DEFAULT_WINNINGS_LIMIT};
use crate::words::Phrase;
use crate::{controls, phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum GuideStep {
    Channel,
    Guards,
    Log,
    Done,
}

controls! {
    "guide" TakeStep { step: GuideStep },
}

pub async fn show(cx: &mut Context, request: &Request) -> Result<Reply> {
    Ok(Reply::Private(screen(cx, request).await?))
}

pub async fn take_step(cx: &mut Context, request: &Request, TakeStep { step }: TakeStep) -> Result<Reply> {
    match step {
        GuideStep::Channel => policy::list_channel(cx, request.venue.home, true)?,
        GuideStep::Log => {
            policy::move_log(cx, request, Some(Channel { venue: request.venue, may_post: request.may_post }))?
        }
        GuideStep::Guards => {
            let policy = &mut cx.tx.settings.policy;
            cx.act.change("newcomers", policy.newcomer_days(), DEFAULT_NEWCOMER_DAYS);
            cx.act.change("winnings", policy.winnings_limit(), DEFAULT_WINNINGS_LIMIT);
            policy.newcomer_days = None;
            policy.winnings_limit = None;
        }
        GuideStep::Done => {}
    }
    cx.tx.settings.policy.is_set_up = true;
    cx.tx.save_settings();
    Ok(Reply::Update(match step {
        GuideStep::Done => {
            Message::plain(say!(cx.words, "guide-done")).buttons([Shortcut::help().button(&cx.words)])
        }
        _ => screen(cx, request).await?,
    }))
}

async fn screen(cx: &mut Context, request: &Request) -> Result<Message> {
    let (rewards, words, settings) = (cx.tx.rewards().await?.len(), &cx.words, &cx.tx.settings);
    let policy = &settings.policy;
    let step = |advice: Phrase, state: &[String]| lines([words.say(&advice), lines(state.to_vec())]);
    let text = paragraphs([
        say!(words, "guide-opening"),
        step(phrase!("guide-where"), &[overview::channels(cx), overview::zone(cx), overview::language(cx)]),
        step(
            phrase!("guide-guards", days = DEFAULT_NEWCOMER_DAYS, limit = coins(DEFAULT_WINNINGS_LIMIT)),
            &overview::guards(cx),
        ),
        step(phrase!("guide-managers"), &[overview::managers(cx), overview::log(cx)]),
        step(phrase!("guide-economy"), &overview::economy(cx)),
        say!(words, "guide-import"),
        say!(words, "guide-prizes", rewards = rewards),
    ]);
    let button = |step, emoji, label: Phrase, is_done| {
        TakeStep { step }.button(emoji, words.say(&label)).disabled_if(is_done)
    };
    let is_guarded = policy.newcomer_days() > 0 && policy.winnings_limit() > 0;
    let logs_here = policy.log_channel == Some(request.venue.channel);
    Ok(Message::card(colour::HALL, say!(words, "guide-title"), text)
        .buttons([
            button(
                GuideStep::Channel,
                "📍",
                phrase!("guide-button-channel"),
                policy.channels.contains(&request.venue.home),
            ),
            button(GuideStep::Guards, "🛡️", phrase!("guide-button-guards"), is_guarded),
            button(
                GuideStep::Log,
                "📒",
                phrase!("guide-button-log"),
                logs_here || !request.caller.manages_server,
            ),
        ])
        .buttons([button(GuideStep::Done, "🏁", phrase!("guide-button-done"), false).style(Style::Success)]))
}
