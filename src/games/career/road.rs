//! The road: a city's opponents, and one opponent's story and habits.

use strum::VariantArray;

use super::components::{PickOpponent, Road, fight_button, home_button, practice_button, road_button};
use super::gladiator::Gladiator;
use super::picture::RoadMap;
use super::posters;
use super::rules::CareerRules;
use super::rules::opponents::{City, Opponent};
use super::{home, words};
use crate::chat::component::Component;
use crate::chat::picture::Picture;
use crate::chat::reply::{Choice, Menu, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{aside, lines, paragraphs};
use crate::games::arena::words::{COLOUR, kind_bonus};
use crate::hall::balances::coins;
use crate::hall::{Context, Picked, Result};
use crate::i18n::Locale;
use crate::say;

pub async fn show_city(cx: &mut Context, request: &Request, Road { city }: Road) -> Result<Reply> {
    let me = Gladiator::of_caller(cx, request).await?;
    Ok(Reply::Update(city_screen(&cx.locale, &me, city)?))
}

fn city_screen(locale: &Locale, me: &Gladiator, city: City) -> Result<Message> {
    let career = &me.career;
    let furthest = career.city().unwrap_or(City::Rome);
    let city = city.min(furthest);
    let entry = |opponent: Opponent| {
        let name = words::full_name(locale, opponent);
        match career.has_reached(opponent) {
            true => format!("{} {name}", words::stars(career.stars_of(opponent))),
            false => {
                say!(locale, "road-champion-locked", champion = name, stars = career.stars_to_champion(city))
            }
        }
    };
    let stop = |&stop: &City| match words::city(locale, stop) {
        name if stop == city => format!("**{name}**"),
        name if stop > furthest => format!("🔒 {name}"),
        name => name,
    };
    let text = paragraphs([
        format!("*{}*", say!(locale, "city-scene", city = city.to_string())),
        lines(city.opponents().map(entry)),
        aside(say!(locale, "road-rules")),
    ]);
    let route = aside(City::VARIANTS.iter().map(stop).collect::<Vec<_>>().join(" → "));
    let map = RoadMap { city, career: career.clone(), gladiator: me.figure()? };
    let alt = say!(locale, "road-alt", city = words::city(locale, city), stars = career.stars());

    let choice = |it: Opponent| Choice { label: words::full_name(locale, it), value: it.to_string() };
    let choices = city.opponents().filter(|it| career.has_reached(*it)).map(choice).collect();
    let neighbour = |index: Option<usize>, emoji| {
        let &city = City::VARIANTS.get(index?).filter(|other| **other <= furthest)?;
        Some(Road { city }.button(emoji, words::city(locale, city)))
    };
    let neighbours =
        [neighbour((city as usize).checked_sub(1), "◀️"), neighbour(Some(city as usize + 1), "▶️")];
    Ok(Message::card(COLOUR, format!("🗺️ {}", words::city(locale, city)), text)
        .picture(Picture::new(map, locale, &alt))
        .or_as_text(route, None)
        .menu(Menu { id: PickOpponent {}.id(), placeholder: say!(locale, "road-menu"), choices })
        .buttons(neighbours.into_iter().flatten().chain([home_button(locale)])))
}

pub async fn show_opponent(cx: &mut Context, request: &Request, _: PickOpponent) -> Result<Reply> {
    let opponent: Opponent = request.picked()?;
    let mut me = Gladiator::of_caller(cx, request).await?;
    let rules: CareerRules = cx.tx.server_setting().await?;
    let left = me.refill_bouts(&mut cx.tx, rules).await?;
    let (locale, career) = (&cx.locale, &me.career);
    if !career.has_reached(opponent) {
        return Ok(Reply::Update(city_screen(locale, &me, opponent.city())?));
    }

    let stars = career.stars_of(opponent);
    let figures = career.figures_of(opponent);
    let is_paid = career.offers_paid_bout(opponent);
    let pay = match is_paid {
        true => lines([
            match rules.paid(career.prize(opponent)) {
                0 => say!(locale, "road-no-prize"),
                prize => say!(locale, "road-prize", coins = coins(prize)),
            },
            home::bouts_left(locale, &left),
        ]),
        false => say!(locale, "road-all-stars"),
    };
    let expected = career.next_star(opponent).map(|star| star.expected_level().number);
    let text = paragraphs([
        lines((0..=stars).map(|stars| words::story(locale, opponent, stars))),
        lines([say!(locale, "road-habits"), words::habits(locale, opponent.habits())]),
        lines([
            say!(locale, "road-figures", attack = figures.attack(), health = figures.health),
            aside(format!(
                "{} · {}",
                words::opponents_weapon(locale, opponent),
                kind_bonus(locale, opponent.weapon_kind())
            )),
            expected
                .map(|level| aside(say!(locale, "road-level", level = level, own = career.level().number)))
                .unwrap_or_default(),
        ]),
        pay,
    ]);
    let fight = (is_paid && left.count > 0).then(|| fight_button(locale, opponent));
    let title = format!("{} {}", words::full_name(locale, opponent), words::stars(stars));
    Ok(Reply::Update(
        Message::card(COLOUR, title, text)
            .picture(posters::of_opponent(locale, opponent, stars))
            .buttons(fight.into_iter().chain([practice_button(locale, opponent)]))
            .buttons([road_button(locale, opponent.city()), home_button(locale)]),
    ))
}
