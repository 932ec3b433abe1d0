use std::time::Duration;

use jiff::Timestamp;
use tokio::time::Instant;

use super::queue::Queue;
use super::{Allowance, Feedback, Ticket, Urgency};
use crate::rules::ids::ServerId;

const SECOND: Duration = Duration::from_secs(1);

struct Fixture {
    queue: Queue<Ticket>,
    now: Instant,
}

impl Fixture {
    fn new() -> Self {
        let now = Instant::now() + SECOND;
        Self { queue: Queue::new(now), now }
    }

    fn ask(&mut self, server: i64, bucket: impl ToString, urgency: Urgency) {
        let bucket = bucket.to_string();
        let ticket = Ticket {
            is_global: !bucket.starts_with("token"),
            bucket,
            server: Some(ServerId(server)),
            urgency,
        };
        self.queue.join(ticket.clone(), ticket);
    }

    fn let_through(&mut self) -> Vec<Ticket> {
        std::iter::from_fn(|| self.queue.next(self.now)).collect()
    }

    fn answer(&mut self, ticket: &Ticket, feedback: Feedback) {
        self.queue.limits.arrive(ticket, Some(feedback), self.now);
    }

    /// Answers every call at once, and returns them with the time that each had waited.
    fn drain(&mut self, feedback: Feedback) -> Vec<(Ticket, Duration)> {
        let began = self.now;
        let mut sent = Vec::new();
        loop {
            while let Some(ticket) = self.queue.next(self.now) {
                self.answer(&ticket, feedback);
                sent.push((ticket, self.now - began));
            }
            let Some(next) = self.queue.next_chance(self.now) else { return sent };
            self.now = next;
        }
    }
}

fn leaving(remaining: u32) -> Feedback {
    Feedback {
        allowance: Some(Allowance { limit: Some(5), remaining, resets_after: 2 * SECOND }),
        ..Default::default()
    }
}

fn by(second: i64) -> Urgency {
    Urgency::Deadline(Timestamp::from_second(second).unwrap())
}

#[test]
fn a_bucket_is_probed_once_and_then_filled_window_by_window() {
    let mut desk = Fixture::new();
    (0..12).for_each(|_| desk.ask(1, "token", Urgency::Other));
    let [probe] = &desk.let_through()[..] else { panic!("the probe did not go alone") };
    desk.answer(probe, leaving(4));
    let rest = desk.let_through();
    assert_eq!(rest.len(), 4);
    // The answers come back in the wrong order.
    rest.iter().zip([0, 2, 1, 3]).for_each(|(ticket, remaining)| desk.answer(ticket, leaving(remaining)));
    assert!(desk.let_through().is_empty());
    assert_eq!(desk.queue.next_chance(desk.now), Some(desk.now + 2 * SECOND));
    desk.now += 2 * SECOND;
    assert_eq!(desk.let_through().len(), 5);
}

#[test]
fn the_global_limit_is_kept_with_the_nearest_deadline_first() {
    let mut desk = Fixture::new();
    (0..500).rev().for_each(|game| desk.ask(game, game, by(game)));
    let sent = desk.drain(Feedback::default());
    assert!(sent.len() == 500 && sent.is_sorted_by_key(|(ticket, _)| ticket.urgency));
    assert!(sent.windows(51).all(|calls| calls[50].1 - calls[0].1 > SECOND));
}

#[test]
fn processes_share_the_global_limit() {
    let mut desk = Fixture::new();
    desk.queue.limits.take_share(1, 4);
    (0..105).for_each(|game| desk.ask(1, game, Urgency::Other));
    assert_eq!(desk.drain(Feedback::default())[104].1, 10 * SECOND);
}

#[test]
fn a_quiet_server_does_not_wait_behind_a_busy_ones_more_urgent_calls() {
    let mut desk = Fixture::new();
    (0..100).for_each(|game| desk.ask(1, game, by(game)));
    desk.let_through();
    desk.ask(2, "quiet", Urgency::Other);
    assert_eq!(desk.drain(Feedback::default())[0].0.bucket, "quiet");
}

#[test]
fn a_global_429_holds_back_all_but_interactions() {
    let mut desk = Fixture::new();
    desk.ask(1, "first", Urgency::Other);
    desk.drain(Feedback { global_wait: Some(3 * SECOND), ..Default::default() });
    desk.ask(1, "second", Urgency::Other);
    desk.ask(1, "token", Urgency::Other);
    let waits: Vec<_> = desk.drain(Feedback::default()).into_iter().map(|(_, wait)| wait).collect();
    assert_eq!(waits, [Duration::ZERO, 3 * SECOND]);
}

#[test]
fn a_ban_holds_everything_until_one_call_has_got_through() {
    let mut desk = Fixture::new();
    ["early", "banned"].into_iter().for_each(|bucket| desk.ask(1, bucket, Urgency::Other));
    let [early, banned] = &desk.let_through()[..] else { panic!("two were asked for") };
    desk.answer(banned, Feedback { ban: Some(20 * SECOND), ..Default::default() });
    desk.answer(early, Feedback::default());
    ["token a", "token b", "token c"]
        .into_iter()
        .for_each(|bucket| desk.ask(2, bucket, Urgency::FirstResponse));
    assert!(desk.queue.limits.is_banned() && desk.let_through().is_empty());

    desk.now += 20 * SECOND;
    let [probe] = &desk.let_through()[..] else { panic!("the probe did not go alone") };
    desk.answer(probe, Feedback::default());
    assert_eq!((desk.queue.limits.is_banned(), desk.let_through().len()), (false, 2));
}

#[test]
fn refusals_stay_far_below_a_ban() {
    let mut desk = Fixture::new();
    let mut waits = Vec::new();
    let began = desk.now;
    for game in 0..6_001 {
        desk.ask(1, game, Urgency::Other);
        desk.drain(Feedback { is_invalid: true, ..Default::default() });
        waits.push(desk.now - began);
    }
    assert!(waits[6_000] - waits[0] > 600 * SECOND);
}

#[test]
fn background_calls_go_last_and_leave_room_in_their_bucket() {
    let mut desk = Fixture::new();
    (0..9).for_each(|_| desk.ask(1, "token", Urgency::Background));
    let [probe] = &desk.let_through()[..] else { panic!("the probe did not go alone") };
    desk.answer(probe, leaving(4));
    assert_eq!(desk.let_through().len(), 2);
    desk.ask(1, "token", by(9));
    assert_eq!(desk.let_through().len(), 1);

    desk.ask(2, "token of a log", Urgency::Background);
    desk.ask(1, "token of a board", by(9));
    assert_eq!(desk.let_through()[0].bucket, "token of a board");
}
