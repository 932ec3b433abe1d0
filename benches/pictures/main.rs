//! CPU time and bytes of each picture, in an ordinary and a worst case.
//!
//! `cargo bench --bench pictures` prints a table, and fails if a budget is broken.
//! Add `-- WORD` for the pictures with that word in their name.

mod samples;

use std::error::Error;
use std::time::Duration;

use cpu_time::ThreadTime;
use ludus::games::wheel::picture::{RestingWheel, SpinningWheel};
use ludus::i18n::Locale;
use samples::{Maker, SCENES, Samples};

const RUNS: usize = 31;
/// Other pictures of the same kind are drawn first, as in a bot that has run for a while.
const EARLIER_RUNS: usize = 200;

/// The most milliseconds and bytes.
fn budget(name: &str) -> (u64, usize) {
    match name.split('-').next() {
        Some("bout") => (3, 100_000),
        Some("replay") => (80, 700_000),
        Some("spin") => (60, 600_000),
        _ => (10, 100_000),
    }
}

fn cases() -> Vec<(String, bool, Maker)> {
    let both = |(name, scene): (&str, Maker)| {
        [(name.to_owned(), false, scene), (format!("{name}-worst"), true, scene)]
    };
    // Fifty sectors carry only numbers. 28 have the most labels, and ten the most at the full frame rate.
    let wheels: [(&str, Maker); 4] = [
        ("spin-wordy", |it| Box::new(SpinningWheel { sectors: it.sectors(28), prize: 4 })),
        ("spin-ten", |it| Box::new(SpinningWheel { sectors: it.sectors(10), prize: 4 })),
        ("prize-wordy", |it| Box::new(RestingWheel { sectors: it.sectors(28), prize: Some(4) })),
        ("odds-legend", |it| {
            let mut sectors = it.sectors(30);
            sectors.iter_mut().skip(8).for_each(|sector| sector.width = 3);
            Box::new(RestingWheel { sectors, prize: None })
        }),
    ];
    SCENES
        .into_iter()
        .flat_map(both)
        .chain(wheels.map(|(name, scene)| (name.to_owned(), true, scene)))
        .collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let locale = Locale::english(&[], None)?;
    let filter = std::env::args().nth(1).filter(|argument| !argument.starts_with('-')).unwrap_or_default();
    println!("{:<20} {:>9} {:>9} {:>6}", "picture", "first ms", "median ms", "KB");
    let mut over_budget = Vec::new();
    for (number, (name, worst, make)) in
        cases().into_iter().enumerate().filter(|(_, it)| it.0.contains(&filter))
    {
        let earlier = if name.starts_with("bout") { EARLIER_RUNS } else { 0 };
        let mut times = Vec::new();
        let mut bytes = 0;
        for run in 0..earlier + RUNS {
            let scene = make(Samples { run: number * RUNS + run, worst });
            let start = ThreadTime::now();
            let file = scene.file(&locale)?;
            times.push(start.elapsed());
            bytes = bytes.max(file.len());
        }
        let first = times[0];
        times[earlier..].sort();
        let median = times[earlier + RUNS / 2];
        let ms = |time: Duration| time.as_secs_f64() * 1000.0;
        println!("{name:<20} {:>9.1} {:>9.1} {:>6}", ms(first), ms(median), bytes.div_ceil(1000));
        let (max_ms, max_bytes) = budget(&name);
        if median > Duration::from_millis(max_ms) || bytes > max_bytes {
            over_budget.push(name);
        }
    }
    if over_budget.is_empty() {
        Ok(())
    } else {
        Err(format!("over budget: {}", over_budget.join(", ")).into())
    }
}
