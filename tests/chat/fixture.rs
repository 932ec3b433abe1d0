//! Databases written by releases, with games under way. Every later version must open them and play on.

use std::path::{Path, PathBuf};

use ludus::chat::reply::Message;
use ludus::store::{Location, MIGRATIONS};

use crate::database::Database;
use crate::harness::{Chat, DAY, ELSEWHERE, HALL, THREAD, channel};
use crate::{import, party, payday};

const RELEASED_SCHEMAS: [usize; 2] = [1, 7];

fn fixture(schema: usize) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/schema-{schema}.db"))
}

#[tokio::test]
async fn every_released_schema_opens_and_plays_on() {
    for schema in RELEASED_SCHEMAS {
        let database = Database::sqlite();
        std::fs::copy(fixture(schema), database.folder.path().join("ludus.db")).unwrap();
        let chat = Chat::on(database, 1).await;
        // A server that is stored keeps its language, whatever Discord says of it.
        chat.servers_locale_code.set("de");
        chat.jump(1);
        chat.audit().await;
        let [ann, bob, cat, caesar] = chat.members(["Ann", "Bob", "Cat", "Caesar"]);
        cat.run("/daily").await.refused("already");
        assert_eq!([ann.coins().await, bob.coins().await, cat.has("Rubber duck").await], [580, 630, 2]);
        assert_eq!(
            bob.run("/leaderboard board:payday season:1").await.board(),
            ["1. Ann 1,016", "2. Bob 984"]
        );
        bob.run("/verify game:1").await.says("Verified");
        caesar.run("/setup show").await.says("Europe/Rome");
        caesar.run("/caesar verdict fighter:Ranger verdict:spare").await.done();

        // These ids are on the buttons of that release's messages.
        let old = chat.post(HALL.channel, &Message::default(), false);
        let press = async |member: &crate::harness::Member<'_>, id| {
            chat.send(&member.component(&old, id, &[])).await.done()
        };
        assert_eq!(
            press(&ann.at(THREAD), "1:event:3:2:theft").await.board(),
            ["1. Katniss Everdeen 6", "2. Batman 3"]
        );
        press(&bob, "1:play:4:2:swipe").await;
        chat.newest().says("Round 3").says("Bob was caught by Ann");
        press(&bob, "1:play:5:1:feint").await.says("Round 2");
        payday::roll_to_the_end(ann.run("/payday board").await, [&ann, &bob]).await.says("200 coins");

        if schema >= 7 {
            play_on_a_game_night(&chat).await;
            play_on_for_rewards(&chat).await;
            chat.wait(5).await;
            assert_eq!(import::numbered(&chat, 2).coins().await, 1_200);
        }
        chat.wait(DAY).await;
        assert_eq!(chat.recent(9, |seen| seen.text().contains("wins the tournament")).len(), 1);
        assert_eq!(chat.recent(9, |seen| seen.text().contains("wins Rubber duck")).len(), 1);
        assert_eq!(chat.database.number("SELECT COUNT(*) FROM tables WHERE running = 1").await, 1);
        chat.audit().await;
    }
}

async fn play_on_a_game_night(chat: &Chat) {
    let [dan, eve, caesar] = ["Dan", "Eve", "Caesar"].map(|name| chat.member(name).at(channel(300)));
    let royale = dan.run("/candy board").await.says("6 enter");
    eve.run("/payday board").await.in_text().says("Pizza");
    eve.run("/arena board").await.says("40 coins in 1 bet");
    caesar.run("/schedule list").await.says("every Friday at 20:00");
    let import = chat.database.number("SELECT import FROM scene_imports").await;
    chat.send(&caesar.component(&royale, &format!("1:import-scenes:{import}"), &[]))
        .await
        .says("1 scene is in");
    chat.wait(15).await;
    dan.click(&chat.recent(1, |seen| seen.text().contains("melts"))[0], "My fate").await.says("Round 1");
}

async fn begin_a_game_night(chat: &Chat) {
    let [dan, eve, caesar] = ["Dan", "Eve", "Caesar"].map(|name| chat.member(name).at(channel(300)));
    caesar
        .does(&[
            "/story add text:{1} melts effect:out",
            "/story builtin on:false",
            "/story import file:find: {1} wins",
        ])
        .await;
    caesar
        .does(&[
            "/squares set letter:Z name:Pizza money:7 count:3",
            "/schedule add game:royale when:friday 8pm repeat:weekly",
        ])
        .await;
    let players = [dan, eve.clone()];
    party::start(&players, "/candy royale").await;
    party::start(&players, "/payday party stake:10").await;
    let card = caesar.does(&["/caesar legion", "/caesar show first:Mage second:Ranger"]).await;
    eve.submit(&eve.click(&card, "Bet on Mage").await, &["40"]).await.done();
}

async fn play_on_for_rewards(chat: &Chat) {
    let [fay, gus, caesar] = ["Fay", "Gus", "Caesar"].map(|name| chat.member(name).at(channel(400)));
    gus.run("/daily").await.refused("Their reason: spam");
    fay.run("/wheel pick names:Ann, Mud").await.refused("blocked");
    fay.run("/quests").await.says("Today's quests");
    fay.run("/profile").await.says("Fay · Dabbler");
    caesar.run("/mod log").await.says("/giveaway start");
    caesar.run("/giveaway end").await.done();
    caesar.run("/rewards claims").await.says("Mug");
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM awards WHERE until IS NOT NULL").await, 1);
}

async fn put_up_rewards(chat: &Chat) {
    let [fay, caesar] = ["Fay", "Caesar"].map(|name| chat.member(name).at(channel(400)));
    caesar
        .does(&[
            "/rewards add name:VIP role:50 days:3 price:10",
            "/rewards add name:Mug stock:2",
            "/mod ban member:Gus reason:spam",
            "/mod block word:mud",
            "/setup grant member:Fay item:coins amount:2000",
        ])
        .await;
    for item in ["VIP", "Dabbler"] {
        fay.click(&fay.pick(&fay.run("/shop").await, item).await, "Confirm").await.done();
    }
    fay.click(&caesar.run("/giveaway start prize:Tea duration:1h reward:Mug").await, "Enter").await.done();
    fay.run("/quests").await.done();
}

/// At a release: `cargo test --test chat write_fixture -- --ignored`. It never replaces one.
#[tokio::test]
#[ignore = "writes into the repository"]
async fn write_fixture() {
    let chat = Chat::on(Database::sqlite(), 0).await;
    let [ann, bob, cat, caesar] = chat.members(["Ann", "Bob", "Cat", "Caesar"]);
    payday::win_by_resignation(&ann, &bob, "").await;
    caesar.click(&caesar.run("/setup season").await, "Confirm").await.done();
    caesar
        .does(&["/setup timezone zone:Europe/Rome", "/prizes clear", "/prizes add label:Rubber duck value:2"])
        .await;
    caesar
        .does(&["/caesar legion", "/caesar rules reward:1000", "/caesar fight first:Warrior second:Ranger"])
        .await;
    cat.does(&["/daily", "/wheel spin"]).await;
    ann.at(THREAD).does(&["/candy host players:Batman 5, KatnissEverdeen 4", "/candy rain"]).await;

    let round = party::start(&[ann.clone(), bob.clone()], "/candy party stake:10").await;
    chat.at_once(&[ann.press(&round, "Forage"), bob.press(&round, "Dig")]).await;
    ann.click(&chat.newest(), "Guard").await.done();
    ann.does(&[
        "/arena recruit name:Ox strength:10 health:200",
        "/arena forge name:Twig kind:magic power:0",
        "/arena arm weapon:Twig fighter:Ox",
    ])
    .await;
    bob.run("/arena recruit name:Fox strength:10 health:200").await.done();
    ann.click(&bob.click(&ann.run("/arena duel fighter:Ox opponent:Fox").await, "Accept").await, "Strike")
        .await
        .done();
    let board = payday::begin(&ann, &bob, " stake:100").await;
    payday::by_turn(&board, [&ann, &bob])[0].click(&board, "Roll").await.done();
    party::start(
        &[&ann, &bob, &cat].map(|entrant| entrant.at(ELSEWHERE)),
        "/tournament start game:payday stake:10",
    )
    .await;
    cat.run("/payday start stake:5").await.done();
    begin_a_game_night(&chat).await;
    put_up_rewards(&chat).await;
    chat.handle(&caesar.press(&import::preview(&chat, 2, "").await, "Confirm")).await.done();
    let gone = chat.member("Gone");
    gone.click(&gone.does(&["/daily", "/privacy forget"]).await, "Confirm").await.done();

    chat.database.url.parse::<Location>().unwrap().back_up(&fixture(MIGRATIONS.len()), false).await.unwrap();
}
