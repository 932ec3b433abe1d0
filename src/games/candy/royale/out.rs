//! Everyone who went out in a round, for a round whose message has no room for them all.

use super::components::ShowOut;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{escape, joined, length, shorten};
use crate::games::candy::rules::royale::Royale;
use crate::hall::tables::find;
use crate::hall::{Context, Result, unknown};
use crate::say;

/// The characters that the names may take in the message.
const ROOM: usize = 4_000;
/// Names are shortened to the first of these lengths at which they all fit.
const NAME_LENGTHS: [usize; 5] = [32, 20, 14, 9, 4];

pub async fn show(cx: &mut Context, _: &Request, ShowOut { game, round }: ShowOut) -> Result<Reply> {
    let table = find::load(&mut cx.tx, game).await?;
    let royale: Royale = find::state_of(&table)?.ok_or_else(unknown)?;
    let played = round.checked_sub(1).and_then(|index| royale.rounds.get(index)).ok_or_else(unknown)?;
    let kind = cx.registry.tables.get(&table.kind)?;
    let view = kind.view(&table, &cx.locale);
    let names: Vec<String> = played.chased_off().rev().map(|seat| view.raw_name(seat)).collect();
    let list = |most: usize| joined(names.iter().map(|name| escape(&shorten(name, most))), ", ");
    let text = NAME_LENGTHS.into_iter().map(list).find(|text| length(text) <= ROOM).ok_or_else(unknown)?;
    let title = say!(cx.locale, "royale-out-title", round = round, count = names.len());
    Ok(Reply::Private(Message::card(view.spec.colour, title, text)))
}
