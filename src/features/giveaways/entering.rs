//! A giveaway's Enter and Leave buttons.

use jiff::{SignedDuration, Timestamp};

use super::announce;
use super::rules::{Giveaway, GiveawayStage, MAX_ENTRANTS};
use super::store::{self, StoredGiveaway};
use super::view::{Enter, Withdraw};
use crate::chat::component::Component;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::role;
use crate::hall::eligibility::ensure_established;
use crate::hall::{Context, Result, ensure};
use crate::rules::ids::GameId;
use crate::store::Tx;
use crate::{localised, say};

/// How often the entrant count on a giveaway's message is updated, however many enter.
const REDRAW_TIME: SignedDuration = SignedDuration::from_secs(3);
/// Discord allows far fewer edits of a message that is older than this.
const OLD_AFTER: SignedDuration = SignedDuration::from_hours(1);
const OLD_REDRAW_TIME: SignedDuration = SignedDuration::from_mins(1);

pub async fn enter(cx: &mut Context, request: &Request, Enter { game }: Enter) -> Result<Reply> {
    let tx = &mut cx.tx;
    let mut stored = open(tx, game).await?;
    let me = tx.get_or_create_member(&request.caller).await?.key;
    let giveaway = &mut stored.giveaway;
    let earlier = store::entry_of(tx, game, me).await?;
    let number = earlier.map_or(giveaway.entrants + 1, |it| it.number);
    let is_new = earlier.is_none_or(|it| it.is_out);
    let told =
        say!(cx.locale, "giveaway-entered", is_new = is_new, number = number, ticket = giveaway.ticket(me));
    if is_new {
        if let Some(id) = giveaway.role {
            ensure(request.roles.contains(&id), || localised!("giveaway-needs-role", role = role(id)))?;
        }
        ensure_established(tx, me).await?;
        ensure(number <= MAX_ENTRANTS, || localised!("giveaway-full", most = MAX_ENTRANTS))?;
        giveaway.entrants = giveaway.entrants.max(number);
        giveaway.dice.latest = request.id;
        store::enter(tx, game, me, number);
        announce::save_and_show(tx, &stored, next_redraw(&stored.giveaway, tx.now));
    }
    let leave = Withdraw { game }.button("🚪", say!(cx.locale, "button-leave"));
    Ok(Reply::Private(Message::plain(told).buttons([leave])))
}

pub async fn leave(cx: &mut Context, request: &Request, Withdraw { game }: Withdraw) -> Result<Reply> {
    let tx = &mut cx.tx;
    let stored = open(tx, game).await?;
    if let Some(me) = tx.find(request.caller.id).await? {
        store::withdraw(tx, game, me);
        announce::save_and_show(tx, &stored, next_redraw(&stored.giveaway, tx.now));
    }
    Ok(Reply::Update(Message::plain(say!(cx.locale, "giveaway-left"))))
}

async fn open(tx: &mut Tx, game: GameId) -> Result<StoredGiveaway> {
    let stored = store::load(tx, game).await?.filter(|it| it.giveaway.stage == GiveawayStage::Open);
    Ok(stored.ok_or_else(|| localised!("giveaway-over"))?)
}

fn next_redraw(giveaway: &Giveaway, now: Timestamp) -> Timestamp {
    let is_young = giveaway.started.is_some_and(|started| now < started + OLD_AFTER);
    now + if is_young { REDRAW_TIME } else { OLD_REDRAW_TIME }
}
