//! CPU time and bytes of each picture, in an ordinary and a worst case.
//!
//! `cargo bench --bench pictures` prints a table, and fails if a budget is broken.
//! Add `-- WORD` for the pictures with that word in their name, or `-- --out FOLDER` to save them.

use ludus::features::profile::card::{self, ProfileCard};
use ludus::features::profile::cosmetics::ON_SALE;
use ludus::games::candy::rules::theme::Theme;
use std::error::Error;
use std::path::PathBuf;
use std::time::Duration;

use cpu_time::ThreadTime;
use ludus::features::leaderboard::podium::{Medallist, Podium};
use ludus::games::arena::picture::{Arms, Corner, FightCard};
use ludus::games::arena::rules::combat::WeaponKind;
use ludus::games::candy::picture::{Bar, CandyChart};
use ludus::games::candy::royale::picture::{Leader, Pip, RoyaleField};
use ludus::games::candy::royale::winner_picture::RoyaleWinner;
use ludus::games::payday::picture::{Counter, PartyBoard, PartyCounter, PayDayBoard, Tile};
use ludus::games::wheel::picture::{RestingWheel, SpinningWheel};
use ludus::hall::tournaments::picture::{BracketChart, Pairing};
use ludus::i18n::Locale;
use ludus::input::name::Name;
use ludus::render::Scene;
use ludus::rules::sector::Sector;

const RUNS: usize = 31;
const BOARD_BUDGET: (Duration, usize) = (Duration::from_millis(10), 100_000);
const SPIN_BUDGET: (Duration, usize) = (Duration::from_millis(60), 600_000);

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
struct Samples {
    run: usize,
    worst: bool,
}

type Maker = fn(Samples) -> Box<dyn Scene>;

fn main() -> Result<(), Box<dyn Error>> {
    let out = std::env::args().skip_while(|argument| argument != "--out").nth(1).map(PathBuf::from);
    let locale = Locale::english(&[], None)?;
    let scenes: [(&str, Maker); 12] = [
        ("spin", |it| Box::new(SpinningWheel { sectors: it.sectors(50), prize: 4 })),
        ("prize", |it| Box::new(RestingWheel { sectors: it.sectors(50), prize: Some(4) })),
        ("odds", |it| Box::new(RestingWheel { sectors: it.sectors(50), prize: None })),
        ("payday", Samples::payday),
        ("payday-party", Samples::payday_party),
        ("candy", Samples::candy),
        ("royale", Samples::royale),
        ("royale-winner", Samples::royale_winner),
        ("fight", Samples::fight),
        ("podium", Samples::podium),
        ("bracket", Samples::bracket),
        ("profile", Samples::profile),
    ];
    let mut cases = Vec::<(String, bool, Maker)>::new();
    for (name, scene) in scenes {
        cases.extend([(name.to_owned(), false, scene), (format!("{name}-worst"), true, scene)]);
    }
    // Fifty sectors carry only numbers. 28 have the most labels, and ten the most at the full frame rate.
    cases.push(("spin-wordy".into(), true, |it| {
        Box::new(SpinningWheel { sectors: it.sectors(28), prize: 4 })
    }));
    cases.push(("spin-ten".into(), true, |it| Box::new(SpinningWheel { sectors: it.sectors(10), prize: 4 })));
    cases.push(("prize-wordy".into(), true, |it| {
        Box::new(RestingWheel { sectors: it.sectors(28), prize: Some(4) })
    }));

    cases.push(("odds-legend".into(), true, |it| {
        let mut sectors = it.sectors(30);
        sectors.iter_mut().skip(8).for_each(|sector| sector.width = 3);
        Box::new(RestingWheel { sectors, prize: None })
    }));
    if let Some(filter) = std::env::args().nth(1).filter(|argument| !argument.starts_with('-')) {
        cases.retain(|(name, ..)| name.contains(&filter));
    }

    println!("{:<20} {:>9} {:>9} {:>6}", "picture", "first ms", "median ms", "KB");
    let mut over_budget = Vec::new();
    for (number, (name, worst, make)) in cases.into_iter().enumerate() {
        let mut times = Vec::new();
        let mut bytes = 0;
        for run in 0..RUNS {
            let scene = make(Samples { run: if run == 0 { 0 } else { number * RUNS + run }, worst });
            let start = ThreadTime::now();
            let file = scene.file(&locale)?;
            times.push(start.elapsed());
            bytes = bytes.max(file.len());
            if let (Some(folder), 0) = (&out, run) {
                std::fs::create_dir_all(folder)?;
                let extension = if name.starts_with("spin") { "gif" } else { "png" };
                std::fs::write(folder.join(&name).with_extension(extension), file)?;
            }
        }
        let first = times[0];
        times.sort();
        let median = times[RUNS / 2];
        let ms = |time: Duration| time.as_secs_f64() * 1000.0;
        println!("{name:<20} {:>9.1} {:>9.1} {:>6}", ms(first), ms(median), bytes.div_ceil(1000));
        let (most_time, max_bytes) = if name.starts_with("spin") { SPIN_BUDGET } else { BOARD_BUDGET };
        if median > most_time || bytes > max_bytes {
            over_budget.push(name);
        }
    }
    if over_budget.is_empty() {
        Ok(())
    } else {
        Err(format!("over budget: {}", over_budget.join(", ")).into())
    }
}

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

    fn figure(self, ordinary: i64, worst: i64) -> i64 {
        self.either(ordinary, worst) + self.run as i64
    }

    fn sectors(self, worst_count: usize) -> Vec<Sector> {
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
            name: self.name(seat),
            money: self.figure(1350, -12_400),
            position: Some(self.either(3 + 2 * seat, 9)),
        };
        let players = (0..self.either(3, 6)).map(token).collect();
        let dice = self.either(vec![1, 3, 3, 6], vec![1, 2, 3, 4, 5, 6, 6]);
        Box::new(PartyBoard { squares: self.squares(), players, dice, picker: Some(0), winners: Vec::new() })
    }

    fn royale(self) -> Box<dyn Scene> {
        let leader = |index| Leader {
            place: index + 1,
            name: self.name(index),
            district: 2 * index,
            candy: self.figure(24 - index as i64, 120),
            change: 3,
        };
        let pips = |district| {
            [Pip::In, Pip::Out, Pip::JustOut, Pip::In]
                .into_iter()
                .cycle()
                .skip(district)
                .take(self.either(3, 42))
                .collect()
        };
        let leaders = (0..self.either(3, 5)).map(leader).collect();
        Box::new(RoyaleField {
            theme: Theme::Moon,
            caption: "Round 2 · 18 left".into(),
            leaders,
            districts: (0..12).map(pips).collect(),
            favourite: Some(2),
        })
    }

    fn royale_winner(self) -> Box<dyn Scene> {
        let hoards = (0..self.either(10, 22)).map(|round| self.figure(10, 100) + round * 7 % 13).collect();
        let district_name = "District 3, Doughnut Docks".into();
        Box::new(RoyaleWinner {
            theme: Theme::Moon,
            name: self.name(0),
            district: 2,
            district_name,
            entrants: self.either(40, 500),
            hoards,
        })
    }

    fn payday(self) -> Box<dyn Scene> {
        let token =
            |seat, money, position, passes| Counter { name: self.name(seat), money, position, passes };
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
            Bar { name: self.name(index), candy, change, winner: self.worst && index == 0 }
        };
        Box::new(CandyChart { caption: "Round 2 of 6".into(), bars: (0..count).map(bar).collect() })
    }

    fn fight(self) -> Box<dyn Scene> {
        let rounds = self.either(4, 250);
        let corner = |side: usize, kind, full: i64, lost: i64| Corner {
            name: self.name(side),
            strength: 10 + side as i64 * 5,
            weapon: Some(Arms {
                name: self.either(["Longbow", "Oak Staff"][side].into(), self.name(side + 2)),
                kind,
                power: 10,
            })
            .filter(|_| !self.worst || side == 0),
            health: (0..=rounds)
                .map(|round| full - lost * round * (round + rounds) / (2 * rounds * rounds))
                .collect(),
        };
        Box::new(FightCard {
            caption: format!("Victory in round {rounds}"),
            corners: [
                corner(0, self.either(WeaponKind::Ranged, WeaponKind::Melee), self.figure(120, 250), 85),
                corner(1, WeaponKind::Magic, self.either(150, 250), self.either(160, 250)),
            ],
            winner: Some(0),
        })
    }

    fn podium(self) -> Box<dyn Scene> {
        let step = |index: usize| Medallist {
            place: self.either([1, 2, 3], [1, 1, 3])[index],
            name: self.name(index),
            figure: format!("{} coins", self.figure(950 - 200 * index as i64, 999_999_999_999_000)),
        };
        Box::new(Podium { caption: "Richest players".into(), medallists: (0..3).map(step).collect() })
    }

    fn profile(self) -> Box<dyn Scene> {
        let tile = |index: i64| {
            ("Pay Day party".to_owned(), self.figure(1_016 + index, 999_999_999_999_000).to_string())
        };
        Box::new(ProfileCard {
            name: self.name(0),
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
        let entrants = (0..count).map(|index| self.name(index)).collect();
        Box::new(BracketChart { caption: "Friday Pay Day Cup".into(), entrants, rounds })
    }
}
