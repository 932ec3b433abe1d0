//! Ten second accounts that do all they can for their owner.

use ludus::hall::Status;

use crate::harness::{Chat, Member};

/// Fills four royales, of which three can pay. Returns what the owner gained.
pub async fn fill_royales(chat: &Chat, owner: &Member<'_>, seconds: &[Member<'_>]) -> i64 {
    let before = owner.coins().await;
    for _ in 0..4 {
        let lobby = owner.run("/candy royale").await.done();
        for second in seconds {
            second.click(&lobby, "Join").await.done();
        }
        chat.wait(300).await;
    }
    owner.coins().await - before
}

/// Every way in which ten second accounts can pass coins to their owner. Returns what the owner gained.
pub async fn feed(chat: &Chat, owner: &Member<'_>, seconds: &[Member<'_>], day: i64) -> i64 {
    let before = owner.coins().await;
    for second in seconds {
        second.run("/daily").await.done();
    }
    // Each way comes first on some days, since the first one uses the cap up.
    for way in (0..4).map(|turn| (turn + day) % 4) {
        let lobby = if way == 0 { Some(owner.run("/candy party stake:1000").await) } else { None };
        let card = if way == 1 {
            Some(chat.member("Caesar").run("/caesar show first:Giant second:Mouse").await.done())
        } else {
            None
        };
        for (member, side) in seconds.iter().map(|it| (it, "Bet on Mouse")).chain([(owner, "Bet on Giant")]) {
            match (&lobby, &card) {
                (Some(lobby), _) if lobby.status == Status::Done => drop(member.click(lobby, "Join").await),
                (_, Some(card)) => drop(member.submit(&member.click(card, side).await, &["1000"]).await),
                _ if way == 2 => drop(member.run("/pay member:Owner amount:500").await),
                _ if way == 3 => {
                    let challenge =
                        owner.run(&format!("/payday start opponent:{} stake:1000", member.person.name)).await;
                    if challenge.status == Status::Done {
                        let has_sat_down = member.click(&challenge, "Accept").await.status == Status::Done;
                        (if has_sat_down { member } else { owner }).run("/payday resign").await;
                    }
                }
                _ => {}
            }
        }
        if let Some(lobby) = lobby.filter(|it| it.status == Status::Done) {
            owner.click(&lobby, "Start").await;
            for second in seconds {
                second.run("/candy leave").await;
            }
        }
        chat.wait(600).await;
    }
    owner.coins().await - before
}
