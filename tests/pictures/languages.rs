//! The longest words of every language fit. The simulation reads the pictures that games fill with words.

use ludus::features::profile::card::{PLAIN, ProfileCard};
use ludus::features::profile::finery::ON_SALE;
use ludus::games::candy::royale::districts;
use ludus::games::candy::royale::winner_picture::RoyaleWinner;
use ludus::games::wheel::picture::RestingWheel;
use ludus::games::wheel::rules::Preset;
use ludus::paint::Scene;
use ludus::words::Language;

use crate::lineup::LINEUP;

#[test]
fn every_title_district_and_prize_fits_in_every_language() {
    let (directory, mut cut_short) = (&LINEUP.directory, Vec::new());
    for words in directory.languages.iter().map(Language::words) {
        let titles = ON_SALE
            .iter()
            .map(|it| it.wording())
            .chain(directory.achievements.iter().map(|it| it.title.clone()));
        let tiles: Vec<_> =
            directory.leaderboards.iter().map(|it| (words.say(&it.title), "1".to_owned())).collect();
        let card = |title| -> Box<dyn Scene> {
            let (name, title, badges_caption) = ("Ann".into(), Some(words.say(&title)), String::new());
            Box::new(ProfileCard {
                name,
                title,
                style: PLAIN,
                tiles: tiles.clone(),
                badges: vec![],
                badges_caption,
            })
        };
        let winner = |district| -> Box<dyn Scene> {
            let (name, district_name) = ("Ann".into(), words.say(&districts::name(district)));
            Box::new(RoyaleWinner { name, district, district_name, entrants: 500, hoards: vec![1, 2] })
        };
        let wheel = |(preset, prize): (Preset, _)| -> Box<dyn Scene> {
            Box::new(RestingWheel { sectors: preset.sectors(), prize: Some(prize) })
        };
        let wheels =
            (0..8).map(|prize| (Preset::House, prize)).chain((0..4).map(|prize| (Preset::Classic, prize)));
        for scene in titles.map(card).chain((0..12).map(winner)).chain(wheels.map(wheel)) {
            cut_short.extend(scene.paint(words).unwrap().cut_short);
        }
    }
    cut_short.sort();
    cut_short.dedup();
    assert_eq!(cut_short, [""; 0]);
}
