//! Random members use every command and control, through repeated and reordered deliveries, clock jumps,
//! restarts and failing storage. After each step the books hold and no game is stuck.
//!
//! `LUDUS_SEEDS=0..1000` runs those seeds, of 1,000 steps each. A failure prints the one that replays it.

use std::collections::BTreeSet;
use std::io::Write;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::FutureExt;
use ludus::chat::anchor::Delivered;
use ludus::chat::declare::{Accepts, Command, Parameter};
use ludus::chat::reply::Reply;
use ludus::chat::request::{Call, Input, Request, Value};
use ludus::commands::{Outcome, declarations};
use ludus::rules::ids::RoleId;
use ludus::store::Shard;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::database::Database;
use crate::harness::{Chat, DAY, ELSEWHERE, HALL, HOUR, Member, SERVER, Seen, THREAD, person};

const STEPS: usize = 1_000;
const MEMBERS: [&str; 6] =
    ["Caesar", "Ann", "Bob", "@everyone", "مرحبا", "*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲"];
const TEXTS: [&str; 14] = [
    "Ox",
    "Fox",
    "Elk",
    "Yak",
    "Axe",
    "Coins",
    "3",
    "A 5, B 2, C 1",
    "ox",
    "```",
    "\u{200b}",
    "a\0b",
    MEMBERS[5],
    "'; --",
];
/// Games need several steps in a row to get anywhere, so these come up more often.
const FAVOURITES: [&str; 9] = [
    "payday start",
    "candy party",
    "arena duel",
    "arena duel",
    "arena recruit",
    "tournament start",
    "daily",
    "setup grant",
    "caesar fight",
];
const BREAKABLE: [&str; 9] =
    ["ledger", "members", "tables", "seats", "jobs", "proofs", "standings", "results", "interactions"];

#[derive(Clone, Default)]
struct Log(Arc<Mutex<Vec<u8>>>);

impl Write for Log {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

struct Simulation<'a> {
    chat: &'a Chat,
    rng: ChaCha8Rng,
    log: Log,
    /// Requests that will arrive late, or again.
    delayed: Vec<Request>,
    /// The commands and controls that have succeeded.
    reached: &'a mut BTreeSet<String>,
}

impl<'a> Simulation<'a> {
    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items.choose(&mut self.rng).unwrap().clone()
    }

    fn anyone(&mut self) -> Member<'a> {
        let mut member =
            self.chat.member(self.pick(&MEMBERS)).at(self.pick(&[HALL, HALL, HALL, THREAD, ELSEWHERE]));
        member.roles.extend((member.person.name == "Ann").then_some(RoleId(77)));
        member.may_attach = self.rng.random_bool(0.9);
        member
    }

    async fn command(&mut self) -> Request {
        let favourite = Call::bare(self.pick(&FAVOURITES));
        let leaves = |command: &'static Command| match &command.subcommands[..] {
            [] => vec![Call::bare(command.name)],
            leaves => {
                leaves.iter().map(|leaf| Call::bare(&format!("{} {}", command.name, leaf.name))).collect()
            }
        };
        let mut call = if self.rng.random_bool(0.4) {
            favourite
        } else {
            self.pick(&declarations().iter().flat_map(leaves).collect::<Vec<_>>())
        };
        let declared = declarations().iter().find(|command| command.name == call.command).unwrap();
        let mut member = self.anyone();
        if declared.for_managers && self.rng.random_bool(0.8) {
            member.person = person("Caesar");
        }
        for option in &declared.leaf(&call.subcommand).unwrap().options {
            if option.required || self.rng.random_bool(0.5) {
                let value = self.value(&member, &call, option).await;
                call.options.push((option.name.to_owned(), value));
            }
        }
        member.request(Input::Command(call), None)
    }

    async fn value(&mut self, member: &Member<'_>, call: &Call, option: &Parameter) -> Value {
        match &option.accepts {
            Accepts::Suggested if self.rng.random_bool(0.9) => {
                let input = Input::Autocomplete {
                    call: call.clone(),
                    option: option.name.to_owned(),
                    typed: String::new(),
                };
                let Some(Reply::Choices(choices)) =
                    self.chat.handle(&member.request(input, None)).await.reply
                else {
                    panic!("no choices")
                };
                Value::Text(
                    choices.choose(&mut self.rng).map_or("nothing".to_owned(), |choice| choice.value.clone()),
                )
            }
            Accepts::Text | Accepts::Suggested => Value::Text(self.pick(&TEXTS).to_owned()),
            Accepts::Choice(choices) => Value::Text(self.pick(choices)),
            Accepts::Integer(range) => {
                let (min, max) = range.map_or((-5, 1 << 53), |range| (range.min, range.max));
                let usual = self.pick(&[1, 3, 10, 100, 1_000]).clamp(min, max);
                Value::Integer(self.pick(&[usual, usual, usual, usual, usual, usual, min, max, min - 1]))
            }
            Accepts::Boolean => Value::Boolean(self.rng.random_bool(0.8)),
            Accepts::Member => Value::Person(self.anyone().person),
            Accepts::Role => Value::Role(RoleId(77)),
            Accepts::Channel => Value::Channel(self.anyone().place),
        }
    }

    fn control(&mut self, on: &Seen) -> Option<Request> {
        let mut member = self
            .anyone()
            .at([HALL, THREAD, ELSEWHERE].into_iter().find(|place| place.channel == on.channel)?);
        // Mostly someone whom the message concerns.
        let text = on.text();
        let named: Vec<_> = MEMBERS.into_iter().filter(|name| text.contains(name)).collect();
        if let Some(name) = named
            .choose(&mut self.rng)
            .filter(|_| self.rng.random_bool(if on.button("Join").is_some() { 0.3 } else { 0.9 }))
        {
            member.person = person(name);
        }
        let buttons = on.buttons().map(|button| (&button.id, None));
        let choices = on
            .menu()
            .into_iter()
            .flat_map(|menu| menu.choices.iter().take(2).map(|choice| (&menu.id, Some(&*choice.value))));
        let (id, value) = *buttons.chain(choices).collect::<Vec<_>>().choose(&mut self.rng)?;
        Some(member.control(on, id, value.as_slice()))
    }

    async fn request(&mut self) -> Request {
        let is_live = |seen: &Seen| {
            seen.message.revision.is_some()
                && seen.buttons().next().is_some()
                && seen.button("Verify").is_none()
        };
        let candidates = match self.rng.random_range(0..100) {
            0..6 if !self.delayed.is_empty() => {
                let late = self.delayed.swap_remove(self.rng.random_range(0..self.delayed.len()));
                return Request { at: self.chat.now.get(), ..late };
            }
            0..50 => self.chat.recent(4, is_live),
            50..62 => self.chat.recent(12, |seen| !seen.message.rows.is_empty()),
            _ => Vec::new(),
        };
        match candidates.choose(&mut self.rng).and_then(|on| self.control(on)) {
            Some(request) => request,
            None => self.command().await,
        }
    }

    /// Handles a request, and whatever its sender would do straight after.
    async fn follow_through(&mut self, mut request: Request) -> Outcome {
        loop {
            let seen = self.chat.handle(&request).await;
            if seen.outcome == Outcome::Done {
                self.reached.insert(match &request.input {
                    Input::Command(call) => format!("/{} {}", call.command, call.subcommand),
                    Input::Control { id, .. } => id.split(':').nth(1).unwrap().to_owned(),
                    Input::Autocomplete { .. } => unreachable!(),
                });
            }
            let mut sender = self.chat.member(&request.caller.name).at(request.place);
            sender.roles.clone_from(&request.roles);
            request = match (&seen.reply, seen.button("Confirm"), seen.menu()) {
                (Some(Reply::Form(form)), ..) if form.fields.len() == 1 => {
                    sender.control(&seen, &form.id, &[self.pick(&TEXTS)])
                }
                (Some(Reply::Form(form)), ..) => {
                    sender.control(&seen, &form.id, &[&form.fields[0].example, self.pick(&["3", "x"])])
                }
                (_, Some(confirm), _) if self.rng.random_bool(0.4) => sender.control(&seen, &confirm.id, &[]),
                (Some(Reply::Private(_)), _, Some(menu)) => {
                    sender.control(&seen, &menu.id, &[&menu.choices[0].value])
                }
                _ => return seen.outcome,
            };
        }
    }

    async fn run_jobs(&mut self, seconds: i64) -> bool {
        let (chat, rng) = (self.chat, &mut self.rng);
        let deliver = |delivery: &_| match rng.random_range(0..20) {
            0 => Delivered::TryAgain(Duration::from_secs(2)),
            1 => Delivered::Dropped,
            _ => chat.deliver(delivery),
        };
        chat.wait_with(seconds, deliver).await.is_ok()
    }

    async fn step(&mut self) {
        let (chat, now) = (self.chat, self.chat.now.get());
        match self.rng.random_range(0..1_000) {
            0..3 => chat.restart_after(self.pick(&[0, 30, DAY])).await,
            3..6 => chat.jump(self.pick(&[-HOUR, -5, HOUR, DAY])),
            6..9 => drop(chat.hall().store().prune(now).await.unwrap()),
            9 => chat.hall().channel_deleted(SERVER, self.pick(&[HALL, THREAD]).channel, now).await.unwrap(),
            10 => chat.hall().server_removed(SERVER, now).await.unwrap(),
            11..16 => chat
                .recent(1, |seen| seen.message.revision.is_some())
                .iter()
                .for_each(|board| chat.delete(board)),
            16..36 => self.with_failing_storage().await,
            36..56 => {
                let seconds = self.pick(&[10, 61, 61, 400]);
                assert!(self.run_jobs(seconds).await);
            }
            roll => {
                let request = self.request().await;
                match roll % 10 {
                    0 => self.delayed.push(request),
                    1 => {
                        self.follow_through(request.clone()).await;
                        self.delayed.push(request);
                    }
                    _ => drop(self.follow_through(request).await),
                }
            }
        }
        assert!(self.run_jobs(1).await);
    }

    async fn with_failing_storage(&mut self) {
        let (database, table, request) = (&self.chat.database, self.pick(&BREAKABLE), self.request().await);
        let (wreck, mend) = if database.url.starts_with("postgres") {
            (
                format!("ALTER TABLE {table} ADD CONSTRAINT fault CHECK (false) NOT VALID"),
                format!("ALTER TABLE {table} DROP CONSTRAINT fault"),
            )
        } else {
            // ROLLBACK ends the whole transaction under the bot's feet, as a full disk does.
            let (on, how) = (self.pick(&["INSERT", "UPDATE"]), self.pick(&["ABORT", "ROLLBACK"]));
            (
                format!(
                    "CREATE TRIGGER fault BEFORE {on} ON {table} BEGIN SELECT RAISE({how}, 'fault'); END"
                ),
                "DROP TRIGGER fault".to_owned(),
            )
        };
        let state = "SELECT CAST((SELECT COUNT(*) FROM ledger) + (SELECT COUNT(*) FROM members) + (SELECT COUNT(*) FROM jobs)
                     + (SELECT COALESCE(SUM(revision), 0) FROM tables) + (SELECT COUNT(*) FROM fighters) AS BIGINT)";
        let before = database.number(state).await;
        database.execute(&wreck).await;
        if self.chat.handle(&request).await.outcome != Outcome::Done {
            assert_eq!(database.number(state).await, before, "a failed request changed something");
        }
        let seconds = self.pick(&[0, 61]);
        self.run_jobs(seconds).await;
        database.execute(&mend).await;
        let log = self.take_log();
        assert!(log.lines().all(|line| line.contains("fault")), "{log}");
    }

    fn take_log(&self) -> String {
        String::from_utf8(std::mem::take(&mut self.log.0.lock().unwrap())).unwrap()
    }

    /// A reply past Discord's limits is an error in the log. A stuck game breaks an invariant, or leaves its job overdue.
    async fn check(&self) {
        assert_eq!(self.take_log(), "");
        let hall = self.chat.hall();
        let findings = hall.store().audit_books().await.unwrap();
        assert!(findings.iter().all(|finding| finding.breaches.is_empty()), "{findings:#?}");
        assert_eq!(hall.store().next_jobs(Shard::ONLY, self.chat.now.get(), 1).await.unwrap(), []);
    }
}

async fn simulate(seed: u64, reached: &mut BTreeSet<String>) {
    let (chat, log) = (&Chat::on(Database::any().await, seed).await, Log::default());
    let writer = log.clone();
    let errors =
        tracing_subscriber::fmt().with_max_level(tracing::Level::ERROR).with_writer(move || writer.clone());
    let _listening = tracing::subscriber::set_default(errors.finish());
    let mut simulation =
        Simulation { chat, rng: ChaCha8Rng::seed_from_u64(seed), log, delayed: Vec::new(), reached };
    for _ in 0..STEPS {
        simulation.step().await;
        simulation.check().await;
    }
    // Left alone, every game but a hosted one ends by itself, even with day-long turns.
    chat.wait(400 * DAY).await;
    simulation.check().await;
    let unfinished = "SELECT (SELECT COUNT(*) FROM tables WHERE running = 1 AND kind <> 'hosted-candy') + (SELECT COUNT(*) FROM jobs)";
    assert_eq!(chat.database.number(unfinished).await, 0);
    chat.audit().await;
}

#[tokio::test]
async fn nothing_is_lost_doubled_or_stuck() {
    let seeds = std::env::var("LUDUS_SEEDS").unwrap_or_else(|_| "0..3".to_owned());
    let (first, end) =
        seeds.split_once("..").map(|(first, end)| (first.parse().unwrap(), end.parse().unwrap())).unwrap();
    let mut reached = BTreeSet::new();
    for seed in first..end {
        let survived = AssertUnwindSafe(simulate(seed, &mut reached)).catch_unwind().await.is_ok();
        assert!(
            survived,
            "replay it with LUDUS_SEEDS={seed}..{} cargo test --test chat simulation",
            seed + 1
        );
    }
    println!(
        "{} steps; {} commands and controls succeeded: {reached:?}",
        (end - first) * STEPS as u64,
        reached.len()
    );
    assert!(reached.len() >= 50, "the members got nowhere");
}
