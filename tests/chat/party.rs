use ludus::hall::Status;

use crate::harness::{Chat, ELSEWHERE, Member, Seen};

pub async fn start(guests: &[Member<'_>], line: &str) -> Seen {
    let lobby = guests[0].run(line).await.done();
    for guest in &guests[1..] {
        guest.click(&lobby, "Join").await.done();
    }
    guests[0].click(&lobby, "Start").await.done()
}

#[tokio::test]
async fn computers_fill_a_party_and_each_round_is_a_new_message() {
    let chat = Chat::new().await;
    let guests = chat.members(["Ann"]);
    assert_eq!(start(&guests, "/candy party rounds:3").await.board().len(), 4);
    for round in 1..=3 {
        guests[0].click(&chat.newest().says(&format!("Round {round} of 3")), "Forage").await.done();
    }
    chat.newest().says("game over");
    chat.public()[1].clone().says("In round 1");
    assert_eq!(
        chat.public().iter().map(|seen| seen.button("Forage").is_some()).collect::<Vec<_>>(),
        [false; 3]
    );
    assert_eq!(guests[0].run("/leaderboard board:candy").await.board(), [""; 0]);
}

#[tokio::test]
async fn twenty_members_choosing_in_one_instant_close_one_round() {
    let chat = Chat::new().await;
    let guests: Vec<_> = (0..20).map(|n| chat.member(&format!("Guest{n}"))).collect();
    let lobby = guests[0].run("/candy party").await;
    let mut joins: Vec<_> = guests[1..].iter().map(|guest| guest.press(&lobby, "Join")).collect();
    joins.push(guests[1].press(&lobby, "Join"));
    assert_eq!(chat.at_once(&joins).await.iter().filter(|seen| seen.status == Status::Done).count(), 19);
    chat.member("Late").click(&lobby, "Join").await.refused("full");

    let round = guests[0].click(&lobby, "Start").await;
    let choices =
        chat.at_once(&guests.iter().map(|guest| guest.press(&round, "Forage")).collect::<Vec<_>>()).await;
    assert!(choices.iter().all(|seen| seen.status == Status::Done));
    assert_eq!(chat.public().len(), 2);
    assert_eq!(guests[0].click(&chat.newest().says("Round 2 of 6"), "My choice").await.board().len(), 20);
}

#[tokio::test]
async fn a_choice_is_secret_and_can_change_until_the_last_is_in() {
    let chat = Chat::new().await;
    let guests = chat.members(["Ann", "Bob"]);
    let [ann, bob] = &guests;
    let round = start(&guests, "/candy party stake:1").await;
    let after_swipe = ann.click(&round, "Swipe").await;
    assert_ne!(after_swipe.text(), round.text());
    assert_eq!(ann.click(&round, "Guard").await.text(), after_swipe.text());
    chat.member("Eve").click(&round, "Dig").await.refused("not playing");
    bob.click(&round, "Swipe").await.done();
    chat.newest().says("Bob was caught by Ann");
    ann.click(&round, "Dig").await.refused("Round 1");
}

#[tokio::test]
async fn a_staked_party_needs_two_members_and_pays_its_whole_pot() {
    let chat = Chat::new().await;
    let [ann, bob, cat] = chat.members(["Ann", "Bob", "Cat"]);
    let lobby = ann.run("/candy party rounds:3 stake:333").await;
    ann.click(&lobby, "Start").await.refused("2 members");
    for (guest, button) in [(&bob, "Join"), (&cat, "Join"), (&ann, "Leave")] {
        guest.click(&lobby, button).await.done();
    }
    assert_eq!([ann.coins().await, bob.coins().await], [1_000, 667]);
    cat.click(&lobby, "Start").await.refused("Bob");
    assert_eq!(bob.click(&lobby, "Start").await.board().len(), 2);
    for _ in 0..3 {
        let round = chat.newest();
        chat.at_once(&[bob.press(&round, "Forage"), cat.press(&round, "Guard")]).await;
    }
    let mut coins = [bob.coins().await, cat.coins().await];
    coins.sort();
    assert_eq!(coins, [667, 1_333]);
    assert_eq!(bob.run("/leaderboard board:candy").await.board().len(), 2);
    chat.audit().await;
}

#[tokio::test]
async fn a_shield_is_paid_for_when_its_round_closes_and_only_once() {
    let chat = Chat::new().await;
    let guests = chat.members(["Ann", "Bob"]);
    let [ann, bob] = &guests;
    let here = start(&guests, "/candy party stake:1").await;
    let away = guests.each_ref().map(|guest| guest.at(ELSEWHERE));
    let there = start(&away, "/candy party stake:1").await;
    ann.click(&here, "Shield").await.refused("Not enough shields");
    ann.click(&ann.run("/shop").await, "shield").await.done();
    ann.click(&here, "Shield").await.done();
    away[0].click(&there, "Shield").await.done();
    assert_eq!(ann.has("Shields").await, 1);

    bob.click(&here, "Swipe").await.done();
    ann.click(&chat.newest().says("Bob got nothing"), "Shield").await.refused("already used a shield");
    away[1].click(&there, "Swipe").await.done();
    chat.newest().says("caught by Ann");
    assert_eq!(ann.has("Shields").await, 0);
}

#[tokio::test]
async fn a_guest_sees_their_own_choice_and_can_leave() {
    let chat = Chat::new().await;
    let guests = chat.members(["Ann", "Bob", "Cat"]);
    let [ann, bob, cat] = &guests;
    let round = start(&guests, "/candy party stake:10").await;
    ann.click(&round, "My choice").await.says("not chosen");
    ann.click(&round, "Dig").await.done();
    assert!(ann.click(&round, "My choice").await.says("chosen Dig").is_private);
    bob.click(&round, "Guard").await.done();
    chat.member("Eve").run("/candy leave").await.refused("not joined");
    // Cat was the last to be waited for.
    cat.run("/candy leave").await.says("left");
    let second = chat.newest().says("Round 2").says("Cat has left");
    cat.run("/candy leave").await.refused("out of this game");
    bob.click(&bob.click(&second, "Leave").await, "Give up").await.done();
    chat.current(&second).says("Ann takes 30 coins");
    chat.audit().await;
}

#[tokio::test]
async fn a_big_party_shows_its_top_places_and_the_rest_on_request() {
    let chat = Chat::new().await;
    let guests = crate::royale::crowd(&chat, 20);
    let round = start(&guests, "/candy party").await.says("15 more");
    guests[19].click(&round, "Swipe").await.says("1 of 20 have chosen");
    let choose = |(n, guest): (usize, &Member<'_>)| guest.press(&round, ["Swipe", "Forage"][n % 2]);
    chat.at_once(&guests[..19].iter().enumerate().map(choose).collect::<Vec<_>>()).await;
    let second = chat.newest().says("Other players who tried to swipe: 9").omits("foraged");
    assert_eq!(second.board().len(), 5);
    let whole = chat.member("Eve").click(&second, "My choice").await.says("foraged").omits("Other players");
    assert_eq!((whole.board().len(), whole.text().matches("🦝").count()), (20, 11));
}
