use crate::dispatcher::read_proof;

use crate::harness::{Chat, DAY, ELSEWHERE, Member, Seen};

/// The one of these whose turn it is comes first.
pub fn by_turn<'a, 'b>(board: &Seen, [one, other]: [&'a Member<'b>; 2]) -> [&'a Member<'b>; 2] {
    if board.text().contains(&format!("{}'s turn", one.person.name)) { [one, other] } else { [other, one] }
}

pub async fn begin(host: &Member<'_>, rival: &Member<'_>, options: &str) -> Seen {
    let challenge = host.run(&format!("/payday start opponent:{}{options}", rival.person.name)).await.done();
    rival.click(&challenge, "Accept").await.done()
}

pub async fn roll_to_the_end(mut board: Seen, players: [&Member<'_>; 2]) -> Seen {
    while board.button("Roll").is_some() {
        board = by_turn(&board, players)[0].click(&board, "Roll").await.done();
    }
    board
}

fn grid(board: &Seen) -> String {
    board.in_text().text().split("```").nth(1).unwrap().split_whitespace().collect()
}

#[tokio::test]
async fn a_challenge_calls_its_opponent_and_becomes_the_board() {
    let chat = Chat::new().await;
    let [ann, bob, eve] = chat.members(["Ann", "Bob", "Eve"]);
    let challenge = ann.run("/payday start opponent:Bob stake:300").await.says("Lottery");
    assert_eq!(challenge.message.mentions, [bob.person.id]);
    eve.click(&challenge, "Accept").await.refused("Bob");
    eve.click(&challenge, "Decline").await.refused("Bob");
    ann.click(&challenge, "Accept").await.refused("your own");
    let board = bob.click(&challenge, "Accept").await;
    assert_eq!(
        (grid(&board).len(), board.board()),
        (24, vec!["1. Ann $1,000".to_owned(), "2. Bob $1,000".to_owned()])
    );
    by_turn(&board, [&ann, &bob])[1].click(&board, "Roll").await.refused("not your turn");
    eve.click(&board, "Roll").await.refused("not playing");

    let result = roll_to_the_end(board, [&ann, &bob]).await;
    let (winner, loser) = if result.text().contains("Ann wins") { (&ann, &bob) } else { (&bob, &ann) };
    assert_eq!([winner.coins().await, loser.coins().await], [1_300, 700]);
    assert_eq!(chat.public().len(), 1);
    let ratings = [format!("1. {} 1,016", winner.person.name), format!("2. {} 984", loser.person.name)];
    assert_eq!(eve.run("/leaderboard board:payday").await.board(), ratings);
    winner.run("/profile").await.says("1,016").says("1 win");
    chat.audit().await;
}

#[tokio::test]
async fn the_markers_are_1_and_2_and_3_for_both() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..12 {
        let mut board = begin(&ann, &bob, "").await;
        for _ in 0..2 {
            board = by_turn(&board, [&ann, &bob])[0].run("/payday roll").await.done();
        }
        let mut markers: Vec<char> = grid(&board).chars().filter(char::is_ascii_digit).collect();
        markers.sort();
        seen.insert(String::from_iter(markers));
        ann.run("/payday resign").await.says("Bob wins");
    }
    assert_eq!(Vec::from_iter(seen), ["12", "3"]);
}

#[tokio::test]
async fn the_computer_answers_in_the_same_edit_and_plays_for_no_stake() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    assert!(bob.run("/payday start stake:5").await.button("Play the computer").is_none());
    let seat = ann.run("/payday start").await;
    bob.click(&seat, "Play the computer").await.refused("Ann");
    let mut board = ann.click(&seat, "Play the computer").await;
    for _ in 0..3 {
        board = ann.click(&board.says("Ann's turn"), "Pass").await;
    }
    assert!(board.button("Pass").is_none());
    ann.run("/payday pass").await.refused("no passes");
    let result = roll_to_the_end(board, [&ann, &ann]).await.says("game over");
    ann.click(&result, "Rematch").await.says("Computer").says("Ann's turn");
    ann.click(&result, "Rematch").await.refused("already");
}

#[tokio::test]
async fn a_member_sits_in_one_game_a_channel() {
    let chat = Chat::new().await;
    let [ann, bob, cat] = chat.members(["Ann", "Bob", "Cat"]);
    let challenge = ann.run("/payday start opponent:Bob").await;
    let seat = cat.run("/payday start").await;
    ann.run("/payday start").await.refused("already");
    ann.click(&seat, "Join").await.refused("already");
    bob.click(&seat, "Join").await.done();
    bob.click(&challenge, "Accept").await.refused("already");
    chat.member("Dan").click(&seat, "Join").await.refused("no longer open");
    bob.at(ELSEWHERE).run("/payday start").await.done();
}

#[tokio::test]
async fn a_declined_or_withdrawn_offer_returns_its_stake() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    bob.click(&ann.run("/payday start opponent:Bob stake:1000").await, "Decline").await.says("declined");
    ann.does(&["/payday start stake:1000", "/payday resign"]).await.says("withdrawn");
    assert_eq!(ann.coins().await, 1_000);
    chat.audit().await;
}

#[tokio::test]
async fn the_sixth_game_of_a_pair_in_a_day_is_a_friendly() {
    let chat = Chat::new().await;
    let [ann, alt] = chat.members(["Ann", "Alt"]);
    let forfeit = async |ann: &Member<'_>, alt: &Member<'_>| {
        begin(ann, alt, " stake:100").await;
        alt.run("/payday resign").await.done()
    };
    for _ in 0..5 {
        forfeit(&ann, &alt).await;
    }
    let ranking = ann.run("/leaderboard board:payday scope:server").await.board();
    forfeit(&ann.at(ELSEWHERE), &alt.at(ELSEWHERE)).await.says("no rating and no stake");
    alt.click(&ann.run("/payday start stake:100").await, "Join").await.refused("5 games");
    ann.run("/payday resign").await.done();
    alt.click(&ann.run("/payday start").await, "Join").await.says("no rating and no stake");
    alt.run("/payday resign").await.done();
    assert_eq!(ann.run("/leaderboard board:payday scope:server").await.board(), ranking);
    assert_eq!([ann.coins().await, alt.coins().await], [1_500, 500]);

    forfeit(&ann, &chat.member("Cat")).await.omits("no rating and no stake");
    chat.wait(DAY / 2).await;
    forfeit(&ann, &alt).await.omits("no rating and no stake");
    chat.audit().await;
}

#[tokio::test]
async fn the_secret_is_promised_first_and_revealed_last() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let challenge = ann.run("/payday start opponent:Bob").await;
    let board = bob.click(&challenge, "Accept").await;
    let running = ann.run("/verify game:1").await.says("still running");
    let roll = by_turn(&board, [&ann, &bob])[0].press(&board, "Roll");
    let result = roll_to_the_end(chat.send(&roll).await, [&ann, &bob]).await;

    assert_eq!(ann.suggestions("/verify", "game", "").await, ["1"]);
    let proof =
        read_proof(&ann.run("/verify game:Game #1").await.says("Verified").message.file.unwrap().bytes)
            .unwrap();
    running.says(&proof.commitment).omits(&proof.secret.reveal());
    challenge.says(&proof.commitment[..8]).omits(&proof.commitment[..9]);
    board.omits(&proof.secret.reveal());
    ann.click(&result, "Verify").await.says(&proof.secret.reveal()).says(&proof.commitment).says(&proof.seal);
    result.says(&proof.seal[..8]).omits(&proof.seal[..9]).omits(&proof.secret.reveal());
    assert_eq!(proof.draws[24].interaction, roll.id);
    ann.run("/verify game:2").await.refused("no dice");
    ann.run("/verify game:soon").await.refused("soon");
}

/// Each side moves twice first, so that the win counts.
pub async fn win_by_resignation(winner: &Member<'_>, loser: &Member<'_>, options: &str) -> Seen {
    let mut board = begin(winner, loser, options).await;
    for _ in 0..4 {
        board = by_turn(&board, [winner, loser])[0].click(&board, "Pass").await.done();
    }
    loser.run("/payday resign").await.done()
}

#[tokio::test]
async fn a_move_from_a_private_message_leaves_the_board_where_it_is() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let board = begin(&ann, &bob, "").await;
    let [mover, other] = by_turn(&board, [&ann, &bob]);
    let private = mover.run("/shop").await;
    // The second press is a stale one.
    for _ in 0..2 {
        chat.send(&mover.component(&private, &board.button("Pass").unwrap().id, &[]))
            .await
            .says("in the channel");
    }
    assert_eq!(chat.newest().id, board.id);
    assert_eq!(by_turn(&chat.current(&board).says("passes"), [&ann, &bob])[0].person, other.person);
}

#[tokio::test]
async fn the_letter_grid_is_behind_a_button_with_a_picture_and_in_the_message_without_one() {
    let chat = Chat::new().await;
    let [ann, bob, eve, caesar] = chat.members(["Ann", "Bob", "Eve", "Caesar"]);
    let board = begin(&ann, &bob, "").await.omits("```").omits("Lottery");
    let squares = eve.click(&board, "Squares").await.says("```").says("Lottery");
    assert!(squares.is_private && grid(&squares) == grid(&board));

    caesar.run("/setup pictures on:false").await.done();
    assert!(ann.run("/payday board").await.says("```").says("Lottery").button("Squares").is_none());
}
