//! Opening a game, sitting down to it and getting up again.

use super::{begin, catch_up, load, post, settle, start_clock, update};
use crate::chat::reply::Reply;
use crate::chat::request::Call;
use crate::commands::context::{Cx, Result, ensure, unknown};
use crate::commands::{arena, candy, payday, tournament};
use crate::rules::bracket::FEWEST_ENTRANTS;
use crate::rules::candy::party::FULL_HOUSE;
use crate::rules::dice::SealedDice;
use crate::rules::gathering::{Chair, Ending, Footing, Gathering, Member, Terms};
use crate::rules::ids::GameId;
use crate::rules::sitting::Kind;
use crate::rules::stakes::STAKE;
use crate::rules::table::Seat;
use crate::rules::wallet::{Item, Reason};
use crate::store::{StoredTable, Tx};
use crate::views::{self, lobby as says};

/// The `stake` option, or 0 for none.
pub fn stake(call: &Call) -> Result<i64> {
    Ok(call.get("stake").map_or(Ok(0), |stake| STAKE.check("stake", stake))?)
}

/// A new, numbered game with its secret sealed, and nobody at it yet.
pub async fn set_up(cx: &mut Cx<'_>, kind: Kind, terms: Terms) -> Result<StoredTable> {
    cx.ensure_on(kind.attraction())?;
    let dice = SealedDice::new((cx.new_secret)(), cx.request.id);
    let gathering = Gathering::new(cx.tx.next_game().await?, kind, terms, dice);
    Ok(StoredTable::new(gathering, cx.request.place, cx.request.anchor_of_reply(), cx.tx.now))
}

/// Opens a lobby for the host, a challenge if a member's chair is offered, or a game against the computer.
pub async fn open(
    cx: &mut Cx<'_>,
    kind: Kind,
    terms: Terms,
    host: Chair,
    rival: Option<Chair>,
) -> Result<Reply> {
    let mut table = set_up(cx, kind, terms).await?;
    table.chairs.push(host);
    table.chairs.extend(rival);
    let members: Vec<Member> = table.chairs.iter().filter_map(|chair| chair.member.clone()).collect();
    if let [host, rival] = &members[..] {
        ensure(host.key != rival.key, says::against_oneself)?;
    }
    for member in &members {
        ensure_free(cx, kind, member).await?;
    }
    if members.len() < table.chairs.len() {
        ensure(terms.stake == 0, says::no_stakes_with_computers)?;
        begin::begin(cx.tx, &mut table).await?;
        return post(cx, &mut table);
    }
    if members.len() == 2 && begin::footing(cx.tx, &mut table).await? == Footing::Friendly {
        (table.state.footing, table.state.terms.stake) = (Footing::Friendly, 0);
    }
    take_stake(cx.tx, &mut table, 0).await?;
    start_clock(cx.tx, &mut table, kind.patience());
    post(cx, &mut table)
}

/// A member sits in one Pay Day game and one duel in a channel, beside any tournament's.
async fn ensure_free(cx: &mut Cx<'_>, kind: Kind, member: &Member) -> Result<()> {
    if !matches!(kind, Kind::PayDay | Kind::Duel) {
        return Ok(());
    }
    for (game, _) in cx
        .tx
        .games_of(member.key, Some(cx.request.place.channel))
        .await?
        .into_iter()
        .filter(|game| game.1 == kind)
    {
        let other = load(cx.tx, game).await?;
        let is_seated = other.chairs.iter().any(|chair| chair.key() == Some(member.key) && chair.seated);
        let name = (member.user != Some(cx.request.caller.id)).then_some(member.name.as_str());
        ensure(!is_seated || other.state.parent.is_some(), || says::already_playing(kind, name))?;
    }
    Ok(())
}

/// The stake leaves the wallet as its owner sits down, so it can't be spent twice.
async fn take_stake(tx: &mut Tx, table: &mut StoredTable, seat: Seat) -> Result<()> {
    let stake = table.state.terms.stake;
    if let Some(member) = table.chairs[seat].key() {
        tx.spend(member, Item::Coins, stake, Reason::Stake, Some(table.id)).await??;
        table.chairs[seat].stake = stake;
    }
    Ok(())
}

pub async fn take_chair(cx: &mut Cx<'_>, table: &mut StoredTable, chair: Chair) -> Result<()> {
    ensure(table.is_lobby(), says::closed)?;
    ensure(table.seat_of(cx.request.caller.id).is_none(), says::already_in)?;
    ensure(table.chairs.len() < table.kind.most_seats(), || says::full(table))?;
    table.chairs.push(chair);
    let seat = table.chairs.len() - 1;
    take_stake(cx.tx, table, seat).await
}

/// A lobby's button, pressed after the lobby has closed. For a player it is half of a double click.
async fn too_late(cx: &mut Cx<'_>, table: &mut StoredTable) -> Result<Reply> {
    ensure(table.sheet == 0 && table.seat_of(cx.request.caller.id).is_some(), says::closed)?;
    catch_up(cx, table).await
}

/// Both Join and Accept.
pub async fn join(cx: &mut Cx<'_>, game: GameId) -> Result<Reply> {
    let mut table = load(cx.tx, game).await?;
    if !table.is_lobby() {
        return too_late(cx, &mut table).await;
    }
    let (me, my_seat) = (cx.me().await?, table.seat_of(cx.request.caller.id));
    match table.challenged() {
        Some(challenged) => {
            ensure(my_seat != Some(0), says::own_challenge)?;
            ensure(my_seat == Some(challenged), || says::not_for_you(&table))?;
            ensure_free(cx, table.kind, &me).await?;
            table.chairs[challenged].seated = true;
            take_stake(cx.tx, &mut table, challenged).await?;
        }
        None if my_seat.is_some() => return Err(says::already_in().into()),
        None if table.kind == Kind::DuelTournament => {
            return tournament::offer_fighters(cx, &mut table, me).await;
        }
        None => {
            ensure_free(cx, table.kind, &me).await?;
            take_chair(cx, &mut table, Chair::taken_by(me)).await?;
        }
    }
    if table.kind.most_seats() == 2 {
        return commence(cx, &mut table).await;
    }
    update(cx, &mut table)
}

/// Leave, Decline and Withdraw.
pub async fn leave(cx: &mut Cx<'_>, game: GameId) -> Result<Reply> {
    let mut table = load(cx.tx, game).await?;
    if !table.is_lobby() {
        return too_late(cx, &mut table).await;
    }
    let refusal = || if table.challenged().is_some() { says::not_for_you(&table) } else { says::not_in() };
    let seat = table.seat_of(cx.request.caller.id).ok_or_else(refusal)?;
    vacate(cx.tx, &mut table, seat).await?;
    update(cx, &mut table)
}

/// When the host leaves, the next member hosts. A lobby that nobody is left to play closes.
pub async fn vacate(tx: &mut Tx, table: &mut StoredTable, seat: Seat) -> Result<()> {
    if table.challenged().is_some() || table.chairs.len() == 1 {
        let ending = if table.challenged() == Some(seat) { Ending::Declined } else { Ending::Withdrawn };
        return settle::call_off(tx, table, ending).await;
    }
    settle::refund(tx, table, seat).await?;
    table.chairs.remove(seat);
    Ok(())
}

pub async fn start(cx: &mut Cx<'_>, game: GameId) -> Result<Reply> {
    let mut table = load(cx.tx, game).await?;
    if !table.is_lobby() {
        return too_late(cx, &mut table).await;
    }
    ensure_host(cx, &table)?;
    let needed = match table.kind {
        Kind::Party if table.state.terms.stake == 0 => {
            let seats = table.chairs.len().max(FULL_HOUSE);
            table.chairs.resize(seats, Chair::computer());
            1
        }
        Kind::Party => 2,
        Kind::PayDayTournament | Kind::DuelTournament => FEWEST_ENTRANTS,
        _ => return unknown(),
    };
    ensure(table.chairs.len() >= needed, || says::too_few(needed))?;
    commence(cx, &mut table).await
}

pub async fn seat_computer(cx: &mut Cx<'_>, game: GameId) -> Result<Reply> {
    let mut table = load(cx.tx, game).await?;
    if !table.is_lobby() {
        return too_late(cx, &mut table).await;
    }
    if table.kind != Kind::PayDay || table.challenged().is_some() {
        return unknown();
    }
    ensure(table.seat_of(cx.request.caller.id) == Some(0), || says::opener_only(&table))?;
    ensure(table.state.terms.stake == 0, says::no_stakes_with_computers)?;
    table.chairs.push(Chair::computer());
    commence(cx, &mut table).await
}

pub fn ensure_host(cx: &Cx<'_>, table: &StoredTable) -> Result<()> {
    ensure(cx.is_manager() || table.seat_of(cx.request.caller.id) == Some(0), || says::host_only(table))
}

async fn commence(cx: &mut Cx<'_>, table: &mut StoredTable) -> Result<Reply> {
    table.state.dice.latest = cx.request.id;
    table.anchor = cx.request.anchor_of_source();
    begin::begin(cx.tx, table).await?;
    if table.kind.matches().is_some() {
        super::knockout::call_matches(cx.tx, table).await?;
    }
    update(cx, table)
}

/// Offers the same game on the same terms, in a new message.
pub async fn rematch(cx: &mut Cx<'_>, game: GameId) -> Result<Reply> {
    let mut old = load(cx.tx, game).await?;
    if old.settlement().is_none() || old.state.parent.is_some() {
        return unknown();
    }
    let seat = old.seat_of(cx.request.caller.id).ok_or_else(|| views::table::bystander(&old))?;
    ensure(!std::mem::replace(&mut old.state.rematched, true), says::rematch_offered)?;
    cx.tx.save_table(&mut old)?;
    let terms = old.state.terms;
    if old.kind == Kind::Party {
        return candy::party(cx, terms).await;
    }
    let [first, second] = &old.chairs[..] else { return unknown() };
    let (mine, theirs) = if seat == 0 { (first, second) } else { (second, first) };
    ensure(theirs.member.is_none() || theirs.user().is_some(), says::opponent_left)?;
    match (&mine.champion, &theirs.champion) {
        (Some(mine), Some(theirs)) => arena::challenge(cx, [mine.id, theirs.id], terms).await,
        _ => {
            payday::open(
                cx,
                terms,
                Some(theirs.member.clone().map_or_else(Chair::computer, Chair::offered_to)),
            )
            .await
        }
    }
}
