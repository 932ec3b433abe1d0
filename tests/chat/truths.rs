//! What members are told is so, in the corners of the games too.

use ludus::rules::ids::RoleId;

use crate::duels::rivals;
use crate::harness::{Chat, ELSEWHERE, HOUR, Member, SERVER, THREAD};
use crate::party::start;
use crate::payday;

async fn forget(member: &Member<'_>) {
    member.click(&member.run("/privacy forget").await, "Confirm").await.done();
}

async fn meet_five_times(one: &Member<'_>, other: &Member<'_>) {
    for _ in 0..5 {
        payday::begin(one, other, "").await;
        one.does(&["/payday resign"]).await;
    }
}

#[tokio::test]
async fn a_partys_draws_are_told_in_its_own_words_by_round() {
    let chat = Chat::new().await;
    let guests = chat.members(["Ann"]);
    let first_event =
        start(&guests, "/candy party rounds:12").await.message.embed.unwrap().fields.remove(0).0;
    while chat.newest().button("Dig").is_some() {
        guests[0].click(&chat.newest(), "Dig").await;
    }
    let event = first_event.split_once("ends in ").unwrap().1;
    let proof = guests[0].run("/verify game:1").await.says(&format!("in round 1, the event is {event}"));
    proof.says("in round 3, a dig").omits("makes up its mind").omits("of 100");
    guests[0].does(&["/candy host players:Ox"]).await;
    guests[0].run("/verify game:2").await.refused("uses no dice");
    guests[0].run("/verify game:999").await.omits("Candy").refused("no dice for game");
}

#[tokio::test]
async fn the_terms_shown_at_a_challenge_hold() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = rivals(&chat).await;
    ann.does(&["/arena forge name:Axe kind:melee power:1", "/arena arm weapon:Axe fighter:Ox"]).await;
    caesar.does(&["/caesar rules rounds:2"]).await;
    let challenge = ann.run("/arena duel fighter:Ox opponent:Fox").await.says("Axe").says("2 rounds");
    caesar.does(&["/caesar rules reward:1000 rounds:1 armed:false"]).await;
    let board = bob.click(&challenge, "Accept").await.says("Axe");
    ann.click(&board, "Strike").await.done();
    let board = bob.click(&board, "Strike").await.says("Round 2");
    ann.click(&board, "Strike").await.done();
    bob.click(&board, "Strike").await.says("game over").says("both are still standing");
}

#[tokio::test]
async fn whoever_would_void_a_stake_is_told_so_at_join() {
    let chat = Chat::new().await;
    let [ann, bob, cat, dan] = chat.members(["Ann", "Bob", "Cat", "Dan"]);
    meet_five_times(&ann, &bob).await;
    let lobby = ann.run("/tournament start game:payday stake:100").await;
    bob.click(&lobby, "Join").await.refused("You and Ann have had your 5 games");
    cat.click(&lobby, "Join").await.done();
    dan.click(&lobby, "Join").await.done();

    meet_five_times(&cat.at(ELSEWHERE), &dan.at(ELSEWHERE)).await;
    ann.click(&lobby, "Start").await.refused("Cat and Dan have already played 5 games");
    dan.click(&lobby, "Leave").await.done();
    chat.member("Eve").click(&lobby, "Join").await.done();
    ann.click(&lobby, "Start").await.says("300 coins");
    assert_eq!(bob.coins().await, 1_000);
    chat.audit().await;
}

#[tokio::test]
async fn a_duellist_who_forfeits_and_one_who_only_missed_are_each_told_their_own() {
    let chat = Chat::new().await;
    let [ann, bob, _] = rivals(&chat).await;
    ann.does(&["/arena recruit name:Elk strength:1 health:250"]).await;
    let board = bob.click(&ann.run("/arena duel fighter:Elk opponent:Fox").await, "Accept").await;
    for _ in 0..2 {
        ann.click(&chat.current(&board), "Parry").await.done();
        chat.wait(60).await;
    }
    chat.wait(60).await;
    let nudge = chat.newest().text();
    let line_for = |member: &Member<'_>| {
        nudge.lines().find(|line| line.contains(&member.person.id.to_string())).unwrap()
    };
    assert!(
        line_for(&bob).contains("three turns in a row") && line_for(&ann).contains("opponent has missed"),
        "{nudge}"
    );
}

#[tokio::test]
async fn nobody_gains_rating_from_a_member_who_is_forgotten_before_their_second_move() {
    let chat = Chat::new().await;
    let guests = chat.members(["Ann", "Bob", "Cat"]);
    start(&guests, "/candy party rounds:3 stake:10").await;
    forget(&guests[2]).await;
    while chat.newest().button("Forage").is_some() {
        let round = chat.newest();
        guests[0].click(&round, "Forage").await.done();
        guests[1].click(&round, "Guard").await.done();
    }
    let ratings = guests[0].run("/leaderboard board:candy").await.board();
    assert!(ratings.len() == 2 && ratings[1].ends_with("984"), "{ratings:?}");
    chat.audit().await;
}

#[tokio::test]
async fn a_member_who_was_just_forgotten_has_their_true_balance_and_reason() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    bob.does(&["/daily"]).await;
    forget(&bob).await;
    ann.run("/profile member:Bob").await.says("0 coins").omits("1,000 coins");
    bob.click(&ann.run("/candy party stake:5").await, "Join").await.refused("deleted a short time ago");
    ann.run("/payday start opponent:Bob stake:5").await.says("deleted a short time ago").omits("5 games");
}

#[tokio::test]
async fn namesakes_can_be_told_apart() {
    let chat = Chat::new().await;
    let [alex, mut other] = chat.members(["Alex", "Bob"]);
    other.person.name = "Alex".to_owned();
    other.click(&alex.run("/payday start").await, "Join").await.done();
    other.run("/payday resign").await.says("Alex #2 resigns").says("Alex #1 wins");
}

#[tokio::test]
async fn two_absent_duellists_go_to_the_lot_at_once_and_unrated() {
    let chat = Chat::new().await;
    let entrants = chat.members(["Ann", "Bob", "Cat"]);
    for entrant in &entrants {
        entrant
            .does(&[&format!("/arena recruit name:{}osaur strength:1 health:250", entrant.person.name)])
            .await;
    }
    let bracket = start(&entrants, "/tournament start game:duels").await.says("One more is waiting");
    let has_a_bye = entrants.iter().find(|it| !bracket.text().contains(&it.person.name)).unwrap();
    has_a_bye.run("/arena board").await.refused("not ready yet");
    has_a_bye.click(&chat.newest(), "Strike").await.omits("Start your own").refused("tournament match");
    chat.wait(HOUR).await;
    entrants[0].run("/tournament bracket").await.says("by a coin toss").says("wins the tournament");
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM tables WHERE kind = 'duel'").await, 2);
    assert_eq!(entrants[0].run("/leaderboard board:duels").await.board(), [""; 0]);
}

#[tokio::test]
async fn caesar_is_told_what_goes_and_whose_it_is() {
    let chat = Chat::new().await;
    let [_, _, caesar] = rivals(&chat).await;
    caesar.click(&caesar.run("/caesar dismiss fighter:Fox").await, "Confirm").await.says("The owner is Bob");
    caesar.does(&["/caesar legion"]).await;
    let abroad = caesar.at(ELSEWHERE);
    let question = abroad.run("/caesar copy to:100").await;
    for told in [question.clone(), abroad.click(&question, "Confirm").await] {
        told.says("Warrior, Ranger, Mage").says("nothing takes their place");
    }
}

#[tokio::test]
async fn a_forfeit_is_told_once_and_under_its_own_round() {
    let chat = Chat::new().await;
    let guests = chat.members(["Ann", "Bob", "Cat"]);
    start(&guests, "/candy party rounds:6 stake:10").await;
    while chat.newest().button("Forage").is_some() {
        let round = chat.newest();
        for guest in &guests[..2] {
            guest.click(&round, "Forage").await.done();
        }
        if chat.newest().id == round.id {
            chat.wait(60).await;
        }
    }
    let mut telling = chat
        .recent(usize::MAX, |seen| seen.text().contains("Out since") || seen.text().contains("drops out"));
    assert_eq!(telling.len(), 1);
    telling.remove(0).says("In round 3").says("Out since round 3, after 3 missed rounds in a row: Cat");
}

#[tokio::test]
async fn joint_winners_share_their_place() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    assert_eq!(
        ann.run("/candy host players:Ox 5, Fox 5, Elk 1").await.board(),
        ["1. Ox 5", "2. Fox 5", "3. Elk 1"]
    );
    assert_eq!(ann.run("/candy end").await.board(), ["1. Ox 5", "1. Fox 5", "3. Elk 1"]);
}

#[tokio::test]
async fn a_channel_is_not_called_free_while_its_thread_plays() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.at(THREAD).does(&["/candy party"]).await;
    caesar.does(&["/candy party"]).await;
    caesar
        .click(&caesar.run("/setup stop").await, "Confirm")
        .await
        .says("Another game goes on")
        .omits("free");
}

#[tokio::test]
async fn a_declined_rematch_can_be_offered_again() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    payday::begin(&ann, &bob, "").await;
    let result = ann.run("/payday resign").await;
    let offer = ann.click(&result, "Rematch").await.done();
    bob.click(&result, "Rematch").await.refused("offered already");
    bob.click(&offer, "Decline").await.done();
    bob.click(&result, "Rematch").await.says("challenges");
}

#[tokio::test]
async fn a_deleted_role_is_no_longer_the_managers() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.does(&["/setup manager role:7"]).await;
    chat.hall().role_deleted(SERVER, RoleId(8), chat.now.get()).await.unwrap();
    caesar.run("/setup show").await.says("<@&7>");
    chat.hall().role_deleted(SERVER, RoleId(7), chat.now.get()).await.unwrap();
    caesar.run("/setup show").await.omits("<@&7>");
}

#[tokio::test]
async fn a_name_that_only_looks_the_same_is_taken() {
    let chat = Chat::new().await;
    let [ann, ..] = rivals(&chat).await;
    for lookalike in ["Fox\u{200b}", "F\u{200d}ox\u{3164}"] {
        ann.run(&format!("/arena recruit name:{lookalike} strength:1 health:60")).await.refused("already");
    }
}
