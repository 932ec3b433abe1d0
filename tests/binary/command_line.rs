//! What an operator types, and what it tells them.

use std::fs;

use ludus::playground::{APPLICATION, Route, TOKEN, Trouble};
use serde_json::Value;

use crate::play::{done, finish_payday, grant, staked_payday};
use crate::process::{eventually, fails, fetch, succeeds};
use crate::rig::{Rig, SERVER};

#[tokio::test]
async fn help_and_version() {
    let rig = Rig::sqlite().await;
    let help = succeeds(&mut rig.ludus(&["--help"])).await;
    for word in ["playground", "doctor", "audit", "backup", "restore", "move", "verify", "DISCORD_TOKEN"] {
        assert!(help.contains(word), "{help}");
    }
    let version = succeeds(&mut rig.ludus(&["--version"])).await;
    assert_eq!(version.trim(), concat!("ludus ", env!("CARGO_PKG_VERSION")));
}

#[tokio::test]
async fn a_missing_token_points_to_the_playground_and_creates_nothing() {
    let rig = Rig::sqlite().await;
    fails(rig.ludus(&[]).env_remove("DISCORD_TOKEN"), "ludus playground").await;
    assert_eq!(fs::read_dir(rig.path("")).unwrap().count(), 0);
}

#[tokio::test]
async fn each_bad_setting_is_one_line_that_names_it_and_no_secret() {
    let rig = Rig::sqlite().await;
    let taken = rig.discord.url();
    let cases = [
        ("DISCORD_TOKEN", "hunter2", "rejected DISCORD_TOKEN"),
        ("DISCORD_TOKEN", "hunter2 hunter2", "DISCORD_TOKEN"),
        ("DATABASE_URL", "sqlite://nowhere/ludus.db", "its folder does not exist"),
        ("DATABASE_URL", "sqlite://.", "it is a folder"),
        ("DATABASE_URL", "mysql://ann:hunter2@127.0.0.1/ludus", "sqlite:// or postgres://"),
        ("DATABASE_URL", "postgres://ann:hunter2@127.0.0.1:port/ludus", "should look like"),
        ("DATABASE_URL", "host=127.0.0.1 user=ann password=hunter2", "sqlite:// or postgres://"),
        ("DATABASE_URL", "jdbc:postgresql://127.0.0.1/ludus?password=hunter2", "sqlite:// or postgres://"),
        ("LUDUS_SHARDS", "2/2", "LUDUS_SHARDS"),
        ("LUDUS_METRICS", &taken, "LUDUS_METRICS"),
        ("LUDUS_LOG", "loud", "LUDUS_LOG"),
    ];
    for (name, value, cause) in cases {
        let complaint = fails(rig.ludus(&[]).env(name, value), cause).await;
        assert!(!complaint.contains("hunter2"), "{complaint}");
    }
}

#[tokio::test]
async fn the_doctor_notices_a_misspelt_setting() {
    let rig = Rig::sqlite().await;
    fs::write(rig.path(".env"), "LUDUS_METRCIS=9100").unwrap();
    let report = fails(&mut rig.ludus(&["doctor"]), "1 of 5").await;
    assert!(report.contains("LUDUS_METRCIS is not a setting; did you mean LUDUS_METRICS?"), "{report}");
}

#[tokio::test]
async fn a_command_in_the_wrong_folder_names_the_databases_whole_path() {
    let rig = Rig::sqlite().await;
    let path = rig.path("ludus.db").display().to_string();
    let complaint = fails(rig.ludus(&["audit"]).env_remove("DATABASE_URL"), "in the bot's folder").await;
    assert!(complaint.contains(&path), "{complaint}");

    fs::write(rig.path("bank.csv"), "810000000000000001,5").unwrap();
    let told = succeeds(rig.ludus(&["import", "bank.csv", "--server", "7"]).env_remove("DATABASE_URL")).await;
    assert!(told.contains(&path) && told.contains("does not know server 7"), "{told}");
}

#[tokio::test]
async fn each_way_to_name_a_file_finds_it() {
    let rig = Rig::sqlite().await;
    rig.start().await.stop().await;
    let path = rig.path("ludus.db").display().to_string();
    for url in
        ["ludus.db", "sqlite:ludus.db", "sqlite://ludus.db?mode=rwc", &path, &format!("sqlite:///{path}")]
    {
        succeeds(rig.ludus(&["audit"]).env("DATABASE_URL", url)).await;
    }
}

#[tokio::test]
async fn the_log_has_the_invite_link_and_each_requests_command_server_and_duration() {
    let rig = Rig::new().await;
    let bot = rig.start().await;
    let link = bot.logged("link=").await;
    assert!(link.contains(&format!("/oauth2/authorize?client_id={APPLICATION}&scope=bot")), "{link}");
    assert!(succeeds(&mut rig.ludus(&["doctor"])).await.contains(&link));

    done(rig.ann.run("daily")).await;
    bot.logged(&format!(r#"command="/daily" server={SERVER} outcome="done" ms="#)).await;
    rig.assert_sound().await;
}

#[tokio::test]
async fn doctor_changes_nothing_and_names_every_problem() {
    let rig = Rig::sqlite().await;
    let doctor = || rig.ludus(&["doctor"]);
    assert!(succeeds(&mut doctor()).await.contains("will be set up when the bot first starts"));
    assert_eq!(fs::read_dir(rig.path("")).unwrap().count(), 0);

    let settings =
        [("LUDUS_SHARDS", "all"), ("DATABASE_URL", "nowhere/ludus.db"), ("DISCORD_TOKEN", "hunter2")];
    let report = fails(doctor().envs(settings), "3 of 3").await;
    for advice in ["0-3/8", "does not exist", "Reset Token"] {
        assert!(report.contains(advice) && !report.contains("hunter2"), "{report}");
    }

    rig.discord.plan(Route::Lookup, Trouble::DropBefore, 1);
    let report = fails(&mut doctor(), "1 of 3").await;
    assert!(report.contains("check the network") && !report.contains(TOKEN), "{report}");
}

#[tokio::test]
async fn the_audit_and_doctor_notice_a_tampered_balance() {
    let rig = Rig::new().await;
    fails(&mut rig.ludus(&["audit"]), "does not exist yet").await;
    let _bot = rig.start().await;
    done(grant(&rig.ann)).await;
    assert!(succeeds(&mut rig.ludus(&["doctor"])).await.contains("passes the audit"));

    rig.database.execute("UPDATE members SET coins = coins + 1").await;
    assert!(fails(&mut rig.ludus(&["audit"]), "the audit failed").await.contains("BROKEN"));
    assert!(fails(&mut rig.ludus(&["doctor"]), "1 of 5").await.contains("ludus audit"));
}

#[tokio::test]
async fn the_file_from_verify_holds_offline_until_it_is_changed() {
    let rig = Rig::new().await;
    let _bot = rig.start_in_text().await;
    staked_payday(&rig.ann, &rig.bob).await;
    finish_payday(&rig, [&rig.ann, &rig.bob]).await;
    let replay = done(rig.cy.run("verify").with("game", "1")).await;
    let bytes = rig.discord.download(&replay.files[0]).unwrap();
    let verify = |bytes: &[u8]| {
        fs::write(rig.path("proof.json"), bytes).unwrap();
        rig.ludus(&["verify", "proof.json"])
    };
    assert!(succeeds(&mut verify(&bytes)).await.contains("Verified: game 1"));

    let changes: [fn(&mut Value); 4] = [
        |proof| proof["draws"][0]["value"] = (proof["draws"][0]["value"].as_u64().unwrap() ^ 1).into(),
        |proof| drop(proof["draws"].as_array_mut().unwrap().pop()),
        |proof| proof["secret"] = "00".repeat(32).into(),
        |proof| proof["game"] = 2.into(),
    ];
    for change in changes {
        let mut proof: Value = serde_json::from_slice(&bytes).unwrap();
        change(&mut proof);
        fails(&mut verify(proof.to_string().as_bytes()), "proof.json fails").await;
    }
    fails(&mut verify(&bytes[..bytes.len() / 2]), "not a proof file").await;
    fails(&mut rig.ludus(&["verify", "missing.json"]), "can't read missing.json").await;
}

#[tokio::test]
async fn health_follows_the_gateway_and_metrics_count_requests() {
    let rig = Rig::new().await;
    rig.discord.set_gateway_up(false);
    let bot = rig.launch(rig.ludus(&[]).env("LUDUS_METRICS", "127.0.0.1:0"));
    let get = async |path: &str| bot.get(path).await;
    assert_eq!(get("/healthz").await, (503, "not connected to Discord\n".into()));

    rig.discord.set_gateway_up(true);
    rig.ready().await;
    done(rig.ann.run("daily")).await;
    rig.ann.run("daily").await.unwrap();
    assert_eq!(get("/healthz").await, (200, "ok\n".into()));
    eventually("two requests", async || get("/metrics").await.1.contains("ludus_request_seconds_count 2"))
        .await;
    let (_, metrics) = get("/metrics").await;
    for outcome in ["done", "refused"] {
        let line = format!(r#"ludus_requests_total{{command="/daily",outcome="{outcome}"}} 1"#);
        assert!(metrics.contains(&line), "{metrics}");
    }

    rig.discord.set_gateway_up(false);
    eventually("ill health", async || get("/healthz").await.0 == 503).await;
}

#[tokio::test]
async fn the_playground_prints_the_address_of_its_page_and_keeps_to_its_own_database() {
    let rig = Rig::sqlite().await;
    let mut playground = rig.launch(rig.ludus(&["playground", "--port", "0"]).env_remove("DISCORD_TOKEN"));
    let address = playground.logged("open at ").await;
    assert!(address.starts_with("http://127.0.0.1:"), "{address}");
    let (status, page) = fetch(&address).await;
    assert!(status == 200 && page.contains("<html"), "{page}");

    playground.signal("INT").await;
    assert!(playground.exit().await.success());
    assert!(rig.path("ludus-playground.db").exists() && !rig.path("ludus.db").exists());
    assert!(rig.discord.calls(Route::Any).is_empty());
}

#[tokio::test]
async fn no_mistyped_url_is_echoed() {
    let rig = Rig::sqlite().await;
    for url in [
        "postgres//ludus:SECRET@host/db",
        "postgres:/ludus:SECRET@host/db",
        "postgres:///ludus:SECRET@host/db",
        "postgres://ludus:1/SECRET@host/db",
        "sqlite://ludus:SECRET@host/db",
        "ludus:SECRET@host/db",
    ] {
        for arguments in [&[][..], &["audit"], &["move", url]] {
            assert!(
                !fails(rig.ludus(arguments).env("DATABASE_URL", url), "should look like")
                    .await
                    .contains("SECRET")
            );
        }
    }
}

#[tokio::test]
async fn doctor_tries_the_gateway_and_names_a_proxy_as_the_likely_cause() {
    let rig = Rig::sqlite().await;
    rig.discord.set_gateway_up(false);
    assert!(fails(&mut rig.ludus(&["doctor"]), "1 of 5").await.contains("firewall"));
    let report = fails(rig.ludus(&["doctor"]).env("HTTPS_PROXY", rig.discord.url()), "1 of 5").await;
    assert!(report.contains("HTTPS_PROXY is set, and is the likely cause"), "{report}");
}

#[tokio::test]
async fn doctor_notices_install_settings_that_leave_the_bot_out() {
    let rig = Rig::sqlite().await;
    rig.discord.install_without_bot_user(1);
    assert!(fails(&mut rig.ludus(&["doctor"]), "1 of 5").await.contains("add the scope `bot`"));
}
