use std::sync::Arc;

use ludus::games::wheel::picture::face::Face;
use ludus::games::wheel::picture::layout::colour;
use ludus::games::wheel::picture::stand::POINTER_TIP;
use ludus::games::wheel::picture::{RestingWheel, SPIN_TIME, SpinningWheel};
use ludus::games::wheel::rules::MAX_SECTORS;
use ludus::input::name::Name;
use ludus::render::colour::FESTIVE;
use ludus::render::{Colour, Scene};
use ludus::rules::sector::Sector;

use crate::dispatcher::DISPATCHER;
use crate::screen::{AWKWARD_NAMES, Screen, frames};

fn wheel(widths: &[u32]) -> Vec<Sector> {
    let slice = |(&width, label): (_, &str)| Sector {
        label: Name::trusted(label),
        value: 1_000_000,
        width,
        pays: None,
    };
    widths.iter().zip(AWKWARD_NAMES.into_iter().cycle()).map(slice).collect()
}

/// What a viewer sees after each frame.
fn play(sectors: &[Sector], prize: usize) -> Vec<Screen> {
    let file = SpinningWheel { sectors: sectors.to_vec(), prize }.file(&DISPATCHER.locale).unwrap();
    assert!(file.len() <= 600_000, "{} bytes", file.len());
    let (seen, length) = frames(&file);
    assert!(seen.len() >= 30);
    assert_eq!(length, SPIN_TIME);
    seen
}

/// The colour just inside the pointer's tip, or that far out at another angle.
fn colour_at(picture: &Screen, angle: f32) -> Colour {
    let (x, y) = Face::filling(picture.width as i32).point(angle, POINTER_TIP - 0.022);
    picture.at(x as usize, y as usize)
}

#[test]
fn the_spin_and_its_still_both_point_at_the_prize() {
    let mut lopsided = [100; 50];
    lopsided[20] = 1;
    let slivers = [1, 1, 1, 1, 1, 100, 100, 100, 100, 100, 100, 100, 100];
    let house = [5, 4, 3, 2, 1, 3, 5, 1];
    let wheels: [(&[u32], &[usize]); 8] = [
        (&[1], &[0]),
        (&[1, 100], &[0, 1]),
        (&house, &[0, 4, 7]),
        (&[1; 12], &[11]),
        (&[1; 28], &[13]),
        (&[1; 50], &[0, 49]),
        (&slivers, &[2]),
        (&lopsided, &[20, 21]),
    ];
    for (widths, prizes) in wheels {
        for &prize in prizes {
            let sectors = wheel(widths);
            let last = play(&sectors, prize).pop().unwrap();
            let still = Screen::of(&RestingWheel { sectors, prize: Some(prize) });
            let expected = colour(prize, widths.len());
            assert_eq!([&last, &still].map(|it| colour_at(it, 0.0)), [expected; 2], "{prize} of {widths:?}");
        }
    }
}

#[test]
fn it_turns_several_times_and_slows_to_a_stop() {
    const STEPS: u16 = 720;
    // Where the first sector begins, clockwise after the second.
    let edge = |frame: &Screen| {
        let ring = (0..STEPS).map(|step| (step, colour_at(frame, f32::from(step) / f32::from(STEPS))));
        let ring: Vec<_> = ring.filter(|(_, seen)| FESTIVE[..2].contains(seen)).collect();
        let is_edge = |&at: &usize| ring[at].1 == FESTIVE[1] && ring[(at + 1) % ring.len()].1 == FESTIVE[0];
        ring[(0..ring.len()).find(is_edge).unwrap()].0
    };
    let edges: Vec<_> = play(&wheel(&[1, 1]), 1).iter().map(edge).collect();
    let speeds: Vec<_> = edges.windows(2).map(|pair| (pair[1] + STEPS - pair[0]) % STEPS).collect();
    assert!(speeds.iter().sum::<u16>() >= 3 * STEPS, "{speeds:?}");
    let stages: Vec<u16> = speeds.chunks(7).map(|stage| stage.iter().sum()).collect();
    assert!(stages.is_sorted_by(|earlier, later| earlier > later), "{speeds:?}");
    assert!(speeds.last() <= Some(&1), "{speeds:?}");
}

#[test]
fn sectors_have_their_true_widths() {
    let odds = Screen::of(&RestingWheel { sectors: wheel(&[10, 30, 60]), prize: None });
    for (colour, percent) in FESTIVE.into_iter().zip([10, 30, 60]) {
        let seen = (0..1000_u16).filter(|&step| colour_at(&odds, f32::from(step) / 1000.0) == colour).count();
        assert!(seen.abs_diff(percent * 10) <= 6, "{seen} in 1,000 for {percent}%");
    }
}

#[test]
fn neighbours_differ_in_colour() {
    for count in 2..=MAX_SECTORS {
        assert!((0..count).all(|index| colour(index, count) != colour((index + 1) % count, count)));
    }
}

#[test]
fn a_wheel_is_drawn_once_for_each_prize() {
    let draw = |prize| RestingWheel { sectors: wheel(&[7, 9]), prize }.file(&DISPATCHER.locale).unwrap();
    assert!(Arc::ptr_eq(&draw(Some(0)), &draw(Some(0))));
    assert_ne!(draw(Some(0)), draw(Some(1)));
}

#[test]
fn an_item_is_named_as_its_count_asks() {
    let sectors = [("Keys", 1), ("Life", 3)].map(|(label, value)| Sector {
        label: Name::trusted(label),
        value,
        width: 1,
        pays: None,
    });
    let lettering =
        RestingWheel { sectors: sectors.into(), prize: None }.render(&DISPATCHER.locale).unwrap().lettering;
    assert!(lettering.windows(4).any(|words| words == ["1", "Key", "3", "Lives"]), "{lettering:?}");
}
