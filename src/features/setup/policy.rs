//! The settings that shape a server's economy, and say where the bot speaks.

use crate::rules::range::Range;

use super::settings::save;
use crate::chat::reply::Reply;
use crate::chat::request::{Channel, Request, Venue};
use crate::chat::text::{self, escape, quote};
use crate::hall::{Context, Options, Result, ensure};
use crate::phrase;
use crate::rules::ids::ChannelId;
use crate::rules::name::{Name, is_one_emoji};
use crate::rules::settings::{
    Currency, DAILY_LIMIT, DEFAULT_NEWCOMER_DAYS, DEFAULT_WINNINGS_LIMIT, GIFT_COINS, MOST_CHANNELS,
    NEWCOMER_DAYS, Policy,
};

pub async fn channels(cx: &mut Context, request: &Request) -> Result<Reply> {
    let (home, on) = (request.need::<Venue>("channel")?.home, request.need("on")?);
    list_channel(cx, home, on)?;
    let is_anywhere = cx.tx.settings.policy.channels.is_empty();
    save(cx, request, phrase!("settings-new-channels", is_anywhere = is_anywhere)).await
}

pub fn list_channel(cx: &mut Context, home: ChannelId, on: bool) -> Result<()> {
    let listed = &mut cx.tx.settings.policy.channels;
    cx.act.after("channel", home).change("on", listed.contains(&home), on);
    listed.retain(|other| *other != home);
    listed.extend(on.then_some(home));
    ensure(listed.len() <= MOST_CHANNELS, || phrase!("settings-channels-full", most = MOST_CHANNELS))
}

pub async fn currency(cx: &mut Context, request: &Request) -> Result<Reply> {
    let name = Name::new(request.need("name")?)?;
    cx.ensure_allowed(&[&name]).await?;
    // It stands in pictures and menus too, where an escape would show.
    ensure(!escape(&name).contains('\\'), || phrase!("settings-bad-currency"))?;
    let emoji = request.option::<&str>("emoji").map(str::trim);
    if let Some(typed) = emoji {
        ensure(is_one_emoji(typed), || phrase!("settings-bad-emoji", typed = quote(typed)))?;
    }
    let is_usual = emoji.is_none() && name.eq_ignore_ascii_case("coins");
    let new = (!is_usual).then(|| Currency { name, emoji: emoji.map(str::to_owned) });
    let old = std::mem::replace(&mut cx.tx.settings.policy.currency, new);
    cx.act.before("name", old.as_ref().map(|it| &*it.name));
    cx.use_servers_words();
    save(cx, request, phrase!("settings-new-currency")).await
}

pub async fn daily(cx: &mut Context, request: &Request) -> Result<Reply> {
    set_number(cx, request, ("coins", GIFT_COINS), |policy| &mut policy.gift)?;
    save(cx, request, phrase!("settings-new-gift")).await
}

pub async fn transfers(cx: &mut Context, request: &Request) -> Result<Reply> {
    let on = set_number(cx, request, ("limit", DAILY_LIMIT), |policy| &mut policy.transfer_limit)? > 0;
    save(cx, request, phrase!("settings-new-transfers", on = on)).await
}

pub async fn newcomers(cx: &mut Context, request: &Request) -> Result<Reply> {
    let on = set_number(cx, request, ("days", NEWCOMER_DAYS), |policy| {
        policy.newcomer_days.get_or_insert(DEFAULT_NEWCOMER_DAYS)
    })? > 0;
    save(cx, request, phrase!("settings-new-newcomers", on = on)).await
}

pub async fn winnings(cx: &mut Context, request: &Request) -> Result<Reply> {
    let on = set_number(cx, request, ("limit", DAILY_LIMIT), |policy| {
        policy.winnings_limit.get_or_insert(DEFAULT_WINNINGS_LIMIT)
    })? > 0;
    save(cx, request, phrase!("settings-new-winnings", on = on)).await
}

fn set_number(
    cx: &mut Context,
    request: &Request,
    (option, range): (&'static str, Range),
    field: fn(&mut Policy) -> &mut i64,
) -> Result<i64> {
    let number = range.check(option, request.need(option)?)?;
    cx.act.before(option, std::mem::replace(field(&mut cx.tx.settings.policy), number));
    Ok(number)
}

pub async fn log(cx: &mut Context, request: &Request) -> Result<Reply> {
    let channel: Option<Channel> = request.option("channel");
    move_log(cx, request, channel)?;
    save(cx, request, phrase!("settings-new-log", on = channel.is_some())).await
}

/// Or a manager could hide their acts by sending the log elsewhere.
pub fn move_log(cx: &mut Context, request: &Request, channel: Option<Channel>) -> Result<()> {
    ensure(request.caller.manages_server, || phrase!("needs-manage-server"))?;
    if let Some(Channel { venue, may_post: false }) = channel {
        return Err(phrase!("settings-log-closed", channel = text::channel(venue.channel)).into());
    }
    let channel = channel.map(|it| it.venue.channel);
    cx.act.change("channel", std::mem::replace(&mut cx.tx.settings.policy.log_channel, channel), channel);
    Ok(())
}
