//! Betting on a show: a button for each side, and a form for the amount.

use super::view::{FIGHTERS, fighter_name};
use crate::chat::control::Control;
use crate::chat::limits;
use crate::chat::reply::{Form, Message, Reply, TextBox};
use crate::chat::request::Request;
use crate::chat::text::{bold, quote, shorten};
use crate::games::arena::controls::{AskToBet, Bet};
use crate::games::arena::rules::show::{MOST_BETTORS, Move, Show};
use crate::hall::balances::coins;
use crate::hall::tables::{find, play, seating};
use crate::hall::{Context, Options, Result, ensure, unknown};
use crate::rules::ids::GameId;
use crate::rules::stakes::STAKE;
use crate::store::{StoredTable, Tx};
use crate::{phrase, say};

/// People add these to an amount. Any other word could change it.
const UNITS: [&str; 3] = ["coins", "coin", "🪙"];

pub async fn ask_amount(
    cx: &mut Context,
    request: &Request,
    AskToBet { game, side }: AskToBet,
) -> Result<Reply> {
    let (table, words) = (open_to(&mut cx.tx, request, game).await?, &cx.words);
    let title = say!(words, "show-bet-on", fighter = fighter_name(&table, side as usize));
    let amount = TextBox::new(
        "amount",
        say!(words, "show-amount", least = STAKE.min, most = STAKE.max),
        words.number(100),
    );
    Ok(Reply::Form(Form {
        id: Bet { game, side }.id(),
        title: shorten(&title, limits::FORM_LABEL),
        fields: vec![amount],
    }))
}

pub async fn place(cx: &mut Context, request: &Request, Bet { game, side }: Bet) -> Result<Reply> {
    let table = &mut open_to(&mut cx.tx, request, game).await?;
    let typed = request.picked::<String>()?;
    let own_name = cx.tx.settings.policy.currency.as_ref().map(|it| it.name.to_lowercase());
    let units = own_name.as_deref().into_iter().chain(UNITS).chain([cx.words.coin()]);
    let figure = units.fold(typed.trim().to_lowercase(), |text, unit| {
        text.strip_suffix(unit).unwrap_or(&text).replace('🪙', "")
    });
    let amount = cx.dialects().amount(&figure).filter(|&amount| STAKE.contains(amount));
    let amount = amount.ok_or_else(|| {
        phrase!("show-bad-amount", typed = quote(&typed), least = STAKE.min, most = STAKE.max)
    })?;
    let me = cx.tx.enrol(&request.caller).await?;
    seating::sit_in(&mut cx.tx, table, me, amount).await?;
    play::away_from_board(cx, request, table, Move::to_string(&side)).await?;
    let fighter = bold(&fighter_name(table, side as usize));
    Ok(Reply::Private(Message::plain(say!(
        cx.words,
        "show-bet-placed",
        coins = coins(amount),
        fighter = fighter
    ))))
}

/// The show, if the caller may bet on it now.
async fn open_to(tx: &mut Tx, request: &Request, game: GameId) -> Result<StoredTable> {
    let table = find::load(tx, game).await?;
    let show: Show = find::state_of(&table)?.ok_or_else(unknown)?;
    ensure(!table.is_over(), || phrase!("show-closed"))?;
    match table.seat_of(request.caller.id).map(|seat| (seat, show.sides[seat])) {
        Some((_, None)) => Err(phrase!("show-own").into()),
        Some((seat, Some(side))) => {
            let (coins, fighter) = (coins(table.players[seat].stake), bold(&fighter_name(&table, side)));
            Err(phrase!("show-bet-stands", coins = coins, fighter = fighter).into())
        }
        None if table.players.len() > FIGHTERS[1] + MOST_BETTORS => {
            Err(phrase!("show-full", most = MOST_BETTORS).into())
        }
        None => Ok(table),
    }
}
