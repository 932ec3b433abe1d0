//! Adding, listing, skipping and removing game nights.

use std::sync::Arc;

use jiff::ZonedDateTime;

use super::rules::{MAX_ADVANCE, MAX_NIGHTS, Night};
use super::{opening, store, view};
use crate::chat::reply::{Choice, Message, Reply};
use crate::chat::request::{Request, Role};
use crate::chat::text::{absolute, bold, quote, role};
use crate::features::rewards::choice;
use crate::features::rewards::choice::RewardName;
use crate::hall::balances::coins;
use crate::hall::tables::opening::{LOBBY_TIMES, ensure_may_open};
use crate::hall::tables::{TableKind, TableTheme};
use crate::hall::{
    Command, Context, EnumChoice, OptionChoice, Registry, Result, command, ensure, group, read_duration,
    suggested,
};
use crate::i18n::{Argument, LocalisedText};
use crate::input::likeness::fold_accents;
use crate::input::moment::Repeat;
use crate::input::number::whole_number;
use crate::rules::ids::RoleId;
use crate::rules::prize::PRIZE_COINS;
use crate::{localised, options, say};

options! {
    struct AddNight {
        game: NightGame,
        when: String,
        repeat: Option<RepeatChoice>,
        reward: Option<RewardName>,
        ping: Option<Role>,
        starts: Option<String>,
        coins: Option<i64> = PRIZE_COINS,
        theme: Option<TableTheme>,
    }
    struct OneNight { night: String = suggested(suggest) }
}

#[derive(Clone, Copy, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
enum RepeatChoice {
    Daily,
    Weekly,
}

/// A kind of table that a game night can open.
struct NightGame(Arc<TableKind>);

pub fn declare() -> Command {
    let subcommands = [
        command("add", add),
        command("list", list).reads_only().while_off(),
        command("skip", skip).while_off(),
        command("remove", remove).while_off(),
    ];
    group("schedule", subcommands).for_managers().private()
}

async fn add(cx: &mut Context, request: &Request, options: AddNight) -> Result<Reply> {
    let NightGame(kind) = options.game;
    ensure_may_open(cx, &kind, request.venue.parent_channel).await?;
    ensure(request.may_post, || localised!("cannot-post-here"))?;
    let typed = &options.when;
    let now = cx.tx.now;
    let (next, said) = cx
        .dialects()
        .moment(typed, &ZonedDateTime::new(now, cx.tx.settings.zone.clone()))
        .map_err(|fault| localised!("schedule-bad-time", fault = fault.to_string(), typed = quote(typed)))?;
    ensure(next.at <= now + MAX_ADVANCE, || localised!("schedule-too-far", typed = quote(typed)))?;
    let asked = options.repeat.map(|choice| match choice {
        RepeatChoice::Daily => Repeat::Daily,
        RepeatChoice::Weekly => Repeat::Weekly,
    });
    // Several days of the week repeat weekly anyway.
    let asked = asked.filter(|asked| !matches!((asked, said), (Repeat::Weekly, Some(Repeat::OnDays(_)))));
    ensure(asked.zip(said).is_none_or(|(asked, said)| asked == said), || {
        localised!("schedule-two-repeats", typed = quote(typed))
    })?;
    let ping = options.ping;
    ensure(ping.is_none_or(|role| role.id != RoleId(cx.tx.server.0)), || localised!("schedule-everyone"))?;

    let reward = choice::offered(cx, request, options.reward).await?;
    let theme = options.theme.map(|theme| theme.name);
    ensure(
        theme.as_ref().is_none_or(|name| kind.spec.themes.iter().any(|theme| theme.name == *name)),
        || localised!("schedule-no-themes", game = &kind.spec.title),
    )?;
    let nights = store::nights(&mut cx.tx).await?;
    ensure(nights.len() < MAX_NIGHTS, || localised!("schedule-full", most = MAX_NIGHTS))?;
    let is_twin = |other: &&Night| {
        (other.channel, &other.kind, other.next.at) == (request.venue.channel, &kind.spec.kind, next.at)
    };
    if let Some(twin) = nights.iter().find(is_twin) {
        return Err(localised!("schedule-twin", number = twin.number.to_string()).into());
    }
    let night = Night {
        number: cx.tx.next_number("night").await?,
        channel: request.venue.channel,
        parent_channel: request.venue.parent_channel,
        kind: kind.spec.kind.clone(),
        next,
        repeat: asked.or(said),
        lobby_time: options
            .starts
            .map(|typed| read_duration(&typed, cx.dialects(), LOBBY_TIMES))
            .transpose()?,
        ping: ping.map(|role| role.id),
        reward: reward.as_ref().map(|reward| reward.id),
        coins: choice::offered_coins(cx, request, options.coins)?,
        theme,
        skipped: None,
    };
    opening::plan(&mut cx.tx, &night);
    let warnings = [
        night.coins.map(|amount| localised!("schedule-coins", coins = coins(amount))),
        reward.map(|reward| localised!("schedule-reward", reward = bold(&reward.name))),
        ping.filter(|role| !role.is_mentionable)
            .map(|it| localised!("schedule-not-mentionable", role = role(it.id))),
    ];
    Ok(Reply::Private(view::added(cx, &night, warnings.into_iter().flatten())))
}

async fn list(cx: &mut Context, _: &Request) -> Result<Reply> {
    let nights = store::nights(&mut cx.tx).await?;
    Ok(Reply::Private(view::list(cx, &nights)))
}

async fn remove(cx: &mut Context, _: &Request, OneNight { night }: OneNight) -> Result<Reply> {
    let night = named(cx, &night).await?;
    cx.audit_entry.change("night", Some(in_the_log(&night)), None);
    opening::cancel(&mut cx.tx, night.number);
    Ok(Reply::Private(Message::plain(say!(cx.locale, "schedule-removed", night = view::label(cx, &night)))))
}

/// Leaves out a repeating night's next date.
async fn skip(cx: &mut Context, _: &Request, OneNight { night }: OneNight) -> Result<Reply> {
    let night = named(cx, &night).await?;
    if let Some(due) = night.skipped.filter(|due| cx.tx.now < *due) {
        return Err(localised!("schedule-skipped-already", at = absolute(due)).into());
    }
    let due = night.next.at;
    let next =
        night.following(due, &cx.tx.settings.zone).ok_or_else(|| localised!("schedule-skip-single"))?;
    cx.audit_entry.after("night", in_the_log(&night));
    let told = say!(
        cx.locale,
        "schedule-skips",
        night = view::label(cx, &night),
        at = absolute(due),
        next = absolute(next.at)
    );
    opening::plan(&mut cx.tx, &Night { next, skipped: Some(due), ..night });
    Ok(Reply::Private(Message::plain(told)))
}

async fn named(cx: &mut Context, typed: &str) -> Result<Night> {
    // A suggestion's label, typed or pasted, starts with the number too.
    let number = typed.trim().trim_start_matches('#').split_whitespace().next().and_then(whole_number);
    let night = store::nights(&mut cx.tx).await?.into_iter().find(|night| Some(night.number) == number);
    Ok(night.ok_or_else(|| localised!("schedule-not-found", typed = quote(typed)))?)
}

fn in_the_log(night: &Night) -> String {
    format!("#{} {}", night.number, night.next.wall_time.strftime("%F %R"))
}

async fn suggest(cx: &mut Context, request: &Request) -> Result<Reply> {
    let nights = store::nights(&mut cx.tx).await?;
    let choices =
        nights.iter().map(|night| Choice { label: view::label(cx, night), value: night.number.to_string() });
    Ok(Reply::Choices(
        choices
            .filter(|choice| fold_accents(&choice.label).contains(&fold_accents(request.typed())))
            .collect(),
    ))
}

impl EnumChoice for RepeatChoice {
    fn label(value: String) -> LocalisedText {
        localised!("choice-repeat", value = value)
    }
}

impl OptionChoice for NightGame {
    fn all(registry: &Registry) -> Vec<Self> {
        registry.tables.iter().filter(|kind| kind.spec.night.is_some()).cloned().map(Self).collect()
    }

    fn value(&self) -> String {
        self.0.spec.night.unwrap_or_default().to_owned()
    }

    fn label(&self) -> Argument {
        (&self.0.spec.title).into()
    }
}
