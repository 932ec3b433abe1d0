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
