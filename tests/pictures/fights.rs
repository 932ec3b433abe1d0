//! The pictures of a fight.

use ludus::games::arena::picture::{Corner, FightScene, FightStage, Figure, HOME_CITY, Replay};
use ludus::games::arena::rules::combat::{Exchange, WeaponKind};
use ludus::games::arena::rules::stance::Stance;
use ludus::games::arena::rules::{Costume, Look};
use ludus::render::Scene;

use crate::dispatcher::DISPATCHER;
use crate::screen::{Screen, frames};

/// In each round, the first fighter's Strike beats the second's Feint.
pub fn fight(name: &str, health: [i64; 2], rounds: usize, stage: FightStage) -> FightScene {
    let corner = |side: usize| Corner {
        name: name.into(),
        figure: Figure::Gladiator {
            costume: Costume::usual(Look(side as i64)),
            weapon: Some(WeaponKind::Melee),
            find: None,
        },
        health: health[side],
        full_health: 200,
    };
    FightScene {
        backdrop: HOME_CITY.into(),
        corners: [0, 1].map(corner),
        rounds: vec![Exchange { dealt: [40, 10], health }; rounds],
        stances: vec![[Stance::Strike, Stance::Feint]; rounds],
        stage,
    }
}

fn won() -> FightStage {
    FightStage::Over { caption: "Victory".into(), winner: Some(0) }
}

#[test]
fn a_round_shows_both_moves_and_the_damage_and_health_stops_at_zero() {
    let lettering =
        fight("Ox", [150, -7], 1, FightStage::UnderWay).render(&DISPATCHER.locale).unwrap().lettering;
    assert_eq!(lettering, ["Ox", "150 / 200", "Ox", "0 / 200", "VS", "−10", "✓ Strike", "−40", "✗ Feint"]);
}

#[test]
fn a_replay_plays_once_and_starts_and_ends_on_the_result() {
    let replay = Replay(fight("Ox", [150, 0], 250, won()));
    let file = replay.file(&DISPATCHER.locale).unwrap();
    let (seen, length) = frames(&file);
    assert!(file.len() <= 700_000, "{} bytes", file.len());
    assert_eq!((Some(length), seen.len()), (replay.plays_for(), 21));

    let differences = |a: &Screen, b: &Screen| a.pixels.iter().zip(&b.pixels).filter(|(a, b)| a != b).count();
    let still = Screen::of(&replay.0);
    assert_eq!(differences(&seen[0], &still), 0);
    assert!(differences(&seen[20], &still) < 2_000 && differences(&seen[1], &still) > 20_000);
}
