//! The posters of a gladiator and of an opponent.

use super::gladiator::Gladiator;
use super::picture::Poster;
use super::rules::opponents::{City, Opponent};
use super::rules::road::ALL_STARS;
use super::words;
use crate::chat::picture::Picture;
use crate::games::arena::picture::{Figure, Pose};
use crate::games::arena::words::weapon_name;
use crate::hall::Result;
use crate::i18n::Locale;
use crate::say;

pub fn of_gladiator(locale: &Locale, gladiator: &Gladiator, pose: Pose) -> Result<Picture> {
    let career = &gladiator.career;
    let level = say!(locale, "career-picture-level", level = career.level().number);
    let weapon = gladiator.stable.gladiators_weapon().map(|weapon| weapon_name(locale, weapon));
    let facts = [format!("{level} · ★ {}/{ALL_STARS}", career.stars())].into_iter().chain(weapon).collect();
    let (city, name) = (career.city().unwrap_or(City::Rome), gladiator.fighter()?.name.to_string());
    Ok(picture(locale, Poster { city, figure: gladiator.figure()?, pose, name, facts }))
}

pub fn of_opponent(locale: &Locale, opponent: Opponent, stars: usize) -> Picture {
    let poster = Poster {
        city: opponent.city(),
        figure: Figure::Character(opponent.drawing()),
        pose: Pose::Ready,
        name: words::short_name(locale, opponent),
        facts: vec![words::opponents_weapon(locale, opponent), words::stars(stars)],
    };
    picture(locale, poster)
}

fn picture(locale: &Locale, poster: Poster) -> Picture {
    let alt = say!(locale, "gladiator-alt", name = &poster.name, city = words::city(locale, poster.city));
    Picture::new(poster, locale, &alt)
}
