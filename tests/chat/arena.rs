use crate::harness::{Chat, DAY, ELSEWHERE, THREAD};

const RUIN: [&str; 3] =
    ["/caesar legion", "/caesar rules reward:1000", "/caesar fight first:Warrior second:Ranger"];

#[tokio::test]
async fn a_fight_is_told_blow_by_blow_and_moves_the_purses() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let report = caesar
        .does(&[
            "/caesar recruit name:Jack strength:15 health:200",
            "/caesar recruit name:Aku strength:5 health:70",
            "/caesar forge name:Magic Sword kind:magic power:10",
            "/caesar arm weapon:magicsword fighter:JACK",
            "/caesar rules reward:500",
            "/caesar fight first:Jack second:Aku",
        ])
        .await;
    report
        .says("Jack 194")
        .says("Aku 20")
        .says("Jack 188")
        .says("Aku -30")
        .says("Jack wins")
        .says("Jack 1,500")
        .says("Aku 500");
    caesar
        .does(&["/caesar rules armed:false", "/caesar fight first:Aku second:Jack"])
        .await
        .says("Jack 170")
        .says("round 5");
    caesar.run("/arena armory").await.says("held by Jack");
    assert_eq!(caesar.run("/leaderboard board:arena").await.board(), ["1. Jack 2 wins", "2. Aku 0 wins"]);
}

#[tokio::test]
async fn a_verdict_is_given_once_and_keeps_the_report() {
    let chat = Chat::new().await;
    let [caesar, ann] = chat.members(["Caesar", "Ann"]);
    let first = caesar.does(&RUIN).await;
    ann.run("/arena fighters").await.says("Caesar's decision");
    caesar.run("/caesar fight first:Mage second:Ranger").await.refused("verdict");
    ann.click(&first, "Kill").await.refused("managers");
    assert!(caesar.click(&first, "Spare").await.says("spared").says("Warrior wins").button("Kill").is_none());

    chat.wait(1).await;
    caesar.run(RUIN[2]).await.done();
    caesar.click(&first, "Kill").await.refused("already");
    assert_eq!(caesar.suggestions("/caesar verdict", "fighter", "").await, ["Ranger"]);
    caesar.run("/caesar verdict fighter:Mage verdict:kill").await.refused("nothing to decide");
    caesar.run("/caesar verdict fighter:Ranger verdict:kill").await.says("killed");
    ann.run("/arena fighters").await.omits("Ranger");
    ann.run("/arena armory").await.says("Bow");
    chat.audit().await;
}

#[tokio::test]
async fn a_day_without_a_verdict_spares() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.does(&RUIN).await;
    chat.wait(DAY - 1).await;
    caesar.run(RUIN[2]).await.refused("verdict");
    chat.wait(1).await;
    caesar.run(RUIN[2]).await.done();
}

#[tokio::test]
async fn handing_over_or_destroying_a_weapon_disarms_its_holder() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar
        .does(&["/caesar legion", "/caesar arm weapon:Bow fighter:Warrior"])
        .await
        .says("Ranger")
        .says("Sword");
    caesar.run("/caesar disarm fighter:Ranger").await.refused("unarmed");
    caesar.run("/caesar destroy weapon:Staff").await.says("Mage");
    caesar.run("/caesar dismiss fighter:Warrior").await.says("Bow");
    caesar.run("/arena armory").await.omits("held by").omits("Staff");
}

#[tokio::test]
async fn unknown_and_repeated_names_are_refused() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.does(&["/caesar legion", "/caesar recruit name:mage strength:1 health:60"]).await;
    caesar.run("/caesar recruit name: Mage  strength:1 health:60").await.refused("already");
    caesar.run("/caesar dismiss fighter:Warior").await.refused("Warrior");
    caesar.run("/caesar dismiss fighter:MAGE").await.refused("Mage and mage");
    caesar.run("/caesar recruit name:\u{200b} strength:1 health:60").await.refused("invisible");
    assert_eq!(caesar.suggestions("/caesar arm", "weapon", "S").await, ["Sword", "Staff"]);
    assert_eq!(chat.member("Ann").suggestions("/caesar arm", "weapon", "").await, [""; 0]);
}

#[tokio::test]
async fn a_copy_is_independent_and_asks_before_it_replaces() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let away = caesar.at(ELSEWHERE);
    caesar.at(THREAD).does(&["/caesar legion", "/caesar rules reward:7", "/caesar copy to:200"]).await;
    caesar.at(THREAD).run("/caesar copy to:100").await.refused("another channel");
    away.does(&["/caesar dismiss fighter:Mage", "/arena rules"]).await.says("Reward 7");
    caesar.run("/arena fighters").await.says("Mage");

    let question = caesar.run("/caesar copy to:200").await;
    away.run("/arena fighters").await.omits("Mage");
    caesar.click(&question, "Confirm").await.done();
    away.does(&["/caesar dismiss fighter:Mage"]).await;
    caesar.click(&question, "Confirm").await.done();
    away.run("/arena fighters").await.omits("Mage");
}

#[tokio::test]
async fn a_fighter_in_a_show_is_not_suggested_for_a_fight() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.does(&["/caesar legion", "/caesar show first:Mage second:Ranger"]).await;
    for command in ["/caesar fight", "/caesar show"] {
        assert_eq!(caesar.suggestions(command, "first", "ranger").await, [""; 0]);
        assert_eq!(caesar.suggestions(command, "first", "warrior").await, ["Warrior"]);
    }
}
