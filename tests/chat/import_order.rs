//! What an import pays after an earlier import, a reset or an upgrade.

use ludus::rules::ids::ServerId;
use ludus::store::{Access, MIGRATIONS, Store};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::database::Database;
use crate::harness::{Chat, DAY, SERVER, Seen, person};
use crate::import::{FIRST_ID, numbered, preview};

async fn offer(chat: &Chat, balances: &[(&str, i64)], options: &str) -> Seen {
    let rows: String =
        balances.iter().map(|(name, coins)| format!("{},{coins}\n", person(name).id)).collect();
    chat.member("Caesar").run(&format!("/setup import file:{rows}{options}")).await
}

/// No job runs, so whatever it begins is still under way.
async fn confirm(chat: &Chat, question: &Seen) -> Seen {
    chat.handle(&chat.member("Caesar").press(question, "Confirm")).await.done()
}

async fn import(chat: &Chat, balances: &[(&str, i64)], options: &str) {
    confirm(chat, &offer(chat, balances, options).await).await;
    chat.wait(5).await;
}

async fn coins<const N: usize>(chat: &Chat, names: [&str; N]) -> [i64; N] {
    let mut coins = [0; N];
    for (coins, name) in coins.iter_mut().zip(names) {
        *coins = chat.member(name).coins().await;
    }
    coins
}

async fn broken_invariants(chat: &Chat) -> Vec<&'static str> {
    let findings = chat.hall().store().audit(&*chat.dispatcher).await.unwrap();
    findings.into_iter().filter(|it| !it.breaches.is_empty()).map(|it| it.invariant).collect()
}

#[tokio::test]
async fn a_newer_export_pays_only_the_rise_and_add_pays_in_full() {
    let chat = Chat::new().await;
    chat.member("Amy").run("/wallet").await.done();
    import(&chat, &[("Amy", 100), ("Bob", 200), ("Cat", 300)], "").await;
    let newer = offer(&chat, &[("Amy", 150), ("Bob", 260), ("Cat", 10), ("Dan", 7)], "").await;
    confirm(&chat, &newer.says("Members who get more: 3. Coins to add: 117."))
        .await
        .says("Coins in all: 117");
    chat.wait(5).await;
    chat.member("Amy").run("/wallet member:Bob").await.says("Coins 1,260");
    assert_eq!(coins(&chat, ["Amy", "Bob", "Cat", "Dan"]).await, [1_150, 1_260, 1_300, 1_007]);

    assert!(offer(&chat, &[("Cat", 290)], "").await.says("Nobody would gain").button("Confirm").is_none());
    import(&chat, &[("Amy", 40), ("Cat", 40)], " add:true").await;
    offer(&chat, &[("Amy", 40), ("Cat", 40)], " add:true").await.refused("imported before");
    import(&chat, &[("Amy", 200), ("Cat", 310)], "").await;
    assert_eq!(coins(&chat, ["Amy", "Cat"]).await, [1_200, 1_340]);
    chat.audit().await;

    chat.database.execute("UPDATE imported_totals SET coins = coins - 1").await;
    assert_eq!(
        broken_invariants(&chat).await,
        ["imports have paid no member more than their imported total"]
    );
}

#[tokio::test]
async fn imports_that_overlap_are_paid_in_the_order_of_their_confirm() {
    let chat = Chat::new().await;
    chat.member("Amy").run("/wallet").await.done();
    let newer = offer(&chat, &[("Amy", 120), ("Bob", 120)], "").await;
    let older = offer(&chat, &[("Amy", 100), ("Bob", 100)], " add:true").await;
    confirm(&chat, &older).await;
    chat.jump_millis(1);
    confirm(&chat, &newer).await.says("only the difference");
    chat.wait(5).await;
    assert_eq!(coins(&chat, ["Amy", "Bob"]).await, [1_120; 2]);
    chat.audit().await;
}

#[tokio::test]
async fn an_imported_total_is_exported_forgotten_and_erased() {
    let chat = Chat::new().await;
    let amy = chat.member("Amy");
    import(&chat, &[("Amy", 100), ("Bob", 200)], "").await;
    assert_eq!(coins(&chat, ["Amy", "Bob"]).await, [1_100, 1_200]);
    let export = amy.run("/privacy export").await.message.file.unwrap();
    assert_eq!(
        serde_json::from_slice::<Value>(&export.bytes).unwrap()["imported_total"],
        json!([{"coins": 100}])
    );
    amy.click(&amy.run("/privacy forget").await, "Confirm").await.done();
    assert_eq!(chat.database.number("SELECT MIN(coins) FROM imported_totals").await, 200);
    chat.audit().await;
    chat.hall().server_removed(SERVER, chat.now.get()).await.unwrap();
    chat.wait(31 * DAY).await;
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM imported_totals").await, 0);
}

#[tokio::test]
async fn a_servers_reset_ends_earlier_imports_and_a_later_one_waits_for_it() {
    // The reset takes them in four steps, and an import in two.
    const WALLETS: i64 = 620;
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let openings: Vec<_> = (1..=WALLETS).map(|number| numbered(&chat, number).command("/wallet")).collect();
    for requests in openings.chunks(20) {
        chat.at_once(requests).await;
    }
    confirm(&chat, &preview(&chat, WALLETS, "").await).await;
    chat.wait(5).await;
    let reset = caesar.run("/mod reset-server").await;
    confirm(&chat, &offer(&chat, &[("Amy", 100)], "").await).await;
    confirm(&chat, &reset).await;
    confirm(&chat, &preview(&chat, WALLETS, "").await).await.says("being reset");
    chat.wait(0).await;
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM waiting_coins").await, 0);
    chat.audit().await;
    chat.database.execute("UPDATE imports SET paid_up_to = 1").await;
    assert_eq!(
        broken_invariants(&chat).await,
        ["no import has moved coins in a server whose reset is under way"]
    );
    chat.database.execute("UPDATE imports SET paid_up_to = 0").await;

    chat.wait(5).await;
    let paid = format!("SELECT COUNT(*) FROM members WHERE coins = 1000 + 100 * (user_id - {FIRST_ID})");
    assert_eq!(chat.database.number(&paid).await, WALLETS);
    assert_eq!(coins(&chat, ["Amy"]).await, [1_000]);
    chat.audit().await;
}

#[tokio::test]
async fn a_members_reset_takes_coins_that_are_paid_waiting_or_still_in_a_batch() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let names = ["Amy", "Bob", "Cat", "Dan", "Eve"];
    import(&chat, &[("Amy", 100), ("Bob", 100)], "").await;
    assert_eq!(coins(&chat, ["Amy", "Cat"]).await, [1_100, 1_000]);
    confirm(&chat, &offer(&chat, &[("Cat", 100), ("Dan", 100), ("Eve", 100)], " add:true").await).await;
    for name in &names[..4] {
        confirm(&chat, &chat.handle(&caesar.command(&format!("/mod reset member:{name}"))).await.done())
            .await;
    }
    caesar.run("/mod reset member:Fay").await.refused("nothing to reset");
    chat.wait(5).await;
    assert_eq!(coins(&chat, names).await, [1_000, 1_000, 1_000, 1_000, 1_100]);
    import(&chat, &names.map(|name| (name, 130)), "").await;
    assert_eq!(coins(&chat, names).await, [1_030, 1_030, 1_030, 1_030, 1_130]);
    chat.audit().await;
}

/// Amy was paid 900 before the server was reset and 100 after it. Bob's 100 wait, and Cat's are in a batch.
fn rows_of_schema_7() -> String {
    let digest = |name| hex::encode(&Sha256::digest(format!("forgotten {SERVER} {}", person(name).id))[..16]);
    let [bob, cat] = ["Bob", "Cat"].map(digest);
    let amy = person("Amy").id;
    let s = SERVER;
    format!(
        r#"INSERT INTO servers (server, language) VALUES ({s}, 'en');
           INSERT INTO members (server, member, user_id, name, coins, lives, keys, shields, band, entries)
               VALUES ({s}, 1, {amy}, 'Amy', 100, 0, 0, 0, 100, 3);
           INSERT INTO ledger (server, member, entry, item, amount, reason, at) VALUES
               ({s}, 1, 1, 'coins', 900, 'import', 10), ({s}, 1, 2, 'coins', -900, 'reset', 20),
               ({s}, 1, 3, 'coins', 100, 'import', 31);
           INSERT INTO imports (server, import, fingerprint, format, members, coins, confirmed_at, paid_up_to) VALUES
               ({s}, 1, 'a', 'csv', 2, '200', 30, NULL), ({s}, 2, 'b', 'csv', 1, '100', 1799000000000, 0);
           INSERT INTO waiting_coins (server, digest, import, coins, expires) VALUES ({s}, '{bob}', 1, 100, 1899000000000);
           INSERT INTO import_batches (server, import, batch, balances) VALUES ({s}, 2, 0, '[["{cat}",100]]');
           INSERT INTO jobs (server, name, due, serial, attempts, job)
               VALUES ({s}, 'import:2', 1899000000000, 0, 0, '{{"CarryImport":{{"import":2}}}}')"#
    )
}

#[tokio::test]
async fn the_first_export_after_an_upgrade_pays_only_the_rise() {
    let database = Database::any().await;
    Store::open_with(&database.url.parse().unwrap(), Access::Own, &MIGRATIONS[..7])
        .await
        .unwrap()
        .close()
        .await;
    database.execute(&rows_of_schema_7()).await;
    let chat = Chat::on(database, 1).await;
    chat.audit().await;
    import(&chat, &[("Amy", 130), ("Bob", 130), ("Cat", 130)], "").await;
    assert_eq!(coins(&chat, ["Amy", "Bob", "Cat"]).await, [130, 1_130, 1_130]);
    chat.audit().await;
}

#[tokio::test]
async fn a_move_keeps_the_totals_and_refuses_a_target_with_any_data() {
    let source = Chat::new().await;
    import(&source, &[("Amy", 100)], "").await;
    assert_eq!(coins(&source, ["Amy"]).await, [1_100]);
    let move_to = async |target: &Chat| {
        let storage = &source.dispatcher.registry.storage;
        source.hall().store().copy_into(target.hall().store(), storage, |_, _, _| {}).await.is_ok()
    };

    let imported = Chat::new().await;
    import(&imported, &[("Bob", 200)], "").await;
    imported.database.execute("UPDATE servers SET language = NULL; DELETE FROM log_entries").await;
    let configured = Chat::new().await;
    configured.member("Caesar").run("/setup daily coins:5").await.done();
    configured.database.execute("DELETE FROM log_entries").await;
    for target in [&imported, &configured] {
        target.database.execute("DELETE FROM interactions").await;
        assert!(!move_to(target).await);
    }
    assert_eq!(coins(&imported, ["Bob"]).await, [1_200]);

    let only_connected = Chat::new().await;
    only_connected.hall().server_joined(ServerId(9), source.now.get()).await.unwrap();
    only_connected.hall().server_removed(ServerId(9), source.now.get()).await.unwrap();
    assert!(move_to(&only_connected).await);
    only_connected.jump(60);
    import(&only_connected, &[("Amy", 130)], "").await;
    assert_eq!(coins(&only_connected, ["Amy"]).await, [1_130]);
}
