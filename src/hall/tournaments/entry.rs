//! Entering a tournament whose game takes a piece.

use crate::chat::control::Control;
use crate::chat::reply::{Choice, Menu, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::bold;
use crate::hall::context::Context;
use crate::hall::controls::PickPiece;
use crate::hall::error::{Result, ensure, unknown};
use crate::hall::options::Options;
use crate::hall::tables::find::load;
use crate::hall::tables::messages::{save_and_redraw, update};
use crate::hall::tables::pieces::{OwnedPiece, PieceChoice, Pieces};
use crate::hall::tables::seating::sit_down;
use crate::rules::ids::{ChannelId, MemberKey};
use crate::rules::member::Member;
use crate::rules::table::{Piece, Player};
use crate::store::{StoredTable, Tx};
use crate::{phrase, say};

/// The one that the host named, or else their first that is free.
pub async fn hosts_piece(
    tx: &mut Tx,
    request: &Request,
    pieces: &dyn Pieces,
    host: MemberKey,
) -> Result<Piece> {
    let home = request.venue.home;
    match request.option(pieces.option()) {
        Some(typed) => pieces.enter(tx, home, host, PieceChoice::Typed(typed)).await,
        None => Ok(free_pieces(tx, pieces, home, host).await?.swap_remove(0).piece),
    }
}

/// A member with one free piece enters with it. One with several is asked which.
pub(in crate::hall) async fn offer_pieces(
    cx: &mut Context,
    request: &Request,
    table: &mut StoredTable,
    pieces: &dyn Pieces,
    me: Member,
) -> Result<Reply> {
    let free = free_pieces(&mut cx.tx, pieces, table.venue.home, me.key).await?;
    if let [only] = &free[..] {
        sit_down(cx, request, table, Player::seated(me).with(Some(only.piece.clone()))).await?;
        return update(cx, request, table);
    }
    let words = cx.callers_words();
    let choices =
        free.into_iter().map(|it| Choice { label: it.label, value: it.piece.id.to_string() }).collect();
    let menu = Menu {
        id: PickPiece { game: table.id }.id(),
        placeholder: words.say(&pieces.words().placeholder),
        choices,
    };
    Ok(Reply::Private(Message::plain(words.say(&pieces.words().question)).menu(menu)))
}

pub(in crate::hall) async fn pick_piece(
    cx: &mut Context,
    request: &Request,
    PickPiece { game }: PickPiece,
) -> Result<Reply> {
    let choice = PieceChoice::Picked(request.picked()?);
    let (me, table) = (cx.tx.enrol(&request.caller).await?, &mut load(&mut cx.tx, game).await?);
    let kind = cx.directory.tables.get(&table.kind)?;
    let pieces = kind.spec.pieces.as_ref().filter(|_| kind.is_tournament()).ok_or_else(unknown)?;
    ensure(table.seat_of(request.caller.id).is_none(), || phrase!("already-in"))?;
    let piece = pieces.enter(&mut cx.tx, table.venue.home, me.key, choice).await?;
    let entered = say!(cx.words, "tournament-entered", piece = bold(&piece.name));
    sit_down(cx, request, table, Player::seated(me).with(Some(piece))).await?;
    save_and_redraw(&mut cx.tx, table)?;
    Ok(Reply::Update(Message::plain(entered)))
}

/// At least one.
async fn free_pieces(
    tx: &mut Tx,
    pieces: &dyn Pieces,
    home: ChannelId,
    owner: MemberKey,
) -> Result<Vec<OwnedPiece>> {
    let mut owned = pieces.owned(tx, home, owner).await?;
    owned.retain(|piece| piece.is_free);
    ensure(!owned.is_empty(), || pieces.words().none_free)?;
    Ok(owned)
}
