//! A large server is as right as a small one, though its work is done in other ways.

use crate::harness::{Chat, SERVER};

/// With one coin each.
async fn add_wallets(chat: &Chat, count: i64) {
    chat.database
        .execute(&format!(
            "WITH RECURSIVE n (i) AS (SELECT CAST(11 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < {count} + 10)
             INSERT INTO members (server, member, user_id, name, coins, lives, keys, shields, band, entries)
                 SELECT {SERVER}, i, i, 'M' || i, 1, 0, 0, 0, 1, 1 FROM n;
             INSERT INTO ledger SELECT server, member, 1, 'coins', NULL, 1, 'grant', NULL, 0, NULL FROM members WHERE member > 10"
        ))
        .await;
}

#[tokio::test]
async fn a_season_keeps_every_wallet_as_it_was_though_they_are_copied_in_steps() {
    let chat = Chat::new().await;
    let [caesar, late, gone, newcomer] = chat.members(["Caesar", "Late", "Gone", "New"]);
    caesar.does(&["/setup grant member:Caesar item:coins amount:5"]).await;
    add_wallets(&chat, 2_500).await;
    caesar
        .does(&[
            "/setup grant member:Late item:coins amount:1",
            "/setup grant member:Gone item:coins amount:2",
        ])
        .await;
    let question = caesar.run("/setup season").await;
    caesar.click(&question, "Confirm").await.says("Season 2 begins");
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM freezes").await, 1);

    late.does(&["/daily"]).await;
    newcomer.does(&["/daily"]).await;
    gone.click(&gone.run("/privacy forget").await, "Confirm").await.done();
    chat.restart_after(5).await;
    chat.wait(1).await;
    let frozen = caesar.run("/leaderboard board:coins season:1").await.says("of 2,503");
    assert_eq!(frozen.board()[..3], ["1. Caesar 1,005", "2. A former member 1,002", "3. Late 1,001"]);
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM freezes").await, 0);
    chat.audit().await;
}

#[tokio::test]
async fn pages_that_are_read_from_the_end_follow_on_from_those_before() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.does(&["/daily"]).await;
    add_wallets(&chat, 43).await;
    let mut page = caesar.run("/leaderboard board:coins").await;
    let mut lines = page.board();
    while page.button("Next").is_some() {
        page = caesar.click(&page, "Next").await;
        lines.extend(page.board());
    }
    assert_eq!(lines[1..], (11..54).map(|member| format!("2. M{member} 1")).collect::<Vec<_>>());
}
