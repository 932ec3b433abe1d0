use crate::harness::{Chat, DAY, HOUR};

#[tokio::test]
async fn a_wallet_shows_its_balances_and_then_its_ledger_newest_first() {
    let chat = Chat::new().await;
    let [caesar, ann] = chat.members(["Caesar", "Ann"]);
    ann.run("/wallet member:Bob").await.says("Coins 1,000").says("Keys 1");
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM members").await, 0);
    for amount in 11..=22 {
        caesar.run(&format!("/setup grant member:Ann item:coins amount:{amount}")).await.done();
    }
    let first = ann.run("/wallet").await.says("Coins 1,198").omits("+12 coins");
    assert!(
        first.text().find("+22 coins") < first.text().find("+13 coins") && first.button("Previous").is_none()
    );
    assert!(ann.click(&first, "Next").await.says("+12 coins").says("+1,000 coins").button("Next").is_none());
}

#[tokio::test]
async fn the_daily_gift_follows_the_servers_time_zone() {
    let chat = Chat::new().await;
    let [caesar, ann] = chat.members(["Caesar", "Ann"]);
    assert_eq!(caesar.suggestions("/setup timezone", "zone", "tokyo").await, ["Asia/Tokyo"]);
    caesar.run("/setup timezone zone:Asia/Tokyo").await.done();
    ann.run("/daily").await.says("550 coins");
    chat.wait(3 * HOUR).await;
    ann.run("/daily").await.says("600 coins");
    caesar.run("/setup timezone zone:UTC").await.done();
    chat.wait(10 * HOUR).await;
    ann.run("/daily").await.refused("already");
    chat.wait(3 * DAY).await;
    ann.run("/profile").await.says("Streak 0");
    ann.run("/daily").await.says("550 coins");
    assert_eq!([ann.coins().await, ann.has("Keys").await], [2_700, 4]);
}

#[tokio::test]
async fn a_double_click_in_the_shop_buys_once() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let shop = ann.run("/shop").await;
    chat.at_once(&[ann.press(&shop, "shield"), ann.press(&shop, "shield")]).await;
    assert_eq!([ann.coins().await, ann.has("Shields").await], [800, 1]);
    chat.jump(1);
    let shop = ann.click(&chat.current(&shop), "life").await.done();
    ann.click(&shop, "life").await.refused("Not enough coins");
    chat.jump(1);
    ann.click(&shop, "shield").await.done();
    assert_eq!([ann.coins().await, ann.has("Shields").await, ann.has("Lives").await], [0, 2, 1]);
    chat.audit().await;
}

#[tokio::test]
async fn wallets_belong_to_one_server() {
    let chat = Chat::new().await;
    let mut ann = chat.member("Ann");
    ann.run("/daily").await.done();
    ann.server = Some(ludus::rules::ids::ServerId(7));
    assert_eq!(ann.coins().await, 1_000);
    ann.run("/daily").await.done();
}

#[tokio::test]
async fn the_audit_notices_a_coin_that_is_not_on_the_ledger() {
    let chat = Chat::new().await;
    chat.member("Ann").does(&["/payday start stake:5"]).await;
    for (tampering, invariant) in
        [("UPDATE members SET coins = coins + 1", "balance"), ("UPDATE seats SET stake = 4", "staked")]
    {
        chat.database.execute(tampering).await;
        let findings = chat.hall().store().audit(&*chat.dispatcher).await.unwrap();
        assert!(
            findings
                .iter()
                .any(|finding| finding.invariant.contains(invariant) && !finding.breaches.is_empty())
        );
    }
}
