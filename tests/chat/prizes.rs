//! Coins as prizes, what a royale pays by itself, and the highest stake.

use crate::harness::{Chat, DAY, HOUR, Member};
use crate::party::start;
use crate::payday::roll_to_the_end;
use crate::royale::{crowd, play_out};

/// What each member has had for this reason in all, the most first.
async fn paid(chat: &Chat, reason: &str) -> Vec<i64> {
    let mut sums = Vec::new();
    for member in 1..=chat.database.number("SELECT MAX(member) FROM members").await {
        let rows = format!("ledger WHERE member = {member} AND reason = '{reason}' AND item = 'coins'");
        sums.push(
            chat.database
                .number(&format!("SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM {rows}"))
                .await,
        );
    }
    sums.retain(|sum| *sum != 0);
    sums.sort_by_key(|sum| -sum);
    sums
}

fn with_caesar(chat: &Chat, size: usize) -> Vec<Member<'_>> {
    [chat.member("Caesar")].into_iter().chain(crowd(chat, size - 1)).collect()
}

#[tokio::test]
async fn only_a_manager_puts_up_coins_and_a_newcomer_cannot_play_for_them() {
    let chat = Chat::new().await;
    let [mut ann, caesar] = chat.members(["Ann", "Caesar"]);
    for line in ["/candy royale coins:5", "/tournament start game:payday coins:5"] {
        ann.run(line).await.refused("Only a manager");
    }
    let lobby = caesar.run("/candy royale coins:5000").await.says("60%, 25% and 15%").says("same chance");
    ann.person.arrived_at = chat.now.get();
    ann.click(&lobby, "Join").await.refused("7 days");
    caesar.run("/mod log").await.says("candy royale");
    chat.wait(HOUR).await;
    assert_eq!(paid(&chat, "event-prize").await, [0; 0]);
    caesar.run("/candy royale coins:5000 crowd:true").await.says("You can hide");
}

#[tokio::test]
async fn a_royale_of_ten_pays_its_first_three_through_restarts_and_its_rematch_pays_no_prize() {
    for (size, shares) in [(9, &[1_001][..]), (10, &[601, 250, 150])] {
        let chat = Chat::new().await;
        let entrants = with_caesar(&chat, size);
        start(&entrants, "/candy royale coins:1001").await;
        for _ in 0..10 {
            chat.wait(15).await;
            chat.restart_after(0).await;
        }
        let end = chat.newest().says(&format!("wins {} coins", if size == 9 { "1,001" } else { "601" }));
        assert_eq!(paid(&chat, "event-prize").await, shares);
        entrants[1].click(&end, "Rematch").await.omits("prize");
        chat.audit().await;
    }
}

#[tokio::test]
async fn banned_entrants_are_passed_over_and_a_stopped_game_pays_nothing() {
    let chat = Chat::new().await;
    let entrants = with_caesar(&chat, 10);
    let caesar = &entrants[0];
    start(&entrants, "/candy royale coins:1000").await;
    caesar.click(&caesar.run("/setup stop").await, "Confirm").await.done();
    start(&entrants, "/candy royale coins:1000").await;
    for banned in &entrants[1..] {
        caesar.run(&format!("/mod ban member:{}", banned.person.name)).await.done();
    }
    play_out(&chat).await;
    assert_eq!((paid(&chat, "event-prize").await, paid(&chat, "royale").await.len()), (vec![1_000], 1));
    chat.audit().await;
}

#[tokio::test]
async fn a_tournament_of_eight_pays_its_finalists_and_its_matches_pay_nothing() {
    let chat = Chat::new().await;
    let entrants = with_caesar(&chat, 8);
    start(&entrants, "/tournament start game:payday coins:1000").await.says("70% and 30%");
    while let Some(board) = chat.recent(1, |seen| seen.button("Roll").is_some()).pop() {
        let player =
            |side: usize| entrants.iter().find(|it| it.person.id == board.message.mentions[side]).unwrap();
        roll_to_the_end(board.clone(), [player(0), player(1)]).await.omits("1,000 coins");
    }
    assert_eq!(paid(&chat, "event-prize").await, [700, 300]);
    chat.audit().await;
}

#[tokio::test]
async fn a_giveaway_pays_each_winner_and_a_reroll_moves_only_what_is_left() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let entrants = crowd(&chat, 4);
    caesar.does(&["/giveaway start prize:Gems duration:1h coins:77", "/giveaway cancel"]).await;
    let card = caesar
        .run("/giveaway start prize:Gems duration:1h winners:2 coins:10000")
        .await
        .says("paid 10,000 coins");
    for entrant in &entrants {
        entrant.click(&card, "Enter").await.done();
    }
    chat.restart_after(HOUR).await;
    chat.restart_after(60).await;
    chat.wait(60).await;
    assert_eq!(paid(&chat, "event-prize").await, [10_000, 10_000]);

    caesar.run("/giveaway reroll").await.says("moves to them");
    chat.wait(60).await;
    assert_eq!(paid(&chat, "event-prize").await, [10_000, 10_000]);
    let newest = entrants.iter().find(|it| chat.newest().message.mentions == [it.person.id]).unwrap();
    caesar.run(&format!("/setup grant member:{} item:coins amount:-8000", newest.person.name)).await.done();
    caesar.run("/giveaway reroll").await.says("only what is left");
    chat.wait(60).await;
    chat.current(&card).says("gets the 3,000 coins");
    assert_eq!((paid(&chat, "event-prize").await, newest.coins().await), (vec![10_000, 7_000, 3_000], 0));
    chat.audit().await;
}

#[tokio::test]
async fn a_season_pays_each_champion_once() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    ann.does(&["/daily", "/wheel spin"]).await;
    let question = caesar.run("/setup season coins:500").await.says("gets 500 coins");
    caesar.click(&question, "Confirm").await.says("goes to Ann");
    caesar.click(&question, "Confirm").await.done();
    assert_eq!(paid(&chat, "event-prize").await, [500]);
}

#[tokio::test]
async fn the_beasts_coins_go_to_one_hunter() {
    let chat = Chat::new().await;
    chat.member("Caesar").run("/caesar beast coins:900").await.says("wins 900 coins");
    for name in ["Ann", "Bob"] {
        crate::beast::attack(&chat, &chat.member(name)).await;
        crate::beast::leave_health(&chat, 1).await;
    }
    chat.wait(8 * DAY).await;
    assert_eq!(paid(&chat, "event-prize").await, [900]);
}

#[tokio::test]
async fn a_night_on_several_days_has_its_prize_and_theme_and_can_be_skipped_once() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.run("/schedule add game:party when:20:00 theme:moon").await.refused("no themes");
    let line = "/schedule add game:royale when:mon, wed, fri 20:00 coins:300 theme:moon";
    caesar.run(line).await.says("Mon, Wed, Fri at 20:00").says("300 coins");
    chat.wait(8 * HOUR).await;
    let lobby = chat.newest().says("300 coins");
    for entrant in crowd(&chat, 2) {
        entrant.click(&lobby, "Join").await.done();
    }
    chat.wait(120).await;
    chat.newest().says("The moon");
    caesar.run("/schedule skip night:1").await.says("does not take place");
    caesar.run("/schedule skip night:1").await.refused("already skipped");
    caesar.run("/schedule list").await.says("left out");
    let lobbies = async || chat.database.number("SELECT last_game FROM servers").await;
    for expected in [1, 1, 1, 2, 2, 2, 3, 3, 4] {
        chat.wait(DAY).await;
        assert_eq!(lobbies().await, expected);
    }
    assert_eq!(paid(&chat, "event-prize").await, [300]);
    chat.audit().await;
}

#[tokio::test]
async fn a_night_at_an_interval_keeps_its_rhythm_through_an_outage() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.run("/schedule add game:royale when:every 30m").await.refused("from an hour");
    caesar.run("/schedule add game:royale when:every 6h").await.says("every 6 hours");
    chat.wait(13 * HOUR).await;
    chat.restart_after(24 * HOUR).await;
    chat.wait(5 * HOUR).await;
    chat.newest().says("0 of 500");
    assert_eq!(chat.database.number("SELECT last_game FROM servers").await, 3);
    caesar.does(&["/schedule add game:party when:in 2h"]).await;
    caesar.run("/schedule skip night:2").await.refused("does not repeat");
}

#[tokio::test]
async fn a_royale_of_six_members_without_a_stake_pays_three_times_a_day() {
    let chat = Chat::new().await;
    let entrants = crowd(&chat, 6);
    for (members, line) in [(5, "/candy royale"), (6, "/candy royale stake:10")] {
        start(&entrants[..members], line).await;
        play_out(&chat).await.pop().unwrap().omits("Everyone gets");
    }
    start(&entrants, "/candy royale").await;
    play_out(&chat).await.pop().unwrap().says("Everyone gets 20 coins").says("gets 50 coins more");
    assert_eq!(paid(&chat, "royale").await, [70, 20, 20, 20, 20, 20]);
    for games in [2, 3, 3, 4] {
        chat.wait(if games == 4 { DAY } else { 0 }).await;
        start(&entrants, "/candy royale").await;
        play_out(&chat).await;
        assert_eq!(paid(&chat, "royale").await.iter().sum::<i64>(), 170 * games);
    }
    chat.audit().await;
}

#[tokio::test]
async fn a_royale_of_second_accounts_pays_its_winner_no_more_than_the_days_cap() {
    let chat = Chat::new().await;
    chat.member("Caesar").run("/setup winnings limit:30").await.done();
    let mut entrants = crowd(&chat, 8);
    start(&entrants, "/candy royale").await;
    play_out(&chat).await.pop().unwrap().says("gets 30 coins more");

    entrants.truncate(5);
    entrants.extend(["New", "Newer"].map(|name| chat.member(name)).map(|mut newcomer| {
        newcomer.person.arrived_at = chat.now.get();
        newcomer
    }));
    start(&entrants, "/candy royale").await;
    play_out(&chat).await.pop().unwrap().omits("Everyone gets");
}

#[tokio::test]
async fn the_highest_stake_holds_for_games_and_bets_and_sets_the_cap_on_winnings() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    caesar.run("/setup grant member:Ann item:coins amount:200000").await.done();
    ann.run("/payday start stake:1001").await.refused("highest stake in this server is 1,000");
    caesar.run("/setup stakes most:50000").await.says("up to 50,000").says("up to 150,000");
    ann.run("/payday start stake:50000").await.says("50,000");
    caesar
        .does(&[
            "/caesar recruit name:Ox strength:9 health:99",
            "/caesar recruit name:Elk strength:9 health:99",
        ])
        .await;
    let show = caesar.run("/caesar show first:Ox second:Elk").await.done();
    let form = ann.click(&show, "Bet on").await;
    ann.submit(&form, &["50001"]).await.refused("50,000");
    ann.submit(&form, &["50k"]).await.says("50,000");

    caesar.run("/setup stakes most:0").await.says("up to 3,000");
    bob.run("/candy party stake:1").await.refused("switched stakes and bets off");
    bob.click(&show, "Bet on").await.refused("switched stakes and bets off");
    bob.run("/candy party").await.done();
}
