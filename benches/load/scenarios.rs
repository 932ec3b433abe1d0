//! What each scenario sets up beforehand, and then sends under the meter.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use ludus::playground::{Action, Actor, Failure, Message};

use crate::bot::Bot;
use crate::meter::{Figures, Meter};
use crate::options::{Options, Scenario};
use crate::room::Room;
use crate::world::{World, in_parallel};
use crate::{Result, mixed};

/// With `--in-flight`, many more games are open than are being answered.
const ROOMS_PER_REQUEST: usize = 16;
/// No Pay Day and no bout ends sooner.
const MOVES_A_GAME: u64 = 3;
/// Enough for a round to outweigh the tick of `/proc`'s clock.
const ROYALES: u64 = 10;
const CHEERS_A_ROYALE: u64 = 500;
const ROUND: Duration = Duration::from_secs(15);

/// Gives a sender its next action, or none once all are taken.
type Script = Arc<dyn Fn() -> Option<Action> + Send + Sync>;

pub enum Stage {
    Rooms(Vec<Room>),
    /// Boards, and the button that makes a move on each.
    Games(Vec<(Actor, Arc<Message>)>, &'static str, World),
    /// Hunters, each with the beast's card.
    Attacks(Vec<(Actor, Arc<Message>)>, World),
    Senders(usize, Script),
}

pub async fn prepare(world: &World, options: &Options) -> Result<Stage> {
    let senders = usize::from(options.rate.unwrap_or(options.in_flight));
    let repeat = |action: fn(&World) -> Action| {
        let world = world.clone();
        Stage::Senders(senders, Arc::new(move || Some(action(&world))))
    };
    Ok(match options.scenario {
        Scenario::Mixed | Scenario::Round => {
            let count = if options.rate.is_some() { senders } else { senders * ROOMS_PER_REQUEST };
            Stage::Rooms(in_parallel((0..count as u64).map(|number| Room::furnish(world, number))).await?)
        }
        Scenario::Daily => repeat(|world| world.newcomer().run("daily")),
        Scenario::Floor => repeat(|world| world.newcomer().run("ping")),
        Scenario::Leaderboard => {
            if options.wallets.is_none() {
                world.enrol_everyone().await?;
            }
            repeat(|world| world.anyone().run("leaderboard"))
        }
        Scenario::Move => {
            let games =
                (0..options.count.div_ceil(MOVES_A_GAME)).map(|number| against_the_computer(world, number));
            Stage::Games(in_parallel(games).await?, "Roll", world.clone())
        }
        Scenario::Bout => {
            let bouts = (0..options.count.div_ceil(MOVES_A_GAME)).map(|number| first_bout(world, number));
            Stage::Games(in_parallel(bouts).await?, "Feint", world.clone())
        }
        Scenario::Attack => {
            let hunters = gladiators(world, options.count.div_ceil(MOVES_A_GAME + 1)).await?;
            let cards = in_parallel(hunters.iter().map(|hunter| hunter.run("beast"))).await?;
            Stage::Attacks(
                hunters.into_iter().zip(cards.into_iter().map(|card| card.message)).collect(),
                world.clone(),
            )
        }
        Scenario::Rivals => {
            let members = Mutex::new(gladiators(world, options.count).await?);
            Stage::Senders(senders, Arc::new(move || Some(members.lock().ok()?.pop()?.run("league"))))
        }
        Scenario::Stats => {
            let (world, days) = (world.clone(), options.period);
            let next = move || Some(world.manager(&world.anyone().channel).run("stats").with("days", days));
            Stage::Senders(senders, Arc::new(next))
        }
        Scenario::Cheer => {
            let boards =
                running_royales(world, options.count.div_ceil(CHEERS_A_ROYALE), options.crowd).await?;
            let (world, numbers) = (world.clone(), Mutex::new(0..options.count));
            let next = move || {
                let (host, board) = &boards[(numbers.lock().ok()?.next()? / CHEERS_A_ROYALE) as usize];
                Some(world.newcomer_in(&host.channel).pick(board, "District 1,"))
            };
            Stage::Senders(senders, Arc::new(next))
        }
        Scenario::Join => crowds(world, options, senders, "Join", royale).await?,
        Scenario::Enter => {
            let giveaway =
                |host: &Actor| host.run("giveaway start").with("prize", "A mug").with("duration", "1h");
            crowds(world, options, senders, "Enter", giveaway).await?
        }
    })
}

impl Stage {
    pub fn play(&self, meter: &Arc<Meter>) -> Vec<BoxFuture<'static, ()>> {
        match self {
            Self::Rooms(rooms) => {
                rooms.iter().map(|room| mixed::play(room.clone(), meter.clone()).boxed()).collect()
            }
            Self::Games(games, label, world) => games
                .iter()
                .map(|game| make_moves(world.clone(), game.clone(), label, meter.clone()).boxed())
                .collect(),
            Self::Attacks(hunters, world) => hunters
                .iter()
                .map(|hunter| attack(world.clone(), hunter.clone(), meter.clone()).boxed())
                .collect(),
            Self::Senders(count, next) => {
                (0..*count).map(|_| send(next.clone(), meter.clone()).boxed()).collect()
            }
        }
    }

    /// Games left open would time out during the next run on this database.
    pub async fn clear(&self) -> Result<()> {
        let Self::Rooms(rooms) = self else { return Ok(()) };
        in_parallel(rooms.iter().map(Room::clear)).await.map(drop)
    }
}

async fn send(next: Script, meter: Arc<Meter>) {
    while let Some(action) = next().filter(|_| !meter.is_done()) {
        meter.send(action).await;
    }
}

async fn against_the_computer(
    world: &World,
    number: u64,
) -> std::result::Result<(Actor, Arc<Message>), Failure> {
    let player = world.member(number + 1, &world.channel(number));
    let lobby = player.run("payday start").await?.message;
    let board = player.click(&lobby, "Play the computer").await?.message;
    Ok((player, board))
}

async fn first_bout(world: &World, number: u64) -> std::result::Result<(Actor, Arc<Message>), Failure> {
    let player = world.member(number + 1, &world.channel(number));
    let welcome = player.run("fight").await?.message;
    let board = player.click(&welcome, "Fight").await?.message;
    Ok((player, board))
}

/// Gives every member a gladiator, and returns `count` of them.
async fn gladiators(world: &World, count: u64) -> Result<Vec<Actor>> {
    let servers = u64::from(world.servers);
    let everyone = 0..servers * u64::from(world.members);
    if count > everyone.end {
        return Err("--servers times --members must be enough for --count".into());
    }
    let bouts = in_parallel(everyone.map(|number| first_bout(world, number))).await?;
    Ok(bouts.into_iter().map(|(player, _)| player).take(count as usize).collect())
}

async fn attack(world: World, (hunter, card): (Actor, Arc<Message>), meter: Arc<Meter>) {
    if let Some(begun) = meter.send(hunter.click(&card, "Attack")).await {
        make_moves(world, (hunter, begun.message), "Feint", meter).await;
    }
}

async fn make_moves(
    world: World,
    (player, mut board): (Actor, Arc<Message>),
    label: &str,
    meter: Arc<Meter>,
) {
    for _ in 0..MOVES_A_GAME {
        meter.send(player.click(&board, label)).await;
        board = world.discord.message(board.id).unwrap_or(board);
    }
}

fn royale(host: &Actor) -> Action {
    host.run("candy royale").with("starts", "15m")
}

/// With the host, each crowd has `--crowd` members.
async fn crowds(
    world: &World,
    options: &Options,
    senders: usize,
    label: &'static str,
    open: fn(&Actor) -> Action,
) -> Result<Stage> {
    let guests = options.crowd - 1;
    let hosts: Vec<_> =
        (0..options.count.div_ceil(guests)).map(|it| world.manager(&world.channel(it))).collect();
    let opened = in_parallel(hosts.iter().map(open)).await?;
    let world = world.clone();
    let numbers = Mutex::new(0..options.count);
    let next = move || {
        let crowd = (numbers.lock().ok()?.next()? / guests) as usize;
        Some(world.newcomer_in(&hosts[crowd].channel).click(&opened[crowd].message, label))
    };
    Ok(Stage::Senders(senders, Arc::new(next)))
}

/// Starts royales, and returns each one's host and first board.
async fn running_royales(world: &World, count: u64, crowd: u64) -> Result<Vec<(Actor, Arc<Message>)>> {
    let hosts: Vec<Actor> = (0..count).map(|number| world.manager(&world.channel(number))).collect();
    let lobbies = in_parallel(hosts.iter().map(royale)).await?;
    let games = || hosts.iter().zip(&lobbies);
    let joins = games().flat_map(|game| std::iter::repeat_n(game, crowd as usize - 1));
    in_parallel(joins.map(|(host, lobby)| world.newcomer_in(&host.channel).click(&lobby.message, "Join")))
        .await?;
    let boards = in_parallel(games().map(|(host, lobby)| host.click(&lobby.message, "Start"))).await?;
    Ok(hosts.into_iter().zip(boards.into_iter().map(|board| board.message)).collect())
}

/// No interaction sets a round off, so the bot's CPU is read between rounds.
pub async fn dearest_round(world: &World, bot: &Bot, crowd: u64) -> Result<Figures> {
    let hosts: Vec<Actor> =
        running_royales(world, ROYALES, crowd).await?.into_iter().map(|(host, _)| host).collect();
    tokio::time::sleep(ROUND / 2).await;
    let is_over = |host: &Actor| {
        world.discord.messages(host.channel.id).last().is_some_and(|last| last.button("Rematch").is_some())
    };
    let mut rounds = Vec::new();
    while !hosts.iter().all(is_over) {
        let before = bot.gauges.cpu()?;
        tokio::time::sleep(ROUND).await;
        rounds.push((bot.gauges.cpu()? - before) / ROYALES as u32);
    }
    println!("{:<24}{rounds:?}", "CPU for each round");
    Ok(Figures { cpu_each: rounds.into_iter().max().unwrap_or_default(), p99: Duration::ZERO })
}
