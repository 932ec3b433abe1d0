//! The home screen, from which everything is a button.

use super::components::{
    Home, NewGladiator, fight_button, gear_button, practice_button, road_button, skills_button,
};
use super::gladiator::{BoutsLeft, Gladiator};
use super::posters;
use super::rules::opponents::City;
use super::rules::road::{ALL_STARS, ROAD};
use super::rules::{Career, Upgrade};
use super::store::fights;
use super::words;
use crate::chat::component::Component;
use crate::chat::reply::{Message, Reply, Style};
use crate::chat::request::Request;
use crate::chat::text::{aside, bold, lines, paragraphs, relative};
use crate::games::arena::picture::Pose;
use crate::games::arena::property::RECRUITED;
use crate::games::arena::rules::property::FIGHTER_PRICE;
use crate::games::arena::words::{COLOUR, weapon};
use crate::hall::balances::coins;
use crate::hall::{Context, Result};
use crate::i18n::Locale;
use crate::rules::wallet::Item;
use crate::say;

/// The screen to which other features can add a section.
pub const SCREEN: &str = "career-home";

pub async fn go_home(cx: &mut Context, request: &Request, _: Home) -> Result<Reply> {
    Ok(Reply::Update(screen(cx, request).await?))
}

pub async fn new_gladiator(cx: &mut Context, request: &Request, _: NewGladiator) -> Result<Reply> {
    let member = cx.tx.get_or_create_member(&request.caller).await?.key;
    let mut me = Gladiator::load(&mut cx.tx, member).await?;
    if me.stable.fighters.is_empty() && !me.is_new() {
        cx.tx.spend(member, Item::Coins, FIGHTER_PRICE, RECRUITED, None).await??;
        me.recruit(&mut cx.tx).await?;
        me.save(&mut cx.tx).await?;
    }
    Ok(Reply::Update(screen(cx, request).await?))
}

pub async fn screen(cx: &mut Context, request: &Request) -> Result<Message> {
    let Some(member) = cx.tx.find(request.caller.id).await? else { return Ok(welcome(&cx.locale)) };
    let mut me = Gladiator::load(&mut cx.tx, member).await?;
    if me.stable.fighters.is_empty() {
        return Ok(if me.is_new() { welcome(&cx.locale) } else { without_gladiator(&cx.locale) });
    }
    let rules = cx.tx.server_setting().await?;
    let left = me.refill_bouts(&mut cx.tx, rules).await?;
    let has_open_bout = fights::is_open(&mut cx.tx, member, &fights::PAID_BOUT).await?;
    let sections = cx.sections(SCREEN, member).await?;
    let upgrade = me.career.upgrade(&me.stable, cx.tx.wallet(member).await?.coins);

    let (locale, career) = (&cx.locale, &me.career);
    let city = career.city().unwrap_or(City::Rome);
    let held = me.stable.gladiators_weapon();
    let text = paragraphs(
        [
            lines([
                format!("{} · {}", me.heading()?, words::level(locale, career.level())),
                aside(held.map_or_else(|| say!(locale, "fighter-unarmed"), |it| weapon(locale, it))),
                if career.has_skill_to_choose() { say!(locale, "career-skill-waits") } else { String::new() },
                advice(locale, upgrade),
            ]),
            lines([
                say!(
                    locale,
                    "career-progress",
                    city = words::city(locale, city),
                    stars = career.stars(),
                    all = ALL_STARS
                ),
                if has_open_bout { say!(locale, "career-bout-waits") } else { next_opponent(locale, career) },
                bouts_left(locale, &left),
            ]),
        ]
        .into_iter()
        .chain(sections.iter().map(|section| section.text.clone())),
    );

    let next = career.next_opponent();
    let can_fight = has_open_bout || left.count > 0;
    let practice =
        practice_button(locale, next).style(if can_fight { Style::Secondary } else { Style::Primary });
    let skills = skills_button(locale).style(if career.has_skill_to_choose() {
        Style::Success
    } else {
        Style::Secondary
    });
    Ok(Message::card(COLOUR, say!(locale, "career-home-title"), text)
        .picture(posters::of_gladiator(locale, &me, Pose::Ready)?)
        .buttons([fight_button(locale, next).disabled_if(!can_fight), practice, road_button(locale, city)])
        .buttons([
            gear_button(locale).style(if upgrade.is_some() { Style::Success } else { Style::Secondary }),
            skills,
        ])
        .buttons(sections.into_iter().flat_map(|section| section.buttons)))
}

fn welcome(locale: &Locale) -> Message {
    Message::card(COLOUR, say!(locale, "career-welcome-title"), say!(locale, "career-welcome"))
        .picture(posters::of_opponent(locale, ROAD[0].opponent, 0))
        .buttons([fight_button(locale, ROAD[0].opponent)])
}

fn without_gladiator(locale: &Locale) -> Message {
    let text = say!(locale, "career-without-gladiator", price = coins(FIGHTER_PRICE));
    Message::card(COLOUR, say!(locale, "career-home-title"), text)
        .buttons([NewGladiator {}.button("🤺", say!(locale, "career-button-recruit")).primary()])
}

pub fn next_opponent(locale: &Locale, career: &Career) -> String {
    let next = career.next_opponent();
    let opponent = bold(&words::full_name(locale, next));
    say!(locale, "career-next", opponent = opponent, stars = words::stars(career.stars_of(next)))
}

pub fn bouts_left(locale: &Locale, left: &BoutsLeft) -> String {
    match left.count {
        0 => say!(locale, "career-no-bouts", when = relative(left.next_fill)),
        count => say!(locale, "career-bouts", count = count),
    }
}

pub fn advice(locale: &Locale, upgrade: Option<Upgrade>) -> String {
    match upgrade {
        Some(Upgrade::OtherWeapon) => say!(locale, "career-stronger-weapon"),
        Some(Upgrade::Temper) => say!(locale, "career-could-temper"),
        None => String::new(),
    }
}
