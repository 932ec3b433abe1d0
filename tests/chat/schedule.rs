use ludus::rules::ids::RoleId;

use crate::harness::{Chat, DAY, ELSEWHERE, HALL, HOUR, SERVER, Seen, THREAD};

const MINUTE: i64 = 60;

async fn lobbies(chat: &Chat) -> i64 {
    chat.database.number("SELECT last_game FROM servers").await
}

/// Lets time pass until then, on the clock of UTC.
async fn wait_until(chat: &Chat, moment: &str) {
    chat.wait(moment.parse::<jiff::Timestamp>().unwrap().duration_since(chat.now.get()).as_secs()).await;
}

#[tokio::test]
async fn a_night_opens_once_calls_its_role_and_starts_by_itself() {
    let chat = Chat::new().await;
    let [caesar, ann, bob] = chat.members(["Caesar", "Ann", "Bob"]);
    ann.run("/schedule add game:royale when:20:00").await.refused("managers");
    caesar.run("/setup timezone zone:Europe/Rome").await.done();
    let added = caesar.run("/schedule add game:royale when:Friday 8 PM ping:77").await;
    added.says("Friday 2027-01-08 at 20:00").says("<t:1799434800:F>").says("Europe/Rome").omits("⚠️");
    caesar.run("/schedule add game:royale when:2027-01-08 20:00").await.refused("#1");
    wait_until(&chat, "2027-01-08T18:59:59Z").await;
    assert_eq!(lobbies(&chat).await, 0);
    chat.restart_after(2).await;
    let lobby = chat.newest().says("<@&77>").says("0 of 500").says("last player left wins");
    assert_eq!(lobby.message.role_mention, Some(RoleId(77)));
    chat.restart_after(0).await;
    assert_eq!(bob.run("/candy board").await.message.role_mention, None);
    ann.click(&chat.newest(), "Join").await.done();
    chat.wait(2 * MINUTE).await;
    chat.newest().says("6 enter");
    chat.wait(30 * DAY).await;
    assert_eq!(lobbies(&chat).await, 1);
    caesar.run("/schedule list").await.says("Nothing is planned");
    chat.audit().await;
}

#[tokio::test]
async fn each_game_can_be_a_night_and_calls_its_players_when_it_starts() {
    for (game, begun) in [
        ("party", "Round 1 of 6"),
        ("payday-party", "Round 1"),
        ("payday", "match is ready"),
        ("duels", "match is ready"),
    ] {
        let chat = Chat::new().await;
        let players = chat.members(["Ann", "Bob", "Cat"]);
        chat.member("Caesar")
            .run(&format!("/schedule add game:{game} when:in 2h repeat:daily starts:10m"))
            .await
            .done();
        chat.wait(2 * HOUR).await;
        let lobby = chat.newest().says("starts by itself");
        for player in &players {
            player
                .run(&format!("/arena recruit name:{} strength:9 health:99", player.person.name))
                .await
                .done();
            player.click(&lobby, "Join").await.done();
        }
        chat.wait(10 * MINUTE).await;
        let started: Vec<Seen> =
            chat.recent(1, |seen| seen.text().contains(begun) && seen.message.mentions.len() >= 2);
        assert_eq!(started.len(), 1, "{game}");
        chat.wait(DAY).await;
        chat.newest().says("Too few");
        chat.audit().await;
    }
}

#[tokio::test]
async fn a_repeating_night_keeps_to_the_wall_clock_through_its_changes() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.run("/setup timezone zone:Europe/Rome").await.done();
    // Rome skips 02:30 on 28 March, and has it twice on 31 October.
    caesar
        .run("/schedule add game:party when:every sunday 2027-03-21 02:30")
        .await
        .says("every Sunday at 02:30");
    for (opens, count) in
        [("03-21T01:30", 1), ("03-28T01:30", 2), ("04-04T00:30", 3), ("10-31T00:30", 33), ("11-07T01:30", 34)]
    {
        wait_until(&chat, &format!("2027-{opens}:00Z").replace(":30:00", ":29:59")).await;
        assert_eq!(lobbies(&chat).await, count - 1, "{opens}");
        chat.wait(1).await;
        assert_eq!(lobbies(&chat).await, count, "{opens}");
    }
    // Neither a machine's clock that is set back nor a zone further west brings it round again.
    chat.jump(-HOUR);
    caesar.run("/setup timezone zone:America/New_York").await.done();
    wait_until(&chat, "2027-11-14T07:29:59Z").await;
    assert_eq!(lobbies(&chat).await, 34);
    chat.wait(1).await;
    assert_eq!(lobbies(&chat).await, 35);
}

#[tokio::test]
async fn a_night_waits_a_quarter_of_an_hour_for_its_game_to_be_on_or_a_stopped_bot() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.run("/schedule add game:royale when:12:10 repeat:daily").await.done();
    caesar.run("/setup games game:candy on:false").await.done();
    chat.wait(24 * MINUTE).await;
    caesar.run("/setup games game:candy on:true").await.done();
    chat.wait(10).await;
    chat.newest().says("0 of 500");

    wait_until(&chat, "2027-01-05T12:05:00Z").await;
    caesar.run("/setup games game:candy on:false").await.done();
    chat.wait(21 * MINUTE).await;
    caesar.run("/setup games game:candy on:true").await.done();
    chat.wait(HOUR).await;
    caesar.run("/schedule list").await.says("skipped");
    assert_eq!(lobbies(&chat).await, 1);

    wait_until(&chat, "2027-01-06T12:00:00Z").await;
    chat.restart_after(26 * MINUTE).await;
    assert_eq!(lobbies(&chat).await, 1);
    chat.restart_after(5 * DAY - 2 * MINUTE).await;
    assert_eq!(lobbies(&chat).await, 2);
    caesar.run("/schedule list").await.omits("skipped");

    caesar.does(&["/schedule remove night:1", "/schedule add game:party when:in 1h"]).await;
    chat.restart_after(2 * HOUR).await;
    caesar.run("/schedule list").await.says("skipped");
    chat.wait(DAY).await;
    caesar.run("/schedule list").await.says("Nothing is planned");
}

#[tokio::test]
async fn what_cannot_be_planned_is_refused_by_its_cause() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    for (options, cause) in [
        ("when:friday", "time of day"),
        ("when:1/8 20:00", "day first or month first"),
        ("when:2027-01-01 20:00", "has passed"),
        ("when:2029-01-01 20:00", "a year away"),
        ("when:every day 8pm repeat:weekly", "another way"),
        ("when:whenever", "can't read"),
        (&format!("when:20:00 ping:{SERVER}"), "everyone"),
    ] {
        caesar.run(&format!("/schedule add game:royale {options}")).await.refused(cause);
    }
    caesar.at(ELSEWHERE).run("/schedule add game:duels when:20:00 ping:78").await.says("not mentionable");
    for minute in 10..34 {
        caesar.run(&format!("/schedule add game:payday when:21:{minute} repeat:weekly ping:77")).await.done();
    }
    caesar.run("/schedule add game:royale when:20:00").await.refused("25 game nights");
    caesar.run("/schedule list").await.says("25 of 25");
    assert_eq!(caesar.suggestions("/schedule remove", "night", "duel").await, ["1"]);
    caesar.run("/schedule remove night:#1").await.says("Duelling tournament");
    caesar.run("/schedule remove night:1").await.refused("No game night");
    caesar.at(THREAD).run("/schedule add game:royale when:20:00").await.done();
    chat.hall().channel_deleted(SERVER, HALL.channel, chat.now.get()).await.unwrap();
    chat.wait(DAY).await;
    assert_eq!((lobbies(&chat).await, chat.database.number("SELECT COUNT(*) FROM jobs").await), (0, 0));
}

#[tokio::test]
async fn a_change_of_zone_neither_loses_a_night_nor_repeats_one() {
    for zones in [&["Europe/Athens", "UTC"][..], &["Europe/Athens"]] {
        let chat = Chat::new().await;
        let caesar = chat.member("Caesar");
        caesar.run("/schedule add game:royale when:monday 12:30 repeat:weekly").await.done();
        for zone in zones {
            caesar.run(&format!("/setup timezone zone:{zone}")).await.done();
        }
        chat.wait(HOUR).await;
        assert_eq!(lobbies(&chat).await, 1);
        caesar.run("/setup timezone zone:America/New_York").await.done();
        chat.wait(6 * DAY).await;
        assert_eq!(lobbies(&chat).await, 1);
    }
}

#[tokio::test]
async fn a_night_opens_beside_members_games_and_a_skip_names_its_cause() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    caesar.run("/schedule add game:royale when:12:05 repeat:daily").await.done();
    ann.run("/candy host players:Ox, Fox").await.done();
    chat.wait(301).await;
    bob.click(&chat.newest().says("Candy Royale"), "Join").await.done();
    ann.run("/candy rain").await.says("Ox");
    ann.run("/candy board").await.says("Ox");
    bob.run("/candy board").await.says("Candy Royale");

    caesar.run("/setup games game:candy on:false").await.done();
    chat.wait(DAY + HOUR).await;
    caesar.run("/mod log").await.says("#1 royale 12:05").says("switched off");
    caesar.run("/setup games game:candy on:true").await.done();
    chat.restart_after(DAY).await;
    caesar.run("/mod log").await.says("the bot was offline");
    chat.audit().await;
}
