//! `/wheel odds`

use std::collections::HashSet;

use super::components::Odds;
use super::picture::RestingWheel;
use super::rules::{MAX_SECTORS, POSITION, Wheel};
use super::store;
use super::view::{economy, icon, odds_shortcut, percent, spin_shortcut};
use crate::chat::colour;
use crate::chat::paging::{PAGE, Paging};
use crate::chat::picture::Picture;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{aside, bold, escape, lines, paragraphs, sentences};
use crate::hall::balances::{amount, prize, sector_label};
use crate::hall::{Context, Result, not_found, suggested, suggestions};
use crate::i18n::{ENGLISH, Locale, and_list};
use crate::input::name::look_up;
use crate::rules::dice::Secret;
use crate::rules::sector::{Pays, Sector};
use crate::{localised, options, say};

options! {
    pub struct ShowOdds { position: Option<i64> = POSITION, label: Option<String> = suggested(suggest_labels) }
}

pub async fn show(
    cx: &mut Context,
    request: &Request,
    ShowOdds { position, label }: ShowOdds,
) -> Result<Reply> {
    let wheel = &store::load(&mut cx.tx, request.venue.parent_channel).await?;
    Ok(Reply::Public(match (position, label.as_deref()) {
        (Some(_), Some(_)) => return Err(localised!("odds-position-or-label").into()),
        (Some(position), None) => one_sector(&cx.locale, wheel, position as usize, wheel.at(position)?),
        (None, Some(typed)) => {
            let labels = labels(&cx.callers_locale(), wheel);
            let found = look_up(typed, labels.iter().map(|(shown, _)| &**shown)).map_err(|miss| {
                not_found(&miss, |case, typed, names| {
                    localised!("odds-no-label", case = case, typed = typed, names = names)
                })
            })?;
            one_label(&cx.locale, wheel, labels[found].1)
        }
        (None, None) => {
            let me = cx.tx.get_or_create_member(&request.caller).await?;
            let next = match store::promised_secret(&mut cx.tx, me.key).await? {
                Some(promised) => promised,
                None => {
                    let secret = (cx.new_secret)();
                    store::promise_secret(&mut cx.tx, me.key, secret);
                    secret
                }
            };
            whole_wheel(&cx.locale, wheel, 0, Some((&me.name, next)))
        }
    }))
}

pub async fn turn_page(cx: &mut Context, request: &Request, Odds { page }: Odds) -> Result<Reply> {
    let next = match cx.tx.find(request.caller.id).await? {
        Some(me) => store::promised_secret(&mut cx.tx, me).await?,
        None => None,
    };
    let wheel = store::load(&mut cx.tx, request.venue.parent_channel).await?;
    let name = cx.tx.shown_name(&request.caller).await?;
    Ok(Reply::Update(whole_wheel(&cx.locale, &wheel, page, next.map(|next| (&*name, next)))))
}

async fn suggest_labels(cx: &mut Context, request: &Request) -> Result<Reply> {
    let wheel = store::load(&mut cx.tx, request.venue.parent_channel).await?;
    Ok(suggestions(request.typed(), labels(&cx.locale, &wheel).iter().map(|(shown, _)| &**shown)))
}

/// Pairs of a name that can be typed and the label that it finds: each label itself, and any translation of it.
fn labels<'a>(locale: &Locale, wheel: &'a Wheel) -> Vec<(String, &'a str)> {
    let stored = wheel.labels().into_iter().map(|label| (label.to_owned(), label));
    let shown = wheel.sectors.iter().filter(|_| locale.language() != ENGLISH);
    let mut labels: Vec<_> = shown.map(|it| (sector_label(locale, it), &*it.label)).chain(stored).collect();
    let mut seen = HashSet::new();
    labels.retain(|(name, _)| seen.insert(name.clone()));
    labels
}

fn line(locale: &Locale, wheel: &Wheel, position: usize, sector: &Sector) -> String {
    let pays = match &sector.pays {
        Some(Pays::Item(item)) => locale.say(&amount(sector.value, *item)),
        Some(Pays::Reward(reward)) => say!(locale, "odds-pays-reward", reward = escape(&reward.name)),
        Some(Pays::Nothing) => say!(locale, "odds-pays-nothing"),
        _ => String::new(),
    };
    format!(
        "**{position}.** {} {} · **{}**",
        prize(locale, sector),
        sentences([icon(locale, sector).to_owned(), pays]),
        percent(locale, wheel.chance(sector))
    )
}

/// A page of the wheel's odds. Of the member's `next` secret, only the hash is shown.
fn whole_wheel(locale: &Locale, wheel: &Wheel, page: usize, next: Option<(&str, Secret)>) -> Message {
    let paging = Paging::new(page, wheel.sectors.len());
    let listed =
        (1..).zip(&wheel.sectors).skip(paging.skipped()).take(PAGE).map(|(n, at)| line(locale, wheel, n, at));
    let promise = next.map(|(name, secret)| {
        aside(say!(locale, "odds-promise", member = escape(name), hash = secret.commitment()))
    });
    let text = paragraphs([lines(listed), economy(locale, wheel), promise.unwrap_or_default()]);
    let message = Message::card(colour::GOLD, say!(locale, "odds-title"), text).footer(paging.label(locale));
    if wheel.sectors.is_empty() {
        return message;
    }
    let alt = say!(locale, "odds-alt", sectors = wheel.sectors.len());
    message
        .picture(Picture::new(RestingWheel { sectors: wheel.sectors.clone(), prize: None }, locale, &alt))
        .buttons(paging.buttons(locale, |page| Odds { page }))
        .buttons([spin_shortcut().button(locale).primary()])
}

fn one_sector(locale: &Locale, wheel: &Wheel, position: usize, sector: &Sector) -> Message {
    let width = say!(locale, "odds-width", width = sector.width, total = wheel.width().to_string());
    let text = lines([line(locale, wheel, position, sector), width]);
    Message::card(colour::GOLD, say!(locale, "odds-position-title", position = position), text)
        .buttons([spin_shortcut().button(locale), odds_shortcut().button(locale)])
}

fn one_label(locale: &Locale, wheel: &Wheel, label: &str) -> Message {
    let found: Vec<(usize, &Sector)> =
        (1..).zip(&wheel.sectors).filter(|(_, sector)| &*sector.label == label).collect();
    let positions = and_list(found.iter().map(|(position, _)| position.to_string()), MAX_SECTORS);
    let chance = percent(locale, found.iter().map(|(_, sector)| wheel.chance(sector)).sum());
    let text = paragraphs([
        say!(
            locale,
            "odds-label",
            label = bold(&found.first().map(|(_, it)| sector_label(locale, it)).unwrap_or_default()),
            count = found.len(),
            positions = positions,
            chance = chance
        ),
        lines(found.iter().take(2 * PAGE).map(|(position, sector)| line(locale, wheel, *position, sector))),
    ]);
    Message::card(colour::GOLD, say!(locale, "odds-label-title"), text)
        .buttons([spin_shortcut().button(locale), odds_shortcut().button(locale)])
}
