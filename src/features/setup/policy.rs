//! The settings that shape a server's economy, and say where the bot speaks.

use crate::options;
use crate::rules::event::Event;

use super::settings::save;
use crate::chat::reply::Reply;
use crate::chat::request::{Channel, Request, Venue};
use crate::chat::text::{self, escape, quote};
use crate::hall::{Context, Result, ensure};
use crate::input::name::{Name, is_custom_emoji, is_one_emoji};
use crate::localised;
use crate::rules::ids::{ChannelId, RoleId};
use crate::rules::settings::{Currency, DAILY_LIMIT, GIFT_COINS, MAX_CHANNELS, MAX_STAKE, NEWCOMER_DAYS};

const MAX_PAYING_ROLES: usize = 25;

options! {
    pub struct ListChannel { channel: Venue, on: bool }
    pub struct SetCurrency { name: Name, emoji: Option<String> }
    pub struct SetGift { coins: i64 = GIFT_COINS }
    pub struct SetIncome { role: RoleId, coins: i64 = GIFT_COINS }
    pub struct SetStakes { most: i64 = MAX_STAKE }
    pub struct SetLimit { limit: i64 = DAILY_LIMIT }
    pub struct SetNewcomers { days: i64 = NEWCOMER_DAYS }
    pub struct SetLog { channel: Option<Channel> }
}

pub async fn channels(
    cx: &mut Context,
    request: &Request,
    ListChannel { channel, on }: ListChannel,
) -> Result<Reply> {
    list_channel(cx, channel.parent_channel, on)?;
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

pub async fn currency(
    cx: &mut Context,
    request: &Request,
    SetCurrency { name, emoji }: SetCurrency,
) -> Result<Reply> {
    cx.ensure_allowed(&[&name]).await?;
    // The name also appears in pictures and menus, where a Markdown escape would show.
    ensure(!escape(&name).contains('\\'), || localised!("settings-bad-currency"))?;
    let emoji = emoji.as_deref().map(str::trim);
    if let Some(typed) = emoji {
        ensure(is_one_emoji(typed) || is_custom_emoji(typed), || {
            localised!("settings-bad-emoji", typed = quote(typed))
        })?;
    }
    let is_default = emoji.is_none() && name.eq_ignore_ascii_case("coins");
    let new = (!is_default).then(|| Currency { name, emoji: emoji.map(str::to_owned) });
    let old = std::mem::replace(&mut cx.tx.settings.policy.currency, new);
    cx.audit_entry.before("name", old.as_ref().map(|it| &*it.name));
    cx.use_servers_locale();
    save(cx, request, localised!("settings-new-currency")).await
}

pub async fn daily(cx: &mut Context, request: &Request, SetGift { coins }: SetGift) -> Result<Reply> {
    cx.audit_entry.before("coins", cx.tx.settings.policy.gift);
    cx.tx.settings.policy.gift = coins;
    save(cx, request, localised!("settings-new-gift")).await
}

pub async fn income(
    cx: &mut Context,
    request: &Request,
    SetIncome { role, coins }: SetIncome,
) -> Result<Reply> {
    let incomes = &mut cx.tx.settings.policy.role_income;
    cx.audit_entry
        .before("coins", incomes.iter().find(|(other, _)| *other == role).map_or(0, |(_, old)| *old));
    incomes.retain(|(other, _)| *other != role);
    incomes.extend((coins > 0).then_some((role, coins)));
    incomes.sort_by_key(|(_, coins)| -coins);
    ensure(incomes.len() <= MAX_PAYING_ROLES, || {
        localised!("settings-income-full", most = MAX_PAYING_ROLES)
    })?;
    save(cx, request, localised!("settings-new-income", role = text::role(role), on = coins > 0)).await
}

pub async fn drop_deleted_role(cx: &mut Context, event: &Event) -> Result<()> {
    if let Event::RoleDeleted(gone) = *event {
        cx.tx.settings.policy.role_income.retain(|(role, _)| *role != gone);
        cx.tx.save_settings();
    }
    Ok(())
}

pub async fn stakes(cx: &mut Context, request: &Request, SetStakes { most }: SetStakes) -> Result<Reply> {
    cx.audit_entry.before("most", cx.tx.settings.policy.max_stake());
    cx.tx.settings.policy.max_stake = Some(most);
    save(cx, request, localised!("settings-new-stakes", on = most > 0)).await
}

pub async fn transfers(cx: &mut Context, request: &Request, SetLimit { limit }: SetLimit) -> Result<Reply> {
    cx.audit_entry.before("limit", cx.tx.settings.policy.transfer_limit);
    cx.tx.settings.policy.transfer_limit = limit;
    save(cx, request, localised!("settings-new-transfers", on = limit > 0)).await
}

pub async fn newcomers(
    cx: &mut Context,
    request: &Request,
    SetNewcomers { days }: SetNewcomers,
) -> Result<Reply> {
    cx.audit_entry.before("days", cx.tx.settings.policy.newcomer_days());
    cx.tx.settings.policy.newcomer_days = Some(days);
    save(cx, request, localised!("settings-new-newcomers", on = days > 0)).await
}

pub async fn winnings(cx: &mut Context, request: &Request, SetLimit { limit }: SetLimit) -> Result<Reply> {
    cx.audit_entry.before("limit", cx.tx.settings.policy.winnings_limit());
    cx.tx.settings.policy.winnings_limit = Some(limit);
    save(cx, request, localised!("settings-new-winnings", on = limit > 0)).await
}

pub async fn log(cx: &mut Context, request: &Request, SetLog { channel }: SetLog) -> Result<Reply> {
    move_log(cx, request, channel)?;
    save(cx, request, localised!("settings-new-log", on = channel.is_some())).await
}

/// Sets the audit log's channel. This needs Manage Server, or a manager could send the log elsewhere to hide from it.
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
