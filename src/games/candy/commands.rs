//! `/candy`, and the hosted game's buttons and forms.

use super::controls::{Event, Finish, Gold, Roster, Undo};
use super::hosted::ROSTER;
use super::party::ROUNDS_TERM;
use super::royale;
use super::rules::hosted::{HostedGame, Move};
use super::rules::party::{Party, ROUNDS};
use super::rules::{CandyEvent, roster};
use super::spec::GROUP;
use crate::chat::control::Control;
use crate::chat::reply::{Form, Message, Reply, TextBox};
use crate::chat::request::Request;
use crate::hall::tables::{Game, Offer, find, messages, opening, play, seating};
use crate::hall::{
    Accepts, Command, Context, ControlRoute, Options, Result, command, control, ensure, group, suggestions,
    unknown,
};
use crate::rules::ids::GameId;
use crate::rules::stakes::STAKE;
use crate::rules::table::{Player, Terms};
use crate::rules::turns::TableRules;
use crate::store::StoredTable;
use crate::words::Words;
use crate::{phrase, say};

pub fn declare() -> Command {
    group(
        "candy",
        [
            royale::declare(),
            command("party", party).optional("rounds", ROUNDS).optional("stake", STAKE),
            command("host", host).optional("players", Accepts::Text),
            command("gold", gold)
                .required("player", Accepts::suggested(suggest_players))
                .required("amount", Accepts::Integer(None)),
            command("rain", rain),
            command("theft", theft),
            command("tough-luck", tough_luck),
            command("undo", undo),
            command("end", end),
            command("leave", leave).private(),
            command("board", board),
        ],
    )
}

pub fn controls() -> [ControlRoute; 5] {
    [
        control(submit_roster),
        control(press_event),
        control(press_undo),
        control(press_finish),
        control(submit_gold),
    ]
}

async fn party(cx: &mut Context, request: &Request) -> Result<Reply> {
    let (rounds, mut terms) = (request.within("rounds", ROUNDS)?, opening::staked(request)?);
    terms.set(ROUNDS_TERM, rounds)?;
    let players = vec![Player::seated(cx.tx.enrol(&request.caller).await?)];
    opening::open(cx, request, &Party::spec().kind, Offer { terms, players }).await
}

/// With no roster, a form asks for one.
async fn host(cx: &mut Context, request: &Request) -> Result<Reply> {
    if let Some(roster) = request.option("players") {
        return open_hosted(cx, request, roster).await;
    }
    cx.ensure_on(&HostedGame::spec().switch, request.venue.home).await?;
    opening::idle_game(cx, request.venue.channel, GROUP).await?;
    Ok(Reply::Form(roster_form(&cx.callers_words())))
}

async fn submit_roster(cx: &mut Context, request: &Request, _: Roster) -> Result<Reply> {
    open_hosted(cx, request, &request.picked::<String>()?).await
}

async fn open_hosted(cx: &mut Context, request: &Request, typed: &str) -> Result<Reply> {
    let (mut terms, roster) = (Terms::default(), roster::parse(typed)?);
    cx.ensure_allowed(&roster.iter().map(|entry| &*entry.name).collect::<Vec<_>>()).await?;
    terms.set(ROSTER, roster)?;
    let players = vec![Player::seated(cx.tx.enrol(&request.caller).await?)];
    opening::open(cx, request, &HostedGame::spec().kind, Offer { terms, players }).await
}

async fn gold(cx: &mut Context, request: &Request) -> Result<Reply> {
    let table = running(cx, request).await?;
    let event =
        hosted_by_caller(cx, request, &table)?.gold(request.need("player")?, request.need("amount")?)?;
    typed(cx, request, Move::Call(event)).await
}

async fn rain(cx: &mut Context, request: &Request) -> Result<Reply> {
    typed(cx, request, Move::Call(CandyEvent::Rain)).await
}

async fn theft(cx: &mut Context, request: &Request) -> Result<Reply> {
    typed(cx, request, Move::Call(CandyEvent::Theft)).await
}

async fn tough_luck(cx: &mut Context, request: &Request) -> Result<Reply> {
    typed(cx, request, Move::Call(CandyEvent::ToughLuck)).await
}

async fn undo(cx: &mut Context, request: &Request) -> Result<Reply> {
    typed(cx, request, Move::Undo).await
}

async fn leave(cx: &mut Context, request: &Request) -> Result<Reply> {
    let table = running(cx, request).await?;
    ensure(table.kind != HostedGame::spec().kind, || phrase!("hosted-no-leaving"))?;
    let seat = table.seat_of(request.caller.id).ok_or_else(|| phrase!("not-in"))?;
    if !table.is_lobby() {
        let party: Party = find::state_of(&table)?.ok_or_else(|| phrase!("royale-no-leaving"))?;
        ensure(party.standings.candy(seat) > 0, || phrase!("party-eliminated"))?;
    }
    play::walk_out(cx, table.id, request.caller.id).await?;
    let title = &cx.directory.tables.get(&table.kind)?.spec.title;
    Ok(Reply::Private(Message::plain(say!(
        cx.words,
        "candy-left",
        game = title,
        is_forfeit = !table.is_lobby()
    ))))
}

async fn end(cx: &mut Context, request: &Request) -> Result<Reply> {
    typed(cx, request, Move::Finish).await
}

async fn typed(cx: &mut Context, request: &Request, play: Move) -> Result<Reply> {
    let table = &mut running_hosted(cx, request).await?;
    hosted_by_caller(cx, request, table)?;
    play::as_host(cx, request, table, play.to_string()).await?;
    messages::post(cx, request, table)
}

async fn board(cx: &mut Context, request: &Request) -> Result<Reply> {
    let table = &mut running(cx, request).await?;
    messages::post(cx, request, table)
}

async fn press_event(
    cx: &mut Context,
    request: &Request,
    Event { game, turn, omen }: Event,
) -> Result<Reply> {
    press(cx, request, game, turn, omen.without_details().map(Move::Call)).await
}

async fn press_undo(cx: &mut Context, request: &Request, Undo { game, turn }: Undo) -> Result<Reply> {
    press(cx, request, game, turn, Some(Move::Undo)).await
}

async fn press_finish(cx: &mut Context, request: &Request, Finish { game, turn }: Finish) -> Result<Reply> {
    press(cx, request, game, turn, Some(Move::Finish)).await
}

/// With no move, a form asks who struck gold.
async fn press(
    cx: &mut Context,
    request: &Request,
    game: GameId,
    turn: u32,
    play: Option<Move>,
) -> Result<Reply> {
    let table = &mut find::load(&mut cx.tx, game).await?;
    let hosted = hosted_by_caller(cx, request, table)?;
    if table.is_over() || hosted.turn() != turn {
        return messages::catch_up(cx, request, table).await;
    }
    let Some(play) = play else { return Ok(Reply::Form(gold_form(&cx.callers_words(), game, &hosted))) };
    play::as_host(cx, request, table, play.to_string()).await?;
    messages::update(cx, request, table)
}

async fn submit_gold(cx: &mut Context, request: &Request, Gold { game }: Gold) -> Result<Reply> {
    let table = &mut find::load(&mut cx.tx, game).await?;
    let (hosted, [player, amount]) = (hosted_by_caller(cx, request, table)?, request.values()) else {
        return Err(unknown().into());
    };
    ensure(!table.is_over(), || phrase!("candy-no-game"))?;
    let event = hosted.gold(player, cx.dialects().amount(amount).unwrap_or(0))?;
    play::as_host(cx, request, table, Move::Call(event).to_string()).await?;
    messages::update(cx, request, table)
}

async fn suggest_players(cx: &mut Context, request: &Request) -> Result<Reply> {
    let hosted = find::state_of::<HostedGame>(&*running_hosted(cx, request).await?)?.ok_or_else(unknown)?;
    Ok(suggestions(request.typed(), hosted.names_still_in()))
}

async fn running(cx: &mut Context, request: &Request) -> Result<StoredTable> {
    let tables = find::running_in(&mut cx.tx, request.venue.channel, GROUP).await?;
    Ok(find::callers_or_first(tables, request.caller.id).ok_or_else(|| phrase!("candy-no-game"))?)
}

/// For a host's commands, which mean the hosted game even while a game night runs beside it.
async fn running_hosted(cx: &mut Context, request: &Request) -> Result<StoredTable> {
    let tables = find::running_in(&mut cx.tx, request.venue.channel, GROUP).await?;
    let hosted_first = tables.into_iter().min_by_key(|table| table.kind != HostedGame::spec().kind);
    Ok(hosted_first.ok_or_else(|| phrase!("candy-no-game"))?)
}

fn hosted_by_caller(cx: &Context, request: &Request, table: &StoredTable) -> Result<HostedGame> {
    let hosted = find::state_of(table)?.ok_or_else(|| phrase!("candy-not-hosted"))?;
    seating::ensure_host(cx, request, table)?;
    Ok(hosted)
}

fn roster_form(words: &Words) -> Form {
    let (label, example) = (say!(words, "roster-form-label"), say!(words, "roster-form-example"));
    let fields = vec![TextBox { multiline: true, ..TextBox::new("players", label, example) }];
    Form { id: Roster {}.id(), title: say!(words, "roster-form-title"), fields }
}

fn gold_form(words: &Words, game: GameId, hosted: &HostedGame) -> Form {
    let example = hosted.names_still_in().last().unwrap_or_default().to_owned();
    let fields = vec![
        TextBox::new("player", say!(words, "gold-form-player"), example),
        TextBox::new("amount", say!(words, "gold-form-amount"), words.number(3)),
    ];
    Form { id: Gold { game }.id(), title: say!(words, "gold-form-title"), fields }
}
