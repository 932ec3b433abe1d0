//! What a royale without a stake pays by itself.

use serde::{Deserialize, Serialize};

use super::store;
use crate::hall::Result;
use crate::rules::ids::MemberKey;
use crate::rules::outcome::Seat;
use crate::rules::table::Table;
use crate::rules::tags::Reason;
use crate::rules::wallet::Item;
use crate::store::Tx;

pub const PLAYED: Reason = Reason::new("royale");
/// Newcomers don't count towards it.
pub const MIN_MEMBERS: usize = 6;
pub const FOR_EACH_ENTRANT: i64 = 20;
const FOR_EACH_BEATEN: i64 = 10;
const MAX_FOR_THE_WINNER: i64 = 2_000;
pub const PAID_GAMES_A_DAY: i64 = 3;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Paid {
    /// What the winner got beside an entrant's coins.
    pub to_winner: i64,
}

/// Returns None for a game that pays nothing.
pub async fn pay(tx: &mut Tx, table: &Table, winner: Option<Seat>) -> Result<Option<Paid>> {
    let mut field = table.members();
    if table.state.options.stake > 0 || field.len() < MIN_MEMBERS + table.state.newcomers.len() {
        return Ok(None);
    }
    let beaten = (field.len() - table.state.newcomers.len() - 1) as i64;
    let day = tx.settings.today(tx.now).number;
    let paid_often = store::paid_often(tx, day, PAID_GAMES_A_DAY).await?;
    // Whoever was banned, reset or forgotten meanwhile has left the game.
    field.retain(|(seat, member)| table.players[*seat].active && !paid_often.contains(member));
    tx.load_accounts(field.iter().map(|(_, member)| *member)).await?;

    let mut paid: Vec<MemberKey> = Vec::new();
    let mut to_winner = 0;
    for (seat, member) in field {
        // Being forgotten would otherwise start the day's count afresh.
        if tx.restricted_until(member).await?.is_some() {
            continue;
        }
        let mut coins = FOR_EACH_ENTRANT;
        if Some(seat) == winner && !table.state.newcomers.contains(&seat) {
            // It counts as won from others, so that a field of second accounts gains no more than the day's cap.
            let room = tx.room_to_win(member).await?.unwrap_or(MAX_FOR_THE_WINNER);
            to_winner = (FOR_EACH_BEATEN * beaten).min(MAX_FOR_THE_WINNER).min(room);
            tx.count_winnings(member, to_winner).await?;
            coins += to_winner;
        }
        tx.gain(member, Item::Coins, coins, PLAYED, Some(table.id)).await?;
        paid.push(member);
    }
    store::count_paid(tx, day, &paid);
    Ok(Some(Paid { to_winner }))
}
