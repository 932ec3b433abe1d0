//! An evening in one channel: whole games, with everyday commands between them.

use std::sync::Arc;
use std::time::Duration;

use ludus::playground::{Action, Actor, Channel, Message};
use rand::seq::IndexedRandom;

use crate::meter::Meter;
use crate::room::{FIGHTERS, Room};

pub const PARTY_SIZE: u32 = 4;
const OTHERS_PER_SPIN: u32 = 99;
/// No game takes this many clicks, unless it is stuck.
const MAX_CLICKS: usize = 200;
const NEXT_ROUND_TIME_LIMIT: Duration = Duration::from_secs(15);
const LEGION: [&str; 3] = ["Warrior", "Ranger", "Mage"];
const BOARDS: [&str; 5] = ["coins", "wheel", "payday", "candy", "arena"];

pub async fn play(room: Room, meter: Arc<Meter>) {
    let evening = Evening { room: &room, meter: &meter };
    while !meter.is_done() {
        if evening.pastime().await.is_none() && !meter.is_done() {
            room.clear().await.ok();
        }
    }
}

/// Each method gives `None` if the run ended or an answer was missing.
struct Evening<'a> {
    room: &'a Room,
    meter: &'a Meter,
}

impl Evening<'_> {
    /// A game takes many clicks, so most interactions belong to games.
    async fn pastime(&self) -> Option<()> {
        let Room { world, channel, .. } = self.room;
        let [member] = world.some_of(channel);
        match rand::random_range(0..100) {
            0..6 => self.pay_day().await,
            6..9 => self.party().await,
            9..12 => self.hosted_candy(&member).await,
            12..16 => self.duel().await,
            16..21 => self.fight().await,
            21..23 => self.pay_day_party().await,
            23..25 => self.royale().await,
            25..27 => self.show().await,
            27..33 => self.click(&member, &self.room.giveaway, "Enter").await.map(drop),
            33..39 => self.send(member.run("quests")).await.map(drop),
            39..45 => self.bout(&member).await,
            45..56 => self.send(member.run("daily")).await.map(drop),
            56..70 => self.send(member.run("wallet")).await.map(drop),
            70..77 => self.send(member.run("profile")).await.map(drop),
            77..89 => self.send(member.run("leaderboard").with("board", any(&BOARDS))).await.map(drop),
            _ => self.send(member.complete("arena duel", "opponent", "wa")).await.map(drop),
        }
    }

    async fn pay_day(&self) -> Option<()> {
        let players: [Actor; 2] = self.room.world.some_of(&self.room.channel);
        let start = players[0].run("payday start").with("opponent", players[1].member.id);
        let challenge = self.send(start.with("stake", 10)).await?;
        let board = self.click(&players[1], &challenge, "Accept").await?;
        self.play_out(board, &players, &["Roll"]).await
    }

    async fn party(&self) -> Option<()> {
        let players: [Actor; PARTY_SIZE as usize] = self.room.world.some_of(&self.room.channel);
        let lobby = self.send(players[0].run("candy party")).await?;
        for guest in &players[1..] {
            self.click(guest, &lobby, "Join").await?;
        }
        let board = self.click(&players[0], &lobby, "Start").await?;
        self.play_out(board, &players, &["Forage", "Dig", "Swipe", "Guard"]).await
    }

    async fn pay_day_party(&self) -> Option<()> {
        let [host] = self.room.world.some_of(&self.room.channel);
        let lobby = self.send(host.run("payday party")).await?;
        let mut board = self.click(&host, &lobby, "Start").await?;
        while board.button("Rematch").is_none() {
            self.send(host.press(&board, board.controls().into_iter().next()?, Vec::new())).await?;
            board = self.room.world.discord.message(board.id)?;
        }
        self.meter.note_last_board(&board);
        Some(())
    }

    /// It goes on by the clock, as a show does, so each has a thread of its own.
    async fn royale(&self) -> Option<()> {
        let players: [Actor; PARTY_SIZE as usize] = self.room.world.some_of(&self.new_thread());
        let lobby = self.send(players[0].run("candy royale")).await?;
        for guest in &players[1..] {
            self.click(guest, &lobby, "Join").await?;
        }
        let board = self.click(&players[0], &lobby, "Start").await?;
        self.click(&players[1], &board, "My fate").await.map(drop)
    }

    async fn show(&self) -> Option<()> {
        let world = &self.room.world;
        let thread = self.new_thread();
        let show =
            world.manager(&thread).run("caesar show").with("first", LEGION[0]).with("second", LEGION[1]);
        let card = self.send(show).await?;
        for bettor in world.some_of::<2>(&thread).iter().filter(|_| card.button(LEGION[0]).is_some()) {
            let form = self.meter.send(bettor.click(&card, LEGION[0])).await?;
            self.meter.send(bettor.submit(&form, &["1"])).await?;
        }
        Some(())
    }

    fn new_thread(&self) -> Channel {
        self.room.channel.thread(rand::random_range(1 << 50..1 << 60))
    }

    async fn hosted_candy(&self, host: &Actor) -> Option<()> {
        let roster = "Batman 25, Katniss 24, Peter 22, Clark 21, Diana 20";
        let mut board = self.send(host.run("candy host").with("players", roster)).await?;
        for _ in 0..4 {
            board = self.click(host, &board, any(&["Raining Candy", "Theft", "Tough Luck"])).await?;
        }
        self.click(host, &board, "Finish").await.map(drop)
    }

    async fn duel(&self) -> Option<()> {
        let players = &self.room.regulars;
        let duel = players[0].run("arena duel").with("fighter", FIGHTERS[0]).with("opponent", FIGHTERS[1]);
        let challenge = self.send(duel).await?;
        let board = self.click(&players[1], &challenge, "Accept").await?;
        self.play_out(board, players, &["Strike", "Feint", "Parry"]).await
    }

    /// Plays a bout of the career, or what is left of one.
    async fn bout(&self, member: &Actor) -> Option<()> {
        let mut board = self.send(member.run("fight")).await?;
        if board.button("Strike").is_none() {
            board = self.click(member, &board, "Fight").await?;
        }
        while board.button("Strike").is_some() {
            board = self.click(member, &board, any(&["Strike", "Feint", "Parry"])).await?;
        }
        Some(())
    }

    async fn fight(&self) -> Option<()> {
        let first = rand::random_range(0..LEGION.len());
        let fight = self.room.manager.run("caesar fight").with("first", LEGION[first]);
        self.send(fight.with("second", LEGION[(first + 1) % LEGION.len()])).await.map(drop)
    }

    /// The players click in turn until the game is over. A click out of turn is refused, as in real play.
    async fn play_out(&self, mut board: Arc<Message>, players: &[Actor], moves: &[&str]) -> Option<()> {
        for player in players.iter().cycle().take(MAX_CLICKS) {
            if board.button("Rematch").is_some() {
                self.meter.note_last_board(&board);
                return Some(());
            }
            if board.controls().is_empty() {
                let is_next = |message: &Message| message.id > board.id && message.button(moves[0]).is_some();
                board =
                    self.room.world.discord.wait_for(board.channel, NEXT_ROUND_TIME_LIMIT, is_next).await?;
            }
            board = self.click(player, &board, any(moves)).await?;
        }
        None
    }

    /// Gives the clicked message as it is afterwards.
    async fn click(&self, player: &Actor, message: &Arc<Message>, label: &str) -> Option<Arc<Message>> {
        self.send(player.press(message, message.button(label)?, Vec::new())).await?;
        self.room.world.discord.message(message.id)
    }

    async fn send(&self, action: Action) -> Option<Arc<Message>> {
        if rand::random_ratio(1, OTHERS_PER_SPIN) {
            self.meter.send(any(&self.room.regulars.each_ref()).run("wheel spin")).await;
        }
        Some(self.meter.send(action).await?.message)
    }
}

fn any<T: Copy>(choices: &[T]) -> T {
    *choices.choose(&mut rand::rng()).expect("there is something to choose")
}
