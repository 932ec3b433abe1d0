//! Which quests a member gets. The choice uses no secret: docs/fairness.md gives the formula.

use sha2::{Digest, Sha256};

use crate::chat::request::Request;
use crate::hall::goals::Quest;
use crate::hall::{Context, Result};

const A_DAY: usize = 3;

/// The quests that have a game switched on in this channel, in the member's order for the day.
pub async fn order<'a>(
    cx: &mut Context,
    request: &Request,
    quests: &'a [Quest],
    day: i64,
) -> Result<Vec<&'a Quest>> {
    let mut off = cx.tx.switched_off(request.venue.parent_channel).await?;
    off.extend(cx.tx.settings.policy.features_off.iter().cloned());
    let mut order: Vec<&Quest> =
        quests.iter().filter(|it| it.games.iter().any(|game| !off.contains(game))).collect();
    let server = cx.tx.server;
    let user = request.caller.id;
    order.sort_by_cached_key(|quest| Sha256::digest(format!("quest {server} {user} {day} {}", quest.name)));
    Ok(order)
}

/// Picks the day's quests. The first can be done alone, and no two count the same stat.
pub fn hand<'a>(order: &[&'a Quest]) -> Vec<&'a Quest> {
    let mut hand: Vec<&Quest> = order.iter().copied().find(|quest| !quest.needs_others).into_iter().collect();
    for quest in order {
        if hand.len() < A_DAY && hand.iter().all(|held| held.stat != quest.stat) {
            hand.push(quest);
        }
    }
    hand
}

/// Picks a quest to replace `old`, so that the hand still has one that can be done alone.
pub fn replacement<'a>(order: &[&'a Quest], hand: &[&Quest], old: &Quest) -> Option<&'a Quest> {
    let keeps_one_alone = hand.iter().any(|held| held.name != old.name && !held.needs_others);
    let fits = |new: &&Quest| {
        hand.iter().all(|held| held.stat != new.stat) && (keeps_one_alone || !new.needs_others)
    };
    order.iter().copied().find(fits)
}
