use crate::harness::{Chat, Member, Seen};

/// Ann's Ox has strength 20 and health 100. Bob's Fox has 1 and 60.
pub async fn rivals(chat: &Chat) -> [Member<'_>; 3] {
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    ann.does(&["/arena recruit name:Ox strength:20 health:100"]).await;
    bob.does(&["/arena recruit name:Fox strength:1 health:60"]).await;
    [ann, bob, caesar]
}

pub async fn ox_wins([ann, bob]: [&Member<'_>; 2], options: &str) -> Seen {
    let mut board =
        bob.click(&ann.run(&format!("/arena duel fighter:Ox opponent:Fox{options}")).await, "Accept").await;
    for _ in 0..2 {
        ann.click(&board, "Strike").await.done();
        board = bob.click(&board, "Feint").await.done();
    }
    board.says("Ox wins")
}

#[tokio::test]
async fn fighters_and_weapons_cost_coins_and_belong_to_their_maker() {
    let chat = Chat::new().await;
    let [ann, bob, _] = rivals(&chat).await;
    ann.run("/arena recruit name:Giant strength:20 health:101").await.refused("300");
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
async fn a_duel_moves_the_pot_the_purses_and_the_ratings() {
    let chat = Chat::new().await;
    let [ann, bob, _] = rivals(&chat).await;
    let result = ox_wins([&ann, &bob], " stake:100").await.says("Ox 1,250").says("Fox 750");
    assert_eq!([ann.coins().await, bob.coins().await], [850, 650]);
    assert_eq!(ann.run("/leaderboard board:duels").await.board(), ["1. Ann 1,016", "2. Bob 984"]);
    chat.jump(1);
    assert_eq!(bob.click(&result, "Rematch").await.message.mentions, [ann.person.id]);
    chat.audit().await;
}

#[tokio::test]
async fn from_the_challenge_on_a_fighter_and_its_weapon_are_locked() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = rivals(&chat).await;
    bob.does(&["/arena forge name:Twig kind:melee power:0", "/arena arm weapon:Twig fighter:Fox"]).await;
    caesar.does(&["/caesar legion"]).await;
    let challenge = ann.run("/arena duel fighter:Ox opponent:Fox").await.says("strength 20").says("melee");
    for line in
        ["/arena retire fighter:Fox", "/arena destroy weapon:Twig", "/arena duel fighter:Fox opponent:Mage"]
    {
        bob.run(line).await.refused("Fox is in a");
    }
    for line in [
        "/caesar dismiss fighter:Fox",
        "/caesar arm weapon:Twig fighter:Mage",
        "/caesar fight first:Mage second:Fox",
    ] {
        caesar.run(line).await.refused("Fox is in a");
    }
    bob.click(&challenge, "Decline").await.done();
    bob.run("/arena retire fighter:Fox").await.done();
}

#[tokio::test]
async fn a_life_overrules_caesar() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = rivals(&chat).await;
    caesar.does(&["/caesar rules reward:1000", "/setup grant member:Bob item:lives amount:1"]).await;
    let result = ox_wins([&ann, &bob], "").await;
    bob.run("/arena retire fighter:Fox").await.refused("verdict");
    caesar.click(&result, "Kill").await.says("lives on");
    assert_eq!(bob.has("Lives").await, 0);
    caesar.click(&ox_wins([&ann, &bob], "").await, "Kill").await.says("killed");
    chat.audit().await;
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

/// Ann's Ox holds a sword, and Bob's Fox the staff that beats it. Ann has a bow on the rack, which beats the staff.
async fn armed_rivals(chat: &Chat) -> [Member<'_>; 3] {
    let [ann, bob, caesar] = rivals(chat).await;
    ann.does(&[
        "/arena forge name:Sword kind:melee power:0",
        "/arena forge name:Bow kind:ranged power:1",
        "/arena arm weapon:Sword fighter:Ox",
    ])
    .await;
    bob.does(&["/arena forge name:Staff kind:magic power:0", "/arena arm weapon:Staff fighter:Fox"]).await;
    [ann, bob, caesar]
}

#[tokio::test]
async fn a_swap_stays_secret_until_round_one_is_fought_with_it() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = armed_rivals(&chat).await;
    let board = bob
        .click(&ann.run("/arena duel fighter:Ox opponent:Fox").await.says("swap in secret"), "Accept")
        .await;
    bob.click(&board, "Swap weapon").await.refused("no free weapon");
    caesar.click(&board, "Swap weapon").await.refused("not playing");
    let menu = ann.click(&board, "Swap weapon").await;
    assert!(ann.pick(&menu, "Bow").await.says("will fight with").is_private);
    chat.restart_after(0).await;
    bob.run("/arena fighters").await.omits("Bow");
    let board = ann.click(&board, "Parry").await.omits("Bow");
    ann.pick(&menu, "Keep Sword").await.refused("before your first move");
    let board =
        bob.click(&board, "Parry").await.says("Ox has swapped to 🏹 Bow").says("dealt 42").omits("Sword");
    assert!(board.button("Swap weapon").is_none());
    ann.run("/arena destroy weapon:Bow").await.refused("duel");
    ann.run("/arena destroy weapon:Sword").await.done();
    chat.audit().await;
}

#[tokio::test]
async fn a_swap_lapses_with_its_weapon_and_an_unarmed_duel_has_none() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = armed_rivals(&chat).await;
    let board = bob.click(&ann.run("/arena duel fighter:Ox opponent:Fox").await, "Accept").await;
    ann.pick(&ann.click(&board, "Swap weapon").await, "Bow").await.done();
    ann.run("/arena destroy weapon:Bow").await.done();
    ann.click(&board, "Parry").await.done();
    bob.click(&board, "Parry").await.omits("swapped").says("dealt 20");
    bob.click(&bob.click(&board, "Resign").await, "Give up").await.done();

    caesar.run("/caesar rules armed:false").await.done();
    let challenge = ann.run("/arena duel fighter:Ox opponent:Fox").await.omits("swap");
    assert!(bob.click(&challenge, "Accept").await.button("Swap weapon").is_none());
}
