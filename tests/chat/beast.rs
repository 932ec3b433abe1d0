//! The weekly beast: attacks, pay, its public messages and its reward.

use serde_json::Value;

use crate::harness::{Chat, DAY, ELSEWHERE, Member, Seen};

pub async fn begin_attack(member: &Member<'_>) -> Seen {
    member.click(&member.run("/beast").await, "Attack").await
}

/// Makes a whole attack, winning every round, and returns its damage.
pub async fn attack(chat: &Chat, member: &Member<'_>) -> i64 {
    let result = chat.fight_out(member, begin_attack(member).await.says("Round 1/5"), true).await.text();
    result.split_once("deals ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
}

/// The newest beast as it is stored.
pub async fn stored(chat: &Chat) -> Value {
    serde_json::from_str(&chat.database.text("SELECT state FROM beasts ORDER BY week DESC LIMIT 1").await)
        .unwrap()
}

/// Changes how much health the newest beast has left. It must have been hit.
pub async fn leave_health(chat: &Chat, left: i64) {
    let mut state = stored(chat).await;
    let beast = &mut state["beast"];
    beast["health"] = (beast["damage"].as_i64().unwrap() + left).into();
    beast["grows"] = false.into();
    let week = beast["week"].clone();
    chat.database.execute(&format!("UPDATE beasts SET state = '{state}' WHERE week = {week}")).await;
}

pub fn posts(chat: &Chat) -> Vec<Seen> {
    chat.public().into_iter().filter(|seen| seen.channel == ELSEWHERE.channel).collect()
}

#[tokio::test]
async fn a_server_that_only_looks_gets_no_job_and_no_message() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    assert!(!ann.run("/beast").await.says("480/480").is_private);
    ann.run("/league").await.done();
    ann.run("/fight").await.says("Attacks left: 1");
    assert_eq!(
        chat.database.number("SELECT (SELECT COUNT(*) FROM jobs) + (SELECT COUNT(*) FROM beasts)").await,
        0
    );
    chat.wait(30 * DAY).await;
    assert_eq!(chat.public().len(), 1);
}

#[tokio::test]
async fn a_member_has_one_attack_a_day_and_can_save_three() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    let board = begin_attack(&ann).await;
    assert!(board.is_private);
    let board = chat.round(&ann, &board, false).await;
    begin_attack(&ann).await.says("Round 2/5");
    chat.fight_out(&ann, board, false).await.says("knocked out").says("no attack left");
    for zone in ["Pacific/Kiritimati", "Pacific/Pago_Pago", "UTC"] {
        caesar.run(&format!("/setup timezone zone:{zone}")).await.done();
        begin_attack(&ann).await.says("no attack left");
    }
    chat.wait(5 * DAY).await;
    ann.run("/fight").await.says("Attacks left: 3");
    chat.wait(2 * DAY).await;
    ann.run("/fight").await.says("Attacks left: 1");
    ann.click(&ann.run("/privacy forget").await, "Confirm").await.done();
    begin_attack(&ann).await.says("no attack left");
    chat.audit().await;
}

#[tokio::test]
async fn the_first_beast_grows_with_its_hunters_so_that_it_outlasts_the_first_day() {
    let chat = Chat::new().await;
    for name in ["Ann", "Bob", "Cat", "Dan"] {
        attack(&chat, &chat.member(name)).await;
    }
    chat.wait(DAY).await;
    attack(&chat, &chat.member("Ann")).await;
    chat.member("Ann").run("/beast").await.says("/1,920").says("gains health");
    chat.wait(6 * DAY).await;
    chat.member("Ann").run("/beast").await.omits("gains health");
}

#[tokio::test]
async fn a_veteran_hits_no_harder_than_a_newcomer() {
    let mut damage = Vec::new();
    for experience in [0, 2_000] {
        let chat = Chat::new().await;
        let ann = chat.member("Ann");
        ann.run("/league").await.done();
        chat.edit_career(&ann, |career| career["experience"] = experience.into()).await;
        damage.push(attack(&chat, &ann).await);
    }
    assert_eq!(damage[0], damage[1]);
}

#[tokio::test]
async fn its_fall_pays_everyone_who_hit_it_and_names_the_best_and_the_last_blow() {
    let chat = Chat::new().await;
    let [ann, bob, cat] = chat.members(["Ann", "Bob", "Cat"]);
    let mut anns = attack(&chat, &ann).await;
    leave_health(&chat, 1_000).await;
    chat.wait(DAY).await;
    anns += attack(&chat, &ann).await;
    assert_eq!(ann.coins().await, 1_000);
    leave_health(&chat, 1).await;
    let bobs = attack(&chat, &bob).await;
    assert_eq!([ann.coins().await, bob.coins().await], [1_200 + anns / 10, 1_100 + bobs / 10]);

    let card = cat.run("/beast").await.says("defeated").says("🥇 Ann").says("🥈 Bob").says("last blow: Bob");
    assert!(card.button("Attack").is_none());
    cat.click(&card, "Celebrate").await.says("🎉");
    assert_eq!(cat.run("/leaderboard board:beast").await.board().len(), 2);

    chat.wait(6 * DAY).await;
    cat.run("/beast").await.omits("defeated").omits("Ann");
    ann.run("/fight").await.says("Last week's beast paid you");
    assert_eq!([ann.coins().await, cat.coins().await], [1_200 + anns / 10, 1_000]);
    chat.audit().await;
}

#[tokio::test]
async fn a_beast_that_escapes_pays_a_third_of_what_caesar_has_set() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    caesar.run("/caesar career pay:200").await.done();
    let damage = attack(&chat, &ann).await;
    chat.wait(7 * DAY).await;
    assert_eq!(ann.coins().await, 1_000 + 2 * (100 + damage / 10) / 3);
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM jobs").await, 0);
    chat.audit().await;
}

#[tokio::test]
async fn a_named_channel_gets_one_message_for_its_health_and_one_for_its_fall() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    caesar.run("/caesar beast channel:200").await.says("are posted in");
    let damage = attack(&chat, &ann).await;
    chat.wait(5).await;
    let [health] = &posts(&chat)[..] else { panic!() };
    health.clone().says(&format!("{}/480", 480 - damage));

    leave_health(&chat, 1).await;
    let damage = attack(&chat, &bob).await;
    chat.wait(5).await;
    let [health, fall] = &posts(&chat)[..] else { panic!() };
    health.clone().says("defeated").says(&format!("Bob {damage} damage"));
    fall.clone().says("last blow: Bob").says(&format!("Bob {damage} damage"));

    // The next beast is posted. Nobody attacks it, so the one after it is not.
    chat.wait(60 * DAY).await;
    let [.., third] = &posts(&chat)[..] else { panic!() };
    third.clone().says("escaped").omits("share");
    assert_eq!((posts(&chat).len(), chat.database.number("SELECT COUNT(*) FROM jobs").await), (3, 0));
    attack(&chat, &ann).await;
    chat.wait(5).await;
    assert_eq!(posts(&chat).len(), 4);
}

#[tokio::test]
async fn a_reward_is_drawn_once_among_hunters_who_are_neither_new_nor_banned() {
    let chat = Chat::new().await;
    let [ann, bob, mut cat, caesar] = chat.members(["Ann", "Bob", "Cat", "Caesar"]);
    cat.person.arrived_at = chat.now.get();
    caesar.does(&["/rewards add name:Mug stock:1", "/caesar beast reward:Mug"]).await.says("wins Mug");
    attack(&chat, &ann).await;
    attack(&chat, &bob).await;
    caesar.run("/mod ban member:Ann").await.done();
    leave_health(&chat, 1).await;
    attack(&chat, &cat).await;
    let card = cat.run("/beast").await.says("Bob wins Mug");
    cat.click(&card, "Verify").await.says("drawn hunter");
    caesar.run("/rewards claims").await.says(&format!("Mug · <@{}>", bob.person.id));
    caesar.run("/caesar beast").await.says("no reward");
    chat.audit().await;
}

#[tokio::test]
async fn a_reward_that_is_taken_down_goes_back_into_stock() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar
        .does(&["/rewards add name:Mug stock:1", "/caesar beast reward:Mug", "/caesar beast reward:Mug"])
        .await;
    caesar.run("/giveaway start prize:Mug reward:Mug duration:1h").await.refused("Mug");
    caesar.does(&["/caesar beast clear:true", "/giveaway start prize:Mug reward:Mug duration:1h"]).await;
    chat.audit().await;
}
