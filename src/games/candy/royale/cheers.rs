//! Cheers. Hundreds can come at once, so each is a row of its own, and the game takes them in when its round closes.

use super::components::Cheer;
use super::districts;
use super::store::{self, StoredRound};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::command;
use crate::games::candy::rules::royale::{Move, OpenRound, Royale};
use crate::hall::{Context, Picked, Result, ensure};
use crate::rules::ids::GameId;
use crate::rules::table::Table;
use crate::rules::turns::Crowd;
use crate::store::Tx;
use crate::{localised, say};

pub async fn cheer(cx: &mut Context, request: &Request, Cheer { game, round }: Cheer) -> Result<Reply> {
    let open = store::round(&mut cx.tx, game).await?.ok_or_else(|| localised!("game-is-over"))?;
    ensure(open.number == round, || {
        localised!("round-is-closed", round = round, board = command("candy board"))
    })?;
    let member = cx.tx.get_or_create_member(&request.caller).await?.key;
    ensure(!open.still_in.contains(&member), || localised!("royale-still-in"))?;
    let district = match request.picked()? {
        Move::Cheer(district) if open.districts.contains(&district) => district,
        _ => return Err(localised!("wrong-move").into()),
    };
    store::save_cheer(&mut cx.tx, game, member, district);
    let told = say!(cx.locale, "royale-cheering", district = districts::in_full(&cx.locale, district));
    Ok(Reply::Private(Message::plain(told)))
}

pub fn open(tx: &mut Tx, table: &Table, OpenRound { number, still_in, districts }: OpenRound) {
    let still_in = still_in.into_iter().filter_map(|seat| table.players[seat].key()).collect();
    store::save_round(tx, table.id, StoredRound { number, still_in, districts });
}

pub async fn take_in(tx: &mut Tx, game: GameId, royale: &mut Royale) -> Result<()> {
    for (member, district) in store::take_cheers(tx, game).await? {
        royale.play_from_crowd(member, Move::Cheer(district));
    }
    Ok(())
}
