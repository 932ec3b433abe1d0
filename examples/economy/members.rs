//! How members with different habits spend a day.

use ludus::hall::Status;

use crate::gladiator;
use crate::harness::{Chat, Member, Seen};

#[derive(Clone, Copy, PartialEq)]
pub enum Habit {
    GiftOnly,
    Spinner,
    Gambler,
    Weekender,
    Active,
}

pub const HABITS: [(Habit, &str); 5] = [
    (Habit::GiftOnly, "only takes the daily gift"),
    (Habit::Spinner, "also spins its key"),
    (Habit::Gambler, "also pays for two spins, and plays Pay Day for 200"),
    (Habit::Weekender, "is active on two days a week, and away on the others"),
    (
        Habit::Active,
        "is active: gift, role income, keys, career, league, beast, a game with a friend, quests and the nightly royale",
    ),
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
    if let Some(duel) = quests.text().lines().skip(1).position(|line| line.contains("/arena")) {
        quests = me.click(&quests, &format!("Swap {}", duel + 1)).await;
    }
    for _ in 0..2 {
        let is_for_a_table =
            |line: &&str| ["/arena", "/fight", "/league", "/beast"].iter().all(|it| !line.contains(it));
        for quest in quests.text().lines().filter(|line| line.starts_with("▫️")).filter(is_for_a_table) {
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

async fn buy_the_cheapest_while_it_is_within_reach(chat: &Chat, me: &Member<'_>) {
    loop {
        let shop = me.run("/shop").await;
        if shop.menu().is_none() {
            return;
        }
        let question = me.pick(&shop, "").await;
        chat.jump(1);
        if me.click(&question, "Confirm").await.status != Status::Done {
            return;
        }
    }
}

pub async fn live_a_day(chat: &Chat, habit: Habit, day: i64, me: &Member<'_>, friend: &Member<'_>) {
    if habit == Habit::Weekender && !habit.is_active_on(day) {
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
    if habit.is_active_on(day) {
        gladiator::live_a_day(chat, me, day).await;
        pay_day(chat, me, friend, "").await;
        do_quests(chat, me, friend).await;
    }
    buy_the_cheapest_while_it_is_within_reach(chat, me).await;
}

impl Habit {
    pub fn is_active_on(self, day: i64) -> bool {
        self == Self::Active || (self == Self::Weekender && day % 7 >= 5)
    }
}
