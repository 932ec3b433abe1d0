//! Faults that game bots are known for, each with the right result.

use crate::dispatcher::DISPATCHER;
use ludus::hall::{Accepts, MAX_WAITING_IN_A_SERVER, Status};
use ludus::rules::ids::ServerId;
use sqlx::{Connection, SqliteConnection};

use crate::database::Database;
use crate::harness::{Chat, HOUR, Seen};
use crate::{party, payday};

const TOP: i64 = 1_000_000_000_000_000;

fn count(answers: &[Seen], status: Status) -> usize {
    answers.iter().filter(|seen| seen.status == status).count()
}

fn long_name(n: usize) -> String {
    let tag: String =
        format!("{n:03}").bytes().map(|digit| char::from_u32(0x1f340 + u32::from(digit)).unwrap()).collect();
    format!("{}*{tag}", "*🎲".repeat(14))
}

#[tokio::test]
async fn paid_twice() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    assert_eq!(count(&chat.at_once(&[(); 20].map(|()| ann.command("/daily"))).await, Status::Done), 1);
    let grant = caesar.command("/setup grant member:Ann item:coins amount:1");
    assert_eq!(count(&chat.at_once(&[grant.clone(), grant.clone()]).await, Status::Repeated), 1);
    chat.restart_after(1).await;
    assert!(chat.send(&grant).await.reply.is_none());
    assert_eq!(ann.coins().await, 1_551);
}

#[tokio::test]
async fn a_refused_interaction_stays_refused_when_it_comes_again() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let forge = ann.command("/arena forge name:Axe kind:melee power:7");
    chat.send(&forge).await.refused("Not enough");
    ann.run("/daily").await.done();
    assert_eq!(chat.send(&forge).await.status, Status::Repeated);
}

#[tokio::test]
async fn spent_twice() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    caesar
        .does(&["/prizes clear", "/prizes add label:Duck value:1", "/prizes price coins:600", "/wheel spin"])
        .await;
    assert_eq!(
        count(&chat.at_once(&[(); 20].map(|()| caesar.command("/wheel spin"))).await, Status::Done),
        1
    );
    let mut purchases = Vec::new();
    for _ in 0..20 {
        purchases.push(ann.press(&ann.run("/shop").await, "life"));
    }
    assert_eq!(count(&chat.at_once(&purchases).await, Status::Done), 1);
    assert_eq!([ann.coins().await, caesar.coins().await], [400, 300]);
    chat.audit().await;
}

#[tokio::test]
async fn two_starts() {
    let chat = Chat::new().await;
    let hosts = chat.members(["Ann", "Bob"]);
    let answers = chat.at_once(&hosts.each_ref().map(|host| host.command("/candy host players:A, B"))).await;
    let first = answers.iter().position(|seen| seen.status == Status::Done).unwrap();
    answers[1 - first].clone().refused(&hosts[first].person.name);
}

#[tokio::test]
async fn stake_not_held_or_vanishing() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let challenge = ann.run("/payday start opponent:Bob stake:1000").await;
    ann.click(&ann.run("/shop").await, "shield").await.refused("Not enough coins");
    let board = bob.click(&challenge, "Accept").await;
    chat.restart_after(HOUR).await;
    payday::roll_to_the_end(board, [&ann, &bob]).await.says("game over");
    assert_eq!(ann.coins().await + bob.coins().await, 2_000);
    chat.audit().await;
}

#[tokio::test]
async fn every_number_outside_its_range_is_refused_with_the_range() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let mut tried = 0;
    for (command, leaf) in DISPATCHER
        .router
        .commands()
        .iter()
        .flat_map(|command| command.subcommands.iter().map(move |leaf| (command, leaf)))
    {
        for (target, range) in leaf.options.iter().filter_map(|o| {
            if let Accepts::Integer(Some(range)) = o.accepts { Some((o, range)) } else { None }
        }) {
            for wrong in [range.min - 1, range.min - 6, range.max + 1, (1 << 53) - 1, 1 - (1 << 53)] {
                let options =
                    leaf.options.iter().filter(|option| option.required || option.name == target.name).map(
                        |option| {
                            let value = match &option.accepts {
                                _ if option.name == target.name => wrong.to_string(),
                                Accepts::Integer(Some(range)) => range.max.to_string(),
                                Accepts::Choice(choices) => choices[0].0.clone(),
                                Accepts::Role => "77".to_owned(),
                                _ if option.name == "duration" => "1h".to_owned(),
                                _ => "Ann".to_owned(),
                            };
                            format!(" {}:{value}", option.name)
                        },
                    );
                let line = format!("/{} {}{}", command.name, leaf.name, options.collect::<String>());
                caesar.run(&line).await.refused(&format!("from {} to ", DISPATCHER.locale.number(range.min)));
                tried += 1;
            }
        }
    }
    assert!(tried >= 100, "{tried}");
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM servers").await, 0);
}

#[tokio::test]
async fn overflow() {
    let chat = Chat::new().await;
    let [caesar, ann] = chat.members(["Caesar", "Ann"]);
    let grant =
        async |amount: i64| caesar.run(&format!("/setup grant member:Ann item:coins amount:{amount}")).await;
    grant(TOP).await.refused("1,000,000,000,000,000");
    grant(-1_001).await.refused("1,000 coins");
    grant(0).await.refused("0");
    payday::begin(&ann, &caesar, " stake:500").await;
    grant(TOP - 510).await.done();
    caesar.does(&["/prizes clear", "/prizes add label:Coins value:400"]).await;
    let spin = ann.run("/wheel spin").await;
    chat.wait(10).await;
    chat.current(&spin).says("390 of this did not fit");
    ann.run("/daily").await.says("550 of this did not fit");
    caesar.run("/payday resign").await.says("1,000 of this did not fit");
    assert_eq!(ann.coins().await, TOP);
    chat.audit().await;
}

#[tokio::test]
async fn wrong_target() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.run("/payday start opponent:Caesar").await.refused("yourself");
    caesar.run("/payday start opponent:Bot").await.refused("bot account");
    caesar.run("/setup grant member:Bot item:coins amount:1").await.refused("bot account");
    caesar
        .does(&["/arena recruit name:A strength:1 health:60", "/arena recruit name:B strength:1 health:60"])
        .await;
    caesar.run("/caesar fight first:A second:a").await.refused("itself");
    caesar.run("/arena duel fighter:A opponent:A").await.refused("yourself");
    caesar.run("/arena duel fighter:A opponent:B").await.refused("yourself");
}

#[tokio::test]
async fn too_long_a_roster_or_party() {
    let chat = Chat::new().await;
    let guests: Vec<_> = (0..20).map(|n| chat.member(&long_name(n))).collect();
    for candy in [1, 1_000_000] {
        let roster: String = (0..20).map(|n| format!("{} {candy},", long_name(n))).collect();
        guests[0]
            .does(&[
                &format!("/candy host players:{roster}"),
                "/candy theft",
                "/candy tough-luck",
                "/candy end",
            ])
            .await;
    }
    guests[0].run("/leaderboard board:candy-hosted").await.done();
    party::start(&guests, "/candy party rounds:12 stake:1000").await;
    for round in 0..12 {
        let board = chat.newest();
        let choose = |(n, guest): (usize, &crate::harness::Member<'_>)| {
            guest.press(&board, ["Forage", "Dig", "Swipe", "Guard"][(n * 7 + round) % 4])
        };
        assert_eq!(
            count(
                &chat.at_once(&guests.iter().enumerate().map(choose).collect::<Vec<_>>()).await,
                Status::Failed
            ),
            0
        );
    }
    chat.newest().says("game over");
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM jobs").await, 0);
}

#[tokio::test]
async fn too_long_an_arena_a_fight_or_a_wheel() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    for n in 0..2 {
        caesar.does(&[&format!("/caesar recruit name:{} strength:1 health:250", long_name(n))]).await;
        caesar.does(&[&format!("/caesar forge name:{} kind:magic power:0", long_name(n))]).await;
        caesar.does(&[&format!("/caesar arm weapon:{0} fighter:{0}", long_name(n))]).await;
    }
    let fight = caesar.run(&format!("/caesar fight first:{} second:{}", long_name(0), long_name(1))).await;
    fight.done().says("Round 1 ").says("Round 250").omits("Round 125");

    let rows: Vec<_> = (2..500)
        .map(|n| {
            format!(
                "({}, 100, {}, '{}', 1, 60, 1000, 0, NULL, 0)",
                crate::harness::SERVER,
                n + 9,
                long_name(n)
            )
        })
        .collect();
    chat.database
        .execute(&format!("INSERT INTO fighters VALUES {}; UPDATE counters SET last = 999", rows.join(",")))
        .await;
    caesar.run("/caesar recruit name:Extra strength:1 health:60").await.refused("500");
    caesar
        .click(&caesar.does(&["/caesar copy to:200", "/arena fighters"]).await, "Next")
        .await
        .says("Page 2 of 50");
    assert_eq!(caesar.suggestions("/caesar dismiss", "fighter", "").await.len(), 25);

    caesar.run("/prizes clear").await.done();
    for n in 0..50 {
        caesar.run(&format!("/prizes add label:{} value:1000000 width:100", long_name(n % 2))).await.done();
    }
    caesar.run("/prizes add label:Extra value:1").await.refused("50");
    caesar
        .does(&["/wheel spin", &format!("/wheel odds label:{}", long_name(0)), "/wallet", "/wheel odds"])
        .await
        .says("Page 1 of 5");
}

#[tokio::test]
async fn text_as_markup() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    for name in ["@everyone", "```", "[a](https://example.com)", "<svg>&", "<@&1>", "'--%_", "||x||"] {
        let member = chat.member(name);
        for seen in [
            member.run("/daily").await,
            member.run(&format!("/candy host players:{name} 5")).await,
            member.run("/candy end").await,
            member.run(&format!("/arena recruit name:{name} strength:1 health:60")).await,
            member.run(&format!("/arena destroy weapon:{name}")).await,
            member.run("/arena fighters").await,
            member.run("/gladiator").await,
            caesar.run(&format!("/prizes add label:{name} value:1")).await,
        ] {
            assert!(seen.message.mentions.is_empty());
            assert_eq!(
                seen.text().matches(name).count(),
                seen.markup().matches(&ludus::chat::text::escape(name)).count(),
                "{}",
                seen.markup()
            );
            assert!(seen.says(name).message.picture.is_none_or(|picture| picture.draw().is_ok()));
        }
    }
}

#[tokio::test]
async fn no_server() {
    let chat = Chat::new().await;
    let mut caesar = chat.member("Caesar");
    caesar.server = None;
    for command in DISPATCHER.router.commands() {
        let subcommand =
            command.subcommands.first().map(|leaf| format!(" {}", leaf.name)).unwrap_or_default();
        caesar.run(&format!("/{}{subcommand}", command.name)).await.refused("direct messages");
    }
}

#[tokio::test]
async fn cooldown_forgotten_and_drifting_day() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    chat.wait(12 * HOUR - 600).await;
    ann.run("/daily").await.done();
    chat.restart_after(1).await;
    ann.run("/daily").await.refused("already");
    chat.wait(1_200).await;
    ann.run("/daily").await.says("Streak 2");
}

#[tokio::test]
async fn ghost_game() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    chat.delete(&ann.run("/candy host players:A 1").await);
    ann.click(&ann.run("/candy board").await, "Finish").await.done();
    chat.delete(&ann.run("/payday start").await);
    ann.click(&ann.run("/payday board").await, "Play the computer").await.done();
    ann.run("/candy party").await.done();
}

#[tokio::test]
async fn departed_members_keep_the_last_name_seen() {
    let chat = Chat::new().await;
    let [mut ann, bob] = chat.members(["Ann", "Bob"]);
    ann.run("/daily").await.done();
    ann.person.name = "Annie".to_owned();
    ann.run("/shop").await.done();
    assert_eq!(bob.run("/leaderboard").await.board(), ["1. Annie 1,550"]);
}

#[tokio::test]
async fn late_answer() {
    let chat = Chat::on(Database::sqlite(), 0).await;
    let ann = chat.member("Ann");
    let mut intruder = SqliteConnection::connect(&chat.database.url).await.unwrap();
    sqlx::raw_sql("BEGIN EXCLUSIVE").execute(&mut intruder).await.unwrap();
    let answers =
        chat.at_once(&[ann.command("/daily"), ann.command("/wheel spin"), ann.command("/leaderboard")]).await;
    assert_eq!(
        answers.iter().map(|seen| seen.status).collect::<Vec<_>>(),
        [Status::Busy, Status::Busy, Status::Done]
    );
    assert!(answers[0].clone().says("try again").is_private);
    intruder.close().await.unwrap();
    ann.run("/daily").await.says("Coins 1,550");
}

#[tokio::test]
async fn a_panic_is_an_apology_and_spoils_nobody_elses_request() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let board = payday::begin(&ann, &bob, " stake:5").await;
    chat.database.execute(r#"UPDATE tables SET state = REPLACE(state, '"to_move":', '"to_move":7')"#).await;
    let answers =
        chat.at_once(&[ann.command("/daily"), ann.command("/payday board"), bob.command("/daily")]).await;
    assert_eq!(
        answers.iter().map(|seen| seen.status).collect::<Vec<_>>(),
        [Status::Done, Status::Failed, Status::Done]
    );
    assert!(answers[1].is_private);
    assert_eq!(
        chat.database.number("SELECT revision FROM tables").await,
        board.message.revision.unwrap().number
    );
    assert_eq!([ann.coins().await, bob.coins().await], [1_545; 2]);
}

#[tokio::test]
async fn a_flooded_server_is_told_to_try_again_and_a_quiet_one_is_not() {
    let chat = Chat::new().await;
    let mut requests: Vec<_> = (0..2_000).map(|n| chat.member(&format!("M{n}")).command("/daily")).collect();
    let mut quiet = chat.member("Ann");
    quiet.server = Some(ServerId(7));
    requests.push(quiet.command("/daily"));
    let answers = chat.at_once(&requests).await;
    assert_eq!(answers[2_000].status, Status::Done);
    assert!(count(&answers, Status::Busy) >= 2_000 - 2 * MAX_WAITING_IN_A_SERVER);
    assert_eq!(
        chat.database.number("SELECT COUNT(*) FROM members").await,
        count(&answers, Status::Done) as i64
    );
}
