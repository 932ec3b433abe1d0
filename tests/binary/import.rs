//! `ludus import`, beside a running bot and through a kill.

use ludus::playground::{Channel, Member};
use sqlx::{Connection, SqliteConnection};

use crate::process::{BINARY, eventually};
use crate::rig::{CHANNEL, Rig, SERVER};

const FIRST_ID: u64 = 810_000_000_000_000_000;

/// Its exit status, and all that it printed.
async fn import(rig: &Rig, arguments: &[&str]) -> (bool, String) {
    let output =
        rig.ludus(&["import", "--server", &SERVER.to_string()]).args(arguments).output().await.unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[tokio::test]
async fn nadekos_database_is_imported_while_the_bot_runs_and_is_left_as_it_was() {
    let rig = Rig::new().await;
    let path = rig.path("NadekoBot.db");
    let mut nadeko =
        SqliteConnection::connect(&format!("sqlite://{}?mode=rwc", path.display())).await.unwrap();
    let rows = "PRAGMA journal_mode = WAL; CREATE TABLE DiscordUser (UserId INTEGER, CurrencyAmount INTEGER);
                CREATE TABLE BankUsers (UserId INTEGER, Balance INTEGER);
                INSERT INTO DiscordUser VALUES (2, 40), (810000000000000001, 6), (3, 0); INSERT INTO BankUsers VALUES (2, 300)";
    sqlx::raw_sql(rows).execute(&mut nadeko).await.unwrap();
    nadeko.close().await.unwrap();
    let before = std::fs::read(&path).unwrap();

    let (is_done, told) = import(&rig, &["NadekoBot.db", "--dry-run", "--rate", "0.5"]).await;
    assert!(is_done && told.contains("Nadeko") && told.contains("Members: 2. Coins in all: 173."), "{told}");
    assert!(!rig.path("ludus.db").exists());

    let _bot = rig.start_in_text().await;
    rig.bob.run("wallet").await.unwrap();
    assert!(import(&rig, &["NadekoBot.db"]).await.0);
    assert!(import(&rig, &["NadekoBot.db"]).await.1.contains("imported before"));
    let stranger = rig.discord.actor(&Member::new(FIRST_ID + 1, "New"), &Channel::new(SERVER, CHANNEL));
    for (member, coins) in [(&rig.bob, "1,340"), (&stranger.speaking("de"), "1.006")] {
        let wallet = member.run("wallet").await.unwrap().message.text();
        assert!(wallet.contains(coins), "{wallet}");
    }
    assert!(rig.ann.run("mod log").await.unwrap().message.text().contains("ludus import"));
    assert_eq!(std::fs::read(&path).unwrap(), before);
    assert!(!rig.path("NadekoBot.db-wal").exists());
    rig.assert_sound().await;
}

#[tokio::test]
async fn nadekos_own_account_is_left_out() {
    let rig = Rig::sqlite().await;
    let cases = [
        ("(7, 'NadekoBot', 0, 900), (8, 'Ann', 0, 5)", "own account: 1 (7)"),
        ("(7, 'Banker', 0, 900), (8, 'Ann', 40, 5)", "own account: 1 (7)"),
        ("(8, 'Ann', 0, 5), (116275390695079945, 'Banker', 0, 900)", "own account: 1 (116275390695079945)"),
        ("(8, 'Ann', 40, 2), (9, 'Nadeko fan', 0, 3)", "Members: 2."),
    ];
    for (number, (users, expected)) in cases.into_iter().enumerate() {
        let file = format!("{number}.db");
        let url = format!("sqlite://{}?mode=rwc", rig.path(&file).display());
        let mut nadeko = SqliteConnection::connect(&url).await.unwrap();
        let rows = format!(
            "CREATE TABLE DiscordUser (UserId INTEGER, Username TEXT, TotalXp INTEGER, CurrencyAmount INTEGER);
             INSERT INTO DiscordUser VALUES {users}"
        );
        sqlx::raw_sql(sqlx::AssertSqlSafe(rows)).execute(&mut nadeko).await.unwrap();
        nadeko.close().await.unwrap();
        let (_, told) = import(&rig, &[&file, "--dry-run"]).await;
        assert!(told.contains(expected) && told.contains("Coins in all: 5."), "{told}");
    }
}

#[tokio::test]
async fn the_command_finishes_a_reset_first_and_pays_the_rise_or_adds() {
    let rig = Rig::new().await;
    let mut bot = rig.start_in_text().await;
    let member = rig.discord.actor(&Member::new(FIRST_ID + 1, "New"), &Channel::new(SERVER, CHANNEL));
    member.run("daily").await.unwrap();
    bot.stop().await;
    let unfinished_reset = r#"'reset-members', 0, 0, 0, '{"ResetMembers":{"first":1,"last":9}}'"#;
    let columns = "server, name, due, serial, attempts, job";
    rig.database
        .execute(&format!(
            "INSERT INTO jobs ({columns}) VALUES ({SERVER}, {unfinished_reset});
             UPDATE servers SET is_resetting = 1 WHERE server = {SERVER}"
        ))
        .await;

    std::fs::write(rig.path("bank.csv"), format!("id,old,new,other\n{},100,130,5", FIRST_ID + 1)).unwrap();
    for (options, coins) in [
        (&["--column", "old"][..], 1_100),
        (&["--column", "new"], 1_130),
        (&["--column", "other", "--add"], 1_135),
    ] {
        let (is_done, told) = import(&rig, &[&["bank.csv"], options].concat()).await;
        assert!(is_done, "{told}");
        assert_eq!(rig.coins(&member).await, coins);
    }
    rig.assert_sound().await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_largest_uploads_are_answered_under_a_memory_cap() {
    let rig = Rig::sqlite().await;
    let capped = format!("ulimit -d {} && exec \"$0\"", 150 * 1024);
    let _bot = rig.start_as(rig.program("/bin/sh").args(["-c", &capped, BINARY])).await;
    for (command, start, repeated, megabytes, refusal) in [
        ("setup import", "", "1\n", 10, "no column of user ids"),
        ("setup import", "[", r#"{"a":0},"#, 10, "Save that as a CSV file"),
        ("setup import", "", ",", 10, "more than 1,000 columns"),
        ("setup import", "\"", "x", 10, "more than 64 KB"),
        ("story import", "", "1\n", 1, "more than 50,000 lines"),
    ] {
        let file = [start, &repeated.repeat(((megabytes << 20) - start.len()) / repeated.len())].concat();
        rig.ann.run(command).with_file("file", "large.txt", file).await.unwrap();
        rig.shown(refusal).await;
    }
    rig.assert_sound().await;
}

#[tokio::test]
async fn an_import_that_is_killed_is_finished_by_the_same_command() {
    let rig = Rig::new().await;
    rig.start().await.stop().await;
    let rows: String = (1..=30_000).map(|number| format!("{};7\n", FIRST_ID + number)).collect();
    std::fs::write(rig.path("bank.csv"), rows).unwrap();
    let mut first = rig.launch(&mut rig.ludus(&["import", "bank.csv", "--server", &SERVER.to_string()]));
    let waiting = async || rig.database.number("SELECT COUNT(*) FROM waiting_coins").await;
    eventually("the first batch", async || waiting().await > 0).await;
    first.kill().await;
    assert!(waiting().await < 30_000);

    let (is_done, told) = import(&rig, &["bank.csv"]).await;
    assert!(is_done && told.contains("was interrupted"), "{told}");
    assert_eq!(waiting().await, 30_000);
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_file_that_cannot_be_read_is_refused_with_its_cause_and_makes_no_database() {
    let rig = Rig::sqlite().await;
    std::fs::write(rig.path("rounded.csv"), "id,coins\n1.2E+18,5\n").unwrap();
    std::fs::write(rig.path("other.db"), b"SQLite format 3\0 and no more").unwrap();
    for (arguments, cause) in [
        (&["absent.csv"][..], "can't read absent.csv"),
        (&["rounded.csv"], "row 2: a spreadsheet has rounded"),
        (&["other.db"], "not Nadeko's database"),
        (&["rounded.csv", "--rate", "half"], "as a rate"),
    ] {
        let (is_done, told) = import(&rig, arguments).await;
        assert!(!is_done && told.contains(cause), "{told}");
    }
    assert!(!rig.path("ludus.db").exists());
}
