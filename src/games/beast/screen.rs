//! `/beast`, a member's own view of the beast, and its lines on the home screen.

use jiff::Timestamp;

use super::components::{Celebrate, ShowBeast, attack_button, beast_button};
use super::rules::{Beast, attacks_on};
use super::state::KIND;
use super::{store, view};
use crate::chat::reply::{Message, Reply, Row};
use crate::chat::request::Request;
use crate::chat::text::{bold, lines, relative};
use crate::games::arena::duel_view::bar;
use crate::games::career::components::home_button;
use crate::games::career::store::fights;
use crate::hall::balances::coins;
use crate::hall::{Context, Result, Section, Subject};
use crate::i18n::Locale;
use crate::rules::allowance::Allowance;
use crate::rules::event::Event;
use crate::rules::ids::MemberKey;
use crate::rules::tags::Milestone;
use crate::store::Tx;
use crate::{localised, say};

pub async fn beast(cx: &mut Context, _: &Request) -> Result<Reply> {
    let week = cx.tx.settings.this_week(cx.tx.now).number;
    Ok(Reply::Public(view::card(&mut cx.tx, &cx.locale, week, String::new()).await?))
}

pub async fn press_beast(cx: &mut Context, request: &Request, _: ShowBeast) -> Result<Reply> {
    let member = cx.tx.find(request.caller.id).await?.ok_or_else(|| localised!("career-no-gladiator"))?;
    Ok(Reply::Update(private(cx, member).await?))
}

/// Stands in for an attack on the days after the beast's fall, so that its quest can still be done.
pub async fn celebrate(cx: &mut Context, request: &Request, _: Celebrate) -> Result<Reply> {
    let member = cx.tx.get_or_create_member(&request.caller).await?.key;
    let today = cx.tx.settings.today(cx.tx.now).number;
    let week = cx.tx.settings.this_week(cx.tx.now).number;
    if !store::load(&mut cx.tx, week).await?.is_some_and(|stored| stored.beast.has_fallen()) {
        return Ok(Reply::Private(private(cx, member).await?));
    }
    cx.tx.publish(Event::Achieved { member, milestone: Milestone::new("beast-visit") });
    Ok(Reply::Private(Message::plain(say!(cx.locale, "beast-celebration", wording = (member.0 + today) % 4))))
}

/// The beast's card, with what one member has done and may still do.
pub async fn private(cx: &mut Context, member: MemberKey) -> Result<Message> {
    let (tx, locale) = (&mut cx.tx, &cx.locale);
    let week = tx.settings.this_week(tx.now).number;
    let beast = store::current(tx, week).await?;
    let is_attacking = fights::is_open(tx, member, &KIND).await?;
    let (left, attacks) = attacks_line(tx, locale, member).await?;
    let own = lines([
        tally_line(tx, locale, member, &beast).await?,
        if is_attacking { say!(locale, "beast-attack-waits") } else { attacks },
    ]);
    let mut card = view::card(tx, locale, week, own).await?;
    if is_attacking || beast.ending.is_none() {
        card.rows = vec![Row::Buttons(vec![attack_button(locale).disabled_if(left == 0 && !is_attacking)])];
    }
    Ok(card.buttons([home_button(locale)]))
}

pub async fn on_home_screen(tx: &mut Tx, Subject { member, locale }: &Subject) -> Result<Section> {
    let week = tx.settings.this_week(tx.now).number;
    let beast = store::current(tx, week).await?;
    let title = bold(&view::title(locale, &beast));
    let mut text = match beast.has_fallen() {
        true => {
            vec![say!(locale, "beast-fallen", beast = title), tally_line(tx, locale, *member, &beast).await?]
        }
        false => vec![
            format!("{title} {}", bar(beast.health_left(), beast.health)),
            attacks_line(tx, locale, *member).await?.1,
        ],
    };
    if fights::is_open(tx, *member, &KIND).await? {
        text[1] = say!(locale, "beast-attack-waits");
    }
    if store::tally(tx, *member, week).await?.is_none()
        && let Some(paid @ 1..) = store::tally(tx, *member, week - 1).await?.and_then(|tally| tally.paid)
    {
        text.push(say!(locale, "beast-paid-last-week", coins = coins(paid)));
    }
    Ok(Section { text: lines(text), buttons: vec![beast_button(locale)], figure: None })
}

/// A member's attacks as they stand now, and when the next comes. One who was forgotten a short while ago has none.
pub async fn attacks_left(tx: &mut Tx, member: MemberKey) -> Result<(Allowance, Timestamp)> {
    if let Some(until) = tx.restricted_until(member).await? {
        return Ok((Allowance::default(), until));
    }
    let mut allowance = store::allowance(tx, member).await?;
    let today = tx.settings.today(tx.now);
    allowance.fill(attacks_on(tx.settings.this_week(tx.now).days_gone), tx.now, today);
    Ok((allowance, allowance.next_fill(today)))
}

/// How many attacks a member has, and a line that says so.
pub async fn attacks_line(tx: &mut Tx, locale: &Locale, member: MemberKey) -> Result<(i64, String)> {
    let (Allowance { left, .. }, next) = attacks_left(tx, member).await?;
    let line = match left {
        0 => say!(locale, "beast-no-attacks", when = relative(next)),
        _ => say!(locale, "beast-attacks", count = left),
    };
    Ok((left, line))
}

pub async fn tally_line(tx: &mut Tx, locale: &Locale, member: MemberKey, beast: &Beast) -> Result<String> {
    let Some(tally) = store::tally(tx, member, beast.week).await? else { return Ok(String::new()) };
    let pay = beast.pay_for(tally.attacks, tally.damage);
    Ok(lines([
        say!(locale, "beast-tally", number = tally.number, attacks = tally.attacks, damage = tally.damage),
        if pay > 0 { say!(locale, "beast-share", coins = coins(pay)) } else { String::new() },
    ]))
}
