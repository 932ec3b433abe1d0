//! Avatars, fetched from the stand-in's file host.

use std::time::Duration;

use ludus::playground::{Actor, AvatarFile, Channel, Member};
use tiny_skia::{Color, Pixmap};

use crate::play::{done, told};
use crate::process::eventually;
use crate::rig::{CHANNEL, Rig, SERVER};

const TEAL: [u8; 3] = [0x18, 0xa8, 0x90];

fn teal_png(side: u32) -> Vec<u8> {
    let mut pixmap = Pixmap::new(side, side).unwrap();
    pixmap.fill(Color::from_rgba8(TEAL[0], TEAL[1], TEAL[2], u8::MAX));
    pixmap.encode_png().unwrap()
}

async fn member_with(rig: &Rig, id: u64, file: Option<Vec<u8>>, delay: Duration) -> Actor {
    let member = Member::new(id, "Dee").with_avatar();
    rig.discord.set_avatar_file(&member, AvatarFile { bytes: file.map(Into::into), delay });
    let actor = rig.discord.actor(&member, &Channel::new(SERVER, CHANNEL));
    done(actor.run("daily")).await;
    actor
}

/// Whether the picture that answers a command has the teal avatar. It fails if there is no picture.
async fn shows_avatar(rig: &Rig, actor: &Actor, command: &str) -> bool {
    let file = rig.discord.download(&done(actor.run(command)).await.files[0]).unwrap();
    let picture = Pixmap::decode_png(&file).unwrap();
    picture.data().chunks(4).filter(|pixel| pixel[..3] == TEAL).count() > 1_000
}

#[tokio::test]
async fn an_avatar_is_fetched_once_and_not_drawn_after_its_member_is_forgotten() {
    let rig = Rig::new().await;
    let _bot = rig.start().await;
    let dee = member_with(&rig, 10, Some(teal_png(128)), Duration::ZERO).await;
    eventually("the avatar", async || shows_avatar(&rig, &dee, "profile").await).await;
    assert!(shows_avatar(&rig, &rig.bob, "leaderboard").await);
    assert_eq!(rig.discord.avatars_fetched(), 1);

    let question = told(dee.run("privacy forget"), "Forget you?").await;
    told(dee.click(&question, "Confirm"), "You are forgotten").await;
    assert!(!shows_avatar(&rig, &dee, "profile").await);
    assert_eq!(rig.count("members WHERE avatar IS NOT NULL").await, 0);
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_missing_huge_or_foreign_avatar_gives_initials_and_is_not_asked_for_again() {
    let rig = Rig::new().await;
    let _bot = rig.start().await;
    let padded = [teal_png(128), vec![0; 300_000]].concat();
    let files = [None, Some(teal_png(1_024)), Some(padded), Some(b"GIF89a".to_vec())];
    for (id, file) in (10..).zip(files) {
        let dee = member_with(&rig, id, file, Duration::ZERO).await;
        for _ in 0..2 {
            assert!(!shows_avatar(&rig, &dee, "profile").await, "{id}");
        }
    }
    assert_eq!(rig.discord.avatars_fetched(), 4);
    rig.assert_sound().await;
}

/// The stand-in takes no answer after Discord's 3 s, so the first picture did not wait for the avatar.
#[tokio::test]
#[ignore = "takes long"]
async fn a_slow_avatar_delays_no_reply_and_shows_in_a_later_picture() {
    let rig = Rig::new().await;
    let _bot = rig.start().await;
    let dee = member_with(&rig, 10, Some(teal_png(128)), Duration::from_millis(3_200)).await;
    assert!(!shows_avatar(&rig, &dee, "profile").await);
    eventually("the avatar", async || shows_avatar(&rig, &dee, "profile").await).await;
    assert_eq!(rig.discord.avatars_fetched(), 1);
    rig.assert_sound().await;
}
