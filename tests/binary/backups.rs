//! `ludus backup` and `restore`, and the backup before a migration.

use std::fs;

use ludus::store::{Access, Location, MIGRATIONS, Migration, OpenError, Store};

use crate::play::{GRANTS, done, finish_payday, grant, staked_payday};
use crate::process::{fails, succeeds};
use crate::rig::Rig;

#[tokio::test]
async fn a_backup_taken_while_the_bot_runs_is_restored_and_played_on() {
    let rig = Rig::sqlite().await;
    let mut bot = rig.start_in_text().await;
    staked_payday(&rig.ann, &rig.bob).await;
    done(grant(&rig.ann)).await;
    succeeds(&mut rig.ludus(&["backup", "monday.db"])).await;
    done(grant(&rig.ann)).await;
    fails(&mut rig.ludus(&["restore", "monday.db", "--force"]), "another Ludus process").await;

    // The kill leaves a write-ahead log, which must not be applied to the restored file.
    rig.kill(&mut bot).await;
    fails(&mut rig.ludus(&["restore", "monday.db"]), "--force").await;
    let told = succeeds(&mut rig.ludus(&["restore", "monday.db", "--force"])).await;
    assert!(told.contains("ludus.db.replaced"), "{told}");
    let mut bot = rig.start().await;
    assert_eq!(rig.count(GRANTS).await, 1);
    finish_payday(&rig, [&rig.ann, &rig.bob]).await;
    rig.assert_sound().await;

    rig.kill(&mut bot).await;
    succeeds(&mut rig.ludus(&["restore", "ludus.db.replaced", "--force"])).await;
    assert_eq!(rig.count(GRANTS).await, 2);
}

#[tokio::test]
async fn a_backup_overwrites_nothing_unasked() {
    let rig = Rig::sqlite().await;
    fails(&mut rig.ludus(&["backup", "copy.db"]), "does not exist yet").await;
    let _bot = rig.start().await;
    fs::write(rig.path("copy.db"), "precious").unwrap();
    fails(&mut rig.ludus(&["backup", "copy.db"]), "--force").await;
    assert_eq!(fs::read(rig.path("copy.db")).unwrap(), b"precious");
    for own_file in ["ludus.db", "ludus.db-wal", "./ludus.db-shm"] {
        fails(&mut rig.ludus(&["backup", own_file, "--force"]), "another file").await;
    }
    fails(&mut rig.ludus(&["backup", "nowhere/copy.db"]), "nowhere/copy.db").await;

    succeeds(&mut rig.ludus(&["backup", "copy.db", "--force"])).await;
    succeeds(rig.ludus(&["restore", "copy.db"]).env("DATABASE_URL", "sqlite://fresh.db")).await;
    succeeds(rig.ludus(&["audit"]).env("DATABASE_URL", "sqlite://fresh.db")).await;
}

#[tokio::test]
async fn a_bad_backup_replaces_nothing() {
    let rig = Rig::sqlite().await;
    rig.start().await.stop().await;
    let before = fs::read(rig.path("ludus.db")).unwrap();
    fs::write(rig.path("half.db"), &before[..before.len() / 2]).unwrap();
    for (backup, cause) in [("half.db", "damaged"), ("missing.db", "missing")] {
        fails(&mut rig.ludus(&["restore", backup, "--force"]), cause).await;
    }
    assert!(fs::read(rig.path("ludus.db")).unwrap() == before);
}

async fn upgrade(rig: &Rig, sql: &'static str) -> Result<(), OpenError> {
    let location: Location = rig.database.url.parse().unwrap();
    let migrations = [MIGRATIONS, &[Migration { name: "next", sqlite: sql, postgres: sql }]].concat();
    Store::open_with(&location, Access::Own, &migrations).await?.close().await;
    Ok(())
}

#[tokio::test]
async fn a_migration_is_preceded_by_a_backup_that_the_older_release_plays_on() {
    let rig = Rig::sqlite().await;
    let mut bot = rig.start_in_text().await;
    staked_payday(&rig.ann, &rig.bob).await;
    rig.kill(&mut bot).await;
    upgrade(&rig, "ALTER TABLE members ADD COLUMN motto TEXT").await.unwrap();
    fails(&mut rig.ludus(&[]), "newer release").await;

    succeeds(&mut rig.ludus(&["restore", &format!("ludus.db.schema-{}", MIGRATIONS.len()), "--force"])).await;
    let _bot = rig.start().await;
    finish_payday(&rig, [&rig.ann, &rig.bob]).await;
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_migration_that_fails_changes_nothing() {
    let rig = Rig::new().await;
    let mut bot = rig.start().await;
    done(grant(&rig.ann)).await;
    rig.kill(&mut bot).await;
    let failed = upgrade(&rig, "DELETE FROM ledger; DROP TABLE no_such_table").await;
    assert!(matches!(failed, Err(OpenError::Migration(_))));

    assert_eq!(rig.count(GRANTS).await, 1);
    rig.assert_sound().await;
}
