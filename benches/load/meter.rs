//! Sends the measured interactions, and reports on them.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use ludus::playground::{Action, Answer, Failure, Message};
use tokio::time::Instant;

use crate::Result;
use crate::bot::{Bot, Gauges};
use crate::pace::Pace;

pub struct Meter {
    pace: Pace,
    count: u64,
    begun: AtomicU64,
    tally: Mutex<Tally>,
    gauges: Gauges,
    started: Instant,
    start_to_ready: Duration,
    first_cpu: Duration,
    first_megabytes: f64,
}

pub struct Figures {
    pub cpu_each: Duration,
    pub p99: Duration,
}

#[derive(Default)]
struct Tally {
    largest_still: usize,
    last_boards: u64,
    last_pictures: u64,
    ended: u64,
    unanswered: u64,
    try_again: u64,
    refused: u64,
    first_response: Latencies,
    complete_reply: Latencies,
    megabytes_by_tenth: Vec<f64>,
}

impl Meter {
    pub fn start(bot: &Bot, pace: Pace, count: u64) -> Result<Self> {
        Ok(Self {
            pace,
            count,
            begun: AtomicU64::new(0),
            tally: Mutex::default(),
            gauges: bot.gauges,
            started: Instant::now(),
            start_to_ready: bot.start_to_ready,
            first_cpu: bot.gauges.cpu()?,
            first_megabytes: bot.gauges.resident_megabytes()?,
        })
    }

    /// Whether every interaction has been claimed, or the bot has died.
    pub fn is_done(&self) -> bool {
        self.begun.load(Ordering::Relaxed) >= self.count
    }

    /// Waits for its turn, and gives nothing once the run is over or if the bot does not answer.
    pub async fn send(&self, action: Action) -> Option<Answer> {
        let number = self.begun.fetch_add(1, Ordering::Relaxed);
        if number >= self.count {
            return None;
        }
        let (due, _permit) = self.pace.turn(number).await;
        // Time behind the timetable counts, or a stall would hide the interactions that it delayed.
        let behind = due.elapsed();
        let outcome = action.await;

        let mut tally = self.tally();
        match &outcome {
            Ok(answer) => tally.note(answer, behind + answer.latency, due.elapsed()),
            Err(Failure::Impossible(why)) => panic!("the benchmark does not fit this bot: {why}"),
            Err(Failure::NoAnswer) => tally.unanswered += 1,
        }
        tally.ended += 1;
        if tally.ended * 10 / self.count > tally.megabytes_by_tenth.len() as u64 {
            tally.megabytes_by_tenth.extend(self.gauges.resident_megabytes().ok());
        }
        if outcome.is_err() && self.gauges.resident_megabytes().is_err() {
            self.begun.fetch_max(self.count, Ordering::Relaxed);
        }
        outcome.ok()
    }

    pub fn note_last_board(&self, board: &Message) {
        let mut tally = self.tally();
        tally.last_boards += 1;
        tally.last_pictures += u64::from(!board.files.is_empty());
    }

    pub fn report(&self) -> Result<Figures> {
        let tally = self.tally();
        let took = self.started.elapsed();
        let count = tally.ended as f64;
        let cpu = self.gauges.cpu()? - self.first_cpu;
        let first = self.first_megabytes;
        let last = self.gauges.resident_megabytes()?;
        let peak = self.gauges.peak_megabytes()?;
        let tenths: Vec<String> = tally.megabytes_by_tenth.iter().map(|size| format!("{size:.1}")).collect();
        let rows = [
            ("start to ready", format!("{} ms", self.start_to_ready.as_millis())),
            ("interactions", format!("{count} in {took:.1?}")),
            ("rate", format!("{:.0} a second", count / took.as_secs_f64())),
            ("CPU per interaction", format!("{} µs", cpu.div_f64(count).as_micros())),
            ("first response", tally.first_response.summary()),
            ("complete reply", tally.complete_reply.summary()),
            ("late or missing", tally.unanswered.to_string()),
            ("told to try again", tally.try_again.to_string()),
            ("refused by the rules", tally.refused.to_string()),
            ("largest still", format!("{:.1} KB", tally.largest_still as f64 / 1e3)),
            ("finished games", format!("{}, {} with their picture", tally.last_boards, tally.last_pictures)),
            ("resident memory", format!("start {first:.1} MB, end {last:.1} MB, peak {peak:.1} MB")),
            ("  at each tenth", tenths.join(" ")),
        ];
        rows.iter().for_each(|(label, figures)| println!("{label:<24}{figures}"));
        Ok(Figures { cpu_each: cpu.div_f64(count), p99: tally.first_response.percentile(99) })
    }

    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Tally {
    fn note(&mut self, answer: &Answer, first_response: Duration, complete_reply: Duration) {
        self.first_response.add(first_response);
        self.complete_reply.add(complete_reply);
        let stills = answer.message.files.iter().filter(|file| file.name.ends_with(".png"));
        self.largest_still = stills.map(|file| file.size).fold(self.largest_still, usize::max);
        self.try_again += u64::from(answer.is_private() && answer.message.content.contains("try again"));
        self.refused += u64::from(answer.message.content.starts_with('🚫'));
    }
}

/// How many took each number of steps, so that memory does not grow with the run.
#[derive(Default)]
struct Latencies(BTreeMap<u32, u64>);

impl Latencies {
    const STEP: Duration = Duration::from_micros(100);

    fn add(&mut self, latency: Duration) {
        *self.0.entry(latency.div_duration_f64(Self::STEP).ceil() as u32).or_default() += 1;
    }

    fn percentile(&self, percent: u64) -> Duration {
        let mut left = (self.0.values().sum::<u64>() * percent).div_ceil(100);
        let reached = self.0.iter().find(|(_, count)| {
            left = left.saturating_sub(**count);
            left == 0
        });
        reached.map_or(Duration::ZERO, |(steps, _)| Self::STEP * *steps)
    }

    fn summary(&self) -> String {
        let [p50, p99, worst] = [50, 99, 100].map(|percent| self.percentile(percent).as_secs_f64() * 1e3);
        format!("p50 {p50:.1} ms, p99 {p99:.1} ms, worst {worst:.1} ms")
    }
}
