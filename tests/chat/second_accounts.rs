//! What second accounts can hand their owner in a server where nothing has been set.

use crate::harness::{Chat, DAY, Member, channel};
use crate::royale::{crowd, play_out};
use crate::{party, payday};

async fn feed(owner: &Member<'_>, second: &Member<'_>) -> bool {
    let offer = second.run("/payday start stake:1000").await;
    let has_joined =
        offer.button("Join").is_some() && owner.click(&offer, "Join").await.text().contains("turn");
    second.run("/payday resign").await;
    has_joined
}

#[tokio::test]
async fn new_accounts_hand_over_nothing_and_older_ones_3000_a_day() {
    let chat = Chat::new().await;
    let owner = chat.member("Owner");
    let mut seconds = crowd(&chat, 10);
    for second in &mut seconds {
        second.person.arrived_at = chat.now.get();
        assert!(!feed(&owner, second).await);
    }
    chat.wait(7 * DAY).await;
    for second in &seconds {
        feed(&owner, second).await;
    }
    assert_eq!(owner.coins().await, 1_000 + 3_000);

    chat.member("Caesar").run("/setup winnings limit:0").await.done();
    assert!(feed(&owner, &seconds[9]).await);
    assert_eq!(owner.coins().await, 5_000);
    chat.audit().await;
}

#[tokio::test]
async fn the_default_limit_spares_royales_and_managers_pots_and_a_managers_own_does_not() {
    for (setting, line, pot) in [
        ("/setup show", "/candy royale stake:1000", 8_000),
        ("/setup show", "/payday party stake:1000", 6_000),
        ("/setup winnings limit:3000", "/candy royale stake:1000", 4_000),
    ] {
        let chat = Chat::new().await;
        let mut players = crowd(&chat, if line.contains("royale") { 8 } else { 5 });
        let caesar = chat.member("Caesar");
        caesar.run(setting).await.done();
        if line.contains("royale") {
            party::start(&players, line).await;
            play_out(&chat).await;
        } else {
            players.insert(0, caesar);
            party::start(&players, line).await;
            for player in &players[..5] {
                player.run("/payday resign").await.done();
            }
        }
        assert_eq!(chat.database.number("SELECT MAX(coins) FROM members").await, pot, "{line}");
        chat.audit().await;
    }
}

#[tokio::test]
async fn a_win_before_two_moves_each_counts_only_against_whoever_resigned() {
    let chat = Chat::new().await;
    let owner = chat.member("Owner");
    for second in crowd(&chat, 4) {
        payday::begin(&owner, &second, "").await;
        second
            .run("/payday resign")
            .await
            .says("984 (-16)")
            .says("before each side had made 2 moves")
            .omits("(+");
    }
    for rows in ["results WHERE won = 1", "stats", "daily_stats", "standings WHERE score >= 1000"] {
        assert_eq!(chat.database.number(&format!("SELECT COUNT(*) FROM {rows}")).await, 0, "{rows}");
    }
    let rival = chat.member("Rival");
    payday::win_by_resignation(&owner, &rival, "").await.says("1,016 (+16)").omits("before each side");
    chat.audit().await;
}

#[tokio::test]
async fn a_tournament_of_walkovers_earns_no_title() {
    let chat = Chat::new().await;
    let entrants = crowd(&chat, 4);
    party::start(&entrants, "/tournament start game:payday").await;
    for second in entrants[1..].iter().chain(&entrants[1..]) {
        second.run("/payday resign").await;
    }
    chat.newest().says("wins the tournament").says("before each side");
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM stats").await, 0);
}

#[tokio::test]
async fn the_royale_board_counts_members_beaten_and_one_pair_five_times_a_day() {
    let chat = Chat::new().await;
    let pair = chat.members(["Owner", "Second"]);
    for thread in 1..=9 {
        party::start(&pair.clone().map(|member| member.at(channel(thread))), "/candy royale").await;
    }
    chat.wait(300).await;
    let points = "SELECT CAST(SUM(score) AS BIGINT) FROM standings WHERE board = 'royale' AND channel = 0";
    let counted = chat.database.number(points).await;
    let won = chat.database.number("SELECT COUNT(*) FROM results WHERE won = 1").await;
    assert!(won > 0 && counted == won.min(5), "{counted} of {won}");
    let winner = if chat.member("Caesar").run("/mod inspect member:Owner").await.text().contains("royales") {
        "Owner"
    } else {
        "Second"
    };
    chat.member("Caesar")
        .run(&format!("/mod inspect member:{winner}"))
        .await
        .says("royales won against them");

    party::start(&crowd(&chat, 12), "/candy royale").await;
    play_out(&chat).await;
    assert!(pair[0].run("/leaderboard board:royale scope:server").await.board()[0].ends_with("11 points"));
    chat.audit().await;
}

#[tokio::test]
async fn resigning_alone_makes_no_champion() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    payday::begin(&ann, &bob, "").await;
    bob.run("/payday resign").await.done();
    caesar
        .click(&caesar.run("/setup season").await, "Confirm")
        .await
        .says("Season 1 is over")
        .omits("Pay Day");
}
