//! Nothing that a member had or had staked outlives their reset, and a ban ends what they could win.

use crate::harness::{Chat, Member, SERVER};
use crate::party;
use crate::royale::{crowd, play_out};

async fn reset(chat: &Chat, member: &Member<'_>) {
    let caesar = chat.member("Caesar");
    let question = caesar.run(&format!("/mod reset member:{}", member.person.name)).await;
    caesar.click(&question, "Confirm").await.done();
}

async fn count(chat: &Chat, rows: &str) -> i64 {
    chat.database.number(&format!("SELECT COUNT(*) FROM {rows}")).await
}

#[tokio::test]
async fn a_royale_gives_nothing_to_entrants_who_were_reset() {
    let chat = Chat::new().await;
    let entrants = chat.members(["Caesar", "Ann", "Bob"]);
    entrants[0].run("/rewards add name:Mug stock:1").await.done();
    party::start(&entrants, "/candy royale stake:500 reward:Mug").await;
    for entrant in &entrants {
        reset(&chat, entrant).await;
    }
    play_out(&chat).await.pop().unwrap().says("A manager reset").says("Nobody gets Mug").omits("takes");
    assert_eq!(count(&chat, "members WHERE coins = 1000").await, 3);
    for rows in ["results", "standings", "stats", "awards"] {
        assert_eq!(count(&chat, rows).await, 0, "{rows}");
    }
    chat.audit().await;
}

#[tokio::test]
async fn a_bet_neither_wins_nor_comes_back_after_a_reset() {
    for is_stopped in [false, true] {
        let chat = Chat::new().await;
        let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
        let card = caesar.does(&["/caesar legion", "/caesar show first:Mage second:Ranger"]).await;
        for (bettor, side) in [(&ann, "Bet on Mage"), (&bob, "Bet on Ranger")] {
            bettor.submit(&bettor.click(&card, side).await, &["900"]).await.done();
            reset(&chat, bettor).await;
        }
        if is_stopped {
            caesar.click(&caesar.run("/setup stop").await, "Confirm").await.done();
        }
        chat.wait(120).await;
        assert_eq!([ann.coins().await, bob.coins().await], [1_000; 2]);
        chat.audit().await;
    }
}

#[tokio::test]
async fn a_stake_that_was_forfeited_by_a_reset_is_not_refunded_when_its_game_is_stopped() {
    let chat = Chat::new().await;
    let [players @ .., caesar] = chat.members(["Ann", "Bob", "Cat", "Caesar"]);
    party::start(&players, "/payday party stake:500").await;
    reset(&chat, &players[0]).await;
    caesar.click(&caesar.run("/setup stop").await, "Confirm").await.done();
    assert_eq!(count(&chat, "members WHERE coins = 1000").await, 3);
    chat.audit().await;
}

#[tokio::test]
async fn a_banned_winner_is_told_apart_from_one_at_the_days_limit() {
    let chat = Chat::new().await;
    let [entrants @ .., caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    party::start(&entrants, "/candy royale stake:100").await;
    caesar.does(&["/mod ban member:Ann", "/mod ban member:Bob"]).await;
    play_out(&chat).await.pop().unwrap().says("A manager banned").omits("today").omits("takes");
    assert_eq!(
        (count(&chat, "members WHERE coins = 1000").await, count(&chat, "results WHERE won = 1").await),
        (2, 0)
    );
    chat.audit().await;
}

#[tokio::test]
async fn nothing_builds_on_a_wallet_that_a_servers_reset_has_yet_to_reach() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    let season = caesar.run("/setup season").await;
    caesar.run("/setup turn seconds:60").await.done();
    let last = format!(
        "INSERT INTO members (server, member, user_id, name, coins, lives, keys, shields, band, entries)
         VALUES ({SERVER}, 900, 900, 'Last', 0, 0, 0, 0, 0, 0)"
    );
    chat.database.execute(&last).await;
    chat.handle(&caesar.press(&caesar.run("/mod reset-server").await, "Confirm")).await.done();
    chat.audit().await;

    let grant = caesar.command("/setup grant member:Ann item:coins amount:5");
    for request in [ann.command("/daily"), grant, caesar.press(&season, "Confirm")] {
        chat.handle(&request).await.refused("is resetting this server");
    }
    chat.handle(&ann.command("/wallet")).await.done();
    chat.wait(1).await;
    ann.run("/daily").await.done();
    chat.audit().await;
}

#[tokio::test]
async fn past_places_stay_when_a_champion_is_forgotten_or_reset() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let members = crowd(&chat, 3);
    for (number, amount) in [300, 200, 100].into_iter().enumerate() {
        caesar.run(&format!("/setup grant member:P{number}x item:coins amount:{amount}")).await.done();
    }
    caesar.click(&caesar.run("/setup season").await, "Confirm").await.done();
    members[0].click(&members[0].run("/privacy forget").await, "Confirm").await.done();
    reset(&chat, &members[1]).await;
    caesar.run("/leaderboard board:coins season:1").await.says("3. P2x").omits("P0x").omits("P1x");
    chat.audit().await;
}
