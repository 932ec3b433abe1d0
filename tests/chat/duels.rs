use ludus::hall::Status;

use crate::harness::{Chat, ELSEWHERE, HALL, Member, SERVER, Seen};

/// Ann's Ox has strength 20 and health 100. Bob's Fox has 1 and 100.
pub async fn rivals(chat: &Chat) -> [Member<'_>; 3] {
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    ann.does(&["/arena recruit name:Ox strength:20 health:100"]).await;
    bob.does(&["/arena recruit name:Fox strength:1 health:100"]).await;
    [ann, bob, caesar]
}

pub async fn ox_wins([ann, bob]: [&Member<'_>; 2], options: &str) -> Seen {
    let mut board =
        bob.click(&ann.run(&format!("/arena duel fighter:Ox opponent:Fox{options}")).await, "Accept").await;
    for _ in 0..2 {
        ann.click(&board, "Parry").await.done();
        board = bob.click(&board, "Strike").await.done();
    }
    board.says("Ox wins")
}

#[tokio::test]
async fn fighters_and_weapons_cost_coins_and_belong_to_their_maker() {
    let chat = Chat::new().await;
    let [ann, bob, _] = rivals(&chat).await;
    ann.run("/arena recruit name:Giant strength:20 health:101").await.refused("too strong");
    ann.run("/arena forge name:Axe kind:melee power:6").await.refused("770");
    ann.does(&["/arena forge name:Axe kind:melee power:5", "/arena arm weapon:Axe fighter:Ox"]).await;
    assert_eq!(ann.coins().await, 1_000 - 250 - 550);
    for line in [
        "/arena arm weapon:Axe fighter:Fox",
        "/arena destroy weapon:Axe",
        "/arena disarm fighter:Ox",
        "/arena retire fighter:Ox",
    ] {
        bob.run(line).await.refused("not yours");
    }
    assert_eq!(bob.suggestions("/arena duel", "fighter", "").await, ["Fox"]);
    assert_eq!(bob.suggestions("/arena duel", "opponent", "").await, ["Ox"]);
    bob.run("/arena fighters").await.says("Ann").says("Axe");
}

#[tokio::test]
async fn a_duel_moves_the_pot_and_the_ratings() {
    let chat = Chat::new().await;
    let [ann, bob, _] = rivals(&chat).await;
    let result = ox_wins([&ann, &bob], " stake:100").await.omits("urse");
    assert_eq!([ann.coins().await, bob.coins().await], [850, 650]);
    assert_eq!(ann.run("/leaderboard board:duels").await.board(), ["1. Ann 1,016", "2. Bob 984"]);
    chat.jump(1);
    assert_eq!(bob.click(&result, "Rematch").await.message.mentions, [ann.person.id]);
    chat.audit().await;
}

#[tokio::test]
async fn a_challenge_fixes_both_sides_and_keeps_the_fighters_from_leaving() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = rivals(&chat).await;
    bob.does(&["/arena forge name:Twig kind:magic power:0", "/arena arm weapon:Twig fighter:Fox"]).await;
    caesar.does(&["/caesar legion"]).await;
    let challenge = ann
        .run("/arena duel fighter:Ox opponent:Fox")
        .await
        .says("strength 20")
        .says("Twig (magic, power 10)");
    bob.run("/arena retire fighter:Fox").await.refused("Fox is in a");
    for line in ["/caesar dismiss fighter:Fox", "/caesar fight first:Mage second:Fox"] {
        caesar.run(line).await.refused("Fox is in a");
    }
    bob.run("/arena destroy weapon:Twig").await.says("10 coins");
    bob.pick(&bob.run("/arena skills").await, "Crusher").await.says("✅ Crusher");
    let board = bob.click(&challenge, "Accept").await.says("Twig (magic, power 10)").omits("Crusher");
    bob.click(&bob.click(&board, "Resign").await, "Give up").await.done();
    bob.run("/arena retire fighter:Fox").await.done();
}

#[tokio::test]
async fn coins_and_levels_buy_nothing_in_a_duel_but_skills_count() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    caesar.run("/setup grant member:Ann item:coins amount:9000").await.done();
    ann.does(&[
        "/arena recruit name:Ox strength:10 health:200",
        "/arena forge name:Maul kind:melee power:15",
        "/arena arm weapon:Maul fighter:Ox",
    ])
    .await;
    bob.does(&[
        "/arena recruit name:Fox strength:10 health:200",
        "/arena forge name:Sling kind:ranged power:0",
        "/arena arm weapon:Sling fighter:Fox",
    ])
    .await;
    bob.pick(&bob.run("/arena skills").await, "Riposte").await.done();

    let board = bob.click(&ann.run("/arena duel opponent:Fox").await.says("Riposte"), "Accept").await;
    assert!(board.button("Swap").is_none());
    ann.click(&board, "Parry").await.done();
    let board = bob
        .click(&board, "Parry")
        .await
        .says("Ox chose Parry and dealt 16")
        .says("Fox chose Parry and dealt 16");
    ann.click(&board, "Strike").await.done();
    bob.click(&board, "Parry").await.says("Fox chose Parry and dealt 56");
}

#[tokio::test]
async fn there_is_always_a_computer_to_duel() {
    let chat = Chat::new().await;
    let [ann, ..] = rivals(&chat).await;
    chat.member("Cy").run("/arena duel").await.refused("/fight");
    let mut board = ann.run("/arena duel").await.says("Ox").says("The Trainer");
    while board.button("Parry").is_some() {
        board = ann.click(&board, "Parry").await.done();
    }
    ann.click(&board.says("game over"), "Rematch").await.says("The Trainer");
    chat.audit().await;
}

#[tokio::test]
async fn a_stable_is_the_members_in_every_channel_and_outlives_one() {
    let chat = Chat::new().await;
    let [ann, bob, _] = rivals(&chat).await;
    chat.hall().channel_deleted(SERVER, HALL.channel, chat.now.get()).await.unwrap();
    ox_wins([&ann.at(ELSEWHERE), &bob.at(ELSEWHERE)], "").await;
    bob.at(ELSEWHERE).run("/arena recruit name:Ox strength:5 health:60").await.refused("already");
    chat.audit().await;
}

#[tokio::test]
async fn caesar_may_stage_a_members_fighter_but_nothing_moves_and_removal_asks_first() {
    let chat = Chat::new().await;
    let [ann, _, caesar] = rivals(&chat).await;
    ann.does(&["/arena forge name:Axe kind:melee power:1"]).await;
    let before = caesar.does(&["/caesar legion", "/caesar rules reward:1000", "/arena fighters"]).await;
    let report =
        caesar.run("/caesar fight first:Fox second:Warrior").await.says("Warrior wins").omits("purses");
    assert!(report.button("Kill").is_none());
    caesar.run("/caesar arm weapon:Sword fighter:Ox").await.refused("different owners");
    caesar.run("/caesar verdict fighter:Ox verdict:kill").await.refused("member's fighter");

    let questions =
        [caesar.run("/caesar dismiss fighter:Ox").await, caesar.run("/caesar destroy weapon:Axe").await];
    assert_eq!(caesar.run("/arena fighters").await.text(), before.text());
    for question in questions.map(|question| question.says("belongs to Ann")) {
        ann.click(&question, "Confirm").await.refused("managers");
        caesar.click(&question, "Confirm").await.done();
        assert_eq!(caesar.click(&question, "Confirm").await.status, Status::Refused);
    }
    ann.run("/arena fighters").await.omits("Ox");
    ann.run("/arena armory").await.omits("Axe");
}

#[tokio::test]
async fn practice_moves_no_purse_win_or_rating() {
    let chat = Chat::new().await;
    let [ann, _, caesar] = rivals(&chat).await;
    let before = caesar.does(&["/caesar legion", "/arena fighters"]).await;
    ann.run("/arena duel fighter:Ox opponent:Mage stake:5").await.refused("no stakes");
    let mut board = ann.run("/arena duel fighter:Ox opponent:Mage").await;
    while board.button("Parry").is_some() {
        board = ann.click(&board, "Parry").await.done();
    }
    board.says("game over");
    assert_eq!(ann.run("/arena fighters").await.text(), before.text());
    assert_eq!(ann.run("/leaderboard board:duels").await.board(), [""; 0]);
}

#[tokio::test]
async fn an_unarmed_channel_has_unarmed_duels() {
    let chat = Chat::new().await;
    let [ann, _, caesar] = rivals(&chat).await;
    caesar.run("/caesar rules armed:false").await.done();
    ann.run("/arena duel opponent:Fox").await.says("bare hands").omits("power 10");
}
