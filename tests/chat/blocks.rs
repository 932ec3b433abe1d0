//! Blocked words and struck names: where they are refused, and where they no longer show.

use ludus::store::{Access, MIGRATIONS, Store};

use crate::database::Database;
use crate::harness::{Chat, ELSEWHERE, Member, SERVER, Seen};

async fn recruit(member: &Member<'_>, name: &str) -> Seen {
    member.run(&format!("/caesar recruit name:{name} strength:9 health:99")).await
}

#[tokio::test]
async fn words_are_blocked_and_unblocked_in_lists() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.run("/mod block word:turnip, parsnip,*pear*").await.says("turnip, parsnip and *pear*");
    for name in ["Turnip", "Old Parsnip", "Spearman"] {
        recruit(&caesar, name).await.refused("blocked");
    }
    caesar.run("/mod unblock word:turnip, leek").await.refused("leek");
    recruit(&caesar, "Turnip").await.refused("blocked");
    caesar.run("/mod unblock word:Turnip, pear").await.done();
    assert_eq!(caesar.suggestions("/mod unblock", "word", "").await, ["parsnip"]);

    let too_many: String = (0..500).map(|number| format!("w{number},")).collect();
    caesar.run(&format!("/mod block word:{too_many}")).await.refused("500");
    for nothing in ["*", ",", "leek, **"] {
        caesar.run(&format!("/mod block word:{nothing}")).await.refused("name");
    }
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM blocks").await, 1);
}

#[tokio::test]
async fn words_that_were_blocked_before_wildcards_stay_as_strict() {
    let database = Database::any().await;
    let before = MIGRATIONS.iter().position(|migration| migration.name == "blocked words").unwrap();
    let old = Store::open_with(&database.url.parse().unwrap(), Access::Own, &MIGRATIONS[..before]).await;
    old.unwrap().close().await;
    database.execute(&format!("INSERT INTO servers (server) VALUES ({SERVER})")).await;
    for (folded, typed, is_name) in [
        ("pear", "Pear", 0),
        ("pina", "piña", 0),
        ("tar", "$tar", 0),
        ("\u{3082}\u{3084}\u{3057}\u{305f}", "もやしだ", 0),
        ("!!!!", "!!!!", 0),
        ("*!!!!*", "*!!!!*", 0),
        ("mudface", "Mud Face", 1),
    ] {
        let row = format!("{SERVER}, '{folded}', '{typed}', {is_name}");
        database
            .execute(&format!("INSERT INTO blocks (server, folded, typed, is_name) VALUES ({row})"))
            .await;
    }

    let chat = Chat::on(database, 1).await;
    let caesar = chat.member("Caesar");
    for name in ["Spearman", "Hope Archer", "PIÑA", "Spinach", "Tar Pit", "もやしだよ", "!!!!", "Mud-Face"]
    {
        recruit(&caesar, name).await.refused("blocked");
    }
    for name in ["Star", "Old Mud Face"] {
        recruit(&caesar, name).await.done();
    }
    assert_eq!(caesar.suggestions("/mod unblock", "word", "pe").await, ["*pear*"]);
    caesar.does(&["/mod unblock word:piña", "/mod unblock word:Mud Face"]).await;
    recruit(&caesar, "Spinach").await.done();
}

#[tokio::test]
async fn a_mistyped_strike_names_the_nearest_and_changes_nothing() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.run("/mod strike name:Anything").await.refused("Nothing here is called");
    recruit(&caesar, "Mud Face").await.done();
    caesar.run("/mod strike name:Mud Fase").await.refused("Nearest: Mud Face");
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM blocks").await, 0);

    caesar
        .does(&[
            "/caesar forge name:Twig kind:melee power:1",
            "/wheel pick names:Ox, Elk",
            "/candy host players:Yak",
        ])
        .await;
    caesar.does(&["/mod strike name:twig", "/mod strike name:elk", "/mod strike name:yak"]).await;
}

#[tokio::test]
async fn a_fighter_that_is_struck_in_a_duel_has_one_number() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    bob.run("/arena recruit name:Mud strength:9 health:99").await.done();
    ann.run("/arena recruit name:Fox strength:9 health:99").await.done();
    bob.does(&["/arena forge name:Mud kind:melee power:1", "/arena arm weapon:Mud fighter:Mud"]).await;
    let duel = bob.click(&ann.run("/arena duel fighter:Fox opponent:Mud").await, "Accept").await;

    caesar.run("/mod strike name:Mud").await.done();

    chat.current(&duel).says("№1 (Bob)").says("№3").omits("№2");
    ann.run("/arena fighters").await.says("№1");
    ann.run("/arena armory").await.says("№3");
}

#[tokio::test]
async fn a_struck_label_becomes_a_number_and_its_sector_pays_the_same() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    caesar
        .does(&["/prizes clear", "/prizes add label:Mud value:70 pays:coins", "/mod strike name:mud"])
        .await;
    ann.run("/wheel odds").await.says("№1").omits("Mud");
    ann.run("/wheel spin").await.done();
    chat.wait(20).await;
    assert_eq!(ann.coins().await, 1_070);
}

#[tokio::test]
async fn a_member_whose_name_is_ruled_out_shows_as_a_number() {
    let chat = Chat::new().await;
    let [mut early, late, mud, caesar] = chat.members(["Big Pear", "ᴘᴇᴀʀ", "Mud", "Caesar"]);
    early.run("/daily").await.says("Big Pear");
    mud.run("/daily").await.done();
    caesar.does(&["/mod block word:pear", "/mod strike name:Mud"]).await;
    late.run("/daily").await.says("№3");
    for line in ["/leaderboard board:coins", "/profile", "/wheel odds"] {
        early.run(line).await.says("№1").omits("Pear").omits("ᴘᴇᴀʀ").omits("Mud");
    }

    early.person.name = "Big Plum".to_owned();
    early.run("/wheel odds").await.done();
    caesar.run("/mod unblock word:Mud").await.done();
    mud.run("/wheel odds").await.done();
    caesar.run("/leaderboard board:coins").await.says("Big Plum").says("Mud").says("№3");
    chat.audit().await;
}

#[tokio::test]
async fn no_blocked_word_or_struck_name_reaches_the_log_channel() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    for name in ["Big Piña", "Mud Face", "Fox"] {
        recruit(&caesar, name).await.done();
    }
    caesar.does(&["/setup log channel:200", "/mod block word:piña", "/mod strike name:Mud Face"]).await;
    caesar
        .does(&[
            "/caesar fight first:bigpina second:Fox",
            "/caesar dismiss fighter:Big Piña",
            "/mod ban member:Mud Face reason:called a fighter Mud Face",
        ])
        .await;

    let posts = chat.recent(usize::MAX, |seen| seen.channel == ELSEWHERE.channel);
    let log = posts.iter().map(Seen::text).collect::<String>().to_lowercase();
    assert!(log.contains("`fighter` •••") && log.contains("`second` fox"), "{log}");
    assert!(!["piña", "pina", "mud"].iter().any(|word| log.contains(word)), "{log}");
    caesar.run("/mod log").await.says("Big Piña");
}
