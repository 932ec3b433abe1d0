use ludus::features::leaderboard::podium::{Medallist, Podium};
use ludus::features::profile::card::{PLAIN, ProfileCard};
use ludus::games::arena::picture::FightStage;
use ludus::games::candy::picture::{Bar, CandyChart};
use ludus::games::candy::royale::picture::{Leader, RoundShown, RoyaleField};
use ludus::games::candy::royale::winner_picture::RoyaleWinner;
use ludus::games::candy::rules::EventKind;
use ludus::games::candy::rules::theme::Theme;
use ludus::games::payday::picture::{Counter, PartyBoard, PartyCounter, PayDayBoard, Tile};
use ludus::games::wheel::picture::{RestingWheel, SpinningWheel};
use ludus::hall::tournaments::picture::{BracketChart, Pairing};
use ludus::input::name::Name;
use ludus::render::colour::{GOLD, SIDES, WHITE};
use ludus::render::text::Pen;
use ludus::render::{Area, Canvas, Colour, DrawError, Icon, Portrait, Scene};
use ludus::rules::sector::{Pays, Sector};

use crate::dispatcher::DISPATCHER;
use crate::fights::fight;
use crate::screen::{AWKWARD_NAMES, Screen, with_photo};

fn boxed(scene: impl Scene + 'static) -> Box<dyn Scene> {
    Box::new(scene)
}

fn payday(name: &str, money: i64, positions: [usize; 2]) -> PayDayBoard {
    PayDayBoard {
        squares: "PGLBFC?x"
            .chars()
            .cycle()
            .take(24)
            .map(|letter| Tile { letter, name: "Bill".into(), money, is_own: !letter.is_ascii_uppercase() })
            .collect(),
        players: positions.map(|position| Counter {
            portrait: Portrait::named(name),
            money,
            position,
            passes: 3,
        }),
        last_roll: Some((0, 6)),
        to_move: Some(1),
        winner: None,
    }
}

fn payday_party(name: &str, money: i64, positions: &[usize]) -> PartyBoard {
    let token = |&position| PartyCounter { portrait: Portrait::named(name), money, position: Some(position) };
    let squares = payday(name, money, [0, 0]).squares;
    let players = positions.iter().map(token).collect();
    PartyBoard { squares, players, dice: vec![1, 2, 3, 4, 5, 6, 6], picker: Some(0), winners: vec![1] }
}

fn royale(name: &str, candy: i64, leaders: usize) -> RoyaleField {
    let leader = |_| Leader { portrait: Portrait::named(name), district: 11, candy };
    let round = RoundShown {
        event: EventKind::Theft,
        entrant: Some(Portrait::named(name)),
        change: -candy,
        out: 166,
    };
    RoyaleField {
        theme: Theme::Moon,
        caption: name.into(),
        round: Some(round),
        leaders: (0..leaders).map(leader).collect(),
        districts: vec![42; 12],
        favourite: Some(0),
    }
}

fn candy(name: &str, amounts: &[i64]) -> CandyChart {
    let bar = |&candy| Bar { portrait: Portrait::named(name), candy, change: candy, winner: true };
    CandyChart { caption: name.into(), bars: amounts.iter().map(bar).collect() }
}

fn podium(name: &str, places: &[i64]) -> Podium {
    let step = |&place| Medallist { place, portrait: Portrait::named(name), figure: name.into() };
    Podium { caption: name.into(), medallists: places.iter().map(step).collect() }
}

/// The first entrant of each match wins, up to the given round.
fn bracket(name: &str, entrants: usize, decided_rounds: usize) -> BracketChart {
    let depth = entrants.next_power_of_two().ilog2() as usize;
    let round = |round: usize| {
        let matches = 1 << (depth - 1 - round);
        let seat = |entrant| (entrant < entrants && round <= decided_rounds).then_some(entrant);
        let pairing = |at| Pairing {
            sides: [seat(at), seat(at + matches)],
            winner: seat(at).filter(|_| round < decided_rounds),
        };
        (0..matches).map(pairing).collect()
    };
    BracketChart {
        caption: name.into(),
        entrants: vec![Portrait::named(name); entrants],
        rounds: (0..depth).map(round).collect(),
    }
}

fn stills(name: &str, figure: i64) -> [Box<dyn Scene>; 11] {
    let sectors = [1, 2, 4, 20, 60]
        .map(|width| Sector { label: Name::trusted(name), value: figure, width, pays: None })
        .into();
    [
        boxed(RestingWheel { sectors, prize: (figure > 0).then_some(1) }),
        boxed(RestingWheel {
            sectors: vec![
                Sector { label: Name::trusted(name), value: 1, width: 1, pays: Some(Pays::Name) };
                5
            ],
            prize: Some(1),
        }),
        boxed(ProfileCard {
            portrait: Portrait::named(name),
            title: Some(name.into()),
            style: PLAIN,
            figure: None,
            tiles: vec![(name.into(), figure.to_string()); 7],
            badges: vec![true; 36],
            badges_caption: name.into(),
        }),
        boxed(payday(name, figure, [1, 24])),
        boxed(candy(name, &[figure, 1, 0])),
        boxed(fight(name, [figure, figure.saturating_neg()], 3, FightStage::Announced(name.into()))),
        boxed(podium(name, &[figure, 2, 3])),
        boxed(bracket(name, 3, 2)),
        boxed(payday_party(name, figure, &[1, 1, 1, 1, 25, 0])),
        boxed(royale(name, figure.clamp(0, 999), 8)),
        boxed(RoyaleWinner {
            theme: Theme::Moon,
            portrait: Portrait::named(name),
            district: 11,
            entrants: 500,
            candy: figure,
        }),
    ]
}

#[test]
fn awkward_names_and_figures_leave_the_edges_of_a_picture_alone() {
    let plain = stills("Ann", 1).map(|scene| Screen::of(&*scene));
    let figures = [1, 0, -1, 1_000_000_000_000_000, i64::MAX, i64::MIN];
    for (name, figure) in AWKWARD_NAMES.into_iter().zip(figures.into_iter().cycle()) {
        for (scene, plain) in stills(name, figure).iter().zip(&plain) {
            let picture = Screen::of(&**scene);
            for y in 40..plain.pixels.len() / plain.width {
                for x in [0, plain.width - 1] {
                    assert_eq!(picture.at(x, y), plain.at(x, y), "{name:?} in {}", scene.file_name());
                }
            }
        }
    }
}

#[test]
fn tokens_stand_where_they_are() {
    let start = Area::new(12, 160, 200, 46);
    let finish = Area::new(428, 586, 200, 50);
    let square = |column: i32, row: i32| Area::new(8 + column * 104, 214 + row * 92, 104, 80);
    for (positions, areas) in [
        ([0, 0], [start, start]),
        ([1, 6], [square(0, 0), square(5, 0)]),
        ([7, 7], [square(0, 1), square(0, 1)]),
        ([usize::MAX, 24], [finish, square(5, 3)]),
    ] {
        let picture = Screen::of(&payday("Ann", 5, positions));
        for (colour, area) in SIDES.into_iter().zip(areas) {
            assert!(picture.count(colour, area) > 600, "{positions:?}");
        }
    }
}

#[test]
fn the_die_has_as_many_pips_as_were_rolled() {
    let white = |pips| {
        let board = PayDayBoard { last_roll: Some((0, pips)), ..payday("Ann", 5, [1, 2]) };
        Screen::of(&board).count(WHITE, Area::new(282, 54, 76, 76))
    };
    let whites = [1, 2, 3, 4, 5, 6].map(white);
    assert!(whites.windows(2).all(|pair| (120..200).contains(&(pair[0] - pair[1]))), "{whites:?}");
}

#[test]
fn bars_are_in_proportion() {
    let picture = Screen::of(&candy("Ann", &[80, 40]));
    let [long, short] = [128, 190].map(|y| picture.count(GOLD, Area::new(260, y, 340, 1)));
    assert!(short > 100 && long.abs_diff(2 * short) < 10, "{long} and {short}");
}

#[test]
fn only_a_finished_bracket_has_a_golden_path() {
    for entrants in [3, 8, 9, 17, 33, 64] {
        let gold = |decided_rounds| {
            let picture = Screen::of(&bracket("Katniss Everdeen", entrants, decided_rounds));
            picture.count(GOLD, Area::new(0, 96, picture.width as i32, 100))
        };
        assert_eq!((gold(0), gold(1)), (0, 0));
        assert!(gold(6) > 1000);
    }
}

#[test]
fn the_emptiest_and_the_fullest_scenes_are_drawn() {
    for scene in [
        boxed(candy("Ann", &[])),
        boxed(candy("Ann", &[1_000_000_000_000_000; 20])),
        boxed(podium("Ann", &[1])),
        boxed(podium("Ann", &[1, 1])),
    ] {
        assert!(Screen::of(&*scene).pixels.contains(&GOLD));
    }
}

#[test]
fn a_scene_that_makes_no_sense_is_an_error() {
    let sectors =
        |count, width| vec![Sector { label: Name::trusted("Coins"), value: 1, width, pays: None }; count];
    let board = payday("Ann", 0, [0, 0]);
    let chart = bracket("Ann", 4, 2);
    for scene in [
        boxed(SpinningWheel { sectors: sectors(0, 1), prize: 0 }),
        boxed(SpinningWheel { sectors: sectors(2, 1), prize: 2 }),
        boxed(RestingWheel { sectors: sectors(2, 0), prize: None }),
        boxed(RestingWheel { sectors: sectors(51, 1), prize: None }),
        boxed(PayDayBoard { squares: vec![], ..board.clone() }),
        boxed(PayDayBoard { winner: Some(2), ..board.clone() }),
        boxed(PayDayBoard { last_roll: Some((0, 7)), ..board }),
        boxed(payday_party("Ann", 0, &[0; 7])),
        boxed(royale("Ann", 1, 9)),
        boxed(candy("Ann", &[1; 21])),
        boxed(podium("Ann", &[])),
        boxed(podium("Ann", &[1, 2, 3, 4])),
        boxed(BracketChart { rounds: vec![], ..chart.clone() }),
        boxed(BracketChart { rounds: vec![vec![], vec![]], ..chart.clone() }),
        boxed(BracketChart { entrants: vec![], ..chart }),
    ] {
        assert!(
            matches!(scene.file(&DISPATCHER.locale), Err(DrawError::BadScene(_))),
            "{}",
            scene.file_name()
        );
    }
}

#[test]
fn painting_over_the_edge_is_clipped() {
    let mut canvas = Canvas::new(10, 10, WHITE).unwrap();
    for centre in [(-30, 5), (40, 5), (5, -30), (5, 40)] {
        canvas.portrait(&with_photo(GOLD), centre, 20, GOLD);
        canvas.icon(Icon::Star, centre, 40);
    }
    assert!(canvas.pixels().iter().all(|pixel| canvas.palette().colour(*pixel) == WHITE));
}

#[test]
fn no_name_is_wider_than_its_room() {
    for name in AWKWARD_NAMES {
        for room in [40, 100, 300] {
            assert!(Pen::new(30, WHITE).within(room).measure(name) <= room, "{name:?}");
        }
    }
}

#[test]
fn an_avatar_keeps_its_colours_and_a_member_without_one_gets_initials() {
    let teal = Colour(0x18_a890);
    let medallists = [with_photo(teal), Portrait::named("bob marley")].map(|portrait| Medallist {
        place: 1,
        portrait,
        figure: String::new(),
    });
    let podium = Podium { caption: String::new(), medallists: medallists.into() };
    assert!(Screen::of(&podium).pixels.iter().filter(|pixel| **pixel == teal).count() > 5_000);
    let lettering = podium.render(&DISPATCHER.locale).unwrap().lettering;
    assert!(lettering.contains(&"BM".to_owned()) && !lettering.contains(&"A".to_owned()), "{lettering:?}");
}
