use crate::harness::{Chat, Member, Seen};

async fn card(chat: &Chat) -> Seen {
    let caesar = chat.member("Caesar");
    let fighters = [
        "/caesar recruit name:Giant strength:20 health:250",
        "/caesar recruit name:Gnat strength:1 health:60",
    ];
    caesar.does(&fighters).await;
    caesar.run("/caesar show first:Giant second:Gnat").await.done()
}

async fn bet(member: &Member<'_>, card: &Seen, fighter: &str, amount: &str) -> Seen {
    member.submit(&member.click(card, &format!("Bet on {fighter}")).await, &[amount]).await
}

#[tokio::test]
async fn the_winners_share_the_pool_by_stake_less_a_twentieth_of_the_losers_part() {
    let chat = Chat::new().await;
    let card = card(&chat).await.says("Giant wins 100%").says("Gnat wins 0%");
    let [ann, bob, cat, caesar] = chat.members(["Ann", "Bob", "Cat", "Caesar"]);
    caesar.click(&card, "Bet on Giant").await.refused("opened this show");
    for amount in ["0", "1001", "lots", "-5", "2.5", "1 0", "5 hundred"] {
        bet(&ann, &card, "Giant", amount).await.refused("1 to 1,000");
    }
    let late = cat.click(&card, "Bet on Giant").await;
    assert!(bet(&ann, &card, "Giant", " 100 coins").await.says("100 coins on Giant").is_private);
    bet(&bob, &card, "Giant", "300").await.done();
    bet(&cat, &card, "Gnat", "1,000").await.done();
    cat.submit(&late, &["5"]).await.refused("can't change a bet");
    chat.current(&card).says("400 coins in 2 bets · pays ×3.38");
    assert_eq!(ann.coins().await, 900);

    chat.restart_after(600).await;
    chat.wait(45).await;
    assert_eq!([ann.coins().await, bob.coins().await, cat.coins().await], [1_238, 1_712, 0]);
    assert_eq!(chat.current(&card).says("salute").omits("wins").buttons().count(), 0);
    chat.member("Dan").click(&card, "Bet on Giant").await.refused("any more");
    chat.wait(3).await;
    chat.current(&card).says("In round 1").omits("wins");
    chat.wait(15).await;
    let end =
        chat.current(&card).says("Giant wins").says("Bob takes 1,012 coins").says("Giant 1,250, Gnat 750");
    ann.click(&end, "Verify").await.says("the random move is");
    ann.run("/wallet").await.says("house's part");
    chat.audit().await;
}

#[tokio::test]
async fn an_empty_side_a_draw_or_a_stop_returns_every_bet() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    let first = card(&chat).await;
    bet(&ann, &first, "Gnat", "50").await.done();
    chat.wait(65).await;
    chat.current(&first).says("Nobody bet on one of the fighters");

    let drawn = caesar
        .does(&["/caesar rules rounds:1", "/caesar show first:Giant second:Gnat"])
        .await
        .says("100% of their fights");
    bet(&ann, &drawn, "Gnat", "50").await.done();
    bet(&bob, &drawn, "Giant", "70").await.done();
    caesar.run("/caesar rules rounds:0").await.done();
    chat.wait(65).await;
    chat.current(&drawn).says("a draw").says("Every bet goes back");

    let stopped = caesar.run("/caesar show first:Giant second:Gnat").await;
    bet(&ann, &stopped, "Giant", "50").await.done();
    caesar.click(&caesar.run("/setup stop").await, "Confirm").await.done();
    chat.current(&stopped).says("refunded");
    assert_eq!([ann.coins().await, bob.coins().await], [1_000, 1_000]);
    chat.audit().await;
}

#[tokio::test]
async fn the_fighters_are_fixed_from_the_card_on_and_a_forgotten_bettors_coins_are_accounted_for() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    ann.run("/arena recruit name:Ox strength:9 health:99").await.done();
    caesar.does(&["/caesar legion", "/caesar forge name:Axe kind:melee power:9"]).await;
    caesar.run("/caesar show first:Ox second:Mage").await.refused("member's fighter");
    caesar.run("/caesar show first:Mage second:Mage").await.refused("Pick two");
    ann.run("/caesar show first:Ranger second:Mage").await.refused("managers");
    let card = card(&chat).await;
    for line in ["dismiss fighter:Gnat", "fight first:Giant second:Mage"] {
        caesar.run(&format!("/caesar {line}")).await.refused("show");
    }
    caesar.run("/caesar show first:Ranger second:Mage").await.refused("already");
    caesar.run("/caesar arm weapon:Axe fighter:Gnat").await.done();
    bet(&ann, &card, "Giant", "100").await.done();
    bet(&bob, &bob.run("/arena board").await.omits("Axe"), "Gnat", "100").await.done();
    ann.click(&ann.run("/privacy forget").await, "Confirm").await.done();
    chat.wait(65).await;
    chat.newest().says("A former member takes 195 coins");
    caesar.run("/caesar dismiss fighter:Gnat").await.done();
    chat.audit().await;
}

#[tokio::test]
async fn the_crowd_shows_its_thumbs_and_caesar_still_decides() {
    let chat = Chat::new().await;
    let [ann, bob, cat, caesar] = chat.members(["Ann", "Bob", "Cat", "Caesar"]);
    caesar.run("/caesar rules reward:1000").await.done();
    let card = card(&chat).await;
    chat.wait(65).await;
    let end = chat.current(&card).says("do they live or die").says("Nobody had bet");
    ann.click(&end, "Thumbs up").await.done();
    ann.click(&end, "Thumbs down").await.refused("already voted");
    let counted = bob.click(&end, "Thumbs up").await;
    assert!(counted.button("Thumbs up · 2").is_some() && counted.button("Thumbs down · 0").is_some());
    ann.click(&end, "Spare").await.refused("managers");
    let judged = caesar.click(&end, "Kill").await.says("Giant wins");
    assert!(judged.button("Thumbs").is_none() && judged.button("Verify").is_some());
    cat.click(&end, "Thumbs up").await.refused("has already decided");
    cat.run("/arena fighters").await.omits("Gnat");
    chat.audit().await;
}
