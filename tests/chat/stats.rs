//! `/stats`, its file, and the weekly digest.

use serde_json::Value;

use crate::harness::{Chat, DAY, ELSEWHERE, HOUR, SERVER, Seen};
use crate::payday;
use crate::royale::crowd;

/// The figure in the heading of a field.
fn total(stats: &Seen, heading: &str) -> i64 {
    let text = stats.text();
    let Some((_, after)) = text.split_once(heading) else { return 0 };
    after.split_whitespace().next().unwrap().replace(',', "").parse().unwrap()
}

async fn file(chat: &Chat) -> Vec<Vec<String>> {
    let caesar = chat.member("Caesar");
    let file = caesar.click(&caesar.run("/stats days:7").await, "CSV").await.message.file.unwrap();
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(&file.bytes[..]);
    reader.records().map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

#[tokio::test]
async fn only_a_manager_sees_them_and_for_three_periods() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    ann.run("/stats").await.refused("managers");
    caesar.run("/stats days:8").await.refused("7, 30 or 90");
    let stats = caesar.run("/stats").await.says("last 30 days").says("Nobody has played");
    assert!(stats.is_private);
    ann.click(&stats, "CSV").await.refused("managers");
    caesar.click(&stats, "90 days").await.says("last 90 days");
}

#[tokio::test]
async fn members_are_counted_once_a_day_with_the_new_ones_who_came_back() {
    let chat = Chat::new().await;
    let [ann, bob, cat, dan, caesar] = chat.members(["Ann", "Bob", "Cat", "Dan", "Caesar"]);
    for day in 0..14 {
        for (member, days) in [(&ann, &[0, 1, 8, 9][..]), (&bob, &[0, 1]), (&cat, &[0, 6]), (&dan, &[0, 13])]
        {
            if days.contains(&day) {
                member.does(&["/daily", "/wheel spin", "/wallet"]).await;
            }
        }
        chat.member("Eve").does(&["/wallet", "/help"]).await;
        chat.wait(if day < 13 { DAY } else { 0 }).await;
    }
    let month = caesar.run("/stats").await.says("best day had 4").says("New members: 4").omits("▲");
    month.says("next day: 2 · 50%").says("next week: 2 · 50%").says("played: 10").says("from 12:00: 100%");
    let week = caesar
        .run("/stats days:7")
        .await
        .says("average day: 0.4 (▼ 0.6)")
        .says("New members: 0 (▼ 4)")
        .says("▲ and ▼ show");
    assert!(week.message.picture.unwrap().draw().unwrap().len() < 20_000);

    let rows = file(&chat).await;
    assert_eq!((&*rows[0][1], &*rows[1][0], rows.len()), ("Members who played", "2027-01-11", 8));
    assert_eq!(rows[1..].iter().map(|row| &*row[1]).collect::<String>(), "0110001");
}

#[tokio::test]
async fn the_coins_agree_with_the_ledger() {
    let chat = Chat::new().await;
    let [ann, bob, cat, caesar] = chat.members(["Ann", "Bob", "Cat", "Caesar"]);
    caesar.does(&["/setup transfers limit:500", "/setup grant member:Cat item:coins amount:90000"]).await;
    ann.does(&["/daily", "/wheel spin", "/wheel spin", "/pay member:Bob amount:77"]).await;
    payday::roll_to_the_end(payday::begin(&ann, &bob, " stake:100").await, [&ann, &bob]).await;
    chat.bout(&bob, true).await;
    chat.wait(DAY).await;
    cat.does(&["/daily", "/candy party stake:30"]).await;
    caesar.run("/stats").await.says("hold 9").says("stakes in running games: 30");
    caesar.click(&caesar.run("/mod reset member:Bob").await, "Confirm").await.done();
    ann.click(&ann.run("/privacy forget").await, "Confirm").await.done();

    let stats = caesar.run("/stats").await.says("Pay Day: 1").says("Bout: 1");
    let ledger =
        chat.database.number("SELECT CAST(SUM(amount) AS BIGINT) FROM ledger WHERE item = 'coins'").await;
    assert_eq!(total(&stats, "Paid out by the bot: ") - total(&stats, "Spent by members: "), ledger);
    let differences = "SELECT COUNT(*) FROM (SELECT reason FROM (
            SELECT reason, amount FROM ledger WHERE item = 'coins'
            UNION ALL SELECT key, -value FROM daily_totals WHERE metric = 'coins') both_sides
        GROUP BY reason HAVING SUM(amount) <> 0) differing";
    assert_eq!(chat.database.number(differences).await, 0);
    chat.audit().await;
}

#[tokio::test]
async fn each_game_night_has_its_turnout() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.run("/schedule add game:royale when:every day 13:00").await.done();
    chat.wait(HOUR).await;
    for size in [4, 0, 8] {
        let lobby = chat.newest();
        for entrant in crowd(&chat, size) {
            entrant.click(&lobby, "Join").await.done();
        }
        chat.wait(DAY).await;
    }
    caesar.run("/stats").await.says("#1 Candy Royale: 4 members on average · Nights held: 3");
}

#[tokio::test]
async fn a_currencys_name_stays_text_in_a_spreadsheet() {
    let chat = Chat::new().await;
    chat.member("Ann").run("/daily").await.done();
    for name in ["=1+1", "+SUM", "a;=1", "a,\"=1"] {
        chat.member("Caesar").run(&format!("/setup currency name:{name}")).await.done();
        let headings = file(&chat).await.remove(0);
        assert!(headings.iter().any(|heading| heading.ends_with("daily gift")));
        let is_text = |cell: &str| !cell.starts_with(['=', '+', '-', '@']);
        assert!(headings.iter().flat_map(|heading| heading.split(';')).all(is_text), "{headings:?}");
    }
}

#[tokio::test]
async fn a_members_days_are_exported_forgotten_and_kept_for_ninety_days() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    ann.run("/daily").await.done();
    bob.run("/daily").await.done();
    let export: Value =
        serde_json::from_slice(&ann.run("/privacy export").await.message.file.unwrap().bytes).unwrap();
    assert_eq!(export["days_played"].as_array().unwrap().len(), 1);
    ann.click(&ann.run("/privacy forget").await, "Confirm").await.done();
    for (days, kept) in [(89, 1), (1, 0)] {
        chat.jump(days * DAY);
        chat.hall().store().prune(chat.now.get(), &chat.dispatcher.registry.storage).await.unwrap();
        assert_eq!(chat.database.number("SELECT COUNT(*) FROM play_days").await, kept);
    }
}

#[tokio::test]
async fn the_digest_comes_on_monday_after_a_week_in_which_somebody_played() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    caesar.run("/setup digest on:true").await.refused("/setup log");
    caesar.run("/setup log channel:200").await.done();
    ann.run("/daily").await.done();
    caesar.run("/setup digest on:true").await.says("Each Monday");
    let digests =
        || chat.recent(9, |seen| seen.channel == ELSEWHERE.channel && seen.text().contains("Last week"));
    chat.wait(6 * DAY).await;
    assert!(digests().is_empty());
    chat.restart_after(DAY).await;
    chat.wait(30 * DAY).await;
    let [digest] = &digests()[..] else { panic!() };
    digest.clone().says("New members: 1").says("daily gift: 550");
}

#[tokio::test]
async fn an_upgrade_fills_them_from_the_ledger() {
    let day = 86_400_000_i64;
    let monday = 20_822 * day;
    let gift = |member, entry, days| {
        format!("({SERVER}, {member}, {entry}, 'coins', 500, 'daily', {})", monday + days * day)
    };
    let gifts = [gift(1, 1, 0), gift(1, 2, 1), gift(1, 3, 8), gift(2, 1, 0)].join(", ");
    let rows = format!(
        "INSERT INTO servers (server) VALUES ({SERVER});
         INSERT INTO members (server, member, user_id, name, coins, lives, keys, shields, band, entries)
         VALUES ({SERVER}, 1, 1, 'Ann', 1500, 0, 0, 0, 1472, 3), ({SERVER}, 2, 2, 'Bob', 500, 0, 0, 0, 496, 1);
         INSERT INTO ledger (server, member, entry, item, amount, reason, at) VALUES {gifts}"
    );
    let chat = crate::released::upgraded_from(7, &rows, "2027-01-14T12:00Z").await;
    let stats = chat.member("Caesar").run("/stats").await.says("New members: 2").says("daily gift: 2,000");
    stats.says("next day: 1 · 50%").says("next week: 1 · 50%").says("from 00:00");
}
