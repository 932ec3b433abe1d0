//! The league: rivals, reports, revenge and the week's champion.

use crate::harness::{Chat, DAY, HOUR, Member, Seen};

/// Gives each member a gladiator. Their rivals are drawn when they first open the league.
async fn enter(chat: &Chat, members: &[&Member<'_>]) {
    for member in members {
        chat.begin_bout(member).await;
    }
}

/// Starts a fight against the day's rival whose line holds `rival`.
async fn attack(member: &Member<'_>, rival: &str) -> Seen {
    let screen = member.run("/league").await;
    let text = screen.text();
    let line = text.lines().find(|line| line.contains(rival) && !line.contains("attacked")).expect(&text);
    let button = screen.buttons().find(|it| {
        it.label.strip_prefix("Fight ").is_some_and(|name| line.contains(name.trim_end_matches('…')))
    });
    member.click(&screen, &button.unwrap().label).await.says("Round 1")
}

async fn beat(chat: &Chat, member: &Member<'_>, rival: &str) -> Seen {
    chat.fight_out(member, attack(member, rival).await, true).await.says("victory")
}

async fn table(member: &Member<'_>) -> Vec<String> {
    let lines = member.run("/leaderboard board:league").await.board();
    lines.iter().map(|line| line.split(' ').nth(1).unwrap().to_owned()).collect()
}

#[tokio::test]
async fn a_member_alone_has_three_fights_against_marked_computer_rivals() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let first = ann.run("/league").await.says("left today: 3");
    assert!(first.is_private);
    assert_eq!(first.text().matches("(computer)").count(), 3);
    beat(&chat, &ann, "computer").await.says("+60 coins").says("wins this week: 1");
    let lost = chat.fight_out(&ann, attack(&ann, "computer").await, false).await.says("defeat");
    beat(&chat, &ann, "computer").await.says("wins this week: 2");
    assert!(ann.click(&lost, "League").await.says("no league fights left").button("Fight").is_none());
    ann.click(&first, "Fight").await.says("no league fights left");
    assert_eq!(ann.coins().await, 1_120);
    ann.run("/leaderboard board:league").await.says("2 wins").says("% health left in total");

    chat.wait(3 * DAY).await;
    ann.click(&first, "Fight").await.says("left today: 3").omits("Round");
    chat.audit().await;
}

#[tokio::test]
async fn rivals_are_drawn_once_a_day_and_everyone_comes_up() {
    let chat = Chat::new().await;
    let members = chat.members(["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"]);
    enter(&chat, &members.each_ref()).await;
    let mut seen = String::new();
    for _ in 0..20 {
        let screen = members[0].run("/league").await.omits("computer").omits("Ann").text();
        assert_eq!(members.iter().filter(|it| screen.contains(&it.person.name)).count(), 3);
        chat.restart_after(HOUR).await;
        assert_eq!(members[0].run("/league").await.text(), screen);
        seen.push_str(&screen);
        chat.wait(23 * HOUR).await;
    }
    assert!(members[1..].iter().all(|member| seen.contains(&member.person.name)));
}

#[tokio::test]
async fn gladiators_with_the_same_face_can_be_told_apart() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    enter(&chat, &[&ann, &bob]).await;
    chat.database.execute("UPDATE member_fighters SET look = 0").await;
    let board = chat.round(&ann, &attack(&ann, "Bob").await, true).await;
    board.says("😤 `|`").says("😠 `|`");
}

#[tokio::test]
async fn a_defender_loses_nothing_sees_a_report_and_can_take_revenge_once() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let result = chat.bout(&bob, false).await;
    beat(&chat, &ann, "Bob").await;
    assert!(chat.public().is_empty());
    assert_eq!(bob.coins().await, 1_000);

    let home = bob.click(&result, "Home").await.says("Ann attacked your gladiator and won");
    let boards = chat.at_once(&[bob.press(&home, "Revenge"), bob.press(&home, "Revenge")]).await;
    chat.fight_out(&bob, boards[0].clone().says("belongs to Ann"), false).await;
    assert!(bob.click(&home, "Revenge").await.says("left today: 2").button("Revenge").is_none());
    assert!(
        ann.run("/league").await.says("Bob attacked your gladiator and lost").button("Revenge").is_none()
    );
    // A defence that holds scores nothing.
    ann.run("/league").await.says("Wins: 1");
    assert_eq!(table(&ann).await, ["Ann"]);

    chat.wait(4 * DAY).await;
    bob.run("/league").await.omits("attacked your");
    chat.audit().await;
}

#[tokio::test]
async fn attackers_see_the_habits_that_the_owner_chose_from_those_met_on_the_road() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let defence = bob.click(&bob.run("/league").await, "Defence").await;
    let menu = defence.menu().unwrap();
    assert_eq!(menu.choices.len(), 3);
    chat.send(&bob.component(&defence, &menu.id, &["counters-late"])).await.omits("two rounds ago");

    chat.edit_career(&bob, |career| career["stars"] = crate::career::stars_of_the_first(30)).await;
    let defence = bob.click(&bob.run("/league").await, "Defence").await;
    for habit in ["two rounds ago", "Copies", "Repeats their own"] {
        bob.pick(&defence, habit).await.done();
    }
    attack(&ann, "Bob").await.says("two rounds ago").says("Copies").says("Repeats their own");
}

#[tokio::test]
async fn levels_do_not_count_and_the_defender_is_stronger() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    enter(&chat, &[&ann, &bob]).await;
    for member in [&ann, &bob] {
        chat.edit_career(member, |career| career["experience"] = 2_000.into()).await;
    }
    attack(&ann, "Bob").await.says("▰ 200 ").says("▰ 230 ");
}

#[tokio::test]
async fn a_fight_that_is_left_while_ahead_is_lost_at_midnight() {
    for is_bot_up in [true, false] {
        let chat = Chat::new().await;
        let ann = chat.member("Ann");
        let board = chat.round(&ann, &attack(&ann, "computer").await, true).await;
        ann.run("/league").await.says("Round 2");
        if is_bot_up {
            chat.wait(DAY).await
        } else {
            chat.jump(DAY)
        }
        let result = ann.click(&board, "Strike").await.says("not finished by midnight");
        ann.click(&result, "Verify").await.says("habit");
        assert_eq!((ann.coins().await, table(&ann).await.len()), (1_000, 0));
        chat.audit().await;
    }
}

#[tokio::test]
async fn the_week_ends_with_one_champion_even_if_the_bot_is_down() {
    let chat = Chat::new().await;
    let [ann, bob, cat, caesar] = chat.members(["Ann", "Bob", "Cat", "Caesar"]);
    for (member, wins) in [(&ann, 1), (&bob, 2), (&cat, 3)] {
        for _ in 0..wins {
            let board = member.click(&member.run("/league").await, "Fight").await;
            chat.fight_out(member, board, true).await;
        }
    }
    assert_eq!(table(&ann).await, ["Cat", "Bob", "Ann"]);
    caesar.run("/mod ban member:Cat").await.done();
    chat.restart_after(9 * DAY).await;
    ann.run("/league").await.says("champion is Bob. Wins: 2").says("Win an attack to enter");
    assert!(table(&ann).await.is_empty());
    let titles = "SELECT COUNT(*) FROM stats WHERE stat LIKE '%league-champion%'";
    assert_eq!(chat.database.number(titles).await, 1);

    bob.click(&bob.run("/privacy forget").await, "Confirm").await.done();
    ann.run("/league").await.omits("champion");
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM jobs").await, 0);
    chat.audit().await;
}

#[tokio::test]
async fn a_rival_who_is_banned_reset_or_forgotten_in_mid_fight_is_fought_to_the_end_without_a_name() {
    for (by, line) in
        [("Caesar", "/mod ban member:Bob"), ("Caesar", "/mod reset member:Bob"), ("Bob", "/privacy forget")]
    {
        let chat = Chat::new().await;
        let [ann, bob, cat, by] = chat.members(["Ann", "Bob", "Cat", by]);
        enter(&chat, &[&bob, &ann, &cat]).await;
        cat.run("/league").await.says("Bob");
        let board = attack(&ann, "Bob").await.says("Titus Ursa");
        let asked = by.run(line).await.done();
        if asked.button("Confirm").is_some() {
            by.click(&asked, "Confirm").await.done();
        }
        chat.fight_out(&ann, board, true).await.says("+60 coins").omits("Titus Ursa");
        assert_eq!(table(&ann).await, ["Ann"]);
        assert_eq!(cat.run("/league").await.omits("Bob").text().matches("(computer)").count(), 2);
        chat.audit().await;
    }
}

#[tokio::test]
async fn a_newcomer_plays_and_is_on_no_table() {
    let chat = Chat::new().await;
    let mut ann = chat.member("Ann");
    ann.person.arrived_at = chat.now.get();
    beat(&chat, &ann, "computer").await.says("+60 coins").says("You are new");
    assert!(table(&ann).await.is_empty());
}

#[tokio::test]
async fn neither_another_time_zone_nor_forgetting_brings_more_fights() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    beat(&chat, &ann, "computer").await;
    for zone in ["Pacific/Kiritimati", "Pacific/Pago_Pago", "Pacific/Kiritimati"] {
        caesar.run(&format!("/setup timezone zone:{zone}")).await.done();
        ann.run("/league").await.says("left today: 2");
    }
    ann.click(&ann.run("/privacy forget").await, "Confirm").await.done();
    ann.run("/league").await.says("no league fights left");
    chat.wait(8 * DAY).await;
    ann.run("/league").await.says("left today: 3").omits("champion");
    chat.audit().await;
}
