//! What members do in many tests.

use std::sync::Arc;

use ludus::playground::{Action, Actor, Answer, Message};

use crate::process::TIME_LIMIT;
use crate::rig::Rig;

pub const FIRST_COINS: i64 = 1_000;
pub const STAKE: i64 = 100;
pub const GRANTS: &str = "ledger WHERE reason = 'grant'";
pub const STAKES: &str = "ledger WHERE reason = 'stake'";
pub const SPINS: &str = "ledger WHERE reason = 'spin'";

/// A message's text without its emphasis.
pub fn plain(message: &Message) -> String {
    message.text().replace('*', "")
}

#[track_caller]
pub fn assert_says(message: &Message, text: &str) {
    assert!(plain(message).contains(text), "{text:?} is not in: {}", plain(message));
}

pub fn is_try_again(answer: &Answer) -> bool {
    answer.is_private() && answer.text().contains("try again in a moment")
}

/// Does something that must be neither refused nor put off.
pub async fn done(action: Action) -> Arc<Message> {
    let answer = action.await.unwrap();
    assert!(!answer.is_private(), "{}", answer.text());
    answer.message
}

/// Does something whose answer is private, and says this.
pub async fn told(action: Action, text: &str) -> Arc<Message> {
    let answer = action.await.unwrap();
    assert_says(&answer.message, text);
    answer.message
}

/// A manager grants themselves a coin: a change that the rules would let happen twice.
pub fn grant(manager: &Actor) -> Action {
    manager.run("setup grant").with("member", manager.member.id).with("item", "coins").with("amount", 1)
}

pub async fn turn_pictures_off(manager: &Actor) {
    manager.run("setup pictures").with("on", false).await.unwrap();
}

pub async fn staked_payday(challenger: &Actor, opponent: &Actor) -> Arc<Message> {
    let challenge = challenger.run("payday start").with("opponent", opponent.member.id).with("stake", STAKE);
    done(opponent.click(&done(challenge).await, "Accept")).await
}

pub async fn party_lobby(host: &Actor) -> Arc<Message> {
    done(host.run("candy party").with("rounds", 3).with("stake", STAKE)).await
}

pub async fn leaderboard(asker: &Actor, board: &str) -> Arc<Message> {
    done(asker.run("leaderboard").with("board", board)).await
}

/// Everyone presses one button on the newest board, in turn or not, until a message tells of the ending.
pub async fn play_out(rig: &Rig, players: &[&Actor], button: &str, ending: &str) -> Arc<Message> {
    let channel = players[0].channel.id;
    let is_ending = |message: &Message| plain(message).contains(ending);
    for player in players.iter().cycle().take(1_000) {
        let is_wanted = |message: &Message| is_ending(message) || message.button(button).is_some();
        let board = rig.discord.wait_for(channel, TIME_LIMIT, is_wanted).await;
        if let Some(last) = rig.discord.messages(channel).into_iter().find(|message| is_ending(message)) {
            return last;
        }
        let Some(board) = board else { break };
        player.click(&board, button).await.unwrap();
    }
    panic!("the game is stuck: {:#?}", rig.transcript(channel));
}

pub async fn finish_payday(rig: &Rig, players: [&Actor; 2]) -> Arc<Message> {
    play_out(rig, &players, "Roll", "Pay Day: game over").await
}
