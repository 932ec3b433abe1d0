use ludus::chat::api_call::ApiCall;
use ludus::chat::request::Venue;

use crate::harness::{Chat, DAY, HALL, Member, SERVER, Seen};
use crate::party::start;
use crate::payday::roll_to_the_end;
use crate::royale::crowd;

fn matches(chat: &Chat, button: &str) -> Vec<Seen> {
    chat.recent(usize::MAX, |seen| seen.button(button).is_some())
}

fn players<'a, 'b>(board: &Seen, entrants: &'a [Member<'b>]) -> [&'a Member<'b>; 2] {
    [0, 1].map(|side| {
        entrants.iter().find(|entrant| entrant.person.id == board.message.mentions[side]).unwrap()
    })
}

async fn purses(entrants: &[Member<'_>]) -> Vec<i64> {
    let mut coins = Vec::new();
    for entrant in entrants {
        coins.push(entrant.coins().await);
    }
    coins.sort();
    coins
}

#[tokio::test]
async fn five_members_play_four_matches_across_restarts_for_one_pot() {
    let chat = Chat::new().await;
    let entrants = chat.members(["Ann", "Bob", "Cat", "Dan", "Eve"]);
    let bracket =
        start(&entrants, "/tournament start game:payday stake:100").await.says("Quarter-finals").omits("bye");
    assert_eq!(bracket.message.picture.as_ref().unwrap().name(), "bracket.png");
    let mut decided = 0;
    while let Some(board) = matches(&chat, "Roll").pop() {
        let result = roll_to_the_end(board.clone(), players(&board, &entrants)).await;
        decided += usize::from(result.text().contains("wins"));
        chat.restart_after(0).await;
    }
    assert_eq!(decided, 4);
    chat.recent(1, |seen| seen.text().contains("wins the tournament")).remove(0).says("500 coins");
    chat.current(&bracket).says("is over");
    entrants[0].run("/tournament bracket").await.says("wins the tournament");
    assert_eq!(purses(&entrants).await, [900, 900, 900, 900, 1_400]);
    chat.audit().await;
}

#[tokio::test]
async fn sixty_four_absent_members_with_long_names_still_get_a_champion() {
    let chat = Chat::new().await;
    let entrants: Vec<_> = (0..64).map(|n| chat.member(&format!("{n:02}{}", "*🎲".repeat(15)))).collect();
    chat.member("Caesar").run("/setup winnings limit:0").await.done();
    start(&entrants, "/tournament start game:payday stake:1000").await;
    chat.wait(DAY).await;
    assert_eq!(chat.recent(9, |seen| seen.text().contains("wins the tournament")).len(), 1);
    assert_eq!(chat.database.number("SELECT MAX(coins) FROM members").await, 64_000);
    chat.audit().await;
}

#[tokio::test]
async fn duellists_pick_a_fighter_and_drawn_matches_end_by_lot() {
    let chat = Chat::new().await;
    let entrants = chat.members(["Ann", "Bob", "Cat"]);
    let [ann, bob, cat] = &entrants;
    ann.run("/tournament start game:duels").await.refused("fighter");
    for (owner, fighter) in [(ann, "A"), (bob, "B"), (cat, "C1"), (cat, "C2")] {
        owner.run(&format!("/arena recruit name:{fighter} strength:10 health:200")).await.done();
    }
    let before = ann.run("/arena fighters").await;
    let lobby = ann.run("/tournament start game:duels").await;
    bob.click(&lobby, "Join").await.done();
    ann.click(&lobby, "Start").await.refused("3 members");
    cat.pick(&cat.click(&lobby, "Join").await, "C2").await.done();
    ann.click(&chat.current(&lobby).says("C2"), "Start").await.done();
    cat.run("/arena retire fighter:C2").await.refused("tournament");

    // Two absent duellists forfeit together, which goes to the lot.
    chat.wait(DAY).await;
    assert_eq!(chat.recent(99, |seen| seen.text().contains("Duel: game over")).len(), 2);
    chat.recent(1, |seen| seen.text().contains("wins the tournament")).remove(0).says("by a coin toss");
    assert_eq!(ann.run("/arena fighters").await.text(), before.text());
    chat.audit().await;
}

#[tokio::test]
async fn a_seat_in_a_tournament_leaves_a_member_free_to_play() {
    let chat = Chat::new().await;
    let entrants = chat.members(["Ann", "Bob", "Cat", "Dan"]);
    start(&entrants, "/tournament start game:payday").await;
    entrants[0].run("/payday start").await.done();
    entrants[1].run("/tournament start game:payday").await.refused("Ann");
    entrants[1].run("/tournament bracket").await.says("Semi-finals");
}

#[tokio::test]
async fn cancelling_ends_every_match_and_refunds() {
    let chat = Chat::new().await;
    let entrants = chat.members(["Ann", "Bob", "Cat", "Dan"]);
    start(&entrants, "/tournament start game:payday stake:100").await;
    entrants[1].run("/tournament cancel").await.refused("Ann");
    entrants[0].run("/tournament cancel").await.refused("manager");
    chat.member("Caesar").run("/tournament cancel").await.says("refunded");
    assert_eq!((matches(&chat, "Roll").len(), purses(&entrants).await), (0, vec![1_000; 4]));
    chat.audit().await;
}

fn with_threads(chat: &Chat, size: usize) -> Vec<Member<'_>> {
    let mut entrants = crowd(chat, size);
    entrants.iter_mut().for_each(|entrant| entrant.may_open_threads = true);
    entrants
}

fn api_calls(chat: &Chat) -> (usize, usize) {
    let api_calls = chat.api_calls.borrow();
    let opened = api_calls.iter().filter(|call| matches!(call, ApiCall::OpenThread { .. })).count();
    (opened, api_calls.len() - opened)
}

#[tokio::test]
async fn over_eight_play_in_threads_that_the_bracket_links_and_that_are_archived() {
    let chat = Chat::new().await;
    let entrants = with_threads(&chat, 16);
    let bracket = start(&entrants, "/tournament start game:payday stake:10").await;
    let boards = matches(&chat, "Roll");
    assert_eq!(boards.len(), 8);
    for board in &boards {
        chat.current(&bracket).says(&format!("<#{}>", board.channel)).omits("Quarter-finals");
    }
    let thread = Venue { channel: boards[0].channel, ..HALL };
    let [first, second] = players(&boards[0], &entrants).map(|player| player.at(thread));
    assert!(first.run("/tournament bracket").await.says("Round of 16").is_private);
    first.at(HALL).run("/payday board").await.refused(&format!("<#{}>", thread.channel));
    roll_to_the_end(first.run("/payday board").await.done(), [&first, &second]).await;
    // A deleted thread's match goes on in the channel.
    chat.hall().channel_deleted(SERVER, boards[1].channel, chat.now.get()).await.unwrap();
    chat.wait(0).await;
    assert_eq!(chat.newest().says("match is ready").channel, HALL.channel);
    chat.wait(DAY).await;
    let end = chat.recent(1, |seen| seen.text().contains("wins the tournament")).remove(0);
    assert!(end.channel == HALL.channel && end.message.embed.unwrap().description.starts_with("👑"));
    assert_eq!(api_calls(&chat), (15, 14));
    chat.audit().await;
}

#[tokio::test]
async fn without_threads_all_is_played_in_the_channel() {
    for (size, may, is_refused, asked) in [(8, true, false, 0), (9, false, false, 0), (16, true, true, 8)] {
        let chat = Chat::new().await;
        chat.refuses_api_calls.set(is_refused);
        let entrants = if may { with_threads(&chat, size) } else { crowd(&chat, size) };
        let bracket = start(&entrants, "/tournament start game:payday").await;
        assert_eq!(chat.current(&bracket).text().contains("Create Public Threads"), size > 8);
        chat.wait(DAY).await;
        assert!(chat.public().iter().all(|seen| seen.channel == HALL.channel));
        assert_eq!(
            (chat.recent(9, |seen| seen.text().contains("wins the tournament")).len(), api_calls(&chat)),
            (1, (asked, 0))
        );
    }
}

#[tokio::test]
async fn an_entrant_withdraws_from_the_lobby_a_match_or_a_wait() {
    let chat = Chat::new().await;
    let entrants = chat.members(["Ann", "Bob", "Cat"]);
    let [ann, bob, _] = &entrants;
    ann.run("/tournament leave").await.refused("No tournament");
    let lobby = ann.run("/tournament start game:payday stake:100").await;
    bob.run("/tournament leave").await.refused("not joined");
    bob.click(&lobby, "Join").await.done();
    for entrant in [ann, bob] {
        entrant.run("/tournament leave").await.says("back in your wallet");
    }
    start(&entrants, "/tournament start game:payday stake:100").await;
    let playing = players(&chat.newest(), &entrants);
    let waiting = entrants.iter().find(|it| playing.iter().all(|player| player.person != it.person)).unwrap();
    waiting.run("/tournament leave").await.says("stays in the pot");
    waiting.run("/tournament leave").await.refused("already");
    playing[0].run("/tournament leave").await.done();
    assert_eq!(playing[1].coins().await, 1_200);
    chat.audit().await;
}
