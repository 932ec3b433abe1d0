use crate::harness::{Chat, DAY, Member, Seen};
use crate::party::start;
use crate::payday::roll_to_the_end;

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
    let bracket = start(&entrants, "/tournament start game:payday stake:100").await.says("bye");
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
    chat.recent(1, |seen| seen.text().contains("wins the tournament")).remove(0).says("by lot");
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
