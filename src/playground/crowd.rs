//! Made-up members, for games that need more hands than the page has.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;

use super::actor::Actor;
use super::message::{Control, Message};
use super::people::Member;

const FIRST_EXTRA: u64 = 1_210_000_000_000_000_000;
const MOODS: [&str; 25] = [
    "Brave", "Cosmic", "Dizzy", "Fancy", "Fuzzy", "Giddy", "Grumpy", "Hasty", "Jolly", "Mellow", "Mighty",
    "Misty", "Nifty", "Noisy", "Peppy", "Plucky", "Rusty", "Salty", "Sleepy", "Sneaky", "Soggy", "Spicy",
    "Tiny", "Wobbly", "Zesty",
];
const BEASTS: [&str; 21] = [
    "Otter", "Yak", "Gecko", "Puffin", "Walrus", "Moth", "Llama", "Crab", "Badger", "Toad", "Heron",
    "Shrimp", "Lemur", "Mole", "Koala", "Squid", "Wombat", "Finch", "Bison", "Ferret", "Trout",
];
pub const LARGEST: usize = 499;
const BETWEEN_CLICKS: Duration = Duration::from_millis(15);

/// The two lists' lengths share no factor, so no name comes twice.
fn extra(number: usize) -> Member {
    let name = [MOODS[number * 7 % MOODS.len()], BEASTS[number % BEASTS.len()]].concat();
    Member::new(FIRST_EXTRA + number as u64, name)
}

/// The first `size` of them press a button, one soon after the other.
pub async fn press(beside: &Actor, message: &Arc<Message>, button: &Control, size: usize) {
    let click = async |number: usize| {
        tokio::time::sleep(BETWEEN_CLICKS * number as u32).await;
        let actor = Actor { member: extra(number), ..beside.clone() };
        actor.press(message, button.clone(), Vec::new()).first_response().await
    };
    join_all((0..size.min(LARGEST)).map(click)).await;
}
