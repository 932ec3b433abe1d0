use crate::dispatcher::read_proof;
use ludus::hall::Status;

use crate::harness::{Chat, DAY, ELSEWHERE, THREAD};

#[tokio::test]
async fn a_spin_pays_first_and_names_its_prize_last() {
    let chat = Chat::new().await;
    let [caesar, ann] = chat.members(["Caesar", "Ann"]);
    caesar.does(&["/prizes clear", "/prizes add label:coin value:70", "/prizes price coins:100"]).await;
    let spin = ann.run("/wheel spin").await.omits("70");
    assert_eq!((spin.message.picture.as_ref().unwrap().name(), spin.buttons().count()), ("spin.gif", 0));
    assert_eq!([ann.has("Keys").await, ann.coins().await], [0, 1_070]);
    chat.restart_after(5).await;
    assert_eq!(chat.current(&spin).says("wins 70 coins").message.picture.unwrap().name(), "wheel.png");

    ann.run("/wheel spin").await.done();
    assert_eq!(ann.coins().await, 1_040);
    assert_eq!(ann.run("/leaderboard board:wheel").await.board(), ["1. Ann 140"]);
    chat.audit().await;
}

#[tokio::test]
async fn in_text_the_edits_come_ever_later_and_move_ever_less() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.does(&["/setup pictures on:false", "/prizes clear"]).await;
    for value in 0..50 {
        caesar.run(&format!("/prizes add label:Duck value:{}", value + 100)).await.done();
    }
    let marker = |text: &str| {
        text.split("👉").nth(1).unwrap().split("× ").nth(1).unwrap()[..3].parse::<i64>().unwrap()
    };
    let spin = caesar.run("/wheel spin").await;
    let mut frames = vec![(chat.now.get(), marker(&spin.text()))];
    let record = |delivery: &_| {
        let delivered = chat.deliver(delivery);
        assert!(chat.current(&spin).message.picture.is_none());
        frames.push((chat.now.get(), marker(&chat.current(&spin).text())));
        delivered
    };
    chat.wait_with(10, record).await.unwrap();
    let steps: Vec<_> = frames
        .windows(2)
        .map(|pair| (pair[1].0.duration_since(pair[0].0), (pair[1].1 - pair[0].1).rem_euclid(50)))
        .collect();
    assert!(steps.len() == 4 && steps.is_sorted_by(|a, b| a.0 < b.0 && a.1 > b.1), "{steps:?}");
    chat.current(&spin).says(&format!("wins Duck × {}", frames[4].1));
    assert_eq!(caesar.has("Duck").await, frames[4].1);
}

#[tokio::test]
async fn spin_again_reuses_the_message_for_its_spinner_and_spins_once() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let spin = ann.run("/wheel spin").await;
    chat.wait(10).await;
    let result = chat.current(&spin);
    assert_ne!(bob.click(&result, "Spin again").await.done().id, spin.id);
    assert_eq!(bob.click(&result, "Spin again").await.status, Status::Refused);
    let presses = chat.at_once(&[ann.press(&result, "Spin again"), ann.press(&result, "Spin again")]).await;
    assert!(presses.iter().all(|seen| seen.id == spin.id && !seen.is_private));
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM proofs").await, 3);
}

#[tokio::test]
async fn the_next_spins_hash_can_be_seen_beforehand() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let mut promise = ann.run("/wheel odds").await.says("93.75%").says("20.83%");
    for game in 1..=2 {
        let spin = ann.run("/wheel spin").await;
        let proof =
            read_proof(&ann.run(&format!("/verify game:{game}")).await.message.file.unwrap().bytes).unwrap();
        promise.says(&proof.commitment[..8]).omits(&proof.secret.reveal());
        chat.wait(10).await;
        let prize = proof.prize().unwrap();
        promise = chat.current(&spin).says(&format!("wins {}", prize.value));
    }
}

#[tokio::test]
async fn a_generous_wheel_tells_its_manager_and_allows_three_spins_a_day() {
    let chat = Chat::new().await;
    let [caesar, ann] = chat.members(["Caesar", "Ann"]);
    caesar
        .does(&["/setup grant member:Ann item:keys amount:9", "/prizes preset name:classic"])
        .await
        .says("3 spins a day");
    ann.does(&["/wheel spin"; 3]).await;
    ann.at(THREAD).run("/wheel spin").await.refused("3 spins a day");
    ann.at(ELSEWHERE).run("/wheel spin").await.done();
    chat.wait(DAY / 2).await;
    ann.run("/wheel spin").await.done();
}

#[tokio::test]
async fn sectors_are_inserted_found_and_removed_by_position() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.run("/wheel odds label:coins").await.says("1, 3, 5, 7 and 8");
    caesar
        .does(&["/prizes add label:Duck value:2 width:6 position:1", "/wheel odds position:1"])
        .await
        .says("Duck × 2")
        .says("20%");
    caesar.run("/wheel odds position:10").await.refused("1 to 9");
    caesar.run("/wheel odds label:Dock").await.refused("Duck");
    caesar.run("/prizes remove").await.says("3,000 coins");
    caesar.run("/prizes remove position:1").await.says("Duck × 2");
    caesar.at(ELSEWHERE).run("/wheel odds").await.says("3,000 coins");

    caesar.run("/prizes clear").await.done();
    caesar.run("/wheel spin").await.refused("empty");
    caesar.run("/prizes remove").await.refused("empty");
    assert_eq!([caesar.has("Keys").await, caesar.coins().await], [1, 1_000]);
}

#[tokio::test]
async fn a_key_pays_500_coins_of_a_spin_unless_a_manager_says_otherwise() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    let priced = caesar
        .does(&["/prizes clear", "/prizes add label:Coins value:15000", "/prizes price coins:20000"])
        .await;
    priced.says("1 key and 19,500 coins").says("75%");
    ann.run("/wheel spin").await.refused("19,500");
    caesar.run("/setup grant member:Ann item:coins amount:18500").await.done();
    ann.run("/wheel spin").await.says("pays 1 key and 19,500 coins");
    assert_eq!((ann.coins().await, ann.has("Keys").await), (15_000, 0));

    caesar.run("/prizes keys on:true").await.says("with no extra coins");
    bob.run("/wheel spin").await.says("pays 1 key and spins");
    chat.audit().await;
}
