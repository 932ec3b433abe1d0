//! An ordinary and a worst case of every picture, for the benchmark and the contact sheet.

use std::sync::Arc;

use ludus::features::profile::card::{self, ProfileCard};
use ludus::features::profile::cosmetics::ON_SALE;
use ludus::features::stats::chart::StatsChart;
use ludus::games::arena::picture::{Corner, FightScene, FightStage, Figure, Pose, Replay};
use ludus::games::arena::rules::combat::Exchange;
use ludus::games::arena::rules::finds::Find;
use ludus::games::arena::rules::stance::STANCES;
use ludus::games::arena::rules::{Costume, Look};
use ludus::games::beast::picture::BeastScene;
use ludus::games::beast::rules::Beast;
use ludus::games::candy::rules::EventKind;
use ludus::games::candy::rules::theme::Theme;
use ludus::games::career::picture::{Poster, RoadMap, WeaponCase, WeaponRack};
use ludus::games::career::rules::Career;
use ludus::games::career::rules::opponents::{City, Opponent};
use ludus::render::{Canvas, Facing, Photo, Portrait, Scene};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use strum::{IntoEnumIterator, VariantArray};
use tiny_skia::{IntSize, Pixmap};

use ludus::features::leaderboard::podium::{Medallist, Podium};
use ludus::games::candy::picture::{Bar, CandyChart};
use ludus::games::candy::royale::picture::{Leader, RoundShown, RoyaleField};
use ludus::games::candy::royale::winner_picture::RoyaleWinner;
use ludus::games::payday::picture::{Counter, PartyBoard, PartyCounter, PayDayBoard, Tile};
use ludus::games::wheel::picture::{RestingWheel, SpinningWheel};
use ludus::hall::tournaments::picture::{BracketChart, Pairing};
use ludus::input::name::Name;
use ludus::rules::sector::Sector;

const PLAIN: &[&str] = &["Katniss", "Batman", "Peter Parker", "Zoë", "Clark", "Diana", "Miles", "Storm"];
const AWKWARD: &[&str] = &[
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "山田太郎と愉快な仲間たち",
    "محمد عبد الله",
    "<svg>&\"'",
    "🎉 Party 👩‍👩‍👧 Pat",
    "שרה Cohen",
    "Z̸̢̛͔̈́̀́a̷̧͎̽̈́͝l̶̡̰̾̕ǵ̴͖̈̚o̵̝̊",
    "Александра Константиновна",
    "\u{202e}gnp.exe",
    "김민준",
    "𝓕𝓪𝓷𝓬𝔂",
    "สมชาย",
];

/// Makes the scenes of one run. Names and figures differ from run to run, so no picture is found in
/// the cache, and every name is shaped afresh.
#[derive(Clone, Copy)]
pub struct Samples {
    pub run: usize,
    pub worst: bool,
}

pub type Maker = fn(Samples) -> Box<dyn Scene>;

pub const SCENES: [(&str, Maker); 22] = [
    ("bout", |it| Box::new(it.bout())),
    ("fight-end", |it| Box::new(it.finished_fight())),
    ("replay", |it| Box::new(Replay(it.finished_fight()))),
    ("beast-round", Samples::beast_round),
    ("beast", Samples::beast),
    ("gladiator", Samples::poster),
    ("road", Samples::road),
    ("weapon", Samples::weapon),
    ("collection", |it| Box::new(WeaponRack(Find::iter().step_by(it.either(2, 1)).collect()))),
    ("royale", |it| it.royale(3, 12)),
    ("royale-finals", |it| it.royale(8, 0)),
    ("royale-winner", Samples::royale_winner),
    ("profile", Samples::profile),
    ("podium", Samples::podium),
    ("bracket", Samples::bracket),
    ("payday", Samples::payday),
    ("payday-party", Samples::payday_party),
    ("candy", Samples::candy),
    ("stats", Samples::stats),
    ("spin", |it| Box::new(SpinningWheel { sectors: it.sectors(50), prize: 4 })),
    ("prize", |it| Box::new(RestingWheel { sectors: it.sectors(50), prize: Some(4) })),
    ("odds", |it| Box::new(RestingWheel { sectors: it.sectors(50), prize: None })),
];

impl Samples {
    fn either<T>(self, ordinary: T, worst: T) -> T {
        if self.worst { worst } else { ordinary }
    }

    fn name(self, index: usize) -> String {
        let names = self.either(PLAIN, AWKWARD);
        let name = names[index % names.len()];
        match self.run * 8 + index / names.len() {
            0 => name.to_owned(),
            serial => format!("{name}{serial}"),
        }
    }

    fn dice(self, salt: usize) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64((1_000 * self.run + salt + 500 * usize::from(self.worst)) as u64)
    }

    /// One member in four has no avatar. The others' have soft colours with a grain, as a photograph has.
    fn portrait(self, index: usize) -> Portrait {
        let portrait = Portrait::named(self.name(index));
        let mut dice = self.dice(index);
        let waves: [[f32; 3]; 3] = dice.random();
        let grain = self.either(8.0, 40.0);
        let pixel = |at: usize| {
            let (x, y) = ((at % 128) as f32, (at / 128) as f32);
            let [red, green, blue] = waves.map(|[across, down, start]| {
                (120.0
                    + 100.0 * ((x * across + y * down) / 12.0 + 6.0 * start).sin()
                    + grain * dice.random::<f32>()) as u8
            });
            [red, green, blue, u8::MAX]
        };
        let pixmap = IntSize::from_wh(128, 128)
            .and_then(|size| Pixmap::from_vec((0..128 * 128).flat_map(pixel).collect(), size));
        let photo = pixmap
            .and_then(|it| Photo::decode(&it.encode_png().ok()?))
            .filter(|_| self.worst || index % 4 != 3);
        Portrait { photo: photo.map(|it| Arc::new(it).into()).unwrap_or_default(), ..portrait }
    }

    pub fn gladiator(self, index: usize) -> Figure {
        let mut dice = self.dice(index);
        let level = self.either(dice.random_range(1..44), 50);
        let costume = Costume { look: Look(dice.random_range(0..Look::COUNT)), level };
        let find = Find::iter().nth(dice.random_range(self.either(0, 30)..Find::COUNT));
        Figure::Gladiator { costume, weapon: find.map(Find::kind), find }
    }

    fn city(self) -> City {
        self.either(City::VARIANTS[self.run % City::VARIANTS.len()], City::Rome)
    }

    fn theme(self) -> Theme {
        Theme::VARIANTS[(self.run + usize::from(self.worst)) % Theme::VARIANTS.len()]
    }

    fn figure(self, ordinary: i64, worst: i64) -> i64 {
        self.either(ordinary, worst) + self.run as i64
    }

    pub fn sectors(self, worst_count: usize) -> Vec<Sector> {
        if self.worst {
            let slice = |index| Sector {
                label: Name::trusted(self.name(index)),
                value: 999_000 + index as i64,
                width: 1,
                pays: None,
            };
            return (0..worst_count).map(slice).collect();
        }
        let labels = ["Coins", "Shields", "Coins", "Life", "Coins", "Keys", "Coins", "Coins"];
        let values = [self.figure(100, 0), 1, 500, 1, 1500, 1, 250, 3000];
        let widths = [5, 4, 3, 2, 1, 3, 5, 1];
        (0..8)
            .map(|at| Sector {
                label: Name::trusted(labels[at]),
                value: values[at],
                width: widths[at],
                pays: None,
            })
            .collect()
    }

    fn squares(self) -> Vec<Tile> {
        let tile = |letter| {
            let (name, money) = match letter {
                'P' => ("Payday", 300),
                'G' => ("Grandma's gift", 100),
                'L' => ("Lottery", 1000),
                'B' => ("Bill", -200),
                'F' => ("Feed the dog", -50),
                _ => ("Car wreck", -400),
            };
            Tile { letter, name: name.into(), money, is_own: self.worst }
        };
        "PBFGBCFPBLBFGPCBFPBGCFBP".chars().map(tile).collect()
    }

    fn payday_party(self) -> Box<dyn Scene> {
        let token = |seat| PartyCounter {
            portrait: self.portrait(seat),
            money: self.figure(1350, -12_400),
            position: Some(self.either(3 + 2 * seat, 9)),
        };
        let players = (0..self.either(3, 6)).map(token).collect();
        let dice = self.either(vec![1, 3, 3, 6], vec![1, 2, 3, 4, 5, 6, 6]);
        Box::new(PartyBoard { squares: self.squares(), players, dice, picker: Some(0), winners: Vec::new() })
    }

    fn royale(self, leaders: usize, districts: usize) -> Box<dyn Scene> {
        let leader = |index| Leader {
            portrait: self.portrait(index),
            district: index,
            candy: self.figure(24 - index as i64, 120),
        };
        let event = [EventKind::Theft, EventKind::Gold, EventKind::ToughLuck][self.run % 3];
        let change = if event == EventKind::Gold { 5 } else { -12 };
        Box::new(RoyaleField {
            theme: self.theme(),
            caption: format!("Round 2 · {} left", if districts == 0 { leaders } else { 18 }),
            round: Some(RoundShown { event, entrant: Some(self.portrait(2)), change, out: 4 }),
            leaders: (0..leaders).map(leader).collect(),
            districts: (0..districts).map(|district| self.either(district % 4, 42)).collect(),
            favourite: Some(2),
        })
    }

    fn royale_winner(self) -> Box<dyn Scene> {
        let (entrants, candy) = (self.either(40, 500), self.figure(31, 120));
        Box::new(RoyaleWinner {
            theme: self.theme(),
            portrait: self.portrait(0),
            district: 2,
            entrants,
            candy,
        })
    }

    fn payday(self) -> Box<dyn Scene> {
        let token = |seat, money, position, passes| Counter {
            portrait: self.portrait(seat),
            money,
            position,
            passes,
        };
        Box::new(PayDayBoard {
            squares: self.squares(),
            players: [
                token(0, self.figure(1350, -12_400), self.either(8, 13), 3),
                token(1, self.figure(550, 24_000), self.either(15, 13), 1),
            ],
            last_roll: Some((1, self.either(5, 6))),
            to_move: self.either(Some(0), None),
            winner: self.either(None, Some(1)),
        })
    }

    fn candy(self) -> Box<dyn Scene> {
        let count = self.either(5, 20);
        let bar = |index: usize| {
            let candy = self.figure(18, 999_999_999_999_000) / (index as i64 + 1).pow(self.either(1, 7));
            let candy = if index + 1 == count { 0 } else { candy };
            let change = [candy / 3, -candy / 2 - 1, 0, 2, -3][index % 5];
            Bar { portrait: self.portrait(index), candy, change, winner: self.worst && index == 0 }
        };
        Box::new(CandyChart { caption: "Round 2 of 6".into(), bars: (0..count).map(bar).collect() })
    }

    fn fight(self, rival: Figure, rounds: usize, stage: FightStage) -> FightScene {
        let mut dice = self.dice(9);
        let stances: Vec<_> =
            (0..rounds).map(|_| [(); 2].map(|()| STANCES[dice.random_range(0..3)])).collect();
        let mut health = [200; 2];
        let exchange = |stances: &[_; 2]| {
            let dealt = ludus::games::arena::rules::duel::blows([18, 14], *stances);
            health = [health[0] - dealt[1], health[1] - dealt[0]];
            Exchange { dealt, health }
        };
        let rounds = stances.iter().map(exchange).collect();
        let corner = |side: usize, figure| Corner {
            name: self.name(side),
            figure,
            health: health[side],
            full_health: 200,
        };
        let corners = [corner(0, self.gladiator(0)), corner(1, rival)];
        FightScene { backdrop: self.city().backdrop(), corners, rounds, stances, stage }
    }

    fn bout(self) -> FightScene {
        let opponent = self.city().opponents().nth(self.run % 5).map_or_else(String::new, Opponent::drawing);
        self.fight(self.either(Figure::Character(opponent), self.gladiator(1)), 3, FightStage::UnderWay)
    }

    fn finished_fight(self) -> FightScene {
        let stage = FightStage::Over { caption: "Victory in round 7".into(), winner: Some(0) };
        let mut fight = self.fight(self.gladiator(1), 7, stage);
        (fight.corners[1].health, fight.rounds[6].health[1]) = (0, 0);
        fight
    }

    fn hunted(self) -> Beast {
        Beast {
            health: 48_000,
            damage: self.figure(17_000, 40_000),
            ..Beast::after(&[], self.either(0, 1) + self.run as i64)
        }
    }

    fn beast_round(self) -> Box<dyn Scene> {
        Box::new(self.fight(Figure::Giant(self.hunted().species().drawing()), 2, FightStage::UnderWay))
    }

    fn beast(self) -> Box<dyn Scene> {
        let hunters = (0..3).map(|index| (self.portrait(index), 900 - 200 * index as i64)).collect();
        Box::new(BeastScene {
            beast: self.hunted(),
            name: self.either("The Big Bully", "The Hydra").into(),
            hunters,
        })
    }

    fn poster(self) -> Box<dyn Scene> {
        let facts = vec!["Level 12 · ★ 31/180".into(), "Neptune's Fork".into()];
        Box::new(Poster {
            city: self.city(),
            figure: self.gladiator(0),
            pose: Pose::Ready,
            name: self.name(0),
            facts,
        })
    }

    fn road(self) -> Box<dyn Scene> {
        Box::new(RoadMap { city: self.city(), career: Career::default(), gladiator: self.gladiator(0) })
    }

    fn weapon(self) -> Box<dyn Scene> {
        let find = self.either(Find::Trident, Find::Volcano);
        Box::new(WeaponCase {
            name: self.either("Neptune's Fork".into(), self.name(0)),
            kind: find.kind(),
            find: Some(find),
            power: 9,
        })
    }

    fn stats(self) -> Box<dyn Scene> {
        let days =
            (0..self.either(30, 90)).map(|day| (self.figure(40, 4_000) + day * 7 % 23, day % 9)).collect();
        let hours = std::array::from_fn(|hour| 1 + (hour * hour % 40) as i64);
        Box::new(StatsChart { days, dates: ["1 May".into(), "30 May".into()], hours })
    }

    fn podium(self) -> Box<dyn Scene> {
        let step = |index: usize| Medallist {
            place: self.either([1, 2, 3], [1, 1, 3])[index],
            portrait: self.portrait(index),
            figure: format!("{} coins", self.figure(950 - 200 * index as i64, 999_999_999_999_000)),
        };
        Box::new(Podium { caption: "Richest players".into(), medallists: (0..3).map(step).collect() })
    }

    fn profile(self) -> Box<dyn Scene> {
        let tile = |index: i64| {
            ("Pay Day party".to_owned(), self.figure(1_016 + index, 999_999_999_999_000).to_string())
        };
        let gladiator = self.gladiator(0);
        let draw =
            move |canvas: &mut Canvas, feet| gladiator.draw(canvas, Pose::Ready, feet, Facing::AsDrawn, 1.0);
        Box::new(ProfileCard {
            portrait: self.portrait(0),
            figure: Some(Arc::new(draw)),
            title: Some("Pay Day party champion, season 12".into()),
            style: self
                .either(card::PLAIN, ON_SALE.iter().rev().find_map(|it| it.style).unwrap_or(card::PLAIN)),
            tiles: (0..self.either(3, 6)).map(tile).collect(),
            badges: (0..36).map(|index| self.either(index % 5 == 0, true)).collect(),
            badges_caption: "8 of 36 achievements".into(),
        })
    }

    fn bracket(self) -> Box<dyn Scene> {
        let (count, mut matches): (usize, usize) = self.either((7, 4), (64, 32));
        let seat = |entrant: usize| (entrant < count).then_some(entrant);
        let mut sides: Vec<_> = (0..matches).flat_map(|at| [seat(at), seat(2 * matches - 1 - at)]).collect();
        let mut rounds = Vec::new();
        while matches > 0 {
            let pairing = |at: usize| {
                let sides = [sides[2 * at], sides[2 * at + 1]];
                let is_decided = self.worst || rounds.is_empty() || at == 1;
                Pairing { sides, winner: sides[at % 2].filter(|_| is_decided) }
            };
            let round: Vec<_> = (0..matches).map(pairing).collect();
            sides = round.iter().map(|pairing| pairing.winner).collect();
            rounds.push(round);
            matches /= 2;
        }
        let entrants = (0..count).map(|index| self.portrait(index)).collect();
        Box::new(BracketChart { caption: "Friday Pay Day Cup".into(), entrants, rounds })
    }
}
