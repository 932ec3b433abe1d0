//! `.env` as people and their editors save it.

use std::fs;

use ludus::playground::TOKEN;
use tokio::process::Command;

use crate::process::{fails, succeeds};
use crate::rig::Rig;

/// `ludus` with these bytes as its `.env`, and neither token nor database in its environment.
fn reading(rig: &Rig, bytes: impl AsRef<[u8]>, arguments: &[&str]) -> Command {
    fs::write(rig.path(".env"), bytes).unwrap();
    let mut command = rig.ludus(arguments);
    command.env_remove("DISCORD_TOKEN").env_remove("DATABASE_URL");
    command
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

#[tokio::test]
async fn every_way_to_write_the_token_is_accepted() {
    let rig = Rig::sqlite().await;
    let lines = [
        "DISCORD_TOKEN=@",
        "  DISCORD_TOKEN = @  \n\n",
        "DISCORD_TOKEN=\"@\"",
        "DISCORD_TOKEN='@'",
        "export DISCORD_TOKEN=@",
        "discord_token=@",
        "DISCORD_TOKEN=Bot @",
        "DISCORD_TOKEN=\"Bot @\" # from the portal",
        "# Ludus\nDISCORD_TOKEN=@ # it's mine",
        "DISCORD_TOKEN=old\nDISCORD_TOKEN=@\nDISCORD_TOKEN=",
        &include_str!("../../.env.example").replace("\nDISCORD_TOKEN=", "\nDISCORD_TOKEN=@"),
    ];
    for line in lines {
        let report = succeeds(&mut reading(&rig, line.replace('@', TOKEN), &["doctor"])).await;
        assert!(report.contains("Discord accepts it"), "{line}");
    }
}

#[tokio::test]
async fn every_encoding_and_line_end_is_read() {
    let rig = Rig::sqlite().await;
    let text = format!("DISCORD_TOKEN={TOKEN}\r\nDATABASE_URL=sqlite://Zoë's $5 games.db\r\n");
    let marked = format!("\u{feff}{text}");
    let files = [
        text.clone().into_bytes(),
        text.replace('\n', "").into_bytes(),
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ];
    for file in files {
        let report = succeeds(&mut reading(&rig, file, &["doctor"])).await;
        assert!(report.contains("/Zoë's $5 games.db will be set up"), "{report}");
    }
}

#[tokio::test]
async fn a_line_that_cannot_be_read_is_named_by_number_without_its_value() {
    let rig = Rig::sqlite().await;
    for line in ["hunter2", "DISCORD_TOKEN: hunter2", "DISCORD_TOKEN=\"hunter2", "DISCORD TOKEN=hunter2"] {
        let complaint = fails(&mut reading(&rig, format!("# Ludus\r\n\r\n{line}\r\n"), &[]), "line 3 ").await;
        assert!(!complaint.contains("hunter2"), "{complaint}");
    }
}

#[tokio::test]
async fn a_line_in_another_encoding_is_refused_by_number() {
    let rig = Rig::sqlite().await;
    let appended = utf16("DISCORD_TOKEN=hunter2\r\n", u16::to_le_bytes);
    for second_line in [&b"DATABASE_URL=Zo\xeb.db\n"[..], &appended] {
        let file = [b"# Zo\xeb's bot\r\n", second_line].concat();
        let complaint = fails(&mut reading(&rig, file, &[]), "line 2 ").await;
        assert!(complaint.contains("save it as UTF-8") && !complaint.contains("hunter2"), "{complaint}");
    }
}

#[tokio::test]
async fn the_environment_wins_over_the_file() {
    let rig = Rig::sqlite().await;
    let mut bot = reading(&rig, "DISCORD_TOKEN=stale\nDATABASE_URL=sqlite://hall.db", &[]);
    let _bot = rig.start_as(bot.env("DISCORD_TOKEN", TOKEN)).await;
    assert!(rig.path("hall.db").exists());
}
