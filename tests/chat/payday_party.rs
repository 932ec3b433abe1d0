use crate::dispatcher::read_proof;
use crate::harness::{Chat, DAY, ELSEWHERE, Member, Seen, THREAD};
use crate::party::start;
use crate::payday;

fn picker<'a, 'b>(board: &Seen, players: &'a [Member<'b>]) -> &'a Member<'b> {
    players.iter().find(|it| board.text().contains(&format!("{}'s turn", it.person.name))).unwrap()
}

async fn pick_to_the_end(mut board: Seen, players: &[Member<'_>]) -> Seen {
    while board.button("→").is_some() {
        board = picker(&board, players).click(&board, "→").await.done();
    }
    board.says("game over")
}

#[tokio::test]
async fn each_button_says_where_its_die_leads_and_the_richest_takes_the_pot() {
    let chat = Chat::new().await;
    let players = chat.members(["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"]);
    let board = start(&players, "/payday party stake:10").await.says("Round 1");
    let dice: Vec<String> =
        board.buttons().map(|button| button.label.clone()).filter(|it| it.contains('→')).collect();
    assert_eq!(dice.len(), 7);
    let first = picker(&board, &players);
    let (die, place) = dice[0].split_once(" → ").unwrap();
    let other = players.iter().find(|it| it.person != first.person).unwrap();
    other.click(&board, "→").await.refused("not your turn");
    let next = first
        .click(&board, "→")
        .await
        .says(&format!("takes the {die}"))
        .says(place.rsplit(' ').next().unwrap());
    // The second half of a double click moves nobody.
    assert_eq!(first.click(&board, "→").await.board(), next.board());
    chat.restart_after(DAY).await;
    let end = pick_to_the_end(first.run("/payday board").await, &players).await.says("Ratings").says("takes");
    assert_eq!(end.message.picture.as_ref().unwrap().name(), "payday-party.png");
    assert_eq!(first.run("/leaderboard board:payday-party").await.board().len(), 6);
    assert_eq!(first.run("/leaderboard board:payday").await.board().len(), 0);
    first.click(&end, "Verify").await.says("Verified");
    chat.audit().await;
}

#[tokio::test]
async fn a_computer_joins_a_lone_member_and_a_late_one_gets_a_drawn_die() {
    let chat = Chat::new().await;
    let players = chat.members(["Ann"]);
    start(&players, "/payday party").await.says("Computer");
    players[0].run("/payday party").await.refused("already");
    players[0].run("/payday roll").await.refused("buttons");
    chat.wait(60).await;
    chat.newest().says("missed your turn");
    let end = pick_to_the_end(players[0].run("/payday board").await, &players).await.says("was practice");
    players[0].click(&end, "Verify").await.says("a late player gets die");
}

#[tokio::test]
async fn the_game_goes_on_without_a_player_who_resigns() {
    let chat = Chat::new().await;
    let players = chat.members(["Ann", "Bob", "Cat"]);
    let board = start(&players, "/payday party stake:100").await;
    let quitter = picker(&board, &players);
    let board = quitter.run("/payday resign").await.says("has left");
    quitter.click(&board, "→").await.refused("have left");
    let second = picker(&board, &players);
    second.click(&second.click(&board, "Resign").await, "Give up").await.done();
    chat.current(&board).says("takes 300 coins");
    chat.audit().await;
}

#[tokio::test]
async fn a_channel_has_its_own_squares_and_every_kind_appears() {
    let chat = Chat::new().await;
    let [caesar, ann] = chat.members(["Caesar", "Ann"]);
    ann.run("/squares show").await.refused("managers");
    caesar.run("/squares show").await.says("Bill -$200 · 7 of 24").says("pays -$2");
    for (options, cause) in [
        ("letter:7", "one letter"),
        ("letter:ab", "one letter"),
        (&format!("letter:a story:{}", "x".repeat(101)), "100"),
    ] {
        caesar.run(&format!("/squares set name:Tax money:1 count:1 {options}")).await.refused(cause);
    }
    caesar.run("/squares set letter:t name:Tax money:-10001 count:1").await.refused("-10,000");
    let shown = caesar.run("/squares set letter: ж  name:*Yacht* money:10000 count:100").await;
    shown.says("Ж\u{a0}*Yacht* +$10,000 · 18 of 24").says("Lottery +$1,000 · 1 of 24");
    for letter in ["x", "y", "z"] {
        caesar.run(&format!("/squares set letter:{letter} name:More money:0 count:1")).await.done();
    }
    caesar.run("/squares set letter:w name:More money:0 count:1").await.refused("10 kinds");
    caesar.run("/squares set letter:b name:Rent money:-5 count:1").await.says("Rent").omits("Bill");
    assert_eq!(caesar.suggestions("/squares remove", "letter", "rent").await, ["B"]);
    caesar.at(THREAD).run("/squares show").await.says("Yacht");
    caesar.at(ELSEWHERE).run("/squares show").await.omits("Yacht");
    caesar.run("/squares remove letter:q").await.refused("No square");
    caesar.run("/squares reset").await.says("Bill").omits("Yacht");
}

#[tokio::test]
async fn a_game_and_its_proof_keep_the_squares_that_it_was_opened_with() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let players = chat.members(["Ann", "Bob", "Cat"]);
    caesar.run("/squares set letter:Z name:Pizza money:7 count:3 story:Extra @everyone cheese!").await.done();
    for letter in "PGLBFC".chars() {
        caesar.run(&format!("/squares remove letter:{letter}")).await.done();
    }
    caesar.run("/squares remove letter:z").await.refused("only kind");
    let [ann, bob, cat] = &players;
    let challenge = ann.run("/payday start opponent:Bob").await.says("Pizza");
    let party = cat.run("/payday party").await;
    let tournament = cat.run("/tournament start game:payday").await;
    caesar.run("/squares reset").await.done();

    let board = bob.click(&challenge, "Accept").await;
    let board = payday::by_turn(&board, [ann, bob])[0]
        .click(&board, "Roll")
        .await
        .says("Pizza: Extra @everyone cheese! +$7");
    let end = payday::roll_to_the_end(board, [ann, bob]).await;
    let file = ann.click(&end, "Verify").await.says("Z 24 +7 Pizza").message.file.unwrap();
    assert_eq!(read_proof(&file.bytes).unwrap().setting, ["Z 24 +7 Pizza"]);
    let forged = String::from_utf8(file.bytes.to_vec()).unwrap().replace("+7", "+8");
    assert!(read_proof(forged.as_bytes()).is_err());
    ann.click(&end, "Rematch").await.omits("Pizza");

    assert!(cat.click(&party, "Start").await.button("→ Pizza +$7").is_some());
    chat.at_once(&[ann.press(&tournament, "Join"), bob.press(&tournament, "Join")]).await;
    cat.click(&tournament, "Start").await.done();
    chat.newest().says("match is ready").in_text().says("Pizza");
}
