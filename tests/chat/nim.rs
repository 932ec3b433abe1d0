//! The example game, added by one line. All that is tested here comes from the hall.

#[path = "../../examples/nim/main.rs"]
#[allow(dead_code)]
pub mod example;

use std::sync::Arc;

use ludus::hall::Dispatcher;

use crate::database::Database;
use crate::dispatcher::DISPATCHER;
use crate::harness::{Chat, DAY, Member, Seen};
use crate::{party, payday};

async fn with_nim() -> Chat {
    let dispatcher =
        Dispatcher::new(ludus::registry::features().into_iter().chain([example::feature()])).unwrap();
    Chat::of(Arc::new(dispatcher), Database::any().await, 0).await
}

async fn begin(host: &Member<'_>, rival: &Member<'_>, options: &str) -> Seen {
    rival.click(&host.run(&format!("/nim start{options}")).await.says("last stone"), "Join").await.done()
}

/// Returns the last board, and who took the last stone.
async fn play_out<'a, 'b>(mut board: Seen, players: [&'a Member<'b>; 2]) -> (Seen, &'a Member<'b>) {
    loop {
        let [mover, _] = payday::by_turn(&board, players);
        board = mover.click(&board, "from heap").await.done();
        if board.button("from heap").is_none() {
            return (board, mover);
        }
    }
}

#[test]
fn it_is_not_in_the_released_bot() {
    assert!(DISPATCHER.router.commands().iter().all(|command| command.name != "nim"));
}

#[test]
fn a_game_that_is_listed_twice_is_refused_by_name() {
    let refusal = Dispatcher::new([example::feature(), example::feature()]).err().unwrap();
    assert!(refusal.contains("\"nim\" is declared twice"), "{refusal}");
}

#[tokio::test]
async fn it_has_a_lobby_a_challenge_and_a_computer() {
    let chat = with_nim().await;
    let [ann, bob, cat] = chat.members(["Ann", "Bob", "Cat"]);
    let challenge = ann.run("/nim start opponent:Bob").await.says("Ann challenges Bob");
    ann.run("/nim start").await.refused("You already have a Nim game");
    cat.click(&challenge, "Accept").await.refused("between Ann and Bob");
    let board = bob.click(&challenge, "Accept").await.says("Heap 3");
    assert_eq!((board.buttons().count(), board.message.rows.len()), (9, 2));
    payday::by_turn(&board, [&ann, &bob])[1].click(&board, "2 from heap 3").await.refused("not your turn");

    let mut board = cat.click(&cat.run("/nim start").await, "computer").await;
    while board.button("from heap").is_some() {
        board = cat.click(&board, "from heap").await.done();
    }
    board.says("Computer wins").says("was practice");
}

#[tokio::test]
async fn it_has_stakes_ratings_and_a_rematch() {
    let chat = with_nim().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let board = begin(&ann, &bob, " stake:100").await.says("200 coins");
    chat.restart_after(60).await;
    let (result, winner) = play_out(board, [&ann, &bob]).await;
    let name = &winner.person.name;
    let result = result.says(&format!("{name} wins")).says(&format!("{name} 1,016 (+16)"));
    assert_eq!(winner.coins().await, 1_100);
    assert_eq!(ann.run("/leaderboard board:nim").await.board()[0], format!("1. {name} 1,016"));
    winner.run("/profile").await.says("Nim: 1,016 here").says("Nim: 1 win, 0 draws, 0 losses");
    assert!(
        str::from_utf8(&ann.run("/privacy export").await.message.file.unwrap().bytes)
            .unwrap()
            .contains("nim")
    );
    chat.jump(1);
    bob.click(&result, "Rematch")
        .await
        .says("Bob challenges Ann")
        .says("Nim")
        .says("100 coins")
        .omits("Pay Day");
    chat.audit().await;
}

#[tokio::test]
async fn a_profile_lists_its_record_in_one_place_whichever_game_came_last() {
    let chat = with_nim().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    payday::roll_to_the_end(payday::begin(&ann, &bob, "").await, [&ann, &bob]).await;
    play_out(begin(&ann, &bob, "").await, [&ann, &bob]).await;
    // Once PostgreSQL knows that a table is small, it reads the rows as they lie.
    chat.database.execute("ANALYZE").await;
    let profile = ann.run("/profile").await.text();
    let games: Vec<_> =
        profile.lines().filter(|line| line.contains(" loss")).filter_map(|it| it.split(':').next()).collect();
    assert_eq!(games, ["Nim", "Pay Day"]);
}

#[tokio::test]
async fn it_has_deadlines() {
    let chat = with_nim().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let board = begin(&ann, &bob, "").await;
    chat.wait(60).await;
    chat.newest().says("you missed your turn in Nim");
    chat.wait(240).await;
    chat.current(&board).says("missed three turns, and loses");
    let lobby = ann.run("/nim start").await;
    chat.wait(300).await;
    chat.current(&lobby).says("Nim is cancelled").says("`/nim start`");
}

#[tokio::test]
async fn it_makes_a_tournament() {
    let chat = with_nim().await;
    party::start(&chat.members(["Ann", "Bob", "Cat"]), "/tournament start game:nim stake:10")
        .await
        .says("Nim tournament");
    chat.newest().says("your tournament match is ready").says("Heap 1");
    chat.member("Dan").run("/tournament start game:payday").await.refused("Nim tournament");
    chat.wait(DAY).await;
    chat.member("Dan").run("/tournament bracket").await.says("wins the tournament").says("30 coins");
    chat.audit().await;
}

#[tokio::test]
async fn it_has_help_and_a_switch() {
    let chat = with_nim().await;
    let caesar = chat.member("Caesar");
    let help =
        caesar.run("/help").await.says("`/nim start`").says("A knockout tournament of Pay Day, duels or Nim");
    caesar.pick(&help, "Nim").await.says("Whoever takes the last stone wins");
    caesar.run("/setup games game:nim on:false").await.says("Nim off");
    caesar.click(&help, "Nim").await.refused("Nim is switched off");
}

#[tokio::test]
async fn it_has_a_proof() {
    let chat = with_nim().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let board = begin(&ann, &bob, "").await;
    let stones = board.text().lines().find(|line| line.starts_with("Heap 1")).unwrap().matches('🪨').count();
    let replay = ann.click(&ann.run("/nim resign").await, "Verify").await;
    let replay = replay.says("Verified").says(&format!("Draw 0: a heap has {stones} stones"));
    let (proof, _) = ludus::cli::read_proof(&replay.message.file.unwrap().bytes, &chat.dispatcher).unwrap();
    board.says(&proof.commitment[..8]);
}
