//! One test's world: a stand-in for Discord, a scratch database and a scratch folder.

use std::cell::Cell;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use ludus::playground::{Actor, Channel, Member, Message, StandIn, TOKEN};
use sqlx::{Connection, PgConnection, SqliteConnection};
use tokio::process::Command;
use tokio::time::timeout;

use crate::database::{Database, POSTGRES_VARIABLE};
use crate::play::{plain, turn_pictures_off};
use crate::process::{BINARY, Process, TIME_LIMIT, eventually, succeeds};

/// Of two shards, this server is on the first and the other on the second.
pub const SERVER: u64 = 1_000 << 22;
pub const OTHER_SERVER: u64 = 1_001 << 22;
pub const CHANNEL: u64 = 501;

pub struct Rig {
    pub discord: StandIn,
    pub database: Database,
    /// A manager. She, Bob and Cy share a channel.
    pub ann: Actor,
    pub bob: Actor,
    pub cy: Actor,
    /// A manager of the other server.
    pub zoe: Actor,
    launches: Cell<usize>,
}

impl Rig {
    pub async fn new() -> Self {
        Self::on(Database::any().await).await
    }

    pub async fn sqlite() -> Self {
        Self::on(Database::sqlite()).await
    }

    pub async fn postgres() -> Self {
        Self::on(Database::postgres().await.unwrap_or_else(|| panic!("{POSTGRES_VARIABLE} names no server")))
            .await
    }

    async fn on(database: Database) -> Self {
        let discord = StandIn::start(0).await.unwrap();
        discord.keep_history();
        let [ann, bob, cy] = [Member::new(1, "Ann").manager(), Member::new(2, "Bob"), Member::new(3, "Cy")]
            .map(|member| discord.actor(&member, &Channel::new(SERVER, CHANNEL)));
        let zoe = discord.actor(&Member::new(4, "Zoe").manager(), &Channel::new(OTHER_SERVER, 601));
        Self { discord, database, ann, bob, cy, zoe, launches: Cell::new(0) }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.database.folder.path().join(name)
    }

    /// Any program, in the scratch folder, with nothing in its environment but the bot's settings.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().current_dir(self.path("")).kill_on_drop(true);
        command.env("DISCORD_API_URL", self.discord.url()).env("DISCORD_TOKEN", TOKEN);
        command.env("DATABASE_URL", &self.database.url).env("LUDUS_LOG", "debug");
        command
    }

    pub fn ludus(&self, arguments: &[&str]) -> Command {
        let mut command = self.program(BINARY);
        command.args(arguments);
        command
    }

    pub fn launch(&self, command: &mut Command) -> Process {
        let number = self.launches.replace(self.launches.get() + 1);
        Process::spawn(command, self.path(&format!("{number}.log")))
    }

    /// Returns once the bot can be played with.
    pub async fn start_as(&self, command: &mut Command) -> Process {
        let bot = self.launch(command);
        self.ready().await;
        bot
    }

    pub async fn start(&self) -> Process {
        self.start_as(&mut self.ludus(&[])).await
    }

    /// With pictures off, since an unoptimised build draws slowly.
    pub async fn start_in_text(&self) -> Process {
        let bot = self.start().await;
        turn_pictures_off(&self.ann).await;
        bot
    }

    pub async fn ready(&self) {
        timeout(TIME_LIMIT, self.discord.ready()).await.expect("the bot did not connect");
    }

    pub async fn connections(&self, count: usize) {
        timeout(TIME_LIMIT, self.discord.connections(count)).await.expect("another number is connected");
    }

    pub async fn kill(&self, bot: &mut Process) {
        bot.kill().await;
        self.connections(0).await;
    }

    pub async fn kill_and_restart(&self, bot: &mut Process) {
        self.kill(bot).await;
        *bot = self.start().await;
    }

    /// Waits for a message in the usual channel that holds this text.
    pub async fn shown(&self, text: &str) -> Arc<Message> {
        self.shown_in(CHANNEL, text).await
    }

    pub async fn shown_in(&self, channel: u64, text: &str) -> Arc<Message> {
        let found = self.discord.wait_for(channel, TIME_LIMIT, |message| plain(message).contains(text)).await;
        found.unwrap_or_else(|| panic!("nothing says {text:?} in {:#?}", self.transcript(channel)))
    }

    pub fn transcript(&self, channel: u64) -> Vec<String> {
        self.discord.messages(channel).iter().map(|message| plain(message)).collect()
    }

    /// `rows` is a table with any conditions.
    pub async fn count(&self, rows: &str) -> i64 {
        self.database.number(&format!("SELECT COUNT(*) FROM {rows}")).await
    }

    pub async fn until_count(&self, rows: &str, count: i64) {
        eventually(&format!("{count} {rows}"), async || self.count(rows).await == count).await;
    }

    pub async fn coins(&self, actor: &Actor) -> i64 {
        self.database.number(&format!("SELECT coins FROM members WHERE user_id = {}", actor.member.id)).await
    }

    /// Keeps everyone else from writing, as another program might.
    pub async fn lock_database(&self) -> Lock {
        let url = &self.database.url;
        if url.starts_with("postgres") {
            let mut connection = PgConnection::connect(url).await.unwrap();
            let lock = sqlx::raw_sql("BEGIN; LOCK TABLE interactions, members");
            lock.execute(&mut connection).await.unwrap();
            Lock::Postgres(connection)
        } else {
            let mut connection = SqliteConnection::connect(url).await.unwrap();
            sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut connection).await.unwrap();
            Lock::Sqlite(connection)
        }
    }

    /// The bot broke no rule of Discord's, the audit holds, and no log holds a token.
    pub async fn assert_sound(&self) {
        assert_eq!(self.discord.faults(), [""; 0]);
        succeeds(&mut self.ludus(&["audit"])).await;
        for number in 0..self.launches.get() {
            let log = fs::read_to_string(self.path(&format!("{number}.log"))).unwrap();
            assert!(!log.contains(TOKEN) && !log.contains("interaction-"), "{log}");
        }
    }
}

pub enum Lock {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

impl Lock {
    pub async fn release(self) {
        match self {
            Self::Sqlite(connection) => connection.close().await.unwrap(),
            Self::Postgres(connection) => connection.close().await.unwrap(),
        }
    }
}
