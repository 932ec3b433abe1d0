//! The first release, with schema 1.
//!
//! In its rows, channels 1 to 3 hold finished games, 4 and 5 lobbies, and 6 to 10 games under way.

use super::{assert_proofs_hold, assert_shown, press, upgraded_from};
use crate::harness::{Chat, DAY, channel};

pub(super) async fn upgraded() -> Chat {
    upgraded_from(1, include_str!("../../fixtures/release-1/rows.sql"), "2027-01-05T09:06:42Z").await
}

#[tokio::test]
async fn a_game_of_every_kind_and_phase_is_shown() {
    let chat = upgraded().await;
    let shown: [(i64, &[&str]); 23] = [
        (1, &["Pay Day tournament", "Cat wins the tournament", "30 coins"]),
        (2, &["missed three turns", "1,016 (+16)"]),
        (3, &["Duelling tournament", "Ann wins the tournament"]),
        (5, &["Candy party: game over", "Ann takes 20 coins"]),
        (6, &["Robin wins with 7 candy"]),
        (7, &["withdrawn", "refunded"]),
        (8, &["declined"]),
        (9, &["Candy party", "Nobody started it in time"]),
        (12, &["Candy Catchers", "stopped"]),
        (13, &["Pay Day: game over", "Ann takes 200 coins"]),
        (14, &["Ox wins", "Ann takes 14 coins"]),
        (15, &["4 rounds", "Ann and Bob", "10 coins"]),
        (16, &["Ann challenges Bob", "20 coins"]),
        (17, &["Cat has a seat open"]),
        (18, &["Ox (Ann)", "magic, power 1", "Fox (Bob)", "30 coins"]),
        (19, &["Pay Day tournament", "Ann and Bob", "40 coins"]),
        (20, &["Duelling tournament", "Ann (Ox) and Bob (Fox)"]),
        (21, &["Raining Candy", "Batman 7", "Katniss Everdeen 6"]),
        (22, &["Ann $800", "Bob's turn", "200 coins"]),
        (23, &["Round 1", "Ox (Ann) ✅", "Twig"]),
        (24, &["Round 2 of 6", "Bob dug up 5"]),
        (25, &["Pay Day tournament", "Cat v Bob"]),
        (27, &["Duelling tournament", "Bob v Ann", "no stakes"]),
    ];
    assert_shown(&chat, &shown).await;
}

#[tokio::test]
async fn all_ten_moves_are_made_by_their_old_buttons() {
    for (id, told) in [("1:play:22:2:roll", "Bob rolls"), ("1:play:22:2:pass", "Bob passes")] {
        press(&upgraded().await, "Bob", 6, id).await.says(told);
    }
    for stance in ["Strike", "Feint", "Parry"] {
        let id = format!("1:play:23:1:{}", stance.to_lowercase());
        press(&upgraded().await, "Bob", 6, &id).await.says(&format!("Fox chose {stance}"));
    }
    for (choice, told) in
        [("forage", "🌿"), ("dig", "⛏️"), ("swipe", "🦝"), ("guard", "💂"), ("shield", "🛡️")]
    {
        let chat = upgraded().await;
        for guest in ["Bob", "Cat"] {
            press(&chat, guest, 7, &format!("1:play:24:2:{choice}")).await;
        }
        let story = chat.recent(1, |seen| seen.channel == channel(7).channel && !seen.is_private).remove(0);
        let story = story.says("Round 3 of 6").text();
        assert!(story.lines().any(|line| line.starts_with(told) && line.contains("Bob")), "{story}");
        // Ann had chosen her shield before the upgrade.
        assert_eq!(chat.member("Ann").has("Shields").await, 0);
    }
}

#[tokio::test]
async fn lobbies_and_finished_games_answer_their_old_buttons() {
    let chat = upgraded().await;
    press(&chat, "Ann", 4, "1:start:15").await.says("Round 1 of 4");
    press(&chat, "Bob", 4, "1:join:16").await.says("Ann $1,000");
    press(&chat, "Cat", 4, "1:computer:17").await.says("Computer");
    press(&chat, "Bob", 4, "1:join:18").await.says("Twig");
    press(&chat, "Bob", 4, "1:leave:19").await.says("1 of 64");
    // Cat had an Elk in each of six channels, and now owns them all here.
    let cat = chat.member("Cat").at(channel(5));
    cat.pick(&press(&chat, "Cat", 5, "1:join:20").await, "Elk #").await.says("Elk");
    press(&chat, "Ann", 5, "1:start:20").await.says("Semi-finals");
    press(&chat, "Ann", 6, "1:event:21:2:tough-luck").await.says("Batman must give");
    press(&chat, "Ann", 6, "1:finish:21:3").await.says("Katniss Everdeen wins");
    // This release has no such button, so it shows the duel with the buttons of today.
    let duel = press(&chat, "Bob", 6, "1:resign:23").await.omits("wins");
    let bob = chat.member("Bob").at(channel(6));
    bob.click(&bob.click(&duel, "Resign").await, "23").await.done();
    chat.wait(0).await;
    chat.current(&duel).says("Ox wins");
    press(&chat, "Bob", 3, "1:rematch:5").await.says("3 rounds");
    press(&chat, "Bob", 3, "1:rematch:13").await.says("Bob challenges Ann");
    chat.audit().await;
}

#[tokio::test]
async fn every_stored_job_runs_and_every_game_ends() {
    let chat = upgraded().await;
    chat.wait(0).await;
    assert_eq!(chat.recent(9, |seen| seen.text().contains("you missed your turn")).len(), 1);
    chat.wait(31 * DAY).await;
    assert_eq!(chat.recent(9, |seen| seen.text().contains("The wheel has stopped")).len(), 1);
    assert_eq!(chat.recent(9, |seen| seen.text().contains("wins the tournament")).len(), 2);
    for (rows, count) in
        [("jobs", 0), ("servers", 1), ("tables WHERE running = 1", 1), ("fighters WHERE condemned > 0", 0)]
    {
        assert_eq!(chat.database.number(&format!("SELECT COUNT(*) FROM {rows}")).await, count, "{rows}");
    }
    chat.audit().await;
}

#[tokio::test]
async fn a_proof_of_each_kind_holds() {
    let seals = [
        ("party", "c5ec5805cda36e8c"),
        ("payday", "d5d9f90812acdcee"),
        ("duel", "1874e420784efc51"),
        ("payday-tournament", "e9efce538d9acf9a"),
        ("duel-tournament", "451596adc9ad7c45"),
        ("spin", "84e054741d5cadf2"),
    ];
    assert_proofs_hold(&upgraded().await, 1, &seals).await;
}
