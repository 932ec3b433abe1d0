//! `ludus backup` and `restore`, and the backup before a migration.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

use ludus::store::{Access, Location, MIGRATIONS, Migration, OpenError, Store};

use crate::play::{GRANTS, done, finish_payday, grant, staked_payday};
use crate::process::{BINARY, eventually, fails, succeeds};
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
    for own_file in ["ludus.db", "ludus.db-wal", "./ludus.db-shm", "ludus.db.lock", "ludus.db-journal"] {
        fails(&mut rig.ludus(&["backup", own_file, "--force"]), "another file").await;
    }
    for no_file in [".", "..", "/dev/null"] {
        fails(&mut rig.ludus(&["backup", no_file, "--force"]), "a folder or a device").await;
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
    for (backup, cause) in [("half.db", "the backup is damaged"), ("missing.db", "missing")] {
        fails(&mut rig.ludus(&["restore", backup, "--force"]), cause).await;
    }
    assert!(fs::read(rig.path("ludus.db")).unwrap() == before);
}

#[tokio::test]
async fn an_interrupted_backup_leaves_nothing_behind() {
    let rig = Rig::sqlite().await;
    rig.start().await.stop().await;
    rig.database.execute("CREATE TABLE ballast AS SELECT zeroblob(200000000)").await;
    let mut backup = rig.launch(&mut rig.ludus(&["backup", "copy.db"]));
    eventually("a partial copy", async || rig.path("copy.db.partial").exists()).await;
    backup.signal("INT").await;
    assert!(!backup.exit().await.success() && backup.log().contains("interrupted"));
    let names: Vec<_> = fs::read_dir(rig.path("")).unwrap().map(|file| file.unwrap().file_name()).collect();
    assert!(!names.iter().any(|name| name.to_string_lossy().starts_with("copy")), "{names:?}");
}

/// Root may write anywhere, so it runs the audit as somebody else.
#[tokio::test]
async fn a_restored_database_keeps_its_owner_and_is_audited_in_a_folder_that_cannot_be_written() {
    const NOBODY: u32 = 65_534;
    let rig = Rig::sqlite().await;
    rig.start().await.stop().await;
    let database = rig.path("ludus.db");
    let binary = rig.path("ludus");
    let is_root = chown(&database, Some(NOBODY), Some(NOBODY)).is_ok();
    let owner = database.metadata().unwrap().uid();
    succeeds(&mut rig.ludus(&["backup", "copy.db"])).await;
    succeeds(&mut rig.ludus(&["restore", "copy.db", "--force"])).await;
    assert_eq!(
        [&database, &rig.path("ludus.db.lock")].map(|file| file.metadata().unwrap().uid()),
        [owner; 2]
    );

    rig.start().await.stop().await;
    succeeds(rig.program("/bin/cp").arg(BINARY).arg(&binary)).await;
    fs::set_permissions(rig.path(""), Permissions::from_mode(0o555)).unwrap();
    let mut audit = rig.program(binary.to_str().unwrap());
    if is_root {
        audit.uid(NOBODY);
    }
    assert!(succeeds(audit.arg("audit")).await.contains("ok      the file is intact"));
    fs::set_permissions(rig.path(""), Permissions::from_mode(0o755)).unwrap();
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

#[tokio::test]
async fn only_its_owner_can_read_a_new_database_or_a_backup() {
    use std::os::unix::fs::PermissionsExt;
    let rig = Rig::sqlite().await;
    let _bot = rig.start_in_text().await;
    succeeds(&mut rig.ludus(&["backup", "copy.db"])).await;
    for file in ["ludus.db", "ludus.db-wal", "copy.db"] {
        assert_eq!(rig.path(file).metadata().unwrap().permissions().mode() & 0o777, 0o600, "{file}");
    }
}
