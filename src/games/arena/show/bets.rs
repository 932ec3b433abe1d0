//! Betting on a show: a button for each side, and a modal for the amount.

use super::view::{FIGHTERS, fighter_name};
use crate::chat::component::Component;
use crate::chat::limits;
use crate::chat::reply::{Message, Modal, Reply, TextInput};
use crate::chat::request::Request;
use crate::chat::text::{bold, quote, shorten};
use crate::games::arena::components::{AskToBet, Bet};
use crate::games::arena::rules::show::{MAX_BETTORS, Move, Show};
use crate::hall::balances::coins;
use crate::hall::eligibility::ensure_stake_allowed;
use crate::hall::tables::{find, play, seating};
use crate::hall::{Context, Picked, Result, ensure, unknown};
use crate::rules::ids::GameId;
use crate::rules::stakes::STAKE;
use crate::store::{StoredTable, Tx};
use crate::{localised, say};

/// Units that are ignored after a typed amount. Any other word could change the amount.
const UNITS: [&str; 3] = ["coins", "coin", "🪙"];

pub async fn ask_amount(
    cx: &mut Context,
    request: &Request,
    AskToBet { game, side }: AskToBet,
) -> Result<Reply> {
    let table = open_to(&mut cx.tx, request, game).await?;
    let most = cx.tx.settings.policy.max_stake();
    let locale = &cx.locale;
    let title = say!(locale, "show-bet-on", fighter = fighter_name(&table, side as usize));
    let amount = TextInput::new(
        "amount",
        say!(locale, "show-amount", least = STAKE.min, most = most),
        locale.number(most.min(100)),
    );
    Ok(Reply::Modal(Modal {
        id: Bet { game, side }.id(),
        title: shorten(&title, limits::MODAL_LABEL),
        fields: vec![amount],
    }))
}

pub async fn place(cx: &mut Context, request: &Request, Bet { game, side }: Bet) -> Result<Reply> {
    let table = &mut open_to(&mut cx.tx, request, game).await?;
    let typed = request.picked::<String>()?;
    let own_name = cx.tx.settings.policy.currency.as_ref().map(|it| it.name.to_lowercase());
    let units = own_name.as_deref().into_iter().chain(UNITS).chain([cx.locale.coin()]);
    let figure = units.fold(typed.trim().to_lowercase(), |text, unit| {
        text.strip_suffix(unit).unwrap_or(&text).replace('🪙', "")
    });
    let most = cx.tx.settings.policy.max_stake();
    let amount = cx.dialects().amount(&figure).filter(|amount| (STAKE.min..=most).contains(amount));
    let amount = amount.ok_or_else(|| {
        localised!("show-bad-amount", typed = quote(&typed), least = STAKE.min, most = most)
    })?;
    let me = cx.tx.get_or_create_member(&request.caller).await?;
    seating::join_running_game(&mut cx.tx, table, me, amount).await?;
    play::move_off_board(cx, request, table, Move::to_string(&side)).await?;
    let fighter = bold(&fighter_name(table, side as usize));
    Ok(Reply::Private(Message::plain(say!(
        cx.locale,
        "show-bet-placed",
        coins = coins(amount),
        fighter = fighter
    ))))
}

/// Loads the show, and refuses unless the caller may bet on it now.
async fn open_to(tx: &mut Tx, request: &Request, game: GameId) -> Result<StoredTable> {
    let table = find::load(tx, game).await?;
    let show: Show = find::state_of(&table)?.ok_or_else(unknown)?;
    ensure(!table.is_over(), || localised!("show-closed"))?;
    ensure_stake_allowed(tx, STAKE.min)?;
    match table.seat_of(request.caller.id).map(|seat| (seat, show.sides[seat])) {
        Some((_, None)) => Err(localised!("show-own").into()),
        Some((seat, Some(side))) => {
            let coins = coins(table.players[seat].stake);
            let fighter = bold(&fighter_name(&table, side));
            Err(localised!("show-bet-stands", coins = coins, fighter = fighter).into())
        }
        None if table.players.len() > FIGHTERS[1] + MAX_BETTORS => {
            Err(localised!("show-full", most = MAX_BETTORS).into())
        }
        None => Ok(table),
    }
}
