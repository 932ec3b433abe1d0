//! The settings that shape a server's economy, and say where the bot speaks.

use crate::rules::range::Range;

use super::settings::save;
use crate::chat::reply::Reply;
use crate::chat::request::{Channel, Request, Venue};
use crate::chat::text::{self, escape, quote};
use crate::hall::{Context, Options, Result, ensure};
use crate::input::name::{Name, is_one_emoji};
use crate::localised;
use crate::rules::ids::ChannelId;
use crate::rules::settings::{
    Currency, DAILY_LIMIT, DEFAULT_NEWCOMER_DAYS, DEFAULT_WINNINGS_LIMIT, GIFT_COINS, MAX_CHANNELS,
    NEWCOMER_DAYS, Policy,
};

pub async fn channels(cx: &mut Context, request: &Request) -> Result<Reply> {
    let parent_channel = request.need::<Venue>("channel")?.parent_channel;
    let on = request.need("on")?;
    list_channel(cx, parent_channel, on)?;
    let is_anywhere = cx.tx.settings.policy.channels.is_empty();
    save(cx, request, localised!("settings-new-channels", is_anywhere = is_anywhere)).await
}

pub fn list_channel(cx: &mut Context, parent_channel: ChannelId, on: bool) -> Result<()> {
    let listed = &mut cx.tx.settings.policy.channels;
    cx.audit_entry.after("channel", parent_channel).change("on", listed.contains(&parent_channel), on);
    listed.retain(|other| *other != parent_channel);
    listed.extend(on.then_some(parent_channel));
    ensure(listed.len() <= MAX_CHANNELS, || localised!("settings-channels-full", most = MAX_CHANNELS))
}

pub async fn currency(cx: &mut Context, request: &Request) -> Result<Reply> {
    let name = Name::new(request.need("name")?)?;
    cx.ensure_allowed(&[&name]).await?;
    // It stands in pictures and menus too, where an escape would show.
    ensure(!escape(&name).contains('\\'), || localised!("settings-bad-currency"))?;
    let emoji = request.option::<&str>("emoji").map(str::trim);
    if let Some(typed) = emoji {
        ensure(is_one_emoji(typed), || localised!("settings-bad-emoji", typed = quote(typed)))?;
    }
    let is_default = emoji.is_none() && name.eq_ignore_ascii_case("coins");
    let new = (!is_default).then(|| Currency { name, emoji: emoji.map(str::to_owned) });
    let old = std::mem::replace(&mut cx.tx.settings.policy.currency, new);
    cx.audit_entry.before("name", old.as_ref().map(|it| &*it.name));
    cx.use_servers_locale();
    save(cx, request, localised!("settings-new-currency")).await
}

pub async fn daily(cx: &mut Context, request: &Request) -> Result<Reply> {
    set_number(cx, request, ("coins", GIFT_COINS), |policy| &mut policy.gift)?;
    save(cx, request, localised!("settings-new-gift")).await
}

pub async fn transfers(cx: &mut Context, request: &Request) -> Result<Reply> {
    let on = set_number(cx, request, ("limit", DAILY_LIMIT), |policy| &mut policy.transfer_limit)? > 0;
    save(cx, request, localised!("settings-new-transfers", on = on)).await
}

pub async fn newcomers(cx: &mut Context, request: &Request) -> Result<Reply> {
    let on = set_number(cx, request, ("days", NEWCOMER_DAYS), |policy| {
        policy.newcomer_days.get_or_insert(DEFAULT_NEWCOMER_DAYS)
    })? > 0;
    save(cx, request, localised!("settings-new-newcomers", on = on)).await
}

pub async fn winnings(cx: &mut Context, request: &Request) -> Result<Reply> {
    let on = set_number(cx, request, ("limit", DAILY_LIMIT), |policy| {
        policy.winnings_limit.get_or_insert(DEFAULT_WINNINGS_LIMIT)
    })? > 0;
    save(cx, request, localised!("settings-new-winnings", on = on)).await
}

fn set_number(
    cx: &mut Context,
    request: &Request,
    (option, range): (&'static str, Range),
    field: fn(&mut Policy) -> &mut i64,
) -> Result<i64> {
    let number = range.check(option, request.need(option)?)?;
    cx.audit_entry.before(option, std::mem::replace(field(&mut cx.tx.settings.policy), number));
    Ok(number)
}

pub async fn log(cx: &mut Context, request: &Request) -> Result<Reply> {
    let channel: Option<Channel> = request.option("channel");
    move_log(cx, request, channel)?;
    save(cx, request, localised!("settings-new-log", on = channel.is_some())).await
}

/// Or a manager could hide their acts by sending the log elsewhere.
pub fn move_log(cx: &mut Context, request: &Request, channel: Option<Channel>) -> Result<()> {
    ensure(request.caller.manages_server, || localised!("needs-manage-server"))?;
    if let Some(Channel { venue, may_post: false }) = channel {
        return Err(localised!("settings-log-closed", channel = text::channel(venue.channel)).into());
    }
    let channel = channel.map(|it| it.venue.channel);
    cx.audit_entry.change(
        "channel",
        std::mem::replace(&mut cx.tx.settings.policy.log_channel, channel),
        channel,
    );
    Ok(())
}
