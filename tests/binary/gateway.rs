//! The gateway drops, stalls, is down, or turns the bot away.

use std::time::{Duration, Instant};

use ludus::playground::{Route, StandIn, Trouble};
use serde_json::json;

use crate::play::{GRANTS, done, grant, told};
use crate::process::eventually;
use crate::rig::{Rig, SERVER};

/// Discord allows one identify this often.
pub const IDENTIFY_GAP: Duration = Duration::from_secs(5);

#[tokio::test]
async fn a_lost_connection_is_resumed_and_what_was_missed_is_answered() {
    let losses: [fn(&StandIn); 3] =
        [StandIn::drop_gateway, StandIn::request_reconnect, |discord| discord.close_gateway(4_000)];
    for lose in losses {
        let rig = Rig::new().await;
        let _bot = rig.start().await;
        done(grant(&rig.ann)).await;
        lose(&rig.discord);
        done(grant(&rig.ann)).await;

        assert_eq!((rig.discord.identifies().len(), rig.discord.resumes()), (1, 1));
        assert_eq!(rig.count(GRANTS).await, 2);
        rig.assert_sound().await;
    }
}

#[tokio::test]
async fn the_bot_keeps_trying_while_discord_is_down_at_its_start() {
    let rig = Rig::new().await;
    rig.discord.plan(Route::Lookup, Trouble::DropBefore, 2);
    rig.discord.plan(Route::Lookup, Trouble::Status(503), 1);
    rig.discord.plan(Route::Commands, Trouble::RateLimit(Duration::from_secs(1)), 1);
    rig.discord.set_gateway_up(false);
    let bot = rig.launch(&mut rig.ludus(&[]));
    eventually("two tries", async || bot.log().matches("lost the gateway").count() >= 2).await;

    rig.discord.set_gateway_up(true);
    rig.ready().await;
    done(grant(&rig.ann)).await;
    rig.assert_sound().await;
}

#[tokio::test]
async fn the_bot_can_be_stopped_while_discord_is_down() {
    let rig = Rig::new().await;
    rig.discord.plan(Route::Any, Trouble::Status(503), usize::MAX);
    let mut bot = rig.launch(&mut rig.ludus(&[]));
    bot.logged("trying again").await;
    bot.stop().await;
    assert!(rig.discord.identifies().is_empty());
}

#[tokio::test]
#[ignore = "takes long"]
async fn an_invalid_session_is_replaced_once_discord_allows() {
    let rig = Rig::new().await;
    let began = Instant::now();
    let _bot = rig.start().await;
    rig.discord.invalidate_sessions();
    rig.ready().await;

    done(grant(&rig.ann)).await;
    assert_eq!(rig.discord.resumes(), 0);
    assert!(rig.discord.identifies()[1].at - began >= IDENTIFY_GAP);
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_connection_that_stops_answering_heartbeats_is_resumed() {
    let rig = Rig::new().await;
    rig.discord.set_heartbeat_interval(Duration::from_millis(300));
    let bot = rig.start().await;
    done(grant(&rig.ann)).await;
    rig.discord.set_heartbeat_interval(Duration::from_secs(600));
    rig.discord.acknowledge_heartbeats(false);
    bot.logged("stopped answering heartbeats").await;

    rig.discord.acknowledge_heartbeats(true);
    eventually("a resume", async || rig.discord.resumes() > 0).await;
    done(grant(&rig.ann)).await;
    assert_eq!(rig.discord.identifies().len(), 1);
    rig.assert_sound().await;
}

#[tokio::test]
async fn each_final_close_code_ends_the_bot_with_its_cause() {
    let rig = Rig::new().await;
    let causes = [
        (4_004, "DISCORD_TOKEN"),
        (4_010, "shard is invalid"),
        (4_011, "more shards"),
        (4_012, "API version"),
        (4_013, "intents"),
        (4_014, "intents"),
    ];
    for (code, cause) in causes {
        let mut bot = rig.start().await;
        rig.discord.close_gateway(code);
        assert_eq!(bot.exit().await.code(), Some(78));
        let log = bot.log();
        let last = log.lines().last().unwrap();
        assert!(
            last.starts_with("ludus: ") && last.contains(&code.to_string()) && last.contains(cause),
            "{log}"
        );
    }
    assert_eq!((rig.discord.identifies().len(), rig.discord.resumes()), (causes.len(), 0));
}

#[tokio::test]
async fn events_that_cannot_be_read_are_skipped_and_never_quoted() {
    let rig = Rig::new().await;
    let bot = rig.start().await;
    rig.discord.dispatch(SERVER, "INTERACTION_CREATE", &json!({ "type": "interaction-1" }));
    rig.discord.dispatch(SERVER, "GUILD_DELETE", &json!(null));
    rig.discord.dispatch(SERVER, "NOT_YET_INVENTED", &json!({}));

    done(grant(&rig.ann)).await;
    assert_eq!(bot.log().matches("could not be read").count(), 2);
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn the_bot_runs_as_many_shards_as_discord_recommends() {
    let rig = Rig::new().await;
    let began = Instant::now();
    rig.discord.recommend_shards(4, 2);
    let _bot = rig.start().await;
    done(grant(&rig.ann)).await;
    done(grant(&rig.zoe)).await;

    let identifies = rig.discord.identifies();
    assert!(identifies.len() == 4 && identifies.iter().all(|identify| identify.shards == 4));
    for bucket in 0..2 {
        let last = identifies.iter().rfind(|identify| identify.shard % 2 == bucket).unwrap();
        assert!(last.at - began >= IDENTIFY_GAP);
    }
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn what_a_resume_replays_too_late_is_not_applied() {
    for has_seen_one in [false, true] {
        let rig = Rig::new().await;
        let bot = rig.start().await;
        if has_seen_one {
            told(rig.ann.run("help"), "Welcome").await;
        }
        rig.discord.set_gateway_up(false);
        // It returns once Discord's 3 s are over.
        assert!(grant(&rig.ann).await.is_err());
        assert!(rig.ann.run("help").await.is_err());
        rig.discord.set_gateway_up(true);

        eventually("the replay", async || bot.log().matches("too old to answer").count() == 2).await;
        done(grant(&rig.ann)).await;
        assert_eq!((rig.count(GRANTS).await, rig.discord.resumes()), (1, 1));
    }
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_session_is_resumed_at_the_usual_address_when_its_own_is_dead() {
    let rig = Rig::new().await;
    let bot = rig.start().await;
    done(grant(&rig.ann)).await;
    rig.discord.break_resume_address();
    rig.discord.drop_gateway();

    eventually("a resume", async || rig.discord.resumes() == 1).await;
    assert_eq!((bot.log().matches("lost the gateway").count(), rig.discord.identifies().len()), (3, 1));
    done(grant(&rig.ann)).await;
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_frame_of_over_16_mib_is_read() {
    let rig = Rig::new().await;
    let bot = rig.start().await;
    rig.discord.dispatch(SERVER, "GUILD_CREATE", &json!({ "id": "77", "description": "x".repeat(17 << 20) }));
    rig.until_count("servers WHERE server = 77", 1).await;
    assert!(!bot.log().contains("lost the gateway"));
}
