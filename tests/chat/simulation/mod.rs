//! Random members use every command and control, through repeated and reordered deliveries, clock jumps,
//! restarts and failing storage. After each step the books hold and no game is stuck.
//!
//! `LUDUS_SEEDS=0..1000` runs those seeds, of 1,000 steps each. A failure prints how to replay it.

mod leads;

use std::collections::BTreeSet;
use std::io::Write;
use std::ops::Range;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::FutureExt;
use ludus::chat::component::id_prefix;
use ludus::chat::outbox::SendResult;
use ludus::chat::reply::{Button, Message, Reply, Style};
use ludus::chat::request::{Call, Channel, Input, OptionValue, Request, Venue};
use ludus::hall::{Accepts, Dispatcher, Parameter, Status};
use ludus::rules::ids::{ChannelId, RoleId};

use ludus::i18n::Respelling;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::database::Database;
use crate::harness::{
    Chat, DAY, ELSEWHERE, HALL, HIGH, HOUR, Member, SERVER, Seen, THREAD, VIP, file, person, role,
};
use crate::{lanterns, nim};

const STEPS: usize = 1_000;
/// The only time that Caesar types in English words.
pub const EVERY_NIGHT: &str = "every day 8pm";
pub const MEMBERS: [&str; 6] =
    ["Caesar", "Ann", "Bob", "@everyone", "مرحبا", "*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲*🎲"];
pub const TEXTS: [&str; 14] = [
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
/// For options that few other texts would pass.
const FITTING: [(&str, &str); 10] = [
    ("rate", "3"),
    ("duration", "30s"),
    ("names", "Ox, Fox, Elk"),
    ("emoji", "💎"),
    ("word", "3"),
    ("rename", "Yak"),
    ("starts", "30s"),
    ("when", "30s"),
    ("text", "{1} {2}"),
    ("letter", "Z"),
];
const FILES: [&str; 5] = [
    "810000000000000001,5\n810000000000000002,-5",
    "@everyone;```\n810000000000000001;1.500",
    "find: {1} Ox\nsteal: {1} {2} @everyone\nout: {2} ``` {1}\nout: {1} Yak\nlose: {1} Elk\nnothing: {4} {3} {2} {1}\nAxe",
    "(Player1) Fox\n1\n(Player1) (Player2)\n2\nPlayer2\nPlayer1",
    "\0",
];
/// Games need several steps in a row to get anywhere, so these come up more often.
const FAVOURITES: [&str; 17] = [
    "league",
    "beast",
    "fight",
    "fight",
    "candy royale",
    "payday party",
    "caesar show",
    "schedule add",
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
/// What Caesar confirms while stakes, bets and draws are under way. `{}` stands for a member.
const INTERVENTIONS: [&str; 8] = [
    "/mod reset member:{}",
    "/mod reset member:{}",
    "/mod ban member:{}",
    "/mod reset-server",
    "/setup season",
    "/setup import file:810000000000000005,9 add:true",
    "/giveaway end",
    "/giveaway reroll",
];
const BACKSTAGE: Venue = Venue { channel: ChannelId(300), parent_channel: ChannelId(300) };
const BREAKABLE: [&str; 30] = [
    "daily_totals",
    "play_days",
    "cheers",
    "paid_royales",
    "league_members",
    "league_reports",
    "beasts",
    "beast_hunters",
    "careers",
    "fights",
    "member_weapons",
    "imports",
    "waiting_coins",
    "awards",
    "holdings",
    "entrants",
    "stats",
    "winnings",
    "log_entries",
    "ledger",
    "members",
    "tables",
    "seats",
    "jobs",
    "proofs",
    "standings",
    "results",
    "interactions",
    "scenes",
    "nights",
];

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
    /// The one that the server keeps to, if any.
    language: Option<&'static str>,
    /// Requests that will arrive late, or again.
    delayed: Vec<Request>,
    /// For each reset, a query for what its members have since gained from games that they had staked on before it.
    reset_checks: Vec<String>,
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
        // One has always just arrived.
        member.person.arrived_at =
            if member.person.name == MEMBERS[4] { self.chat.now.get() } else { member.person.arrived_at };
        member.may_attach = self.rng.random_bool(0.9);
        member
    }

    async fn command(&mut self) -> Request {
        let path = match self.rng.random_bool(0.4) {
            true => self.pick(&FAVOURITES).to_owned(),
            false => self.pick(&command_paths(&self.chat.dispatcher)),
        };
        let mut member = self.anyone();
        let command = Call::bare(&path).command;
        let for_managers = self
            .chat
            .dispatcher
            .router
            .commands()
            .iter()
            .any(|it| it.name == command && it.access.for_managers);
        if for_managers && self.rng.random_bool(0.8) {
            member.person = person("Caesar");
        }
        self.type_command(&member, &path).await
    }

    async fn type_command(&mut self, member: &Member<'_>, path: &str) -> Request {
        let mut call = Call::bare(path);
        let declared =
            self.chat.dispatcher.router.commands().iter().find(|it| it.name == call.command).unwrap();
        for option in &declared.leaf(&call.subcommand).unwrap().options {
            if option.required || self.rng.random_bool(0.5) {
                let value = self.value(member, &call, option).await;
                call.options.push((option.name.to_owned(), value));
            }
        }
        member.request(Input::Command(call), None)
    }

    async fn value(&mut self, member: &Member<'_>, call: &Call, option: &Parameter) -> OptionValue {
        match &option.accepts {
            Accepts::Suggested(_) if self.rng.random_bool(0.9) => {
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
                OptionValue::Text(
                    choices.choose(&mut self.rng).map_or("nothing".to_owned(), |choice| choice.value.clone()),
                )
            }
            Accepts::Text
                if self.rng.random_bool(0.8)
                    && let Some((_, text)) = FITTING.iter().find(|(name, _)| *name == option.name) =>
            {
                OptionValue::Text((*text).to_owned())
            }
            Accepts::Text | Accepts::Suggested(_) => OptionValue::Text(self.pick(&TEXTS).to_owned()),
            Accepts::Choice(_)
                if option.name == "language"
                    && let Some(language) = self.language =>
            {
                OptionValue::Text(language.to_owned())
            }
            Accepts::Choice(choices) => OptionValue::Text(self.pick(choices).0),
            Accepts::Integer(range) => {
                let (min, max) = range.map_or((-5, 1 << 53), |range| (range.min, range.max));
                let usual = self.pick(&[1, 3, 10, 100, 1_000]).clamp(min, max);
                OptionValue::Integer(self.pick(&[
                    usual,
                    usual,
                    usual,
                    usual,
                    usual,
                    usual,
                    min,
                    max,
                    min - 1,
                ]))
            }
            Accepts::Boolean => OptionValue::Boolean(self.rng.random_bool(0.8)),
            Accepts::Member => OptionValue::Person(self.anyone().person),
            Accepts::Role => role(self.pick(&[RoleId(77), VIP, VIP, HIGH])),
            Accepts::File { .. } => file(self.pick(&FILES).as_bytes()),
            Accepts::Channel | Accepts::MessageChannel => OptionValue::Channel(Channel {
                venue: self.anyone().venue,
                may_post: self.rng.random_bool(0.9),
            }),
        }
    }

    fn component(&mut self, on: &Seen) -> Option<Request> {
        let mut member = self.anyone().at(venue_of(on));
        // Mostly someone whom the message concerns.
        let text = on.text();
        let named: Vec<_> = MEMBERS.into_iter().filter(|name| text.contains(name)).collect();
        if let Some(name) = named
            .choose(&mut self.rng)
            .filter(|_| self.rng.random_bool(if offers(on, "join") { 0.3 } else { 0.9 }))
        {
            member.person = person(name);
        }
        let (id, value) = *components(on).choose(&mut self.rng)?;
        Some(member.component(on, id, value.as_slice()))
    }

    async fn request(&mut self) -> Request {
        let is_live = |seen: &Seen| {
            seen.message.revision.is_some() && seen.buttons().next().is_some() && !offers(seen, "verify")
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
        match candidates.choose(&mut self.rng).and_then(|on| self.component(on)) {
            Some(request) => request,
            None => self.command().await,
        }
    }

    /// Handles a request, and whatever its sender would do straight after.
    async fn follow_through(&mut self, mut request: Request) -> Status {
        loop {
            let seen = self.chat.handle(&request).await;
            if seen.status == Status::Done {
                self.reached.insert(match &request.input {
                    Input::Command(call) => {
                        format!("/{} {}", call.command, call.subcommand).trim_end().to_owned()
                    }
                    Input::Component { id, .. } if id_prefix(id) == Some("resign") => "refresh".to_owned(),
                    Input::Component { id, .. } => id_prefix(id).unwrap().to_owned(),
                    Input::Autocomplete { .. } => unreachable!(),
                });
            }
            let mut sender = self.chat.member(&request.caller.name).at(request.venue);
            sender.roles.clone_from(&request.roles);
            let is_confirm =
                |button: &&_| matches!(button, Button { emoji: Some("✅"), style: Style::Danger, .. });
            request = match (&seen.reply, seen.buttons().find(is_confirm), seen.menu()) {
                (Some(Reply::Modal(modal)), ..) if modal.fields.len() == 1 => {
                    let anything = self.pick(&TEXTS);
                    sender.component(&seen, &modal.id, &[self.pick(&["3", anything])])
                }
                (Some(Reply::Modal(modal)), ..) => {
                    sender.component(&seen, &modal.id, &[&modal.fields[0].example, self.pick(&["3", "x"])])
                }
                (_, Some(confirm), _) if self.rng.random_bool(0.4) => {
                    sender.component(&seen, &confirm.id, &[])
                }
                _ if let Some(id) = self.next_in_a_career(&seen) => sender.component(&seen, &id, &[]),
                (Some(Reply::Private(_)), _, Some(menu)) => {
                    sender.component(&seen, &menu.id, &[&menu.choices[0].value])
                }
                _ => return seen.status,
            };
        }
    }

    /// A member who sees a fight of their own, or a way into one, mostly plays on.
    fn next_in_a_career(&mut self, seen: &Seen) -> Option<String> {
        let is_play = |id: &&str| {
            id_prefix(id).is_some_and(|prefix| {
                ["bout", "revenge"].contains(&prefix)
                    || prefix.ends_with("-attack")
                    || prefix.ends_with("-move")
            })
        };
        let ids: Vec<&str> = seen.buttons().map(|button| &*button.id).filter(is_play).collect();
        let chance = if ids.len() == 3 { 0.9 } else { 0.5 };
        ids.choose(&mut self.rng).filter(|_| self.rng.random_bool(chance)).map(|id| id.to_string())
    }

    async fn follow_lead(&mut self, caesar: &Member<'_>, wanted: &str) {
        let chat = self.chat;
        let mut last = Seen::unsent(&Message::default());
        for step in leads::steps_to(wanted) {
            if step == leads::GROW {
                let skills = ["crusher", "shove", "wary", "spite", "dancer"];
                let grow = |it: &mut Value| {
                    (it["experience"], it["skills"], it["in_use"]) =
                        (900.into(), json!(skills), json!(skills[1..]))
                };
                if offers(&last, "skills") {
                    chat.edit_career(caesar, grow).await;
                }
            } else if let Some(prefix) = step.strip_prefix('>') {
                if let Some((id, value)) = components(&last)
                    .into_iter()
                    .rfind(|(id, _)| id_prefix(id) == Some(prefix) && !id.contains("practice"))
                {
                    last = chat.handle(&caesar.component(&last, id, value.as_slice())).await;
                }
            } else if step.starts_with('/') {
                last = chat.handle(&caesar.command(step)).await;
                if offers(&last, "enter") {
                    for member in chat.members(MEMBERS) {
                        self.follow_through(member.component(&last, components(&last)[0].0, &[])).await;
                    }
                }
                assert!(self.run_jobs(9).await);
            } else {
                self.follow_through(caesar.component(&last, step, &[])).await;
            }
        }
    }

    async fn run_jobs(&mut self, seconds: i64) -> bool {
        let chat = self.chat;
        let rng = &mut self.rng;
        let deliver = |delivery: &_| match rng.random_range(0..20) {
            0 => SendResult::TryAgain(Duration::from_secs(2)),
            1 => SendResult::Dropped,
            2 => SendResult::Waiting,
            _ => chat.deliver(delivery),
        };
        chat.wait_with(seconds, deliver).await.is_ok()
    }

    async fn step(&mut self) {
        let chat = self.chat;
        let now = self.chat.now.get();
        match self.rng.random_range(0..1_000) {
            0..3 => chat.restart_after(self.pick(&[0, 30, DAY])).await,
            3..6 => chat.jump(self.pick(&[-HOUR, -5, HOUR, DAY])),
            6..9 => drop(chat.hall().store().prune(now, &chat.dispatcher.registry.storage).await.unwrap()),
            9 => chat.hall().channel_deleted(SERVER, self.pick(&[HALL, THREAD]).channel, now).await.unwrap(),
            10 => chat.hall().server_removed(SERVER, now).await.unwrap(),
            11..16 => chat
                .recent(1, |seen| seen.message.revision.is_some())
                .iter()
                .for_each(|board| chat.delete(board)),
            16 => chat.hall().role_deleted(SERVER, VIP, now).await.unwrap(),
            17..20 => chat.roles.bot_manages_roles.set(self.rng.random_bool(0.7)),
            20..36 => self.with_failing_storage().await,
            36..56 => {
                let seconds = self.pick(&[10, 61, 61, 400]);
                assert!(self.run_jobs(seconds).await);
            }
            56..196 => self.chase_the_unreached().await,
            196..216 => self.relent().await,
            216..232 => self.intervene().await,
            232..236 => chat.roles.leave(self.anyone().person.id),
            236..246 => chat.roles.rejoin(self.anyone().person.id),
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

    async fn intervene(&mut self) {
        let chat = self.chat;
        let caesar = chat.member("Caesar");
        let name = self.pick(&MEMBERS[1..]);
        let line = self.pick(&INTERVENTIONS).replace("{}", name);
        let asked = chat.handle(&caesar.command(&line)).await;
        let Some(confirm) = asked.buttons().find(|button| button.emoji == Some("✅")) else { return };
        let is_done = chat.handle(&caesar.component(&asked, &confirm.id, &[])).await.status == Status::Done;
        if is_done && line.starts_with("/mod reset ") {
            let user = person(name).id;
            let key =
                chat.database.number(&format!("SELECT member FROM members WHERE user_id = {user}")).await;
            let entry =
                chat.database.number(&format!("SELECT entries FROM members WHERE member = {key}")).await;
            self.reset_checks.push(format!(
"SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM ledger WHERE member = {key} AND entry > {entry}
                 AND game IN (SELECT game FROM ledger WHERE member = {key} AND entry <= {entry} AND reason = 'stake')
                 AND game NOT IN (SELECT game FROM ledger WHERE member = {key} AND entry > {entry} AND reason = 'stake')"
));
        }
    }

    /// Or soon everyone would be banned, and every name and channel closed.
    async fn relent(&mut self) {
        let caesar = self.chat.member("Caesar");
        let unblock = caesar
            .suggestions("/mod unblock", "word", "")
            .await
            .into_iter()
            .map(|word| format!("/mod unblock word:{word}"));
        let unban = MEMBERS.map(|name| format!("/mod unban member:{name}"));
        let stakes = ["/setup stakes most:1000".to_owned()];
        let unlist =
            [HALL, ELSEWHERE].map(|it| format!("/setup channels channel:{} on:false", it.parent_channel));
        let switches = self.chat.dispatcher.registry.switches.iter();
        let switch_on: Vec<_> =
            switches.map(|it| format!("/setup feature name:{} on:true", it.feature)).collect();
        for line in unblock.chain(unban).chain(stakes).chain(unlist).chain(switch_on) {
            self.follow_through(caesar.command(&line)).await;
        }
    }

    /// Everyone tries one command or control that has not succeeded yet, until it does.
    async fn chase_the_unreached(&mut self) {
        let Some(wanted) = unreached(&self.chat.dispatcher, self.reached).choose(&mut self.rng).cloned()
        else {
            return;
        };
        // A refresh is reached only through a button that this release no longer has.
        let (old, new) = match &*wanted {
            "refresh" => (":resign:".to_owned(), "ask-resign"),
            "rename" => (":ask-name:".to_owned(), "ask-name"),
            wanted => (format!(":{wanted}:"), wanted),
        };
        // No royale here is large enough to have this button.
        if wanted == "out" {
            let game = self
                .chat
                .database
                .number("SELECT COALESCE(MAX(game), 0) FROM tables WHERE kind = 'royale'")
                .await;
            let unsent = Seen::unsent(&Message::default());
            self.follow_through(self.chat.member("Ann").component(&unsent, &format!("1:out:{game}:1"), &[]))
                .await;
            return;
        }
        // The hosted game's commands need one, and the other channels are mostly taken.
        let venue = if wanted.starts_with("/candy") { BACKSTAGE } else { HALL };
        let caesar = self.chat.member("Caesar").at(venue);
        self.follow_lead(&caesar, &wanted).await;
        let offered = self.chat.recent(1, |seen| offers(seen, new)).pop();
        if venue == BACKSTAGE && self.rng.random_bool(0.5) {
            self.chat.member("Ann").at(venue).run("/candy host players:Ox, Fox").await;
        }
        for name in MEMBERS {
            let member = self.chat.member(name).at(venue);
            let request = match (wanted.strip_prefix('/'), &offered) {
                (Some(path), _) => self.type_command(&member, path).await,
                (None, Some(on)) => {
                    let (id, value) =
                        components(on).into_iter().find(|(id, _)| id_prefix(id) == Some(new)).unwrap();
                    member.at(venue_of(on)).component(
                        on,
                        &id.replace(&format!(":{new}:"), &old),
                        value.as_slice(),
                    )
                }
                (None, None) => return,
            };
            if self.follow_through(request).await == Status::Done {
                return;
            }
        }
    }

    async fn with_failing_storage(&mut self) {
        let database = &self.chat.database;
        let table = self.pick(&BREAKABLE);
        let request = self.request().await;
        let (wreck, mend) = if database.url.starts_with("postgres") {
            (
                format!("ALTER TABLE {table} ADD CONSTRAINT fault CHECK (false) NOT VALID"),
                format!("ALTER TABLE {table} DROP CONSTRAINT fault"),
            )
        } else {
            // ROLLBACK ends the whole transaction under the bot's feet, as a full disk does.
            let on = self.pick(&["INSERT", "UPDATE"]);
            let how = self.pick(&["ABORT", "ROLLBACK"]);
            (
                format!(
                    "CREATE TRIGGER fault BEFORE {on} ON {table} BEGIN SELECT RAISE({how}, 'fault'); END"
                ),
                "DROP TRIGGER fault".to_owned(),
            )
        };
        let state = "SELECT CAST((SELECT COUNT(*) FROM ledger) + (SELECT COUNT(*) FROM members) + (SELECT COUNT(*) FROM jobs)
                     + (SELECT COALESCE(SUM(revision), 0) FROM tables) + (SELECT COUNT(*) FROM fighters)
                     + (SELECT COUNT(*) FROM member_weapons) + (SELECT COALESCE(SUM(LENGTH(state)), 0) FROM fights) AS BIGINT)";
        let before = database.number(state).await;
        database.execute(&wreck).await;
        if self.chat.handle(&request).await.status != Status::Done {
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
        let findings = hall.store().audit_invariants(&*self.chat.dispatcher).await.unwrap();
        assert!(findings.iter().all(|finding| finding.breaches.is_empty()), "{findings:#?}");
        assert_eq!(self.chat.next_job(self.chat.now.get()).await.unwrap(), None);
    }
}

/// With the example and the tests' own game, so that all that a table can do is reached.
pub fn dispatcher(respelling: Option<Respelling>) -> Arc<Dispatcher> {
    let features =
        ludus::registry::features().into_iter().chain([nim::example::feature(), lanterns::game::feature()]);
    Arc::new(Dispatcher::respelled(features, respelling).unwrap())
}

fn command_paths(dispatcher: &Dispatcher) -> Vec<String> {
    dispatcher.router.commands().iter().flat_map(|command| command.leaves()).map(|(path, _)| path).collect()
}

/// The commands and the controls' verbs that have not succeeded.
fn unreached(dispatcher: &Dispatcher, reached: &BTreeSet<String>) -> Vec<String> {
    let commands = command_paths(dispatcher).into_iter().map(|path| format!("/{path}"));
    commands
        .chain(dispatcher.router.id_prefixes().map(str::to_owned))
        .filter(|it| !reached.contains(it))
        .collect()
}

/// A reminder comes by direct message, and its button works from anywhere.
fn venue_of(seen: &Seen) -> Venue {
    [THREAD, ELSEWHERE, BACKSTAGE].into_iter().find(|venue| venue.channel == seen.channel).unwrap_or(HALL)
}

/// Each button's id, and the menu's with its first two values.
fn components(seen: &Seen) -> Vec<(&str, Option<&str>)> {
    let buttons = seen.buttons().map(|button| (&*button.id, None));
    let choices = seen
        .menu()
        .into_iter()
        .flat_map(|menu| menu.choices.iter().take(2).map(|it| (&*menu.id, Some(&*it.value))));
    buttons.chain(choices).collect()
}

fn offers(seen: &Seen, wanted: &str) -> bool {
    components(seen).iter().any(|(id, _)| id_prefix(id) == Some(wanted))
}

/// Enough of everything for lists to have pages, and for a member to have a choice of fighters.
async fn furnish(chat: &Chat) {
    let [caesar, ann, bob] = chat.members(["Caesar", "Ann", "Bob"]);
    for number in 0..11 {
        caesar.run(&format!("/caesar recruit name:{number} strength:20 health:60")).await.done();
        caesar.run(&format!("/caesar forge name:{number} kind:magic power:{number}")).await.done();
        caesar.run(&format!("/story add text:{{1}} {number} effect:find")).await.done();
        caesar.run("/prizes add label:Axe value:1").await.done();
        caesar.does(&["/giveaway start prize:Axe duration:1h", "/giveaway cancel"]).await;
        caesar.run(&format!("/rewards add name:{number} price:1")).await.done();
        let question = bob.pick(&bob.run("/shop").await, "0").await;
        chat.send(&bob.component(&question, components(&question)[0].0, &[])).await.done();
    }
    caesar
        .does(&[
            &format!("/rewards add name:Elk role:{VIP} days:1 price:1 stock:9"),
            "/rewards add name:Ox role:50 days:2",
            "/prizes add label:Ox reward:Ox width:9",
        ])
        .await;
    caesar.run("/caesar rules reward:1000").await.done();
    caesar
        .does(&["/candy host players:Ox, Fox", "/candy rain", "/candy end", "/caesar show first:0 second:1"])
        .await;
    ann.does(&[
        "/arena recruit name:Ox strength:9 health:99",
        "/arena recruit name:Elk strength:9 health:99",
    ])
    .await;
    ann.run("/arena forge name:Axe kind:melee power:1").await.done();
    ann.run("/arena duel fighter:Ox opponent:2").await.done();
    ann.does(&["/daily", "/arena recruit name:Fox strength:9 health:99"]).await;
    let lobby =
        bob.does(&["/arena recruit name:Yak strength:9 health:99", "/tournament start game:duels"]).await;
    chat.send(&ann.component(&lobby, components(&lobby)[0].0, &[])).await.done();
}

async fn simulate(chat: &Chat, seed: u64, language: Option<&'static str>, reached: &mut BTreeSet<String>) {
    let log = Log::default();
    let writer = log.clone();
    let errors =
        tracing_subscriber::fmt().with_max_level(tracing::Level::ERROR).with_writer(move || writer.clone());
    let _listening = tracing::subscriber::set_default(errors.finish());
    let mut simulation = Simulation {
        chat,
        rng: ChaCha8Rng::seed_from_u64(seed),
        log,
        language,
        delayed: Vec::new(),
        reset_checks: Vec::new(),
        reached,
    };
    furnish(chat).await;
    for _ in 0..STEPS {
        simulation.step().await;
        simulation.check().await;
    }
    // Left alone, every game but a hosted one ends by itself, even with day-long turns. Nights that repeat don't.
    let caesar = chat.member("Caesar");
    chat.wait(2 * DAY).await;
    for night in caesar.suggestions("/schedule remove", "night", "").await {
        caesar.run(&format!("/schedule remove night:{night}")).await.done();
    }
    for gained in &simulation.reset_checks {
        assert!(chat.database.number(gained).await <= 0, "a stake outlived a reset: {gained}");
    }
    let totals = "SELECT CAST(COALESCE(SUM(value), 0) AS BIGINT) FROM daily_totals WHERE metric = 'coins' AND key = 'daily'";
    let ledger = "SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM ledger WHERE item = 'coins' AND reason = 'daily'";
    assert_eq!(chat.database.number(totals).await, chat.database.number(ledger).await);
    // A role can be won for ten years, several times over.
    chat.wait(400 * 365 * DAY).await;
    simulation.check().await;
    let unfinished = "SELECT (SELECT COUNT(*) FROM tables WHERE running = 1 AND kind <> 'hosted-candy') + (SELECT COUNT(*) FROM jobs)";
    assert_eq!(chat.database.number(unfinished).await, 0);
    chat.audit().await;
}

/// Runs these seeds, and then up to thirty more until every command and control has succeeded.
pub async fn run(
    dispatcher: &Arc<Dispatcher>,
    seeds: Range<u64>,
    language: Option<&'static str>,
    prepare: impl Fn(&mut Chat),
) {
    let mut reached = BTreeSet::new();
    for seed in seeds.start..seeds.end + 30 {
        if seed >= seeds.end && unreached(dispatcher, &reached).is_empty() {
            break;
        }
        let running = AssertUnwindSafe(run_seed(dispatcher, seed, language, &prepare, &mut reached));
        assert!(
            running.catch_unwind().await.is_ok(),
            "replay it with LUDUS_SEEDS={}..{}",
            seeds.start,
            seed + 1
        );
    }
    assert_eq!(unreached(dispatcher, &reached), [""; 0], "these never succeeded");
}

/// With no language given, the server changes its own at random.
pub async fn run_seed(
    dispatcher: &Arc<Dispatcher>,
    seed: u64,
    language: Option<&'static str>,
    prepare: impl Fn(&mut Chat),
    reached: &mut BTreeSet<String>,
) {
    let mut chat = Chat::of(dispatcher.clone(), Database::any().await, seed).await;
    prepare(&mut chat);
    simulate(&chat, seed, language, reached).await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn nothing_is_lost_doubled_or_stuck() {
    let seeds = std::env::var("LUDUS_SEEDS").unwrap_or_else(|_| "0..3".to_owned());
    let (first, end) = seeds.split_once("..").unwrap();
    run(&dispatcher(None), first.parse().unwrap()..end.parse().unwrap(), None, |_| ()).await;
}
