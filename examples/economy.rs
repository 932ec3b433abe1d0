//! Plays a server of 30 members for 90 days through the bot's own commands, and prints the table in `docs/balance.md`.
//!
//! `cargo run --release --example economy` exits with 1 if a measure misses its target.

#[path = "../tests/support/database.rs"]
#[allow(dead_code)]
mod database;
#[path = "../tests/support/dispatcher.rs"]
#[allow(dead_code)]
mod dispatcher;
#[path = "../tests/chat/harness/mod.rs"]
#[allow(dead_code, unused_imports)]
mod harness;

use std::process::ExitCode;

use harness::{Chat, DAY, Member, Seen};
use ludus::hall::Status;
use ludus::rules::settings::{DEFAULT_NEWCOMER_DAYS, DEFAULT_WINNINGS_LIMIT};

const DAYS: i64 = 90;
const WEEKS: i64 = (DAYS + 6) / 7;
const OF_EACH_HABIT: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Habit {
    GiftOnly,
    Spinner,
    Gambler,
    Weekender,
    Active,
}

const HABITS: [(Habit, &str); 5] = [
    (Habit::GiftOnly, "only takes the daily gift"),
    (Habit::Spinner, "also spins its key"),
    (Habit::Gambler, "also pays for two spins, and plays Pay Day for 200"),
    (Habit::Weekender, "is active on two days a week, and away on the others"),
    (Habit::Active, "is active: gift, key, a game with a friend, and the quests but for duels"),
];

/// Everyone presses the first button that they can, until the game is over.
async fn play_out(chat: &Chat, players: &[&Member<'_>], mut board: Seen) {
    while board.button("Verify").is_none() {
        let mut has_moved = false;
        for player in players {
            board = chat.recent(1, |seen| seen.message.revision.is_some_and(|it| !it.is_closing)).remove(0);
            if let Some(button) =
                board.buttons().next().filter(|it| it.id.contains(":play:") && !it.id.ends_with("hide"))
            {
                has_moved |=
                    chat.send(&player.component(&board, &button.id, &[])).await.status == Status::Done;
            }
        }
        if !has_moved {
            chat.wait(15).await;
        }
    }
}

async fn pay_day(chat: &Chat, me: &Member<'_>, friend: &Member<'_>, options: &str) {
    let challenge = me.run(&format!("/payday start opponent:{}{options}", friend.person.name)).await;
    if challenge.status == Status::Done {
        match friend.click(&challenge, "Accept").await {
            board if board.status == Status::Done => play_out(chat, &[me, friend], board).await,
            _ => drop(me.run("/payday resign").await),
        }
    }
}

/// Tries each unfinished quest up to twice, and then claims what is finished.
async fn do_quests(chat: &Chat, me: &Member<'_>, friend: &Member<'_>) {
    let mut quests = me.run("/quests").await;
    if let Some(duel) = quests.text().lines().skip(1).position(|line| line.contains("duel")) {
        quests = me.click(&quests, &format!("Swap {}", duel + 1)).await;
    }
    for _ in 0..2 {
        for quest in quests.text().lines().filter(|line| line.starts_with("▫️") && !line.contains("duel"))
        {
            match ["/candy royale", "/candy party", "/payday party"].into_iter().find(|it| quest.contains(it))
            {
                Some(command) => {
                    play_out(chat, &[me], me.click(&me.run(command).await, "Start").await.done()).await
                }
                None => pay_day(chat, me, friend, "").await,
            }
        }
        quests = me.run("/quests").await;
    }
    while quests.button("Claim").is_some() {
        quests = me.click(&quests, "Claim").await.done();
    }
}

async fn buy_the_cheapest_while_it_is_within_reach(me: &Member<'_>) {
    while me.click(&me.pick(&me.run("/shop").await, "").await, "Confirm").await.status == Status::Done {}
}

async fn live_a_day(chat: &Chat, habit: Habit, day: i64, me: &Member<'_>, friend: &Member<'_>) {
    if habit == Habit::Weekender && day % 7 < 5 {
        return;
    }
    me.run("/daily").await.done();
    while habit != Habit::GiftOnly && me.has("Keys").await > 0 {
        me.run("/wheel spin").await.done();
    }
    if habit == Habit::Gambler {
        for _ in 0..2 {
            me.run("/wheel spin").await;
        }
        pay_day(chat, me, friend, " stake:200").await;
    }
    if matches!(habit, Habit::Weekender | Habit::Active) {
        pay_day(chat, me, friend, "").await;
        do_quests(chat, me, friend).await;
        buy_the_cheapest_while_it_is_within_reach(me).await;
    }
}

/// Every way in which ten second accounts can pass coins to their owner. Returns what the owner gained.
async fn feed(chat: &Chat, owner: &Member<'_>, seconds: &[Member<'_>], day: i64) -> i64 {
    let before = owner.coins().await;
    for second in seconds {
        second.run("/daily").await.done();
    }
    // Each way comes first on some days, since the first one uses the cap up.
    for way in (0..4).map(|turn| (turn + day) % 4) {
        let lobby = if way == 0 { Some(owner.run("/candy party stake:1000").await) } else { None };
        let card = if way == 1 {
            Some(chat.member("Caesar").run("/caesar show first:Giant second:Mouse").await.done())
        } else {
            None
        };
        for (member, side) in seconds.iter().map(|it| (it, "Bet on Mouse")).chain([(owner, "Bet on Giant")]) {
            match (&lobby, &card) {
                (Some(lobby), _) if lobby.status == Status::Done => drop(member.click(lobby, "Join").await),
                (_, Some(card)) => drop(member.submit(&member.click(card, side).await, &["1000"]).await),
                _ if way == 2 => drop(member.run("/pay member:Owner amount:500").await),
                _ if way == 3 => {
                    let challenge =
                        owner.run(&format!("/payday start opponent:{} stake:1000", member.person.name)).await;
                    if challenge.status == Status::Done {
                        let has_sat_down = member.click(&challenge, "Accept").await.status == Status::Done;
                        (if has_sat_down { member } else { owner }).run("/payday resign").await;
                    }
                }
                _ => {}
            }
        }
        if let Some(lobby) = lobby.filter(|it| it.status == Status::Done) {
            owner.click(&lobby, "Start").await;
            for second in seconds {
                second.run("/candy leave").await;
            }
        }
        chat.wait(600).await;
    }
    owner.coins().await - before
}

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
    let groups: Vec<_> = (0..HABITS.len()).map(|group| named(group, OF_EACH_HABIT)).collect();
    let mut seconds = named(9, 10);
    seconds
        .iter_mut()
        .for_each(|second| second.person.arrived_at = opened + jiff::SignedDuration::from_hours(11));

    let mut fed = Vec::new();
    for day in 0..DAYS {
        for ((habit, _), group) in HABITS.iter().zip(&groups) {
            for (index, me) in group.iter().enumerate() {
                live_a_day(&chat, *habit, day, me, &group[(index + 1 + day as usize % 5) % OF_EACH_HABIT])
                    .await;
            }
        }
        fed.push(feed(&chat, &owner, &seconds, day).await);
        chat.wait((day + 1) * DAY - chat.now.get().duration_since(opened).as_secs()).await;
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
            "SELECT CAST(SUM({worth}) AS BIGINT) {} AND reason NOT IN ('welcome', 'cosmetics')",
            rows(group)
        );
        earned.push(chat.database.number(&query).await as f64 / (DAYS as f64 * OF_EACH_HABIT as f64));
        println!("| {habit} | {:.0} | {:.2}x |", earned[group], earned[group] / earned[0]);
    }
    let active = HABITS.len() - 1;
    let week = format!("(at - {}) / {}", opened.as_millisecond(), 7_000 * DAY);
    let by_member = format!(
        "SELECT COUNT(DISTINCT {week}) AS weeks {} AND reason = 'cosmetics' GROUP BY member",
        rows(active)
    );
    let weeks = chat.database.number(&format!("SELECT MIN(weeks) FROM ({by_member}) each_member")).await;
    let (first_week, later) = fed.split_at(DEFAULT_NEWCOMER_DAYS as usize);
    let at_first = first_week.iter().sum::<i64>();
    let at_most = later.iter().copied().max().unwrap_or(0);
    println!("\n| measure | result | target |\n|---|---|---|");
    println!(
        "| An active member against the gift alone | {:.2}x | at least 1.3x |",
        earned[active] / earned[0]
    );
    println!("| Weeks in which every active member buys something new | {weeks} | all {WEEKS} |");
    println!("| What ten second accounts gain their owner in their first week | {at_first} | 0 |");
    println!("| The most on any later day | {at_most} | at most {DEFAULT_WINNINGS_LIMIT} |");
    let is_met = earned[active] >= 1.3 * earned[0]
        && weeks == WEEKS
        && at_first == 0
        && at_most <= DEFAULT_WINNINGS_LIMIT;
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
