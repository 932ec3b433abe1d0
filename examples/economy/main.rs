//! Plays a server of 30 members for 180 days through the bot's own commands, and prints the table in `docs/balance.md`.
//!
//! `cargo run --release --example economy` exits with 1 if a measure misses its target.

#[path = "../../tests/support/database.rs"]
#[allow(dead_code)]
mod database;
#[path = "../../tests/support/dispatcher.rs"]
#[allow(dead_code)]
mod dispatcher;
#[path = "../../tests/chat/harness/mod.rs"]
#[allow(dead_code, unused_imports)]
mod harness;
#[path = "../support/report.rs"]
mod report;

mod gladiator;
mod members;
mod second_accounts;

use std::process::ExitCode;

use harness::{Chat, DAY, HOUR, VIP};
use ludus::features::profile::cosmetics::ON_SALE;
use ludus::rules::settings::{DEFAULT_NEWCOMER_DAYS, Policy};
use members::{HABITS, Habit, live_a_day};
use report::Report;
use second_accounts::{feed, fill_royales};

const DAYS: i64 = 180;
/// What a royale pays each entrant in a day, at most.
const ENTRANTS_PAY: i64 = 60;
const OF_EACH_HABIT: usize = 6;

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let owner = chat.member("Owner");
    let opened = chat.now.get();

    caesar.does(&["/setup pictures on:false", "/setup transfers limit:5000", "/caesar rules reward:1"]).await;
    caesar
        .does(&[
            "/caesar recruit name:Giant strength:20 health:250",
            "/caesar recruit name:Mouse strength:1 health:60",
        ])
        .await;
    let named =
        |group: usize, count| (0..count).map(|n| chat.member(&format!("G{group}M{n}"))).collect::<Vec<_>>();
    let mut groups: Vec<_> = (0..HABITS.len()).map(|group| named(group, OF_EACH_HABIT)).collect();
    let active = HABITS.len() - 1;
    groups[active].iter_mut().for_each(|member| member.roles.push(VIP));
    caesar.run(&format!("/setup income role:{VIP} coins:100")).await.done();
    caesar.run("/schedule add game:royale when:every day 20:00 coins:2000").await.done();
    let mut seconds = named(9, 10);
    seconds
        .iter_mut()
        .for_each(|second| second.person.arrived_at = opened + jiff::SignedDuration::from_hours(11));

    let wait_until =
        async |seconds: i64| chat.wait(seconds - chat.now.get().duration_since(opened).as_secs()).await;
    let (mut fed, mut from_royales, mut circulation) = (Vec::new(), Vec::new(), Vec::new());
    for day in 0..DAYS {
        let everyone =
            || HABITS.iter().zip(&groups).map(|((habit, _), group): (&(Habit, _), _)| (*habit, group));
        for (habit, group) in everyone() {
            for (index, me) in group.iter().enumerate() {
                live_a_day(&chat, habit, day, me, &group[(index + 1 + day as usize % 5) % OF_EACH_HABIT])
                    .await;
            }
        }
        let from_royale = fill_royales(&chat, &owner, &seconds).await;
        from_royales.push(from_royale as f64);
        fed.push((from_royale + feed(&chat, &owner, &seconds, day).await) as f64);

        wait_until(day * DAY + 8 * HOUR + 1).await;
        let lobby = chat.newest().says("2,000 coins");
        for me in everyone().filter(|(habit, _)| habit.is_active_on(day)).flat_map(|(_, group)| group) {
            me.click(&lobby, "Join").await.done();
        }
        wait_until((day + 1) * DAY).await;
        let held = chat.database.number("SELECT CAST(SUM(coins) AS BIGINT) FROM members WHERE name LIKE 'G_M%' AND name NOT LIKE 'G9%'").await;
        circulation.push(held as f64 / (HABITS.len() * OF_EACH_HABIT) as f64);
    }
    chat.audit().await;

    let rows = |group: usize| {
        format!("FROM ledger JOIN members USING (server, member) WHERE name LIKE 'G{group}M%'")
    };
    let mut earned = Vec::new();
    println!("| a member who | earns a day | against the gift alone |\n|---|---|---|");
    for (group, (_, habit)) in HABITS.iter().enumerate() {
        let worth = "amount * CASE item WHEN 'coins' THEN 1 WHEN 'keys' THEN 500 WHEN 'shields' THEN 200 ELSE 600 END";
        let query = format!(
            "SELECT CAST(SUM({worth}) AS BIGINT) {} AND reason NOT IN ('welcome', 'finery', 'temper')",
            rows(group)
        );
        earned.push(chat.database.number(&query).await as f64 / (DAYS as f64 * OF_EACH_HABIT as f64));
        println!("| {habit} | {:.0} | {:.2}x |", earned[group], earned[group] / earned[0]);
    }
    let monthly: Vec<f64> =
        circulation.chunks(30).map(|days| days.iter().sum::<f64>() / days.len() as f64).collect();
    println!("\nCoins for each member, month by month: {monthly:.0?}\n");
    let by_member = format!(
        "SELECT -SUM(CASE reason WHEN 'finery' THEN amount ELSE 0 END) + MAX(coins) AS means {} GROUP BY member",
        rows(active)
    );
    let means = chat
        .database
        .number(&format!("SELECT CAST(MAX(means) AS BIGINT) FROM ({by_member}) each_member"))
        .await;
    let out_of_reach = ON_SALE.iter().map(|it| it.price).sum::<i64>() - means;
    let cap = Policy::default().winnings_limit();
    let (first_week, later) = fed.split_at(DEFAULT_NEWCOMER_DAYS as usize);

    let mut report = Report::begin();
    report.row(
        "An active member against the gift alone",
        &[earned[active] / earned[0]],
        " times",
        1.3..=f64::INFINITY,
    );
    report.row(
        "What an active member can't yet afford in the shop on the last day",
        &[out_of_reach as f64],
        " coins",
        1.0..=f64::INFINITY,
    );
    report.row(
        "The coins for each member in month 6, against month 4",
        &[monthly[5] / monthly[3]],
        " times",
        0.0..=1.25,
    );
    report.row(
        "What ten second accounts gain their owner on a day of their first week",
        first_week,
        " coins",
        0.0..=0.0,
    );
    report.row("The same on a later day, by filling royales", &from_royales, " coins", 0.0..=cap as f64);
    report.row("The same by all ways together", later, " coins", 0.0..=(cap + ENTRANTS_PAY) as f64);
    report.end()
}
