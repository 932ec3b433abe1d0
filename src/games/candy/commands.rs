//! `/candy`, and the hosted game's buttons and modals.

use super::components::{Event, Finish, Gold, Roster, Undo};
use super::hosted::HostedOptions;
use super::party::PartyOptions;
use super::royale;
use super::rules::hosted::{HostedGame, Move};
use super::rules::party::{Party, ROUNDS};
use super::rules::{CandyEvent, roster};
use super::spec::GROUP;
use crate::chat::component::Component;
use crate::chat::reply::{Message, Modal, Reply, TextInput};
use crate::chat::request::Request;
use crate::hall::tables::{Game, find, messages, opening, play, seating};
use crate::hall::{
    Command, ComponentRoute, Context, Picked, Result, command, component, ensure, group, suggested,
    suggestions, unknown,
};
use crate::i18n::Locale;
use crate::rules::ids::GameId;
use crate::rules::stakes::STAKE;
use crate::rules::table::TableOptions;
use crate::rules::turns::TableRules;
use crate::store::StoredTable;
use crate::{localised, options, say};

options! {
    struct OpenParty { rounds: Option<i64> = ROUNDS, stake: Option<i64> = STAKE }
    struct Host { players: Option<String> }
    struct StrikeGold { player: String = suggested(suggest_players), amount: i64 }
}

pub fn declare() -> Command {
    let opening =
        [command("royale", royale::open), command("party", party), command("host", host).starting_play()];
    let playing = [
        command("gold", gold),
        command("rain", rain),
        command("theft", theft),
        command("tough-luck", tough_luck),
        command("undo", undo),
        command("end", end),
        command("leave", leave).private(),
        command("board", board),
    ];
    group("candy", opening.into_iter().chain(playing.map(Command::while_off)))
}

pub fn components() -> [ComponentRoute; 5] {
    [
        component(submit_roster),
        component(press_event).while_off(),
        component(press_undo).while_off(),
        component(press_finish).while_off(),
        component(submit_gold).while_off(),
    ]
}

async fn party(cx: &mut Context, request: &Request, OpenParty { rounds, stake }: OpenParty) -> Result<Reply> {
    let options = PartyOptions { rounds: rounds.map(|rounds| rounds as u32) };
    opening::open_lobby::<Party>(cx, request, TableOptions::staking(stake), options).await
}

/// Opens a hosted game. If no roster was typed, a modal asks for one.
async fn host(cx: &mut Context, request: &Request, Host { players }: Host) -> Result<Reply> {
    if let Some(roster) = players {
        return open_hosted(cx, request, &roster).await;
    }
    opening::idle_game(cx, request.venue.channel, GROUP).await?;
    Ok(Reply::Modal(roster_modal(&cx.callers_locale())))
}

async fn submit_roster(cx: &mut Context, request: &Request, _: Roster) -> Result<Reply> {
    open_hosted(cx, request, &request.picked::<String>()?).await
}

async fn open_hosted(cx: &mut Context, request: &Request, typed: &str) -> Result<Reply> {
    let roster = roster::parse(typed)?;
    cx.ensure_allowed(&roster.iter().map(|entry| &*entry.name).collect::<Vec<_>>()).await?;
    opening::open_lobby::<HostedGame>(cx, request, TableOptions::default(), HostedOptions { roster }).await
}

async fn gold(
    cx: &mut Context,
    request: &Request,
    StrikeGold { player, amount }: StrikeGold,
) -> Result<Reply> {
    let table = running(cx, request).await?;
    let event = hosted_by_caller(cx, request, &table)?.gold(&player, amount)?;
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
    ensure(table.kind != HostedGame::spec().kind, || localised!("hosted-no-leaving"))?;
    let seat = table.seat_of(request.caller.id).ok_or_else(|| localised!("not-in"))?;
    if !table.is_lobby() {
        let party: Party = find::state_of(&table)?.ok_or_else(|| localised!("royale-no-leaving"))?;
        ensure(party.standings.candy(seat) > 0, || localised!("party-eliminated"))?;
    }
    play::withdraw_member(cx, table.id, request.caller.id).await?;
    let title = &cx.registry.tables.get(&table.kind)?.spec.title;
    Ok(Reply::Private(Message::plain(say!(
        cx.locale,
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

/// Plays the move of a host's button. If `play` is None, a modal asks who struck gold.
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
    let Some(play) = play else { return Ok(Reply::Modal(gold_modal(&cx.callers_locale(), game, &hosted))) };
    play::as_host(cx, request, table, play.to_string()).await?;
    messages::update(cx, request, table)
}

async fn submit_gold(cx: &mut Context, request: &Request, Gold { game }: Gold) -> Result<Reply> {
    let table = &mut find::load(&mut cx.tx, game).await?;
    let hosted = hosted_by_caller(cx, request, table)?;
    let [player, amount] = request.values() else {
        return Err(unknown().into());
    };
    ensure(!table.is_over(), || localised!("candy-no-game"))?;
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
    Ok(find::callers_or_first(tables, request.caller.id).ok_or_else(|| localised!("candy-no-game"))?)
}

/// The table that a host's command means: the hosted game, even while a game night runs beside it.
async fn running_hosted(cx: &mut Context, request: &Request) -> Result<StoredTable> {
    let tables = find::running_in(&mut cx.tx, request.venue.channel, GROUP).await?;
    let hosted_first = tables.into_iter().min_by_key(|table| table.kind != HostedGame::spec().kind);
    Ok(hosted_first.ok_or_else(|| localised!("candy-no-game"))?)
}

fn hosted_by_caller(cx: &Context, request: &Request, table: &StoredTable) -> Result<HostedGame> {
    let hosted = find::state_of(table)?.ok_or_else(|| localised!("candy-not-hosted"))?;
    seating::ensure_host(cx, request, table)?;
    Ok(hosted)
}

fn roster_modal(locale: &Locale) -> Modal {
    let label = say!(locale, "roster-form-label");
    let example = say!(locale, "roster-form-example");
    let fields = vec![TextInput { multiline: true, ..TextInput::new("players", label, example) }];
    Modal { id: Roster {}.id(), title: say!(locale, "roster-form-title"), fields }
}

fn gold_modal(locale: &Locale, game: GameId, hosted: &HostedGame) -> Modal {
    let example = hosted.names_still_in().last().unwrap_or_default().to_owned();
    let fields = vec![
        TextInput::new("player", say!(locale, "gold-form-player"), example),
        TextInput::new("amount", say!(locale, "gold-form-amount"), locale.number(3)),
    ];
    Modal { id: Gold { game }.id(), title: say!(locale, "gold-form-title"), fields }
}
