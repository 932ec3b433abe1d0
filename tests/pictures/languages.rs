//! The longest words of every language fit. The simulation reads the pictures that games fill with words.

use ludus::features::profile::card::{PLAIN, ProfileCard};
use ludus::features::profile::cosmetics::ON_SALE;
use ludus::features::stats::chart::StatsChart;
use ludus::games::candy::royale::winner_picture::RoyaleWinner;
use ludus::games::candy::rules::theme::Theme;
use ludus::games::wheel::picture::RestingWheel;
use ludus::games::wheel::rules::Preset;
use ludus::i18n::Language;
use ludus::render::{Portrait, Scene};

use crate::dispatcher::DISPATCHER;

#[test]
fn every_title_district_and_prize_fits_in_every_language() {
    let registry = &DISPATCHER.registry;
    let mut cut_short = Vec::new();
    for locale in registry.languages.iter().map(Language::locale) {
        let titles = ON_SALE
            .iter()
            .map(|it| it.wording())
            .chain(registry.achievements.iter().map(|it| it.title.clone()));
        let tiles: Vec<_> =
            registry.leaderboards.iter().map(|it| (locale.say(&it.title), "1".to_owned())).collect();
        let card = |title| -> Box<dyn Scene> {
            let title = Some(locale.say(&title));
            let badges_caption = String::new();
            Box::new(ProfileCard {
                portrait: Portrait::named("Ann"),
                figure: None,
                title,
                style: PLAIN,
                tiles: tiles.clone(),
                badges: vec![],
                badges_caption,
            })
        };
        let winner = |district| -> Box<dyn Scene> {
            Box::new(RoyaleWinner {
                theme: Theme::Moon,
                portrait: Portrait::named("Ann"),
                district,
                entrants: 500,
                candy: 2,
            })
        };
        let wheel = |(preset, prize): (Preset, _)| -> Box<dyn Scene> {
            Box::new(RestingWheel { sectors: preset.sectors(), prize: Some(prize) })
        };
        let wheels =
            (0..8).map(|prize| (Preset::House, prize)).chain((0..4).map(|prize| (Preset::Classic, prize)));
        let stats: Box<dyn Scene> =
            Box::new(StatsChart { days: vec![(5_000, 1); 90], dates: Default::default(), hours: [1; 24] });
        for scene in titles.map(card).chain((0..12).map(winner)).chain(wheels.map(wheel)).chain([stats]) {
            cut_short.extend(scene.render(locale).unwrap().cut_short);
        }
    }
    cut_short.sort();
    cut_short.dedup();
    assert_eq!(cut_short, [""; 0]);
}
