//! Quests, achievements, titles and champions.

use std::collections::HashSet;

use crate::harness::{Chat, DAY};
use crate::payday;
use crate::rewards::buy;

async fn only_the_wheel(chat: &Chat) {
    for name in ["career", "league", "beast"] {
        chat.member("Caesar").run(&format!("/setup feature name:{name} on:false")).await.done();
    }
    for game in ["candy", "payday", "arena"] {
        chat.member("Caesar").run(&format!("/setup games game:{game} on:false")).await.done();
    }
}

#[tokio::test]
async fn every_goal_has_its_own_words_and_names_what_exists() {
    let chat = Chat::new().await;
    let registry = &chat.dispatcher.registry;
    let locale = &chat.dispatcher.locale;
    let cosmetics = ludus::features::profile::cosmetics::ON_SALE.iter().map(|it| it.wording());
    let achievements = registry.achievements.iter().flat_map(|it| [it.title.clone(), it.how.clone()]);
    let all: Vec<_> =
        registry.quests.iter().map(|it| it.wording.clone()).chain(achievements).chain(cosmetics).collect();
    assert_eq!(all.iter().map(|it| locale.say(it)).collect::<HashSet<_>>().len(), all.len());
    assert!(registry.quests.len() >= 15 && registry.achievements.len() >= 30);
    for stat in
        registry.quests.iter().map(|it| &it.stat).chain(registry.achievements.iter().map(|it| &it.stat))
    {
        if let ludus::rules::stat::Stat::PlayOf(kind) | ludus::rules::stat::Stat::WinOf(kind) = stat {
            assert!(registry.tables.get(kind).is_ok_and(|it| it.spec.is_recorded), "{kind}");
        }
    }
}

#[tokio::test]
async fn three_are_dealt_a_day_with_one_swap_and_one_to_do_alone() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let alone = chat
        .dispatcher
        .registry
        .quests
        .iter()
        .filter(|it| !it.needs_others)
        .map(|it| format!("'{}'", it.name));
    let alone = alone.collect::<Vec<_>>().join(",");
    for days in 1..=7 {
        let dealt = ann.run("/quests").await.says("3.");
        assert_eq!(ann.run("/quests").await.text(), dealt.text());
        let swapped = ann.click(&dealt, "Swap 1").await.says("3.");
        assert!(swapped.text() != dealt.text() && swapped.button("Swap").is_none());
        ann.click(&dealt, "Swap 2").await.refused("one unfinished quest a day");
        let with_one =
            format!("SELECT COUNT(DISTINCT day) FROM quests WHERE state = 'open' AND quest IN ({alone})");
        assert_eq!(chat.database.number(&with_one).await, days);
        chat.wait(DAY).await;
    }
}

#[tokio::test]
async fn a_quest_pays_once_and_waits_a_week() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    only_the_wheel(&chat).await;
    chat.member("Caesar").does(&["/prizes clear", "/prizes add label:Duck"]).await;
    let done = ann.does(&["/wheel spin", "/quests"]).await.says("1/1").omits("2.");
    bob.does(&["/quests", "/wheel spin"]).await;
    chat.wait(7 * DAY).await;
    ann.run("/quests").await.says("Finished on earlier days");
    let claims = chat.at_once(&[ann.press(&done, "Claim"), ann.press(&done, "Claim")]).await;
    assert_eq!(claims.iter().filter(|seen| seen.text().contains("Ann: Errand Runner")).count(), 1);
    assert_eq!(ann.coins().await, 1_150);
    chat.wait(DAY).await;
    bob.click(&done, "Claim").await.says("time is over");
    ann.click(&ann.run("/privacy forget").await, "Confirm").await.done();
    ann.run("/quests").await.refused("deleted a short time ago");
    chat.audit().await;
}

#[tokio::test]
async fn an_achievement_is_announced_once_and_a_day_counts_only_so_much() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    payday::win_by_resignation(&ann, &bob, "").await.says("Ann: Off the Mark (win a game)");
    payday::win_by_resignation(&ann, &bob, "").await.omits("Achieved");
    ann.run("/title title:Contender").await.refused("win 3 games against members");
    ann.run("/title title:Off the Mark").await.refused("gives no title");
    ann.run("/title title:Emperor of Mars").await.refused("no title or card style");
    payday::win_by_resignation(&ann, &bob, "").await.says("Contender");
    for _ in 0..12 {
        payday::win_by_resignation(&ann, &bob, "").await;
    }
    ann.run("/title title:contender").await.done();
    ann.run("/profile").await.says("Ann · Contender").says("4 of ");
    for (stat, times) in [("play", 10), ("contest-won", 5)] {
        let total = format!("SELECT CAST(SUM(times) AS BIGINT) FROM stats WHERE stat = '{stat}'");
        assert_eq!(chat.database.number(&total).await, times);
    }
}

#[tokio::test]
async fn finery_is_bought_once_and_a_champion_keeps_a_title() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    buy(&ann, "Dabbler").await.refused("Not enough");
    caesar.does(&["/setup grant member:Ann item:coins amount:9000", "/rewards add name:Mug"]).await;
    buy(&ann, "Dabbler").await.says("Dressed Up");
    let shop = buy(&ann, "Meadow").await.done();
    assert!(shop.menu().unwrap().choices.iter().all(|it| !it.label.contains("Dabbler")));
    assert_eq!(ann.coins().await, 5_000);
    payday::win_by_resignation(&bob, &ann, "").await;
    let end = caesar.click(&caesar.run("/setup season reward:Mug").await, "Confirm").await;
    end.says("Coins: Ann, with 5,000 coins")
        .says("Pay Day: Bob")
        .says("goes to Ann and Bob")
        .says("Ann and Bob: Top of the Board");
    assert_eq!(bob.suggestions("/title", "title", "cham").await, ["Pay Day champion, season 1"]);
    bob.does(&["/title title:Pay Day champion, season 1", "/profile"]).await.says("Bob · Pay Day champion");
    let export = ann.run("/privacy export").await.message.file.unwrap();
    assert!(
        ["dabbler", "Mug", "setup grant", "feat:finery"]
            .iter()
            .all(|it| String::from_utf8_lossy(&export.bytes).contains(it))
    );
    chat.audit().await;
}

#[tokio::test]
async fn a_change_of_zone_leaves_three_quests_that_count() {
    for zones in
        [&["America/New_York"][..], &["Asia/Tokyo", "UTC"], &["Pacific/Kiritimati", "Pacific/Honolulu"]]
    {
        let chat = Chat::new().await;
        let [ann, caesar] = chat.members(["Ann", "Caesar"]);
        chat.jump(if zones.len() == 1 { 14 * 3_600 } else { 8 * 3_600 });
        for zone in zones {
            ann.run("/quests").await.done();
            caesar.run(&format!("/setup timezone zone:{zone}")).await.done();
        }
        assert_eq!(ann.run("/quests").await.text().matches(" · pays ").count(), 3);
        ann.run("/wheel spin").await.done();
        let counted_for_the_shown =
            "SELECT COUNT(*) FROM daily_stats WHERE day = (SELECT MAX(day) FROM quests)";
        assert_eq!(chat.database.number(counted_for_the_shown).await, 1);
    }
}

#[tokio::test]
async fn claim_on_an_older_copy_shows_todays_list() {
    let chat = Chat::new().await;
    only_the_wheel(&chat).await;
    let ann = chat.member("Ann");
    let older = ann.does(&["/wheel spin", "/quests"]).await;
    ann.click(&ann.run("/quests").await, "Claim").await.done();
    let coins = ann.coins().await;
    assert!(ann.click(&older, "Claim").await.says("✅").button("Claim").is_none());
    chat.wait(9 * DAY).await;
    ann.click(&older, "Claim").await.says("time is over").says("Today's quests");
    assert_eq!(ann.coins().await, coins);
}
