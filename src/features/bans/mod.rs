//! Bans from the games: `/mod ban`, `/mod unban` and `/mod bans`.

pub mod store;

use jiff::SignedDuration;

use crate::chat::colour;
use crate::chat::paging::{PAGE, Paging};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::{Person, Request};
use crate::chat::text::{absolute, bold, escape, joined, lines, shorten};
use crate::hall::eligibility::ensure_outranks;
use crate::hall::tables::play;
use crate::hall::{Context, Feature, OneMember, Result, command, component, ensure};
use crate::options;
use crate::rules::event::Event;
use crate::rules::ids::UserId;
use crate::store::Tx;

use crate::i18n::LocalisedText;
use crate::input::name::tidy;
use crate::rules::member::{Ban, Member};
use crate::rules::range::Range;
use crate::{components, localised, say};

const BAN_DAYS: Range = Range::new(1, 3_650);
const MAX_REASON_LEN: usize = 100;

options! {
    pub struct BanMember { member: Person, days: Option<i64> = BAN_DAYS, reason: Option<String> }
}

components! {
    "bans" BansPage { page: usize },
}

pub fn feature() -> Feature {
    Feature::new("bans")
        .subcommand("mod", command("ban", ban))
        .subcommand("mod", command("unban", unban))
        .subcommand("mod", command("bans", list).reads_only())
        .components([component(turn_page).for_managers().reads_only()])
        .before_request(store::HAS_A_BAN, note_callers_ban)
        .ban_check(is_banned)
        .listener(forget)
        .storage(store::storage())
}

async fn note_callers_ban(cx: &mut Context, request: &Request) -> Result<()> {
    cx.callers_ban = store::ban_of(&mut cx.tx, request.caller.id).await?;
    Ok(())
}

async fn is_banned(tx: &mut Tx, user: &UserId) -> Result<bool> {
    Ok(store::ban_of(tx, *user).await?.is_some())
}

async fn forget(cx: &mut Context, event: &Event) -> Result<()> {
    if let Event::Forgetting { member } = event {
        store::anonymise(&mut cx.tx, *member);
    }
    Ok(())
}

async fn ban(cx: &mut Context, request: &Request, asked: BanMember) -> Result<Reply> {
    let person = &asked.member;
    ensure_outranks(&request.caller, person)?;
    let reason = asked.reason.as_deref().map(tidy).filter(|reason| !reason.is_empty());
    let ban = Ban {
        until: asked.days.map(|days| cx.tx.now + SignedDuration::from_hours(24 * days)),
        reason: reason.map(|reason| shorten(&reason, MAX_REASON_LEN)),
    };
    let member = cx.tx.get_or_create_member(person).await?;
    cx.audit_entry.change("banned", store::ban_of(&mut cx.tx, person.id).await?.is_some(), true);
    store::save_ban(&mut cx.tx, person.id, member.key, &ban);
    let games = play::withdraw_from_all_games(cx, member.key, person.id).await?;

    let done = say!(cx.locale, "ban-done", member = bold(&member.name), term = term(&ban), games = games);
    Ok(Reply::Private(Message::plain(done)))
}

async fn unban(cx: &mut Context, _: &Request, OneMember { member: person }: OneMember) -> Result<Reply> {
    ensure(store::ban_of(&mut cx.tx, person.id).await?.is_some(), || {
        localised!("unban-not-banned", member = bold(&person.name))
    })?;
    store::lift_ban(&mut cx.tx, person.id);
    cx.audit_entry.change("banned", true, false);
    Ok(Reply::Private(Message::plain(say!(cx.locale, "unban-done", member = bold(&person.name)))))
}

async fn list(cx: &mut Context, _: &Request) -> Result<Reply> {
    Ok(Reply::Private(page(cx, 0).await?))
}

async fn turn_page(cx: &mut Context, _: &Request, to: BansPage) -> Result<Reply> {
    Ok(Reply::Update(page(cx, to.page).await?))
}

async fn page(cx: &mut Context, page: usize) -> Result<Message> {
    let bans = store::bans(&mut cx.tx).await?;
    let locale = &cx.locale;
    let paging = Paging::new(page, bans.len());
    let line = |(member, ban): &(Option<Member>, Ban)| {
        let name = member.as_ref().map_or_else(|| say!(locale, "former-member"), |it| bold(&it.name));
        joined([name, locale.say(&term(ban)), ban.reason.as_deref().map(escape).unwrap_or_default()], " · ")
    };
    let listed = lines(bans.iter().skip(paging.skipped()).take(PAGE).map(line));
    let text = if bans.is_empty() { say!(locale, "bans-none") } else { listed };
    Ok(Message::card(colour::WARNING, say!(locale, "bans-title", count = bans.len()), text)
        .footer(paging.label(locale))
        .buttons(paging.buttons(locale, |page| BansPage { page })))
}

pub fn term(ban: &Ban) -> LocalisedText {
    ban.until
        .map_or_else(|| localised!("ban-for-good"), |until| localised!("ban-until", when = absolute(until)))
}
