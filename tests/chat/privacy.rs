use ludus::store::Shard;
use serde_json::Value;

use crate::database::Database;
use crate::harness::{Chat, DAY, ELSEWHERE, HALL, Member, SERVER, THREAD};
use crate::{party, payday};

async fn forget(member: &Member<'_>) {
    member.click(&member.run("/privacy forget").await, "Confirm").await.done();
}

#[tokio::test]
async fn an_export_is_private_and_holds_only_the_callers_data() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    ann.run("/privacy export").await.refused("nothing");
    payday::begin(&ann, &bob, " stake:5").await;
    let export = ann
        .does(&[
            "/payday resign",
            "/wheel odds",
            "/arena recruit name:Ox strength:1 health:60",
            "/privacy export",
        ])
        .await;
    let text = String::from_utf8(export.message.file.unwrap().bytes.to_vec()).unwrap();
    let json: Value = serde_json::from_str(&text).unwrap();
    assert!(export.is_private && !text.contains("Bob") && !text.contains("secret"));
    assert_eq!(json["account"][0]["user_id"], ann.person.id.to_string());
    assert_eq!(
        json["ledger"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row["amount"].as_i64().unwrap())
            .collect::<Vec<_>>(),
        [-250, -5, 1, 1_000]
    );
    assert_eq!((&json["fighters"][0]["name"], &json["results"][0]["place"]), (&"Ox".into(), &2.into()));
}

#[tokio::test]
async fn forgetting_forfeits_every_game_and_leaves_no_byte_of_the_id_or_name() {
    let chat = Chat::on(Database::sqlite(), 0).await;
    let guests = chat.members(["Zebedee", "Bob", "Cat"]);
    let [zebedee, bob, cat] = &guests;
    zebedee.does(&["/daily", "/wheel spin", "/arena recruit name:Zebedee II strength:1 health:60"]).await;
    bob.run("/arena recruit name:Ox strength:1 health:60").await.done();
    bob.click(&zebedee.run("/arena duel fighter:Zebedee II opponent:Ox stake:10").await, "Accept")
        .await
        .done();
    payday::begin(zebedee, bob, " stake:100").await;
    party::start(&guests, "/candy party stake:1").await;
    party::start(
        &guests.each_ref().map(|guest| guest.at(ELSEWHERE)),
        "/tournament start game:payday stake:1",
    )
    .await;
    zebedee.at(THREAD).does(&["/candy host players:A, B", "/payday start opponent:Cat stake:7"]).await;
    let caesar = chat.member("Caesar");
    caesar.click(&caesar.run("/setup season").await, "Confirm").await.done();

    forget(zebedee).await;
    assert_eq!(bob.coins().await, 1_000 - 250 + 110 - 2);

    cat.run("/leaderboard season:1").await.omits("Zebedee");
    chat.audit().await;
    chat.wait(DAY).await;
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM tables WHERE running = 1").await, 0);
    chat.audit().await;

    chat.hall().store().close().await;
    let id = zebedee.person.id.0;
    for file in std::fs::read_dir(chat.database.folder.path()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        for trace in [&b"Zebedee"[..], id.to_string().as_bytes(), &id.to_be_bytes()[1..]] {
            assert!(!bytes.windows(trace.len()).any(|window| window == trace), "{trace:?}");
        }
    }
}

#[tokio::test]
async fn coming_back_earns_no_second_gift_no_fresh_coins_and_no_rated_games() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let question = ann.does(&["/daily", "/privacy forget"]).await;
    ann.click(&question, "Confirm").await.done();
    ann.run("/daily").await.refused("already");
    assert_eq!([ann.coins().await, ann.has("Keys").await], [0, 0]);
    ann.click(&question, "Confirm").await.refused("already forgotten");
    payday::begin(&ann, &bob, "").await.says("no rating and no stake");
    forget(&ann).await;
    ann.run("/daily").await.refused("already");

    chat.wait(2 * DAY).await;
    chat.hall().store().prune(chat.now.get(), &chat.dispatcher.registry.storage).await.unwrap();
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM forgotten").await, 0);
    assert_eq!(ann.coins().await, 1_000);
    chat.audit().await;
}

#[tokio::test]
async fn a_server_is_erased_thirty_days_after_the_bot_is_removed_unless_it_returns() {
    let chat = Chat::new().await;
    let [caesar, ann] = chat.members(["Caesar", "Ann"]);
    let mut abroad = ann.clone();
    abroad.server = Some(ludus::rules::ids::ServerId(7));
    abroad.run("/daily").await.done();
    caesar.does(&["/caesar legion", "/prizes preset name:classic", "/wheel spin"]).await;
    payday::begin(&caesar, &ann, " stake:5").await;
    let hall = chat.hall();
    let members = async || chat.database.number("SELECT COUNT(*) FROM members").await;

    hall.server_removed(SERVER, chat.now.get()).await.unwrap();
    chat.wait(29 * DAY).await;
    hall.server_joined(SERVER, chat.now.get()).await.unwrap();
    chat.wait(60 * DAY).await;
    assert_eq!(ann.coins().await, 1_000);

    hall.servers_listed(Shard::ONLY, &[abroad.server.unwrap()], chat.now.get()).await.unwrap();
    chat.wait(30 * DAY - 1).await;
    assert_eq!(members().await, 3);
    chat.wait(1).await;
    assert_eq!((members().await, chat.database.number("SELECT COUNT(*) FROM servers").await), (1, 1));
    chat.audit().await;
}

#[tokio::test]
async fn a_deleted_channels_games_are_refunded_in_its_threads_too() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    for place in [HALL, THREAD, ELSEWHERE] {
        ann.at(place).run("/payday start stake:100").await.done();
    }
    chat.hall().channel_deleted(SERVER, HALL.channel, chat.now.get()).await.unwrap();
    assert_eq!(ann.at(ELSEWHERE).coins().await, 900);
    chat.audit().await;
}

#[tokio::test]
async fn pruning_leaves_the_ledger_the_results_and_the_proofs() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let board = payday::begin(&ann, &bob, " stake:5").await;
    ann.run("/payday resign").await.done();
    let mut left = Vec::new();
    for wait in [DAY - 1, 2, 6 * DAY] {
        chat.wait(wait).await;
        chat.hall().store().prune(chat.now.get(), &chat.dispatcher.registry.storage).await.unwrap();
        let count = async |table| chat.database.number(&format!("SELECT COUNT(*) FROM {table}")).await;
        left.push([
            count("interactions").await,
            count("tables").await,
            count("seats").await,
            count("results").await,
        ]);
    }
    assert_eq!(left, [[3, 1, 2, 1], [0, 1, 2, 1], [0, 0, 0, 1]]);
    ann.click(&board, "Roll").await.refused("over");
    ann.run("/verify game:1").await.says("Verified");
    chat.audit().await;
}
