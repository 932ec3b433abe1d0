//! What brings a member back: role income, streaks that a life can keep, presents and reminders.

use ludus::chat::outbox::{OutgoingMessage, SendResult};
use ludus::rules::ids::{ChannelId, RoleId};

use crate::harness::{Chat, DAY, HOUR, Member, SERVER, Seen};

fn reminders(chat: &Chat, member: &Member<'_>) -> Vec<Seen> {
    chat.recent(usize::MAX, |seen| seen.channel == ChannelId(member.person.id.0))
}

async fn ask_for_reminders(member: &Member<'_>) {
    member.click(&member.run("/daily").await, "Remind me").await.says("one direct message");
}

#[tokio::test]
async fn roles_add_to_the_gift_which_lists_them() {
    let chat = Chat::new().await;
    let [mut ann, caesar] = chat.members(["Ann", "Caesar"]);
    for role in 1..=25 {
        caesar.run(&format!("/setup income role:{role} coins:{}", 100 * role)).await.done();
    }
    caesar.run("/setup income role:26 coins:5").await.refused("25 roles");
    caesar.run("/setup income role:3 coins:0").await.omits("<@&3> +");
    chat.hall().role_deleted(SERVER, RoleId(4), chat.now.get()).await.unwrap();
    ann.roles = [1, 2, 3, 4, 26].map(RoleId).into();
    let gift = ann.run("/daily").await.says("850 coins").says("<@&2> +200 and <@&1> +100");
    assert!(gift.message.role_mention.is_none());
}

#[tokio::test]
async fn a_servers_own_emoji_shows_where_discord_shows_it_and_the_name_elsewhere() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    for typed in [":gem:", "<:gem:1>x", "<:@everyone:1>", "<:gem:+1>"] {
        caesar.run(&format!("/setup currency name:Gems emoji:{typed}")).await.refused("not one emoji");
    }
    caesar.run("/setup currency name:Gems emoji:<a:gem:123456789012345678>").await.done();
    ann.run("/daily").await.says("<a:gem:123456789012345678> Gems");
    assert!(ann.run("/shop").await.menu().unwrap().choices[0].label.ends_with("000 Gems"));
    for line in [
        "/shop",
        "/wallet",
        "/profile",
        "/wheel spin",
        "/leaderboard",
        "/leaderboard board:wheel",
        "/candy party stake:5",
    ] {
        let message = ann.run(line).await.done().message;
        let embed = message.embed.unwrap();
        let mut unshown = format!("{} {} {:?}", embed.title, embed.footer, message.rows);
        unshown.extend(embed.fields.into_iter().map(|(name, _)| name));
        unshown.extend(message.picture.iter().flat_map(|it| it.scene.render(&it.locale).unwrap().lettering));
        assert!(!unshown.contains(":gem:"), "{line}: {unshown}");
    }
}

#[tokio::test]
async fn each_missed_day_spends_a_life_and_a_streak_that_ends_says_so() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    caesar.run("/setup grant member:Ann item:lives amount:7").await.done();
    for (days_later, words, lives) in [
        (0, "Streak 1", 7),
        (2, "Streak 1", 7),
        (1, "Streak 2", 7),
        (2, "spend a life to keep", 6),
        (4, "spend 3 lives", 3),
        (5, "streak of 4 has ended", 3),
        (1, "Streak 2", 3),
        (3, "Streak 3", 1),
        (3, "streak of 3 has ended", 1),
    ] {
        chat.wait(days_later * DAY).await;
        ann.run("/daily").await.says(words);
        assert_eq!(ann.has("Lives").await, lives, "{words}");
    }
    chat.audit().await;
}

#[tokio::test]
async fn a_streak_brings_presents_and_names_the_next() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let mut presents = Vec::new();
    for day in 1..=114 {
        let gift = ann.run("/daily").await.says("brings a present").text();
        presents.extend(gift.contains("🎉").then_some(day));
        chat.jump(DAY);
    }
    assert_eq!(presents, [14, 30, 60, 100, 114]);
    assert_eq!([ann.has("Lives").await, ann.has("Shields").await, ann.has("Keys").await], [2, 10, 118]);
}

#[tokio::test]
async fn a_reminder_comes_only_while_the_gift_waits_and_stops_after_three_are_ignored() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    ask_for_reminders(&ann).await;
    chat.wait(DAY - HOUR).await;
    ann.run("/daily").await.done();
    chat.wait(DAY - 1).await;
    assert!(reminders(&chat, &ann).is_empty());
    chat.restart_after(1).await;
    reminders(&chat, &ann).remove(0).says("gift is waiting").says("streak of 2");
    chat.wait(DAY + HOUR).await;
    ann.run("/daily").await.done();
    assert_eq!(reminders(&chat, &ann).len(), 2);

    for count in [3, 4, 5, 5, 5] {
        chat.wait(DAY).await;
        assert_eq!(reminders(&chat, &ann).len(), count);
    }
    reminders(&chat, &ann).remove(0).says("last reminder");
    assert_eq!(
        chat.database.number("SELECT (SELECT COUNT(*) FROM jobs) + (SELECT COUNT(*) FROM reminders)").await,
        0
    );
}

#[tokio::test]
async fn reminders_stop_by_their_button_by_a_refusal_by_forgetting_and_by_the_switch() {
    let chat = Chat::new().await;
    let [mut ann, bob, cat, dan] = chat.members(["Ann", "Bob", "Cat", "Dan"]);
    for member in [&ann, &bob.speaking("de"), &cat, &dan] {
        member.click(&member.speaking("en-US").run("/daily").await, "Remind me").await.done();
    }
    cat.click(&cat.run("/privacy forget").await, "Confirm").await.done();
    let refusing = ChannelId(dan.person.id.0);
    let deliver = |it: &OutgoingMessage| {
        if it.handle.channel == refusing { SendResult::Dropped } else { chat.deliver(it) }
    };
    chat.wait_with(DAY, deliver).await.unwrap();
    reminders(&chat, &bob).remove(0).omits("gift");
    ann.server = None;
    ann.click(&reminders(&chat, &ann)[0], "Stop").await.says("no more reminders");
    chat.wait(DAY).await;
    chat.member("Caesar").run("/setup feature name:daily on:false").await.done();
    chat.wait(5 * DAY).await;
    assert_eq!([&ann, &bob, &cat, &dan].map(|member| reminders(&chat, member).len()), [1, 2, 0, 0]);
    chat.audit().await;
}

#[tokio::test]
async fn stopping_reminders_does_not_keep_the_data_of_a_server_that_removed_the_bot() {
    let chat = Chat::new().await;
    let mut ann = chat.member("Ann");
    ask_for_reminders(&ann).await;
    chat.wait(DAY).await;
    chat.hall().server_removed(SERVER, chat.now.get()).await.unwrap();
    ann.server = None;
    let reminder = reminders(&chat, &ann).remove(0);
    for _ in 0..2 {
        ann.click(&reminder, "Stop").await.says("no more reminders");
        chat.wait(60 * DAY).await;
        assert_eq!(chat.database.number("SELECT COUNT(*) FROM servers").await, 0);
    }
}
