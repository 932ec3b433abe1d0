use ludus::chat::text::length;
use ludus::hall::Status;

use crate::dispatcher::read_proof;
use crate::harness::{Chat, DAY, Member, Seen};
use crate::party::start;
use crate::payday;

const ROUND: i64 = 15;

pub fn crowd(chat: &Chat, size: usize) -> Vec<Member<'_>> {
    (0..size).map(|number| chat.member(&format!("P{number}x"))).collect()
}

/// The messages of its rounds, of which the last names the winner.
pub async fn play_out(chat: &Chat) -> Vec<Seen> {
    let mut rounds = Vec::new();
    while chat.newest().button("Verify").is_none() {
        chat.wait(ROUND).await;
        rounds.push(chat.newest());
        assert!(rounds.len() < 30, "{}", chat.newest().text());
    }
    rounds
}

async fn all_coins(chat: &Chat) -> i64 {
    chat.database.number("SELECT CAST(SUM(coins) AS BIGINT) FROM members").await
}

fn winner<'a, 'b>(end: &Seen, entrants: &'a [Member<'b>]) -> &'a Member<'b> {
    entrants.iter().find(|entrant| end.message.mentions == [entrant.person.id]).unwrap()
}

#[tokio::test]
async fn a_lone_member_gets_computers_and_need_not_click_again() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let lobby = ann.run("/candy royale").await.says("It starts").says("1 of 500");
    chat.wait(119).await;
    assert_eq!(chat.newest().id, lobby.id);
    chat.wait(1).await;
    chat.newest().says("6 enter").says("Toffeebot").says("Round 1 brings");
    let rounds = play_out(&chat).await;
    assert_eq!(rounds.len(), 4);
    rounds[0].clone().says("Round 1 · 4 players left").says("2 players are out");
    let pictures: Vec<_> =
        rounds.iter().map(|round| round.message.picture.as_ref().unwrap().name()).collect();
    assert_eq!(pictures, ["royale.png", "royale.png", "royale.png", "royale-winner.png"]);
    let closed = chat.current(&rounds[0]).says("2 players are out").omits("is played");
    assert_eq!((closed.buttons().count(), closed.menu().is_none()), (1, true));
    assert!(chat.public().iter().all(|seen| !seen.text().contains("missed")));
    ann.click(&closed, "My fate").await.says("of 6").says("Round 1");
    assert_eq!(ann.run("/leaderboard board:royale").await.board(), [""; 0]);
    let proof = ann.click(&rounds[3], "Verify").await.says("Verified").message.file.unwrap();
    assert_eq!(read_proof(&proof.bytes).unwrap().draws.len(), 1 + 2 * 4);
}

#[tokio::test]
async fn forty_play_nine_rounds_that_fit_a_phone_and_the_winner_takes_the_pot() {
    let chat = Chat::new().await;
    let entrants = crowd(&chat, 40);
    let opening = start(&entrants, "/candy royale stake:10").await.says("40 enter").says("400 coins");
    assert!(opening.button("Hide").is_none());
    let rounds = play_out(&chat).await;
    assert_eq!(rounds.len(), 9);
    for round in &rounds {
        assert!(length(&round.text()) < 1_500, "{}", round.text());
    }
    let end = rounds[8].clone().says("District").says("Stickiest fingers").omits("Ratings");
    let winner = winner(&end, &entrants);
    assert_eq!(winner.coins().await, 1_390);
    winner.click(&end, "My fate").await.says("You won").says("Round 9");
    let board = winner.run("/leaderboard board:royale").await.board();
    assert_eq!(board, [format!("1. {} 39 points", winner.person.name)]);
    let mut places = Vec::new();
    for entrant in &entrants {
        let fate = entrant.click(&end, "My fate").await.text();
        places
            .push(fate.split_once("place ").unwrap().1.split(' ').next().unwrap().parse::<usize>().unwrap());
    }
    places.sort();
    assert_eq!(places, (1..=40).collect::<Vec<_>>());
    chat.audit().await;
}

#[tokio::test]
async fn five_hundred_are_charged_once_and_the_next_is_turned_away() {
    let chat = Chat::new().await;
    let entrants = crowd(&chat, 501);
    let lobby = entrants[0].run("/candy royale stake:7").await;
    for entrant in &entrants[1..500] {
        assert_eq!(chat.handle(&entrant.press(&lobby, "Join")).await.status, Status::Done);
    }
    entrants[500].click(&lobby, "Join").await.refused("full");
    entrants[499].click(&lobby, "Join").await.refused("already");
    assert!(entrants[300].click(&lobby, "Leave").await.says("You have left").is_private);
    chat.jump(1);
    assert!(entrants[500].click(&lobby, "Join").await.says("number 500").is_private);
    chat.current(&lobby).says("500 of 500").says("476 more");
    assert_eq!(all_coins(&chat).await, 501 * 1_000 - 500 * 7);
    entrants[0].click(&lobby, "Start").await.done();
    assert_eq!(play_out(&chat).await.len(), 16);
    assert_eq!(all_coins(&chat).await, 501 * 1_000);
    chat.audit().await;
}

#[tokio::test]
async fn hiding_is_secret_works_once_and_not_among_the_last_four() {
    let chat = Chat::new().await;
    let entrants = crowd(&chat, 12);
    let eve = chat.member("Eve");
    let opening = start(&entrants, "/candy royale").await;
    let me = &entrants[3];
    for _ in 0..2 {
        assert!(me.click(&opening, "Hide").await.says("You hide").is_private);
    }
    eve.click(&opening, "Hide").await.refused("not playing");
    assert_eq!(chat.current(&opening).markup(), opening.markup());
    chat.restart_after(3_600).await;
    chat.wait(ROUND).await;
    let first = chat.newest().says("P3x hides").says("9 players left");
    me.click(&first, "My fate").await.says("still in").says("You hid");
    me.click(&first, "Hide").await.refused("already hidden");
    entrants[4].click(&opening, "Hide").await.refused("Round 1 has closed");
    chat.wait(2 * ROUND).await;
    assert!(chat.newest().says("4 players left").button("Hide").is_none());
    let end = play_out(&chat).await.pop().unwrap();
    me.click(&first, "Hide").await.refused("over");
    assert_eq!(chat.newest().markup(), end.markup());
}

#[tokio::test]
async fn when_fewer_than_two_stay_in_the_open_nobodys_hiding_works() {
    let chat = Chat::new().await;
    let entrants = crowd(&chat, 6);
    let opening = start(&entrants, "/candy royale").await;
    chat.at_once(&entrants[1..].iter().map(|it| it.press(&opening, "Hide")).collect::<Vec<_>>()).await;
    chat.wait(ROUND).await;
    chat.newest().says("fools nobody").says("4 players left");
}

#[tokio::test]
async fn the_crowd_cheers_one_district_a_round_and_moves_candy_only_where_it_may() {
    for (options, gift) in [("", true), (" crowd:false", false), (" stake:5 crowd:true", false)] {
        let chat = Chat::new().await;
        let entrants = crowd(&chat, 8);
        let [eve, dan] = chat.members(["Eve", "Dan"]);
        let opening = start(&entrants, &format!("/candy royale{options}")).await;
        assert_eq!(opening.button("Hide").is_some(), gift);
        entrants[0].pick(&opening, "District 1").await.refused("still playing");
        for (fan, district) in
            [(&eve, "District 1"), (&eve, "District 2"), (&eve, "District 2"), (&dan, "District 2")]
        {
            assert!(fan.pick(&opening, district).await.says(district).is_private);
        }
        eve.click(&opening, "My fate").await.says("not in this royale");
        chat.wait(ROUND).await;
        let first = chat.newest().says("2 voices roar for 🍫 District 2");
        assert_eq!(first.text().contains("+2 each"), gift);
        let mut cheers = Vec::new();
        for entrant in &entrants {
            cheers.push(entrant.pick(&first, "District").await.status);
        }
        assert_eq!(cheers.iter().filter(|status| **status == Status::Done).count(), 2);
        chat.audit().await;
    }
}

#[tokio::test]
async fn a_lobby_takes_a_typed_time_and_lapses_with_too_few_for_its_stake() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    for (typed, cause) in
        [("5", "unit"), ("soon", "unit"), ("-2m", "unit"), ("16m", "15 minutes"), ("3 days", "15 minutes")]
    {
        ann.run(&format!("/candy royale starts:{typed}")).await.refused(cause);
    }
    let lobby = ann.run("/candy royale stake:50 starts:1 Min 30 secs").await.says("same chance");
    bob.run("/candy party").await.refused("Candy Royale");
    bob.click(&lobby, "Join").await.done();
    bob.run("/candy leave").await.says("left");
    chat.wait(89).await;
    ann.click(&lobby, "Start").await.refused("2 members");
    chat.wait(1).await;
    chat.current(&lobby).says("Too few").says("refunded");
    assert_eq!(all_coins(&chat).await, 2_000);
}

#[tokio::test]
async fn a_stop_refunds_and_a_forgotten_entrant_stays_in_the_draw() {
    let chat = Chat::new().await;
    let entrants = crowd(&chat, 3);
    let caesar = chat.member("Caesar");
    start(&entrants, "/candy royale stake:100").await;
    chat.wait(ROUND).await;
    entrants[1].run("/candy leave").await.refused("can't leave");
    caesar.click(&caesar.run("/setup stop").await, "Confirm").await.done();
    chat.newest().says("cancelled").says("refunded");
    assert_eq!(all_coins(&chat).await, 3_000);

    start(&entrants, "/candy royale stake:100").await;
    for entrant in &entrants {
        entrant.click(&entrant.run("/privacy forget").await, "Confirm").await.done();
    }
    let end = play_out(&chat).await.pop().unwrap().says("A former member").omits("P0x");
    assert_eq!((end.message.mentions.len(), all_coins(&chat).await), (0, 0));
    chat.audit().await;
}

#[tokio::test]
async fn the_five_games_limit_concerns_only_a_staked_royale_of_six_or_fewer() {
    let chat = Chat::new().await;
    let entrants = crowd(&chat, 7);
    let play = async |size: usize, options: &str| {
        start(&entrants[..size], &format!("/candy royale{options}")).await;
        play_out(&chat).await.pop().unwrap()
    };
    for _ in 0..2 {
        play(2, "").await;
        play(7, " stake:1").await.says("takes 7 coins");
    }
    for _ in 0..5 {
        play(2, " stake:1").await.says("takes 2 coins");
    }
    play(2, " stake:1").await.says("no rating and no stake");
    play(7, " stake:1").await.says("takes 7 coins");
    play(3, "").await.omits("no rating and no stake");
    payday::begin(&entrants[0], &entrants[1], "").await.says("no rating and no stake");
    chat.wait(DAY).await;
    chat.audit().await;
}

#[tokio::test]
async fn the_longest_names_and_scenes_fit() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let lines = ["find", "lose", "steal", "out", "nothing"]
        .map(|effect| format!("{effect}: {{1}}{{2}}{}\n{effect}: {}", "*".repeat(294), "{2}{1}".repeat(50)));
    caesar
        .click(&caesar.run(&format!("/story import file:{}", lines.join("\n"))).await, "Confirm")
        .await
        .done();
    caesar.run("/story builtin on:false").await.done();
    let entrants: Vec<_> = (0..120).map(|n| chat.member(&format!("{}{n:03}", "*".repeat(61)))).collect();
    start(&entrants, "/candy royale stake:1").await;
    let end = play_out(&chat).await.pop().unwrap();
    winner(&end, &entrants).click(&end, "My fate").await.done().says("Round 12");
}

#[tokio::test]
async fn everyone_who_goes_out_is_named_in_the_round_or_behind_its_button() {
    let chat = Chat::new().await;
    let entrants = crowd(&chat, 120);
    start(&entrants, "/candy royale").await;
    let mut named = String::new();
    for round in play_out(&chat).await {
        let round = chat.current(&round);
        match round.button("Out") {
            Some(_) => named.push_str(&entrants[0].click(&round, "Out").await.text()),
            None => named.push_str(round.text().split_once(" out.").unwrap().1),
        }
    }
    assert!(entrants.iter().all(|entrant| named.contains(&entrant.person.name)));
}

#[tokio::test]
async fn a_server_goes_through_the_themes_and_is_shown_new_scenes() {
    let chat = Chat::new().await;
    let entrants = crowd(&chat, 8);
    let mut openings = std::collections::HashSet::new();
    for _ in 0..5 {
        openings.insert(start(&entrants, "/candy royale").await.text().lines().nth(2).unwrap().to_owned());
        play_out(&chat).await.pop().unwrap().says("The rivalry");
    }
    assert_eq!(openings.len(), 5, "{openings:?}");
    start(&entrants, "/candy royale theme:haunted").await.says("The haunted house");
    let history = chat.database.text("SELECT value FROM server_settings WHERE name = 'royale-history'").await;
    assert!(history.matches(',').count() > 60, "{history}");
}

#[tokio::test]
async fn five_hundred_cheers_in_one_instant_all_count() {
    let chat = Chat::new().await;
    let board = start(&crowd(&chat, 30), "/candy royale").await;
    let menu = board.menu().unwrap();
    let cheer =
        |number| chat.member(&format!("Fan{number}")).component(&board, &menu.id, &[&menu.choices[0].value]);
    // A test's unoptimised build gets them in five bursts. The benchmark sends them in one.
    for burst in 0..5 {
        let cheers: Vec<_> = (100 * burst..100 * burst + 100).map(cheer).collect();
        assert!(chat.at_once(&cheers).await.iter().all(|seen| seen.text().contains("You cheer")));
    }
    chat.restart_after(0).await;
    chat.wait(ROUND).await;
    chat.newest().says("500 voices");
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM cheers").await, 0);
}
