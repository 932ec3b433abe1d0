use crate::dispatcher::DISPATCHER;
use rand::{RngExt, SeedableRng};

use crate::harness::Chat;
use crate::payday;

#[tokio::test]
async fn every_place_is_one_more_than_the_number_ahead() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    // Ties, near misses within one band, and balances far apart.
    let balances: Vec<i64> = (0..35)
        .map(|_| [0, 1_001, 1_020, 1_024, 70_000, 1 << 40][rng.random_range(0..6)] + rng.random_range(0..2))
        .collect();
    for (n, coins) in balances.iter().enumerate() {
        caesar.run(&format!("/setup grant member:M{n} item:coins amount:{}", coins - 1_000)).await.done();
    }
    // A grant names its manager, who so gets a wallet too.
    caesar.click(&caesar.run("/privacy forget").await, "Confirm").await.done();
    let place = |coins: i64| 1 + balances.iter().filter(|&&other| other > coins).count();
    let mut expected: Vec<_> =
        balances.iter().enumerate().map(|(n, &coins)| (place(coins), n, coins)).collect();
    expected.sort();
    let expected: Vec<_> = expected
        .into_iter()
        .map(|(place, n, coins)| format!("{place}. M{n} {}", DISPATCHER.locale.number(coins)))
        .collect();

    // First the living board, then the same one frozen.
    for _ in 0..2 {
        let mut page = caesar.run("/leaderboard season:1").await;
        let mut lines = page.board();
        while page.button("Next").is_some() {
            page = caesar.click(&page, "Next").await;
            lines.extend(page.board());
        }
        assert_eq!(lines, expected);
        for (n, &coins) in balances.iter().enumerate() {
            chat.member(&format!("M{n}"))
                .run("/leaderboard season:1")
                .await
                .says(&format!("place {} of 35", place(coins)));
        }
        caesar.click(&caesar.run("/setup season").await, "Confirm").await.done();
    }
    chat.audit().await;
}

#[tokio::test]
async fn a_seasons_end_freezes_the_boards_and_starts_new_ones() {
    let chat = Chat::new().await;
    let [caesar, ann, bob] = chat.members(["Caesar", "Ann", "Bob"]);
    payday::win_by_resignation(&ann, &bob, "").await;
    let question =
        caesar.does(&["/caesar legion", "/caesar fight first:Warrior second:Ranger", "/setup season"]).await;
    ann.click(&question, "Confirm").await.refused("managers");
    ann.click(&question, "Cancel").await.refused("managers");
    chat.at_once(&[caesar.press(&question, "Confirm"), caesar.press(&question, "Confirm")]).await;
    ann.run("/leaderboard season:3").await.refused("season 2");
    ann.run("/daily").await.done();

    let board = async |options: &str| ann.run(&format!("/leaderboard {options}")).await.board();
    assert_eq!(board("board:payday season:1").await, ["1. Ann 1,016", "2. Bob 984"]);
    assert_eq!(board("board:payday").await, [""; 0]);
    assert_eq!(board("board:coins season:1").await, ["1. Bob 1,000", "1. Ann 1,000"]);
    assert_eq!(board("board:coins").await, ["1. Ann 1,550", "2. Bob 1,000"]);
    assert_eq!(
        board("board:arena season:1 scope:server").await,
        ["1. Warrior 1 win", "2. Mage 0 wins", "3. Ranger 0 wins"]
    );
    assert_eq!(board("board:arena").await, ["1. Warrior 0 wins", "2. Mage 0 wins", "3. Ranger 0 wins"]);
    chat.audit().await;
}

#[tokio::test]
async fn the_menu_switches_boards_in_the_same_message() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let coins = caesar.does(&["/caesar legion", "/leaderboard"]).await;
    let arena = caesar.pick(&coins, "Arena").await;
    assert_eq!(
        (arena.id, arena.board().len(), arena.message.picture.unwrap().name()),
        (coins.id, 3, "podium.png")
    );
}
