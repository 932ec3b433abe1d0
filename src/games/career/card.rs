//! A gladiator in public: `/gladiator`, a shared feat, and the lines in a profile.

use std::sync::Arc;

use super::components::Share;
use super::gladiator::Gladiator;
use super::posters;
use super::rules::opponents::{City, Opponent};
use super::rules::road::ALL_STARS;
use super::words;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{aside, bold, lines, paragraphs};
use crate::games::arena::picture::Pose;
use crate::games::arena::rules::finds::Find;
use crate::games::arena::words::{self as arena_words, COLOUR};
use crate::hall::components::Shortcut;
use crate::hall::{Context, MaybeMember, Result, Section, Subject, ensure, unknown};
use crate::i18n::Locale;
use crate::render::{Canvas, Facing};
use crate::store::Tx;
use crate::{localised, say};

pub fn shortcut() -> Shortcut {
    Shortcut::new("fight", "🏟️", localised!("career-button-own"))
}

pub async fn show(cx: &mut Context, request: &Request, MaybeMember { member }: MaybeMember) -> Result<Reply> {
    let person = member.as_ref().unwrap_or(&request.caller);
    let owner = cx.tx.shown_name(person).await?;
    let none = || localised!("card-no-gladiator", member = bold(&owner));
    let member = cx.tx.find(person.id).await?.ok_or_else(none)?;
    let gladiator = Gladiator::load(&mut cx.tx, member).await?;
    ensure(!gladiator.stable.fighters.is_empty(), none)?;
    Ok(Reply::Public(card(&cx.locale, &gladiator, &owner)?))
}

pub async fn share(cx: &mut Context, request: &Request, Share { feat }: Share) -> Result<Reply> {
    let me = Gladiator::of_caller(cx, request).await?;
    let owner = cx.tx.shown_name(&request.caller).await?;
    let locale = &cx.servers_locale.clone();
    let member = bold(&owner);
    let news = match (feat.parse::<Opponent>(), feat.parse::<Find>()) {
        (Ok(champion), _) if me.career.stars_of(champion) > 0 => {
            let (champion, city) =
                (bold(&words::full_name(locale, champion)), words::city(locale, champion.city()));
            say!(locale, "card-beat-champion", member = member, champion = champion, city = city)
        }
        (_, Ok(find)) if me.career.found.contains(&find) => {
            let weapon = bold(&words::find(locale, find));
            lines([
                say!(locale, "card-found", member = member, weapon = weapon),
                aside(words::find_trait(locale, find)),
            ])
        }
        _ => return Err(unknown().into()),
    };
    ensure(cx.is_first_press(format!("share {} {feat}", me.member)).await?, || {
        localised!("card-shared-already")
    })?;
    Ok(Reply::Public(card(locale, &me, &owner)?.calling(Vec::new(), news)))
}

fn progress(locale: &Locale, gladiator: &Gladiator) -> String {
    let career = &gladiator.career;
    let city = words::city(locale, career.city().unwrap_or(City::Rome));
    say!(locale, "career-progress", city = city, stars = career.stars(), all = ALL_STARS)
}

fn card(locale: &Locale, gladiator: &Gladiator, owner: &str) -> Result<Message> {
    let career = &gladiator.career;
    let build = career.level().grown(gladiator.fighter()?.build);
    let weapon = gladiator.stable.gladiators_weapon();
    let text = paragraphs([
        lines([
            format!("{} · {}", gladiator.heading()?, words::level(locale, career.level())),
            say!(locale, "fighter-build", strength = build.strength, health = build.health),
            aside(say!(locale, "arena-owned-by", owner = bold(owner))),
        ]),
        lines([
            weapon.map_or_else(|| say!(locale, "fighter-unarmed"), |it| arena_words::weapon(locale, it)),
            weapon
                .and_then(|it| it.find())
                .map(|find| aside(words::find_trait(locale, find)))
                .unwrap_or_default(),
        ]),
        lines(career.in_use.iter().map(|skill| format!("✨ {}", arena_words::skill(locale, *skill)))),
        lines([
            progress(locale, gladiator),
            say!(locale, "collection-title", found = career.found.len(), all = Find::COUNT),
        ]),
    ]);
    Ok(Message::card(COLOUR, say!(locale, "card-title"), text)
        .picture(posters::of_gladiator(locale, gladiator, Pose::Victory)?)
        .buttons([shortcut().button(locale)]))
}

pub async fn in_profile(tx: &mut Tx, Subject { member, locale }: &Subject) -> Result<Section> {
    let gladiator = Gladiator::load(tx, *member).await?;
    let Ok(heading) = gladiator.heading() else { return Ok(Section::default()) };
    let level = words::level(locale, gladiator.career.level());
    let figure = gladiator.figure()?;
    let draw = move |canvas: &mut Canvas, feet| figure.draw(canvas, Pose::Ready, feet, Facing::AsDrawn, 1.0);
    Ok(Section {
        text: lines([format!("{heading} · {level}"), progress(locale, &gladiator)]),
        buttons: Vec::new(),
        figure: Some(Arc::new(draw)),
    })
}
