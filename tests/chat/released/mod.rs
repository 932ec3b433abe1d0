//! What each release stored, sent and proved. Add to these tests, and change what they expect only
//! where CHANGELOG.md says that a rule has changed.

mod first;
mod second;
mod stables;

use ludus::chat::outbox::OutgoingMessage;
use ludus::chat::reply::Message;
use ludus::store::{Access, MIGRATIONS, Store};

use crate::database::Database;
use crate::dispatcher::read_proof;
use crate::harness::{Chat, SERVER, Seen, channel};

/// Today's bot, started at `now` on rows that were written for an older schema.
pub async fn upgraded_from(schema: usize, rows: &str, now: &str) -> Chat {
    let database = Database::any().await;
    let old = Store::open_with(&database.url.parse().unwrap(), Access::Own, &MIGRATIONS[..schema]).await;
    old.unwrap().close().await;
    database.execute(rows).await;
    let chat = Chat::on(database, 1).await;
    chat.now.set(now.parse().unwrap());
    chat.audit().await;
    // The rows name messages by ids that new ones must not take.
    chat.skip_message_ids(1_000);
    chat
}

async fn press(chat: &Chat, member: &str, at: i64, id: &str) -> Seen {
    let member = chat.member(member).at(channel(at));
    chat.send(&member.component(&chat.post(channel(at).channel, &Message::default(), false), id, &[]))
        .await
        .done()
}

/// Redraws each game's board, and checks that it has these facts.
async fn assert_shown(chat: &Chat, boards: &[(i64, &[&str])]) {
    chat.wait(0).await;
    for (game, facts) in boards {
        let redraw = format!(r#"{SERVER}, 'redraw:{game}', 0, 0, 0, '{{"Redraw":{{"game":{game}}}}}'"#);
        let insert = format!("INSERT INTO jobs (server, name, due, serial, attempts, job) VALUES ({redraw})");
        chat.database.execute(&insert).await;
        let mut sent = Vec::new();
        let note = |delivery: &OutgoingMessage| {
            sent.push(Seen::unsent(&delivery.message).in_text());
            chat.deliver(delivery)
        };
        chat.wait_with(0, note).await.unwrap();
        facts.iter().fold(sent.remove(0), |board, fact| board.says(fact));
    }
}

/// Each proof's file holds and has this seal, and `/verify` gives the same file.
async fn assert_proofs_hold(chat: &Chat, release: u32, seals: &[(&str, &str)]) {
    for (kind, seal) in seals {
        let file =
            format!("{}/tests/fixtures/release-{release}/proofs/{kind}.json", env!("CARGO_MANIFEST_DIR"));
        let proof = read_proof(&std::fs::read(file).unwrap()).unwrap();
        assert!(proof.seal.starts_with(seal), "{kind}");
        let replay = chat.member("Ann").run(&format!("/verify game:{}", proof.game)).await;
        assert_eq!(read_proof(&replay.says(seal).message.file.unwrap().bytes), Ok(proof));
    }
}
