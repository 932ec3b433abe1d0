//! Plays the career through the real rules, and prints its table in `docs/balance.md`.
//!
//! `cargo run --release --example career` exits with 1 if a measure misses its target.

mod beast;
mod duels;
mod league;
mod players;
#[path = "../support/report.rs"]
mod report;
mod road;
mod stars;

use std::process::ExitCode;

use report::Report;

fn main() -> ExitCode {
    let mut report = Report::begin();
    for measure in [stars::measure, road::measure, duels::measure, league::measure, beast::measure] {
        measure(&mut report);
    }
    report.end()
}
