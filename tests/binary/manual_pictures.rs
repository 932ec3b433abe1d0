//! Makes the pictures of the players' manual from real play.

use std::path::Path;
use std::sync::Arc;

use ludus::playground::{Action, Actor, Channel, Member, Message};

use crate::play::done;
use crate::process::TIME_LIMIT;
use crate::rig::{CHANNEL, Rig, SERVER};

const NAMES: [&str; 11] =
    ["Mia", "Leo", "Noor", "Kenji", "Sofia", "Tariq", "Ingrid", "Diego", "Amara", "Finn", "Yuki"];
const MOVES: [&str; 3] = ["Strike", "Feint", "Parry"];

#[tokio::test]
#[ignore = "writes to docs/images"]
async fn manual_pictures() {
    let rig = Rig::sqlite().await;
    let _bot = rig.start().await;
    let channel = Channel::new(SERVER, CHANNEL);
    let member = |(id, name)| rig.discord.actor(&Member::new(id, name).with_avatar(), &channel);
    let members: Vec<Actor> = (10..).zip(NAMES).map(member).collect();
    let [mia, leo, ..] = &members[..] else { unreachable!() };

    for member in &members[..4] {
        let mut board = answer(member.click(&answer(member.run("fight")).await, "Fight")).await;
        board = answer(member.click(&board, "Parry")).await;
        save(&rig, &board, "bout");
        fight_out(member, board).await;
        fight_out(member, answer(member.click(&answer(member.run("beast")).await, "Attack")).await).await;
        done(member.run("daily")).await;
    }
    save(&rig, &*answer(mia.run("gladiator")).await, "gladiator");
    save(&rig, &*answer(mia.click(&answer(mia.run("fight")).await, "Road")).await, "road");
    save(&rig, &*answer(mia.run("beast")).await, "beast");
    let rivals = answer(mia.run("league")).await;
    let attack = answer(mia.press(&rivals, rivals.controls().remove(0), Vec::new())).await;
    save(&rig, &*fight_out(mia, attack).await, "league");

    let mut board =
        done(leo.click(&done(mia.run("payday start").with("opponent", leo.member.id)).await, "Accept")).await;
    for player in [mia, leo].into_iter().cycle().take(5) {
        player.click(&board, "Roll").await.unwrap();
        board = rig.discord.message(board.id).unwrap();
    }
    save(&rig, &board, "payday");
    done(leo.run("payday resign")).await;
    for (member, coins) in members.iter().zip([900, 400]) {
        let grant = rig.ann.run("setup grant").with("member", member.member.id).with("item", "coins");
        grant.with("amount", coins).await.unwrap();
    }
    save(&rig, &*done(mia.run("profile")).await, "profile");
    save(&rig, &*done(mia.run("leaderboard").with("board", "coins")).await, "podium");

    let party = start(&members[..5], mia.run("candy party")).await;
    for (member, choice) in members.iter().zip(["Forage", "Dig", "Swipe", "Guard", "Swipe"]) {
        done(member.click(&party, choice)).await;
    }
    save(&rig, &*rig.shown("Round 2").await, "candy");

    let thread = channel.thread(CHANNEL + 1);
    let in_thread: Vec<Actor> = members.iter().map(|it| rig.discord.actor(&it.member, &thread)).collect();
    start(&in_thread, in_thread[0].run("candy royale")).await;
    let is_round = |message: &Message| message.text().contains("Round 1 ·") && !message.files.is_empty();
    save(&rig, &rig.discord.wait_for(thread.id, TIME_LIMIT, is_round).await.unwrap(), "royale");

    save(&rig, &*start(&members[..7], mia.run("tournament start").with("game", "payday")).await, "bracket");
}

async fn answer(action: Action) -> Arc<Message> {
    action.await.unwrap().message
}

async fn fight_out(member: &Actor, mut board: Arc<Message>) -> Arc<Message> {
    let mut moves = MOVES.into_iter().cycle();
    while let Some(stance) = moves.next().filter(|stance| board.button(stance).is_some()) {
        board = answer(member.click(&board, stance)).await;
    }
    board
}

async fn start(players: &[Actor], opening: Action) -> Arc<Message> {
    let lobby = done(opening).await;
    for guest in &players[1..] {
        done(guest.click(&lobby, "Join")).await;
    }
    done(players[0].click(&lobby, "Start")).await
}

#[track_caller]
fn save(rig: &Rig, message: &Message, name: &str) {
    let file = message.files.first().unwrap_or_else(|| panic!("no picture in: {}", message.text()));
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/images/{name}.png"));
    std::fs::write(path, rig.discord.download(file).unwrap()).unwrap();
}
