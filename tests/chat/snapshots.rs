//! The main replies, word for word. Review a change with `cargo insta review`, or `INSTA_UPDATE=always`.

use crate::harness::{Chat, Seen};
use crate::{party, payday};

fn transcript(messages: &[Seen]) -> String {
    let show = |seen: &Seen| {
        let picture =
            seen.message.picture.iter().map(|picture| format!("\n<{}: {}>", picture.name(), picture.alt));
        let buttons = seen.buttons().map(|button| format!("[{}] ", button.label));
        format!(
            "{}{}\n{}",
            seen.markup(),
            picture.collect::<String>(),
            buttons.collect::<String>().trim_end()
        )
    };
    messages.iter().map(show).collect::<Vec<_>>().join("\n\n──────────\n\n")
}

#[tokio::test]
async fn candy() {
    let chat = Chat::new().await;
    let guests = chat.members(["Ann", "Bob"]);
    let ann = &guests[0];
    ann.does(&["/candy host players:Batman 5, KatnissEverdeen 4, Peter 1", "/candy theft", "/candy end"])
        .await;
    let round = party::start(&guests, "/candy party rounds:3").await;
    chat.at_once(&[ann.press(&round, "Swipe")]).await;
    guests[1].click(&round, "Dig").await;
    let mut messages = chat.public();
    messages.insert(3, round);
    insta::assert_snapshot!(transcript(&messages));
}

#[tokio::test]
async fn payday() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.members(["Ann", "Bob"]);
    let challenge = ann.run("/payday start opponent:Bob stake:100").await;
    let board = bob.click(&challenge, "Accept").await;
    let result = payday::roll_to_the_end(board.clone(), [&ann, &bob]).await;
    let later = [
        ann.click(&result, "Verify").await,
        ann.run("/leaderboard board:payday").await,
        ann.run("/profile").await,
    ];
    insta::assert_snapshot!(transcript(&[[challenge, board, result], later].concat()));
}

#[tokio::test]
async fn career() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let first = chat.begin_bout(&ann).await;
    let later = chat.round(&ann, &chat.round(&ann, &first, false).await, true).await;
    let result = chat.fight_out(&ann, later.clone(), true).await;
    let screens = [ann.click(&result, "Skills").await, ann.run("/fight").await, ann.run("/gladiator").await];
    insta::assert_snapshot!(transcript(&[[first, later, result], screens].concat()));
}

#[tokio::test]
async fn arena() {
    let chat = Chat::new().await;
    let [caesar, ann] = chat.members(["Caesar", "Ann"]);
    caesar
        .does(&["/caesar legion", "/caesar rules reward:1000", "/caesar fight first:Warrior second:Ranger"])
        .await;
    let duel = ann
        .does(&[
            "/arena recruit name:Ox strength:10 health:200",
            "/arena fighters",
            "/arena duel fighter:Ox opponent:Mage",
        ])
        .await;
    ann.click(&duel, "Strike").await;
    insta::assert_snapshot!(transcript(&chat.public()));
}

#[tokio::test]
async fn economy() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    ann.does(&["/help", "/daily", "/wheel odds", "/wheel spin"]).await;
    chat.wait(10).await;
    ann.does(&["/shop", "/wallet"]).await;
    insta::assert_snapshot!(transcript(&chat.recent(9, |_| true).into_iter().rev().collect::<Vec<_>>()));
}

#[tokio::test]
async fn league_and_beast() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    bob.run("/league").await.done();
    let rivals = ann.run("/league").await;
    let first = ann.click(&rivals, "Fight").await;
    let result = chat.fight_out(&ann, first.clone(), true).await;
    let attacked = bob.run("/league").await;
    let league = [rivals, first, result, bob.click(&attacked, "Defence").await, attacked];

    let settings = caesar.does(&["/rewards add name:Mug", "/caesar beast channel:200 reward:Mug"]).await;
    let card = ann.run("/beast").await;
    let first = ann.click(&card, "Attack").await;
    let result = chat.fight_out(&ann, first.clone(), true).await;
    let own = ann.click(&result, "Beast").await;
    crate::beast::leave_health(&chat, 30).await;
    let last_blow = chat.fight_out(&bob, bob.click(&card, "Attack").await, true).await;
    let beast =
        [settings, card, first, result, own, last_blow, bob.run("/beast").await, bob.run("/fight").await];
    insta::assert_snapshot!(transcript(&[&league[..], &beast].concat()));
}
