//! One whole game of each kind. The bot is killed in the middle, and again before the leaderboard is read.

use ludus::playground::File;

use crate::play::{
    FIRST_COINS, SPINS, STAKE, assert_says, done, finish_payday, leaderboard, party_lobby, plain, play_out,
    staked_payday,
};
use crate::rig::{CHANNEL, Rig};

#[tokio::test]
async fn hosted_candy() {
    let rig = Rig::new().await;
    let mut bot = rig.start_in_text().await;
    let ann = &rig.ann;
    let board = done(ann.run("candy host").with("players", "Batman 5, KatnissEverdeen 4")).await;
    let board = done(ann.click(&board, "Raining Candy")).await;
    assert_says(&board, "1. Batman 7");

    rig.kill_and_restart(&mut bot).await;
    let board = done(ann.click(&board, "Theft")).await;
    assert_says(&board, "2. Batman 3");
    assert_says(&*done(ann.click(&board, "Finish")).await, "Katniss Everdeen wins with 6 candy");

    rig.kill_and_restart(&mut bot).await;
    assert_says(&*leaderboard(ann, "candy-hosted").await, "1. Katniss Everdeen 1");
    rig.assert_sound().await;
}

#[tokio::test]
async fn candy_party() {
    let rig = Rig::new().await;
    let mut bot = rig.start_in_text().await;
    let ann = &rig.ann;
    let bob = &rig.bob;
    let lobby = done(bob.click(&party_lobby(ann).await, "Join")).await;
    done(ann.click(&lobby, "Start")).await;
    let round = rig.shown("Round 1 of 3").await;
    done(ann.click(&round, "Forage")).await;

    rig.kill_and_restart(&mut bot).await;
    done(bob.click(&round, "Guard")).await;
    assert_says(&*rig.shown("Round 2 of 3").await, "Ann foraged");
    play_out(&rig, &[ann, bob], "Forage", "Candy party: game over").await;

    rig.kill_and_restart(&mut bot).await;
    assert_says(&*leaderboard(bob, "candy").await, "in 1 game");
    assert_eq!(rig.coins(ann).await + rig.coins(bob).await, 2 * FIRST_COINS);
    rig.assert_sound().await;
}

#[tokio::test]
async fn staked_pay_day() {
    let rig = Rig::new().await;
    let mut bot = rig.start_in_text().await;
    let ann = &rig.ann;
    let bob = &rig.bob;
    let board = staked_payday(ann, bob).await;

    rig.kill_and_restart(&mut bot).await;
    assert_eq!([rig.coins(ann).await, rig.coins(bob).await], [FIRST_COINS - STAKE; 2]);
    let mover = if plain(&board).contains("Ann's turn") { ann } else { bob };
    assert_says(&*done(mover.click(&board, "Roll")).await, &format!("{} rolls", mover.member.name));
    let last = finish_payday(&rig, [ann, bob]).await;
    assert_eq!(last.id, board.id);

    rig.kill_and_restart(&mut bot).await;
    let wins = |name: &str| i64::from(plain(&last).contains(&format!("{name} wins")));
    let gain = STAKE * (wins("Ann") - wins("Bob"));
    assert_eq!([rig.coins(ann).await, rig.coins(bob).await], [FIRST_COINS + gain, FIRST_COINS - gain]);
    assert_says(&*leaderboard(ann, "payday").await, "in 1 game");
    rig.assert_sound().await;
}

#[tokio::test]
async fn caesars_fight_and_verdict() {
    let rig = Rig::new().await;
    let mut bot = rig.start().await;
    let caesar = &rig.ann;
    for (name, strength) in [("Goliath", 20), ("Runt", 1)] {
        done(caesar.run("caesar recruit").with("name", name).with("strength", strength).with("health", 60))
            .await;
    }
    done(caesar.run("caesar rules").with("reward", 1_000)).await;
    let report = done(caesar.run("caesar fight").with("first", "Goliath").with("second", "Runt")).await;

    rig.kill_and_restart(&mut bot).await;
    let judged = done(caesar.click(&report, "Kill")).await;
    assert_says(&judged, "Runt is killed");
    assert_says(&judged, "Goliath wins in round");
    assert_eq!((judged.files.len(), &judged.files), (1, &report.files));

    rig.kill_and_restart(&mut bot).await;
    assert_says(&*leaderboard(caesar, "arena").await, "1. Goliath 1");
    rig.assert_sound().await;
}

#[tokio::test]
async fn duel() {
    let rig = Rig::new().await;
    let mut bot = rig.start_in_text().await;
    let ann = &rig.ann;
    let bob = &rig.bob;
    for (owner, name, strength) in [(ann, "Spartacus", 20), (bob, "Crixus", 5)] {
        done(owner.run("arena recruit").with("name", name).with("strength", strength).with("health", 100))
            .await;
    }
    let challenge = done(ann.run("arena duel").with("fighter", "Spartacus").with("opponent", "Crixus")).await;
    let board = done(bob.click(&challenge, "Accept")).await;
    done(ann.click(&board, "Feint")).await;

    rig.kill_and_restart(&mut bot).await;
    assert_says(&*done(bob.click(&board, "Parry")).await, "Spartacus chose Feint");
    assert_says(&*play_out(&rig, &[ann, bob], "Strike", "Duel: game over").await, "Spartacus wins");

    rig.kill_and_restart(&mut bot).await;
    assert_says(&*leaderboard(bob, "duels").await, "1. Ann");
    rig.assert_sound().await;
}

#[tokio::test]
async fn tournament() {
    let rig = Rig::new().await;
    let mut bot = rig.start_in_text().await;
    let entrants = [&rig.ann, &rig.bob, &rig.cy];
    let lobby = done(rig.ann.run("tournament start").with("game", "payday").with("stake", STAKE)).await;
    done(rig.bob.click(&lobby, "Join")).await;
    done(rig.cy.click(&lobby, "Join")).await;
    done(rig.ann.click(&lobby, "Start")).await;
    assert_eq!(rig.shown("your tournament match is ready").await.mentions.len(), 2);

    rig.kill_and_restart(&mut bot).await;
    let last = plain(&*play_out(&rig, &entrants, "Roll", "wins the tournament").await);
    let champion = entrants.iter().find(|entrant| last.contains(&format!("{} wins", entrant.member.name)));

    rig.kill_and_restart(&mut bot).await;
    let first_line = format!("1. {} 1,200", champion.unwrap().member.name);
    assert_says(&*leaderboard(&rig.ann, "coins").await, &first_line);
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_spin_in_text_moves_its_marker_by_edits() {
    let rig = Rig::new().await;
    let mut bot = rig.start_in_text().await;
    let opening = done(rig.ann.run("wheel spin")).await;
    rig.shown("It is slowing").await;
    rig.until_count("jobs WHERE attempts > 0", 0).await;

    rig.kill_and_restart(&mut bot).await;
    let result = rig.shown("The wheel has stopped").await;
    assert_eq!(result.id, opening.id);
    let mut frames: Vec<String> = rig.discord.history(opening.id).iter().map(|frame| plain(frame)).collect();
    frames.dedup();
    assert_eq!(frames.len(), 5, "{frames:#?}");
    assert!(frames.iter().all(|frame| frame.contains('👉')) && result.files.is_empty());

    rig.kill_and_restart(&mut bot).await;
    assert_says(&*leaderboard(&rig.ann, "wheel").await, "in 1 spin");
    assert_eq!(done(rig.ann.click(&result, "Spin again")).await.id, opening.id);
    assert_eq!(rig.count(SPINS).await, 2);
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_spin_as_an_animation_ends_in_a_still() {
    let rig = Rig::new().await;
    let mut bot = rig.start().await;
    let only_picture = |files: &[File]| match files {
        [file] if !file.description.is_empty() => rig.discord.download(file).unwrap(),
        _ => panic!("expected one picture with alt text: {files:?}"),
    };
    let opening = done(rig.ann.run("wheel spin")).await;
    assert!(only_picture(&opening.files).starts_with(b"GIF89a"));

    rig.kill_and_restart(&mut bot).await;
    let result = rig.shown("The wheel has stopped").await;
    assert!(only_picture(&result.files).starts_with(b"\x89PNG"));
    assert_eq!((result.id, rig.transcript(CHANNEL).len()), (opening.id, 1));
    assert_says(&*leaderboard(&rig.ann, "wheel").await, "in 1 spin");
    rig.assert_sound().await;
}
