use crate::harness::{Chat, ELSEWHERE, HOUR, THREAD};

const FOUR: &str = "/candy host players:Clark 1, Peter 2, KatnissEverdeen 4, Batman 5";

#[tokio::test]
async fn a_hosted_game_by_button_edits_one_message() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let game = ann.run(FOUR).await;
    assert_eq!(game.board(), ["1. Batman 5", "2. Katniss Everdeen 4", "3. Peter 2", "4. Clark 1"]);
    let game = ann.click(&game, "Theft").await;
    assert_eq!(game.board(), ["1. Katniss Everdeen 4", "2. Batman 2", "3. Peter 1", "4. Clark 1"]);
    let game = ann.click(&game, "Theft").await.says("Peter drops out");
    let game = ann.submit(&ann.click(&game, "Struck Gold").await, &[" clark ", "1,000"]).await;
    let game = ann.click(&game, "Tough Luck").await;
    let game = ann.click(&game, "Raining Candy").await;
    let game = ann.click(&game, "Finish").await.says("Clark wins");
    assert_eq!(game.board(), ["1. Clark 1,001", "2. Katniss Everdeen 5", "2. Batman 5"]);
    assert_eq!(chat.public().len(), 1);
}

#[tokio::test]
async fn a_hosted_game_by_command_shows_the_board_each_time() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    ann.submit(&ann.run("/candy host").await, &["A 2\r\nB 1\r\nC 1\r\nD 1\r\n"]).await.done();
    assert_eq!(ann.run("/candy tough-luck").await.board(), ["1. C 2", "2. D 2", "3. B 1"]);
    assert_eq!(ann.suggestions("/candy gold", "player", "").await, ["C", "D", "B"]);
    ann.run("/candy gold player:A amount:3").await.refused("no player called");
    ann.run("/candy gold player:B amount:0").await.refused("from 1 to");
    ann.run("/candy gold player:B amount:-5").await.refused("from 1 to");
    assert_eq!(ann.run("/candy rain").await.board(), ["1. C 4", "2. D 4", "3. B 3"]);
    ann.run("/candy end").await.says("C and D share the win");
    ann.run("/candy rain").await.refused("no Candy game");
}

#[tokio::test]
async fn an_empty_board_ends_the_game_and_frees_the_channel() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    ann.does(&["/candy host players:A 1", "/candy theft"]).await.says("no winner");
    ann.run(FOUR).await.done();
}

#[tokio::test]
async fn only_the_host_and_managers_call_events() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    let game = ann.run(FOUR).await;
    bob.click(&game, "Theft").await.refused("Ann");
    bob.run("/candy end").await.refused("Ann");
    assert_eq!(bob.run("/candy board").await.board(), game.board());
    assert_ne!(caesar.click(&game, "Theft").await.done().board(), game.board());
}

#[tokio::test]
async fn a_stale_button_redraws_the_board_and_plays_nothing() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let game = ann.run("/candy host players:A 5").await;
    for seen in chat.at_once(&[ann.press(&game, "Raining"), ann.press(&game, "Raining")]).await {
        assert_eq!(seen.board(), ["1. A 7"]);
    }
    assert_eq!(ann.click(&game, "Finish").await.omits("wins").board(), ["1. A 7"]);
}

#[tokio::test]
async fn a_game_idle_for_an_hour_ends_when_someone_starts_another() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let old = ann.does(&[FOUR, "/candy rain"]).await;
    chat.wait(HOUR - 1).await;
    bob.run("/candy party").await.refused("Ann");
    chat.wait(1).await;
    bob.run("/candy host players:").await.refused("empty");
    chat.current(&old).omits("wins");
    bob.run("/candy host players:X").await.done();
    chat.current(&old).says("Batman wins");
}

#[tokio::test]
async fn a_thread_has_its_own_game_and_its_parents_leaderboard() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    ann.run("/candy host players:Unranked 9, Idle 1").await.done();
    ann.at(THREAD).does(&["/candy host players:A 5, B 1", "/candy rain", "/candy end"]).await;
    ann.at(ELSEWHERE).does(&["/candy host players:A 1, C 9", "/candy rain", "/candy end"]).await;
    ann.does(&["/candy end", "/candy host players:Alone 50", "/candy rain", "/candy end"]).await;
    assert_eq!(ann.run("/leaderboard board:candy-hosted").await.board(), ["1. A 1 win", "2. B 0 wins"]);
    let server = ann.run("/leaderboard board:candy-hosted scope:server").await;
    assert_eq!(server.board(), ["1. C 1 win", "2. A 1 win", "3. B 0 wins"]);

    chat.member("Caesar").run("/setup unrank name:a").await.done();
    assert_eq!(ann.run("/leaderboard board:candy-hosted").await.board(), ["1. B 0 wins"]);
    chat.audit().await;
}

#[tokio::test]
async fn an_ambiguous_or_repeated_roster_is_refused_with_its_entry() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    ann.run("/candy host players:Ann 1, Batman 5 Katniss").await.refused("Batman 5 Katniss");
    ann.run("/candy host players:PeterParker, Peter Parker").await.refused("Peter Parker");
    ann.run("/candy board").await.refused("no Candy game");
}

#[tokio::test]
async fn a_host_takes_back_the_last_event_once() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let opening = ann.run("/candy host players:Batman 1, Robin 1").await;
    assert!(opening.button("Undo").is_none());
    ann.run("/candy undo").await.refused("nothing to take back");
    let robbed = ann.click(&opening, "Theft").await.says("Batman drops out");
    bob.click(&robbed, "Undo").await.refused("host");
    let undone = ann.click(&robbed, "Undo").await.says("taken back");
    assert_eq!(undone.board(), opening.board());
    // Neither a second click nor the button from before the event does anything.
    for (stale, label) in [(&robbed, "Undo"), (&opening, "Theft")] {
        assert_eq!(ann.click(stale, label).await.board(), opening.board());
    }
    assert_eq!(
        ann.does(&["/candy rain", "/candy rain", "/candy undo"]).await.board(),
        ["1. Batman 3", "2. Robin 3"]
    );
    ann.run("/candy undo").await.refused("only once");
    ann.run("/candy leave").await.refused("/candy end");
}
