//! `/wheel odds`

use std::collections::HashSet;

use super::controls::Odds;
use super::picture::RestingWheel;
use super::rules::{MOST_SECTORS, Wheel};
use super::store;
use super::view::{economy, icon, odds_shortcut, percent, spin_shortcut};
use crate::chat::colour;
use crate::chat::paging::{PAGE, Paging};
use crate::chat::picture::Picture;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{aside, bold, escape, lines, paragraphs, sentences};
use crate::hall::balances::sector_label;
use crate::hall::balances::{amount, prize};
use crate::hall::{Context, Result, not_found, suggestions};
use crate::rules::dice::Secret;
use crate::rules::name::look_up;
use crate::rules::sector::{Pays, Sector};
use crate::words::{ENGLISH, Words, and_list};
use crate::{phrase, say};

pub async fn show(cx: &mut Context, request: &Request) -> Result<Reply> {
    let wheel = &store::load(&mut cx.tx, request.venue.home).await?;
    Ok(Reply::Public(match (request.option("position"), request.option("label")) {
        (Some(_), Some(_)) => return Err(phrase!("odds-position-or-label").into()),
        (Some(position), None) => one_sector(&cx.words, wheel, position as usize, wheel.at(position)?),
        (None, Some(typed)) => {
            let labels = labels(&cx.callers_words(), wheel);
            let found = look_up(typed, labels.iter().map(|(shown, _)| &**shown)).map_err(|miss| {
                not_found(&miss, |case, typed, names| {
                    phrase!("odds-no-label", case = case, typed = typed, names = names)
                })
            })?;
            one_label(&cx.words, wheel, labels[found].1)
        }
        (None, None) => {
            let me = cx.tx.enrol(&request.caller).await?;
            let next = *cx.tx.account(me.key).await?.promised_secret.get_or_insert_with(&*cx.new_secret);
            whole_wheel(&cx.words, wheel, 0, Some((&me.name, next)))
        }
    }))
}

pub async fn turn_page(cx: &mut Context, request: &Request, Odds { page }: Odds) -> Result<Reply> {
    let next = match cx.tx.find(request.caller.id).await? {
        Some(me) => cx.tx.account(me).await?.promised_secret,
        None => None,
    };
    let wheel = store::load(&mut cx.tx, request.venue.home).await?;
    let name = cx.tx.shown_name(&request.caller).await?;
    Ok(Reply::Update(whole_wheel(&cx.words, &wheel, page, next.map(|next| (&*name, next)))))
}

pub async fn suggest_labels(cx: &mut Context, request: &Request) -> Result<Reply> {
    let wheel = store::load(&mut cx.tx, request.venue.home).await?;
    Ok(suggestions(request.typed(), labels(&cx.words, &wheel).iter().map(|(shown, _)| &**shown)))
}

/// Each name that finds a label: its own, and in another language the one that is shown for it.
fn labels<'a>(words: &Words, wheel: &'a Wheel) -> Vec<(String, &'a str)> {
    let stored = wheel.labels().into_iter().map(|label| (label.to_owned(), label));
    let shown = wheel.sectors.iter().filter(|_| words.language() != ENGLISH);
    let mut labels: Vec<_> = shown.map(|it| (sector_label(words, it), &*it.label)).chain(stored).collect();
    let mut seen = HashSet::new();
    labels.retain(|(name, _)| seen.insert(name.clone()));
    labels
}

fn line(words: &Words, wheel: &Wheel, position: usize, sector: &Sector) -> String {
    let pays = match &sector.pays {
        Some(Pays::Item(item)) => words.say(&amount(sector.value, *item)),
        Some(Pays::Reward(reward)) => say!(words, "odds-pays-reward", reward = escape(&reward.name)),
        Some(Pays::Nothing) => say!(words, "odds-pays-nothing"),
        _ => String::new(),
    };
    format!(
        "**{position}.** {} {} · **{}**",
        prize(words, sector),
        sentences([icon(words, sector).to_owned(), pays]),
        percent(words, wheel.chance(sector))
    )
}

/// The member's next secret is shown as its hash alone.
fn whole_wheel(words: &Words, wheel: &Wheel, page: usize, next: Option<(&str, Secret)>) -> Message {
    let paging = Paging::new(page, wheel.sectors.len());
    let listed =
        (1..).zip(&wheel.sectors).skip(paging.skipped()).take(PAGE).map(|(n, at)| line(words, wheel, n, at));
    let promise = next.map(|(name, secret)| {
        aside(say!(words, "odds-promise", member = escape(name), hash = secret.commitment()))
    });
    let text = paragraphs([lines(listed), economy(words, wheel), promise.unwrap_or_default()]);
    let message = Message::card(colour::GOLD, say!(words, "odds-title"), text).footer(paging.label(words));
    if wheel.sectors.is_empty() {
        return message;
    }
    let alt = say!(words, "odds-alt", sectors = wheel.sectors.len());
    message
        .picture(Picture::new(RestingWheel { sectors: wheel.sectors.clone(), prize: None }, words, &alt))
        .buttons(paging.buttons(words, |page| Odds { page }))
        .buttons([spin_shortcut().button(words).primary()])
}

fn one_sector(words: &Words, wheel: &Wheel, position: usize, sector: &Sector) -> Message {
    let width = say!(words, "odds-width", width = sector.width, total = wheel.width().to_string());
    let text = lines([line(words, wheel, position, sector), width]);
    Message::card(colour::GOLD, say!(words, "odds-position-title", position = position), text)
        .buttons([spin_shortcut().button(words), odds_shortcut().button(words)])
}

fn one_label(words: &Words, wheel: &Wheel, label: &str) -> Message {
    let found: Vec<(usize, &Sector)> =
        (1..).zip(&wheel.sectors).filter(|(_, sector)| &*sector.label == label).collect();
    let positions = and_list(found.iter().map(|(position, _)| position.to_string()), MOST_SECTORS);
    let chance = percent(words, found.iter().map(|(_, sector)| wheel.chance(sector)).sum());
    let text = paragraphs([
        say!(
            words,
            "odds-label",
            label = bold(&found.first().map(|(_, it)| sector_label(words, it)).unwrap_or_default()),
            count = found.len(),
            positions = positions,
            chance = chance
        ),
        lines(found.iter().take(2 * PAGE).map(|(position, sector)| line(words, wheel, *position, sector))),
    ]);
    Message::card(colour::GOLD, say!(words, "odds-label-title"), text)
        .buttons([spin_shortcut().button(words), odds_shortcut().button(words)])
}
