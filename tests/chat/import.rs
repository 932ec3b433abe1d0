//! `/setup import`, from the preview to wallets that open a year later.

use ludus::rules::ids::{ServerId, UserId};
use ludus::rules::wallet::TOP;

use crate::harness::{Chat, DAY, HOUR, Member, Seen};

pub const FIRST_ID: i64 = 810_000_000_000_000_000;

pub fn numbered(chat: &Chat, number: i64) -> Member<'_> {
    let mut member = chat.member(&format!("Member{number}"));
    member.person.id = UserId(FIRST_ID + number);
    member
}

/// Member `n` has `100 * n`.
pub async fn preview(chat: &Chat, members: i64, options: &str) -> Seen {
    let rows: String = (1..=members).map(|n| format!("{},{}\n", FIRST_ID + n, 100 * n)).collect();
    chat.member("Caesar").run(&format!("/setup import file:id,balance\n{rows}{options}")).await
}

async fn import(chat: &Chat, members: i64) {
    chat.member("Caesar").click(&preview(chat, members, "").await, "Confirm").await.says("is confirmed");
    chat.wait(5).await;
}

async fn count(chat: &Chat, table: &str) -> i64 {
    chat.database.number(&format!("SELECT COUNT(*) FROM {table}")).await
}

#[tokio::test]
async fn an_import_is_previewed_added_once_and_logged() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let known = numbered(&chat, 1);
    let stranger = numbered(&chat, 3);
    known.run("/daily").await.done();
    let question = preview(&chat, 3, "Total,600 rate:2 cap:500").await;
    let question =
        question.says("CSV").says("Members: 3. Coins in all: 1,100.").says("Cut to the cap: 1 (row 4)");
    let question = question.says("no user id: 1 (row 5)");
    let twin = preview(&chat, 3, "").await;
    assert_eq!(known.coins().await, 1_550);

    known.click(&question, "Confirm").await.refused("managers");
    chat.restart_after(60).await;
    caesar.click(&question, "Confirm").await.done();
    chat.wait(5).await;
    caesar.click(&question, "Confirm").await.refused("answered already");
    caesar.click(&twin, "Confirm").await.refused("imported before");
    preview(&chat, 3, "").await.refused("imported before");
    known.run("/wallet").await.says("Coins 1,750").says("+200 coins · brought from another bot");
    assert_eq!(count(&chat, "members").await, 1);
    stranger.run("/profile").await.says("1,500");
    assert_eq!([stranger.coins().await, stranger.coins().await], [1_500; 2]);
    caesar.run("/mod log").await.says("/setup import").says("1100");
    let mut abroad = numbered(&chat, 2);
    abroad.server = Some(ServerId(9 << 22));
    assert_eq!(abroad.coins().await, 1_000);
    preview(&chat, 4, "").await.says("has imported before");
    chat.audit().await;
}

#[tokio::test]
async fn a_preview_that_is_cancelled_or_left_alone_leaves_nothing() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let cancelled = preview(&chat, 2, "").await;
    let left = preview(&chat, 3, "").await;
    caesar.click(&cancelled, "Cancel").await.says("Nothing was changed");
    chat.wait(HOUR).await;
    caesar.click(&left, "Confirm").await.refused("more than an hour old");
    for table in ["imports", "import_batches", "log_entries"] {
        assert_eq!(count(&chat, table).await, 0, "{table}");
    }
    assert!(preview(&chat, 1, " rate:0.001").await.says("Nobody would gain").button("Confirm").is_none());
    preview(&chat, 1, " rate:1,000").await.refused("thousands separator");
}

#[tokio::test]
async fn an_import_goes_on_through_restarts_and_pays_those_who_arrive_meanwhile_once() {
    let chat = Chat::new().await;
    numbered(&chat, 1).run("/wallet").await.done();
    chat.member("Caesar").click(&preview(&chat, 4_100, "").await, "Confirm").await.done();
    for number in 2..22 {
        numbered(&chat, number).run("/wallet").await.done();
        if number % 4 == 0 {
            chat.restart_after(1).await;
        }
    }
    chat.wait(5).await;
    for number in 1..22 {
        assert_eq!(numbered(&chat, number).coins().await, 1_000 + 100 * number);
    }
    assert_eq!([count(&chat, "waiting_coins").await, count(&chat, "jobs").await], [4_079, 0]);
    chat.audit().await;
}

#[tokio::test]
async fn coins_wait_for_a_year() {
    let chat = Chat::new().await;
    import(&chat, 3).await;
    chat.jump(364 * DAY);
    assert_eq!(numbered(&chat, 1).coins().await, 1_100);
    chat.jump(DAY);
    assert_eq!(numbered(&chat, 2).coins().await, 1_000);
    chat.hall().store().prune(chat.now.get(), &chat.dispatcher.registry.storage).await.unwrap();
    assert_eq!(count(&chat, "waiting_coins").await, 0);
}

#[tokio::test]
async fn one_who_is_forgotten_loses_theirs() {
    let chat = Chat::new().await;
    let [early, late, other] = [1, 2, 3].map(|number| numbered(&chat, number));
    let question = preview(&chat, 3, "").await;
    early.click(&early.does(&["/daily", "/privacy forget"]).await, "Confirm").await.done();
    chat.member("Caesar").click(&question, "Confirm").await.done();
    chat.wait(5).await;
    let export = late.run("/privacy export").await.done().message.file.unwrap();
    assert_eq!(
        serde_json::from_slice::<serde_json::Value>(&export.bytes).unwrap()["imported_coins_waiting"][0],
        200
    );
    late.click(&late.run("/privacy forget").await, "Confirm").await.done();
    chat.jump(3 * DAY);
    assert_eq!([early.coins().await, late.coins().await, other.coins().await], [1_000, 1_000, 1_300]);
    chat.audit().await;
}

#[tokio::test]
async fn a_wallet_stops_at_the_top_and_a_servers_reset_takes_what_waits() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let rich = numbered(&chat, 1);
    let file = format!("/setup import file:id,total\n{},{}\n{},5", FIRST_ID + 1, i64::MAX, FIRST_ID + 2);
    caesar.click(&caesar.run(&file).await.says("Cut to the top balance: 1"), "Confirm").await.done();
    assert_eq!(rich.coins().await, TOP);
    caesar.click(&caesar.run("/mod reset-server").await, "Confirm").await.done();
    chat.wait(5).await;
    assert_eq!([rich.coins().await, numbered(&chat, 2).coins().await], [1_000; 2]);
    caesar.run(&file).await.says("Members: 2");
    chat.audit().await;
}

#[tokio::test]
async fn the_guide_the_leaderboard_and_a_wallet_tell_of_imports() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.run("/setup guide").await.says("/setup import");
    caesar.run("/leaderboard board:coins").await.omits("another bot");
    let amy = chat.member("Amy");
    let file = format!("/setup import file:{},250", amy.person.id);
    caesar.click(&caesar.run(&file).await, "Confirm").await.done();
    chat.wait(5).await;
    caesar.run("/leaderboard board:coins").await.says("wait for their owner's first command");
    caesar.run("/leaderboard board:payday").await.omits("another bot");
    let wallet = caesar.run("/wallet member:Amy").await.says("Coins 1,250").omits("Every wallet starts");
    wallet.says("250 coins from another bot, waiting for their first command");
    assert_eq!(amy.coins().await, 1_250);
    caesar.run("/leaderboard board:coins").await.omits("another bot");
}

#[tokio::test]
async fn the_column_is_named_by_an_option_or_by_the_servers_currency() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let file = format!("/setup import file:id;level;gems\n{};3;1200 gems", FIRST_ID + 1);
    caesar.run(&file).await.refused("level and gems");
    caesar.run(&format!("{file} column:gems")).await.says("Most for one member: 1,200");
    caesar.does(&["/setup currency name:Gems", &file]).await.says("Most for one member: 1,200");
}
