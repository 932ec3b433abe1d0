//! Discord as it really is: slow, rate limited, and sometimes out.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use ludus::playground::permissions::{USUAL, VIEW_CHANNEL};
use ludus::playground::{Actor, Conditions, Member, Outage, Route, Trouble};
use serde_json::json;

use crate::play::{SPINS, assert_says, done, leaderboard, party_lobby, plain, staked_payday};
use crate::process::eventually;
use crate::rig::{CHANNEL, OTHER_SERVER, Rig, SERVER};

const REDRAWS: &str = "jobs WHERE name LIKE 'redraw%'";
const SECOND: Duration = Duration::from_secs(1);

pub fn crowd(rig: &Rig, count: u64) -> Vec<Actor> {
    (0..count)
        .map(|n| rig.discord.actor(&Member::new(100 + n, format!("Fan{n}")), &rig.ann.channel))
        .collect()
}

pub fn count_of(rig: &Rig, status: u16) -> usize {
    rig.discord.calls(Route::Any).iter().filter(|call| call.status == Some(status)).count()
}

fn out(outage: Outage) -> Conditions {
    Conditions { outage: Some(outage), ..Conditions::default() }
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_full_tournaments_boards_are_paced_by_their_bucket_while_another_server_is_served() {
    let rig = Rig::new().await;
    let _bot = rig.start_in_text().await;
    let lobby = done(rig.ann.run("tournament start").with("game", "payday")).await;
    for fan in crowd(&rig, 63) {
        done(fan.click(&lobby, "Join")).await;
    }
    rig.discord.set_conditions(Conditions::realistic(1));
    done(rig.ann.click(&lobby, "Start")).await;
    let boards =
        || rig.discord.messages(CHANNEL).iter().filter(|message| message.button("Roll").is_some()).count();

    let elsewhere = done(rig.zoe.run("candy party")).await;
    done(rig.zoe.run("candy board")).await;
    rig.shown_in(elsewhere.channel, "the board has moved").await;
    assert!(boards() < 32);

    eventually("every board", async || boards() == 32).await;
    assert!(count_of(&rig, 429) <= 5);
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_turn_that_nobody_can_see_waits_for_an_outage_to_end() {
    let rig = Rig::new().await;
    let _bot = rig.start_in_text().await;
    rig.ann.run("setup turn").with("seconds", 10).await.unwrap();
    let challenge = done(rig.ann.run("payday start").with("opponent", rig.bob.member.id)).await;
    rig.discord.set_conditions(out(Outage::Status(502)));
    assert!(rig.bob.click(&challenge, "Accept").await.is_err());
    let began = rig.database.number("SELECT changed_at FROM tables").await;
    rig.until_count(&format!("tables WHERE clock_from > {}", began + 10_000), 1).await;

    rig.discord.set_conditions(Conditions::default());
    assert_eq!(rig.shown("'s turn").await.id, challenge.id);
    rig.until_count(REDRAWS, 0).await;
    assert!(!rig.transcript(CHANNEL).concat().contains("missed"));
    assert!(rig.database.number("SELECT deadline - clock_from FROM tables").await > 8_000);
    assert_eq!(rig.discord.take_faults().len(), 1);
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn during_a_ban_nothing_is_sent_or_charged_and_the_operator_is_told_why() {
    let rig = Rig::new().await;
    let bot = rig.start_as(rig.ludus(&[]).env("LUDUS_METRICS", "127.0.0.1:0")).await;
    rig.discord.set_conditions(out(Outage::Ban(6 * SECOND)));
    let (first, second) = tokio::join!(rig.ann.run("wallet"), async {
        eventually("the cause", async || bot.log().contains("banned this machine's address")).await;
        let (status, why) = bot.get("/healthz").await;
        assert!(status == 503 && why.contains("banned"), "{why}");
        rig.bob.run("wheel spin").await
    });
    assert!(first.is_err() && second.is_err());
    assert_eq!((rig.count(SPINS).await, count_of(&rig, 429)), (0, 1));

    rig.discord.set_conditions(Conditions::default());
    eventually("the end", async || bot.log().contains("the ban is over")).await;
    let calls = rig.discord.calls(Route::Any);
    let [.., banned, probe] = &calls[..] else { panic!("{calls:?}") };
    assert!(probe.route == Route::Lookup && probe.at - banned.at >= 6 * SECOND);
    done(rig.bob.run("daily")).await;
    rig.discord.take_faults();
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_ban_in_json_is_a_ban_too() {
    for code in [0, 40_333] {
        let rig = Rig::new().await;
        let bot = rig.start().await;
        rig.discord.set_conditions(out(Outage::BanAsJson(code)));
        let (first, second) = tokio::join!(rig.ann.run("wallet"), async {
            eventually("the cause", async || bot.log().contains("banned this machine's address")).await;
            rig.bob.run("wheel spin").await
        });
        assert!(first.is_err() && second.is_err());
        assert_eq!(rig.count(SPINS).await, 0);
    }
}

#[tokio::test]
async fn a_ban_at_start_is_named_and_waited_out() {
    let rig = Rig::new().await;
    rig.discord.set_conditions(out(Outage::Ban(SECOND)));
    let bot = rig.launch(&mut rig.ludus(&[]));
    eventually("the cause", async || bot.log().contains("cause=Discord has banned")).await;
    rig.discord.set_conditions(Conditions::default());
    rig.ready().await;
}

#[tokio::test]
async fn a_channel_that_the_bot_may_not_see_is_asked_once() {
    let rig = Rig::new().await;
    let mut bot = rig.start_in_text().await;
    for fan in crowd(&rig, 6) {
        let offer = done(fan.run("payday start")).await;
        done(fan.click(&offer, "computer")).await;
    }
    rig.kill(&mut bot).await;
    rig.discord.expire_tokens();
    rig.discord.set_app_permissions(USUAL & !VIEW_CHANNEL);
    let _bot = rig.start().await;
    eventually("a refusal", async || count_of(&rig, 403) > 0).await;
    rig.until_count(REDRAWS, 0).await;
    // Those that were already waiting when the first was refused have asked too.
    assert!(count_of(&rig, 403) <= 6 && rig.discord.calls(Route::Post).is_empty());
    assert_eq!(rig.count("tables WHERE redraw_pending_since IS NOT NULL").await, 0);
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_last_move_whose_reply_died_with_the_process_is_shown_after_the_restart() {
    let rig = Rig::new().await;
    let mut bot = rig.start_in_text().await;
    let board = done(rig.ann.run("candy host").with("players", "Ox 5, Fox 4")).await;
    rig.discord.set_conditions(out(Outage::Status(502)));
    let (click, ()) = tokio::join!(rig.ann.click(&board, "Finish"), async {
        rig.until_count("tables WHERE running = 0", 1).await;
        rig.kill(&mut bot).await;
    });
    assert!(click.is_err());
    rig.discord.set_conditions(Conditions::default());
    let _bot = rig.start().await;
    assert_eq!(rig.shown("game over").await.id, board.id);
}

#[tokio::test]
async fn a_callback_that_hangs_is_given_up_and_its_board_is_edited() {
    let rig = Rig::new().await;
    let _bot = rig.start_in_text().await;
    let lobby = party_lobby(&rig.ann).await;
    rig.discord.plan(Route::Callback, Trouble::Delay(600 * SECOND), 1);
    assert!(rig.bob.click(&lobby, "Join").await.is_err());
    rig.shown("In so far, 2").await;
    let edit = rig.discord.calls(Route::Edit).pop().unwrap();
    assert!(
        edit.at - rig.discord.calls(Route::Callback)[0].at < 15 * SECOND,
        "it waited for the call's own timeout"
    );
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_reply_whose_picture_is_too_slow_for_a_first_response_still_arrives() {
    let rig = Rig::new().await;
    let _bot = rig.start().await;
    done(rig.ann.run("daily")).await;
    rig.discord
        .set_conditions(Conditions { upload_time: Duration::from_millis(3_200), ..Conditions::default() });
    for _ in 0..2 {
        assert_eq!(leaderboard(&rig.ann, "coins").await.files.len(), 1);
    }
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_spin_plays_in_full_from_when_it_is_up() {
    let rig = Rig::new().await;
    let _bot = rig.start().await;
    rig.discord.set_conditions(Conditions { upload_time: SECOND, ..Conditions::default() });
    done(rig.ann.run("wheel spin")).await;
    let up = Instant::now();
    rig.shown("The wheel has stopped").await;
    let reveal = rig.discord.calls(Route::Edit).pop().unwrap();
    assert!(reveal.at - up > Duration::from_millis(4_500));
}

#[tokio::test]
async fn clicks_whose_boards_are_superseded_are_acknowledged_while_an_older_board_is_on_its_way() {
    let rig = Rig::new().await;
    let _bot = rig.start_in_text().await;
    let lobby = done(rig.ann.run("candy party")).await;
    let fans = crowd(&rig, 18);
    let before = rig.discord.calls(Route::Callback).len();
    rig.discord.plan(Route::Callback, Trouble::Delay(2 * SECOND), 1);
    tokio::join!(done(rig.bob.click(&lobby, "Join")), async {
        rig.until_count("seats", 2).await;
        join_all(fans.iter().map(|fan| fan.click(&lobby, "Join").into_future())).await
    });
    rig.shown("In so far, 20").await;
    let calls = rig.discord.calls(Route::Callback).split_off(before);
    assert!(
        calls.iter().all(|call| call.at >= calls.last().unwrap().at),
        "the slow one was not the last to end"
    );
    assert_eq!(rig.discord.history(lobby.id).len(), 3);
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_field_that_ludus_does_not_use_cannot_silence_a_member() {
    let rig = Rig::new().await;
    let bot = rig.start_as(rig.ludus(&[]).env("LUDUS_METRICS", "127.0.0.1:0")).await;
    let odd = rig.ann.run("setup show").altered(|payload| {
        payload["data"]["options"][0].as_object_mut().unwrap().remove("options");
        payload["member"]["user"]["collectibles"] = json!({ "nameplate": { "sku_id": "1" } });
        payload["member"]["joined_at"] = json!(7);
        payload["locale"] = json!(null);
    });
    assert_says(&odd.await.unwrap().message, "Time zone");

    let broken = rig.ann.run("daily").altered(|payload| payload["data"] = json!("?")).await.unwrap();
    assert!(broken.is_private() && plain(&broken.message).contains("Sorry"));
    let counted = r#"ludus_requests_total{command="unreadable",outcome="failed"} 1"#;
    eventually("a count", async || bot.get("/metrics").await.1.contains(counted)).await;
    rig.assert_sound().await;
}

#[tokio::test]
async fn an_entry_point_is_carried_over_and_commands_in_replies_are_links() {
    let rig = Rig::new().await;
    rig.discord.add_entry_point();
    let _bot = rig.start().await;
    let registered = rig.discord.registered();
    assert!(registered.iter().any(|command| command["type"] == 4));
    let id = registered.iter().find(|command| command["name"] == "payday").unwrap()["id"].as_str().unwrap();
    let link = format!("</payday start:{id}>");
    eventually("a link", async || rig.ann.run("payday board").await.unwrap().text().contains(&link)).await;
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_server_that_never_had_the_bots_user_does_not_count_as_removed() {
    let rig = Rig::new().await;
    rig.discord.install_without_bot_user(SERVER);
    let mut bot = rig.start_in_text().await;
    staked_payday(&rig.ann, &rig.bob).await;
    rig.until_count(&format!("servers WHERE had_bot_user = 1 AND server = {OTHER_SERVER}"), 1).await;
    rig.kill(&mut bot).await;
    rig.discord.remove_from_server(OTHER_SERVER);
    let _bot = rig.start().await;
    rig.until_count("servers WHERE removed_at IS NOT NULL", 1).await;
    assert_eq!(rig.count(&format!("servers WHERE removed_at IS NULL AND server = {SERVER}")).await, 1);
}

#[tokio::test]
#[ignore = "takes long"]
async fn identifies_stay_within_the_days_budget() {
    let rig = Rig::new().await;
    rig.discord.set_identifies_a_day(2);
    let bot = rig.start().await;
    rig.discord.invalidate_sessions();
    rig.ready().await;
    rig.discord.invalidate_sessions();
    eventually("a wait", async || bot.log().contains("connections are used up")).await;
    assert_eq!(rig.discord.identifies().len(), 2);
}
