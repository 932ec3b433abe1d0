//! A database that can't be trusted is refused in one line, and left as it is.

use std::fs;

use crate::play::{done, grant};
use crate::process::fails;
use crate::rig::Rig;

const FROM_THE_FUTURE: &str = "UPDATE _sqlx_migrations SET version = version + 1000";

async fn used(rig: Rig) -> Rig {
    let mut bot = rig.start().await;
    done(grant(&rig.ann)).await;
    bot.stop().await;
    rig
}

async fn assert_refused_and_untouched(rig: &Rig, cause: &str) {
    let before = fs::read(rig.path("ludus.db")).ok();
    fails(&mut rig.ludus(&[]), cause).await;
    fails(&mut rig.ludus(&["audit"]), cause).await;
    assert!(fails(&mut rig.ludus(&["doctor"]), "1 of 5").await.contains(cause));
    assert!(fs::read(rig.path("ludus.db")).ok() == before);
}

#[tokio::test]
async fn a_damaged_file() {
    let rig = used(Rig::sqlite().await).await;
    let whole = fs::read(rig.path("ludus.db")).unwrap();
    let overwritten = |from: usize, length: usize| {
        let mut bytes = whole.clone();
        bytes[from..from + length].fill(0xA5);
        bytes
    };
    let cut_short = whole[..whole.len() / 2].to_vec();
    for damaged in [overwritten(0, 16), overwritten(5 * 4_096, 4_096), cut_short, b"notes".into()] {
        fs::write(rig.path("ludus.db"), damaged).unwrap();
        assert_refused_and_untouched(&rig, "damaged").await;
    }
}

#[tokio::test]
async fn another_programs_database() {
    let rig = Rig::new().await;
    fs::write(rig.path("ludus.db"), "").unwrap();
    rig.database.execute("CREATE TABLE recipes (name TEXT)").await;
    assert_refused_and_untouched(&rig, "another program's tables").await;
}

#[tokio::test]
async fn a_database_from_a_newer_release() {
    let rig = used(Rig::new().await).await;
    rig.database.execute(FROM_THE_FUTURE).await;
    assert_refused_and_untouched(&rig, "newer release").await;
}

#[tokio::test]
async fn a_file_that_another_process_is_using() {
    let rig = Rig::sqlite().await;
    let _first = rig.start().await;
    std::os::unix::fs::symlink("ludus.db", rig.path("link.db")).unwrap();
    for url in [&rig.database.url, "sqlite://ludus.db", "sqlite://link.db"] {
        fails(rig.ludus(&[]).env("DATABASE_URL", url), "another Ludus process").await;
    }
    done(grant(&rig.ann)).await;
    assert_eq!(rig.discord.identifies().len(), 1);
}
